"""Stored listings and their price changes."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, func, literal, select, update

from scout_app.model.listing import Listing
from scout_app.model.money import Money
from scout_app.store.bulk import insert_rows, is_among
from scout_app.store.codec import decode, encode, in_batches
from scout_app.store.tables import UtcTime, listings, price_changes

Key = tuple[str, str, str]

_UNTOUCHED = {"page_failures": 0, "borrowed_photo": "", "split": False, "hidden": False, "compared": False}


class Known(NamedTuple):
    id: int
    sighting: str
    last_seen: datetime


def known(connection: Connection, keys: Iterable[Key]) -> dict[Key, Known]:
    wanted = set(keys)
    columns = listings.c["site", "id_scope", "site_id", "id", "sighting", "last_seen"]
    found = {}
    for site_ids in in_batches(list({site_id for _, _, site_id in wanted})):
        rows = connection.execute(select(*columns).where(listings.c.site_id.in_(site_ids)))
        for site, scope, site_id, id_, sighting, last_seen in rows:
            if (key := (site, scope, site_id)) in wanted:
                found[key] = Known(id_, sighting, last_seen)
    return found


def load(connection: Connection, ids: Collection[int]) -> dict[int, Listing]:
    if not ids:
        return {}
    rows = connection.execute(select(*listings.c["id", "body"]).where(is_among(listings.c.id, ids)))
    return {id_: decode(Listing, body) for id_, body in rows.all()}


def titles(connection: Connection, ids: Collection[int]) -> dict[int, str]:
    return dict(
        connection.execute(select(*listings.c["id", "title"]).where(is_among(listings.c.id, ids))).all()
    )


def stored(connection: Connection, ids: Collection[int]) -> list[int]:
    """Those that have not been pruned."""
    return list(connection.scalars(select(listings.c.id).where(is_among(listings.c.id, ids))))


def add(connection: Connection, fresh: Sequence[tuple[Listing, str, datetime]]) -> list[int]:
    """Stores each listing with its sighting's fingerprint and time, and returns their ids in order."""
    if not fresh:
        return []
    rows = [
        {
            "site": listing.site,
            "id_scope": listing.id_scope,
            "site_id": listing.key[2],
            "sighting": sighting,
            "first_seen": at,
            "last_seen": at,
            **_content(listing),
            **_UNTOUCHED,
        }
        for listing, sighting, at in fresh
    ]
    before = connection.scalar(select(func.max(listings.c.id))) or 0
    insert_rows(connection, listings, rows)
    ids = list(connection.scalars(select(listings.c.id).where(listings.c.id > before).order_by("id")))
    note_prices(connection, [(id_, item.price, at) for id_, (item, _, at) in zip(ids, fresh, strict=True)])
    return ids


def change(connection: Connection, listing_id: int, listing: Listing, sighting: str | None) -> None:
    """With `sighting` None the fingerprint of the last results row stays."""
    columns = _content(listing) | ({} if sighting is None else {"sighting": sighting})
    connection.execute(update(listings).where(listings.c.id == listing_id), columns)


def touch(connection: Connection, seen: Sequence[tuple[int, datetime]]) -> None:
    """Widens each listing's span of sightings to include the given time."""
    at = bindparam("at", type_=UtcTime)
    widened = update(listings).values(
        first_seen=func.min(listings.c.first_seen, at), last_seen=func.max(listings.c.last_seen, at)
    )
    times = {time for _, time in seen}
    if len(times) == 1:  # as in a scan; an import's rows have times of their own
        connection.execute(widened.where(is_among(listings.c.id, dict(seen))), {"at": times.pop()})
    elif seen:
        each = [{"at": time, "which": listing_id} for listing_id, time in seen]
        connection.execute(widened.where(listings.c.id == bindparam("which")), each)


def note_page_try(connection: Connection, listing_id: int, at: datetime, *, failed: bool) -> None:
    failures = case((literal(failed), listings.c.page_failures + 1), else_=0)
    row = update(listings).where(listings.c.id == listing_id)
    connection.execute(row.values(page_tried_at=at, page_failures=failures))


def pages_tried_since(connection: Connection, ids: Sequence[int], since: datetime) -> set[int]:
    tried = select(listings.c.id).where(listings.c.page_tried_at >= since)
    return set(connection.scalars(tried.where(is_among(listings.c.id, ids))))


def note_prices(connection: Connection, prices: Iterable[tuple[int, Money | None, datetime]]) -> None:
    rows = [
        {"listing_id": listing_id, "at": at, "price": price.plain, "currency": price.currency}
        for listing_id, price, at in prices
        if price
    ]
    insert_rows(connection, price_changes, rows)


def price_history(connection: Connection, listing_id: int) -> list[tuple[datetime, Money]]:
    rows = select(price_changes).where(price_changes.c.listing_id == listing_id).order_by("at", "id")
    return [(row.at, Money.of(row.price, row.currency)) for row in connection.execute(rows)]


def _content(listing: Listing) -> dict[str, Any]:
    return {
        "title": listing.title,
        "price": listing.price and listing.price.plain,
        "currency": listing.price and listing.price.currency,
        "availability": listing.availability,
        "body": encode(listing),
        "comparable": bool(listing.photos) or listing.seller.is_named,
    }
