"""Finding stored listings in plain words."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import TYPE_CHECKING

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.errors import ScoutError
from scout_app.model.progress import Progress
from scout_app.research.find.indexer import Indexer
from scout_app.research.rounds import Rounds
from scout_app.store import find_queue

if TYPE_CHECKING:
    from scout_app.research.find.found import Found
    from scout_app.research.find.wish import Wish

USUAL_LIMIT = 20
_SECONDS_BETWEEN_ROUNDS = 300
_SECONDS_FOR_CLAUDE = 15


class Finder:
    """Coroutines run on the engine's loop. Plain methods block. The search is imported at its first use."""

    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._indexer = Indexer(scout.database)
        rounds = Rounds(
            name="Indexing listings",
            work=self._keep_up,
            events=scout.events,
            after=(Topic.BOARD,),
            least_seconds=_SECONDS_BETWEEN_ROUNDS,
            most_seconds=_SECONDS_BETWEEN_ROUNDS,
        )
        scout.ownership.attend(rounds.attend)

    async def ask(self, sentence: str, limit: int = USUAL_LIMIT, progress: Progress | None = None) -> Found:
        """As `find`, and with a key Claude reads a sentence that the rules are unsure of."""
        progress = progress or Progress()
        try:
            ruled, is_for_claude = await asyncio.to_thread(self._first_reading, sentence, progress)
        except asyncio.CancelledError:
            progress.cancel()
            raise
        wish, note = await self._second_reading(sentence, ruled) if is_for_claude else (ruled, "")
        found = await asyncio.to_thread(self.search, wish, limit)
        return replace(found, by_claude=wish != ruled, note=note)

    def find(self, sentence: str, limit: int = USUAL_LIMIT) -> Found:
        """By the rules alone."""
        return self.search(self.understand(sentence), limit)

    def understand(self, sentence: str, progress: Progress | None = None) -> Wish:
        """Brings the index up to date first, since its words mend the sentence's."""
        from scout_app.research.find.search import understand
        from scout_app.research.find.splitting import checked

        checked(sentence)
        self._indexer.catch_up(progress or Progress())
        currency = self._scout.rulebook.settings().currency
        with self._scout.database.reading() as connection:
            return understand(connection, sentence, currency)

    def search(self, wish: Wish, limit: int = USUAL_LIMIT) -> Found:
        from scout_app.research.find.found import Found, Result
        from scout_app.research.find.search import search
        from scout_app.research.find.stored import StoredThings

        self._indexer.catch_up(Progress())
        context = self._scout.rulebook.context()
        with self._scout.database.reading() as connection:
            things = StoredThings(connection, context, self._scout.now())
            answer = search(connection, wish, things.load, context.convert, context.home.currency, limit)
            nothing_stored = find_queue.is_empty(connection)
            every = (*answer.hits, *answer.nearest)
            watches = find_queue.watch_of_each(connection, [hit.thing.id for hit in every])
        results = [
            Result(deal, hit.misses, watches.get(hit.thing.id))
            for hit, deal in zip(every, things.deals(every, wish), strict=True)
        ]
        return Found(
            wish=wish,
            hits=tuple(results[: len(answer.hits)]),
            nearest=tuple(results[len(answer.hits) :]),
            more=answer.more,
            set_aside=answer.set_aside,
            nothing_stored=nothing_stored,
        )

    def _first_reading(self, sentence: str, progress: Progress) -> tuple[Wish, bool]:
        from scout_app.research.find.second_reader import leaves_doubt

        wish = self.understand(sentence, progress)
        return wish, leaves_doubt(wish) and '"' not in sentence and self._scout.claude.has_key()

    async def _second_reading(self, sentence: str, ruled: Wish) -> tuple[Wish, str]:
        from scout_app.research.find.second_reader import merged, split_prompt

        try:
            async with asyncio.timeout(_SECONDS_FOR_CLAUDE):
                answer = await self._scout.claude.ask(split_prompt(sentence), by_buyer=True)
        except (ScoutError, TimeoutError) as error:
            return ruled, f"The rules read this without Claude. {str(error) or 'It took too long.'}"
        settings = await asyncio.to_thread(self._scout.rulebook.settings)
        return merged(ruled, answer, sentence, settings.currency), ""

    async def _keep_up(self) -> bool:
        """So that a search after a long hunt has little to catch up on. True if a game put it off."""
        if not await asyncio.to_thread(self._indexer.is_in_use):
            return False
        if await asyncio.to_thread(self._scout.laptop.is_gaming):
            return True
        progress = Progress()
        try:
            await asyncio.to_thread(self._indexer.catch_up, progress)
        finally:
            progress.cancel()  # or quitting would wait for the thread
        return False
