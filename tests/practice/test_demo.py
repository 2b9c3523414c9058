"""The demo's stock, as Scout's own readers and judges see it."""

from datetime import timedelta

import pytest

from scout_app.hunt.rates import bundled_rates
from scout_app.judge.context import Context
from scout_app.judge.crossposts import CrossPostFinder
from scout_app.judge.numbers import shipped_numbers
from scout_app.judge.photo_hash import hash_photo
from scout_app.judge.profile import shipped_profiles
from scout_app.judge.ranking import rank_offers
from scout_app.judge.verdicts import Judge
from scout_app.markets.catalogue import Catalogue
from scout_app.model.deal import Action, Offer
from scout_app.model.fit import Fit
from scout_app.practice.demo import BARGAIN_DELAY, DEMO_HOME, demo_bargain, demo_stock, demo_watches
from scout_app.practice.goods.laptop_ram import VAGUE_TITLE
from scout_app.practice.goods.replies import DEMO_REPLIES
from scout_app.practice.sites import STOREFRONTS
from scout_app.trade.messages.replies import signs_in
from tests.support.messages import Writer
from tests.support.practice import NOON, Shopper

RAM, CARDS, DRIVES = demo_watches()


@pytest.fixture
async def demo():
    async with Shopper(demo_stock(NOON, NOON)) as shopper:
        yield shopper


async def found_for(demo, watch):
    searches = [(choice.site, phrase) for choice in watch.sites for phrase in watch.phrases]
    return {row.id: row for search in searches for row in await demo.search_every_page(*search)}


async def board_of(demo, watch):
    context = Context(DEMO_HOME, bundled_rates(), demo.catalogue, shipped_numbers())
    profile = shipped_profiles()[watch.profile]
    judge, offers = Judge(watch, profile, context), []
    for number, listing in enumerate((await found_for(demo, watch)).values()):
        if judge.verdict(listing).needs_detail:
            (listing,) = (await demo.open(listing)).listings
        seen = {"first_seen": NOON - timedelta(days=1), "last_seen": NOON}
        offers.append(
            Offer(
                id=number, group=number, watch_id=1, listing=listing, verdict=judge.verdict(listing), **seen
            )
        )
    return rank_offers(offers, watch, profile, context, demo.now)


@pytest.mark.parametrize("watch", demo_watches(), ids=lambda watch: watch.name)
async def test_a_watch_has_history_a_deal_an_auction_and_near_misses(demo, watch):
    board = await board_of(demo, watch)
    assert board.ready and all(typical.ready for typical in board.typicals)
    assert sum(deal.offer.verdict.fit.fit is Fit.FITS for deal in board.deals) >= 45
    assert board.deals[0].action is Action.ALERT
    assert [deal.action for deal in board.deals].count(Action.BID) == 1
    assert 1 <= len(board.filtered) <= 10


async def test_the_ram_watch_shows_what_scout_weeds_out(demo):
    board = await board_of(demo, RAM)
    filtered = " | ".join(deal.listing.title for deal in board.filtered)
    for word in ("Desktop", "2666", "DDR5", "ECC", "1x16GB", "Suche", "defekt"):
        assert word in filtered
    assert {typical.variant for typical in board.typicals} == {"32 GB", "64 GB"}
    assert sum(deal.bait for deal in board.deals) == 1
    assert sum(deal.offer.verdict.fit.fit is Fit.UNKNOWN for deal in board.deals) == 1
    assert len(board.pairs) == 1


async def test_a_protected_vinted_offer_is_near_the_top(demo):
    top = (await board_of(demo, RAM)).deals[:3]
    deal = next(deal for deal in top if deal.listing.site == "vinted")
    assert (deal.offer.verdict.fit.fit, deal.unconfirmed, deal.listing.protected) == (Fit.FITS, False, True)


async def test_one_sellers_answer_settles_the_fit(hunt):
    writer, ad = Writer(hunt), next(ad for ad in demo_stock(NOON, NOON).ads if ad.title == VAGUE_TITLE)
    deal = await writer.deal(ad.title, description=ad.description)
    assert deal.offer.verdict.fit.fit is Fit.UNKNOWN
    await writer.send(writer.question(deal))
    writer.conversations.inbox.paste(writer.conversations.all()[0].id, DEMO_REPLIES.text(ad, 0))
    assert writer.again(deal).offer.verdict.fit.fit is Fit.FITS


def test_only_newcomers_without_protection_answer_with_a_scam():
    context = Context(DEMO_HOME, bundled_rates(), Catalogue(), shipped_numbers())
    ads = {DEMO_REPLIES.text(ad, 0): ad for ad in demo_stock(NOON, NOON).ads}
    scams = [ad for text, ad in ads.items() if any(sign.scam for sign in signs_in(text, ad.site, context))]
    assert [(ad.protected, ad.reviews) for ad in scams] == [(False, 0)]


async def test_the_bargain_arrives_after_half_a_minute_and_ranks_first(demo):
    bargain = demo_bargain(NOON)
    assert bargain.id not in await found_for(demo, RAM)
    demo.now += BARGAIN_DELAY
    best = (await board_of(demo, RAM)).deals[0]
    assert (best.listing.id, best.action, best.listing.protected) == (bargain.id, Action.ALERT, True)
    assert best.discount == pytest.approx(0.35, abs=0.03)


async def test_shared_photos_are_three_cross_posts_and_one_theft(demo):
    photos = [ad.photos for ad in demo.stock.ads]
    sharing = [ad for ad in demo.stock.ads if ad.photos and photos.count(ad.photos) > 1]
    rows = {key: row for watch in demo_watches() for key, row in (await found_for(demo, watch)).items()}
    finder, placements = CrossPostFinder(), []
    for number, ad in enumerate(sharing, 1):
        row = next(row for key, row in rows.items() if ad.id in key)
        placements.append(finder.place(number, row, [hash_photo(await demo.photo(row))], ad.price))
    assert sum(placement.group is not None for placement in placements) == 3
    assert sum(bool(placement.borrowed_from) for placement in placements) == 1


def test_a_later_start_keeps_the_ads_and_brings_a_new_bargain():
    later = NOON + timedelta(days=2)
    first, second = ({ad.id: ad for ad in demo_stock(NOON, at).ads} for at in (NOON, later))
    kept = first.keys() & second.keys()
    assert len(kept) > 0.9 * len(first) and all(first[key] == second[key] for key in kept)
    assert demo_bargain(later).id in second.keys() - first.keys()
    assert demo_bargain(later).photos != demo_bargain(NOON).photos


def test_offers_keep_coming_a_year_on():
    later = NOON + timedelta(days=365)
    stock = demo_stock(NOON, later)
    today, tomorrow = (stock.search("ebay", "de", "rtx 3080", later + timedelta(days=n)) for n in (0, 1))
    assert 45 < len(today) < len(tomorrow)


def test_every_site_has_something_for_every_watch():
    stock = demo_stock(NOON, NOON)
    for site in STOREFRONTS:
        for watch in demo_watches():
            assert stock.search(site.name, "", watch.phrases[0], NOON)
