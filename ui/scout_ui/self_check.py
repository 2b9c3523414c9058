"""For `scout self-test`: opens the real window, looks at what it painted, and closes it."""

import signal
import time

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QApplication, QMainWindow

from scout_app.hunt.scout import Scout
from scout_app.model.errors import ScoutError
from scout_ui.app import run_window
from scout_ui.opening import opening
from scout_ui.shell.process import start_qt

_PATIENCE_SECONDS = 60
_LEAST_COLOURS = 16  # text and icons bring many shades; a blank window has a few
_PICTURE_FORMATS = {"jpeg", "png", "svg", "webp"}


def paint_window(scout: Scout) -> str:
    """Closes `scout`, as the window always does."""
    app = start_qt()
    deadline = time.monotonic() + _PATIENCE_SECONDS
    painted: list[QImage] = []

    def look() -> None:
        painted.extend(picture for picture in _shown_windows() if is_painted(picture))
        if painted or time.monotonic() > deadline:
            timer.stop()
            signal.raise_signal(signal.SIGINT)

    timer = QTimer(interval=200)
    timer.timeout.connect(look)
    timer.start()
    try:
        with opening(scout.folder.root, demo=scout.is_demo) as opened:
            if opened:
                run_window(scout, opened)
    finally:
        timer.stop()
    if not painted:
        raise ScoutError("The window stayed blank.")
    readable = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    if missing := sorted(_PICTURE_FORMATS - readable):
        raise ScoutError(f"The window cannot show pictures of these kinds: {', '.join(missing)}.")
    return f"Painted {painted[0].width()}×{painted[0].height()} on Qt's “{app.platformName()}” platform."


def is_painted(picture: QImage) -> bool:
    colours = {
        picture.pixel(x, y) for x in range(0, picture.width(), 5) for y in range(0, picture.height(), 5)
    }
    return len(colours) >= _LEAST_COLOURS


def _shown_windows() -> list[QImage]:
    return [
        window.grab().toImage()
        for window in QApplication.topLevelWidgets()
        if isinstance(window, QMainWindow) and window.isVisible() and window.windowHandle().isExposed()
    ]
