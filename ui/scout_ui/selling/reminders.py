"""Sold out, but still up somewhere: each site stays here until it is ticked off."""

from PySide6.QtWidgets import QCheckBox, QWidget

from scout_app.alerts.layout import short
from scout_app.markets.listing_links import is_on_a_known_site
from scout_app.model.formatting import counted
from scout_app.model.ledger import Item, Posting
from scout_app.resale.ledger.statement import Statement
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import IconButton
from scout_ui.widgets.labels import breakable, muted, no_mnemonic, set_tooltip
from scout_ui.widgets.layouts import FlowLayout, clear, column, holder, row
from scout_ui.widgets.notices import Banner

_AT_ONCE = 2
_LONGEST_TITLE = 70


class Reminders(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._list = column(gap=Space.XS)
        self.due: list[Item] = []
        self.setLayout(self._list)

    def show_statement(self, statement: Statement) -> None:
        self.due = [item for item in statement.items if item.to_take_down]
        clear(self._list)
        for item in self.due[:_AT_ONCE]:
            title = short(item.title, _LONGEST_TITLE)
            banner = Banner(
                breakable(f"“{title}” is sold out but still listed. Tick each site once it is down."),
                "warning",
            )
            banner.content.removeWidget(banner.label)
            ticks = FlowLayout(*(self._tick(item, p, statement.sites[p.site]) for p in item.to_take_down))
            banner.content.insertLayout(1, column(banner.label, ticks, gap=0), 1)
            self._list.addWidget(banner)
        if more := len(self.due[_AT_ONCE:]):
            self._list.addWidget(muted(f"Then {counted(more, 'more item')} to take down."))

    def _tick(self, item: Item, posting: Posting, site: str) -> QWidget:
        engine, ledger = self._services.engine, self._services.resale.ledger
        tick = QCheckBox(no_mnemonic(site))
        tick.setAccessibleName(f"Taken down on {site}")
        tick.clicked.connect(lambda: engine.start(self, engine.call(ledger.take_down, item.id, posting.site)))
        line = row(tick, gap=0)
        if is_on_a_known_site(posting.url, self._services.scout.catalogue):
            visit = IconButton("mdi6.open-in-new", f"Open your listing on {site}")
            set_tooltip(visit, posting.url)
            visit.clicked.connect(lambda: self._services.open_link(posting.url))
            line.addWidget(visit)
        return holder(line)
