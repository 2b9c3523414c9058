"""Markdowns, stock changes and swaps of the featured item, as the audit log has them."""

from PySide6.QtWidgets import QWidget

from scout_app.resale.ledger.changes import ShopChange
from scout_app.resale.ledger.statement import Statement
from scout_ui.bridge import Reloader
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import Banner, StateStack
from scout_ui.widgets.regional import moment_text
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_EMPTY = "Mark an item down, change its stock or feature it under Stock. Each change can be rolled back here."
_RULE = "Rolling back adds a row to the audit log and removes none. Listings on the sites do not change."


class ChangesTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._changes: dict[int, ShopChange] = {}
        self.table = Rows("Changes", Heading("When", 170), Heading("Change"), Heading("State", 104))
        self.roll_back, self.problem = Button("Roll back", icon="mdi6.undo"), Banner()
        filled = holder(column(self.problem, self.table, row(muted(_RULE), self.roll_back, grow=0)))
        self._states = StateStack(filled, "Opening your changes…")
        self.setLayout(column(self._states))
        self._reload = Reloader(services.engine, self, self._load, self._fail)
        self._states.retry_clicked.connect(self._reload.restart)
        self.table.chosen.connect(self._show_chosen)
        self.roll_back.clicked.connect(self._roll_back)

    def show_statement(self, _statement: Statement) -> None:
        self._reload()

    async def _load(self) -> None:
        history = await self._services.engine.call(self._services.resale.ledger.changes.history)
        # "Roll back" is for what was done last, unless the user has chosen another since.
        newest = next(
            (change.entry.id for change in history[:1] if change.entry.id not in self._changes), None
        )
        self._changes = {change.entry.id: change for change in history}
        if history:
            self._states.show_content()
        else:
            self._states.show_empty("No changes yet", _EMPTY, icon="mdi6.history")
        self.table.show_rows([_row(change) for change in history], newest)

    def _fail(self, text: str) -> None:
        self._states.show_error(text, title="Your changes could not be read")

    def _show_chosen(self) -> None:
        change = self._changes.get(self.table.key or 0)
        self.roll_back.setEnabled(change is not None and change.can_roll_back)
        self.problem.show_message("")

    def _roll_back(self) -> None:
        engine, changes = self._services.engine, self._services.resale.ledger.changes
        work = engine.call(changes.roll_back, self.table.key or 0)
        engine.start(self, work, lambda text: self.problem.show_message(breakable(text), "warning"))


def _row(change: ShopChange) -> Row:
    entry, tone = change.entry, Tone.TEXT if change.can_roll_back else Tone.MUTED
    state = Cell("Rolled back" if change.rolled_back else "", tone=tone)
    return Row(entry.id, (Cell(moment_text(entry.at), entry.id, tone), Cell(entry.text, tone=tone), state))
