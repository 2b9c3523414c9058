"""The last sight's cards, which stand where the board will be until it has been read."""

from concurrent.futures import Future
from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtWidgets import QWidget

from scout_ui.deals.arrangement import AUCTIONS, DEALS, FILTERED, QUESTIONS, SAVED, Order
from scout_ui.deals.grid import DealGrid
from scout_ui.deals.tabs import TITLES
from scout_ui.deals.toolbar import Toolbar
from scout_ui.deals.wording import Context
from scout_ui.photos import PhotoLoader
from scout_ui.shell.last_sight import LastSight
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.labels import ElidedLabel
from scout_ui.widgets.layouts import column
from scout_ui.widgets.segments import SegmentedTabs

_CAPTION = "As they stood when you last looked. Reading the latest…"


class LastCards(QWidget):
    """Only to be looked at: the offers may be gone, or the database another by now."""

    def __init__(self, sight: LastSight, folder: Path) -> None:
        super().__init__()
        self._files = {url: folder / file for url, file in sight.photos}
        self.photos = PhotoLoader(self._on_disk)
        titles = {(site, edition): title for site, edition, title in sight.site_titles}
        context = Context(lambda site, edition: titles.get((site, edition), site), lambda: datetime.now(UTC))
        tabs = SegmentedTabs({tab: TITLES[tab] for tab in (DEALS, QUESTIONS, AUCTIONS, SAVED, FILTERED)})
        toolbar, self.grid = Toolbar(), DealGrid(self.photos, context)
        toolbar.show_as_table(sight.as_table)
        toolbar.set_order(Order.__members__.get(sight.order, Order.RANK))
        self.grid.show_as_table(sight.as_table)
        self.grid.set_deals(sight.deals)
        top = column(tabs, toolbar, ElidedLabel(_CAPTION, Type.SMALL, Tone.MUTED))
        self.setLayout(column(top, self.grid, gap=Space.M))
        for control in (tabs, toolbar, self.grid):  # not the caption, which must stay legible
            control.setDisabled(True)
        self.destroyed.connect(self.photos.close)

    def _on_disk(self, url: str) -> Future[Path | None]:
        found: Future[Path | None] = Future()
        found.set_result(self._files.get(url))
        return found
