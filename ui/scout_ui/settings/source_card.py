"""One site: its switch, how it is answering, and what can be done about it."""

import sys
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from scout_app.hunt.sources.status import Remedy, SourceStatus, Standing
from scout_app.model.formatting import age_text, number_text, span_text
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner, result_of
from scout_ui.settings.stored_toggle import StoredToggle
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner, Level

_ROUTES = {"http": "Direct", "browser": "Your browser"}
_FACTS = ("Route", "Last success", "Next try", "Requests this hour", "Daily quota")
_FACT_WIDTH = 110
_MARKS = {
    Standing.OFF: Mark("Off"),
    Standing.WAITING: Mark("Not scanned yet", Tone.MUTED, "mdi6.clock-outline"),
    Standing.SCANNING: Mark("Scanning", Tone.ACCENT, "mdi6.sync"),
    Standing.FINE: Mark("Working", Tone.GOOD, "mdi6.check"),
    Standing.WARNING: Mark("Has a warning", Tone.WARNING, "mdi6.alert-outline"),
}


class SourceCard(Card):
    def __init__(self, services: Services, site: str) -> None:
        super().__init__()
        self._services = services
        self._site = site
        self._needs_keys = False
        self.toggle = StoredToggle(services.engine, partial(services.scout.preferences.turn_site, site))
        self.state = Chip(_MARKS[Standing.OFF])
        self._title, self._terms = Label(style=Type.HEADING), muted()
        self.problem, self.warnings, self.result = Banner(), Banner(), ResultBanner(services.engine)
        self.facts = {name: body() for name in _FACTS}
        self._captions = {name: muted(name) for name in _FACTS}
        self.try_again = Button("Try again", icon="mdi6.refresh")
        self.check = Button("Check", icon="mdi6.stethoscope")
        self.edit_recipe = Button("Edit recipe", "quiet", "mdi6.file-edit-outline")
        self.override = Chip(Mark("Your recipe is in use", Tone.ACCENT, "mdi6.file-edit-outline"))
        self._lay_out()
        self.problem.action_clicked.connect(self._remedy)
        self.try_again.clicked.connect(lambda: self.result.follow(self._try_again(), ""))
        self.check.clicked.connect(
            lambda: self.result.follow(self._check(), "Trying one search…", self.check)
        )
        self.edit_recipe.clicked.connect(lambda: self.result.follow(self._edit_recipe(), ""))

    def show_status(self, status: SourceStatus) -> None:
        self._title.setText(status.title)
        self._terms.setText(status.terms)
        self.toggle.setAccessibleName(status.title)
        self.toggle.setAccessibleDescription(status.terms)
        self.toggle.show_stored(status.on)
        self.state.set_mark(_mark(status))
        self._details.setVisible(status.on)
        self._needs_keys = bool(status.key_names)
        level: Level = "error" if status.standing is Standing.TROUBLE else "warning"
        self.problem.show_message(
            breakable(status.problem), level, "" if status.remedy is Remedy.SOURCES else status.remedy
        )
        self.warnings.show_message(breakable("\n".join(status.warnings)), "warning")
        now = self._services.scout.clock.now()
        for name, value in zip(_FACTS, _facts(status, now), strict=True):
            self.facts[name].show_text(value)
            self._captions[name].setVisible(bool(value))
        self.try_again.setVisible(status.health.is_paused(now))
        self.override.setVisible(status.overridden)

    def _lay_out(self) -> None:
        facts = QGridLayout()
        facts.setVerticalSpacing(0)
        for place, name in enumerate(_FACTS):
            facts.setColumnMinimumWidth(place, _FACT_WIDTH)
            facts.addWidget(self._captions[name], 0, place)
            facts.addWidget(self.facts[name], 1, place, Qt.AlignmentFlag.AlignTop)
            facts.setColumnStretch(place, 1)
        buttons = row(self.try_again, self.check, STRETCH, self.override, self.edit_recipe)
        self._details = holder(
            column(Divider(), self.problem, self.warnings, facts, buttons, self.result, gap=Space.M)
        )
        head = row(self.toggle, gap=Space.M)
        head.addLayout(column(row(self._title, self.state, STRETCH), self._terms, gap=2), 1)
        self.content.addLayout(head)
        self.content.addWidget(self._details)

    def _remedy(self) -> None:
        if self._needs_keys:
            self._services.show_settings("keys")
        else:
            self._services.sign_in(self._site)

    async def _try_again(self) -> Result:
        await self._services.engine.call(self._services.scout.sources.try_again, self._site)
        return "", "info"

    async def _check(self) -> Result:
        return result_of(
            await self._services.engine.run(self._services.scout.doctor.examine_site(self._site))
        )

    async def _edit_recipe(self) -> Result:
        path = await self._services.engine.call(self._services.scout.sources.override_file, self._site)
        # Windows has no program for .yaml files unless the buyer has installed one.
        self._services.open_path(path.parent if sys.platform == "win32" else path)
        return (
            f"Edit {path.name} in any text editor. Scout uses it once you save. It is in {path.parent}",
            "info",
        )


def _mark(status: SourceStatus) -> Mark:
    if status.on and status.problem:
        tone = Tone.DANGER if status.standing is Standing.TROUBLE else Tone.WARNING
        return Mark(status.summary.capitalize(), tone, "mdi6.alert-circle-outline")
    return _MARKS[status.standing]


def _facts(status: SourceStatus, now: datetime) -> tuple[str, ...]:
    """In the order of `_FACTS`; empty where one does not apply."""
    health, quota = status.health, status.quota
    return (
        _ROUTES.get(health.route, "None yet"),
        age_text(now - health.last_success).capitalize() if health.last_success else "Never",
        _next_try(status.next_try, now),
        f"{number_text(status.requests_this_hour)} of {number_text(status.hourly_budget)}",
        f"{number_text(quota.remaining)} of {number_text(quota.limit)} left" if quota else "",
    )


def _next_try(due: datetime | None, now: datetime) -> str:
    if due is None:
        return "None planned"
    return f"In {span_text(due - now)}" if due > now else "Now"
