"""The phone as a remote, put together. Only the process that holds the lock listens."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from scout_app.alerts.channel import Undelivered
from scout_app.alerts.channel_book import problem_with
from scout_app.alerts.channels.telegram.bot import Bot
from scout_app.alerts.channels.telegram.channel import TELEGRAM
from scout_app.hunt.events import Change, Topic
from scout_app.trade.desk import Trade

if TYPE_CHECKING:
    from scout_app.remote.phone.edits import Edits
    from scout_app.remote.phone.listener import Listener
    from scout_app.remote.phone.requests import Requests

log = logging.getLogger(__name__)

_LOOK_EVERY = timedelta(minutes=1)  # `scout alerts pair` turns Telegram on from another process
_TIDY_EVERY = timedelta(seconds=30)
_AFTER_A_FAULT = timedelta(seconds=30)
_LEAST_REST_SECONDS = 0.1  # for a server that does not hold a poll open


class Phone:
    """Its parts are loaded once Telegram is turned on."""

    def __init__(self, trade: Trade) -> None:
        self._trade = trade
        self._scout = scout = trade.scout
        self._in_use = False
        scout.attach(self)
        scout.ownership.attend(self.attend)

    @cached_property
    def requests(self) -> "Requests":
        from scout_app.remote.phone.requests import Requests

        return Requests(self._trade)

    @cached_property
    def listener(self) -> "Listener":
        from scout_app.remote.phone.listener import Listener

        return Listener(self._scout, self.requests.hear)

    @cached_property
    def edits(self) -> "Edits":
        from scout_app.remote.phone.edits import Edits

        return Edits(self._scout)

    async def attend(self) -> None:
        """Until cancelled."""
        loop, woken = asyncio.get_running_loop(), asyncio.Event()

        def wake(change: Change) -> None:
            if change.topic is Topic.ALERTS and (not self._in_use or self.listener.is_idle):
                loop.call_soon_threadsafe(woken.set)

        self._scout.events.subscribe(wake)
        try:
            await _repeat(self._await_use, woken)
            async with asyncio.TaskGroup() as loops:
                loops.create_task(_repeat(self.listener.poll, woken))
                loops.create_task(_repeat(self.tidy, asyncio.Event()))
        finally:
            self._scout.events.unsubscribe(wake)
            if self._in_use:
                await self.requests.close()

    async def tidy(self) -> timedelta:
        """Ends a confirmation that was left open, and brings sent messages up to date."""
        self.requests.dealings.second_tap.lapse_if_old()
        if bot := await asyncio.to_thread(self._paired_bot):
            await self.edits.look_up()
            with suppress(Undelivered):  # the outbox and the listener say what is wrong
                await self.edits.apply(bot)
        return _TIDY_EVERY

    async def _await_use(self) -> timedelta | None:
        if not (await asyncio.to_thread(self._scout.outbox.channels.status, TELEGRAM)).settings.on:
            return _LOOK_EVERY
        self.listener.start_afresh()
        self._in_use = True
        return None

    def _paired_bot(self) -> Bot | None:
        scout, book = self._scout, self._scout.outbox.channels
        if not scout.pairing.chat() or book.status(TELEGRAM).health.rejected or not self.edits.follows_any():
            return None
        setup = book.setup(TELEGRAM)
        return None if problem_with(setup, scout.telegram) else scout.telegram.bot(setup)


async def _repeat(step: Callable[[], Awaitable[timedelta | None]], woken: asyncio.Event) -> None:
    """`step` says how long to rest, or None once it is done."""
    while True:
        woken.clear()
        try:
            rest = await step()
        except Exception:  # one bad turn must not leave the phone unheard
            log.exception("Listening to the phone stumbled, and carries on")
            rest = _AFTER_A_FAULT
        if rest is None:
            return
        await asyncio.sleep(_LEAST_REST_SECONDS)
        with suppress(TimeoutError):
            async with asyncio.timeout(rest.total_seconds()):
                await woken.wait()
