"""Writes down the first cards whenever the window goes out of sight, for the next start."""

import logging

from PySide6.QtCore import QEvent, QObject

from scout_app.model.errors import ScoutError
from scout_app.store.codec import encode
from scout_app.system.whole_files import whole_text
from scout_ui.shell.last_sight import FILE, LastSight
from scout_ui.shell.sidebar import Page
from scout_ui.shell.window import MainWindow

log = logging.getLogger(__name__)

_CARDS = 32


class SightKeeper(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._scout = window, window.services.scout
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        closed = event.type() == QEvent.Type.Hide and not event.spontaneous()  # else only minimised
        if closed and not self._window.deals.view.is_waiting:
            self._keep(self._sight())
        return False

    def _keep(self, sight: LastSight) -> None:
        path = self._scout.folder.root / FILE
        try:
            if sight.deals:
                with whole_text(path) as file:
                    file.write(encode(sight))
            else:
                path.unlink(missing_ok=True)
        except (ScoutError, OSError) as error:
            log.info("The last sight was not kept: %s", error)

    def _sight(self) -> LastSight:
        window, scout = self._window, self._scout
        view, entries = window.deals.view, window.sidebar.entries
        deals = tuple(view.opening_deals[:_CARDS])
        sites = {(deal.listing.site, deal.listing.edition) for deal in deals if deal.listing.site}
        photos = ((url, scout.photos.stored(url)) for deal in deals for url in deal.listing.photos[:1])
        return LastSight(
            theme=window.theme.mode,
            watches=tuple((place, entry.name) for place, entry in entries.items() if isinstance(place, int)),
            hidden_pages=tuple(page.value for page in Page if entries[page].isHidden()),
            watch_id=window.deals.watch_id,
            as_table=view.toolbar.as_table,
            order=view.toolbar.order.name,
            deals=deals,
            site_titles=tuple((site, edition, scout.source_title(site, edition)) for site, edition in sites),
            photos=tuple(
                (url, file.relative_to(scout.folder.root).as_posix()) for url, file in photos if file
            ),
        )
