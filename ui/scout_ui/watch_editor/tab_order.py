"""A dialog whose rows and cards come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QScrollArea, QWidget


class TabbedAsLaidOut(QDialog):
    """Tab follows the layout. Qt would put each new control last."""

    def focusNextPrevChild(self, forwards: bool) -> bool:
        for before, after in pairwise(list(_tab_stops(self))):
            QWidget.setTabOrder(before, after)
        return super().focusNextPrevChild(forwards)


def _tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _tab_stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _tab_stops(part.widget())
    elif part is not None and part.focusPolicy() != Qt.FocusPolicy.NoFocus:
        yield part
    elif part is not None:
        yield from _tab_stops(part.layout())
