"""The Subscriptions page: what a service costs by country, and which of those prices the buyer can have."""

import asyncio
from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from scout_app.hunt.events import Topic
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted
from scout_app.research.subscriptions.desk import Overview
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.services import Services
from scout_ui.subscriptions.changes import ChangesView
from scout_ui.subscriptions.chooser import Chooser
from scout_ui.subscriptions.prices import PricesView
from scout_ui.subscriptions.rules import RulesView
from scout_ui.subscriptions.ties import TiesView
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import STRETCH, column, holder, row, turn_to
from scout_ui.widgets.notices import StateStack
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.segments import SegmentedTabs

PRICES, CHANGES, RULES, TIES = "prices", "changes", "rules", "ties"
_TABS = {PRICES: "Prices", CHANGES: "Changes", RULES: "Rules", TIES: "Cards and ties"}
_TITLE = "Subscriptions"
_EMPTY = (
    "See what Netflix, Spotify, iCloud+ and others cost by country, and which prices you can honestly have."
)
_CHOICE_WIDTH = 176


class SubscriptionsPage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._subscriptions = services, services.research.subscriptions
        self.overview: Overview | None = None
        self._checking: asyncio.Task[None] | None = None
        self.choose = Button("Choose…", icon="mdi6.format-list-checks")
        self.check = Button("Check now", icon="mdi6.refresh")
        self.edit = IconButton("mdi6.file-edit-outline", "Edit the catalogue")
        self.service: Picker[str] = Picker("Service")
        self.tabs = SegmentedTabs(_TABS)
        self.prices, self.changes = PricesView(services), ChangesView(services)
        self.rules, self.ties = RulesView(services), TiesView(services)
        self._views: dict[str, QWidget] = {
            PRICES: self.prices,
            CHANGES: self.changes,
            RULES: self.rules,
            TIES: self.ties,
        }
        self._header = PageHeader(_TITLE, "", self.edit, self.choose, self.check)
        self._stack = QStackedWidget()
        content = column(row(self.tabs, STRETCH, self.service, self.prices.plan), self._stack, gap=Space.M)
        self._states = StateStack(holder(content), "Opening your subscriptions…")
        self._lay_out()
        self._reload = Reloader(services.engine, self, self._load, self._show_error)
        self._remedy: Callable[[], None] = self._reload
        WhileOnScreen(services.engine, self, self._reload, [Topic.PRICE_PAGES, Topic.SETTINGS])
        self.tabs.changed.connect(self._show_tab)
        self.service.activated.connect(self._reload.restart)
        self._states.action_clicked.connect(self.choose.click)
        self._states.retry_clicked.connect(lambda: self._remedy())
        self.choose.clicked.connect(lambda: services.engine.start(self, self._choose()))
        self.edit.clicked.connect(lambda: services.engine.start(self, self._edit()))
        self.check.clicked.connect(self._check_or_stop)

    def changeEvent(self, event: QEvent) -> None:
        """Back from the editor, the catalogue may have changed."""
        if event.type() == QEvent.Type.ActivationChange and self.isVisible() and self.isActiveWindow():
            self._reload()
        super().changeEvent(event)

    def _lay_out(self) -> None:
        for view in self._views.values():
            self._stack.addWidget(view)
        for choice in (self.service, self.prices.plan):
            choice.setMinimumWidth(_CHOICE_WIDTH)
        self.setLayout(column(self._header, self._states, gap=Space.M))
        self._show_standing()

    async def _load(self) -> None:
        call = self._services.engine.call
        try:
            overview = await call(self._subscriptions.overview, self.service.value or "")
        except InvalidInput as mistake:
            self._show_error(f"{mistake} Your prices are kept.", in_catalogue=True)
            return
        changes = await call(self._subscriptions.changes)
        self.overview = overview
        self._show_standing()
        if not overview.service:
            self._states.show_empty(
                "Nothing to compare yet", _EMPTY, "Choose services and countries", icon="mdi6.earth"
            )
            return
        names = {key: overview.catalogue.services[key].name for key in overview.choices.services}
        self.service.offer(names, overview.service)
        for view in (self.prices, self.rules, self.ties):
            view.show_overview(overview)
        self.changes.show_changes(overview, changes)
        self._states.show_content()

    def _show_error(self, text: str, *, in_catalogue: bool = False) -> None:
        self.overview, self._remedy = None, self.edit.click if in_catalogue else self._reload
        self._show_standing()
        self._states.show_error(text, "Open the catalogue" if in_catalogue else "Try again")

    def _show_standing(self) -> None:
        overview, is_checking = self.overview, self._checking is not None
        self._header.set_text(_TITLE, _standing(overview) if overview and overview.service else "")
        self.choose.setEnabled(overview is not None)
        self.check.setText("Stop" if is_checking else "Check now")
        self.check.set_icon("mdi6.stop" if is_checking else "mdi6.refresh")
        self.check.setEnabled(is_checking or bool(overview and overview.service and not overview.pages_left))

    def _show_tab(self, name: str) -> None:
        self.service.setVisible(name in (PRICES, RULES))
        self.prices.plan.setVisible(name == PRICES)
        turn_to(self._stack, self._views[name])

    async def _choose(self) -> None:
        if self.overview and await accepted(dialog := Chooser(self, self.overview)):
            chosen = dialog.services.chosen(), dialog.countries.chosen()
            await self._services.engine.call(self._subscriptions.choose, *chosen)

    async def _edit(self) -> None:
        self._services.open_path(await self._services.engine.call(self._subscriptions.catalogue_file))

    def _check_or_stop(self) -> None:
        if self._checking:
            self._checking.cancel()
        else:
            self._checking = self._services.engine.start(self, self._check())
            self._checking.add_done_callback(self._checked)
            self._show_standing()

    async def _check(self) -> None:
        services = self._services
        checking = services.scout.ownership.ask(self._subscriptions.check_now)
        services.show_message(await services.engine.run(checking))

    def _checked(self, _: object) -> None:
        self._checking = None
        if isValid(self):  # closing the window cancels it too
            self._show_standing()


def _standing(overview: Overview) -> str:
    if overview.pages_left:
        return f"Reading prices: {counted(overview.pages_left, 'page')} to go"
    when = "Scout is paused, so prices are read only when you ask" if overview.paused else "Read once a day"
    return f"Monthly prices in {overview.home.currency} · {when}"
