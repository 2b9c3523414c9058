from dataclasses import replace

import pytest

from scout_app.model.conversation import Answer, State
from scout_app.model.errors import InvalidInput
from scout_app.model.site_pages import ChatLine, Halted, Obstacle, Purpose
from scout_app.trade.budget import Limits
from scout_app.trade.messages.review import Blocked, Way
from tests.support.hunt import KIT, euros
from tests.support.messages import VAGUE

pytestmark = pytest.mark.money


@pytest.fixture
def bidder(writer):
    """May buy on a site where an offer can bind."""
    writer.hunt.scout.preferences.change({"country": "NL"})
    writer.hunt_for("marktplaats")
    writer.trade.switches.enable(writer.watch.id, euros(120))
    writer.trade.switches.set_rehearsal_only(False)
    writer.trade.budget.set_limits(Limits(monthly=euros(150)))
    return writer


async def protected(writer, *ad, protected=True):
    """Only a listing's own page says so on this site."""
    deal = await writer.deal(*ad, protected=protected)
    writer.hunt.scout.pipeline.intake.amend(deal.offer.id, replace(deal.listing, protected=protected))
    return deal


def reserved(writer):
    return writer.trade.budget.balance().reserved


async def test_an_offer_goes_by_the_sites_form_else_in_words(writer):
    writer.hunt_for("vinted", target=euros(90))
    deal, other = await writer.deal(), await writer.deal()
    amount = writer.trade.offers.propose(deal).amount
    await writer.send(writer.offer(deal, amount.amount))
    writer.site.recipes.remove(Purpose.OFFER)
    await writer.send(writer.offer(other, 77))
    assert writer.site.pressed[0] == amount
    assert "77 €" in writer.site.pressed[1]
    assert reserved(writer) == euros(0)


async def test_five_a_day(writer):
    deals = [await writer.deal() for _ in range(6)]
    for deal in deals[:5]:
        await writer.send(writer.offer(deal, 80))
    await writer.restart()
    with pytest.raises(Blocked, match="5 offers"):
        await writer.send(writer.offer(deals[5], 80))
    writer.hunt.clock.advance(hours=24)
    assert (await writer.send(writer.offer(deals[5], 80))).state is State.SENT


async def test_a_new_offer_waits_for_an_answer_and_names_a_new_amount(writer):
    deal = await writer.deal()
    first = await writer.send(writer.offer(deal, 80))
    assert "still open" in writer.blocks(writer.offer(deal, 85))
    writer.trade.offers.answer(first.id, Answer.DECLINED)
    assert "before" in writer.blocks(writer.offer(deal, 80))
    assert writer.blocks(writer.offer(deal, 85)) == ""
    with pytest.raises(InvalidInput, match="not open"):
        writer.trade.offers.answer(first.id, Answer.ACCEPTED)


async def test_an_offer_that_can_bind_holds_the_budget_until_it_is_answered(bidder):
    deal, other = await protected(bidder), await protected(bidder)
    delivered = bidder.sender.review(bidder.offer(deal, 80)).delivered
    entry = await bidder.send(bidder.offer(deal, 80))
    assert reserved(bidder) == delivered > euros(80)
    assert "budget" in bidder.blocks(bidder.offer(other, 80))
    assert "€80" in (await bidder.trade.switches.stop())[0]
    bidder.trade.switches.resume()

    bidder.trade.offers.answer(entry.id, Answer.DECLINED)
    assert reserved(bidder) == euros(0)
    delivered = bidder.sender.review(bidder.offer(other, 80)).delivered
    bidder.trade.offers.answer((await bidder.send(bidder.offer(other, 80))).id, Answer.ACCEPTED)
    assert (bidder.trade.budget.balance().spent, reserved(bidder)) == (delivered, euros(0))


async def test_or_until_it_lapses(bidder):
    entry = await bidder.send(bidder.offer(await protected(bidder), 80))
    bidder.hunt.clock.advance(hours=47)
    await bidder.chores()
    held = reserved(bidder)
    bidder.hunt.clock.advance(hours=1)
    await bidder.chores()
    assert held > reserved(bidder) == euros(0)
    assert bidder.hunt.alerts()[-1].title == "An offer has lapsed"
    bidder.trade.offers.answer(entry.id, Answer.ACCEPTED)
    assert bidder.trade.budget.balance().spent == held


async def test_an_unclear_one_never_lapses_and_an_unsent_one_holds_nothing(bidder):
    deal = await protected(bidder)
    bidder.site.at["press"] = Halted(Obstacle.BROWSER, "Closed.")
    await bidder.send(bidder.offer(deal, 80))
    assert reserved(bidder) == euros(0)
    bidder.site.at, bidder.site.delivers = {}, False
    entry = await bidder.send(bidder.offer(deal, 80))
    bidder.hunt.clock.advance(days=9)
    await bidder.chores()
    assert reserved(bidder) > euros(80)
    bidder.conversations.settle(entry.id, False)
    assert reserved(bidder) == euros(0)


async def test_one_given_up_for_lost_binds_again_once_the_site_shows_it(bidder):
    deal = await protected(bidder)
    bidder.site.delivers = False
    entry = await bidder.send(bidder.offer(deal, 80))
    held = reserved(bidder)
    bidder.conversations.settle(entry.id, False)
    bidder.site.threads[deal.listing.id].append(ChatLine(entry.text, False))

    await bidder.conversations.inbox.read(bidder.conversations.all()[0])

    assert (bidder.entries[0].state, reserved(bidder)) == (State.SENT, held)
    assert "already in progress" in bidder.blocks(bidder.offer(deal, 70))


async def test_the_buying_guards_hold_for_it(bidder):
    fitting = bidder.offer(await protected(bidder), 80)
    unconfirmed = bidder.offer(await protected(bidder, VAGUE), 80)
    unprotected = bidder.offer(await protected(bidder, protected=False), 80)
    assert "filtered out" in bidder.blocks(bidder.offer(await bidder.deal(f"{VAGUE} 2666 MHz"), 80))
    ways = [bidder.sender.review(letter).way for letter in (fitting, unconfirmed, unprotected)]
    assert ways == [Way.CHAT, Way.BY_HAND, Way.BY_HAND]
    bidder.trade.switches.set_rehearsal_only(True)
    with pytest.raises(Blocked, match="Rehearsal-only"):
        await bidder.send(fitting)
    bidder.trade.switches.disable(bidder.watch.id)
    assert bidder.sender.review(fitting).needs_buying_on
    with pytest.raises(Blocked, match="Buying is off"):
        bidder.sender.hand_over(fitting)
    assert bidder.site.pressed == []


async def test_an_ebay_offer_is_reserved_before_the_buyer_goes_to_make_it(writer):
    writer.hunt_for("ebay")
    writer.trade.switches.enable(writer.watch.id, euros(120))
    entry = writer.sender.hand_over(writer.offer(await writer.deal(), 80))
    assert reserved(writer) == euros("84.99")
    assert writer.trade.audit.entries()[-1].details["title"] == KIT
    writer.conversations.settle(entry.id, False)
    assert reserved(writer) == euros(0)


async def test_up_to_a_fifth_over_the_maximum_is_worth_an_offer(writer):
    writer.hunt_for("ebay", max_price=euros(100), min_price=euros(50))
    near, far = await writer.deal(price="115.01"), await writer.deal(price="115.02")
    await writer.deal(price=20)
    await writer.deal(f"{VAGUE} 2666 MHz", 105)
    board = writer.hunt.board(writer.watch)
    assert [deal.offer.id for deal in board.worth_an_offer] == [near.offer.id]
    assert (board.deals, board.filtered[0].offer.id) == ((), near.offer.id)
    assert near.rejection.reason.startswith("Worth an offer: €120 delivered")
    assert not far.worth_an_offer
    assert writer.trade.offers.propose(near).amount == euros(95)


@pytest.mark.parametrize("maximum", [None, euros(110)])
async def test_what_is_worth_an_offer_follows_the_buying_ceiling(writer, maximum):
    writer.hunt_for("ebay", max_price=maximum)
    _, within, near, _ = [await writer.deal(price=price) for price in (95, 100, 115, 116)]
    boards, watch_id = writer.hunt.scout.boards, writer.watch.id

    def shown():
        return {deal.offer.id for deal in boards.shortlist(watch_id).worth_an_offer}

    writer.trade.switches.disable(watch_id)
    without_a_ceiling = shown()
    writer.trade.switches.enable(watch_id, euros(100))
    assert shown() == {within.offer.id, near.offer.id} != without_a_ceiling
    deal = next(deal for deal in boards.of_watch(watch_id).deals if deal.offer.id == within.offer.id)
    assert "above your buying ceiling of €100" in deal.reasons[-1]
    assert writer.trade.offers.propose(deal).amount == euros(95)
    writer.trade.switches.disable(watch_id)
    assert shown() == without_a_ceiling
