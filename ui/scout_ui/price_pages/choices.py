"""What the buyer decides about a page whose price is known."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from scout_app.model.shop_page import AlertOn, ShopPage
from scout_app.research.pages.tracker import Tie
from scout_ui.price_pages import wording
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Space
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.layouts import column
from scout_ui.widgets.picker import Picker

_TIE_HINT = "Its cards show this price, and an offer dearer than new is no deal."


class PageChoices(QWidget):
    def __init__(self, page: ShopPage, ties: Sequence[Tie]) -> None:
        super().__init__()
        self._variants: dict[int | None, Sequence[str]] = {tie.watch_id: tie.variants for tie in ties}
        self.plan: Picker[str | None] = Picker()
        self.watch: Picker[int | None] = Picker()
        self.variant: Picker[str | None] = Picker()
        self.alert: Picker[AlertOn] = Picker("", wording.ALERTS, page.alert_on)
        self.interval: Picker[int] = Picker("", wording.INTERVALS, page.every_hours)
        self._plan_row = FormRow("Which one", self.plan)
        self._variant_row = FormRow("Its variant", self.variant)
        ties_row = side_by_side(FormRow("New price for the watch", self.watch, _TIE_HINT), self._variant_row)
        timing = side_by_side(FormRow("Alert me", self.alert), FormRow("Read it", self.interval))
        self.setLayout(column(self._plan_row, ties_row, timing, gap=Space.M))
        self.watch.offer({None: "None", **{tie.watch_id: tie.name for tie in ties}}, page.watch_id)
        self._offer_variants(page.variant)
        self.offer_plans(page)
        self.watch.currentIndexChanged.connect(lambda: self._offer_variants(None))

    def offer_plans(self, page: ShopPage) -> None:
        prices = [each.price for each in page.record.known]
        plans: dict[str | None, str] = {price.plan: wording.variant_text(price) for price in prices}
        self.plan.offer({None: "The cheapest that is in stock", **plans}, page.plan)
        self._plan_row.setVisible(len(prices) > 1 or self.plan.currentIndex() > 0)

    def applied_to(self, page: ShopPage) -> ShopPage:
        return replace(
            page,
            plan=self.plan.value,
            watch_id=self.watch.value,
            variant=self.variant.value,
            alert_on=self.alert.value or page.alert_on,
            every_hours=self.interval.value or page.every_hours,
        )

    def _offer_variants(self, chosen: str | None) -> None:
        names = dict.fromkeys(filter(None, [*self._variants.get(self.watch.value, ()), chosen]))
        self.variant.offer({None: "Let Scout work it out", **{name: name for name in names}}, chosen)
        self._variant_row.setVisible(bool(names))
