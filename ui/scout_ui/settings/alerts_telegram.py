"""Telegram's card: making a bot, and pairing the phone by a code."""

from scout_app.alerts.channels.telegram.channel import TELEGRAM
from scout_app.alerts.channels.telegram.pairing import Invitation
from scout_ui.services import Services
from scout_ui.settings.alerts_card import ChannelCard
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import save_fields_in
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner

_ABOUT = "Alerts on your phone with View, Skip, Snooze, Ask, Offer and Buy, and a few commands."
_GUIDE = (
    "In Telegram, write /newbot to @BotFather and give your bot a name.",
    "Paste the token that it answers with here.",
    "Press Pair a phone, and send the code to your bot.",
)
_DEMO_GUIDE = (
    "Press Pair a phone. The demo has a stand-in for Telegram, with its token filled in.",
    "Open the practice phone in your browser.",
)
_POWER = "Only that chat is obeyed. It can buy within your limits, so keep your Telegram account locked."


class TelegramCard(ChannelCard):
    def __init__(self, services: Services) -> None:
        demo = services.scout.is_demo
        super().__init__(services, TELEGRAM, _ABOUT, *(_DEMO_GUIDE if demo else _GUIDE))
        self._pairing = services.scout.pairing
        self._invitation: Invitation | None = None
        self.pair, self.unpair = (
            Button("Pair a phone", icon="mdi6.cellphone-link"),
            Button("Unpair", "danger"),
        )
        self.open = Button("Open the practice phone" if demo else "Open in Telegram", icon="mdi6.open-in-new")
        self.code, self._where = Label(style=Type.PRICE, selectable=True), body(selectable=True)
        self.code.setAccessibleName("Pairing code")
        self._invited = holder(column(self._where, row(self.code, STRETCH), muted(_POWER), gap=Space.XS))
        self.paired, self.trouble, self.pairing = Banner(), Banner(), ResultBanner(services.engine)
        for part in (self.paired, self.trouble, self._invited):
            self.extras.addWidget(part)
        self.extras.addLayout(row(self.pair, self.open, self.unpair, STRETCH))
        self.extras.addWidget(self.pairing)
        for part in (self._invited, self.open, self.unpair):
            part.hide()
        self.pair.clicked.connect(lambda: self.pairing.follow(self._invite(), "Asking Telegram…", self.pair))
        self.unpair.clicked.connect(lambda: self.pairing.follow(self._unpair(), "", self.unpair))
        self.open.clicked.connect(self._open_chat)

    async def load(self) -> None:
        await super().load()
        call, scout, invitation = self.services.engine.call, self.services.scout, self._invitation
        state, chat = await call(self._pairing.state), await call(self._pairing.chat)
        if invitation and invitation is self._invitation and not state.is_inviting(scout.clock.now()):
            self._invitation = None
            if state.invited_at:
                self.pairing.show_message("The code has expired. Pair again for a new one.", "warning")
        self.paired.show_message(
            breakable(f"Paired with {state.person or 'your phone'}.") if chat else "", "success"
        )
        self.trouble.show_message(state.trouble, "error")
        self.pair.setText("Pair another phone" if chat else "Pair a phone")
        self.unpair.setVisible(bool(chat))
        self._invited.setVisible(self._invitation is not None)
        self.open.setVisible(self._invitation is not None or (scout.is_demo and bool(chat)))

    async def _invite(self) -> Result:
        await save_fields_in(self)
        self._invitation = invitation = await self.services.engine.run(self._pairing.invite())
        self._where.setText(f"On your phone, send this code to @{invitation.bot} within ten minutes.")
        self.code.setText(invitation.shown)
        await self.load()
        return "", "info"

    async def _unpair(self) -> Result:
        await self.services.engine.call(self._pairing.unpair)
        return "Unpaired. That chat gets no more alerts, and its buttons do nothing.", "info"

    def _open_chat(self) -> None:
        scout, invitation = self.services.scout, self._invitation
        if scout.is_demo:
            start = f"?start={invitation.code}" if invitation else ""
            self.services.open_link(f"{scout.telegram.server}/{start}")
        elif invitation:
            self.services.open_link(invitation.link)
