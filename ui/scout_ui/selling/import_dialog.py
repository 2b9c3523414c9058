"""A ledger file as Scout reads it, before anything is added."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from scout_app.model.formatting import counted, number_text
from scout_app.resale.ledger.files.importing import Preview
from scout_app.resale.ledger.files.matching import Match
from scout_app.resale.ledger.files.reading import Choices
from scout_ui.bridge import Reloader
from scout_ui.selling.wording import UNKNOWN, amount_text, money_cell
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import ElidedLabel, Label, breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner, StateStack
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_ORDERS = {None: "Dates: choose the order", True: "Dates: day first", False: "Dates: month first"}
_PROBLEMS_NAMED = 3
_COLUMNS = (
    Heading("Line", 52, True),
    Heading("Item"),
    Heading("Bought on", 106),
    Heading("Qty", 52, True),
    Heading("Cost", 100, True),
    Heading("Sold for", 100, True),
    Heading("What happens", 170),
)


class ImportDialog(QDialog):
    def __init__(
        self, parent: QWidget, services: Services, path: Path, currencies: list[str], home: str
    ) -> None:
        super().__init__(parent)
        self._services, self._path = services, path
        self.preview: Preview | None = None  # and, once accepted, what was added
        self.setWindowTitle("Import a ledger")
        self.table = Rows("Rows", *_COLUMNS)
        self._states = StateStack(self.table, "Reading the file…")
        self.currency = Picker(
            "Currency of amounts that name none", {code: code for code in currencies}, home
        )
        self.per_piece = QCheckBox("Prices are for one piece")
        self.day_first = Picker("Order of day and month", _ORDERS)
        self.day_first.setMinimumContentsLength(20)
        self.problems, self._summary = Banner(), muted()
        self.action, cancel = Button("Import", "primary"), Button("Cancel")
        options = row(
            Label("Unmarked amounts are in"), self.currency, self.per_piece, self.day_first, STRETCH
        )
        foot = row(self._summary, cancel, self.action, grow=0)
        title = ElidedLabel(f"Import {path.name}", Type.HEADING)
        self.setLayout(
            column(title, options, self.problems, self._states, foot, gap=Space.M, margin=Space.XL)
        )
        for option in (self.per_piece, self.day_first):
            option.hide()
        self.resize(920, 580)

        self._reload = Reloader(services.engine, self, self._load, self._fail)
        self.currency.currentIndexChanged.connect(lambda: self._reload.restart())
        self.day_first.currentIndexChanged.connect(lambda: self._reload.restart())
        self.per_piece.toggled.connect(lambda: self._reload.restart())
        self._states.retry_clicked.connect(self._reload.restart)
        cancel.clicked.connect(self.reject)
        self.action.clicked.connect(lambda: services.engine.start(self, self._import(), self._fail))
        self.action.setEnabled(False)
        self._reload()

    async def _load(self) -> None:
        self.action.setEnabled(False)
        choices = Choices(self.currency.currentText(), self.per_piece.isChecked(), self.day_first.value)
        ledger = self._services.resale.ledger
        self.preview = preview = await self._services.engine.call(ledger.preview_import, self._path, choices)
        refused = [_refused(line, why) for line, why in preview.problems]
        self.table.show_rows([*refused, *map(_row, preview.rows)])
        self._states.show_content()
        self.per_piece.setVisible(preview.asks_per_piece or choices.per_piece)
        self.day_first.setVisible(preview.asks_date_order)
        self.problems.show_message(breakable(_warnings(preview)), "warning")
        self._summary.setText(breakable(_summary(preview)))
        self.action.setText(
            f"Import {preview.summary}" if preview.new_items or preview.new_sales else "Nothing new"
        )
        self.action.setEnabled(bool(preview.new_items or preview.new_sales))

    async def _import(self) -> None:
        self.action.setEnabled(False)
        if self.preview:
            self.preview = await self._services.engine.call(
                self._services.resale.ledger.take_in, self.preview
            )
            self.accept()

    def _fail(self, text: str) -> None:
        self._states.show_error(text, title="Nothing was imported")


def _row(match: Match) -> Row:
    lot, item = match.lot, match.lot.item
    if match.stored is None:
        fate = (
            Cell("New, taken as unsold", tone=Tone.WARNING, tip=lot.remark)
            if lot.remark
            else Cell("New", tone=Tone.GOOD)
        )
    elif match.new_sales:
        fate = Cell("Its sale is added", tone=Tone.GOOD)
    else:
        fate = Cell("Already in the ledger", tone=Tone.MUTED)
    cells = (
        Cell(str(lot.line), lot.line, Tone.MUTED),
        Cell(item.title),
        Cell(date_text(item.bought_on), item.bought_on.toordinal()) if item.bought_on else Cell(UNKNOWN),
        Cell(number_text(item.quantity), item.quantity),
        money_cell(item.cost),
        Cell(" + ".join(amount_text(sale.price) for sale in lot.sales)),
        fate,
    )
    return Row(lot.line, cells)


def _refused(line: int, why: str) -> Row:
    blank = [Cell("")] * 4
    return Row(
        line,
        (
            Cell(str(line), line, Tone.MUTED),
            Cell(why, tone=Tone.DANGER),
            *blank,
            Cell("Left out", tone=Tone.DANGER),
        ),
    )


def _warnings(preview: Preview) -> str:
    lines = [f"Line {line}: {why}" for line, why in preview.problems[:_PROBLEMS_NAMED]]
    if preview.problems:
        lines.insert(
            0,
            f"{counted(len(preview.problems), 'row')} left out. Mend and import again: nothing doubles.",
        )
    if remarks := [row.lot.remark for row in preview.rows if row.lot.remark and not row.stored]:
        lines.append(f"{counted(len(remarks), 'row')}: {remarks[0]}.")
    return "\n".join(lines)


def _summary(preview: Preview) -> str:
    known = f"{counted(preview.known, 'row')} already in the ledger. " if preview.known else ""
    ignored = ", ".join(name.replace("_", " ")[:30] for name in preview.columns.ignored[:8])
    return known + (f"Columns not used: {ignored}." if ignored else "")
