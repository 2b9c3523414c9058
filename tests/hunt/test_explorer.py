import pytest

from scout_app.model.errors import InvalidInput, SourceFailed
from scout_app.model.exchange import Outcome
from scout_app.model.watch import SiteChoice, Watch
from scout_app.practice.faults import Fault
from tests.support.hunt import euros


def looking_for(*phrases, sites=("kleinanzeigen",)):
    return Watch(name="Search", phrases=phrases, sites=tuple(map(SiteChoice, sites)))


def link_to(ad):
    return f"https://www.kleinanzeigen.de/s-anzeige/steam-deck/{ad.id}-225-3331"


async def test_words_a_search_link_and_an_item_link_each_give_a_watch_that_can_be_saved(hunt):
    item = link_to(hunt.post("Steam Deck 512GB", 200))
    texts = ("rtx 3090", " www.vinted.fr/catalog?search_text=rtx+3080 ", item)
    drafts = [await hunt.scout.explorer.draft(text) for text in texts]
    words, search, similar = (hunt.scout.watches.save(draft.watch) for draft in drafts)
    assert (words.phrases, words.sites) == (("rtx 3090",), ())
    assert search.sites == (SiteChoice("vinted", "fr"),)
    assert (similar.min_price, similar.max_price) == (euros(150), euros(250))
    for text in ("https://example.org/", ""):
        with pytest.raises(InvalidInput):
            await hunt.scout.explorer.draft(text)


async def test_a_removed_listing_still_gives_a_draft_but_no_explanation(hunt):
    ad = hunt.post("Steam Deck 512GB", 200)
    hunt.stock.remove(ad.id)
    draft = await hunt.scout.explorer.draft(link_to(ad))
    assert (draft.watch.phrases, draft.watch.max_price) == (("steam deck",), None)
    with pytest.raises(SourceFailed, match="gone"):
        await hunt.scout.explorer.explain(link_to(ad))


async def test_a_search_pages_on_counts_each_listing_once_and_stores_nothing(hunt):
    for number in range(30):
        hunt.post(f"Steam Deck Nr {number}", 200 + number)
    first = await hunt.scout.explorer.search(looking_for("steam deck", "deck"))
    both = await hunt.scout.explorer.search(looking_for("steam deck", "deck"), pages=2)
    assert first.has_more
    assert first.answers[0].found < 30
    assert (both.has_more, both.answers[0].found, len(both.board.deals)) == (False, 30, 30)
    assert not any(deal.offer.new for deal in both.board.deals)
    assert (hunt.scout.watches.all(), hunt.scout.preferences.get().sites) == ([], ())


async def test_a_failing_site_is_asked_no_further_and_spoils_no_other(hunt):
    hunt.post("Steam Deck", 200, site="marktplaats")
    hunt.server.misbehave("kleinanzeigen", Fault.BLOCK)
    draft = looking_for("steam deck", "steamdeck", sites=("kleinanzeigen", "marktplaats"))
    result = await hunt.scout.explorer.search(draft, pages=2)
    assert [(answer.outcome, answer.found) for answer in result.answers] == [
        (Outcome.BLOCKED, 0),
        (Outcome.OK, 1),
    ]
    assert [request.site for request in hunt.server.requests].count("kleinanzeigen") == 1


async def test_a_search_with_no_site_on_is_refused(hunt):
    with pytest.raises(InvalidInput, match="No site is turned on"):
        await hunt.scout.explorer.search(looking_for("steam deck", sites=()))


async def test_a_stored_listing_is_explained_while_its_site_cannot_be_read(hunt):
    ad = hunt.post()
    hunt.watch()
    await hunt.scan()
    assert not (await hunt.scout.explorer.explain(link_to(ad))).note
    unknown = hunt.post()

    hunt.server.misbehave("kleinanzeigen", Fault.BLOCK)
    explanation = await hunt.scout.explorer.explain(link_to(ad))

    assert (explanation.listing.id, explanation.treatments[0][0]) == (ad.id, "RAM")
    assert "as Scout last saw it" in explanation.note
    with pytest.raises(SourceFailed):
        await hunt.scout.explorer.explain(link_to(unknown))
