"""Living as a process: a screen that cannot be opened, signals, and errors that nobody caught."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import (
    QLocale,
    QMessageLogContext,
    QSize,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from scout_app.model.formatting import use_notation
from scout_ui.shell.interpreter import import_without_features
from scout_ui.theme.scale import SMALLEST_WINDOW
from scout_ui.widgets.regional import notation_of

log = logging.getLogger(__name__)

_SCALE = "QT_SCALE_FACTOR"
_FRAME = QSize(8, 40)  # what the system draws round a window


def start_qt() -> QApplication:
    """Qt aborts where it finds no screen, and cannot be stopped from doing so; Scout exits first."""
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    import_without_features()
    complaints: list[str] = []

    def hear(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        complaints.append(text)
        log.warning("Qt: %s", text)
        if kind == QtMsgType.QtFatalMsg:
            if sys.stderr:
                print(why_no_screen(complaints), file=sys.stderr, flush=True)
            os._exit(1)

    previous = qInstallMessageHandler(hear)
    app = _fitted_to_screen(QApplication(["scout"]))
    qInstallMessageHandler(previous)
    app.setApplicationName("Scout")
    app.setQuitOnLastWindowClosed(False)
    use_notation(notation_of(QLocale.system()))
    return app


def shrinkage(room: QSize, magnification: float) -> float:
    """By how much to scale so that the smallest window fits. Text never gets smaller than at 100%."""
    needed = QSize(*SMALLEST_WINDOW) + _FRAME
    fitting = min(room.width() / needed.width(), room.height() / needed.height())
    return min(1, max(fitting, 1 / magnification))


def _fitted_to_screen(app: QApplication) -> QApplication:
    """Qt takes its scale only as it starts, and knows the screen only afterwards, so it may start twice."""
    screen = app.primaryScreen()
    factor = shrinkage(screen.availableSize(), screen.devicePixelRatio()) if screen else 1
    if factor == 1 or sys.platform == "darwin":  # macOS has no magnification to undo
        return app
    asked = os.environ.get(_SCALE)
    own, is_number = QLocale.c().toDouble(asked or "")
    app.shutdown()
    os.environ[_SCALE] = str(factor * (own if is_number and own > 0 else 1))
    app = QApplication(["scout"])
    if asked is None:  # programs that Scout opens keep their own size
        del os.environ[_SCALE]
    else:
        os.environ[_SCALE] = asked
    return app


def why_no_screen(complaints: list[str]) -> str:
    headless = "“scout run” hunts without a window."
    if any("could not connect to display" in text or "wl_display" in text for text in complaints):
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")
        return f"The display “{display}” does not answer. Start Scout from a desktop; {headless}"
    return (
        f"The window cannot start, most likely for want of a system library. Qt says: {complaints[0]}\n"
        f"On Debian or Ubuntu, “python3 bootstrap.py run” in Scout's folder installs it; {headless}"
    )


@contextmanager
def ending_on_interrupt() -> Iterator[None]:
    """Ctrl+C ends the process at once: Qt would swallow a KeyboardInterrupt raised while it paints."""
    previous = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def quitting_on_signals(quit_: Callable[[], None]) -> Iterator[None]:
    """Python runs a handler only between its own instructions, so a socket wakes it from Qt's loop."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        waker = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        waker.activated.connect(lambda: reader.recv(64))
        signal.set_wakeup_fd(writer.fileno())
        handlers = {each: signal.signal(each, lambda *_: quit_()) for each in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            for each, handler in handlers.items():
                signal.signal(each, handler)
            signal.set_wakeup_fd(-1)  # on Windows the one before is the event loop's, closed by now
            waker.setEnabled(False)


@contextmanager
def reporting_errors(tell: Callable[[BaseException], None]) -> Iterator[None]:
    """Qt hands what a slot raises to the exception hook, and carries on."""

    previous, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: tell(error)
    try:
        yield
    finally:
        sys.excepthook = previous
