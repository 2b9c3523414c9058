"""What a site takes from a sale. No I/O."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text, number_text
from scout_app.model.ledger import IN_PERSON, Category, FeeRule
from scout_app.model.money import CENT, Money, Rates


@dataclass(frozen=True, slots=True)
class Fee:
    rule: FeeRule
    rates: Rates  # for a fixed part in another currency than the price

    def is_known_in(self, currency: str) -> bool:
        """False without a rate for its fixed part. The other methods then raise `InvalidInput`."""
        return self.rule.fixed is None or self.rates.convert(self.rule.fixed, currency) is not None

    def of(self, price: Money) -> Money:
        return price * (self.rule.percent / 100) + self._fixed(price.currency)

    def net(self, price: Money) -> Money:
        return price - self.of(price)

    def gross(self, net: Money) -> Money:
        """The lowest price that leaves `net`."""
        cent = Money(CENT, net.currency)
        kept = 1 - self.rule.percent / 100
        price = Money.of(((net + self._fixed(net.currency)).amount - CENT) / kept, net.currency)
        while self.net(price) < net:
            price += cent
        return price

    @property
    def text(self) -> str:
        return rule_text(self.rule)

    def _fixed(self, currency: str) -> Money:
        fixed = self.rates.convert(self.rule.fixed or Money.of(0, currency), currency)
        if fixed is None:
            raise InvalidInput(f"There is no exchange rate to work out a fee of {self.text} in {currency}.")
        return fixed


@dataclass(frozen=True, slots=True)
class FeeTable:
    rules: tuple[FeeRule, ...]
    rates: Rates
    today: date

    def on(self, site: str, category: Category | None, day: date | None = None) -> Fee | None:
        """None where nobody has said what the site takes. An unknown category counts as "other"."""
        if site == IN_PERSON:
            return Fee(FeeRule(site=site, percent=Decimal(0)), self.rates)
        in_force = [
            rule
            for rule in self.rules
            if rule.site.casefold() == site.casefold()
            and rule.category in (None, category or Category.OTHER)
            and (rule.since or date.min) <= (day or self.today)
        ]
        return Fee(max(in_force, key=_precedence), self.rates) if in_force else None


def rule_text(rule: FeeRule) -> str:
    """`4.9%`, `11% + €0.35`."""
    places = len(f"{rule.percent.normalize():f}".partition(".")[2])
    return f"{number_text(rule.percent, places)}%" + (f" + {money_text(rule.fixed)}" if rule.fixed else "")


def _precedence(rule: FeeRule) -> tuple[date, bool, bool, int]:
    return rule.since or date.min, rule.id > 0, rule.category is not None, rule.id
