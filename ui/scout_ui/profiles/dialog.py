"""The dialog that makes or changes one fit profile."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scout_app.judge.profile import Profile
from scout_ui.profiles.form import ProfileForm
from scout_ui.profiles.trial import TitleTrial
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.tab_order import TabbedAsLaidOut
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import Label, breakable
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_USUAL, _SMALLEST = (1080, 700), (1000, 480)
_TRIAL_WIDTH = 270
_MATCHED = (
    "Filled in from the memory in this computer. Scout cannot tell the most that it takes, "
    "so check the sizes against its manual."
)


class ProfileEditor(TabbedAsLaidOut):
    """Show it with `open()`. It deletes itself when it closes."""

    saved = Signal(Profile)

    def __init__(
        self,
        services: Services,
        profile: Profile | None = None,
        parent: QWidget | None = None,
        *,
        match_this_computer: bool = False,
    ) -> None:
        super().__init__(parent)
        self._services = services
        self._name = profile.name if profile else ""
        self.form = ProfileForm()
        self.trial = TitleTrial(services.engine, self.form.draft)
        self.notice = Banner()
        self.match = Button("Match this computer", icon="mdi6.laptop")
        self.cancel, self.save = Button("Cancel"), Button("Save", "primary")
        self.setWindowTitle("Edit fit profile" if profile else "New fit profile")
        self._lay_out()
        self._connect()
        if profile:
            self.form.fill(profile)
            self.form.kind.setEnabled(False)  # the watches that use it are for this kind of part
            self.match.hide()
        if match_this_computer:
            self._match_soon()

    def _lay_out(self) -> None:
        self.trial.setFixedWidth(_TRIAL_WIDTH)
        layout = column(Label(self.windowTitle(), Type.TITLE), self.notice, gap=Space.M, margin=Space.XL)
        layout.addLayout(row(self.form, self.trial, gap=Space.M), 1)
        layout.addLayout(row(self.match, STRETCH, self.cancel, self.save))
        self.setLayout(layout)
        self.setMinimumSize(*_SMALLEST)
        room = self.screen().availableSize()
        self.resize(min(_USUAL[0], room.width()), min(_USUAL[1], room.height() - 2 * Space.XXL))
        self.form.title.setFocus()

    def _connect(self) -> None:
        self.form.edited.connect(lambda: self.trial.refresh())
        self.match.clicked.connect(self._match_soon)
        self.save.clicked.connect(lambda: self._services.engine.start(self, self._save(), self._show_error))
        self.cancel.clicked.connect(self.reject)
        self.finished.connect(self.deleteLater)

    def _show_error(self, message: str) -> None:
        self.notice.show_message(breakable(message), "error")
        self.save.setEnabled(True)

    def _match_soon(self) -> None:
        self._services.engine.start(self, self._match(), lambda why: self.notice.show_message(why, "warning"))

    async def _match(self) -> None:
        self.notice.show_message("Reading this computer's memory…")
        self.form.fill(await self._services.engine.call(self._services.scout.profiles.match_this_computer))
        self.notice.show_message(_MATCHED, "success")

    async def _save(self) -> None:
        if not self.form.title.text().strip():
            self.form.title_row.set_error("Give the profile a name.")
            self.form.ensureWidgetVisible(self.form.title_row)
            self.form.title.setFocus()
            return
        self.save.setEnabled(False)
        self.saved.emit(await self._store())
        self.accept()

    async def _store(self) -> Profile:
        scout, call = self._services.scout, self._services.engine.call
        name = self._name or await call(scout.profiles.free_name, self.form.title.text())
        settings = await call(scout.preferences.get)
        profile = self.form.read(name, settings.currency, scout.now().date())
        await call(scout.profiles.save, profile)
        return profile
