"""Paints one deal as a photo card."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen, QTextLayout, QTextOption

from scout_app.model.deal import Deal
from scout_app.model.formatting import money_text
from scout_app.model.tier import Tier
from scout_ui.deals import wording
from scout_ui.deals.commands import Command
from scout_ui.deals.pictures import rounded
from scout_ui.theme.colours import Tone, colours
from scout_ui.theme.icons import draw_icon
from scout_ui.theme.scale import ICON_SIZE, RADIUS, Space, Type
from scout_ui.widgets.chips import CHIP_HEIGHT, Mark, chip_size, draw_chip
from scout_ui.widgets.labels import one_line

MIN_CARD_WIDTH = 200
_PHOTO_SHAPE = 0.66
_TEXT_HEIGHT = 132
_LINE = 18
_PRICE_LINE = 24
_ICON_ROOM = ICON_SIZE + Space.XS
_BUY = QSize(46, 26)
_SHORTCUT = 28


def card_height(width: int) -> int:
    return round(width * _PHOTO_SHAPE) + _TEXT_HEIGHT


def buy_spot(card: QRect) -> QRect:
    return QRect(QPoint(card.right() + 1 - Space.S - _BUY.width(), card.top() + Space.S - 2), _BUY)


def shortcut_spots(card: QRect, deal: Deal) -> dict[Command, QRect]:
    """The buttons that come with the pointer, under Buy."""
    buy = buy_spot(card)
    first = QRect(buy.right() + 1 - _SHORTCUT, buy.bottom() + 1 + Space.XS, _SHORTCUT, _SHORTCUT)
    skip = {} if deal.rejection else {Command.SKIP: first.translated(0, _SHORTCUT + Space.XS)}
    return {Command.SAVE: first} | skip


def photo_spot(card: QRect) -> QRect:
    return card.adjusted(0, 0, 0, -_TEXT_HEIGHT)


def photo_shape(spot: QRect) -> QPainterPath:
    square = QPainterPath()
    square.addRect(spot)
    return rounded(spot.adjusted(0, 0, 0, 2 * RADIUS), RADIUS).intersected(square)


def draw_edge(
    painter: QPainter, card: QRect, *, selected: bool = False, hovered: bool = False, focused: bool = False
) -> None:
    theme = colours()
    width = 3 if focused and selected else 2 if focused or selected else 1
    colour = theme.accent if selected else theme.outline if hovered or focused else theme.border
    edge = QRectF(card).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.strokePath(rounded(edge, RADIUS - width / 2), QPen(QColor(colour), width))


def draw_buy(painter: QPainter, card: QRect) -> None:
    spot = buy_spot(card)
    painter.fillPath(rounded(spot, 7), QColor(colours().fill))
    painter.setFont(Type.STRONG.font())
    painter.setPen(QColor(colours().on_fill))
    painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, "Buy")


def draw_shortcuts(painter: QPainter, card: QRect, deal: Deal) -> None:
    for command, spot in shortcut_spots(card, deal).items():
        saved = command is Command.SAVE and deal.saved
        name, tone = ("mdi6.bookmark", Tone.ACCENT) if saved else (command.value.icon, Tone.TEXT)
        painter.fillPath(rounded(spot, 7), QColor(colours().surface))
        draw_icon(painter, spot.adjusted(5, 5, -5, -5), name, colours().ink(tone))


class Face(NamedTuple):
    """All that a card says. Most rankings change a deal without changing this."""

    headline: Mark | None
    new: bool
    corner: tuple[Mark, ...]
    price: tuple[str, str]
    saving: Mark | None
    title: str
    title_lines: int  # of the three that it shares with the fit
    fit: Mark
    badges: tuple[tuple[str, Tone], ...]
    site: str
    footnote: Mark
    buy: bool

    @classmethod
    def of(cls, deal: Deal, context: wording.Context, *, for_sale: bool) -> "Face":
        bid = None if deal.rejection else deal.suggested_bid
        return cls(
            headline=wording.headline_mark(deal, context.now()),
            new=deal.offer.new and not deal.rejection,
            corner=tuple(filter(None, (*wording.reference_marks(deal), wording.cross_post_mark(deal)))),
            price=wording.price_text(deal.offer),
            saving=wording.saving_mark(deal),
            title=deal.listing.title,
            title_lines=1 if deal.rejection else 2,
            fit=wording.fit_mark(deal),
            badges=tuple(wording.badges(deal)),
            site=context.site(deal.listing),
            footnote=Mark(f"Bid up to {money_text(bid)}", Tone.ACCENT)
            if bid
            else Mark(context.age(deal.offer)),
            buy=for_sale and (deal.tier is not Tier.NONE or deal.on_target),
        )


class CardPainter:
    """Leaves the photo's place clear."""

    def __init__(self, painter: QPainter, face: Face) -> None:
        self._painter = painter
        self._face = face
        self._colours = colours()

    def draw(self, rect: QRect) -> None:
        painter = self._painter
        painter.setClipRect(rect.adjusted(0, rect.height() - _TEXT_HEIGHT, 0, 0))
        painter.fillPath(rounded(rect, RADIUS), QColor(self._colours.surface))
        painter.setClipping(False)
        self._draw_chips(photo_spot(rect))
        left, width = rect.left() + Space.M, rect.width() - 2 * Space.M
        top = rect.bottom() - _TEXT_HEIGHT + Space.M - 1
        self._draw_price(QRect(left, top, width, _PRICE_LINE))
        self._draw_title_and_fit(QRect(left, top + _PRICE_LINE + 2, width, _LINE))
        self._draw_footer(QRect(left, rect.bottom() - _LINE - Space.S, width, _LINE))
        draw_edge(painter, rect)
        if self._face.buy:
            draw_buy(painter, rect)

    def _draw_chips(self, photo: QRect) -> None:
        face, painter = self._face, self._painter
        inside = photo.adjusted(Space.S, Space.S, 1 - Space.S, 1 - Space.S - CHIP_HEIGHT)
        if face.headline:
            draw_chip(painter, inside.topLeft(), face.headline)
        if face.new:
            draw_chip(painter, inside.bottomLeft(), wording.NEW)
        in_a_row = (wording.NEW, *face.corner[:1]) if face.new else ()
        is_crowded = sum(chip_size(mark).width() for mark in in_a_row) > inside.width()
        for level, mark in enumerate(face.corner, 1 if is_crowded else 0):
            offset = QPoint(chip_size(mark).width(), level * (CHIP_HEIGHT + Space.XS))
            draw_chip(painter, inside.bottomRight() - offset, mark)

    def _draw_price(self, line: QRect) -> None:
        figure, kind = self._face.price
        if saving := self._face.saving:
            width = chip_size(saving).width()
            draw_chip(self._painter, QPoint(line.right() + 1 - width, line.top() + 1), saving)
            line = line.adjusted(0, 0, -width - Space.XS, 0)
        known = any(character.isdigit() for character in figure)
        style, tone = (Type.PRICE, Tone.TEXT) if known else (Type.HEADING, Tone.MUTED)
        rest = line.adjusted(self._write(line, figure, style, tone) + 6, 4, 0, 0)
        if _width(kind, Type.SMALL) <= rest.width():
            self._write(rest, kind, Type.SMALL, Tone.MUTED)

    def _draw_title_and_fit(self, line: QRect) -> None:
        face = self._face
        self._write_wrapped(line, face.title, Type.BODY, Tone.TEXT, face.title_lines)
        line = line.translated(0, face.title_lines * _LINE + Space.XS)
        for name, tone in face.badges:
            self._icon(line.adjusted(line.width() - ICON_SIZE, 0, 0, 0), name, tone)
            line.adjust(0, 0, -_ICON_ROOM, 0)
        self._write_mark(line, face.fit, 3 - face.title_lines)

    def _draw_footer(self, line: QRect) -> None:
        note = self._face.footnote
        room = line.width() - _width(note.text, Type.SMALL)
        self._write(line.adjusted(room, 0, 0, 0), note.text, Type.SMALL, note.tone)
        line.setWidth(room - Space.S)
        self._write(line, self._face.site, Type.SMALL, Tone.MUTED)

    def _write_mark(self, line: QRect, mark: Mark, lines: int) -> None:
        self._icon(line, mark.icon, mark.tone)
        self._write_wrapped(line.adjusted(_ICON_ROOM, 0, 0, 0), mark.text, Type.SMALL, mark.tone, lines)

    def _icon(self, line: QRect, name: str, tone: Tone) -> None:
        spot = QRect(line.left(), line.top(), ICON_SIZE, line.height())
        draw_icon(self._painter, spot, name, self._colours.ink(tone))

    def _write_wrapped(self, line: QRect, text: str, style: Type, tone: Tone, lines: int) -> None:
        text = one_line(text)
        for _ in range(lines - 1):
            first, text = _break_line(text, style, line.width())
            self._write(line, first, style, tone)
            line = line.translated(0, _LINE)
        self._write(line, text, style, tone)

    def _write(self, line: QRect, text: str, style: Type, tone: Tone) -> int:
        """Returns the width used."""
        self._painter.setFont(style.font())
        self._painter.setPen(self._colours.ink(tone))
        shown = self._painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width() + 1)
        return self._painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown).width()


def _width(text: str, style: Type) -> int:
    return QFontMetrics(style.font()).horizontalAdvance(text) + 1


def _break_line(text: str, style: Type, width: int) -> tuple[str, str]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(text, style.font())
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(width)
    cut = 2 * line.textLength()  # Qt counts in UTF-16, where an emoji is two
    layout.endLayout()
    units = text.encode("utf-16-le", "replace")
    return units[:cut].decode("utf-16-le", "replace").rstrip(), units[cut:].decode("utf-16-le", "replace")
