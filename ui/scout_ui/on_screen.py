"""Keeping a view up to date, at no cost while it is out of sight."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Change, Topic
from scout_ui.bridge import Engine


class WhileOnScreen(QObject):
    """Calls `reload` when `view` appears, then on a change of its `topics` and every `poll_ms`, if given."""

    def __init__(
        self,
        engine: Engine,
        view: QWidget,
        reload: Callable[[], None],
        topics: Collection[Topic],
        poll_ms: int = 0,
    ) -> None:
        super().__init__(view)
        self._view, self._reload, self._topics = view, reload, topics
        self._polling = QTimer(self, interval=poll_ms)
        self._polling.timeout.connect(reload)
        engine.changed.connect(self._notice)
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._reload()
            if self._polling.interval():
                self._polling.start()
        elif event.type() == QEvent.Type.Hide:
            self._polling.stop()
        return False

    def _notice(self, change: Change) -> None:
        if change.topic in self._topics and self._view.isVisible():
            self._reload()
