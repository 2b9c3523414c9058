"""The window as the buyer left it: its size and place, the watch on show, the view and the order."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, QSettings, QTimer
from PySide6.QtWidgets import QWidget

from scout_ui.deals.arrangement import Order
from scout_ui.shell.sidebar import Page

if TYPE_CHECKING:
    from scout_ui.shell.window import MainWindow

_SETTLED_MS = 1000
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


def window_file(folder: Path) -> QSettings:
    return QSettings(str(folder / "window.ini"), QSettings.Format.IniFormat)


def restore_geometry(window: QWidget, folder: Path) -> None:
    if isinstance(geometry := window_file(folder).value("window/geometry"), QByteArray):
        window.restoreGeometry(geometry)  # Qt brings it back from a screen that is gone


class WindowMemory(QObject):
    """Restores at once. Saves soon after each change, since a forced restart gives no time to."""

    def __init__(self, window: "MainWindow", folder: Path) -> None:
        super().__init__(window)
        self._window = window
        self._file = window_file(folder)
        if not window.isVisible():
            restore_geometry(window, folder)
        self._restore()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settling.timeout.connect(self.save)
        window.installEventFilter(self)
        view = window.deals.view
        for change in (view.toolbar.changed, view.results.splitterMoved, window.deals.watch_changed):
            change.connect(lambda *_: self._settling.start())

    def save(self) -> None:
        window, view = self._window, self._window.deals.view
        self._settling.stop()
        self._file.setValue("window/geometry", window.saveGeometry())
        self._file.setValue("deals/watch", str(window.deals.watch_id or ""))
        self._file.setValue("deals/view", "table" if view.toolbar.as_table else "grid")
        self._file.setValue("deals/order", view.toolbar.order.name)
        self._file.setValue("deals/pane", str(view.results.pane_width))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            self._settling.start()
        return False

    def _restore(self) -> None:
        """Whatever the file lacks, or holds in another form, stays as on a first start."""
        view = self._window.deals.view
        view.toolbar.show_as_table(self._file.value("deals/view") == "table")
        view.toolbar.set_order(Order.__members__.get(str(self._file.value("deals/order")), Order.RANK))
        if width := self._number("deals/pane"):
            view.results.set_pane_width(width)
        self._window.open_at(self._number("deals/watch") or Page.DEALS)

    def _number(self, key: str) -> int | None:
        text = str(self._file.value(key))
        return int(text) if text.isdecimal() and len(text) < 9 else None
