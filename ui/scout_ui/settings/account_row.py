"""One site's account, and its browser window."""

from PySide6.QtWidgets import QWidget

from scout_app.hunt.sources.accounts import AccountState
from scout_ui.services import Services
from scout_ui.settings.reading import take_in
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.frames import Divider
from scout_ui.widgets.labels import Label
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_MARKS = {
    True: Mark("Signed in", Tone.GOOD, "mdi6.check"),
    False: Mark("Not signed in"),
    None: Mark("Unknown", Tone.MUTED, "mdi6.help-circle-outline"),
}
_NEEDED = Mark("Needs a sign-in to search", Tone.WARNING, "mdi6.alert-outline")
_WAITING = (
    "Waiting for you to close the site's window. Meanwhile, Scout can read any results or listing in it."
)
_WIPES = "Scout wipes its browser profile for this site, cookies and all. Your own browser is not touched."


class AccountRow(QWidget):
    def __init__(self, services: Services, account: AccountState) -> None:
        super().__init__()
        self._services = services
        self._site, self._title = account.site, account.title
        self.state = Chip(_MARKS[None])
        self.sign_in, self.check, self.sign_out = Button("Sign in"), Button("Check"), Button("Sign out")
        self.open_site = Button("Open site", icon="mdi6.open-in-new")
        self.waiting, self.result = Banner(), ResultBanner(services.engine)
        buttons = (self.sign_in, self.check, self.sign_out, self.open_site)
        for button in buttons:
            button.setAccessibleName(f"{button.text()}: {self._title}")
        head = row(Label(self._title, Type.STRONG), self.state, STRETCH, *buttons)
        self.setLayout(column(Divider(), head, self.waiting, self.result, gap=Space.M))
        self._connect()

    def show_account(self, account: AccountState) -> None:
        self.state.set_mark(
            _NEEDED if account.needed and not account.signed_in else _MARKS[account.signed_in]
        )
        self.waiting.show_message(_WAITING if account.window_open else "", "info", "Read this page")
        for button in (self.sign_in, self.check, self.open_site):
            button.setEnabled(not account.window_open)

    def _connect(self) -> None:
        engine, follow = self._services.engine, self.result.follow
        self.sign_in.clicked.connect(self.result.dismiss)
        self.sign_in.clicked.connect(lambda: self._services.sign_in(self._site))
        self.open_site.clicked.connect(self.result.dismiss)
        self.open_site.clicked.connect(lambda: engine.start(self, self._open_site(), self._say_failure))
        self.check.clicked.connect(lambda: follow(self._check(), f"Asking {self._title}…"))
        self.sign_out.clicked.connect(lambda: follow(self._sign_out(), ""))
        self.waiting.action_clicked.connect(
            lambda: follow(self._read_page(), "Reading…", self.waiting.button)
        )

    def _say_failure(self, message: str) -> None:
        self.result.show_message(message, "error")

    async def _open_site(self) -> None:
        await self._services.engine.run(self._services.scout.accounts.open_site(self._site))

    async def _check(self) -> Result:
        signed_in = await self._services.engine.run(self._services.scout.accounts.check(self._site))
        if signed_in is None:
            return f"Scout cannot tell from {self._title}'s page. Open the site to see for yourself.", "info"
        return ("You are signed in.", "success") if signed_in else ("You are not signed in.", "info")

    async def _sign_out(self) -> Result:
        if not await accepted(Notice(self, f"Sign out of {self._title}?", _WIPES, "Sign out", "danger")):
            return "", "info"
        await self._services.engine.run(self._services.scout.accounts.sign_out(self._site))
        return "Signed out, and the profile is wiped.", "success"

    async def _read_page(self) -> Result:
        return await take_in(self._services, self._services.scout.imports.open_page(self._site))
