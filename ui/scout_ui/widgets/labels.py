"""Text that stays text. Qt takes anything that looks like markup for markup, unless told not to."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from scout_app.model.formatting import with_amounts_unbroken
from scout_ui.theme.colours import Tone, colours
from scout_ui.theme.icons import draw_icon
from scout_ui.theme.scale import ICON_SIZE, Type
from scout_ui.theme.theme import restyle

_LONG_RUN = re.compile(r"\S{24}(?=\S{4})")


def plain_tooltip(text: str) -> str:
    """What to hand to Qt so that a tooltip shows exactly this text."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tooltip(text))


def no_mnemonic(text: str) -> str:
    """For buttons, check boxes, tabs and menus, which would swallow an ampersand."""
    return text.replace("&", "&&")


def breakable(text: str) -> str:
    """Let very long words wrap, and amounts not. It adds invisible characters, so not for text to copy."""
    return with_amounts_unbroken(_LONG_RUN.sub("\\g<0>\u200b", text))


def one_line(text: str) -> str:
    return " ".join(text.split())


class Label(QLabel):
    """Plain text in one of the theme's types and tones."""

    def __init__(
        self,
        text: str = "",
        style: Type = Type.BODY,
        tone: Tone = Tone.TEXT,
        *,
        wrap: bool = False,
        selectable: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(style.font())
        self.set_tone(tone)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)  # or one long word would widen the whole page
        if selectable:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setText(text)

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)

    def show_text(self, text: str) -> None:
        """Set the text, and take no room while there is none. Call it once the label is in a layout."""
        self.setText(text)
        self.setVisible(bool(text))


class ElidedLabel(Label):
    """One line that ends in … where it does not fit, with the whole text as its tooltip."""

    def setText(self, text: str) -> None:
        super().setText(one_line(text))
        self._offer_whole_text()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._offer_whole_text()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().color(self.foregroundRole()))
            painter.drawText(self.contentsRect(), self.alignment(), self._shown())

    def _shown(self) -> str:
        width = self.contentsRect().width() + 1  # the size hint is rounded down
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, width)

    def _offer_whole_text(self) -> None:
        set_tooltip(self, "" if self._shown() == self.text() else self.text())


class IconLabel(QWidget):
    """An icon on its own."""

    def __init__(self, name: str, tone: Tone = Tone.MUTED, size: int = ICON_SIZE) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.set_icon(name, tone)

    def set_icon(self, name: str, tone: Tone) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self.rect(), self._name, colours().ink(self._tone))


def heading(text: str = "") -> Label:
    return Label(text, Type.HEADING, wrap=True)


def body(text: str = "", *, selectable: bool = False) -> Label:
    return Label(text, wrap=True, selectable=selectable)


def muted(text: str = "") -> Label:
    return Label(text, Type.SMALL, Tone.MUTED, wrap=True)
