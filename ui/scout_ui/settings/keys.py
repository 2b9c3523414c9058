"""eBay's developer keys, and how to get them."""

from scout_app.hunt.events import Topic
from scout_ui.services import Services
from scout_ui.settings.guide import Guide
from scout_ui.settings.key_field import KeyField, KeyringNotice
from scout_ui.settings.result import Result, ResultBanner, result_of
from scout_ui.settings.section import Section, save_fields_in
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.layouts import STRETCH, FlowLayout, row
from scout_ui.widgets.notices import Banner

_SITE = "ebay"
_DEVELOPER_SITE = "https://developer.ebay.com/"
_STEPS = (
    "Register, free of charge, on eBay's developer site.",
    "Under Application Keys, create a Production keyset. Sandbox keys do not see real listings.",
    "eBay keeps a new keyset disabled until you subscribe to its account-deletion notices, which takes a "
    "public server, or opt out. To opt out, open Notifications beside the keyset, switch on "
    "“Not persisting eBay data”, confirm, choose a reason and submit. Read the note below first.",
    "Paste the App ID and the Cert ID above, and press Test.",
)
_WHAT_IS_STORED = (
    "The opt-out is your own declaration that the app stores no eBay data. Scout does keep the listings it "
    "finds, on this computer: titles, descriptions, photos, prices, places, and sellers' user names and "
    "ratings. Whether eBay counts that as storing its data is not known. Alert e-mails and saved pages "
    "need no keys."
)
_ELSEWHERE = {
    "claude": "Claude",
    "alerts": "Phone and e-mail alerts",
    "mail": "Your mailbox",
    "buying": "Gixen",
}


class KeysSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS)
        self.app_id = KeyField(services, "ebay_app_id", "App ID (Client ID)")
        self.cert_id = KeyField(services, "ebay_cert_id", "Cert ID (Client Secret)")
        self.test, self.result, self._off = Button("Test", "primary"), ResultBanner(services.engine), Banner()
        card = Card(
            "eBay", "Scout searches eBay with your own free keys. They go into this computer's keyring."
        )
        notice = KeyringNotice(services, "ebay_app_id", "ebay_cert_id")
        for part in (notice, self.app_id, self.cert_id, self.test, self.result, self._off):
            card.content.addWidget(part)
        self.content.addWidget(card)
        self.content.addWidget(self._guide())
        self.content.addWidget(self._signposts())
        self.test.clicked.connect(lambda: self.result.follow(self._test(), "Asking eBay…", self.test))
        self._off.action_clicked.connect(lambda: services.show_settings("sources"))

    async def load(self) -> None:
        settings = await self.services.engine.call(self.services.scout.preferences.get)
        text = "eBay is turned off, so no watch searches it yet."
        self._off.show_message("" if _SITE in settings.sites else text, "info", "Open Sources")

    async def _test(self) -> Result:
        await save_fields_in(self)
        if not (self.app_id.has_key and self.cert_id.has_key):
            return "Scout needs both keys before it can test them.", "warning"
        return result_of(await self.services.engine.run(self.services.scout.doctor.examine_site(_SITE)))

    def _signposts(self) -> Card:
        card, buttons = (
            Card("Other keys", "All are optional. Each is kept beside what it is for."),
            FlowLayout(),
        )
        for section, title in _ELSEWHERE.items():
            button = Button(title, icon="mdi6.arrow-right")
            button.clicked.connect(lambda _=False, section=section: self.services.show_settings(section))
            buttons.addWidget(button)
        card.content.addLayout(buttons)
        return card

    def _guide(self) -> Card:
        card = Guide("Getting eBay's keys", _STEPS)
        link = Button("Open eBay's developer site", icon="mdi6.open-in-new")
        link.clicked.connect(lambda: self.services.open_link(_DEVELOPER_SITE))
        card.content.addWidget(Banner(_WHAT_IS_STORED))
        card.content.addLayout(row(link, STRETCH))
        return card
