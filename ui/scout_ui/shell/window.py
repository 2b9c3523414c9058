"""The main window: it holds the pages and knows the way between them."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from scout_ui.shell.sidebar import Page, Place, Sidebar, switched_off
from scout_ui.shell.toasts import Toasts
from scout_ui.theme.scale import SMALLEST_WINDOW, Space
from scout_ui.theme.theme import Theme
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import column, holder, row, turn_to

if TYPE_CHECKING:
    from scout_app.hunt.scout import Scout
    from scout_app.model.alert import Alert
    from scout_app.model.watch import Watch
    from scout_ui.activity.page import ActivityPage
    from scout_ui.bridge import Engine
    from scout_ui.market.page import MarketPage
    from scout_ui.overview import Overview
    from scout_ui.photos import PhotoLoader
    from scout_ui.search.page import SearchPage
    from scout_ui.selling.page import SellingPage
    from scout_ui.settings.page import SettingsPage
    from scout_ui.shell.last_sight import LastSight
    from scout_ui.subscriptions.page import SubscriptionsPage
    from scout_ui.welcome.page import WelcomePage

W = TypeVar("W", bound=QWidget)

USUAL = (1400, 880)


class MainWindow(QMainWindow):
    """It can be shown before there is an engine, so what needs one is imported where it is first built."""

    shown = Signal()
    closed = Signal()
    quit_requested = Signal()

    def __init__(self, theme: Theme, *, demo: bool) -> None:
        super().__init__()
        self.theme = theme
        self.place: Place = Page.DEALS
        self.sidebar, self._pages = Sidebar(demo), QStackedWidget()
        self.toasts = Toasts(self._lay_out())
        self.welcome: WelcomePage | None = None
        self._last_cards: QWidget | None = None
        self._pages.setFocus()
        self.setWindowTitle("Scout (demo)" if demo else "Scout")

    def show_last_sight(self, sight: LastSight, cards: QWidget) -> None:
        watches = dict(sight.watches)
        self.sidebar.show_places(watches, sight.hidden_pages)
        self.sidebar.set_current(sight.watch_id or Page.DEALS)
        header = PageHeader(watches.get(sight.watch_id or 0, Page.DEALS), "Starting…")
        self._pages.addWidget(holder(column(header, cards, gap=Space.L)))
        self._last_cards = cards
        self.show()

    def attach(self, scout: Scout, engine: Engine, photos: PhotoLoader) -> None:
        from scout_ui.actions import Actions
        from scout_ui.deals.page import DealsPage
        from scout_ui.services import Services
        from scout_ui.shell.data_banner import DataBanner
        from scout_ui.shell.dealings import Dealings
        from scout_ui.shell.mishaps import Mishaps
        from scout_ui.shell.money_banner import MoneyBanner
        from scout_ui.shell.status import StatusLine, TroubleBanner

        self.do = Actions(scout, engine, self, self.toasts.say)
        self.services = Services(
            scout=scout,
            engine=engine,
            photos=photos,
            theme=self.theme,
            open_listing=self.do.open_listing,
            open_link=self.do.open_link,
            open_path=self.do.open_path,
            show_message=self.toasts.say,
            show_settings=self.show_settings,
            sign_in=self.do.sign_in,
        )
        self.dealings, self._mishaps = Dealings(self.services, self), Mishaps(self.services, self)
        self.data_banner, self.money_banner = DataBanner(self.services), MoneyBanner(self.services)
        self.banner, self.status = TroubleBanner(), StatusLine()
        for banner in (self.banner, self.money_banner, self.data_banner):
            self._banners.insertWidget(0, banner)
        self._right.addWidget(self.status)
        self.deals = self._added(DealsPage(self.services, self.do))
        self.setAcceptDrops(True)
        self._connect()

    def open_at(self, place: Place) -> None:
        """The last sight's cards stay until the page has some of its own."""
        self.go(place)
        if (cards := self._last_cards) and (stand_in := cards.parentWidget()):
            self.deals.view.wait_behind(cards)
            stand_in.deleteLater()
            self._last_cards = None

    @cached_property
    def activity(self) -> ActivityPage:
        from scout_ui.activity.page import ActivityPage

        page = ActivityPage(self.services)
        page.alert_chosen.connect(self.open_alert)
        return self._added(page)

    @cached_property
    def search(self) -> SearchPage:
        from scout_ui.deals.detail import DetailPane
        from scout_ui.search.page import SearchPage

        page = SearchPage(self.services)
        page.save_requested.connect(self.edit_watch)
        page.reveal_requested.connect(self._reveal)
        for pane in page.findChildren(DetailPane):
            pane.bought_requested.connect(self.dealings.note_as_bought)
        return self._added(page)

    @cached_property
    def settings(self) -> SettingsPage:
        from scout_ui.settings.page import SettingsPage

        return self._added(SettingsPage(self.services))

    @cached_property
    def market(self) -> MarketPage:
        from scout_ui.market.page import MarketPage

        return self._added(MarketPage(self.services))

    @cached_property
    def subscriptions(self) -> SubscriptionsPage:
        from scout_ui.subscriptions.page import SubscriptionsPage

        return self._added(SubscriptionsPage(self.services))

    @cached_property
    def selling(self) -> SellingPage:
        from scout_ui.selling.page import SellingPage

        return self._added(SellingPage(self.services))

    def show_overview(self, overview: Overview) -> None:
        for part in (self.sidebar, self.banner, self.status, self.deals):
            part.show_overview(overview)
        if self.welcome is None and not (
            overview.settings.welcomed or overview.watches or overview.preparing
        ):
            self._greet()
        elif (overview.watches and self._pages.currentWidget() is self.welcome) or self.place in switched_off(
            overview.settings
        ):
            self.go(Page.DEALS)

    def go(self, place: Place) -> None:
        page: QWidget = self.deals if isinstance(place, int) else getattr(self, place.name.lower())
        if page is self.deals:
            self.deals.show_watch(place if isinstance(place, int) else None)
        self.place = place
        self._show_frame(True)
        self.sidebar.set_current(place)
        turn_to(self._pages, page)

    def show_settings(self, section: str) -> None:
        self.go(Page.SETTINGS)
        self.settings.show_section(section)

    def show_purchases(self) -> None:
        from scout_ui.activity.page import PURCHASES

        self.go(Page.ACTIVITY)
        self.activity.tabs.set_current(PURCHASES)

    def edit_watch(self, watch: Watch | None = None) -> None:
        from scout_ui.watch_editor.dialog import WatchEditor

        editor = WatchEditor(self.services, watch, self)
        editor.saved.connect(lambda saved: self.go(saved.id))
        editor.open()

    def open_alert(self, alert: Alert) -> None:
        from scout_app.model.alert import AlertKind
        from scout_ui.shell.status import section_about

        self.come_forward()
        if alert.about_channel:
            self.show_settings("alerts")
        elif alert.kind is AlertKind.GAME:
            self.show_settings("laptop")
        elif alert.kind is AlertKind.HEALTH and alert.site:
            self.show_settings(section_about(alert.site))
        elif alert.kind is AlertKind.HEALTH and not alert.all_clear:
            self.show_settings("buying")
        elif alert.kind is AlertKind.PURCHASE:
            self.show_purchases()
        elif alert.kind is AlertKind.PRICE:
            self._show_price(alert)
        elif alert.watch_id is not None:
            self._reveal(alert.watch_id, alert.offer_id)
        elif alert.watch:
            self.toasts.say(f"The watch “{alert.watch}” has been removed.")
        else:
            self.go(Page.ACTIVITY)

    def buy_alerted(self, alert: Alert) -> None:
        self.open_alert(alert)
        self.dealings.buy_alerted(alert)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.shown.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never the proposed action: after a "move" the file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.do.import_files(_files_in(event.mimeData()), self.place if isinstance(self.place, int) else None)

    def _lay_out(self) -> QWidget:
        self._banners = inside = column(self._pages, gap=Space.L)
        inside.setContentsMargins(Space.XL, Space.XL, Space.XL, Space.M)
        inside.setStretchFactor(self._pages, 1)
        area = holder(inside)
        self._right = column(area, gap=0)
        self._right.setStretchFactor(area, 1)
        self.setCentralWidget(holder(row(self.sidebar, self._right, gap=0)))
        self.setMinimumSize(*SMALLEST_WINDOW)
        room = self.screen().availableSize()
        self.resize(min(USUAL[0], room.width()), min(USUAL[1], room.height() - Space.XXL))
        return area

    def _connect(self) -> None:
        self.services.engine.failed.connect(self.toasts.say)
        self.sidebar.chosen.connect(self.go)
        self.sidebar.new_watch_requested.connect(self.edit_watch)
        self.status.settings_requested.connect(self.show_settings)
        self.banner.settings_requested.connect(self.show_settings)
        self.banner.sign_in_requested.connect(self.do.sign_in)
        self.banner.resume_requested.connect(partial(self.do.set_paused, False))
        self.money_banner.settle_requested.connect(self.show_purchases)
        self.money_banner.settings_requested.connect(partial(self.show_settings, "buying"))
        self.deals.view.deed_requested.connect(self.dealings.begin)
        self.deals.view.detail.bought_requested.connect(self.dealings.note_as_bought)
        self.deals.edit_requested.connect(self.edit_watch)
        self.deals.watch_gone.connect(partial(self.go, Page.DEALS))
        QShortcut(QKeySequence("Ctrl+N"), self).activated.connect(self.edit_watch)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.quit_requested)

    def _show_price(self, alert: Alert) -> None:
        page = Page.SUBSCRIPTIONS if alert.about_subscription else Page.MARKET
        self.go(Page.ACTIVITY if self.sidebar.entries[page].isHidden() else page)
        if self.place is Page.MARKET:
            from scout_ui.market.page import NEW_PRICES

            self.market.tabs.set_current(NEW_PRICES)

    def _reveal(self, watch_id: int, offer_id: int | None) -> None:
        self.go(watch_id)
        if offer_id is not None:
            self.deals.reveal(offer_id)

    def _greet(self) -> None:
        from scout_ui.welcome.page import WelcomePage

        self.welcome = welcome = self._added(WelcomePage(self.services))
        welcome.finished.connect(lambda watch: self.go(watch.id if watch else Page.DEALS))
        self._show_frame(False)
        self._pages.setCurrentWidget(welcome)

    def _show_frame(self, shown: bool) -> None:
        for part in (self.sidebar, self.status):
            part.setVisible(shown)

    def _added(self, page: W) -> W:
        self._pages.addWidget(page)
        return page


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
