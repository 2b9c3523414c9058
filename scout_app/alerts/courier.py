"""Delivering one channel's queue, in order and on its own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from scout_app.alerts import digest, ledger, staleness, wording
from scout_app.alerts.channel import Channel, Fault, Gate, Message, Ruling, Setup, Undelivered
from scout_app.alerts.channel_book import ChannelBook, fingerprint, problem_with
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.channel import DUE, ChannelHealth, DeliveryState, Dispatch
from scout_app.store import channels, deliveries, values
from scout_app.store.database import Database
from scout_app.system.clock import Clock
from scout_app.system.photo_cache import PhotoCache

log = logging.getLogger(__name__)

_SENT_SINGLY = 3
_SECONDS_TO_RECHECK = 30
_SECONDS_TO_FINISH = 5  # for a message that is on its way when Scout is asked to quit

Recheck = Callable[[Sequence[int]], Awaitable[None]]
"""Reads these offers' pages again."""


@dataclass(slots=True)
class Depot:
    """What all couriers share."""

    database: Database
    book: ChannelBook
    photos: PhotoCache
    clock: Clock
    on_sale: digest.OnSale
    is_offline: Callable[[], Awaitable[bool]]
    on_change: Callable[[], None]
    recheck: Recheck
    gate: Gate = lambda alert, channel: Ruling.SEND


class Courier:
    def __init__(self, channel: Channel, depot: Depot) -> None:
        self._channel = channel
        self._depot = depot
        self._one_at_a_time = asyncio.Lock()
        self._unrecorded: tuple[Sequence[Dispatch], str] | None = None  # sent, with the message's id

    async def deliver(self) -> timedelta | None:
        """Sends all that may go now. Says how long until a retry, if one is waiting."""
        async with self._one_at_a_time:
            await self._record_sent()
            await self._recheck_what_waited()
            while work := await asyncio.to_thread(self._next):
                if isinstance(work, timedelta):
                    return work
                await _finishing(self._attempt(*work))
        return None

    async def test(self) -> None:
        """Raises `Undelivered`. A success ends any pause, so that what waits goes out too."""
        depot, channel = self._depot, self._channel
        setup = await asyncio.to_thread(depot.book.setup, channel.name)
        message = await asyncio.to_thread(self._message, wording.test(channel.title, depot.clock.now()))
        await self._send(message, setup)
        await self._write(ledger.sent, (), "")

    def _next(self) -> tuple[list[Dispatch], Message, Setup] | timedelta | None:
        """Read anew before each message, so that a withdrawal counts until the last moment."""
        depot, name, now = self._depot, self._channel.name, self._depot.clock.now()
        if digest.raise_if_due(depot.database, name, depot.on_sale, depot.gate, now):
            depot.on_change()
        with depot.database.reading() as connection:
            health = channels.health_of(connection, name)
        # A hold that ends in the middle of the first look would let only a part of what it held go.
        ready = self._sift(now) and self._sift(now)
        if not ready:
            return None
        if pause := _pause_left(health, now):
            return pause
        setup = depot.book.setup(name)
        if health.rejected == fingerprint(setup):
            return None
        batch = _first_batch(ready)
        alert = batch[0].alert if len(batch) == 1 else wording.several([each.alert for each in batch])
        return batch, self._message(alert), setup

    def _sift(self, now: datetime) -> list[Dispatch]:
        """Sets aside what is stale or must be held, and gives the rest."""
        depot, name = self._depot, self._channel.name
        with depot.database.reading() as connection:
            due = deliveries.on_channel(connection, name, DUE)
            current, stale = staleness.sort_out(connection, due, now)
        ruled = [(each, depot.gate(each.alert, name)) for each in current]
        to_hold = [d for d, ruling in ruled if ruling is not Ruling.SEND and d.state is DeliveryState.QUEUED]
        to_reroute = [each for each, ruling in ruled if ruling is Ruling.REROUTE]
        if stale or to_hold or to_reroute:
            with depot.database.writing() as connection:
                for reason, dropped in stale.items():
                    deliveries.move(connection, dropped, DeliveryState.SKIPPED, now, note=reason)
                deliveries.move(connection, to_hold, DeliveryState.HELD, now)
                rerouted = sum(deliveries.reroute(connection, each) for each in to_reroute)
            if stale or to_hold or rerouted:
                depot.on_change()
        return [each for each, ruling in ruled if ruling is Ruling.SEND]

    async def _recheck_what_waited(self) -> None:
        ids = await asyncio.to_thread(self._may_have_sold)
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_RECHECK):
                if ids and not await self._depot.is_offline():
                    await self._depot.recheck(ids)

    def _may_have_sold(self) -> list[int]:
        """Only of what is about to go."""
        depot, name, now = self._depot, self._channel.name, self._depot.clock.now()
        with depot.database.reading() as connection:
            health = channels.health_of(connection, name)
            if _pause_left(health, now):
                return []
            due = deliveries.on_channel(connection, name, DUE)
            going = [each for each in due if depot.gate(each.alert, name) is Ruling.SEND]
            if digest.may_go(connection, name, depot.gate, now):
                going += deliveries.on_channel(connection, name, [DeliveryState.FOR_DIGEST])
        ids = staleness.worth_rechecking(going, now)
        still_rejected = ids and health.rejected and health.rejected == fingerprint(depot.book.setup(name))
        return [] if still_rejected else ids

    def _message(self, alert: Alert) -> Message:
        with self._depot.database.reading() as connection:
            zone = values.read_settings(connection).zone
        stored = {find.photo: self._depot.photos.stored(find.photo) for find in alert.finds if find.photo}
        photos = {address: path for address, path in stored.items() if path}
        return Message(alert, self._depot.clock.now(), zone, photos)

    async def _attempt(self, batch: Sequence[Dispatch], message: Message, setup: Setup) -> None:
        try:
            message_id = await self._send(message, setup)
        except Undelivered as failure:
            if failure.fault is Fault.UNREACHED and await self._depot.is_offline():
                await self._write(ledger.offline)
            else:
                await self._write(ledger.failed, batch, failure, fingerprint(setup))
        else:
            self._unrecorded = batch, message_id
            await self._record_sent()

    async def _record_sent(self) -> None:
        """While the disk is too full to write that down, every round would else send it again."""
        if self._unrecorded:
            await self._write(ledger.sent, *self._unrecorded)
            self._unrecorded = None

    async def _send(self, message: Message, setup: Setup) -> str:
        if problem := problem_with(setup, self._channel):
            raise Undelivered(Fault.REJECTED, problem)
        try:
            return await self._channel.send(message, setup)
        except Undelivered:
            raise
        except Exception as error:  # only its kind is logged: its text may hold a secret address
            log.error("Sending to %s raised %s", self._channel.title, type(error).__name__)
            raise Undelivered(Fault.PASSING, "Scout met a fault of its own while sending.") from None

    async def _write(self, entry: Callable[..., None], *details: object) -> None:
        def write() -> None:
            with self._depot.database.writing() as connection:
                entry(connection, self._channel, *details, self._depot.clock.now())

        await asyncio.to_thread(write)
        self._depot.on_change()


def _pause_left(health: ChannelHealth, now: datetime) -> timedelta | None:
    """One that is longer than any service may ask for comes of a clock that was set back."""
    left = health.retry_at - now if health.retry_at else timedelta()
    return left if timedelta() < left <= ledger.LONGEST_ASKED_PAUSE else None


def _first_batch(ready: Sequence[Dispatch]) -> list[Dispatch]:
    """Finds go as one message if they are many, or were held. A notice or a digest always goes alone."""
    finds = [each for each in ready if not each.alert.is_notice and each.alert.kind is not AlertKind.DIGEST]
    together = len(finds) > _SENT_SINGLY or any(each.state is DeliveryState.HELD for each in finds)
    return finds if together else [ready[0]]


async def _finishing(attempt: Coroutine[None, None, None]) -> None:
    """Cut off between sending and writing that down, a message would go out again at the next start."""
    task = asyncio.create_task(attempt)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.wait([task], timeout=_SECONDS_TO_FINISH)
        task.cancel()
        raise
