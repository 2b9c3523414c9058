"""One pasted listing, as each watch would treat it."""

from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from scout_app.hunt.explorer import Explanation
from scout_app.model.deal import Action, Deal
from scout_ui.deals.detail import PANE_WIDTH, DetailPane
from scout_ui.deals.wording import Context
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.icons import icon
from scout_ui.theme.scale import Space
from scout_ui.widgets.chips import Mark
from scout_ui.widgets.labels import heading
from scout_ui.widgets.layouts import column, row

_ACTIONS = {
    Action.ALERT: Mark("Would alert you", Tone.GOOD, "mdi6.bell-outline"),
    Action.BID: Mark("Would show it as an auction worth a bid", Tone.ACCENT, "mdi6.gavel"),
    Action.ASK: Mark(
        "Would show it, with a question for the seller", Tone.WARNING, "mdi6.help-circle-outline"
    ),
    Action.SKIP: Mark("Would show it, without an alert", Tone.TEXT, "mdi6.eye-outline"),
}
_NO_WATCH = Mark("With a watch, you would see here whether it fits and alerts", icon="mdi6.radar")


class Treatments(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.watches = QListWidget()
        self.watches.setWordWrap(True)
        self.watches.setAccessibleName("Watches")
        context = Context(services.scout.source_title, services.scout.now)
        self.detail = DetailPane(services.photos, context, stored=False)
        self.detail.setFixedWidth(PANE_WIDTH + Space.XXL)
        self.detail.close_button.hide()
        self.detail.open_requested.connect(services.open_listing)
        self._deals: list[Deal] = []
        title = heading("How your watches would treat this listing")
        self.setLayout(row(column(title, self.watches), self.detail, gap=Space.L))
        self.watches.currentRowChanged.connect(self._show_row)

    def show_explanation(self, explanation: Explanation) -> None:
        self.watches.clear()
        self._deals = [deal for _, deal in explanation.treatments]
        for name, deal in explanation.treatments:
            mark = _verdict(deal) if name else _NO_WATCH
            text = f"{name or 'No watches yet'}\n{mark.text}"
            self.watches.addItem(QListWidgetItem(icon(mark.icon, mark.tone), text))
        self.watches.setCurrentRow(0)

    def _show_row(self, index: int) -> None:
        if index >= 0:
            self.detail.show_deal(self._deals[index])


def _verdict(deal: Deal) -> Mark:
    if deal.rejection:
        return Mark(f"Would filter it out. {deal.rejection.reason}", icon="mdi6.filter-outline")
    return _ACTIONS[deal.action]
