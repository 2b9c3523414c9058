"""One channel: its switch, its fields, what it is sent and when, and how it is doing."""

from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from scout_app.alerts.channel import Field
from scout_app.alerts.channel_book import ChannelStatus, read_hour
from scout_app.model.formatting import age_text, counted, span_text
from scout_app.model.tier import Tier
from scout_ui.services import Services
from scout_ui.settings.fields import ChoiceSetting, SettingField, TextSetting
from scout_ui.settings.guide import numbered
from scout_ui.settings.key_field import KeyField, KeyringNotice
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import save_fields_in, side_by_side
from scout_ui.settings.stored_toggle import StoredToggle
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import Label, breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner

_TIERS: dict[str, str] = {
    Tier.NONE: "Every alert",
    Tier.STRONG: "Strong deals and better",
    Tier.VERY_STRONG: "Very strong and better",
    Tier.EXCEPTIONAL: "Exceptional deals only",
}
_AT_ONCE, _DIGEST = "at once", "digest"
_TIMINGS = {_AT_ONCE: "At once", _DIGEST: "In one digest a day"}
_FIELDS_IN_A_ROW = 3
_OFF = Mark("Off")


class ChannelCard(Card):
    """Its fields are the channel's own. What else a channel needs goes into `extras`, below them."""

    def __init__(self, services: Services, name: str, about: str, *steps: str) -> None:
        super().__init__()
        self.services = services
        self.name = name
        self._book = services.scout.outbox.channels
        self._channel = self._book.named(name)
        self.toggle = StoredToggle(services.engine, lambda on: self._book.change(name, on=on))
        self.state = Chip(_OFF)
        self.toggle.setAccessibleName(self._channel.title)
        self.toggle.setAccessibleDescription(about)
        entered = [field for field in self._channel.fields if field.entered]
        self.fields = {field.name: self._editor(field) for field in entered if not field.secret}
        self.keys = {field.name: self._key(field) for field in entered if field.secret}
        self.extras = column(gap=Space.M)
        self.tier = ChoiceSetting(services, self._store_tier, "Send", titles=_TIERS)
        self.timing = ChoiceSetting(services, self._store_timing, "When", titles=_TIMINGS)
        self.hour = TextSetting(services, self._store_hour, "Digest at", example="08:00")
        self.test = Button("Send test", icon="mdi6.send-outline")
        self.problem, self.result, self.standing = Banner(), ResultBanner(services.engine), muted()
        self._lay_out(about, steps)
        self.test.clicked.connect(lambda: self.result.follow(self._send_test(), "Sending…", self.test))

    async def load(self) -> None:
        call = self.services.engine.call
        status = await call(self._book.status, self.name)
        settings, now = status.settings, self.services.scout.clock.now()
        self.toggle.show_stored(settings.on)
        for field in self._channel.fields:
            if editor := self.fields.get(field.name):
                editor.show_value(settings.options.get(field.name) or field.default)
        self.tier.show_value(settings.min_tier)
        self.timing.show_value(_DIGEST if settings.digest else _AT_ONCE)
        self.hour.show_value(f"{settings.digest_at:%H:%M}")
        self.hour.setVisible(settings.digest)
        self._details.setVisible(settings.on)
        self.problem.show_message(
            breakable(status.health.problem), "error" if status.in_trouble else "warning"
        )
        self.standing.setText(_standing(status, now))
        self.state.set_mark(_mark(status, await call(self._is_set_up)) if settings.on else _OFF)

    def place_below(self, key: KeyField, *parts: QWidget) -> None:
        for place, part in enumerate(parts, self._rows.indexOf(key) + 1):
            self._rows.insertWidget(place, part)

    def _lay_out(self, about: str, steps: tuple[str, ...]) -> None:
        details = self._rows = column(Divider(), self.problem, gap=Space.M)
        if steps:
            details.addLayout(numbered(steps))
        if secrets := [field.secret for field in self._channel.fields if field.secret]:
            details.addWidget(KeyringNotice(self.services, *secrets))
        editors = list(self.fields.values())
        for start in range(0, len(editors), _FIELDS_IN_A_ROW):
            details.addLayout(side_by_side(*editors[start : start + _FIELDS_IN_A_ROW]))
        for key in self.keys.values():
            details.addWidget(key)
        details.addLayout(self.extras)
        details.addLayout(side_by_side(self.tier, self.timing, self.hour))
        actions = row(self.test, gap=Space.M)
        actions.addWidget(self.standing, 1)
        details.addLayout(actions)
        details.addWidget(self.result)
        self._details = holder(details)
        head = row(self.toggle, gap=Space.M)
        title = row(Label(self._channel.title, Type.HEADING), self.state, STRETCH)
        head.addLayout(column(title, muted(about), gap=2), 1)
        self.content.addLayout(head)
        self.content.addWidget(self._details)
        self._details.hide()

    def _key(self, field: Field) -> KeyField:
        return KeyField(
            self.services, field.secret, field.label, field.hint, partial(self._store_field, field)
        )

    def _editor(self, field: Field) -> SettingField:
        store = partial(self._store_field, field)
        if field.choices:
            return ChoiceSetting(self.services, store, field.label, field.hint, field.choices)
        return TextSetting(self.services, store, field.label, field.hint)

    async def _send_test(self) -> Result:
        await save_fields_in(self)
        await self.services.engine.run(self.services.scout.outbox.send_test(self.name))
        return "Sent. See that it has arrived.", "success"

    # These block, and run on a worker thread.

    def _is_set_up(self) -> bool:
        return not self._book.lacks(self.name)

    def _store_field(self, field: Field, typed: str) -> None:
        self._book.change(self.name, typed={field.name: typed})

    def _store_tier(self, tier: str) -> None:
        self._book.change(self.name, min_tier=Tier(tier))

    def _store_timing(self, timing: str) -> None:
        self._book.change(self.name, digest=timing == _DIGEST)

    def _store_hour(self, typed: str) -> None:
        self._book.change(self.name, digest_at=read_hour(typed))


def _mark(status: ChannelStatus, set_up: bool) -> Mark:
    if not set_up:
        return Mark("Not set up", Tone.WARNING, "mdi6.alert-outline")
    if status.in_trouble:
        return Mark("Not getting through", Tone.DANGER, "mdi6.alert-circle-outline")
    if status.health.problem:
        return Mark("Waiting", Tone.WARNING, "mdi6.clock-outline")
    if status.health.last_sent:
        return Mark("Working", Tone.GOOD, "mdi6.check")
    return Mark("Nothing sent yet", Tone.MUTED, "mdi6.clock-outline")


def _standing(status: ChannelStatus, now: datetime) -> str:
    health, retry_at = status.health, status.health.retry_at
    sentences = (
        f"Last sent {age_text(now - health.last_sent)}." if health.last_sent else "",
        f"{counted(status.waiting, 'alert')} waiting." if status.waiting else "",
        f"Next try in {span_text(retry_at - now)}." if status.waiting and retry_at and retry_at > now else "",
    )
    return " ".join(filter(None, sentences))
