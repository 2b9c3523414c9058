from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from scout_app.model.errors import InvalidInput
from scout_app.model.guard import Guard, Refused
from scout_app.model.money import Money
from scout_app.model.permit import Deed
from scout_app.trade.budget import Limits
from tests.support.hunt import euros


class Ledger:
    def __init__(self, buyer, offer):
        self.trade, self.budget, self.offer = buyer.trade, buyer.trade.budget, offer

    def reserve(self, number, amount, deed=Deed.SNIPE):
        offer = replace(self.offer, id=1000 + number, listing=replace(self.offer.listing, id=str(number)))
        with self.trade.records.writing() as connection:
            return self.budget.reserve(connection, deed, offer, amount)

    def refuses(self, *args):
        with pytest.raises(Refused) as refusal:
            self.reserve(*args)
        return refusal.value.guards

    def close(self, how, commitment):
        with self.trade.records.writing() as connection:
            getattr(self.budget, how)(connection, commitment)


@pytest.fixture
async def ledger(buyer):
    buyer.trade.budget.set_limits(Limits(monthly=euros(200)))
    return Ledger(buyer, await buyer.offer())


async def test_every_kind_of_deed_shares_the_budget_to_the_cent(ledger):
    ledger.reserve(1, euros(100))
    ledger.reserve(2, euros(60), Deed.OFFER)
    assert ledger.refuses(3, euros("40.01"), Deed.PURCHASE) == {Guard.BUDGET}
    ledger.reserve(3, euros(40), Deed.PURCHASE)
    assert ledger.budget.balance().left == euros(0)


async def test_a_new_month_forgets_what_was_spent_but_nothing_undecided(hunt, ledger):
    for number, how in enumerate(("spend", "doubt", "release")):
        ledger.close(how, ledger.reserve(number, euros(40)))
    ledger.reserve(3, euros(30))
    assert ledger.budget.balance().left == euros(90)
    hunt.clock.advance(days=31)
    assert ledger.budget.balance().left == euros(130)
    assert ledger.refuses(0, euros(1)) == {Guard.ONCE}


async def test_the_month_turns_in_the_buyers_time_zone(hunt, ledger):
    hunt.scout.preferences.change({"time_zone": "Pacific/Auckland"})
    turn = datetime(hunt.clock.now().year + 1, 1, 1, tzinfo=ZoneInfo("Pacific/Auckland"))
    hunt.clock.advance(seconds=(turn - hunt.clock.now()).total_seconds() - 60)
    ledger.close("spend", ledger.reserve(1, euros(60)))
    assert ledger.budget.balance().left == euros(140)
    hunt.clock.advance(minutes=2)
    assert ledger.budget.balance().left == euros(200)


async def test_a_limit_keeps_its_currency_when_the_home_currency_changes(hunt, ledger):
    ledger.budget.set_limits(Limits(monthly=Money.of(600, "PLN"), item_cap=Money.of(60, "GBP")))
    hunt.scout.preferences.change({"currency": "USD"})
    assert ledger.refuses(1, euros(100)) == {Guard.ITEM_CAP}
    ledger.reserve(1, euros(50))
    assert ledger.budget.balance().left == Money.of(600, "PLN") - ledger.budget.convert(euros(50), "PLN")


async def test_a_missing_exchange_rate_refuses(ledger):
    assert ledger.refuses(1, Money.of(1, "XXX")) == {Guard.CEILING, Guard.BUDGET}
    commitment = ledger.reserve(1, euros(1))
    with ledger.trade.records.writing() as connection:
        ledger.budget.spend(connection, commitment, Money.of(1, "XXX"))
    assert ledger.budget.balance().left is None
    assert ledger.refuses(2, euros(1)) == {Guard.BUDGET}


async def test_nothing_below_a_cent_is_a_limit_or_a_reservation(ledger):
    with pytest.raises(InvalidInput):
        ledger.reserve(1, euros(-50))
    with pytest.raises(InvalidInput):
        ledger.budget.set_limits(Limits(item_cap=euros(0)))
