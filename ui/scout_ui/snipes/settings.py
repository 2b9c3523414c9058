"""The Gixen login."""

from scout_app.trade.snipes.gixen import PASSWORD, USERNAME
from scout_ui.services import Services
from scout_ui.settings.key_field import KeyField, KeyringNotice
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import save_fields_in
from scout_ui.snipes.card import gixen_button
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.layouts import STRETCH, row

_ABOUT = (
    "Optional. Gixen bids on eBay for you in an auction's last seconds, even while this computer is off. "
    "Without a login, Scout gives you the numbers to enter there. Scout logging in can log you out at Gixen."
)

GIXEN_STEPS = (
    "Press Open Gixen, make an account there, and follow its instructions to let it bid for you on eBay.",
    "Enter that account's user name and password above, and press Test.",
    "Give a watch a ceiling, then press Snipe on an eBay auction. A rehearsal places no bid.",
)


class GixenCard(Card):
    def __init__(self, services: Services) -> None:
        super().__init__("Snipes through Gixen", _ABOUT)
        self._services = services
        self.username = KeyField(services, USERNAME, "Gixen user name")
        self.password = KeyField(services, PASSWORD, "Gixen password", "Never your eBay password.")
        self.test = Button("Test")
        self.result = ResultBanner(services.engine)
        for part in (KeyringNotice(services, USERNAME, PASSWORD), self.username, self.password):
            self.content.addWidget(part)
        self.content.addLayout(row(self.test, gixen_button(services), STRETCH))
        self.content.addWidget(self.result)
        self.test.clicked.connect(lambda: self.result.follow(self._test(), "Asking Gixen…", self.test))

    async def _test(self) -> Result:
        await save_fields_in(self)
        return await self._services.engine.run(self._services.trade.snipes.test_login()), "success"
