from decimal import Decimal

import pytest

from scout_app.model.ledger import FeeRule
from scout_app.model.money import Money
from scout_app.resale.margins import Margins
from tests.support.hunt import KIT
from tests.support.ledger import ledger as ledger
from tests.support.offers import make_listing
from tests.support.trade import trade as trade

pytestmark = pytest.mark.selling


async def test_a_margin_is_shown_only_when_asked_for_and_changes_no_rank(hunt, ledger):
    hunt.scout.preferences.change({"country": "PL", "currency": "PLN", "show_selling": "on"})
    watch = hunt.watch(sites=("olx",))
    kits = [make_listing(KIT, Money.of(price, "PLN"), site="olx") for price in (400, *[500] * 9)]
    await hunt.scout.pipeline.take(watch.id, kits)
    margins, board = Margins(hunt.scout, ledger.fees), hunt.board(watch)
    assert margins.on(board) is board
    hunt.scout.preferences.change({"show_resale_margin": "on"})
    deals = margins.on(board).deals
    assert [(deal.offer.id, deal.rank) for deal in deals] == [(d.offer.id, d.rank) for d in board.deals]
    assert deals[0].resale_margin.money.amount == Decimal(500) - deals[0].delivered.amount
    assert deals[0].resale_margin.basis.endswith("the median of asking prices, less this site's fee of 0%")

    ledger.fee_book.save(FeeRule(site="olx", percent=Decimal(5), fixed=Money.of(10, "UAH")))
    assert margins.on(board).deals == board.deals, "a fee without an exchange rate leaves the margin unknown"
