"""Forgetting old history.

Only the tables named here lose rows. Any other table spares a listing, with its cross-posts, prices and
alerts, by pointing at it: with a foreign key, a `listing_id` column, or a JSON `body` that holds `offer_id`
or `listing`.
"""

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Select, Table, delete, func, select

from scout_app.model.alert import AlertKind
from scout_app.model.market import LINE_WINDOW, STAYS_ON_OFFER
from scout_app.model.progress import Progress
from scout_app.store import groups, market_fates, values, watches
from scout_app.store.codec import in_batches
from scout_app.store.database import Database
from scout_app.store.market_tables import ended_series, fates
from scout_app.store.schema import metadata
from scout_app.store.tables import (
    alerts,
    announcements,
    claude_answers,
    claude_calls,
    errands,
    listings,
    opinions,
    photo_hashes,
    price_changes,
    title_keys,
    verdicts,
)

_GO_WITH_THEIR_LISTING = (
    listings,
    price_changes,
    photo_hashes,
    title_keys,
    verdicts,
    announcements,
    alerts,
    fates,
)
_GO_BY_AGE = (
    opinions.c.at,
    claude_answers.c.at,
    claude_calls.c.at,
    errands.c.asked_at,
    ended_series.c.ended_at,
)
_ROWS_PER_TRANSACTION = 1000  # so that a scan or a purchase never waits long


def prune(database: Database, before: datetime, progress: Progress) -> int:
    """Returns the number of listings that went."""
    with database.reading() as connection:
        unseen = (listings.c.last_seen < before) & ~_still_charted(connection, before)
    # The last of a listing's old prices is the one it had when the kept history begins.
    newer = price_changes.alias()
    superseded = select(newer.c.id).where(
        newer.c.listing_id == price_changes.c.listing_id, newer.c.at > price_changes.c.at, newer.c.at < before
    )
    old_alerts = (alerts.c.raised_at < before) & (alerts.c.kind != AlertKind.PURCHASE)
    gone = 0
    for table, listing_id, is_old in (
        (alerts, alerts.c.listing_id, old_alerts),
        (listings, listings.c.id, unseen),
        (price_changes, price_changes.c.listing_id, (price_changes.c.at < before) & superseded.exists()),
    ):
        with database.reading() as connection:
            rows = connection.execute(select(table.c.id, listing_id).where(is_old)).all()
        for batch in in_batches(rows, _ROWS_PER_TRANSACTION):
            if progress.cancelled:
                return gone
            with database.writing() as connection:
                kept = spared(connection)  # under the write lock: the buyer may just have saved one
                ids = [row_id for row_id, its_listing in batch if its_listing not in kept]
                count = connection.execute(delete(table).where(table.c.id.in_(ids), is_old)).rowcount
                if table is listings and count:
                    groups.note_change(connection)
                    gone += count
    with database.writing() as connection:
        for time in _GO_BY_AGE:
            connection.execute(delete(time.table).where(time < before))
    return gone


def _still_charted(connection: Connection, before: datetime) -> ColumnElement[bool]:
    """A chart's first day needs what was still on offer then, and the sales of the month before it."""
    every = values.read_settings(connection).show_market
    charted = [record.watch.id for record in watches.every(connection) if every or record.watch.research]
    counted = select(verdicts.c.listing_id).where(verdicts.c.watch_id.in_(charted), market_fates.votes)
    offered_since = before - STAYS_ON_OFFER
    alive = select(fates.c.listing_id).where(fates.c.alive_at >= offered_since)
    sold = select(fates.c.listing_id).where(
        func.coalesce(*fates.c["sold_at", "gone_at"]) >= before - LINE_WINDOW
    )
    on_offer = (listings.c.last_seen >= offered_since) | listings.c.id.in_(alive)
    return listings.c.id.in_(sold) | (on_offer & listings.c.id.in_(counted))


def spared(connection: Connection) -> set[int]:
    history = {*_GO_WITH_THEIR_LISTING, *(time.table for time in _GO_BY_AGE)}
    queries = (
        query for table in metadata.sorted_tables if table not in history for query in _referred_to(table)
    )
    ids = {listing_id for query in queries for listing_id in connection.scalars(query) if listing_id}
    for batch in in_batches(list(ids)):
        their_groups = list(connection.scalars(select(groups.group_of).where(listings.c.id.in_(batch))))
        ids.update(
            their_groups,
            connection.scalars(select(listings.c.id).where(listings.c.group_id.in_(their_groups))),
        )
    return ids


def _referred_to(table: Table) -> Iterator[Select[int]]:
    for column in table.c:
        if column.name in ("listing_id", "offer_id") or column.references(listings.c.id):
            yield select(column)
    if "body" in table.c:
        body = select(table.c.body).where(func.json_valid(table.c.body)).subquery().c.body
        yield select(func.json_extract(body, "$.offer_id"))
        site_id = func.coalesce(
            *(func.json_extract(body, f"$.listing.{name}") for name in ("plain_id", "id"))
        )
        yield select(listings.c.id).where(listings.c.site_id.in_(select(site_id)))
