"""The Market page: what things sell for, where they are cheapest, and what they cost new."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.model.watch import Watch
from scout_ui.bridge import Reloader
from scout_ui.market.watch_view import WatchView
from scout_ui.on_screen import WhileOnScreen
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import STRETCH, column, row, turn_to
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.segments import SegmentedTabs
from scout_ui.widgets.tab_stack import TabStack

TRENDS, COUNTRIES, NEW_PRICES, PRESERVED = "trends", "countries", "new prices", "preserved"
_WATCH_WIDTH = 260


def _trends(services: Services) -> QWidget:
    from scout_ui.market.trends import TrendsView

    return TrendsView(services)


def _countries(services: Services) -> QWidget:
    from scout_ui.market.countries import CountriesView

    return CountriesView(services)


def _new_prices(services: Services) -> QWidget:
    from scout_ui.price_pages.tab import PricePagesTab

    return PricePagesTab(services)


def _preserved(services: Services) -> QWidget:
    from scout_ui.market.preserved import PreservedView

    return PreservedView(services)


_TABS: dict[str, tuple[str, Callable[[Services], QWidget]]] = {
    TRENDS: ("What it really sells for, and whether now is a good time", _trends),
    COUNTRIES: ("What it costs delivered from each site and country", _countries),
    NEW_PRICES: ("What shops ask for it new", _new_prices),
    PRESERVED: ("Saved and researched listings, kept after the site has dropped them", _preserved),
}


class MarketPage(QWidget):
    """Each tab is built when it is first shown."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._listed = False
        self.tabs = SegmentedTabs({name: name.capitalize() for name in _TABS})
        self.watches: Picker[int] = Picker("Watch")
        self.watches.setFixedWidth(_WATCH_WIDTH)
        self._research = Button("Research an item…", icon="mdi6.plus")
        self._header, self._stack = PageHeader("", "", self._research), TabStack(self._build)
        self.views = self._stack.views
        self.setLayout(column(self._header, row(self.tabs, STRETCH, self.watches), self._stack, gap=Space.M))
        self._reload = Reloader(services.engine, self, self._list_watches)
        WhileOnScreen(services.engine, self, self._reload, [Topic.WATCHES])
        self.tabs.changed.connect(self._show)
        self.watches.activated.connect(self._pass_watch_on)
        self._research.clicked.connect(self._add_research)
        self._show(TRENDS)

    async def _list_watches(self, chosen: int | None = None) -> None:
        watches = await self._services.engine.call(self._services.scout.watches.all)
        watches.sort(key=lambda watch: not watch.research)
        self.watches.offer({w.id: f"{w.name} (research)" if w.research else w.name for w in watches}, chosen)
        self._listed = True
        self._pass_watch_on()

    def _build(self, name: str) -> QWidget:
        view = _TABS[name][1](self._services)
        if isinstance(view, WatchView):
            view.watch_wanted.connect(self._add_research)
        return view

    def _show(self, name: str) -> None:
        view = self._stack.view(name)
        self._header.set_text("Market", _TABS[name][0])
        self._pass_watch_on()
        turn_to(self._stack, view)

    def _pass_watch_on(self) -> None:
        view = self.views[self.tabs.current]
        self.watches.setVisible(isinstance(view, WatchView) and self.watches.count() > 0)
        self._research.setVisible(self.tabs.current != NEW_PRICES)
        if isinstance(view, WatchView) and self._listed:
            view.show_watch(self.watches.value)

    def _add_research(self) -> None:
        from scout_ui.watch_editor.dialog import WatchEditor

        editor = WatchEditor(self._services, Watch(name="", phrases=(), research=True), self.window())
        editor.saved.connect(self._show_saved)
        editor.open()

    def _show_saved(self, watch: Watch) -> None:
        self._services.engine.start(self, self._list_watches(watch.id))
