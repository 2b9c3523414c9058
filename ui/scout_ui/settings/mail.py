"""The mailbox that the sites' saved-search mails arrive in."""

from datetime import datetime

from scout_app.hunt.events import Topic
from scout_app.hunt.inputs.mail_inbox import MAIL
from scout_app.model.formatting import age_text, counted, span_text
from scout_app.model.scan import Health
from scout_ui.services import Services
from scout_ui.settings.fields import ChoiceSetting, TextSetting
from scout_ui.settings.guide import Guide
from scout_ui.settings.key_field import KeyField, KeyringNotice
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import Section, save_fields_in, side_by_side
from scout_ui.theme.colours import Tone
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import row

_SECURITIES = {"tls": "TLS", "starttls": "STARTTLS", "none": "None (local bridge only)"}
_USUAL_PORTS = {"tls": "993", "starttls": "143"}
_ABOUT = (
    "Save a search on a marketplace, and Scout reads the mails it sends you like any scan. "
    "It changes nothing in your mailbox and follows no link. To stop it, clear the server's name."
)
_PASSWORD_HINT = "Make one for Scout in your mail account's security settings. It is kept in the keyring."
_STEPS = (
    "On the marketplace, save a search and ask for its results by e-mail.",
    "In your mail account's security settings, make an app password for Scout. Most providers offer one "
    "only once two-step sign-in is on, and some also need IMAP switched on.",
    "Look up “IMAP server” in your provider's help. Gmail's is imap.gmail.com.",
    "Enter the server, your address and the app password above, and press Test.",
)
_AGES_REFRESH_MS = 30_000


class MailSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS, Topic.SOURCES, poll_ms=_AGES_REFRESH_MS)
        self.server = TextSetting(services, "mail_host", "IMAP server", example="Such as imap.example.org")
        self.port = TextSetting(services, "mail_port", "Port")
        self.security = ChoiceSetting(services, "mail_security", "Security", titles=_SECURITIES)
        self.user = TextSetting(services, "mail_username", "User name", example="Usually your address")
        self.folder = TextSetting(services, "mail_folder", "Folder")
        self.password = KeyField(services, "mail_password", "App password", _PASSWORD_HINT)
        self.test, self.read_now = Button("Test", "primary"), Button("Read now")
        self.state, self.result = muted(), ResultBanner(services.engine)
        self.content.addWidget(self._mailbox_card())
        self.content.addWidget(Guide("Setting it up", _STEPS))
        self.content.addWidget(
            Card(
                "Without a mailbox", "Save an alert mail as an .eml file and drop it anywhere on this window."
            )
        )
        buttons = (self.test, self.read_now)
        self.test.clicked.connect(lambda: self.result.follow(self._test(), "Signing in…", *buttons))
        self.read_now.clicked.connect(lambda: self.result.follow(self._read(), "Reading mail…", *buttons))
        self.security.saved.connect(self._follow_with_port)

    async def load(self) -> None:
        scout, call = self.services.scout, self.services.engine.call
        account, health = await call(scout.mail.account), await call(scout.mail.health)
        settings = await call(scout.preferences.get)
        self.show_settings(settings)
        text, tone = _state(health, scout.clock.now()) if account else ("Not set up.", Tone.MUTED)
        self.state.setText(breakable(text))
        self.state.set_tone(tone)

    def _mailbox_card(self) -> Card:
        card = Card("Your mailbox", _ABOUT)
        connection = side_by_side(self.server, self.port, self.security)
        for place, share in enumerate((5, 2, 3)):
            connection.setStretch(place, share)
        actions = row(self.test, self.read_now)
        actions.addWidget(self.state, 1)
        card.content.addWidget(KeyringNotice(self.services, "mail_password"))
        card.content.addLayout(connection)
        card.content.addLayout(side_by_side(self.user, self.folder))
        card.content.addWidget(self.password)
        card.content.addLayout(actions)
        card.content.addWidget(self.result)
        return card

    def _follow_with_port(self, security: str) -> None:
        if security in _USUAL_PORTS and self.port.edit.text() in _USUAL_PORTS.values():
            self.port.enter(_USUAL_PORTS[security])

    async def _test(self) -> Result:
        await save_fields_in(self)
        return await self.services.engine.run(self.services.scout.mail.check()), "success"

    async def _read(self) -> Result:
        scout, engine = self.services.scout, self.services.engine
        await save_fields_in(self)
        if await engine.call(scout.mail.account) is None:
            return "Enter your mail server and user name first.", "warning"
        await engine.call(scout.sources.try_again, MAIL)
        new = await engine.run(scout.mail.collect())
        health = await engine.call(scout.mail.health)
        if health.outcome and not health.outcome.healthy:
            return health.problem, "error"
        return (
            f"Your mail held {counted(new, 'new listing') if new else 'nothing new'} for your watches.",
            "success",
        )


def _state(health: Health, now: datetime) -> tuple[str, Tone]:
    last = f"Last read {age_text(now - health.last_success)}." if health.last_success else "Not read yet."
    if health.outcome and not health.outcome.healthy:
        until = health.paused_until
        retry = f" Next try in {span_text(until - now)}." if until and until > now else ""
        return f"{health.problem} {last}{retry}", Tone.DANGER
    return " ".join((last, *health.notes)), Tone.WARNING if health.notes else Tone.MUTED
