"""A table of plain text that sorts, and keeps its chosen row when it is filled again."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView

from scout_ui.theme.colours import Tone, colours
from scout_ui.theme.scale import Space
from scout_ui.widgets.labels import one_line, plain_tooltip

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_ROW_HEIGHT = 34
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag


class Heading(NamedTuple):
    text: str
    width: int | None = 0  # 0 takes what is left, and None what its cells need
    numeric: bool = False


class Cell(NamedTuple):
    text: str
    order: Decimal | int | None = None  # for a column that does not sort by its text
    tone: Tone = Tone.TEXT
    tip: str = ""


class Row(NamedTuple):
    key: int
    cells: Sequence[Cell]


class _Model(QAbstractTableModel):
    def __init__(self, headings: Sequence[Heading]) -> None:
        super().__init__()
        self._headings = headings
        self.rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == _Role.TextAlignmentRole:
            return self._side(section)
        return self._headings[section].text if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        cell = self.rows[index.row()].cells[index.column()]
        if role == _Role.DisplayRole:
            return one_line(cell.text)
        if role == _Role.ToolTipRole:
            return plain_tooltip(cell.tip or cell.text)
        if role == _Role.ForegroundRole:
            return colours().ink(cell.tone)
        return self._side(index.column()) if role == _Role.TextAlignmentRole else None

    def _side(self, column: int) -> Qt.AlignmentFlag:
        return _Align.AlignVCenter | (
            _Align.AlignRight if self._headings[column].numeric else _Align.AlignLeft
        )


class Rows(QTableView):
    chosen = Signal()

    def __init__(self, name: str, *headings: Heading) -> None:
        super().__init__()
        self._model = _Model(headings)
        self._given: Sequence[Row] = ()
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(lambda: self.show_rows(self._given))
        for place, heading in enumerate(headings):
            if heading.width:
                header.resizeSection(place, heading.width)
            elif heading.width is None:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.ResizeToContents)
            else:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(lambda: self.chosen.emit())

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def key(self) -> int | None:
        """Of the chosen row."""
        index = self.currentIndex()
        return self.rows[index.row()].key if index.isValid() else None

    def show_rows(self, rows: Sequence[Row], choose: int | None = None) -> None:
        key = self.key if choose is None else choose
        scrolled, self._given = self.verticalScrollBar().value(), rows
        header = self.horizontalHeader()
        if 0 <= (place := header.sortIndicatorSection()) < header.count():
            backwards = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            rows = sorted(rows, key=lambda row: _order(row.cells[place]), reverse=backwards)
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.verticalScrollBar().setValue(scrolled)
        if rows:
            self.setCurrentIndex(
                self._model.index(next((n for n, r in enumerate(rows) if r.key == key), 0), 0)
            )
        else:
            self.chosen.emit()


class AllRows(Rows):
    """As tall as its rows, for a page that scrolls as a whole."""

    def show_rows(self, rows: Sequence[Row], choose: int | None = None) -> None:
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ensurePolished()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + len(rows) * _ROW_HEIGHT + Space.M)
        super().show_rows(rows, choose)


def _order(cell: Cell) -> tuple[bool, Decimal | int, str]:
    return cell.order is not None, cell.order or 0, cell.text.casefold()
