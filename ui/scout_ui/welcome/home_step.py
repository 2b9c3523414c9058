"""Where the buyer lives."""

from PySide6.QtCore import QLocale, QTimeZone
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.hunt.preferences import countries_by_name
from scout_app.model.errors import InvalidInput
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Space
from scout_ui.widgets.forms import Choice, FormRow
from scout_ui.widgets.layouts import column


def guessed_country(zone: QTimeZone, locale: QLocale) -> str:
    """The clock first: many people outside America run their computer in American English."""
    known = (each for each in (zone.territory(), locale.territory()) if each != QLocale.Country.AnyCountry)
    return next(map(QLocale.territoryToCode, known), "")


class HomeStep(QWidget):
    title = "Where do you live?"
    about = "Scout ranks every offer by what it costs delivered to you, with shipping, fees and tax."

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._engine, self._preferences = services.engine, services.scout.preferences
        self.country, self.currency, self.postcode = Choice(), Choice(), QLineEdit()
        self._usual_currencies: dict[str, str | None] = {}
        self._postcode_row = FormRow("Postcode (optional)", self.postcode, "For shipping quotes and pickups.")
        money = side_by_side(FormRow("Currency", self.currency), self._postcode_row)
        place = FormRow("Country", self.country, "Guessed from this computer's settings.")
        self.setLayout(column(place, money, gap=Space.L))
        self.setFocusProxy(self.country)
        self.country.currentIndexChanged.connect(self._follow_country)

    async def enter(self) -> None:
        if self.country.count():
            return
        call, preferences = self._engine.call, self._preferences
        countries, settings = await call(countries_by_name), await call(preferences.get)
        self._usual_currencies = await call(preferences.usual_currencies)
        for code, name in (await call(preferences.currencies_by_name)).items():
            self.currency.addItem(name, code)
        for code, name in countries.items():
            self.country.addItem(name, code)
        chosen = await call(preferences.has_chosen, "country")
        guess = "" if chosen else guessed_country(QTimeZone.systemTimeZone(), QLocale.system())
        self.country.setCurrentIndex(self.country.findData(guess if guess in countries else settings.country))
        if await call(preferences.has_chosen, "currency"):
            self.currency.setCurrentIndex(self.currency.findData(settings.currency))
        self.postcode.setText(settings.postcode)

    async def leave(self) -> bool:
        self._postcode_row.set_error("")
        chosen = {"country": self.country.currentData(), "currency": self.currency.currentData()}
        try:
            await self._engine.call(self._preferences.change, chosen | {"postcode": self.postcode.text()})
        except InvalidInput as error:
            self._postcode_row.set_error(str(error))
            self.postcode.setFocus()
            return False
        return True

    def _follow_country(self) -> None:
        usual = self._usual_currencies.get(self.country.currentData()) or "EUR"
        self.currency.setCurrentIndex(self.currency.findData(usual))
