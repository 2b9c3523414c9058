"""Background work that runs after a change, and by the clock only while it has something to look after."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from scout_app.hunt.events import Change, Events, Topic
from scout_app.model.errors import ScoutError

log = logging.getLogger(__name__)

_SECONDS_AFTER_FAILURE = 60  # or its own news of the failed round would start the next


@dataclass(frozen=True, slots=True, kw_only=True)
class Rounds:
    name: str  # for the log
    work: Callable[[], Awaitable[bool]]  # returns whether time alone can bring more to do
    events: Events
    after: tuple[Topic, ...]
    least_seconds: float  # before the first round, and between two
    most_seconds: float

    async def attend(self) -> None:
        """Until cancelled."""
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def notice(change: Change) -> None:
            if change.topic in self.after and not changed.is_set():
                loop.call_soon_threadsafe(changed.set)

        self.events.subscribe(notice)
        try:
            await asyncio.sleep(self.least_seconds)
            while True:
                changed.clear()
                patience = self.most_seconds - self.least_seconds if await self._round() else None
                await asyncio.sleep(self.least_seconds)
                with suppress(TimeoutError):
                    # Not `wait_for`: in Python 3.11 it swallows a cancellation that comes with the event.
                    async with asyncio.timeout(patience):
                        await changed.wait()
        finally:
            self.events.unsubscribe(notice)

    async def _round(self) -> bool:
        try:
            return await self.work()
        except ScoutError as error:
            log.warning("%s failed: %s", self.name, error)
        except Exception:
            log.exception("%s failed", self.name)
        await asyncio.sleep(_SECONDS_AFTER_FAILURE)
        return True
