"""The Countries tab: delivered costs by site and country, and whether they can be had."""

from scout_app.model.countries import Countries, Origin, Reach
from scout_app.model.formatting import money_text
from scout_app.research.market.wording import COUNTRY_HEADINGS, origin_cells
from scout_ui.deals.wording import amount_text, dotted
from scout_ui.market.watch_view import WatchView
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import ElidedLabel, body, muted
from scout_ui.widgets.layouts import column, row
from scout_ui.widgets.rows import AllRows, Cell, Heading, Row

_FIGURES, _SHIPS = (1, 2, 3), COUNTRY_HEADINGS.index("Ships to you")
_COLUMNS = [Heading(text, None if at else 0, at in _FIGURES) for at, text in enumerate(COUNTRY_HEADINGS)]
_TONES = {
    Reach.SHIPS: Tone.GOOD,
    Reach.UNKNOWN: Tone.WARNING,
    Reach.PICKUP: Tone.WARNING,
    Reach.NO: Tone.DANGER,
}
_ADVICE = {
    Reach.SHIPS: "",
    Reach.UNKNOWN: "It does not say that it ships to you, so the shipping may differ. Ask before you pay.",
    Reach.PICKUP: "You would have to collect it. The usual shipping stands for the trip.",
    Reach.NO: "You cannot get it: it is not shipped to you, or lies beyond this watch's distance.",
}
_NOTHING = (
    "No offer with a price is on sale for this watch. To compare countries, add their sites to the watch."
)
_HOW = (
    "Delivered costs of the offers on sale now, with shipping, fees and import charges; ≈ marks an estimate. "
    "Where some offers ship to you, only those count. For more countries, add their sites to the watch."
)


class CountriesView(WatchView):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.countries: Countries | None = None
        self.summary = body()
        self.table = AllRows("Sites and countries", *_COLUMNS)
        self.table.horizontalHeader().setSectionsClickable(False)  # they come ranked
        self.source, self.title = muted(), ElidedLabel(style=Type.STRONG)
        self.costs, self.advice = body(), body()
        self.open = Button("Open listing", icon="mdi6.open-in-new")
        self._lay_out()
        self.table.chosen.connect(self._show_chosen)
        self.open.clicked.connect(self._open_chosen)

    def start_over(self) -> None:
        super().start_over()
        self.countries = None

    async def load(self, watch_id: int) -> None:
        market = self._services.research.market
        countries = await self._services.engine.call(market.countries, watch_id, self.variant)
        if countries == self.countries:
            return
        before, self.countries = self._chosen(), countries
        self.offer_variants(countries.variants, countries.variant)
        if countries.origins:
            self.states.show_content()
        else:
            self.states.show_empty("Nothing to compare yet", _NOTHING, icon="mdi6.earth")
        self.summary.setText(countries.summary)
        places = [(origin.site_title, origin.country) for origin in countries.origins]
        place = before and (before.site_title, before.country)
        rows = [_row(at, origin) for at, origin in enumerate(countries.origins)]
        self.table.show_rows(rows, places.index(place) if place in places else 0)

    def _lay_out(self) -> None:
        head = row(column(self.source, self.title, gap=2), self.open, gap=Space.L, grow=0)
        card = Card()
        card.content.addLayout(column(head, self.costs, self.advice))
        self.advice.set_tone(Tone.WARNING)
        self.content.addLayout(row(self.summary, self.variants, gap=Space.L, grow=0))
        for part in (self.table, card, muted(_HOW)):
            self.content.addWidget(part)
        self.setLayout(column(self.states))

    def _chosen(self) -> Origin | None:
        at = self.table.key
        return self.countries.origins[at] if self.countries and at is not None else None

    def _show_chosen(self) -> None:
        if (origin := self._chosen()) is None:
            return
        self.source.setText(dotted(f"The cheapest from {origin_cells(origin)[0]}", _against_home(origin)))
        self.title.setText(origin.listing.title)
        cost = origin.cheapest
        parts = (
            f"{line.label} {amount_text(line.amount, line.estimated)}"
            for line in (cost.lines if cost else ())
        )
        self.costs.show_text(f"{'  +  '.join(parts)}  =  {money_text(cost.total)}" if cost else "")
        self.advice.show_text(_ADVICE[origin.reach])
        self.open.setVisible(bool(origin.listing.url))

    def _open_chosen(self) -> None:
        if origin := self._chosen():
            self._services.open_listing(origin.listing)


def _row(key: int, origin: Origin) -> Row:
    texts = enumerate(origin_cells(origin))
    return Row(
        key, [Cell(text, tone=_TONES[origin.reach] if at == _SHIPS else Tone.TEXT) for at, text in texts]
    )


def _against_home(origin: Origin) -> str:
    if origin.against_home is None or abs(origin.against_home) < 0.005:
        return ""
    side = "above" if origin.against_home > 0 else "below"
    return f"its median is {abs(origin.against_home):.0%} {side} that of all sites in your country"
