"""One ledger for purchases, binding offers and snipes, and the limits that hold for all of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from sqlalchemy import Connection

from scout_app.hunt.rulebook import Rulebook
from scout_app.model.deal import Offer
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.guard import Finding, Guard, insist
from scout_app.model.money import Money
from scout_app.model.permit import Deed
from scout_app.store import ceilings, commitments, values
from scout_app.store.commitments import Commitment, Standing
from scout_app.trade.audit import Audit, Step
from scout_app.trade.records import Records
from scout_app.trade.switches import TRAIL, Switches

ALREADY_BOUGHT = "This item is already bought."
IN_PROGRESS = "A purchase of this item is already in progress."
MAY_BE_BOUGHT = "This item may be already bought: check your orders, then settle it under Activity."

_KEY = "buying limits"


@dataclass(frozen=True, slots=True)
class Limits:
    """Each keeps the currency it was typed in. None: no such limit."""

    monthly: Money | None = None
    item_cap: Money | None = None


@dataclass(frozen=True, slots=True)
class Balance:
    """In the monthly budget's currency, else the buyer's. None where an exchange rate is missing."""

    limits: Limits
    spent: Money | None  # this month
    reserved: Money | None  # open snipes and offers, and unknown outcomes, of any month
    left: Money | None  # also None without a monthly budget


class Budget:
    """Its methods block. Those that take a connection work inside the caller's transaction."""

    def __init__(self, records: Records, audit: Audit, switches: Switches, rulebook: Rulebook) -> None:
        self._records = records
        self._audit = audit
        self._switches = switches
        self._rulebook = rulebook

    def set_limits(self, limits: Limits) -> None:
        if any(limit and limit.amount <= 0 for limit in (limits.monthly, limits.item_cap)):
            raise InvalidInput("A limit has to be above zero.")
        details = {"monthly budget": limits.monthly or "none", "item cap": limits.item_cap or "none"}
        with self._records.writing() as connection:
            self._audit.write(connection, TRAIL, Step.SWITCH, "The limits were set.", details)
            values.remember(connection, _KEY, limits)

    def balance(self) -> Balance:
        with self._records.reading() as connection:
            return self._balance(connection)

    def findings(
        self, connection: Connection, offer: Offer, amount: Money | None, *, replacing: int | None = None
    ) -> list[Finding]:
        """The switches and "not bought already"; with a delivered `amount`, the three limits too."""
        rivals = [c for c in commitments.on_cross_posts(connection, offer) if c.id != replacing]
        found = [*self._switches.findings(connection, offer.watch_id), _only_once(rivals)]
        if amount is None:
            return found
        balance = self._balance(connection, replacing)
        if ceiling := ceilings.every(connection).get(offer.watch_id):
            found.append(self._within(Guard.CEILING, amount, ceiling, "the watch's ceiling"))
        if cap := balance.limits.item_cap:
            found.append(self._within(Guard.ITEM_CAP, amount, cap, "your item cap"))
        if balance.left:
            found.append(
                self._within(Guard.BUDGET, amount, balance.left, "what is left of this month's budget")
            )
        elif balance.limits.monthly:
            text = "An exchange rate is missing, so Scout cannot tell what is left of the budget."
            found.append(Finding(Guard.BUDGET, False, text))
        return found

    def reserve(self, connection: Connection, deed: Deed, offer: Offer, amount: Money) -> int:
        """Holds back a delivered cost and returns its commitment. Raises `Refused` for any of `findings`."""
        if amount.amount <= 0:
            raise InvalidInput("An amount has to be above zero.")
        insist(self.findings(connection, offer, amount))
        return commitments.add(connection, deed, offer, amount, self._records.now())

    def record(self, connection: Connection, offer: Offer, amount: Money) -> int:
        """As `reserve`, for a purchase that the buyer has begun without asking. No limit can refuse that."""
        return commitments.add(connection, Deed.PURCHASE, offer, amount, self._records.now())

    def hold(self, connection: Connection, commitment: int, amount: Money | None = None) -> None:
        """It turns out to be open at the site, perhaps at another `amount`. A fact is never refused."""
        commitments.change(connection, commitment, Standing.OPEN, amount, self._records.now())

    def spend(self, connection: Connection, commitment: int, amount: Money | None = None) -> None:
        """The money has gone: `amount` if it is known, else what was reserved. A fact is never refused."""
        commitments.change(connection, commitment, Standing.SPENT, amount, self._records.now())

    def doubt(self, connection: Connection, commitment: int) -> None:
        """It may have gone, and counts until the buyer settles it."""
        commitments.change(connection, commitment, Standing.UNKNOWN, None, self._records.now())

    def release(self, connection: Connection, commitment: int) -> None:
        """Only when it is certain that nothing was or will be paid."""
        commitments.change(connection, commitment, Standing.RELEASED, None, self._records.now())

    def convert(self, amount: Money, currency: str) -> Money | None:
        return amount if amount.currency == currency else self._rulebook.context().convert(amount, currency)

    def _balance(self, connection: Connection, leaving_out: int | None = None) -> Balance:
        limits = values.recall(connection, _KEY, Limits) or Limits()
        settings = values.read_settings(connection)
        currency = limits.monthly.currency if limits.monthly else settings.currency
        since = _start_of_month(self._records.now(), settings.zone)
        counted = [c for c in commitments.counting_since(connection, since) if c.id != leaving_out]
        spent = self._sum((c for c in counted if c.standing is Standing.SPENT), currency)
        reserved = self._sum((c for c in counted if c.standing is not Standing.SPENT), currency)
        left = limits.monthly - spent - reserved if limits.monthly and spent and reserved else None
        return Balance(limits, spent, reserved, left)

    def _sum(self, counted: Iterable[Commitment], currency: str) -> Money | None:
        total = Money.of(0, currency)
        for commitment in counted:
            amount = self.convert(commitment.amount, currency)
            if amount is None:
                return None
            total += amount
        return total

    def _within(self, guard: Guard, amount: Money, limit: Money, name: str) -> Finding:
        comparable = self.convert(amount, limit.currency)
        if comparable is None:
            text = f"There is no exchange rate between {amount.currency} and {limit.currency}, for {name}."
            return Finding(guard, False, text)
        passed = comparable <= limit
        relation = "within" if passed else "above"
        return Finding(guard, passed, f"{money_text(amount)} is {relation} {name}, {money_text(limit)}.")


def _only_once(rivals: list[Commitment]) -> Finding:
    standings = {rival.standing for rival in rivals}
    if not rivals:
        return Finding(Guard.ONCE, True, "Neither it nor a cross-post of it has been bought.")
    if Standing.SPENT in standings:
        return Finding(Guard.ONCE, False, ALREADY_BOUGHT)
    if Standing.UNKNOWN in standings:
        return Finding(Guard.ONCE, False, MAY_BE_BOUGHT)
    deed = rivals[0].deed
    text = IN_PROGRESS if deed is Deed.PURCHASE else f"Your {deed} for this item is already in progress."
    return Finding(Guard.ONCE, False, text)


def _start_of_month(now: datetime, zone: tzinfo | None) -> datetime:
    """By the buyer's own calendar."""
    local = now.astimezone(zone)
    return datetime(local.year, local.month, 1, tzinfo=zone).astimezone(UTC)
