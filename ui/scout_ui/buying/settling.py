"""The buyer says how a purchase ended: a guided one, or one that may have been paid."""

import asyncio

from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.guard import Guard, failed
from scout_app.model.money import Money
from scout_app.model.purchase import Purchase, Review, TotalCheck
from scout_app.trade.buying.attempt import Attempt
from scout_ui.bridge import Reloader
from scout_ui.buying.live_page import REFRESH_SECONDS
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Space
from scout_ui.watch_editor.fields import AmountField
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import breakable
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_TYPE_IT = "Type the total that the checkout shows, and Scout holds it against its estimate and your limits."
_SCOUT_READS_IT = "Scout checks the total once the checkout shows it. If it does not, type it here."


class SettleForm(QWidget):
    """Whoever shows it hears of the result as a change of the purchase."""

    def __init__(self, services: Services, purchase: Purchase) -> None:
        super().__init__()
        self._services = services
        self._purchase = purchase
        self.total = AmountField("Total")
        if purchase.total:
            self.show_total(purchase.total)
        self.order_number = QLineEdit(purchase.order_number, placeholderText="Optional", maxLength=80)
        paid, not_paid = Button("It was paid"), Button("It was not paid")
        paid.clicked.connect(lambda: self._settle_soon(paid=True))
        not_paid.clicked.connect(lambda: self._settle_soon(paid=False))
        fields = side_by_side(self.total, FormRow("Order number", self.order_number))
        self.setLayout(column(fields, row(paid, not_paid, STRETCH), gap=Space.M))

    def show_total(self, total: Money) -> None:
        """A bare number that is typed over it is in the same currency."""
        self.total.set_currency(total.currency)
        self.total.fill(total)

    def _settle_soon(self, *, paid: bool) -> None:
        self.setEnabled(False)
        self._services.engine.start(self, self._settle(paid), self._refuse)

    async def _settle(self, paid: bool) -> None:
        total, number = (self.total.read(), self.order_number.text()) if paid else (None, "")
        purchases = self._services.trade.purchases
        settling = purchases.settle(self._purchase.id, paid=paid, total=total, order_number=number)
        # The result replaces this form, which must not cut short the closing of the browser.
        await asyncio.shield(self._services.engine.run(settling))

    def _refuse(self, message: str) -> None:
        self.setEnabled(True)
        self.total.set_error(breakable(message))


class GuideCard(Card):
    """Beside a buyer who is pressing the site's buttons."""

    def __init__(
        self, services: Services, attempt: Attempt, review: Review, purchase: Purchase, site: str
    ) -> None:
        hint = "Pay only through the site's own checkout, then say here how it ended."
        super().__init__(f"Now buy it on {site}", hint)
        self._services = services
        cost = review.offer.verdict.cost
        self._estimate = cost.total if cost else None
        self._typed = False
        self._attempt = attempt
        self._check_typed = Reloader(services.engine, self, self._compare_typed)
        self.verdict = Banner(_TYPE_IT if review.own_browser else _SCOUT_READS_IT)
        self.form = SettleForm(services, purchase)
        self.content.addWidget(self.verdict)
        self.content.addWidget(self.form)
        self.form.total.edit.textEdited.connect(self._note_typing)
        if not review.own_browser:
            services.engine.start(self, self._watch_total())

    async def _watch_total(self) -> None:
        seen = TotalCheck(None)
        while not self._typed:
            check = await self._services.engine.run(self._attempt.check_total())
            if check.total and check != seen and not self._typed:
                seen = check
                self.form.show_total(check.total)
                refused = [finding.text for finding in check.findings if not finding.passed]
                self._compare("The page shows", check.total, refused)
            await asyncio.sleep(REFRESH_SECONDS)

    def _note_typing(self) -> None:
        self._typed = True
        self._check_typed.restart()

    async def _compare_typed(self) -> None:
        try:
            total = self.form.total.read()
        except InvalidInput:
            total = None
        if total:
            check = await self._services.engine.run(self._attempt.check_total(total))
            # Paying less than the estimate is no danger, and may have been agreed.
            cheaper = self._estimate and self._estimate.currency == total.currency and total < self._estimate
            refused = [f for f in failed(check.findings) if not (cheaper and f.guard is Guard.ESTIMATE)]
            self._compare("You see", total, [finding.text for finding in refused])
        else:
            self.verdict.show_message("Type the total as a number, such as 54.90.")

    def _compare(self, opening: str, total: Money, refused: list[str]) -> None:
        estimate, said = self._estimate, f"{opening} {money_text(total)}"
        if refused:
            self.verdict.show_message(breakable(f"Look again before you pay. {' '.join(refused)}"), "error")
        elif estimate is None or estimate.currency != total.currency:
            expected = f"Scout expected {money_text(estimate)}" if estimate else "Scout has no estimate"
            self.verdict.show_message(f"{said}. {expected}.")
        elif estimate < total:
            self.verdict.show_message(
                f"{said}, {money_text(total - estimate)} above the estimate.", "warning"
            )
        else:
            self.verdict.show_message(f"{said}, within Scout's estimate.", "success")
