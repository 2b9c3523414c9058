"""Every purchase and rehearsal, newest first, with what is left to do about it."""

from datetime import datetime

from PySide6.QtWidgets import QLayout

from scout_app.hunt.events import Topic
from scout_app.model.formatting import span_text
from scout_app.model.purchase import Checklist, Mode, Purchase, State
from scout_app.trade.desk import Trade
from scout_ui.activity.tab import ActivityTab
from scout_ui.buying.item import record_head
from scout_ui.buying.outcome import order_text, settle_prompt, state_mark
from scout_ui.buying.trust import mode_mark
from scout_ui.deals.sections import icon_row
from scout_ui.deals.wording import dotted
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.labels import Label
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.regional import moment_text

PAGE_LENGTH = 30
_COUNTDOWN_MS = 30_000


class PurchaseCard(Card):
    def __init__(self, services: Services, purchase: Purchase, checklist: Checklist) -> None:
        super().__init__()
        self._services = services
        self.purchase = purchase
        self._checklist = checklist
        self._countdown: Banner | None = None
        self.content.addLayout(self._head())
        if purchase.state is State.UNKNOWN:
            self.content.addWidget(settle_prompt(services, purchase))
        elif purchase.state is State.PAID and not purchase.tested:
            self._add_aftercare()

    def count_down(self, now: datetime) -> None:
        if self._countdown is None:
            return
        deadline, rule = self._checklist.deadline, self._checklist.rule
        if deadline is None:
            self._countdown.show_message(f"Test it today. {rule}")
        elif now < deadline:
            left = f"{span_text(deadline - now)} left to complain, until {moment_text(deadline)}"
            self._countdown.show_message(f"{left}. {rule}", "warning")
        else:
            self._countdown.show_message(f"The time to complain has passed. {rule}")

    def _head(self) -> QLayout:
        purchase, listing = self.purchase, self.purchase.listing
        site = self._services.scout.source_title(listing.site, listing.edition)
        when = moment_text(purchase.began_at)
        facts = dotted(order_text(purchase), site, purchase.mode, when, "tested" if purchase.tested else "")
        mark = mode_mark(purchase.mode) if purchase.mode is Mode.REHEARSAL else state_mark(purchase)
        return record_head(self._services, listing, mark, facts, purchase.note)

    def _add_aftercare(self) -> None:
        engine, aftercare = self._services.engine, self._services.trade.aftercare
        arrived = self.purchase.arrived_at is not None
        button = Button(
            "I have tested it" if arrived else "The parcel has arrived", icon="mdi6.package-variant"
        )
        note = aftercare.mark_tested if arrived else aftercare.parcel_arrived
        button.clicked.connect(lambda: engine.start(self, engine.call(note, self.purchase.id)))
        if arrived:
            self._countdown = Banner()
            tests = (icon_row("mdi6.circle-small", Tone.MUTED, test) for test in self._checklist.tests)
            self.content.addLayout(column(self._countdown, Label("What to test", Type.STRONG), *tests))
        self.content.addLayout(row(button, STRETCH))


class PurchaseList(ActivityTab):
    empty_title = "No purchases yet"
    empty_text = (
        "Press Buy on a deal. What comes of it is kept here, with what to test when the parcel arrives."
    )
    empty_icon = "mdi6.cart-outline"

    def __init__(self, services: Services) -> None:
        scroll = ScrollColumn()
        super().__init__(services, scroll, Topic.TRADE, poll_ms=_COUNTDOWN_MS)
        self._length = PAGE_LENGTH
        self.cards: dict[int, PurchaseCard] = {}  # by the purchase's id
        self._list = column(gap=Space.M)
        self._older = Button("Show older")
        self._older.clicked.connect(self._show_older)
        scroll.content.addLayout(column(self._list, row(STRETCH, self._older, STRETCH)))

    async def load(self) -> bool:
        shown, more = await self.services.engine.call(_read, self.services.trade, self._length)
        cards = {purchase.id: self._card(purchase, checklist) for purchase, checklist in shown}
        for dropped in self.cards.values():
            self._list.removeWidget(dropped)
            dropped.hide()
            dropped.deleteLater()
        self.cards = cards
        for place, card in enumerate(cards.values()):
            if self._list.indexOf(card) != place:
                self._list.insertWidget(place, card)
            card.count_down(self.services.scout.clock.now())
        self._older.setVisible(more)
        return bool(cards)

    def _card(self, purchase: Purchase, checklist: Checklist) -> PurchaseCard:
        """Taken out of `cards` if it is unchanged, so that what is being typed in it stays."""
        if purchase.id in self.cards and self.cards[purchase.id].purchase == purchase:
            return self.cards.pop(purchase.id)
        return PurchaseCard(self.services, purchase, checklist)

    def _show_older(self) -> None:
        self._length += PAGE_LENGTH
        self.reload()


def _read(trade: Trade, length: int) -> tuple[list[tuple[Purchase, Checklist]], bool]:
    """Those to settle come first, however old. Also whether there are more."""
    every = sorted(trade.purchases.history(), key=lambda purchase: purchase.state is not State.UNKNOWN)
    return [(each, trade.aftercare.checklist(each)) for each in every[:length]], len(every) > length
