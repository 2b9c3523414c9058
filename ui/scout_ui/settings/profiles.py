"""The fit profiles: shipped, edited and the buyer's own."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from scout_app.hunt.events import Topic
from scout_app.hunt.profiles import ProfileEntry
from scout_app.judge.profile import Profile
from scout_app.judge.specs.kinds import KIND_TITLES
from scout_ui.deals.wording import dotted
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import Section
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import ElidedLabel, breakable
from scout_ui.widgets.layouts import STRETCH, clear, column, holder, row
from scout_ui.widgets.notices import Banner

_ABOUT = "A profile says what a part must be to suit your machine. A watch that uses one drops the rest."


class ProfilesSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS, Topic.WATCHES)
        self.rows: dict[str, QWidget] = {}
        self._entries: list[ProfileEntry] = []
        self._list = column(gap=Space.S)
        self.problems, self.result = Banner(), ResultBanner(services.engine)
        new = Button("New profile", "primary", "mdi6.plus")
        match = Button("Match this computer", icon="mdi6.laptop")
        card = Card("Fit profiles", _ABOUT)
        card.content.addLayout(
            column(row(new, match, STRETCH), self.problems, self.result, self._list, gap=Space.M)
        )
        self.content.addWidget(card)
        new.clicked.connect(lambda: self._edit(None))
        match.clicked.connect(lambda: self._edit(None, match_this_computer=True))
        self.problems.action_clicked.connect(lambda: services.open_path(services.scout.folder.profiles))

    async def load(self) -> None:
        profiles, call = self.services.scout.profiles, self.services.engine.call
        entries, problems = await call(profiles.entries), await call(profiles.problems)
        text = "\n".join(f"Not in use: {problem}" for problem in problems.values())
        self.problems.show_message(breakable(text), "warning", "Open folder")
        if entries != self._entries:
            self._entries = entries
            clear(self._list)
            self.rows = {entry.profile.name: holder(self._line(entry)) for entry in entries}
            for line in self.rows.values():
                self._list.addWidget(Divider())
                self._list.addWidget(line)

    def _line(self, entry: ProfileEntry) -> QHBoxLayout:
        profile = entry.profile
        about = ElidedLabel(_about(entry), Type.SMALL, Tone.MUTED)
        line = row()
        line.addLayout(column(ElidedLabel(profile.title, Type.STRONG), about, gap=2), 1)
        actions = {
            "Duplicate": lambda: self.result.follow(self._duplicate(profile), ""),
            "Edit": lambda: self._edit(profile),
        }
        if entry.edited or not entry.shipped:
            removal = "Revert" if entry.shipped else "Delete"
            actions = {removal: lambda: self.result.follow(self._remove(entry), ""), **actions}
        for text, action in actions.items():
            button = Button(text, "normal" if text == "Edit" else "quiet")
            button.setAccessibleName(f"{text}: {profile.title}")
            button.clicked.connect(action)
            line.addWidget(button)
        return line

    def _edit(self, profile: Profile | None, *, match_this_computer: bool = False) -> None:
        from scout_ui.profiles.dialog import ProfileEditor

        self.result.show_message("")
        ProfileEditor(self.services, profile, self, match_this_computer=match_this_computer).open()

    async def _duplicate(self, profile: Profile) -> Result:
        self._edit(await self.services.engine.call(self.services.scout.profiles.copy_of, profile))
        return "", "info"

    async def _remove(self, entry: ProfileEntry) -> Result:
        title = entry.profile.title
        if entry.shipped:
            question = Notice(self, f"Revert “{title}”?", "Your changes to it are lost.", "Revert", "danger")
        else:
            question = Notice(self, f"Delete “{title}”?", "This cannot be undone.", "Delete", "danger")
        if await accepted(question):
            await self.services.engine.call(self.services.scout.profiles.delete, entry.profile.name)
        return "", "info"


def _about(entry: ProfileEntry) -> str:
    origin = "Your own" if not entry.shipped else "Edited by you" if entry.edited else "Came with Scout"
    users = f"Used by {', '.join(entry.watches)}" if entry.watches else ""
    return dotted(KIND_TITLES[entry.profile.kind], origin, users)
