"""What every judgement depends on beside the listing and the watch."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from scout_app.judge.numbers import Numbers
from scout_app.judge.taxes import Taxes, shipped_taxes
from scout_app.markets.catalogue import Catalogue
from scout_app.markets.recipe import Edition
from scout_app.model.home import Home
from scout_app.model.listing import Listing
from scout_app.model.money import Money, Rates
from scout_app.model.verdict import Verdict


class NoRate(Exception):
    """An amount is in a currency that has no exchange rate."""


@dataclass(frozen=True)
class Context:
    home: Home
    rates: Rates
    catalogue: Catalogue
    numbers: Numbers
    taxes: Taxes = field(default_factory=shipped_taxes)

    def convert(self, money: Money, currency: str) -> Money | None:
        return money if money.currency == currency else self._all_rates.convert(money, currency)

    def at_home(self, money: Money | None) -> Money | None:
        """In the home currency. None for no amount, and for one without an exchange rate."""
        return money and self.convert(money, self.home.currency)

    def delivered(self, verdict: Verdict) -> Money | None:
        """A stored verdict may be from before a change of home currency."""
        if verdict.cost is None:
            return None
        total = verdict.cost.total
        return total if total.currency == self.home.currency else self.at_home(total)

    def exchange(self, money: Money, currency: str) -> Money:
        """As `convert`, for a sum that cannot do without the amount."""
        converted = self.convert(money, currency)
        if converted is None:
            raise NoRate(f"Scout has no exchange rate from {money.currency} to {currency}")
        return converted

    def home_money(self, amount: Decimal, currency: str) -> Money:
        return self.exchange(Money.of(amount, currency), self.home.currency)

    def edition_of(self, listing: Listing) -> Edition | None:
        """A listing that names no edition belongs to the buyer's, unless its currency points elsewhere."""
        key = listing.site, listing.edition, listing.price.currency if listing.price else ""
        if key not in self._editions:
            self._editions[key] = self._edition_for(*key)
        return self._editions[key]

    def _edition_for(self, site: str, named: str, currency: str) -> Edition | None:
        if site not in self.catalogue:
            return None
        market = self.catalogue[site]
        editions = market.recipe.editions
        if named:
            return editions.get(named)
        at_home = editions[market.edition_for(self.home.country)]
        return next((each for each in (at_home, *editions.values()) if each.currency == currency), at_home)

    def site_title(self, listing: Listing) -> str:
        return self.catalogue.title(listing.site, listing.edition)

    @cached_property
    def _editions(self) -> dict[tuple[str, str, str], Edition | None]:
        return {}

    @cached_property
    def _all_rates(self) -> Rates:
        return Rates(self.rates.day, {**self.rates.per_euro, **self.taxes.fixed_rates})
