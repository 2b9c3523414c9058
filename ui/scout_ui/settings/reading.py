"""Taking in a page, and saying which watches it concerned."""

from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from scout_app.hunt.inputs.imports import Imported
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import heading_beside
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.file_pickers import file_to_open
from scout_ui.widgets.frames import Card

_ABOUT = (
    "Save any site's results or listing in your own browser (Ctrl+S), and Scout judges what is on it. "
    "eBay's search and sold pages come in only this way, because eBay forbids automated use of its pages."
)


class SavedPageCard(Card):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.choose = Button("Read a saved page…", icon="mdi6.file-document-outline")
        self.result = ResultBanner(services.engine)
        self.content.addLayout(heading_beside("Saved pages", _ABOUT, self.choose))
        self.content.addWidget(self.result)
        self.choose.clicked.connect(lambda: services.engine.start(self, self._choose()))

    async def _choose(self) -> None:
        if path := await file_to_open(
            self, "Read a saved page", "Saved pages and mails (*.html *.htm *.eml)"
        ):
            self.result.follow(self._read(path), f"Reading {path.name}…", self.choose)

    async def _read(self, path: Path) -> Result:
        return await take_in(self._services, self._services.scout.imports.any_file(path))


async def take_in(services: Services, reading: Coroutine[Any, Any, Imported]) -> Result:
    imported = await services.engine.run(reading)
    return imported.summary, "success" if imported.watches else "warning"
