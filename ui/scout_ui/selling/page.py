"""The Selling page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.resale.ledger.statement import Statement
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.selling.changes_tab import ChangesTab
from scout_ui.selling.fees_tab import FeesTab
from scout_ui.selling.import_dialog import ImportDialog
from scout_ui.selling.limits_tab import LimitsTab
from scout_ui.selling.reminders import Reminders
from scout_ui.selling.sales_tab import SalesTab
from scout_ui.selling.stock_tab import StockTab
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.file_pickers import file_to_open, file_to_write
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import column, turn_to
from scout_ui.widgets.notices import StatePanel
from scout_ui.widgets.segments import SegmentedTabs
from scout_ui.widgets.tab_stack import TabStack

if TYPE_CHECKING:
    from scout_ui.selling.drafts.tab import DraftsTab
    from scout_ui.selling.replies.tab import RepliesTab

STOCK, SALES, DRAFTS, REPLIES = "stock", "sales", "drafts", "replies"
_LedgerTab = StockTab | SalesTab | ChangesTab | LimitsTab | FeesTab


def _drafts(services: Services) -> QWidget:
    from scout_ui.selling.drafts.tab import DraftsTab

    return DraftsTab(services)


def _replies(services: Services) -> QWidget:
    from scout_ui.selling.replies.tab import RepliesTab

    return RepliesTab(services)


_TABS: dict[str, tuple[str, Callable[[Services], QWidget]]] = {
    STOCK: ("What you own, what it cost and where it is listed", StockTab),
    SALES: ("What you sold, and what was left after fees", SalesTab),
    DRAFTS: ("Scout fills in the site's form. You press Publish", _drafts),
    REPLIES: ("Suggested answers to buyers, checked against your ledger", _replies),
    "changes": ("Markdowns, stock changes and the featured item", ChangesTab),
    "limits": ("How near your sales come to the tax office's thresholds", LimitsTab),
    "fees": ("What each site takes from a sale", FeesTab),
}


class SellingPage(QWidget):
    """Each tab but Stock is built when it is first shown."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._statement: Statement | None = None
        self.reminders, self._state = Reminders(services), StatePanel()
        self._stack = TabStack(lambda name: _TABS[name][1](services))
        self.views, self.stock = self._stack.views, cast(StockTab, self._stack.view(STOCK))
        self.tabs = SegmentedTabs({name: name.capitalize() for name in _TABS})
        self._buttons = bring, export, add = (
            Button("Import…", icon="mdi6.tray-arrow-up"),
            Button("Export…", icon="mdi6.tray-arrow-down"),
            Button("Add an item", "primary", "mdi6.plus"),
        )
        self._header = PageHeader("Selling", "", *self._buttons)
        self.setLayout(column(self._header, self.tabs, self.reminders, self._stack, gap=Space.M, grow=3))
        self._stack.addWidget(self._state)
        self._state.show_loading("Opening your ledger…")

        engine = services.engine
        self._reload = Reloader(engine, self, self._load, self._fail)
        WhileOnScreen(engine, self, self._reload, [Topic.SELLING, Topic.TRADE, Topic.SETTINGS])
        self._state.action_clicked.connect(lambda: self._reload())
        self.tabs.changed.connect(self._show)
        self.stock.draft_wanted.connect(self._draft)
        add.clicked.connect(self._add)
        bring.clicked.connect(lambda: engine.start(self, self._import()))
        export.clicked.connect(lambda: engine.start(self, self._export()))
        self._show(STOCK)

    @property
    def drafts(self) -> "DraftsTab":
        return cast("DraftsTab", self._stack.view(DRAFTS))

    @property
    def replies(self) -> "RepliesTab":
        return cast("RepliesTab", self._stack.view(REPLIES))

    async def _load(self) -> None:
        statement = await self._services.engine.call(self._services.resale.ledger.statement)
        if statement != self._statement:
            self._statement = statement
            self.reminders.show_statement(statement)
            self._show(self.tabs.current)

    def _fail(self, text: str) -> None:
        self._statement = None
        self._state.show_error(text, "Try again", "Your ledger could not be read")
        self._show(self.tabs.current)

    def _show(self, name: str) -> None:
        view, statement = self._stack.view(name), self._statement
        self._header.set_text("Selling", _TABS[name][0])
        for button in self._buttons:
            button.setVisible(name in (STOCK, SALES))
            button.setEnabled(statement is not None)
        self.reminders.setVisible(name in (STOCK, SALES) and bool(self.reminders.due))
        if isinstance(view, _LedgerTab):
            if statement:
                view.show_statement(statement)
            else:
                view = self._state
        turn_to(self._stack, view)

    def _add(self) -> None:
        self.tabs.set_current(STOCK)
        self.stock.add()

    def _draft(self, item_id: int) -> None:
        self.tabs.set_current(DRAFTS)
        self.drafts.start(item_id)

    async def _import(self) -> None:
        path = await file_to_open(self, "Import a ledger", "Spreadsheets saved as text (*.csv *.tsv *.txt)")
        if path and (statement := self._statement):
            currencies = sorted({"EUR", statement.currency, *statement.fees.rates.per_euro})
            dialog = ImportDialog(self, self._services, path, currencies, statement.currency)
            if await accepted(dialog) and dialog.preview:
                self._services.show_message(f"Imported {dialog.preview.summary}.")

    async def _export(self) -> None:
        if path := await file_to_write(self, "Export the ledger", "scout-ledger", {"Spreadsheet": "csv"}):
            await self._services.engine.call(self._services.resale.ledger.export, path)
            self._services.show_message(f"Wrote your ledger to {path}")
