"""The model behind the grid and the table, and the painting of its rows from cached pictures."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from scout_app.model.deal import Deal
from scout_ui.deals import card, table, wording
from scout_ui.deals.arrangement import offer_ids
from scout_ui.deals.deeds import invites_buying
from scout_ui.deals.pictures import draw_photo, rounded
from scout_ui.photos import PhotoLoader
from scout_ui.theme.colours import colours
from scout_ui.theme.scale import Space
from scout_ui.widgets.labels import breakable, plain_tooltip

Index = QModelIndex | QPersistentModelIndex

GAP = Space.M
_State = QStyle.StateFlag


class DealModel(QStringListModel):
    """A string list, so that laying out counts its rows in C++ instead of calling Python for each."""

    def __init__(self, context: wording.Context) -> None:
        super().__init__()
        self._context = context
        self.deals: Sequence[Deal] = ()

    def set_deals(self, deals: Sequence[Deal]) -> None:
        self.deals = deals
        self.setStringList([""] * len(deals))

    def row_of(self, offer_id: int) -> int | None:
        """The card that shows this offer, as its lead or folded into it."""
        for row, deal in enumerate(self.deals):
            if deal.offer.id == offer_id or (deal.also_at and offer_id in offer_ids(deal)):
                return row
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        deal = self.deals[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return deal.listing.title
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return wording.spoken_text(deal, self._context)
        if role == Qt.ItemDataRole.ToolTipRole:
            notes = [deal.rejection.reason] if deal.rejection else wording.warnings_of(deal)
            own = [f"Your note: {deal.note}"] if deal.note else []
            return plain_tooltip(breakable("\n".join([deal.listing.title, *notes, *own])))
        return None


def card_in(cell: QRect) -> QRect:
    return cell.adjusted(0, 0, -GAP, -GAP)


class DealDelegate(QStyledItemDelegate):
    """Words and photo are cached apart, so that a photo's arrival does not set the words again."""

    def __init__(self, model: DealModel, photos: PhotoLoader, context: wording.Context, stored: bool) -> None:
        super().__init__()
        self._model = model
        self._photos = photos
        self._context = context
        self._pictures: OrderedDict[Hashable, tuple[object, QPixmap]] = OrderedDict()
        self._faces: dict[int, card.Face] = {}
        model.modelReset.connect(self.reword)
        self.stored = stored
        self.as_table = False
        self.cell = QSize(card.MIN_CARD_WIDTH, card.card_height(card.MIN_CARD_WIDTH))
        self.rows_kept = 24

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.cell

    def offers_buy(self, deal: Deal) -> bool:
        return self.stored and invites_buying(deal, self._context.now())

    def reword(self) -> None:
        """The deals have changed, or their ages."""
        self._faces.clear()

    def forget(self) -> None:
        self.reword()
        self._pictures.clear()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        deal, state = self._model.deals[index.row()], option.state
        rect, ratio = (
            option.rect if self.as_table else card_in(option.rect),
            painter.device().devicePixelRatioF(),
        )
        selected, hovered = _State.State_Selected in state, _State.State_MouseOver in state
        focused = _State.State_HasFocus in state
        if self.as_table and (selected or hovered):
            painter.fillRect(rect, QColor(colours().accent_soft if selected else colours().raised))
        frame = table.photo_spot(rect) if self.as_table else card.photo_spot(rect)
        painter.drawPixmap(frame.topLeft(), self._photo(deal, frame.size(), ratio))
        painter.drawPixmap(rect.topLeft(), self._face(deal, ratio))
        if self.as_table:
            if selected or focused:
                bar = QRect(rect.left(), rect.top(), 3, rect.height())
                painter.fillRect(bar, QColor(colours().accent if selected else colours().outline))
        elif selected or hovered or focused:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if hovered and self.stored:
                card.draw_shortcuts(painter, rect, deal)
            if (selected or hovered) and self.offers_buy(deal):
                card.draw_buy(painter, rect)
            card.draw_edge(painter, rect, selected=selected, hovered=hovered, focused=focused)
            painter.restore()

    def prepare(self, deal: Deal, ratio: float) -> None:
        """Ahead of time, so that scrolling has only pictures to copy."""
        cell = QRect(QPoint(), self.cell)
        frame = table.photo_spot(cell) if self.as_table else card.photo_spot(card_in(cell))
        self._face(deal, ratio)
        self._photo(deal, frame.size(), ratio)

    def _face(self, deal: Deal, ratio: float) -> QPixmap:
        """Everything but the photo."""
        cell, context = QRect(QPoint(), self.cell), self._context
        if self.as_table:
            looks = deal, context.age(deal.offer), wording.headline_mark(deal, context.now())
            return self._cached(
                (deal.offer.id, "row"),
                looks,
                cell.size(),
                ratio,
                lambda p: table.draw_row(p, cell, deal, context),
            )
        if deal.offer.id not in self._faces:
            self._faces[deal.offer.id] = card.Face.of(deal, context, for_sale=self.offers_buy(deal))
        rect, face = card_in(cell), self._faces[deal.offer.id]
        return self._cached(
            (deal.offer.id, "card"), face, rect.size(), ratio, lambda p: card.CardPainter(p, face).draw(rect)
        )

    def _photo(self, deal: Deal, size: QSize, ratio: float) -> QPixmap:
        url, faded = next(iter(deal.listing.photos), ""), bool(deal.rejection and not deal.worth_an_offer)
        photo = self._photos.pixmap(url, size, ratio) if url else None

        def draw(painter: QPainter) -> None:
            frame = QRect(QPoint(), size)
            painter.setOpacity(0.55 if faded else 1)
            draw_photo(
                painter, rounded(frame, 6) if self.as_table else card.photo_shape(frame), self._photos, url
            )

        # Every photo that is still on its way looks the same.
        shown = photo.cacheKey() if photo else (bool(url), self._photos.failed(url))
        return self._cached((shown, faded), None, size, ratio, draw)

    def _cached(
        self, name: Hashable, looks: object, size: QSize, ratio: float, draw: Callable[[QPainter], None]
    ) -> QPixmap:
        """One picture a name, drawn again when its `looks` differ."""
        looks, known = (looks, size, ratio, colours()), self._pictures.get(name)
        if known and known[0] == looks:
            picture = known[1]
        else:
            picture = QPixmap(size * ratio)
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(painter)
            self._pictures[name] = looks, picture
        self._pictures.move_to_end(name)
        while len(self._pictures) > 2 * self.rows_kept:
            self._pictures.popitem(last=False)
        return picture
