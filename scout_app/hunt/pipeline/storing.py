"""Writing down what has been seen of listings, new and known."""

from collections.abc import Sequence

from sqlalchemy import Connection

from scout_app.hunt.pipeline.sightings import Sighting, fingerprint, merged
from scout_app.judge.crossposts import title_keys
from scout_app.model.listing import Listing
from scout_app.store import compared, groups, listings


def store(connection: Connection, sightings: Sequence[Sighting]) -> tuple[list[int], dict[int, Listing]]:
    """Each sighting's listing id, and the listings that are new or changed."""
    known = listings.known(connection, (sighting.listing.key for sighting in sightings))
    fresh: dict[listings.Key, tuple[Sighting, str]] = {}
    again: list[Sighting] = []
    for sighting in sightings:
        key = sighting.listing.key
        if key in known or key in fresh:
            again.append(sighting)
        else:
            fresh[key] = sighting, fingerprint(sighting.listing)

    changed = {}
    new_ids = listings.add(connection, [(seen.listing, mark, seen.at) for seen, mark in fresh.values()])
    for listing_id, (seen, mark) in zip(new_ids, fresh.values(), strict=True):
        known[seen.listing.key] = listings.Known(listing_id, mark, seen.at)
        changed[listing_id] = seen.listing

    for seen in again:
        before, mark = known[seen.listing.key], fingerprint(seen.listing)
        if mark != before.sighting and seen.at >= before.last_seen:
            known[seen.listing.key] = listings.Known(before.id, mark, seen.at)
            if updated := _update(connection, before.id, seen, mark):
                changed[before.id] = updated
    listings.touch(connection, [(known[seen.listing.key].id, seen.at) for seen in again])
    return [known[sighting.listing.key].id for sighting in sightings], changed


def _update(connection: Connection, listing_id: int, seen: Sighting, mark: str) -> Listing | None:
    """None if the sighting taught nothing that a verdict could turn on."""
    stored = listings.load(connection, [listing_id])[listing_id]
    listing = merged(stored, seen.listing)
    change(connection, listing_id, stored, Sighting(listing, seen.at), mark)
    if listing.photos and not stored.photos:
        groups.compare_again(connection, listing_id)
    return listing if fingerprint(listing) != fingerprint(stored) or seen.listing.detailed else None


def change(connection: Connection, listing_id: int, stored: Listing, now: Sighting, mark: str | None) -> None:
    """`mark` is the fingerprint of its results row; with None the last one stays."""
    listings.change(connection, listing_id, now.listing, mark)
    if now.listing.price != stored.price:
        listings.note_prices(connection, [(listing_id, now.listing.price, now.at)])
    if (keys := title_keys(now.listing)) != title_keys(stored):
        compared.change_keys(connection, listing_id, keys)
