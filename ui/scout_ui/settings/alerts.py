"""Where alerts go: a card for each channel."""

import secrets

from PySide6.QtCore import Qt

from scout_app.hunt.events import Topic
from scout_app.model.channel import DESKTOP
from scout_ui.services import Services
from scout_ui.settings.alerts_card import ChannelCard
from scout_ui.settings.alerts_telegram import TelegramCard
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import Section
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import muted
from scout_ui.widgets.layouts import STRETCH, holder, row

_AGES_REFRESH_MS = 30_000
_ABOUT = (
    "Target prices, exceptional deals and notices of trouble go to every channel that is on, at once. "
    "Activity keeps every alert."
)
_DESKTOP = "Notifications on this computer, with the photo and View, Buy and Snooze."
_NTFY = (
    "Push messages to your phone, with no account.",
    "Install the ntfy app on your phone.",
    "Press Make up a topic. Whoever knows a topic can read along, so it must be hard to guess.",
    "In the app, press + and subscribe to that topic. Then press Send test.",
)
_DISCORD = (
    "Messages in a channel of your own Discord server.",
    "In Discord, open a text channel's settings, then Integrations and Webhooks.",
    "Make a new webhook and copy its URL.",
    "Paste it here and press Send test.",
)
_EMAIL = (
    "Mail through your own provider. It suits a morning digest.",
    "Get an app password from your provider; for Gmail, at myaccount.google.com/apppasswords. "
    "Outlook.com takes no passwords, so it cannot send for Scout, though it can receive.",
    "Enter its SMTP server, such as smtp.gmail.com with TLS, and your address as the user name.",
    "Press Send test, and look in the spam folder too.",
)


class NtfyCard(ChannelCard):
    def __init__(self, services: Services) -> None:
        super().__init__(services, "ntfy", *_NTFY)
        self.make_up, self.made_up = Button("Make up a topic"), ResultBanner(services.engine)
        self.made_up.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.place_below(self.keys["topic"], holder(row(self.make_up, STRETCH)), self.made_up)
        self.make_up.clicked.connect(lambda: self.made_up.follow(self._make_up_a_topic(), ""))

    async def _make_up_a_topic(self) -> Result:
        field, topic = self.keys["topic"], f"scout-{secrets.token_hex(9)}"
        if field.has_key:
            return "You have a topic already. Remove it first to get a new one.", "warning"
        field.edit.setText(topic)
        if not await field.save():
            return "", "info"
        return f"Subscribe to {topic} in the ntfy app now. Scout does not show it again.", "success"


class AlertsSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.ALERTS, poll_ms=_AGES_REFRESH_MS)
        cards = (
            ChannelCard(services, DESKTOP, _DESKTOP),
            TelegramCard(services),
            NtfyCard(services),
            ChannelCard(services, "discord", *_DISCORD),
            ChannelCard(services, "email", *_EMAIL),
        )
        self.cards = {card.name: card for card in cards}
        self.content.addWidget(muted(_ABOUT))
        for card in cards:
            self.content.addWidget(card)

    async def load(self) -> None:
        for card in self.cards.values():
            await card.load()
