"""What came of reading a shop's page."""

from dataclasses import dataclass, replace

from scout_app.model.page_price import PagePrice
from scout_app.model.shop_page import ReadBy, Spot


@dataclass(frozen=True, slots=True)
class ShopReading:
    name: str
    prices: tuple[PagePrice, ...] = ()  # one a variant
    problem: str = ""
    quote: str = ""  # the page's own words, where there was no markup to go by

    @property
    def distinct(self) -> tuple[PagePrice, ...]:
        """Variants that all cost the same are one price."""
        if len({price.money for price in self.prices}) != 1:
            return self.prices
        return (replace(min(self.prices, key=lambda price: price.in_stock is False), plan=self.name),)


@dataclass(frozen=True, slots=True)
class Sighted:
    url: str
    reading: ShopReading
    read_by: ReadBy
    spot: Spot | None = None
