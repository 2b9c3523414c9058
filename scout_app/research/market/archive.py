"""Keeping saved and researched listings, for when the site no longer has them."""

import asyncio
from dataclasses import replace

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.listing import Availability, Listing
from scout_app.model.market import Shelf
from scout_app.research.market.checks import SPARE_SHARE
from scout_app.research.market.room import Room
from scout_app.research.rounds import Rounds
from scout_app.store import listings, market_archive, marks
from scout_app.store.codec import encode
from scout_app.system.photo_cache import file_name

MOST_PHOTOS = 12
LARGEST_PHOTO = 4 * 2**20
_PER_ROUND = 10
_SHOWN = 300
_MOST_WORDS = 12
_SECONDS_BETWEEN_ROUNDS = 20
_GONE = (Availability.SOLD, Availability.REMOVED)


class Archive:
    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._one_round = asyncio.Lock()
        self._held_to: int | None = None  # the quota that was last enforced
        rounds = Rounds(
            name="Preserving listings",
            work=self._round,
            events=scout.events,
            after=(Topic.BOARD, Topic.SETTINGS, Topic.WATCHES),
            least_seconds=_SECONDS_BETWEEN_ROUNDS,
            most_seconds=30 * 60,
        )
        scout.ownership.attend(rounds.attend)

    def shelf(self, words: str = "") -> Shelf:
        """Blocks."""
        scout = self._scout
        with scout.database.reading() as connection:
            found, matching = market_archive.matching(connection, words.split()[:_MOST_WORDS], _SHOWN)
            has_run_short = market_archive.has_run_short(connection)
        used, quota = self._room().used, self._quota()
        # Making room frees whole listings, so a room that is full has some left.
        a_listing, a_photo = min(MOST_PHOTOS * LARGEST_PHOTO, quota // 2), min(LARGEST_PHOTO, quota // 10)
        slack = a_listing if has_run_short else a_photo
        return Shelf(
            shown=tuple(found),
            matching=matching,
            used_bytes=used,
            quota_bytes=quota,
            full=used + slack > quota,
        )

    async def run(self) -> int:
        """One round. Returns how many listings it took up."""
        async with self._one_round:
            due, saved = await asyncio.to_thread(self._due)
            if not due:
                return 0
            room = await asyncio.to_thread(self._room)
            for listing_id in due:
                await self._preserve(listing_id, room, saved=listing_id in saved)
        self._scout.events.tell(Topic.BOARD)
        return len(due)

    async def _round(self) -> bool:
        await self.run()
        return await asyncio.to_thread(self._is_in_use)

    def _is_in_use(self) -> bool:
        """Whether anything is to be preserved, so that a failed photo or a game's end may bring work."""
        with self._scout.database.reading() as connection:
            saved = marks.saved(connection)
        return bool(self._quota() and (saved or self._researching()))

    def _researching(self) -> list[int]:
        return [watch.id for watch in self._scout.watches.all() if watch.research and not watch.paused]

    def _quota(self) -> int:
        return self._scout.rulebook.settings().archive_mb * 2**20

    def _room(self) -> Room:
        return Room(self._scout.folder.preserved_photos, self._scout.database, self._quota())

    def _due(self) -> tuple[list[int], set[int]]:
        scout, quota = self._scout, self._quota()
        if quota != self._held_to:
            self._room().make(0)
            self._held_to = quota
        if not quota:
            return [], set()
        resting = scout.rulebook.settings().paused or scout.laptop.is_gaming()
        researching = [] if resting else self._researching()
        with scout.database.reading() as connection:
            due = market_archive.due(connection, researching, scout.now(), _PER_ROUND)
            return due, set(marks.saved(connection)) if due else set()

    async def _preserve(self, listing_id: int, room: Room, *, saved: bool) -> None:
        scout = self._scout
        listing = await asyncio.to_thread(self._load, listing_id)
        if listing and self._has_more_to_read(listing) and not scout.rulebook.settings().paused:
            await scout.pipeline.pages.read([listing_id], share=SPARE_SHARE)
            listing = await asyncio.to_thread(self._load, listing_id)
        if listing is None:
            return
        older_than = None if saved else listing_id
        # A saved listing's text is stored in any case, so it is kept even without room.
        if not await asyncio.to_thread(room.take_text, len(encode(listing)), older_than) and not saved:
            await asyncio.to_thread(self._pass_over, listing_id)
            return
        kept: list[str] = []
        whole = not self._has_more_to_read(listing)
        for url in dict.fromkeys(listing.photos[: 2 * MOST_PHOTOS]):
            if len(kept) == MOST_PHOTOS:
                break
            file = await scout.photos.get(url)
            if file is None:
                whole = False
            elif (await asyncio.to_thread(file.stat)).st_size <= LARGEST_PHOTO:
                if not await asyncio.to_thread(room.take_photo, file, file_name(url), older_than):
                    whole = False
                    break
                kept.append(url)
        await asyncio.to_thread(self._keep, listing_id, replace(listing, photos=tuple(kept)), whole)
        room.settle()

    def _has_more_to_read(self, listing: Listing) -> bool:
        return (
            not listing.detailed
            and listing.availability not in _GONE
            and listing.site in self._scout.catalogue
        )

    def _load(self, listing_id: int) -> Listing | None:
        """A later try loses nothing that an earlier one kept."""
        with self._scout.database.reading() as connection:
            listing = listings.load(connection, [listing_id]).get(listing_id)
            before = market_archive.kept(connection, listing_id)
        if listing is None or before is None:
            return listing
        description = max(listing.description, before.description, key=len)
        gone = listing.availability in _GONE
        photos = (*before.photos, *listing.photos) if gone or not listing.detailed else listing.photos
        return replace(listing, description=description, photos=photos)

    def _keep(self, listing_id: int, listing: Listing, whole: bool) -> None:
        with self._scout.database.writing() as connection:
            if not listing.photos and (before := market_archive.kept(connection, listing_id)):
                listing = replace(listing, photos=before.photos)
            files = [file_name(url) for url in listing.photos]
            if listings.stored(connection, [listing_id]):
                market_archive.keep(connection, listing_id, listing, files, self._scout.now(), whole=whole)

    def _pass_over(self, listing_id: int) -> None:
        with self._scout.database.writing() as connection:
            market_archive.pass_over(connection, listing_id)
