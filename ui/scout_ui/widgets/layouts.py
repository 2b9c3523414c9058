"""Short ways to lay widgets out on the spacing scale."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from scout_ui.theme.scale import Space

Part = QWidget | QLayout | None
STRETCH = None


def row(*parts: Part, gap: int = Space.S, margin: int = 0, grow: int | None = None) -> QHBoxLayout:
    """Left to right; `STRETCH`, or the part at the place `grow`, takes up the slack."""
    layout = QHBoxLayout()
    _fill(layout, parts, gap, margin, grow)
    return layout


def column(*parts: Part, gap: int = Space.S, margin: int = 0, grow: int | None = None) -> QVBoxLayout:
    """Top to bottom; `STRETCH`, or the part at the place `grow`, takes up the slack."""
    layout = QVBoxLayout()
    _fill(layout, parts, gap, margin, grow)
    return layout


def holder(layout: QLayout) -> QWidget:
    """An invisible widget round a layout, to show or hide it as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def clear(layout: QLayout) -> None:
    """Remove and delete everything in a layout."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


def turn_to(pages: QStackedWidget, page: QWidget) -> None:
    """Qt would hand the old page's focus, ring and all, to the new one's first control."""
    focus = pages.window().focusWidget()
    if page is not pages.currentWidget() and focus is not None and pages.isAncestorOf(focus):
        pages.setFocus()
    pages.setCurrentWidget(page)


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int, grow: int | None) -> None:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    if grow is not None:
        layout.setStretch(grow, 1)


class FlowLayout(QLayout):
    """Left to right, wrapping like words."""

    def __init__(self, *widgets: QWidget, gap: int = Space.S) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setSpacing(gap)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        left = top = bottom = 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            if left and left + size.width() > width:
                left, top = 0, bottom + self.spacing()
            places.append((item, QRect(QPoint(left, top), size)))
            left += size.width() + self.spacing()
            bottom = max(bottom, top + size.height())
        return places
