from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.model.listing import Listing, PriceKind
from scout_app.model.money import Money
from scout_app.model.watch import Delivery, Watch
from scout_ui.search.page import LIVE
from scout_ui.shell.sidebar import Page
from scout_ui.watch_editor.dialog import WatchEditor

PHONES = {"iPhone 14 256GB <b>schwarz</b>": 380, "iPhone 14 128GB blau": 300, "Hülle für iPhone 14": 9}


def fill(scout):
    scout.preferences.change({"country": "DE", "currency": "EUR", "sites": "kleinanzeigen", "paused": "on"})
    watch = scout.watches.save(Watch(name="Phone", phrases=("iphone 14",)))
    listings = (
        Listing(
            site="",
            id=title,
            title=title,
            price=Money.of(price, "EUR"),
            price_kind=PriceKind.FIXED,
            ships=True,
        )
        for title, price in PHONES.items()
    )
    scout.pipeline.intake.take(watch.id, [Sighting(listing, scout.now()) for listing in listings])


@pytest.fixture
def app(open_app):
    app = open_app(fill)
    app.window.go(Page.SEARCH)
    app.click("Already found")
    return app


def find(app, text):
    view = app.window.search.stored
    view.box.setText(text)
    app.qtbot.keyClick(view.box, Qt.Key.Key_Return)
    return view


def test_hits_lead_near_misses_say_what_they_miss_and_the_words_become_a_watch(app):
    view = find(app, "256GB ihpone 14 under 400 that ships")
    app.sees("1 listing matches.")
    app.sees("Read “ihpone” as “iphone”")
    chips = [chip.mark.text for chip in view.understanding.chips]
    assert chips[:2] == ["Product: iphone 14", "Size: 256 GB"] and "400" in chips[2]
    assert [deal.rejection and deal.rejection.reason for deal in view.results.grid.deals] == [
        None,
        "Says 128 GB, not 256 GB",
    ]

    with app.qtbot.waitSignal(app.window.search.save_requested) as asked:
        app.click("Save as watch")
    (draft,) = asked.args
    assert (draft.phrases, draft.delivery) == (("iphone 14 256gb",), Delivery.SHIPPED)
    app.dialog(WatchEditor).reject()

    view.results.grid.step(0)
    offer_id = view.results.grid.selected.offer.id
    app.click("Show in its watch")
    app.until(lambda: (deal := app.window.deals.view.selected) and deal.offer.id == offer_id)


def test_with_nothing_that_meets_the_limits_it_says_so_and_offers_the_sites(app):
    find(app, "?!")
    app.sees("Say what you are looking for")
    find(app, "kayak")
    app.sees("Nothing stored matches")
    find(app, "iphone 14 under 100")
    app.sees("Nothing stored meets all of that")

    app.click("Search the sites now")
    page = app.window.search
    assert (page.modes.current, page.bar.box.text()) == (LIVE, "iphone 14")
    app.sees("Nothing on offer")


def test_a_page_that_cross_posts_left_short_still_offers_more(app, monkeypatch):
    finder, limits = app.services.research.finder, []
    search = finder.search

    def with_more_at_first(wish, limit):
        limits.append(limit)
        return replace(search(wish, limit), more=len(limits) == 1)

    monkeypatch.setattr(finder, "search", with_more_at_first)
    view = find(app, "iphone 14")
    app.click("Show more")
    app.sees("2 listings match.")
    assert limits == [24, 48]
    assert view.more_button.isHidden()
