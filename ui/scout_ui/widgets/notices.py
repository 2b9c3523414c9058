"""Telling the user how things stand: in a strip above a page, or in place of it."""

from typing import Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QStackedWidget, QWidget

from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space
from scout_ui.theme.theme import restyle
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import IconLabel, body, breakable, heading
from scout_ui.widgets.layouts import STRETCH, column, holder, row, turn_to

Level = Literal["info", "success", "warning", "error"]

FAILED = "That did not work"
_LEVELS: dict[Level, tuple[str, Tone]] = {
    "info": ("mdi6.information-outline", Tone.ACCENT),
    "success": ("mdi6.check-circle-outline", Tone.GOOD),
    "warning": ("mdi6.alert-outline", Tone.WARNING),
    "error": ("mdi6.alert-circle-outline", Tone.DANGER),
}


class Banner(QFrame):
    """A tinted strip with a message and perhaps one button. Hidden while it has no message."""

    action_clicked = Signal()

    def __init__(self, text: str = "", level: Level = "info", action: str = "") -> None:
        super().__init__()
        self.setProperty("kind", "banner")
        self._icon = IconLabel(*_LEVELS[level], size=18)
        self.label = body()
        self.button = Button()
        self.button.clicked.connect(self.action_clicked)
        self.content = layout = row(self._icon, self.label, self.button)
        layout.setContentsMargins(Space.M, Space.S, Space.S, Space.S)
        layout.setStretchFactor(self.label, 1)
        self.setLayout(layout)
        self._fill(text, level, action)
        if not text:
            self.hide()

    def show_message(self, text: str, level: Level = "info", action: str = "") -> None:
        self._fill(text, level, action)
        self.setVisible(bool(text))

    def _fill(self, text: str, level: Level, action: str) -> None:
        name, tone = _LEVELS[level]
        restyle(self, "tone", tone)
        self._icon.set_icon(name, tone)
        self.label.setText(text)
        self.button.setText(action)
        self.button.setVisible(bool(action))


class StatePanel(QWidget):
    """Stands in for a page's content while that is loading, empty or out of reach."""

    action_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._icon = IconLabel("mdi6.radar", size=48)
        self.title, self.text = heading(), body()
        self.text.set_tone(Tone.MUTED)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.progress.setFixedWidth(160)
        self.button = Button(kind="primary")
        self.button.clicked.connect(self.action_clicked)
        parts = column(self._icon, self.title, self.text, self.progress, self.button, gap=Space.M)
        for part in (self._icon, self.progress, self.button):
            parts.setAlignment(part, Qt.AlignmentFlag.AlignHCenter)
        middle = holder(column(STRETCH, parts, STRETCH))
        middle.setMaximumWidth(420)
        middle.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setLayout(row(middle, margin=Space.XL))
        self.show_empty("")

    def show_empty(self, title: str, text: str = "", action: str = "", icon: str = "mdi6.radar") -> None:
        self._icon.set_icon(icon, Tone.ACCENT)
        self.title.show_text(title)
        self.text.show_text(text)
        self.progress.hide()
        self.button.setText(action)
        self.button.setVisible(bool(action))

    def show_loading(self, text: str, action: str = "", share: float | None = None) -> None:
        self.show_empty("", text, action)
        self.progress.setRange(0, 0 if share is None else 100)
        self.progress.setValue(round((share or 0) * 100))
        self.progress.show()

    def show_error(self, text: str, action: str = "", title: str = FAILED) -> None:
        self.show_empty(title, text, action)
        self._icon.set_icon(*_LEVELS["error"])


class StateStack(QStackedWidget):
    """`content`, or a panel in its place. It begins as `loading`."""

    action_clicked = Signal()  # the button of an empty or loading state
    retry_clicked = Signal()  # the button of an error

    def __init__(self, content: QWidget, loading: str = "") -> None:
        super().__init__()
        self.panel, self.content = StatePanel(), content
        self._failed = False
        self.addWidget(self.panel)
        self.addWidget(content)
        self.show_loading(loading)
        self.panel.action_clicked.connect(self._pass_on)

    def show_content(self) -> None:
        self.panel.progress.hide()
        turn_to(self, self.content)

    def show_loading(self, text: str, action: str = "", share: float | None = None) -> None:
        self._turn_to_panel().show_loading(text, action, share)

    def show_empty(self, title: str, text: str, action: str = "", *, icon: str) -> None:
        self._turn_to_panel().show_empty(title, text, action, icon)

    def show_error(self, text: str, action: str = "Try again", title: str = FAILED) -> None:
        self._turn_to_panel(failed=True).show_error(breakable(text), action, title)

    def _turn_to_panel(self, *, failed: bool = False) -> StatePanel:
        self._failed = failed
        turn_to(self, self.panel)
        return self.panel

    def _pass_on(self) -> None:
        (self.retry_clicked if self._failed else self.action_clicked).emit()
