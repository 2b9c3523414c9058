from dataclasses import replace
from datetime import timedelta

import pytest

from scout_app.hunt import shortlists
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.model.deal import BLOCKED, SKIPPED
from scout_app.model.errors import InvalidInput
from scout_app.model.fit import Fit
from scout_app.model.listing import Availability, Listing, Place, PriceKind, Seller
from scout_app.model.verdict import Stage
from scout_app.store import groups
from tests.support.hunt import KIT, euros

SLOW_KIT = KIT.replace("3200", "2400")


class Shelf:
    """One watch, fed with listings by hand."""

    def __init__(self, hunt):
        self.hunt, self.watch = hunt, hunt.watch(max_price=euros(200))

    @property
    def marks(self):
        return self.hunt.scout.boards.marks

    def see(self, name, price=100, title=KIT, **fields):
        self.hunt.clock.advance(seconds=1)
        fields = {"site": "kleinanzeigen", "price_kind": PriceKind.FIXED} | fields
        listing = Listing(id=name, title=title, price=euros(price), **fields)
        seen = Sighting(listing, self.hunt.clock.now())
        return self.hunt.scout.pipeline.intake.take(self.watch.id, [seen]).ids[0]

    def __getitem__(self, name):
        board = self.hunt.board(self.watch)
        return next(deal for deal in board.deals + board.filtered if deal.listing.id == name)

    def shown(self):
        return sorted(self.hunt.shown(self.watch))


@pytest.fixture
def shelf(hunt):
    return Shelf(hunt)


async def test_saved_and_noted_outlast_a_sale_and_a_restart(shelf):
    offer = shelf.see("a")
    shelf.marks.save([offer])
    shelf.marks.note([offer], "  Frag nach dem Etikett 🔍 ")
    shelf.see("a", availability=Availability.SOLD)
    await shelf.hunt.restart()
    assert (shelf["a"].saved, shelf["a"].note) == (True, "Frag nach dem Etikett 🔍")


async def test_undo_puts_back_only_what_its_change_touched(shelf):
    first, second = shelf.see("a"), shelf.see("b")
    shelf.marks.save([first])
    shelf.marks.hide([first])
    undos = shelf.marks.save([first, second]), shelf.marks.hide([first, second])
    shelf.marks.note([second], "later")
    for undo in undos:
        undo()
    assert (shelf["a"].saved, shelf["b"].saved, shelf["b"].note) == (True, False, "later")
    assert shelf.shown() == ["b"]


async def test_an_overlong_note_is_refused_and_the_old_one_kept(shelf):
    offer = shelf.see("a")
    shelf.marks.note([offer], "short")
    with pytest.raises(InvalidInput, match="2,000 characters"):
        shelf.marks.note([offer], "x" * 2001)
    assert shelf["a"].note == "short"


async def test_a_skip_covers_a_relist_and_ends_with_a_real_drop(shelf):
    offer = shelf.see("a")
    shelf.marks.skip([offer])
    assert shelf.hunt.scout.boards.new_counts() == {}
    relist = shelf.see("b", 95)
    with shelf.hunt.scout.database.writing() as connection:
        groups.join(connection, relist, offer)
    assert (shelf.shown(), shelf["b"].rejection) == ([], SKIPPED)
    shelf.see("b", 90)
    assert shelf.shown() == ["b"]


async def test_a_block_covers_listings_to_come_until_it_is_lifted(shelf):
    offer = shelf.see("a", seller=Seller(id="7", name="Alex"))
    shelf.see("namesake", seller=Seller(id="8", name="Alex"))
    shelf.see("same number", site="olx", seller=Seller(id="7"))
    shelf.marks.block_sellers([offer, offer])
    await shelf.hunt.restart()
    shelf.see("later", seller=Seller(id="7", name="Renamed"))
    assert (shelf.shown(), shelf["later"].rejection) == (["namesake", "same number"], BLOCKED)
    (seller,) = shelf.marks.blocked()
    undo = shelf.marks.set_blocked([seller], False)
    assert len(shelf.shown()) == 4
    undo()
    assert (len(shelf.shown()), shelf.marks.blocked()) == (2, [seller])


async def test_a_name_alone_blocks_only_in_its_place_and_no_name_is_refused(shelf):
    bremen = shelf.see("a", seller=Seller(name="Alex"), place=Place("Bremen"))
    shelf.see("b", seller=Seller(name="Alex"), place=Place("Passau"))
    nameless = shelf.see("c")
    shelf.marks.block_sellers([bremen, nameless])
    assert shelf.shown() == ["b", "c"]
    with pytest.raises(InvalidInput, match="who the seller is"):
        shelf.marks.block_sellers([nameless])


async def test_a_correction_lasts_through_an_edit_a_new_price_and_a_restart(shelf):
    shelf.see("a", title=SLOW_KIT)
    undo = shelf.marks.correct([shelf["a"].offer])
    undo()
    assert shelf.shown() == []
    shelf.marks.correct([shelf["a"].offer])
    shelf.hunt.scout.watches.save(replace(shelf.watch, exclude=("tower",)))
    shelf.see("a", 90, SLOW_KIT)
    await shelf.hunt.restart()
    verdict = shelf["a"].offer.verdict
    assert (shelf.shown(), verdict.fit.fit, verdict.votes) == (["a"], Fit.FITS, False)
    assert "You overruled Scout" in shelf["a"].warnings[0]
    shelf.marks.correct([shelf["a"].offer], wrong=False)
    assert shelf.shown() == []


async def test_a_correction_lifts_one_objection_and_no_other(shelf):
    shelf.see("a", 300, f"Suche {SLOW_KIT}")
    stages = []
    for _ in range(4):
        stages.append(shelf["a"].rejection.stage)
        shelf.marks.correct([shelf["a"].offer])
    assert stages == [Stage.RELEVANCE, Stage.FIT, Stage.BUDGET, Stage.BUDGET]
    shelf.see("a", 100, "Crucial 32GB (2x16GB) DDR5-4800 SO-DIMM")
    assert shelf.shown() == []


async def test_a_corrected_listing_that_its_title_marks_as_sold_stays_out(shelf):
    shelf.see("a", title=f"VERKAUFT - {SLOW_KIT}")
    shelf.marks.correct([shelf["a"].offer])
    assert (shelf.shown(), shelf["a"].rejection.stage) == ([], Stage.AVAILABILITY)


async def test_a_corrected_listing_keeps_its_signs_of_a_scam(shelf):
    text = "Zahlung nur per PayPal Freunde und Familie oder Western Union."
    shelf.see("plain", description=text)
    shelf.see("a", title=SLOW_KIT, description=text)
    shelf.marks.correct([shelf["a"].offer])
    scams = [{sign.text for sign in shelf[name].signs if sign.scam} for name in ("plain", "a")]
    assert scams[0]
    assert scams[0] == scams[1]


async def test_a_shortlist_keeps_the_best_and_the_saved_and_is_ranked_again_only_on_a_change(
    shelf, monkeypatch
):
    monkeypatch.setattr(shortlists, "BEST_KEPT", 2)
    boards, watch_id = shelf.hunt.scout.boards, shelf.watch.id
    dearest = [shelf.see(name, price) for name, price in zip("abcd", (80, 90, 100, 110), strict=True)][-1]
    shelf.see("bid", 5, price_kind=PriceKind.BID, ends_at=shelf.hunt.clock.now() + timedelta(minutes=5))
    top = boards.shortlist(watch_id)
    assert ([deal.listing.id for deal in top.deals], top.abridged) == (["a", "b", "bid"], True)
    assert [sum(spread.counts) for spread in top.spreads.values()] == [4]
    assert boards.shortlist(watch_id) is boards.last_shortlist(watch_id)
    shelf.hunt.clock.advance(minutes=6)
    assert len(boards.shortlist(watch_id).deals) == 2
    shelf.marks.save([dearest])
    assert [deal.listing.id for deal in boards.shortlist(watch_id).deals] == ["a", "b", "d"]
