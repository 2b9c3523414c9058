"""Cross-post groups, and the photo hashes they are made from."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from scout_app.model.verdict import Stage
from scout_app.store import values
from scout_app.store.bulk import insert_rows, is_among
from scout_app.store.tables import listings, photo_hashes, verdicts

group_of = func.coalesce(listings.c.group_id, listings.c.id)


def uncompared(connection: Connection, watch_id: int, site: str | None, *, only_pending: bool) -> list[int]:
    """A watch's listings that are worth the download of their photos, oldest first."""
    stage = verdicts.c.rejected_at_stage
    query = (
        select(listings.c.id)
        .join(verdicts)
        .where(verdicts.c.watch_id == watch_id, listings.c.comparable, ~listings.c.compared)
        .where(stage.is_(None) | stage.not_in([Stage.RELEVANCE, Stage.FIT]))
        .order_by(listings.c.id)
    )
    if only_pending:
        query = query.where(verdicts.c.pending)
    return list(connection.scalars(query if site is None else query.where(listings.c.site == site)))


def note_compared(connection: Connection, hashes: Mapping[int, Sequence[bytes]], recipe: int) -> None:
    """`hashes` by listing."""
    connection.execute(delete(photo_hashes).where(is_among(photo_hashes.c.listing_id, hashes)))
    rows = [{"listing_id": id_, "recipe": recipe, "hash": value} for id_ in hashes for value in hashes[id_]]
    insert_rows(connection, photo_hashes, rows)
    _set(connection, is_among(listings.c.id, hashes), compared=True)


def compare_again(connection: Connection, listing_id: int) -> None:
    _set(connection, (listings.c.id == listing_id) & listings.c.group_id.is_(None), compared=False)


def join(connection: Connection, listing_id: int, group: int) -> None:
    """A relist of a hidden offer is hidden too."""
    hidden = connection.scalar(
        select(func.max(listings.c.hidden)).where(_in_group(group) | (listings.c.id == listing_id))
    )
    _set(connection, (listings.c.id == listing_id) & ~listings.c.split, group_id=group, hidden=bool(hidden))


def leave(connection: Connection, listing_id: int) -> None:
    """A group named after the listing passes to its next oldest member."""
    others = (listings.c.group_id == listing_id) & (listings.c.id != listing_id)
    heir = connection.scalar(select(func.min(listings.c.id)).where(others))
    _set(connection, others, group_id=heir)
    _set(connection, listings.c.id == listing_id, group_id=None)


def split(connection: Connection, listing_id: int) -> None:
    """Takes a listing out of its group for good."""
    leave(connection, listing_id)
    _set(connection, listings.c.id == listing_id, split=True)


def members(connection: Connection, listing_id: int) -> list[int]:
    group = connection.scalar(select(group_of).where(listings.c.id == listing_id))
    return [] if group is None else list(connection.scalars(select(listings.c.id).where(_in_group(group))))


def all_members(connection: Connection, ids: Collection[int]) -> list[int]:
    """These listings and their cross-posts."""
    their_groups = select(group_of).where(is_among(listings.c.id, ids)).correlate(None)
    alone = listings.c.id.in_(their_groups) & listings.c.group_id.is_(None)
    return sorted(
        connection.scalars(select(listings.c.id).where(listings.c.group_id.in_(their_groups) | alone))
    )


def set_hidden(connection: Connection, ids: Sequence[int], hidden: bool) -> list[int]:
    """Returns those that it changed."""
    change = update(listings).where(is_among(listings.c.id, ids), listings.c.hidden != hidden)
    return list(connection.scalars(change.values(hidden=hidden).returning(listings.c.id)))


def note_borrowed_photo(connection: Connection, listing_id: int, where: str) -> None:
    _set(connection, listings.c.id == listing_id, borrowed_photo=where)


def revision(connection: Connection) -> int:
    """Rises with every change to the groups, so that an index in memory can tell when it is behind."""
    return values.recall(connection, "groups revision", int) or 0


def note_change(connection: Connection) -> int:
    following = revision(connection) + 1
    values.remember(connection, "groups revision", following)
    return following


def _in_group(group: int) -> ColumnElement[bool]:
    return (listings.c.group_id == group) | ((listings.c.id == group) & listings.c.group_id.is_(None))


def _set(connection: Connection, which: ColumnElement[bool], **columns: object) -> None:
    connection.execute(update(listings).where(which).values(columns))
