"""Deals as photo cards or as a table. Only what is on screen is painted."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView

from scout_app.model.deal import Deal
from scout_ui.deals import wording
from scout_ui.deals.arrangement import offer_ids
from scout_ui.deals.card import MIN_CARD_WIDTH, buy_spot, card_height, shortcut_spots
from scout_ui.deals.commands import Command
from scout_ui.deals.delegate import GAP, DealDelegate, DealModel, card_in
from scout_ui.deals.table import HEADER_HEIGHT, ROW_HEIGHT, TableHeader
from scout_ui.photos import PhotoLoader

_WHEEL_STEP = 40
_AGES_MS, _COUNTDOWN_MS = 30_000, 1000
_COUNTS_SECONDS = timedelta(minutes=61)
_Move = QListView.CursorAction
_STEPS = {_Move.MoveLeft: -1, _Move.MoveRight: 1, _Move.MoveUp: -1, _Move.MoveDown: 1}


class DealGrid(QListView):
    selection_changed = Signal()
    open_requested = Signal(object)  # the Listing, on Enter
    buy_requested = Signal(object)  # the Deal
    command_requested = Signal(Command, object)  # with the Deals
    aged = Signal()  # the ages and countdowns on the cards have moved on

    def __init__(self, photos: PhotoLoader, context: wording.Context, *, stored: bool = False) -> None:
        super().__init__()
        self.columns = 1
        self.selection: Sequence[Deal] = ()
        self.header = TableHeader(self)
        self._context = context
        self._model = DealModel(context)
        self._cards = DealDelegate(self._model, photos, context, stored)
        self._replacing = False
        self._ahead: list[Deal] = []
        self._clock = QTimer(self, singleShot=True)
        self._idle = QTimer(self, interval=0)
        self._set_up()
        photos.ready.connect(self._repaint)
        photos.ready.connect(self._look_ahead)
        self._clock.timeout.connect(self._tick)
        self._idle.timeout.connect(self._paint_ahead)
        self.verticalScrollBar().valueChanged.connect(self._look_ahead)

    @property
    def deals(self) -> Sequence[Deal]:
        return self._model.deals

    @property
    def selected(self) -> Deal | None:
        """None also while several are."""
        return self.selection[0] if len(self.selection) == 1 else None

    def deals_in_view(self) -> Sequence[Deal]:
        """Those with at least half of their card on screen."""
        first, end = self._rows_in_view()
        return self.deals[first:end] if self.isVisible() else ()

    def show_as_table(self, as_table: bool) -> None:
        if as_table != self._cards.as_table:
            self._cards.as_table = as_table
            self.header.setVisible(as_table)
            self.setViewportMargins(0, HEADER_HEIGHT if as_table else 0, 0, 0)
            self._fit()

    def set_deals(self, deals: Sequence[Deal], *, advance: bool = False) -> None:
        """Keeps the selection and the top row's place. With `advance`, the next takes over from one gone."""
        before, scrolled = self.selection, self.verticalScrollBar().value()
        top_row = scrolled // self._cards.cell.height() * self.columns
        anchor = self.deals[top_row].offer.id if scrolled and top_row < len(self.deals) else None
        current, first = self.currentIndex().row(), next(iter(self._selected_rows()), 0)
        current_id = self.deals[current].offer.id if before and current >= 0 else None
        self._replacing = True
        self._model.set_deals(deals)
        self.doItemsLayout()
        self._select_again(before, current_id)
        if advance and before and not self._selected_rows():
            self._select_row(min(first, len(deals) - 1))
        self._replacing = False
        if anchor is not None and (row := self._model.row_of(anchor)) is not None:
            scrolled += (row // self.columns - top_row // self.columns) * self._cards.cell.height()
        self.verticalScrollBar().setValue(scrolled)
        self.selection = [deals[row] for row in self._selected_rows()]
        if self.selection != list(before):
            self.selection_changed.emit()
        self._look_ahead()

    def select(self, offer_id: int) -> bool:
        row = self._model.row_of(offer_id)
        if row is not None:
            self._select_row(row)
        return row is not None

    def step(self, by: int) -> None:
        self._select_row(max(self.currentIndex().row() + (by if self.selection else 0), 0))
        self.setFocus()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._replacing:
            self.selection = [self.deals[row] for row in self._selected_rows()]
            self.selection_changed.emit()

    def moveCursor(self, action: QListView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Left and right run on into the next row."""
        if action not in _STEPS or not self.deals:
            return super().moveCursor(action, modifiers)
        step = _STEPS[action] * (self.columns if action in (_Move.MoveUp, _Move.MoveDown) else 1)
        row = max(self.currentIndex().row(), 0)
        return self._model.index(min(row + step, len(self.deals) - 1) if row + step >= 0 else row)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(_WHEEL_STEP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_ahead()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()
        self._idle.stop()
        self._cards.forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        arrow = event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
        if (
            (enter or arrow)
            and not self.selection
            and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            self.step(0)
        elif not enter:
            super().keyPressEvent(event)
        elif self.selected and self.selected.listing.url:
            self.open_requested.emit(self.selected.listing)

    def keyboardSearch(self, search: str) -> None:
        """Off: it would read every row, and letters are better left to shortcuts."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._press_on_card(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Nothing: the first click may have brought another card, with its buttons, under the pointer."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # The pane opens on the press and moves the cards; a shaky click must not then pick another.
        if not event.buttons():
            super().mouseMoveEvent(event)

    def _set_up(self) -> None:
        self.header.hide()
        self.setModel(self._model)
        self.setItemDelegate(self._cards)
        self.setProperty("kind", "bare")
        self.setAccessibleName("Listings")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        # A bar that came and went would change the width that the cards were fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(MIN_CARD_WIDTH + 2 * GAP)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def _press_on_card(self, event: QMouseEvent) -> bool:
        """Whether it hit one of the buttons painted there."""
        point, cards = event.position().toPoint(), self._cards
        index = self.indexAt(point)
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if cards.as_table or not (plain and cards.stored and index.isValid()):
            return False
        deal, rect = self.deals[index.row()], card_in(self.visualRect(index))
        if buy_spot(rect).contains(point) and cards.offers_buy(deal):
            self.buy_requested.emit(deal)
            return True
        for command, spot in shortcut_spots(rect, deal).items():
            if spot.contains(point):
                self.command_requested.emit(command, [deal])
                return True
        return False

    def _rows_in_view(self) -> tuple[int, int]:
        top, height = self.verticalScrollBar().value(), self._cards.cell.height()
        first, end = (round(edge / height) * self.columns for edge in (top, top + self.viewport().height()))
        return first, end

    def _selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection()
        spans_listed = (spans.at(place) for place in range(spans.count()))
        return sorted({row for span in spans_listed for row in range(span.top(), span.bottom() + 1)})

    def _select_row(self, row: int) -> None:
        if 0 <= row < len(self.deals):
            index = self._model.index(row)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.scrollTo(index)

    def _select_again(self, before: Sequence[Deal], current_id: int | None) -> None:
        if not before:
            return
        wanted, spans = {deal.offer.id for deal in before}, QItemSelection()
        rows = (row for row, deal in enumerate(self.deals) if not wanted.isdisjoint(offer_ids(deal)))
        for _, run in groupby(enumerate(rows), key=lambda counted: counted[1] - counted[0]):
            adjacent = [row for _, row in run]
            spans.select(self._model.index(adjacent[0]), self._model.index(adjacent[-1]))
        if current_id is not None and (row := self._model.row_of(current_id)) is not None:
            self.selectionModel().setCurrentIndex(
                self._model.index(row), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self.selectionModel().select(spans, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _fit(self) -> None:
        room = self.viewport().width() - 1  # Qt wraps a row that fits exactly
        columns = 1 if self._cards.as_table else max(room // (MIN_CARD_WIDTH + GAP), 1)
        width = room // columns
        cell = QSize(width, ROW_HEIGHT if self._cards.as_table else card_height(width - GAP) + GAP)
        self.header.setGeometry(0, 0, room, HEADER_HEIGHT)
        self._cards.rows_kept = (self.viewport().height() // cell.height() + 5) * columns
        if cell != self.gridSize() or columns != self.columns:
            self._reflow(columns, cell)

    def _reflow(self, columns: int, cell: QSize) -> None:
        keep = self.currentIndex()
        if not (self.selection and self.visualRect(keep).intersects(self.viewport().rect())):
            keep = self.indexAt(QPoint(1, 1))
        top = max(self.visualRect(keep).top(), -cell.height() // 2)
        self.columns, self._cards.cell = columns, cell
        self.setGridSize(cell)
        self.doItemsLayout()
        if keep.isValid():
            self.verticalScrollBar().setValue(keep.row() // columns * cell.height() - top)

    def _look_ahead(self) -> None:
        """Draws the next cards between frames, and sets the clock for the auctions on screen."""
        if not self.isVisible():
            return
        first, end = self._rows_in_view()
        before, after = max(first - 2 * self.columns, 0), end + 2 * self.columns
        self._ahead = [*self.deals[before:first], *reversed(self.deals[end:after])]
        self._idle.start()
        soon = self._context.now() + _COUNTS_SECONDS
        ends = (
            deal.listing.ends_at
            for deal in (*self.deals[before:after], *self.selection[:1])
            if deal.is_auction
        )
        wait = (
            _COUNTDOWN_MS if any(each and soon - _COUNTS_SECONDS < each < soon for each in ends) else _AGES_MS
        )
        if not self._clock.isActive() or wait < self._clock.remainingTime():
            self._clock.start(wait)

    def _paint_ahead(self) -> None:
        if self._ahead:
            self._cards.prepare(self._ahead.pop(), self.devicePixelRatioF())
        else:
            self._idle.stop()

    def _tick(self) -> None:
        self._cards.reword()
        self._repaint()
        self.aged.emit()
        self._look_ahead()

    def _repaint(self) -> None:
        self.viewport().update()
