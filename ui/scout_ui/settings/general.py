"""Where the buyer lives, how Scout looks, and where it keeps things."""

from functools import partial

from scout_app.hunt.events import Topic
from scout_app.hunt.preferences import countries_by_name
from scout_ui.services import Services
from scout_ui.settings.fields import ChoiceSetting, SwitchSetting, TextSetting
from scout_ui.settings.section import Section, side_by_side
from scout_ui.shell.demo import open_demo
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import ElidedLabel, muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.regional import date_text

_THEMES = {"system": "Follow the system", "dark": "Dark", "light": "Light"}
_PAGES = {
    "market": "What things sell for, where they are cheapest, and what they cost new.",
    "subscriptions": "What a subscription costs in other countries, and whether you could have it.",
    "selling": "A ledger of what you bought and sold, listing drafts, and replies to buyers.",
}
_COORDINATES_HINT = (
    "For pickup distances, and for sites that search around a point. "
    "Right-click a spot near you in an online map and copy the two numbers."
)


class GeneralSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.SETTINGS)
        self.country = ChoiceSetting(services, "country", "Country")
        self.currency = ChoiceSetting(services, "currency", "Currency")
        self.postcode = TextSetting(
            services, "postcode", "Postcode", "For shipping quotes and searches nearby."
        )
        self.coordinates = TextSetting(
            services, "coordinates", "Coordinates (optional)", _COORDINATES_HINT, "Such as 52.52, 13.40"
        )
        self.theme = ChoiceSetting(services, "theme", "Theme", titles=_THEMES)
        self.time_zone = TextSetting(
            services, "time_zone", "Time zone", "Such as Europe/Berlin. Digests follow it.", "This computer's"
        )
        self.photo_cache = TextSetting(
            services, "photo_cache_mb", "Photo cache, in MB", "When it is full, the oldest photos go first."
        )
        self.archive = TextSetting(
            services, "archive_mb", "Preserved photos, in MB", "Of saved and researched listings."
        )
        self.pages = {
            page: SwitchSetting(services, f"show_{page}", page.title(), "Show it", hint)
            for page, hint in _PAGES.items()
        }
        self.proposal, self._rates_day = Banner(), muted()
        self._proposed = ""
        for card in (self._home_card(), self._pages_card(), self._window_card(), self._storage_card()):
            self.content.addWidget(card)
        if not services.scout.is_demo:
            self.content.addWidget(self._demo_card())
        self.country.saved.connect(lambda code: services.engine.start(self, self._propose_currency(code)))
        self.currency.saved.connect(lambda: self.proposal.show_message(""))
        self.proposal.action_clicked.connect(lambda: self.currency.enter(self._proposed))

    async def load(self) -> None:
        scout, call = self.services.scout, self.services.engine.call
        if not self.country.choice.count():
            self.country.offer(await call(countries_by_name))
        self.currency.offer(await call(scout.preferences.currencies_by_name))
        rates, settings = await call(scout.rates.current), await call(scout.preferences.get)
        day = date_text(rates.day)
        self._rates_day.setText(
            f"Other currencies are converted at the European Central Bank's rates of {day}."
        )
        self.show_settings(settings)

    async def _propose_currency(self, country: str) -> None:
        usual = await self.services.engine.call(self.services.scout.preferences.usual_currency, country)
        self._proposed = usual or ""
        differs = usual and usual != self.currency.choice.currentData()
        text = f"{self.country.choice.currentText()} pays in {usual}. Show costs in that currency?"
        self.proposal.show_message(text if differs else "", "info", f"Use {usual}")

    def _home_card(self) -> Card:
        card = Card("Where you live", "Scout works out what each offer costs delivered to you.")
        card.content.addLayout(side_by_side(self.country, self.currency))
        card.content.addWidget(self.proposal)
        card.content.addLayout(side_by_side(self.postcode, self.coordinates))
        card.content.addWidget(self._rates_day)
        return card

    def _pages_card(self) -> Card:
        card = Card("More pages", "Each appears in the sidebar. Switching one off keeps what it holds.")
        for switch in self.pages.values():
            card.content.addWidget(switch)
        return card

    def _window_card(self) -> Card:
        card = Card("Look and time")
        card.content.addLayout(side_by_side(self.theme, self.time_zone))
        return card

    def _demo_card(self) -> Card:
        card = Card("The demo", "Made-up listings, sellers and checkouts, on which to try everything safely.")
        button = Button("Try the demo", icon="mdi6.play-outline")
        button.clicked.connect(lambda: open_demo(self.services))
        card.content.addLayout(row(button, STRETCH))
        return card

    def _storage_card(self) -> Card:
        card, folder = Card("On this computer"), self.services.scout.folder
        buttons = row()
        for text, path in (("Open logs", folder.logs), ("Open data folder", folder.root)):
            button = Button(text, icon="mdi6.folder-outline")
            button.clicked.connect(partial(self.services.open_path, path))
            buttons.addWidget(button)
        where = ElidedLabel(str(folder.root), Type.SMALL, Tone.MUTED)
        files = FormRow("Scout's files", holder(column(row(buttons, STRETCH), where, gap=Space.XS)))
        card.content.addLayout(side_by_side(self.photo_cache, self.archive))
        card.content.addWidget(files)
        return card
