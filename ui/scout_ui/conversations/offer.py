"""Offer the seller a price."""

from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from scout_app.hunt.typed_input import read_amount
from scout_app.model.deal import Deal
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import PLAIN, money_text
from scout_app.model.money import Money
from scout_app.trade.messages.review import Letter, Review
from scout_app.trade.messages.rules import own_rules
from scout_ui.buying.remedies import EnableCard
from scout_ui.conversations.dialog import SendingDialog
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import Label, body, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_FIELD_WIDTH = 220
_AS_A_PURCHASE = (
    "Scout treats it as a purchase, and holds its cost back from your budget until it is answered."
)


class OfferDialog(SendingDialog):
    def __init__(self, services: Services, deal: Deal, parent: QWidget | None = None) -> None:
        super().__init__(services, deal, "Make an offer", parent)
        self._offers = services.trade.offers
        self._letter: Letter | None = None
        self._currency = ""
        self.amount = QLineEdit()
        self._field = FormRow("Your offer", self.amount)
        self._field.setFixedWidth(_FIELD_WIDTH)
        self.delivered, self.reason = Label(style=Type.PRICE), muted()
        self.allowance, self.binding = muted(), Banner()
        self.text, self.translation = body(), Label(tone=Tone.MUTED, wrap=True)
        self._words = Card()
        self.enable: EnableCard | None = None
        self._remedies = column()
        self._lay_out(self._arrange())
        self._words.hide()
        self.amount.textChanged.connect(lambda: self._check())
        self._engine.start(self, self._propose(), self._complain)

    def letter(self) -> Letter | None:
        """Never that of an amount which the field no longer holds."""
        try:
            typed = read_amount(self.amount.text(), self._currency)
        except InvalidInput:
            return None
        return self._letter if self._letter and self._letter.amount == typed else None

    def show_review(self, review: Review) -> None:
        super().show_review(review)
        subject, letter = review.subject, self._letter
        asked = f" · asking {money_text(subject.asking.price)}" if subject.asking.price else ""
        each = " each" if subject.asking.times > 1 else ""
        self.delivered.setText(f"≈ {money_text(review.delivered)} delivered" if review.delivered else "")
        made, most = len(subject.offered_today), own_rules().offers_a_day
        self.allowance.setText(f"{made} of {most} offers made in 24 hours{asked}{each}")
        self.text.setText(review.text)
        self.translation.show_text(letter.translation if letter and letter.translation != review.text else "")
        self._words.setVisible(bool(review.text))
        binding = review.binding and f"{review.binding} {_AS_A_PURCHASE}"
        self.binding.show_message(binding, "warning")
        if review.needs_buying_on and self.enable is None:
            self.enable = EnableCard(subject.watch.max_price, subject.context.home.currency)
            self.enable.enabled.connect(lambda ceiling: self._start(self._turn_buying_on(ceiling)))
            self._remedies.addWidget(self.enable)
        if self.enable:
            self.enable.setVisible(review.needs_buying_on)

    def _arrange(self) -> QVBoxLayout:
        self._words.content.addLayout(column(self.text, self.translation, gap=Space.XS))
        figures = row(self._field, column(STRETCH, self.delivered, self.allowance, gap=2), gap=Space.XL)
        return column(figures, self.reason, self.binding, self._remedies, self._words, gap=Space.M)

    async def _propose(self) -> None:
        self._currency = await self._engine.call(self._offers.currency, self._deal.offer)
        proposal = await self._engine.call(self._offers.propose, self._deal)
        proposed = f"Scout proposes {money_text(proposal.amount)}. " if proposal.amount else ""
        self.reason.setText(proposed + proposal.reason)
        self.amount.setPlaceholderText(f"In {self._currency}")
        self.amount.setText(money_text(proposal.amount, PLAIN) if proposal.amount else "")

    async def _review(self) -> None:
        typed, self._letter, error = self.amount.text().strip(), None, ""
        try:
            amount = read_amount(typed, self._currency) if typed and self._currency else None
        except InvalidInput as invalid:
            amount, error = None, str(invalid)
        self._field.set_error(error)
        if amount:
            self._letter = await self._engine.call(self._offers.letter, self._deal.offer, amount)
        else:
            self.delivered.clear()
            self._words.hide()
        await super()._review()

    async def _turn_buying_on(self, ceiling: Money) -> None:
        await self._engine.call(self._services.trade.switches.enable, self._deal.offer.watch_id, ceiling)
        self._check()
