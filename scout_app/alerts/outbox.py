"""Every alert, and its way to the buyer on each channel."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime

from scout_app.alerts.channel import Channel, Gate
from scout_app.alerts.channel_book import ChannelBook
from scout_app.alerts.channels.screen import Notifier, Screen
from scout_app.alerts.courier import Courier, Depot, Recheck
from scout_app.alerts.digest import OnSale
from scout_app.model.alert import Alert
from scout_app.model.channel import WAITING, DeliveryState, Dispatch
from scout_app.store import alerts, deliveries
from scout_app.store.database import Database
from scout_app.system.clock import Clock
from scout_app.system.photo_cache import PhotoCache
from scout_app.system.secrets import Secrets


class Outbox:
    """Plain methods block: call them from a worker thread."""

    def __init__(
        self,
        remote: Sequence[Channel],
        database: Database,
        secrets: Secrets,
        photos: PhotoCache,
        clock: Clock,
        *,
        on_sale: OnSale,
        is_offline: Callable[[], Awaitable[bool]],
        on_change: Callable[[], None],
        recheck: Recheck,
    ) -> None:
        self._database = database
        self._screen = Screen()
        self.channels = ChannelBook([self._screen, *remote], database, secrets, clock, on_change)
        self._depot = Depot(database, self.channels, photos, clock, on_sale, is_offline, on_change, recheck)
        self.couriers = {name: Courier(channel, self._depot) for name, channel in self.channels.known.items()}

    def show_on(self, notifier: Notifier) -> None:
        """What stands for the desktop in this process."""
        self._screen.notifier = notifier

    def guard_with(self, gate: Gate) -> None:
        """From now on `gate` may hold back or reroute what is due, digests included."""
        self._depot.gate = gate

    async def deliver(self, notifier: Notifier) -> None:
        """One round of all channels, side by side."""
        self.show_on(notifier)
        await asyncio.gather(*(courier.deliver() for courier in self.couriers.values()))

    async def send_test(self, channel: str) -> None:
        """Raises `Undelivered`."""
        await self.couriers[self.channels.named(channel).name].test()

    def channels_with_work(self) -> set[str]:
        """Only their couriers can have anything to do."""
        with self._database.reading() as connection:
            return deliveries.channels_with_work(connection)

    def history(self, latest: int | None = None) -> list[Alert]:
        """Oldest first."""
        with self._database.reading() as connection:
            return alerts.every(connection, latest)

    def dispatches(self, first_alert_id: int = 0) -> dict[int, list[Dispatch]]:
        """By alert, from that one on."""
        by_alert = defaultdict(list)
        with self._database.reading() as connection:
            for dispatch in deliveries.of_alerts_from(connection, first_alert_id):
                by_alert[dispatch.alert.id].append(dispatch)
        return dict(by_alert)

    def sent_on(self, channel: str, since: datetime) -> list[Dispatch]:
        """With the channel's own ids, for one that edits its messages."""
        with self._database.reading() as connection:
            return deliveries.on_channel(connection, channel, [DeliveryState.SENT], since)

    def skip_queued(self, note: str = "") -> None:
        with self._database.writing() as connection:
            for name in self.couriers:
                waiting = deliveries.on_channel(connection, name, WAITING)
                deliveries.move(
                    connection, waiting, DeliveryState.SKIPPED, self._depot.clock.now(), note=note
                )
