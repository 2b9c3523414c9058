"""The listings that a newcomer is held against, found by their titles' keys and their photos' hashes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from scout_app.model.listing import Listing
from scout_app.store.bulk import insert_rows, is_among
from scout_app.store.codec import decode
from scout_app.store.groups import group_of
from scout_app.store.tables import listings, photo_hashes, title_keys

Keys = tuple[int | None, int | None]  # by account, by name


class Compared(NamedTuple):
    id: int
    listing: Listing
    group: int
    hashes: Sequence[bytes]
    split: bool


def add(connection: Connection, keys: Mapping[int, Keys]) -> None:
    """`keys` by listing."""
    rows = [{"listing_id": id_, "by_account": one, "by_name": other} for id_, (one, other) in keys.items()]
    renew = "DO UPDATE SET by_account = excluded.by_account, by_name = excluded.by_name"
    insert_rows(connection, title_keys, rows, f"(listing_id) {renew}")


def change_keys(connection: Connection, listing_id: int, keys: Keys) -> None:
    row = update(title_keys).where(title_keys.c.listing_id == listing_id)
    connection.execute(row.values(by_account=keys[0], by_name=keys[1]))


def lacking_keys(connection: Connection) -> list[int]:
    """Those that a version without keys has compared."""
    keyless = select(listings.c.id).where(listings.c.id.not_in(select(title_keys.c.listing_id)))
    return list(connection.scalars(keyless.where(listings.c.compared)))


def latest_with_keys(connection: Connection, keys: Collection[int], most: int) -> set[int]:
    """At most so many for each key."""
    by_key = defaultdict(list)
    for column in title_keys.c["by_account", "by_name"]:
        rows = connection.execute(select(column, title_keys.c.listing_id).where(is_among(column, keys)))
        for key, listing_id in rows:
            by_key[key].append(listing_id)
    return {id_ for ids in by_key.values() for id_ in sorted(ids)[-most:]}


def photos_since(connection: Connection, since: datetime, recipe: int) -> Iterable[tuple[int, bytes]]:
    """Each hash with its listing."""
    query = select(*photo_hashes.c["listing_id", "hash"]).where(photo_hashes.c.recipe == recipe)
    return connection.execute(query.join(listings).where(listings.c.last_seen >= since))


def among(connection: Connection, ids: Sequence[int], since: datetime, recipe: int) -> Iterator[Compared]:
    """Those of `ids` that have been compared or split off, and were seen since."""
    has_keys = exists().where(title_keys.c.listing_id == listings.c.id)
    recent = (has_keys | listings.c.split) & (listings.c.last_seen >= since)
    photos = select(*photo_hashes.c["listing_id", "hash"]).where(photo_hashes.c.recipe == recipe)
    hashes = defaultdict(list)
    for listing_id, value in connection.execute(photos.where(is_among(photo_hashes.c.listing_id, ids))):
        hashes[listing_id].append(value)
    query = select(listings.c.id, listings.c.body, listings.c.split, group_of).order_by(listings.c.id)
    for listing_id, body, split, group in connection.execute(
        query.where(recent, is_among(listings.c.id, ids))
    ):
        yield Compared(listing_id, decode(Listing, body), group, hashes[listing_id], split)
