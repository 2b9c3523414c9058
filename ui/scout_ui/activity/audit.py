"""The audit log: a list of what it is about, and beside it each step with its screenshot."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QWidget

from scout_app.hunt.events import Topic
from scout_app.model.formatting import counted
from scout_app.trade.audit import Audit, Entry, Step
from scout_app.trade.audit_export import export_audit
from scout_ui.activity.audit_wording import details_text
from scout_ui.activity.tab import ActivityTab
from scout_ui.buying.picture import Picture
from scout_ui.deals.wording import dotted
from scout_ui.photos import read_scaled
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, RowButton
from scout_ui.widgets.file_pickers import file_to_write
from scout_ui.widgets.frames import Card, Collapsible, ScrollColumn
from scout_ui.widgets.labels import Label, body, breakable, muted, set_tooltip
from scout_ui.widgets.layouts import clear, column, holder, row
from scout_ui.widgets.regional import moment_text

_LATEST, _STEPS_SHOWN = 5000, 100  # an export holds all
_LIST_WIDTH = 250
_PICTURE = (192, 120)
_TONES = {Step.REFUSAL: Tone.DANGER, Step.CONFIRMATION: Tone.ACCENT, Step.SUBMIT: Tone.ACCENT}
_EXPORTS = {"With screenshots": "zip", "Spreadsheet": "csv", "JSON": "json"}


class AuditView(ActivityTab):
    empty_title = "Nothing has left in your name"
    empty_text = "Every message, offer, bid and payment is written here before it leaves, with screenshots."
    empty_icon = "mdi6.script-text-outline"

    def __init__(self, services: Services) -> None:
        both = row(gap=Space.L)
        super().__init__(services, holder(both), Topic.TRADE)
        self._shown: list[Entry] = []
        self.steps = ScrollColumn(gap=Space.S)
        self.trails = QListWidget()
        self.trails.setAccessibleName("Records")
        self.trails.setFixedWidth(_LIST_WIDTH)
        self.trails.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.export = Button("Export…", icon="mdi6.tray-arrow-down")
        both.addLayout(column(self.trails, self.export))
        both.addWidget(self.steps)
        self.trails.itemSelectionChanged.connect(self.reload.restart)
        self.export.clicked.connect(lambda: services.engine.start(self, self._export()))

    async def load(self) -> bool:
        call, audit = self.services.engine.call, self.services.trade.audit
        latest = await call(audit.entries, limit=_LATEST)
        if latest:
            entries = await call(audit.entries, self._list(latest), _STEPS_SHOWN)
            if entries != self._shown:
                self._show_steps(entries, await call(_pictures, audit, entries))
        return bool(latest)

    def _list(self, entries: list[Entry]) -> str:
        """Returns the trail that is chosen."""
        selected = [item.data(Qt.ItemDataRole.UserRole) for item in self.trails.selectedItems()]
        last: dict[str, Entry] = {}
        for entry in reversed(entries):
            last.setdefault(entry.trail, entry)
        titles = {entry.trail: entry.details["title"] for entry in entries if "title" in entry.details}
        chosen: str = selected[0] if selected else entries[-1].trail
        scrolled = self.trails.verticalScrollBar().value()
        self.trails.blockSignals(True)
        self.trails.clear()
        for trail, entry in last.items():
            lines = (trail.capitalize(), titles.get(trail, ""), moment_text(entry.at))
            item = QListWidgetItem("\n".join(" ".join(line.split()) for line in lines if line), self.trails)
            item.setData(Qt.ItemDataRole.UserRole, trail)
            if trail == chosen:
                self.trails.setCurrentItem(item)
        self.trails.blockSignals(False)
        self.trails.verticalScrollBar().setValue(scrolled)
        return chosen

    def _show_steps(self, entries: list[Entry], pictures: dict[int, tuple[Path, QImage]]) -> None:
        if self._shown != entries[: len(self._shown)]:
            clear(self.steps.content)
            self._shown = []
        for entry in entries[len(self._shown) :]:
            is_plain = entry.step is Step.STEP and not (entry.details or entry.screenshot)
            shown = _step_line(entry) if is_plain else self._card(entry, pictures.get(entry.id))
            self.steps.content.addWidget(shown)
        self._shown = entries

    def _card(self, entry: Entry, picture: tuple[Path, QImage] | None) -> Card:
        when = dotted(entry.step.capitalize(), moment_text(entry.at, seconds=True))
        head = Label(when, Type.TAG, _TONES.get(entry.step, Tone.MUTED))
        words, text = column(head, gap=2), body(breakable(entry.text), selectable=True)
        if entry.details:
            words.addWidget(muted(breakable(details_text(entry.details))))
        if entry.step is Step.RECEIPT:  # the text of a whole page
            page = Collapsible("What the page said")
            page.content.addWidget(text)
            words.addWidget(page)
        else:
            words.insertWidget(1, text)
        if entry.screenshot and not picture:
            words.addWidget(Label("Its screenshot is missing or was altered.", Type.SMALL, Tone.WARNING))
        words.addStretch(1)
        line = row(words, gap=Space.M, grow=0)
        if picture:
            line.addWidget(self._thumbnail(*picture), alignment=Qt.AlignmentFlag.AlignTop)
        card = Card()
        card.content.setContentsMargins(Space.M, Space.S, Space.S, Space.S)
        card.content.addLayout(line)
        return card

    def _thumbnail(self, path: Path, image: QImage) -> QWidget:
        picture = Picture("Screenshot")
        picture.show_image(image)
        button = RowButton(row(picture))
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)  # or the words take its room
        button.setFixedSize(*_PICTURE)
        button.setAccessibleName("Open the screenshot")
        set_tooltip(button, button.accessibleName())
        button.clicked.connect(lambda: self.services.open_path(path))
        return button

    async def _export(self) -> None:
        if file := await file_to_write(self, "Export the audit log", "scout-audit", _EXPORTS):
            count = await self.services.engine.call(export_audit, self.services.trade.audit, file)
            self.services.show_message(f"Wrote {counted(count, 'step')} to {file}")


def _step_line(entry: Entry) -> QWidget:
    line = muted(breakable(dotted(f"{entry.at.astimezone():%H:%M:%S}", entry.text)))
    line.setContentsMargins(Space.M, 0, 0, 0)
    return line


def _pictures(audit: Audit, entries: list[Entry]) -> dict[int, tuple[Path, QImage]]:
    files = {entry.id: audit.screenshot(entry) for entry in entries if entry.screenshot}
    return {id_: (file, read_scaled(file, 2 * _PICTURE[1])) for id_, file in files.items() if file}
