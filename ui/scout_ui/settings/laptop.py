"""Quiet hours, game mode, the battery, starting at sign-in, and the hours that were not watched."""

from functools import partial

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.channel import DESKTOP
from scout_app.model.laptop import USUAL_QUIET_HOURS, Absence, length_text
from scout_ui.services import Services
from scout_ui.settings.fields import SwitchSetting, TextSetting
from scout_ui.settings.section import Section, side_by_side
from scout_ui.shell.habits import is_quiet_at_night, keep_quiet, start_at_sign_in, starts_at_sign_in
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import body
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.regional import moment_text

_MOST_ABSENCES = 5
_GAME = (
    "Scout opens no window and shows no notification. It scans at half pace and low priority, and sends "
    "urgent deals to your phone. The rest comes as one message afterwards."
)
_QUIET = "Scout scans a third as often and keeps its alerts for one message in the morning."
_NO_PHONE = "No phone channel is set up, so during a game even urgent deals wait."
_ALWAYS_WATCHED = "None in the last seven days."


class LaptopSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS, Topic.SOURCES)
        scout, switch = services.scout, partial(SwitchSetting, services)
        self.game_mode = switch("game_mode", "Game mode", "I am playing", "Also in the tray icon's menu.")
        self.detect_games = switch(
            "detect_games",
            "Detection",
            "Turn it on for full-screen games",
            "A full-screen film counts too."
            if scout.laptop.machine.detects_games
            else "Only Windows can tell.",
        )
        self.quiet = switch(lambda on: keep_quiet(scout, on == "True"), "Quiet hours", "Keep quiet")
        self.quiet_hours = TextSetting(services, "quiet_hours", "From and until", "", USUAL_QUIET_HOURS)
        self.urgent = switch(
            "urgent_in_quiet_hours",
            "Urgent deals",
            "Let them through",
            "Target prices and exceptional deals.",
        )
        self.battery = switch("slower_on_battery", "On battery", "Scan at half pace")
        self.sign_in = switch(
            lambda on: start_at_sign_in(scout, on == "True"),
            "At sign-in",
            "Start Scout, minimised",
            "" if scout.laptop.autostart else "The demo never starts by itself.",
        )
        self.game_now, self.no_phone, self.absences = Banner(), Banner(), body()
        self.no_phone.action_clicked.connect(partial(services.show_settings, "alerts"))
        self._lay_out()

    async def load(self) -> None:
        scout, call = self.services.scout, self.services.engine.call
        settings, situation = await call(scout.preferences.get), await call(scout.laptop.situation)
        starts, has_phone = await call(starts_at_sign_in, scout), await call(_has_phone, scout)
        absences = (await call(scout.laptop.absences.recent))[:_MOST_ABSENCES]
        self.show_settings(settings)
        self.quiet.show_value(str(is_quiet_at_night(settings)))
        self.sign_in.show_value(str(bool(starts)))
        self.sign_in.toggle.setEnabled(starts is not None)
        if not scout.laptop.machine.detects_games:
            self.detect_games.show_value(str(False))
            self.detect_games.toggle.setEnabled(False)
        detected = situation.game and not settings.game_mode
        self.game_now.show_message(f"Game mode is on. {situation.game}." if detected else "")
        self.no_phone.show_message("" if has_phone else _NO_PHONE, "info", "Set one up")
        self.absences.setText("\n".join(map(_line, absences)) or _ALWAYS_WATCHED)

    def _lay_out(self) -> None:
        game, quiet, power = Card("While you play", _GAME), Card("At night", _QUIET), Card("Power and start")
        game.content.addLayout(side_by_side(self.game_mode, self.detect_games))
        game.content.addWidget(self.game_now)
        game.content.addWidget(self.no_phone)
        quiet.content.addLayout(side_by_side(self.quiet, self.quiet_hours, self.urgent))
        power.content.addLayout(side_by_side(self.battery, self.sign_in))
        absences = Card(
            "Hours not watched",
            "While Scout is asleep, offline or closed, it misses offers that come and go.",
        )
        absences.content.addWidget(self.absences)
        for card in (absences, game, quiet, power):
            self.content.addWidget(card)


def _has_phone(scout: Scout) -> bool:
    book = scout.outbox.channels
    others = (status for status in book.statuses() if status.name != DESKTOP)
    return any(status.settings.on and not book.lacks(status.name) for status in others)


def _line(absence: Absence) -> str:
    when = f"{moment_text(absence.start)} to {moment_text(absence.end)}"
    return f"{length_text(absence.length)} {absence.cause} · {when}"
