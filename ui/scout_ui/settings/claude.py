"""Claude: the key, the model, the caps and what has been spent."""

from PySide6.QtWidgets import QProgressBar, QWidget

from scout_app.claude.api import Model
from scout_app.claude.budget import Allowance
from scout_app.claude.client import KEY_NAME
from scout_app.hunt.assistant import ClaudeStatus
from scout_app.hunt.events import Topic
from scout_ui.bridge import Reloader
from scout_ui.services import Services
from scout_ui.settings.fields import ChoiceSetting, TextSetting
from scout_ui.settings.guide import Guide
from scout_ui.settings.key_field import KeyField, KeyringNotice
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import Section, save_fields_in, side_by_side
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.regional import date_text

_KEYS_PAGE = "https://platform.claude.com/settings/keys"
_ABOUT = (
    "Optional. Claude reads the listings that Scout's rules leave open and those you are about to be alerted "
    "to, and answers a watch's checks. What it reads counts only with a quote, and never lifts a rule's “no”."
)
_GUIDE = (
    "Press Get a key, and sign in to Anthropic's console or make an account there.",
    "Add some credit under Billing. A Claude chat subscription does not include any.",
    "Create a key and copy it. It is shown only once.",
    "Paste it above, and press Test.",
)
_CAPS = (
    "Anthropic bills your account in US dollars. Scout makes no request that could go over a cap. "
    "Days begin at midnight UTC."
)
_SENT = (
    "For a listing: its title, text and up to four photos, with your search words and checks.",
    "For a page that Scout can no longer read: its adverts, without the personal details it recognises.",
    "For a shop page that you track: its text, where Scout finds no price in it by itself.",
    "For a search: your sentence, where it holds words that Scout's rules do not know.",
    "When you ask for it: your sentence, a watch's titles, a description to translate, a message to reword, "
    "your notes on an item to sell, or a subscription's terms.",
    "Never your sign-ins, cookies, other keys or mail account.",
)
_UNKNOWN_PRICE = "Scout does not know this model's price, so it counts it at the dearest rate that it knows."
_FIRST_MODEL = {"claude-haiku-5-5": "Claude Haiku 5.5"}  # until Anthropic's list names them
_STEPS = 1000
_SPEND_REFRESH_MS = 5000


class _Spend(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.figure = Label("", Type.STRONG)
        self._bar = QProgressBar(textVisible=False, maximum=_STEPS)
        self._bar.setAccessibleName(title)
        self.setLayout(column(row(Label(title), STRETCH, self.figure), self._bar, gap=Space.XS))

    def show_allowance(self, allowance: Allowance) -> None:
        self.figure.setText(str(allowance))
        self._bar.setValue(min(int(_STEPS * allowance.spent / allowance.cap), _STEPS) if allowance.cap else 0)


class ClaudeSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS, Topic.ALERTS, poll_ms=_SPEND_REFRESH_MS)
        self.key = KeyField(services, KEY_NAME, "API key")
        self.model = ChoiceSetting(services, "claude_model", "Model", titles=_FIRST_MODEL)
        self.daily_cap = TextSetting(services, "claude_daily_cap", "Daily cap in dollars")
        self.monthly_cap = TextSetting(services, "claude_monthly_cap", "Monthly cap in dollars")
        self.today, self.month = _Spend("Spent today"), _Spend("Spent this month")
        self.test = Button("Test", "primary")
        self.price_note, self.problem = muted(), Banner()
        self.result = ResultBanner(services.engine)
        self._list_models = Reloader(services.engine, self, self._load_models, self._show_no_models)
        self._models_asked = False
        self._guide = Guide("Getting a key", _GUIDE)
        self.content.addWidget(self._key_card())
        self.content.addWidget(self._guide)
        self.content.addWidget(self._spend_card())
        self.content.addWidget(_sent_card())
        self.test.clicked.connect(lambda: self.result.follow(self._test(), "Asking Claude…", self.test))
        self.key.changed.connect(self._start_over)
        self.model.saved.connect(self.result.dismiss)

    async def load(self) -> None:
        scout, call = self.services.scout, self.services.engine.call
        settings, status = await call(scout.preferences.get), await call(scout.assistant.status)
        self.show_settings(settings)
        self._show_status(status)
        if status.has_key and not self._models_asked:
            self._models_asked = True
            self._list_models()

    def _key_card(self) -> Card:
        get_key = Button("Get a key", icon="mdi6.open-in-new")
        get_key.clicked.connect(lambda: self.services.open_link(_KEYS_PAGE))
        card = Card("A second reader", _ABOUT)
        for part in (
            KeyringNotice(self.services, KEY_NAME),
            self.problem,
            self.key,
            self.model,
            self.price_note,
        ):
            card.content.addWidget(part)
        card.content.addLayout(row(self.test, get_key, STRETCH))
        card.content.addWidget(self.result)
        return card

    def _spend_card(self) -> Card:
        card = Card("Spending", _CAPS)
        card.content.addLayout(side_by_side(self.today, self.month))
        card.content.addLayout(side_by_side(self.daily_cap, self.monthly_cap))
        return card

    def _show_status(self, status: ClaudeStatus) -> None:
        self._guide.setVisible(not status.has_key)
        self.today.show_allowance(status.today)
        self.month.show_allowance(status.month)
        self.price_note.show_text("" if status.price_known else _UNKNOWN_PRICE)
        # A test's own result says the same.
        self.problem.show_message(breakable(status.problem) if self.result.isHidden() else "", "warning")

    async def _load_models(self) -> None:
        models = await self.services.engine.run(self.services.scout.assistant.models())
        self.model.set_error("")
        self.model.offer({model.id: _title(model) for model in models})
        for model in models:  # the stored one was known only by its id
            self.model.choice.setItemText(self.model.choice.findData(model.id), _title(model))

    def _show_no_models(self, _problem: str) -> None:
        self.model.set_error("The list of models could not be fetched. Press Test to see why.")

    def _start_over(self) -> None:
        self._models_asked = False
        self.model.set_error("")
        self.reload()

    async def _test(self) -> Result:
        await save_fields_in(self)
        try:
            return await self.services.engine.run(self.services.scout.assistant.check()), "success"
        finally:
            self._start_over()


def _sent_card() -> Card:
    card = Card("What is sent to Anthropic", "Nothing at all without a key.")
    card.content.addLayout(column(*map(body, _SENT), gap=Space.XS))
    return card


def _title(model: Model) -> str:
    return f"{model.name} (retires on {date_text(model.retires)})" if model.retires else model.name
