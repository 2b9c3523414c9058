"""The way to every page, with each watch's state."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import StrEnum
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from scout_app.model.settings import Settings
from scout_ui.theme.colours import Tone
from scout_ui.theme.icons import app_icon
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import RowButton
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Divider, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, IconLabel, Label, muted, set_tooltip
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

if TYPE_CHECKING:
    from scout_ui.overview import Overview, WatchState

_WIDTH = 224
_ROW_HEIGHT = 36
_MOST_COUNTED = 99


class Page(StrEnum):
    DEALS = "Deals"
    SEARCH = "Search"
    MARKET = "Market"
    SUBSCRIPTIONS = "Subscriptions"
    SELLING = "Selling"
    ACTIVITY = "Activity"
    SETTINGS = "Settings"


Place = Page | int  # or a watch, by its id

_ICONS = {
    Page.DEALS: "mdi6.tag-multiple-outline",
    Page.SEARCH: "mdi6.magnify",
    Page.MARKET: "mdi6.chart-line",
    Page.SUBSCRIPTIONS: "mdi6.calendar-sync-outline",
    Page.SELLING: "mdi6.storefront-outline",
    Page.ACTIVITY: "mdi6.bell-outline",
    Page.SETTINGS: "mdi6.cog-outline",
}


def switched_off(settings: Settings) -> set[Page]:
    shown = {
        Page.MARKET: settings.show_market,
        Page.SUBSCRIPTIONS: settings.show_subscriptions,
        Page.SELLING: settings.show_selling,
    }
    return {page for page, is_on in shown.items() if not is_on}


class Entry(RowButton):
    def __init__(self, name: str = "", icon: str = "mdi6.radar", tone: Tone = Tone.MUTED) -> None:
        self._icon, self._name = IconLabel(icon, tone, 18), ElidedLabel()
        self._count = Chip(Mark(""))
        face = row(self._icon, self._name, self._count)
        face.setContentsMargins(Space.M, 0, Space.S, 0)
        face.setStretchFactor(self._name, 1)
        face.addStrut(_ROW_HEIGHT)
        super().__init__(face)
        self.describe(name)

    def describe(self, name: str, new: int = 0, state: str = "") -> None:
        self.name = name
        self._name.setText(name)
        self._name.set_tone(Tone.MUTED if state else Tone.TEXT)
        self._count.set_mark(Mark(f"{_MOST_COUNTED}+" if new > _MOST_COUNTED else str(new), Tone.ACCENT))
        self._count.setVisible(new > 0)
        self.setAccessibleName(", ".join(filter(None, (name, state, f"{new} new" if new else ""))))
        set_tooltip(self, self.accessibleName() if state or new else "")

    def show_watch(self, state: WatchState, overview: Overview) -> None:
        if state.watch.paused:
            icon, word = "mdi6.pause-circle-outline", "paused"
        elif state.watch.research:
            icon, word = "mdi6.chart-line", "research only"
        elif state.watch.is_snoozed(overview.now):
            icon, word = "mdi6.bell-sleep-outline", "snoozed"
        else:
            icon, word = "mdi6.radar", ""
        self._icon.set_icon(icon, Tone.ACCENT if state.scanning else Tone.MUTED)
        self.describe(state.watch.name, state.new, word)

    def nextCheckState(self) -> None:
        """The window says which entry is current; a click only asks."""


class Sidebar(QFrame):
    chosen = Signal(object)  # a Place
    new_watch_requested = Signal()

    def __init__(self, demo: bool) -> None:
        super().__init__()
        self.setProperty("kind", "sidebar")
        self.setFixedWidth(_WIDTH)
        self._current: Place = Page.DEALS
        self.entries: dict[Place, Entry] = {}
        for page in Page:
            self._add(page, Entry(page, _ICONS[page]))
        self.new_watch = Entry("New watch", "mdi6.plus", Tone.ACCENT)
        self.new_watch.clicked.connect(self.new_watch_requested)
        self._watches = column(gap=2)
        self._lay_out(demo)
        self.show_places({}, switched_off(Settings()))

    def set_current(self, place: Place) -> None:
        self._current = place
        for its_place, entry in self.entries.items():
            entry.setChecked(its_place == place)

    def show_overview(self, overview: Overview) -> None:
        names = {watch_id: state.watch.name for watch_id, state in overview.watches.items()}
        self.show_places(names, switched_off(overview.settings))
        for watch_id, state in overview.watches.items():
            self.entries[watch_id].show_watch(state, overview)
        self.entries[Page.DEALS].describe(Page.DEALS, overview.new)

    def show_places(self, watches: Mapping[int, str], hidden_pages: Collection[str]) -> None:
        for gone in self.entries.keys() - {*Page, *watches}:
            self.entries.pop(gone).deleteLater()
        if watches.keys() - self.entries.keys():
            for watch_id, name in watches.items():  # all of them: a restored one belongs in between
                entry = self.entries.pop(watch_id, None) or self._add(watch_id, Entry(name))
                self.entries[watch_id] = entry
                self._watches.removeWidget(entry)
                self._watches.addWidget(entry)
            self._order_tab_stops()
        for page in Page:
            self.entries[page].setHidden(page in hidden_pages)

    def _add(self, place: Place, entry: Entry) -> Entry:
        entry.setCheckable(True)
        entry.setChecked(place == self._current)
        entry.clicked.connect(lambda: self.chosen.emit(place))
        self.entries[place] = entry
        return entry

    def _order_tab_stops(self) -> None:
        deals, *pages = (self.entries[page] for page in Page)
        watches = (entry for place, entry in self.entries.items() if isinstance(place, int))
        for first, second in pairwise((deals, self.new_watch, *watches, *pages)):
            self.setTabOrder(first, second)

    def _lay_out(self, demo: bool) -> None:
        mark = Label()
        mark.setPixmap(app_icon().pixmap(28))
        brand = row(mark, Label("Scout", Type.PRICE), STRETCH, margin=Space.S)
        caption = muted("Watches")
        caption.setContentsMargins(Space.M, Space.M, 0, Space.XS)
        watches = ScrollColumn()
        watches.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or a click on a watch would take the arrow keys
        watches.content.addLayout(self._watches)
        deals, *pages = (self.entries[page] for page in Page)
        layout = column(brand, deals, caption, self.new_watch, watches, gap=2, margin=Space.M)
        layout.insertSpacing(1, Space.S)
        if demo:
            layout.addWidget(Banner("This is the demo. Its listings are made up; no real site is asked."))
        layout.addSpacing(Space.S)
        layout.addLayout(column(Divider(), column(*pages, gap=2)))
        layout.setStretchFactor(watches, 1)
        self.setLayout(layout)
