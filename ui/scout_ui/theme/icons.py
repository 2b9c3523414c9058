"""Vector icons that follow the theme, and Scout's own mark."""

import json
from enum import StrEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from scout_resources import FOLDER
from scout_ui.theme.colours import Tone, colours

ICONS = FOLDER / "icons"
_MARK_SIZES = (16, 20, 24, 32, 48, 64, 128, 256)


class TrayState(StrEnum):
    NORMAL = "scout"
    UNSEEN = "scout-unseen"
    TROUBLE = "scout-trouble"
    PAUSED = "scout-paused"


def app_icon(state: TrayState = TrayState.NORMAL) -> QIcon:
    """Scout's mark, drawn ahead in the usual sizes because trays ask which sizes there are."""
    vector = QIcon(str(ICONS / f"{state}.svg"))
    mark = QIcon()
    for size in _MARK_SIZES:
        mark.addPixmap(vector.pixmap(QSize(size, size), 1.0))
    return mark


def icon(name: str, tone: Tone | None = Tone.MUTED) -> QIcon:
    """A QtAwesome icon such as `mdi6.magnify`. Without a tone it suits an accent background."""
    _glyph(name)  # a wrong name fails here, not in the middle of painting
    return QIcon(_ThemedEngine(name, tone))


def draw_icon(painter: QPainter, rect: QRect, name: str, colour: QColor) -> None:
    family, character = _glyph(name)
    font = QFont(family)
    font.setPixelSize(max(min(rect.width(), rect.height()), 1))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.save()
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, character)
    painter.restore()


def _glyph(name: str) -> tuple[str, str]:
    family, codes = _icon_font()
    return family, chr(int(codes[name.removeprefix("mdi6.")], 16))


@cache
def _icon_font() -> tuple[str, dict[str, str]]:
    """Straight from QtAwesome's files: importing it loads all twelve of its fonts, at 40 MB."""
    package = find_spec("qtawesome")
    if not (package and package.submodule_search_locations):
        raise ModuleNotFoundError("QtAwesome, which has the icons, is not installed.")
    fonts = Path(next(iter(package.submodule_search_locations))) / "fonts"
    font, codes = (next(fonts.glob(f"materialdesignicons6-webfont-*.{kind}")) for kind in ("ttf", "json"))
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(font)))
    return families[0], json.loads(codes.read_bytes())


class _ThemedEngine(QIconEngine):
    def __init__(self, name: str, tone: Tone | None) -> None:
        super().__init__()
        self._name = name
        self._tone = tone

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        if mode == QIcon.Mode.Disabled:
            colour = QColor(colours().disabled)
        else:
            colour = colours().ink(self._tone) if self._tone else QColor(colours().on_fill)
        side = min(rect.width(), rect.height())  # spare width becomes a gap before a button's text
        draw_icon(painter, QRect(rect.left(), rect.top(), side, rect.height()), self._name, colour)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _ThemedEngine(self._name, self._tone)
