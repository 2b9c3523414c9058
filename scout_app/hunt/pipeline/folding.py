"""Folding cross-posts: fetch a listing's photos, hash them, and hold it against those before it."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path

from sqlalchemy import Connection

from scout_app.hunt.rulebook import Rulebook
from scout_app.judge.context import Context
from scout_app.judge.crossposts import LATEST_SIMILAR, CrossPostFinder, title_keys
from scout_app.judge.photo_hash import RECIPE_VERSION, hash_photo, is_placeholder_address
from scout_app.judge.photo_index import PhotoIndex
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Listing
from scout_app.store import compared, groups, listings
from scout_app.store.codec import in_batches
from scout_app.store.database import Database
from scout_app.system.photo_cache import PhotoCache

log = logging.getLogger(__name__)

_PHOTOS_DOWNLOADED = 2  # of each listing; those already on disk are all used
_PHOTOS_HASHED = 8
_LISTINGS_AT_ONCE = 25
_LISTINGS_AT_ONCE_FROM_DISK = 500
_KEYED_AT_ONCE = 1000


class Folder:
    """Keeps only a rough index of photos in memory: each batch reads the few listings that resemble it."""

    def __init__(self, database: Database, rulebook: Rulebook, photos: PhotoCache) -> None:
        self._database = database
        self._rulebook = rulebook
        self._photos = photos
        self._index: PhotoIndex | None = None  # made for the first photo
        self._true_for: tuple[int, int] | None = None  # the groups' revision, and the distance of a match

    async def fold(self, ids: Sequence[int], *, download: bool) -> None:
        """Without `download`, a listing whose photos are not on disk is compared again later."""
        for some in in_batches(ids, _LISTINGS_AT_ONCE if download else _LISTINGS_AT_ONCE_FROM_DISK):
            batch = await asyncio.to_thread(self._load, some)
            pictured = [id_ for id_, listing in batch.items() if listing.photos]
            files = await asyncio.gather(*(self._files(batch[id_], download) for id_ in pictured))
            await asyncio.to_thread(self._place_all, batch, dict(zip(pictured, files, strict=True)), download)

    def _load(self, ids: Sequence[int]) -> dict[int, Listing]:
        with self._database.reading() as connection:
            batch = listings.load(connection, ids)
            checked = self._true_for and self._true_for[0] == groups.revision(connection)
            keyless = [] if checked else compared.lacking_keys(connection)
        for some in in_batches(keyless, _KEYED_AT_ONCE):
            with self._database.writing() as connection:
                earlier = listings.load(connection, some)
                compared.add(connection, {id_: title_keys(each) for id_, each in earlier.items()})
        return batch

    async def _files(self, listing: Listing, download: bool) -> list[Path]:
        urls = [url for url in listing.photos[:_PHOTOS_HASHED] if not is_placeholder_address(url)]
        files = [
            await self._photos.get(url)
            if download and position < _PHOTOS_DOWNLOADED
            else self._photos.stored(url)
            for position, url in enumerate(urls)
        ]
        return [file for file in files if file]

    def _place_all(self, batch: dict[int, Listing], files: dict[int, list[Path]], downloaded: bool) -> None:
        hashes = {listing_id: _hashes(files.get(listing_id, ())) for listing_id in batch}
        context = self._rulebook.context()
        distance = context.numbers.crossposts.photo_distance
        with self._database.writing() as connection:
            # One may have been pruned while its photos were fetched.
            batch = {id_: batch[id_] for id_ in sorted(listings.stored(connection, batch))}
            if self._true_for != (groups.revision(connection), distance):
                self._index = None
            keys = {id_: title_keys(listing) for id_, listing in batch.items()}
            finder = self._finder_for(connection, keys, hashes, context)
            for listing_id, listing in batch.items():
                placement = finder.place(listing_id, listing, hashes[listing_id], _euros(listing, context))
                if placement.group is not None:
                    groups.join(connection, listing_id, placement.group)
                for released in placement.released:
                    groups.leave(connection, released)
                for other_id, other in listings.load(connection, placement.borrowed_from).items():
                    groups.note_borrowed_photo(connection, listing_id, _whereabouts(other, context))
                    groups.note_borrowed_photo(connection, other_id, _whereabouts(listing, context))
            compared.add(connection, keys)
            settled = (id_ for id_, each in batch.items() if downloaded or not each.photos or files[id_])
            groups.note_compared(connection, {id_: hashes[id_] for id_ in settled}, RECIPE_VERSION)
            self._true_for = groups.note_change(connection), distance

    def _finder_for(
        self,
        connection: Connection,
        keys: Mapping[int, compared.Keys],
        hashes: Mapping[int, Sequence[bytes]],
        context: Context,
    ) -> CrossPostFinder:
        """One that knows every listing that these could be folded with or could have taken a photo from."""
        since = self._rulebook.now() - timedelta(days=context.numbers.typical.window_days)
        wanted = {key for both in keys.values() for key in both if key is not None}
        alike = {*keys, *compared.latest_with_keys(connection, wanted, LATEST_SIMILAR)}
        for listing_id in keys:
            for photo_hash in hashes[listing_id]:
                index = self._photo_index(connection, since, context)
                alike.update(index.matches(photo_hash))
                index.add(listing_id, photo_hash)
        finder = CrossPostFinder(context.numbers)
        with_their_groups = groups.all_members(connection, alike)
        for each in compared.among(connection, with_their_groups, since, RECIPE_VERSION):
            euros = _euros(each.listing, context)
            finder.remember(each.id, each.listing, each.group, each.hashes, euros, alone=each.split)
        return finder

    def _photo_index(self, connection: Connection, since: datetime, context: Context) -> PhotoIndex:
        """It may hold too much, since what it finds is read from the database and compared again."""
        if self._index is None:
            index = PhotoIndex(context.numbers.crossposts.photo_distance, rough=True)
            for listing_id, photo_hash in compared.photos_since(connection, since, RECIPE_VERSION):
                index.add(listing_id, photo_hash)
            self._index = index
        return self._index


def _hashes(files: Sequence[Path]) -> list[bytes]:
    hashes = []
    for file in files:
        try:
            hashes.append(hash_photo(file.read_bytes()))
        except (InvalidInput, OSError) as error:
            log.info("A photo was left out of the comparison: %s", error)
    return [value for value in hashes if value]


def _euros(listing: Listing, context: Context) -> Decimal | None:
    price = listing.price and context.convert(listing.price, "EUR")
    return price.amount if price else None


def _whereabouts(listing: Listing, context: Context) -> str:
    return (
        ", ".join(filter(None, (context.site_title(listing) if listing.site else "", listing.place.name)))
        or "another listing"
    )
