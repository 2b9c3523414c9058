"""A switch that is stored as soon as it is thrown."""

from collections.abc import Callable

from scout_ui.bridge import Engine, Reloader
from scout_ui.widgets.buttons import Toggle


class StoredToggle(Toggle):
    """`store` blocks. Where it fails, the switch goes back, so that it never shows what is not so."""

    def __init__(self, engine: Engine, store: Callable[[bool], object], text: str = "") -> None:
        super().__init__(text)
        self._engine, self._store = engine, store
        self._stored = self._storing = False
        self._save = Reloader(engine, self, self._store_position, self._go_back)
        self.clicked.connect(self._save_soon)

    def show_stored(self, on: bool) -> None:
        self._stored = on
        if not self._storing:
            self.setChecked(on)

    def _save_soon(self) -> None:
        self._storing = True
        self._save()

    async def _store_position(self) -> None:
        on = self.isChecked()
        await self._engine.call(self._store, on)
        self._stored, self._storing = on, on != self.isChecked()

    def _go_back(self, message: str) -> None:
        self._storing = False
        self.setChecked(self._stored)
        self._engine.failed.emit(f"Not saved. {message}")
