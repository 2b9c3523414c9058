"""The maximum, the group, and what that bid would cost."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.hunt.typed_input import read_amount
from scout_app.model.formatting import money_text, span_text
from scout_app.model.guard import Guard
from scout_app.model.money import Money
from scout_app.model.verdict import Cost
from scout_app.trade.snipes.auction import Auction
from scout_app.trade.snipes.plan import Plan
from scout_ui.buying.remedies import EnableCard
from scout_ui.deals.sections import amount_row
from scout_ui.deals.wording import amount_text, dotted
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Toggle
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import clear, column
from scout_ui.widgets.notices import Banner


class SnipeForm(QWidget):
    edited = Signal()

    def __init__(self, services: Services, auction: Auction, currency: str) -> None:
        """`currency` is the buyer's own."""
        super().__init__()
        self._services = services
        self._auction = auction
        self.edit = QLineEdit(auction.suggested.plain if auction.suggested else "", maxLength=20)
        self.maximum = FormRow(f"Your maximum bid, in {auction.bid.currency}", self.edit, self._hint())
        self.grouped = Toggle("Win only one of this watch's auctions")
        self._costs, self._refusals = column(gap=Space.XS), column()
        self.enable = EnableCard(auction.candidate.watch.max_price, currency)
        card = Card()
        card.content.addLayout(column(self.maximum, self.grouped, self._costs, gap=Space.M))
        self.setLayout(column(self.enable, card, self._refusals))
        self.enable.hide()
        self.edit.textChanged.connect(self.edited)
        self.grouped.toggled.connect(self.edited)
        self.enable.enabled.connect(self._turn_buying_on)

    def read_maximum(self) -> Money:
        """Raises `InvalidInput`."""
        return read_amount(self.edit.text(), self._auction.bid.currency)

    def show_problem(self, message: str) -> None:
        self.maximum.set_error(breakable(message) if self.edit.text().strip() else "")
        clear(self._costs)
        clear(self._refusals)

    def show_plan(self, plan: Plan, budget_left: Money | None) -> None:
        self.show_problem("")
        if plan.wish.cost:
            self._show_cost(plan.wish.cost, budget_left)
        for text in dict.fromkeys(found.text for found in plan.refusals if found.guard is not Guard.ENABLED):
            self._refusals.addWidget(Banner(breakable(text), "error"))
        self.enable.setVisible(any(found.guard is Guard.ENABLED for found in plan.refusals))

    def _show_cost(self, cost: Cost, budget_left: Money | None) -> None:
        for line in cost.lines:
            self._costs.addLayout(amount_row(line.label, amount_text(line.amount, line.estimated)))
        self._costs.addWidget(Divider())
        total = amount_text(cost.total, cost.estimated)
        self._costs.addLayout(amount_row("Delivered at your maximum", total, Type.HEADING))
        if budget_left:
            self._costs.addWidget(muted(f"{money_text(budget_left)} is left of this month's budget."))

    def _hint(self) -> str:
        auction = self._auction
        left = auction.ends_at - self._services.scout.clock.now()
        return dotted(
            f"Now at {money_text(auction.bid)}",
            f"ends in {span_text(left)}" if left.total_seconds() > 0 else "ended",
            f"Scout suggests {money_text(auction.suggested)}" if auction.suggested else "",
            f"eBay shows a converted price, but bids are in {auction.bid.currency}"
            if auction.listing.own_price
            else "",
        )

    def _turn_buying_on(self, ceiling: Money) -> None:
        engine, switches = self._services.engine, self._services.trade.switches
        enabling = engine.call(switches.enable, self._auction.candidate.watch.id, ceiling)
        engine.start(self, enabling, self.enable.ceiling.set_error)
