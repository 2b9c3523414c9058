"""The preview of a file of watches, before any is added."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QWidget

from scout_app.hunt.watch_files.importing import Candidate, Preview, Standing, preview_import
from scout_app.hunt.watches import watches_text
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, Toggle
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.frames import Divider, ScrollColumn
from scout_ui.widgets.labels import IconLabel, Label, body, breakable, heading, muted
from scout_ui.widgets.layouts import STRETCH, column, row

WATCH_FILES = "Watches (*.yaml *.yml *.csv *.toml *.json *.txt)"
_SIZE = (680, 560)
_NOTES_SHOWN = 30
_LOOKS = {
    Standing.NEW: ("mdi6.plus-circle-outline", Tone.GOOD, "New"),
    Standing.SAME: ("mdi6.check-circle-outline", Tone.MUTED, "Already there"),
    Standing.DIFFERS: ("mdi6.swap-horizontal", Tone.WARNING, "Differs from yours"),
    Standing.LEFT_OUT: ("mdi6.alert-circle-outline", Tone.DANGER, "Left out"),
}


async def import_watches(services: Services, parent: QWidget, file: Path) -> str:
    """Returns what to tell the buyer; nothing if they cancelled."""
    preview = await services.engine.call(preview_import, services.scout, file)
    dialog = ImportDialog(parent, file.name, preview)
    if not await accepted(dialog):
        return ""
    chosen = preview.chosen(dialog.replacing.isChecked())
    await services.engine.call(services.scout.watches.take_in, chosen)
    return f"Imported {watches_text(len(chosen))}."


class ImportDialog(QDialog):
    def __init__(self, parent: QWidget, name: str, preview: Preview) -> None:
        super().__init__(parent)
        self._preview = preview
        self.setWindowTitle("Import watches")
        self.replacing = Toggle("Replace my watches of the same name")
        self.agree, cancel = Button("", "primary"), Button("Cancel")
        self._sites = body()
        lines = ScrollColumn(gap=Space.M)
        lines.setAccessibleName("Watches in the file")
        lines.content.addWidget(self._sites)
        for candidate in sorted(preview.candidates, key=lambda each: each.watch is not None):
            lines.content.addLayout(_line(candidate))
        if preview.notes:
            lines.content.addWidget(Divider())
            lines.content.addWidget(muted(breakable("\n".join(preview.notes))))
        about = muted(breakable(f"{name} is {preview.kind}. An import never turns buying on."))
        head = column(heading("Import watches"), about, gap=Space.XS)
        buttons = row(self.replacing, STRETCH, cancel, self.agree)
        self.setLayout(column(head, lines, buttons, gap=Space.L, margin=Space.XL))
        self.resize(*_SIZE)
        self.replacing.setVisible(any(each.standing is Standing.DIFFERS for each in preview.candidates))
        self.replacing.toggled.connect(self._show_outcome)
        self.agree.setDefault(True)
        self.agree.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)
        self._show_outcome()

    def _show_outcome(self) -> None:
        replacing = self.replacing.isChecked()
        count = len(self._preview.chosen(replacing))
        self.agree.setText(f"Import {watches_text(count)}" if count else "Nothing to import")
        self.agree.setEnabled(bool(count))
        self._sites.show_text("\n".join(self._preview.turning_on(replacing)))


def _line(candidate: Candidate) -> QHBoxLayout:
    icon, tone, meaning = _LOOKS[candidate.standing]
    title = row(
        Label(breakable(candidate.title), Type.STRONG, wrap=True), Label(meaning, Type.SMALL, tone), grow=0
    )
    words = column(title, gap=2)
    if candidate.gist:
        words.addWidget(muted(breakable(candidate.gist)))
    if candidate.notes:
        note_tone = Tone.WARNING if candidate.watch else Tone.DANGER
        notes, rest = candidate.notes[:_NOTES_SHOWN], len(candidate.notes) - _NOTES_SHOWN
        text = "\n".join([*notes, f"And {rest} more."] if rest > 0 else notes)
        words.addWidget(Label(breakable(text), Type.SMALL, note_tone, wrap=True))
    line = row()
    line.addWidget(IconLabel(icon, tone), 0, Qt.AlignmentFlag.AlignTop)
    line.addLayout(words, 1)
    return line
