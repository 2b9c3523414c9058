"""Buying, as the dialogs and the paired phone see it."""

import asyncio
from collections.abc import Callable
from datetime import timedelta

from scout_app.model.guard import Guard, Refused
from scout_app.model.money import Money
from scout_app.model.permit import Terms
from scout_app.model.purchase import Mode, Purchase, State, Update
from scout_app.model.site_pages import Choice
from scout_app.store import purchases
from scout_app.trade.approvals import Confirmer
from scout_app.trade.budget import ALREADY_BOUGHT, MAY_BE_BOUGHT
from scout_app.trade.buying.attempt import Attempt
from scout_app.trade.buying.book import NO_LONGER_OPEN
from scout_app.trade.buying.workshop import Workshop

_LAST_WAIT_SECONDS = 20  # for a site's answer, when Scout is told to quit in the middle of a payment
_ANSWERS = {
    State.PAID: (Guard.ONCE, ALREADY_BOUGHT),
    State.UNKNOWN: (Guard.ONCE, MAY_BE_BOUGHT),
    State.NOT_PAID: (Guard.APPROVAL, NO_LONGER_OPEN),
}


class Purchases:
    """Coroutines run on the engine's loop. Plain methods block, but for `begin`."""

    def __init__(self, workshop: Workshop) -> None:
        self._shop = workshop
        self._open: set[Attempt] = set()
        workshop.custody.at_start_up(workshop.book.recover)
        workshop.custody.at_leaving(self.close)
        workshop.custody.every(timedelta(seconds=30), self._close_forgotten)
        workshop.custody.every(timedelta(hours=1), lambda: asyncio.to_thread(self._check_readers))

    def begin(self, watch_id: int, offer_id: int, tell: Callable[[Update], None] = lambda _: None) -> Attempt:
        """Returns at once, on any thread; nothing happens until `Attempt.prepare`."""
        return Attempt(self._shop, self._open, watch_id, offer_id, tell)

    async def confirm(self, purchase_id: int, terms: Terms, by: Confirmer) -> Purchase:
        """As `Attempt.confirm`. A late or repeated one raises `Refused`, saying what became of the first."""
        state = (await asyncio.to_thread(self.get, purchase_id)).state
        attempt = self._attempt(purchase_id)
        if state in _ANSWERS or attempt is None:
            raise Refused.by(*_ANSWERS.get(state, _ANSWERS[State.NOT_PAID]))
        return await attempt.confirm(terms, by)

    async def settle(
        self, purchase_id: int, *, paid: bool, total: Money | None = None, order_number: str = ""
    ) -> Purchase:
        """The buyer says how a guided purchase ended, or one that may have been paid."""
        await asyncio.to_thread(self._shop.custody.require)
        purchase = await asyncio.to_thread(self._shop.book.settle, purchase_id, paid, total, order_number)
        if attempt := self._attempt(purchase_id):
            await attempt.close()
        return purchase

    def get(self, purchase_id: int) -> Purchase:
        return self._shop.book.get(purchase_id)

    def history(self) -> list[Purchase]:
        """Newest first: all that were confirmed, and rehearsals that reached the last page."""
        with self._shop.records.reading() as connection:
            every = purchases.every(connection)
        return [p for p in every if p.terms or p.commitment or (p.mode is Mode.REHEARSAL and p.total)]

    def unsettled(self) -> list[Purchase]:
        """Those that may have been paid."""
        with self._shop.records.reading() as connection:
            return purchases.every(connection, State.UNKNOWN)

    def choices(self, site: str) -> dict[Choice, str]:
        return self._shop.book.choices(site)

    async def close(self) -> None:
        """Ends every attempt. A payment under way gets a last while for its receipt."""
        closing = {asyncio.create_task(attempt.close()): attempt for attempt in self._open}
        if closing:
            _, late = await asyncio.wait(closing, timeout=_LAST_WAIT_SECONDS)
            for task in late:
                closing[task].stop_waiting()
            await asyncio.gather(*closing)

    def _attempt(self, purchase_id: int) -> Attempt | None:
        return next((attempt for attempt in self._open if attempt.purchase_id == purchase_id), None)

    def _check_readers(self) -> None:
        """Each purchase checks them as well, so nothing is loaded for someone who never buys."""
        if self._shop.switches.ceilings():
            self._shop.inspector.check_readers()

    async def _close_forgotten(self) -> None:
        for attempt in list(self._open):
            rules = await asyncio.to_thread(self._shop.inspector.rules)
            await attempt.lapse(
                timedelta(minutes=rules.open_minutes), timedelta(minutes=rules.guided_minutes)
            )
