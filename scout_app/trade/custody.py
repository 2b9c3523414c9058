"""Only the process that holds the lock trades, and only after clearing up what the last one left."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from datetime import timedelta

from sqlalchemy import Connection

from scout_app.hunt.ownership import Ownership
from scout_app.hunt.scheduler import Chore
from scout_app.model.guard import Guard, Refused
from scout_app.trade.records import Records

log = logging.getLogger(__name__)

_TURN_SECONDS = 2
_RETRY_SECONDS = 30


class Custody:
    def __init__(self, ownership: Ownership, records: Records) -> None:
        self._ownership = ownership
        self._records = records
        self._recoveries: list[Callable[[Connection], None]] = []
        self._farewells: list[Callable[[], Awaitable[None]]] = []
        self._chores: list[Chore] = []
        self._recovered = False
        self._one_at_a_time = threading.Lock()
        ownership.attend(self._attend)

    def at_start_up(self, recover: Callable[[Connection], None]) -> None:
        """`recover` runs once the lock is had, before anything can be approved."""
        self._recoveries.append(recover)

    def at_leaving(self, finish: Callable[[], Awaitable[None]]) -> None:
        """`finish` is awaited while the lock is still held and the browser still open."""
        self._farewells.append(finish)

    def every(self, span: timedelta, work: Callable[[], Awaitable[object]]) -> None:
        """Recurring work of the lock's holder. It goes on while the hunt is paused."""
        self._chores.append(Chore(work, span))

    def try_take(self) -> bool:
        """Blocks. Never call it inside a transaction."""
        with self._one_at_a_time:
            if not self._ownership.try_take():
                return False
            if not self._recovered:
                with self._records.writing() as connection:
                    for recover in self._recoveries:
                        recover(connection)
                self._recovered = True
            return True

    def require(self) -> None:
        if not self.try_take():
            raise Refused.by(
                Guard.IN_CHARGE, "Another Scout is at work with this data folder. Try again in a moment."
            )

    def start_due_chores(self) -> list[asyncio.Task[None]]:
        """All that are now running."""
        now = self._records.now()
        for chore in self._chores:
            chore.start_if_due(now)
        return [chore.running for chore in self._chores if chore.running]

    async def _take_charge(self) -> None:
        """A database that is busy or full at the start must not leave snipes and the stop file unwatched."""
        while True:
            try:
                self.require()  # on a worker thread it could outlast a hand-over, and take the lock back
            except Exception:
                log.exception("Trading could not start, and will try again")
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return

    async def _attend(self) -> None:
        running: list[asyncio.Task[None]] = []
        try:
            await self._take_charge()
            while True:
                running = self.start_due_chores()
                await asyncio.sleep(_TURN_SECONDS)
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, *(finish() for finish in self._farewells), return_exceptions=True)
            self._recovered = False
