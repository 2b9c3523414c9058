"""The site's own page, as Scout's browser shows it now."""

import asyncio

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from scout_app.model.site_pages import Screenshot
from scout_app.trade.buying.attempt import Attempt
from scout_ui.bridge import Engine
from scout_ui.buying.picture import PagePicture
from scout_ui.theme.scale import Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import ElidedLabel, set_tooltip
from scout_ui.widgets.layouts import column, row

REFRESH_SECONDS = 1.5


class LivePage(QWidget):
    def __init__(self, engine: Engine, site: str, attempt: Attempt) -> None:
        super().__init__()
        self._engine = engine
        self._site = site
        self._attempt = attempt
        self._caption = ElidedLabel(style=Type.STRONG)
        self.picture = PagePicture(f"The page on {site}", f"{site} appears here once Scout has opened it.")
        self.take_over = Button("Take over", icon="mdi6.cursor-default-outline")
        set_tooltip(self.take_over, "Bring the browser's window forward")
        self.take_over.clicked.connect(self.bring_forward)
        head = row(self._caption, self.take_over, grow=0)
        self.setLayout(column(head, self.picture))
        self._say_whether_live(False)
        engine.start(self, self._refresh())

    def bring_forward(self) -> None:
        self._engine.start(self, self._engine.run(self._attempt.take_over()))

    async def show_screenshot(self, screenshot: Screenshot | None) -> None:
        """With None the last picture stays, and is no longer called live."""
        if screenshot:
            self.picture.show_image(await self._engine.call(QImage.fromData, screenshot.whole))
        self._say_whether_live(screenshot is not None)

    async def _refresh(self) -> None:
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            if self.isVisible():
                await self.show_screenshot(await self._engine.run(self._attempt.screenshot()))

    def _say_whether_live(self, live: bool) -> None:
        standing = "Live on" if live else "The page on" if self.picture.image.isNull() else "Last seen on"
        self._caption.setText(f"{standing} {self._site}")
        self.take_over.setEnabled(live)
