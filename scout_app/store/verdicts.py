"""Each watch's verdicts, which also say which listings it has found."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, exists, func, select, update

from scout_app.model.deal import Offer
from scout_app.model.listing import Availability, Listing
from scout_app.model.marks import UNMARKED, Marks
from scout_app.model.verdict import Stage, Verdict
from scout_app.store.bulk import insert_rows, is_among
from scout_app.store.codec import decode, encode
from scout_app.store.groups import group_of
from scout_app.store.mark_tables import corrections, marks
from scout_app.store.stamp_tables import board_stamps
from scout_app.store.tables import listings, verdicts, watches

_LIVE = (listings.c.availability == Availability.AVAILABLE) & ~listings.c.hidden


def save(connection: Connection, watch_id: int, judged: Iterable[tuple[int, Verdict]], *, news: bool) -> None:
    """`news`: the listings are new or changed, so each is still to be weighed for an alert."""
    rows = [
        {
            "watch_id": watch_id,
            "listing_id": listing_id,
            "body": encode(verdict),
            "rejected_at_stage": verdict.rejection and verdict.rejection.stage,
            "needs_detail": verdict.needs_detail,
            "pending": news,
            "viewed": False,
        }
        for listing_id, verdict in judged
    ]
    renewed = ["body", "rejected_at_stage", "needs_detail", *(["pending"] if news else [])]
    changes = ", ".join(f"{name} = excluded.{name}" for name in renewed)
    insert_rows(connection, verdicts, rows, f"(watch_id, listing_id) DO UPDATE SET {changes}")


def fill_in_variant(connection: Connection, watch_id: int, ids: Sequence[int], variant: str) -> None:
    """Where a verdict has none, and does not stand apart."""
    body = verdicts.c.body
    unsorted = [func.json_extract(body, path).is_(None) for path in ("$.variant", "$.apart")]
    change = update(verdicts).where(_these(watch_id, ids), *unsorted)
    connection.execute(change.values(body=func.json_set(body, "$.variant", variant)))


def stamps(connection: Connection) -> dict[int, int | None]:
    """By watch; another once any of its offers has changed. A database in memory keeps none."""
    stamped = watches.outerjoin(board_stamps, board_stamps.c.watch_id == watches.c.id)
    return dict(connection.execute(select(watches.c.id, board_stamps.c.stamp).select_from(stamped)).all())


def count(connection: Connection, watch_id: int) -> int:
    return connection.scalar(select(func.count()).where(verdicts.c.watch_id == watch_id)) or 0


def find(connection: Connection, watch_id: int, listing_id: int) -> Verdict | None:
    which = verdicts.c.watch_id == watch_id, verdicts.c.listing_id == listing_id
    body = connection.scalar(select(verdicts.c.body).where(*which))
    return None if body is None else decode(Verdict, body)


def offers(connection: Connection, watch_id: int, *, only_candidates: bool = False) -> list[Offer]:
    """`only_candidates` leaves out the wrong items, which bear on no deal unless they are its cross-posts."""
    columns = listings.c["id", "body", "first_seen", "last_seen", "borrowed_photo", "hidden"]
    corrected = listings.c.id.in_(select(corrections.c.listing_id).where(corrections.c.watch_id == watch_id))
    query = (
        select(*columns, group_of, verdicts.c.body, verdicts.c.viewed, marks.c.body, corrected)
        .select_from(verdicts.join(listings).outerjoin(marks, marks.c.listing_id == listings.c.id))
        .where(verdicts.c.watch_id == watch_id)
        .order_by(verdicts.c.listing_id)
    )
    if only_candidates:
        stage, other = verdicts.c.rejected_at_stage, listings.alias()
        folded = listings.c.group_id.is_not(None) | exists().where(other.c.group_id == listings.c.id)
        votes = func.json_extract(verdicts.c.body, "$.votes") == 1  # as a blocked seller's offer does
        query = query.where(stage.is_(None) | stage.not_in([Stage.RELEVANCE, Stage.FIT]) | folded | votes)
    rows = connection.execute(query).all()
    return [
        Offer(
            id=id_,
            watch_id=watch_id,
            listing=decode(Listing, listing),
            verdict=decode(Verdict, verdict),
            first_seen=first,
            last_seen=last,
            group=group,
            borrowed_photo=borrowed,
            hidden=hidden,
            new=not viewed,
            marks=decode(Marks, marked) if marked else UNMARKED,
            corrected=corrected,
        )
        for id_, listing, first, last, borrowed, hidden, group, verdict, viewed, marked, corrected in rows
    ]


def found_by(connection: Connection, watch_id: int, other_than_currency: str | None = None) -> list[int]:
    query = select(listings.c.id).join(verdicts).where(verdicts.c.watch_id == watch_id)
    if other_than_currency:
        query = query.where(listings.c.currency != other_than_currency)
    return list(connection.scalars(query))


def accepted_titles(connection: Connection, watch_id: int, limit: int) -> list[str]:
    accepted = (verdicts.c.watch_id == watch_id) & verdicts.c.rejected_at_stage.is_(None)
    return list(connection.scalars(select(listings.c.title).join(verdicts).where(accepted).limit(limit)))


def finders(connection: Connection, ids: Sequence[int]) -> dict[int, dict[int, str | None]]:
    """By watch, which of these listings it has found, and the variant each was moved to by hand."""
    found: dict[int, dict[int, str | None]] = defaultdict(dict)
    columns = verdicts.c["watch_id", "listing_id", "chosen_variant"]
    rows = connection.execute(select(*columns).where(is_among(verdicts.c.listing_id, ids)))
    for watch_id, listing_id, variant in rows.all():
        found[watch_id][listing_id] = variant
    return dict(found)


def pending(connection: Connection, watch_id: int) -> dict[int, str]:
    """The listings still to be weighed for an alert, with their sites."""
    query = select(*listings.c["id", "site"]).join(verdicts)
    rows = connection.execute(query.where(verdicts.c.watch_id == watch_id, verdicts.c.pending))
    return dict(rows.all())


def needing_detail(
    connection: Connection, watch_id: int, site: str, *, seen_since: datetime, max_failures: int
) -> list[int]:
    """Those whose page has failed least come first, then the newest."""
    query = (
        select(listings.c.id)
        .join(verdicts)
        .where(verdicts.c.watch_id == watch_id, verdicts.c.needs_detail, listings.c.site == site, _LIVE)
        .where(listings.c.last_seen >= seen_since, listings.c.page_failures < max_failures)
        .order_by(listings.c.page_failures, listings.c.first_seen.desc(), listings.c.id)
    )
    return list(connection.scalars(query))


def mark(connection: Connection, watch_id: int, ids: Sequence[int], **columns: str | bool | None) -> None:
    connection.execute(update(verdicts).where(_these(watch_id, ids)).values(columns))


def _these(watch_id: int, ids: Collection[int]) -> ColumnElement[bool]:
    return (verdicts.c.watch_id == watch_id) & is_among(verdicts.c.listing_id, ids)
