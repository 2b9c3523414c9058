"""The parts that give a page its structure."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import ElidedLabel, heading, muted
from scout_ui.widgets.layouts import column, holder, row


class PageHeader(QWidget):
    """A page's title and subtitle, with its buttons on the right."""

    def __init__(self, title: str = "", subtitle: str = "", *actions: QWidget) -> None:
        super().__init__()
        self.title = ElidedLabel(style=Type.TITLE)
        self.subtitle = ElidedLabel(tone=Tone.MUTED)
        self.buttons = row(*actions)
        self.setLayout(row(column(self.title, self.subtitle, gap=2), self.buttons, gap=Space.L, grow=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_text(title, subtitle)

    def set_text(self, title: str, subtitle: str = "") -> None:
        self.title.setText(title)
        self.subtitle.show_text(subtitle)


class Card(QFrame):
    """A framed section. Add to its `content` layout."""

    def __init__(self, title: str = "", hint: str = "") -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.content = column(gap=Space.M, margin=Space.L)
        self.setLayout(self.content)
        if lines := [make(text) for make, text in ((heading, title), (muted, hint)) if text]:
            self.content.addLayout(column(*lines, gap=Space.XS))


class Divider(QFrame):
    """A hairline across a column."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "divider")
        self.setFixedHeight(1)


class Collapsible(QWidget):
    """A heading that folds its `content` layout away."""

    def __init__(self, title: str, expanded: bool = False) -> None:
        super().__init__()
        self.header = Button(title, "fold")
        self.header.setCheckable(True)
        self.header.toggled.connect(self.set_expanded)
        self.content = column(gap=Space.M)
        self._body = holder(self.content)
        self.setLayout(column(self.header, self._body, gap=Space.XS))
        self.set_expanded(expanded)

    def set_expanded(self, expanded: bool) -> None:
        self.header.setChecked(expanded)
        self.header.set_icon("mdi6.chevron-down" if expanded else "mdi6.chevron-right")
        self._body.setVisible(expanded)


class ScrollColumn(QScrollArea):
    """Scrolls up and down only. Add to its `content` layout, which stays at the top."""

    def __init__(self, gap: int = Space.L, margin: int = 0) -> None:
        super().__init__()
        self.content = column(gap=gap)
        layout = column(self.content, margin=margin, gap=0)
        layout.addStretch(1)
        inside = holder(layout)
        inside.setObjectName("scrolled")
        self.setWidget(inside)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class FittedColumn(ScrollColumn):
    """For a dialog: as tall as its content, and it scrolls only beyond `tallest`."""

    def __init__(self, tallest: int, gap: int = Space.L) -> None:
        super().__init__(gap)
        self._tallest = tallest

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        needed = self.content.heightForWidth(width)  # -1 where nothing wraps
        return min(needed if needed >= 0 else self.content.sizeHint().height(), self._tallest)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a scroll area keeps its content's changes to itself
            self.updateGeometry()
        return super().eventFilter(watched, event)
