"""What an item costs by the time it is in the buyer's hands."""

from collections.abc import Hashable
from decimal import ROUND_DOWN, Decimal
from typing import NamedTuple

from scout_app.judge.context import Context
from scout_app.judge.imports import import_lines
from scout_app.judge.route import Carriage, Route
from scout_app.model.formatting import money_text
from scout_app.model.listing import Listing, PriceKind
from scout_app.model.money import CENT, Money
from scout_app.model.verdict import Cost, CostLine


class Sale(NamedTuple):
    """One listing's charges, which can be worked out for any price. Raises `NoRate`."""

    listing: Listing
    route: Route
    context: Context

    @property
    def bid_terms(self) -> Hashable:
        """Equal for auctions in which any bid comes to the same delivered cost."""
        listing, route = self.listing, self.route
        quote = listing.protection_fee and (listing.protection_fee, listing.price)
        site = listing.site, route.edition and route.edition.host, route.origin, route.carriage
        return site, listing.shipping, listing.protected, quote

    def cost(self, price: Money, times: int = 1, *, doubtful: bool = False) -> Cost:
        whole = price * times
        goods = CostLine("Price", self._home(whole), doubtful, self._price_note(price, times))
        if self.route.collected:
            extras = self._trip(whole)
        else:
            extras = self._by_post(price, times, whole, goods.amount)
        return Cost(sum([line.amount for line in extras], goods.amount), (goods, *extras))

    def highest_price(self, budget: Money, currency: str) -> Money | None:
        """The most one can offer, in `currency`, for a delivered cost within the budget."""
        ceiling = self.context.exchange(budget, currency)
        low, high = Decimal(0), ceiling.amount + CENT
        # Most charges do not depend on the price, and then the first two tries settle it.
        guess = ceiling.amount - self.context.exchange(self.cost(ceiling).total - budget, currency).amount
        tries = [guess + CENT, guess]
        while high - low > CENT:
            middle = tries.pop() if tries else ((low + high) / 2).quantize(CENT, ROUND_DOWN)
            if low < middle < high:
                within = self.cost(Money(middle, currency)).total <= budget
                low, high = (middle, high) if within else (low, middle)
        return Money.of(low, currency) if low else None

    def warnings(self) -> list[str]:
        """What the cost has to leave out."""
        edition, home, taxes = self.route.edition, self.context.home.country, self.context.taxes
        if self.route.collected:
            return []
        found = []
        unquoted = self.listing.protected and self.listing.protection_fee is None
        if unquoted and edition and edition.protection_fee is None:
            found.append("The site may add a protection fee at checkout; its size is not known")
        unknown_rules = self.listing.import_charges is None and home not in taxes.vat
        if unknown_rules and taxes.crosses_customs(self.route.origin, home):
            found.append(f"Ships from {self.route.origin}: import charges for {home} are not known")
        return found

    def _price_note(self, price: Money, times: int) -> str:
        notes = []
        if times > 1 or price.currency != self.context.home.currency:
            notes.append(f"{times} × {money_text(price)}" if times > 1 else money_text(price))
        if self.listing.price_kind is PriceKind.NEGOTIABLE:
            notes.append("negotiable")
        return ", ".join(notes)

    def _by_post(self, price: Money, times: int, whole: Money, goods: Money) -> list[CostLine]:
        shipping = self._shipping()
        # A site's quotes hold for the listed price only.
        as_listed = price == self.listing.price and self.listing.price_kind is not PriceKind.BID
        lines = [line for line in (shipping, self._fee(whole, as_listed and times == 1)) if line]
        if (quoted := self.listing.import_charges) is not None and as_listed:
            return [
                *lines,
                CostLine("Import charges", self._home(quoted * times), times > 1, "The site's quote"),
            ]
        postage = shipping.amount if shipping else goods * 0
        return lines + import_lines(goods, postage, self.listing.site, self.route, self.context)

    def _trip(self, price: Money) -> list[CostLine]:
        if not self.listing.site:
            return []
        amount = self._usual_shipping()
        if fee := self._recipe_fee(price):
            amount += fee
        return [CostLine("Pickup", amount, True, "The usual shipping and fee, standing for the trip")]

    def _shipping(self) -> CostLine | None:
        if self.listing.shipping is not None:
            unsure = self.route.carriage is Carriage.UNCONFIRMED_ABROAD
            note = "As listed; it may cost more to your country" if unsure else ""
            return CostLine("Shipping", self._home(self.listing.shipping), unsure, note)
        if not self.listing.site:
            return None
        return CostLine(
            "Shipping",
            self._usual_shipping(),
            True,
            "The listing does not say; this is the usual cost of a small parcel",
        )

    def _usual_shipping(self) -> Money:
        context, origin, edition = self.context, self.route.origin, self.route.edition
        estimates = context.numbers.shipping
        if origin and origin != context.home.country:
            near = context.taxes.in_europe(origin) and context.taxes.in_europe(context.home.country)
            return context.home_money(estimates.europe_eur if near else estimates.overseas_eur, "EUR")
        if edition and edition.usual_shipping is not None:
            return context.home_money(edition.usual_shipping, edition.currency)
        return context.home_money(estimates.domestic_eur, "EUR")

    def _fee(self, price: Money, quote_holds: bool) -> CostLine | None:
        listing = self.listing
        quote = listing.protection_fee
        if quote is not None and quote_holds:
            return CostLine("Buyer protection", self._home(quote))
        if listing.protected is False:
            return None
        fee = self._recipe_fee(price)
        if fee is None and quote is not None and listing.price and listing.price.amount:
            return CostLine(
                "Buyer protection", self._home(quote * (price.amount / listing.price.amount)), True
            )
        if fee is None or not fee.amount:
            return None
        rule = self.route.edition and self.route.edition.protection_fee
        return CostLine("Buyer protection", fee, listing.protected is None or bool(rule and rule.estimated))

    def _recipe_fee(self, price: Money) -> Money | None:
        edition = self.route.edition
        if edition is None or (rule := edition.protection_fee) is None or not price.amount:
            return None
        local = self.context.exchange(price, edition.currency)
        fee = max(rule.fixed + local.amount * rule.percent / 100, rule.minimum or Decimal(0))
        return self.context.home_money(
            fee if rule.maximum is None else min(fee, rule.maximum), edition.currency
        )

    def _home(self, money: Money) -> Money:
        return self.context.exchange(money, self.context.home.currency)
