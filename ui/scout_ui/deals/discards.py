"""Letting go of a board a few deals at a time. Freeing thousands at once would stall the window."""

from PySide6.QtCore import QObject, QTimer

from scout_app.model.deal import Board, Deal

_AT_A_TIME = 400
_APART_MS = 10


class Discards(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._deals: list[Deal] = []
        self._timer = QTimer(self, interval=_APART_MS)
        self._timer.timeout.connect(self._free_some)

    def add(self, board: Board) -> None:
        self._deals += (*board.deals, *board.filtered)
        self._timer.start()

    def _free_some(self) -> None:
        del self._deals[-_AT_A_TIME:]
        if not self._deals:
            self._timer.stop()
