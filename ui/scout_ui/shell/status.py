"""How each source stands: a line at the foot of the window, and one banner when it needs the buyer."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from scout_app.hunt.inputs.mail_inbox import MAIL
from scout_app.hunt.sources.status import Remedy, Standing
from scout_app.model.laptop import length_text
from scout_ui.overview import Overview, Source
from scout_ui.theme.colours import Tone
from scout_ui.theme.icons import icon
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.labels import breakable, set_tooltip
from scout_ui.widgets.layouts import FlowLayout, clear, holder, row
from scout_ui.widgets.notices import Banner

_SECTIONS = {Remedy.ADD_KEYS: "keys", Remedy.MAIL: "mail", Remedy.SOURCES: "sources"}
_NO_SOURCE = Source("", "No site is on", Standing.OFF, "choose sites")
_LOOKS = {
    Standing.OFF: ("mdi6.power-plug-off-outline", Tone.MUTED),
    Standing.WAITING: ("mdi6.clock-outline", Tone.MUTED),
    Standing.SCANNING: ("mdi6.sync", Tone.ACCENT),
    Standing.FINE: ("mdi6.check-circle-outline", Tone.GOOD),
    Standing.WARNING: ("mdi6.alert-outline", Tone.WARNING),
    Standing.TROUBLE: ("mdi6.alert-circle", Tone.DANGER),
}


def section_about(source: str) -> str:
    """Of Settings."""
    return {MAIL: "mail", "claude": "claude"}.get(source, "sources")


class StatusLine(QFrame):
    settings_requested = Signal(str)  # the section

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "status")
        self.entries: dict[str, Button] = {}
        self._flow = FlowLayout(gap=2)
        self.restraint, self.unwatched = (
            Button(kind="quiet"),
            Button(kind="quiet", icon="mdi6.eye-off-outline"),
        )
        layout = row(holder(self._flow), self.unwatched, self.restraint, gap=2)
        layout.setStretch(0, 1)
        for button in (self.restraint, self.unwatched):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignTop)
            button.hide()
            button.clicked.connect(lambda: self.settings_requested.emit("laptop"))
        layout.setContentsMargins(Space.L, Space.XS, Space.L, Space.XS)
        self.setLayout(layout)

    def show_overview(self, overview: Overview) -> None:
        sources = overview.sources or (_NO_SOURCE,)
        if list(self.entries) != [source.name for source in sources]:
            clear(self._flow)
            self.entries = {source.name: self._entry(source.name) for source in sources}
        for source in sources:
            entry = self.entries[source.name]
            entry.setText(f"{source.title} · {source.summary}")
            entry.setIcon(icon(*_LOOKS[source.standing]))
            set_tooltip(entry, "\n".join(filter(None, (source.problem, *source.warnings))) or "Open Sources")
        self._show_laptop(overview)

    def _show_laptop(self, overview: Overview) -> None:
        situation, length = overview.situation, length_text(overview.unwatched)
        look = (
            "gamepad-variant-outline"
            if situation.game
            else "weather-night"
            if situation.quiet_until
            else "battery-50"
        )
        self.restraint.setText(overview.restraint)
        self.restraint.setIcon(icon(f"mdi6.{look}", Tone.ACCENT))
        pace = f"Scans are {situation.slowdown} times further apart."
        set_tooltip(self.restraint, f"{situation.game}. {pace}" if situation.game else pace)
        self.restraint.setVisible(bool(overview.restraint))
        self.unwatched.setText("Catching up" if overview.catching_up else f"{length} not watched")
        set_tooltip(self.unwatched, "In the last 24 hours. Click to see when, and why.")
        self.unwatched.setVisible(bool(overview.unwatched))

    def _entry(self, name: str) -> Button:
        entry = Button(kind="quiet")
        entry.clicked.connect(lambda: self.settings_requested.emit(section_about(name)))
        self._flow.addWidget(entry)
        return entry


class TroubleBanner(Banner):
    """One source at a time. A dismissed trouble stays in the status line, and returns if it recurs."""

    settings_requested = Signal(str)  # the section
    sign_in_requested = Signal(str)  # the site
    resume_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._paused = False
        self._troubles: list[Source] = []
        self._dismissed: set[tuple[str, str]] = set()
        self.dismiss = IconButton("mdi6.close", "Dismiss")
        self.content.addWidget(self.dismiss)
        self.dismiss.clicked.connect(self._dismiss)
        self.action_clicked.connect(self._act)

    def show_overview(self, overview: Overview) -> None:
        self._paused = overview.settings.paused
        self._dismissed &= {_key(source) for source in overview.in_trouble}
        self._troubles = [source for source in overview.in_trouble if _key(source) not in self._dismissed]
        self._refresh()

    def _refresh(self) -> None:
        self.dismiss.setVisible(not self._paused)
        if self._paused:
            self.show_message("Scout is paused, and scans only when you ask.", "info", "Resume")
        elif self._troubles:
            first, *others = self._troubles
            also = f" Also in trouble: {', '.join(source.title for source in others)}." if others else ""
            self.show_message(breakable(f"{first.complaint}{also}"), "warning", first.remedy)
        else:
            self.show_message("")

    def _act(self) -> None:
        if self._paused:
            self.resume_requested.emit()
        elif self._troubles:
            source = self._troubles[0]
            if source.remedy in _SECTIONS:
                self.settings_requested.emit(_SECTIONS[source.remedy])
            else:
                self.sign_in_requested.emit(source.name)

    def _dismiss(self) -> None:
        self._dismissed.add(_key(self._troubles.pop(0)))
        self._refresh()


def _key(source: Source) -> tuple[str, str]:
    return source.name, source.summary
