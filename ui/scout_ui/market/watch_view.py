"""A tab about one watch, with its loading, empty and error states."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Change, Topic
from scout_app.research.market.trends import EVERY_VARIANT
from scout_ui.bridge import Reloader
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.notices import StateStack
from scout_ui.widgets.picker import Picker

_NO_WATCH = (
    "Scout learns the market from what a watch finds. A research watch does only that, with no alerts."
)
_LOADING = "Reading the market…"
_VARIANT_WIDTH = 170


class WatchView(QWidget):
    """A subclass fills `content`, lays out `states` and `variants`, and shows what `load` reads."""

    watch_wanted = Signal()
    prices_wanted = Signal()  # the button of a subclass's empty state

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._watch_id: int | None = None
        self.variant: str | None = None  # as the user chose it
        self.variants: Picker[str] = Picker("Variant")
        self.variants.setFixedWidth(_VARIANT_WIDTH)
        scrolled = ScrollColumn(gap=Space.M)
        self.content, self.states = scrolled.content, StateStack(scrolled, _LOADING)
        self.reload = Reloader(services.engine, self, self._load_if_any, self._show_error)
        services.engine.changed.connect(self._notice)
        self.variants.activated.connect(self._choose_variant)
        self.states.action_clicked.connect(self._act)
        self.states.retry_clicked.connect(self._read_anew)

    async def load(self, watch_id: int) -> None:
        raise NotImplementedError

    def start_over(self) -> None:
        """Forgets and hides what belongs to one watch."""
        self.variant = None
        self.variants.hide()

    def show_watch(self, watch_id: int | None) -> None:
        if watch_id is not None and watch_id == self._watch_id:
            return
        self._watch_id = watch_id
        self.start_over()
        self._read_anew()
        if watch_id is None:
            self.states.show_empty(
                "No watch to study yet", _NO_WATCH, "Research an item…", icon="mdi6.chart-line"
            )

    def offer_variants(self, variants: tuple[str, ...], shown: str | None) -> None:
        self.variants.offer(
            {EVERY_VARIANT: "All variants"} | {v: v for v in variants}, shown or EVERY_VARIANT
        )
        self.variants.setVisible(bool(variants))

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    async def _load_if_any(self) -> None:
        if self._watch_id is not None:
            await self.load(self._watch_id)

    def _notice(self, change: Change) -> None:
        concerned = change.watch_id in (None, self._watch_id)
        if concerned and change.topic in (Topic.BOARD, Topic.SETTINGS) and self.isVisible():
            self.reload()

    def _choose_variant(self) -> None:
        self.variant = self.variants.value
        self.reload.restart()

    def _show_error(self, message: str) -> None:
        self.start_over()  # the chosen variant or series may be what is gone
        self.states.show_error(message)

    def _act(self) -> None:
        (self.watch_wanted if self._watch_id is None else self.prices_wanted).emit()

    def _read_anew(self) -> None:
        self.states.show_loading(_LOADING)
        self.reload.restart()
