from decimal import Decimal

import pytest
from PySide6.QtCore import Qt

from scout_app.model.money import Money
from scout_app.model.watch import Watch
from scout_app.practice.faults import Fault
from scout_app.practice.stock import Ad
from scout_ui.shell.sidebar import Page
from scout_ui.watch_editor.dialog import WatchEditor


@pytest.fixture
def app(open_app):
    app = open_app(lambda scout: scout.preferences.change({"sites": "kleinanzeigen, ebay", "paused": "on"}))
    app.window.go(Page.SEARCH)
    return app


def search(app, text):
    page = app.window.search
    page.bar.box.setText(text)
    app.qtbot.keyClick(page.bar.box, Qt.Key.Key_Return)
    return page


def chip_says(app, site, text):
    chips = app.window.search.answers
    app.until(lambda: site in chips.chips and chips.chips[site].mark.text.endswith(text))


def cards(page):
    return page.board.grid.model().rowCount()


def test_results_come_as_sites_answer_and_cancelling_keeps_them(app, market):
    market.stock.add(Ad("kleinanzeigen", "Steam Deck 512GB", Decimal(250)))
    market.stock.add(Ad("ebay", "Valve Steam Deck 64GB", Decimal(190)))
    market.misbehave("ebay", Fault.HANG)
    page = search(app, "steam deck")
    chip_says(app, "kleinanzeigen", "1 found")
    chip_says(app, "ebay", "asking…")
    app.click("Cancel")
    chip_says(app, "ebay", "cancelled")
    assert cards(page) == 1
    market.misbehave("ebay", None)
    app.click("Load more")
    chip_says(app, "ebay", "1 found")
    app.until(lambda: cards(page) == 2 and not page.running)
    assert not page.more_button.isVisible()


def test_the_maximum_filters_and_goes_into_the_watch(app, market):
    for price in (250, 400):
        market.stock.add(Ad("kleinanzeigen", f"Steam Deck für {price}", Decimal(price)))
    app.window.search.bar.maximum.setText("300")
    page = search(app, "steam deck")
    chip_says(app, "kleinanzeigen", "2 found")
    assert cards(page) == 1
    app.click("Save as watch")
    form = app.dialog(WatchEditor).form
    assert (form.phrases(), form.fields["max_price"].read()) == (("steam deck",), Money.of(300, "EUR"))
    assert app.scout.watches.all() == []


def test_a_failed_site_is_never_taken_for_an_empty_one(app, market):
    market.misbehave("kleinanzeigen", Fault.BLANK)
    search(app, "steam deck")
    chip_says(app, "kleinanzeigen", "cannot be read")
    app.sees("Nothing on the sites that answered")
    market.misbehave("ebay", Fault.SERVER_ERROR)
    search(app, "steam deck")
    app.sees("No site could be searched")
    app.sees("HTTP 503")


def test_what_cannot_be_searched_says_why(app, market):
    search(app, "https://example.org/")
    app.sees("Scout cannot watch example.org")
    app.window.search.bar.maximum.setText("lots")
    search(app, "bike")
    app.sees("“lots” is not an amount")
    app.window.search.bar.maximum.clear()
    app.scout.preferences.change({"sites": ""})
    search(app, "bike")
    app.sees("No site is turned on")
    assert market.requests == []


def test_a_link_to_a_site_that_is_off_asks_first(app, market):
    market.stock.add(Ad("marktplaats", "Steam Deck 512GB", Decimal(250)))
    search(app, "https://www.marktplaats.nl/q/steam+deck/")
    app.sees(app.scout.catalogue["marktplaats"].recipe.terms)
    assert market.requests == []
    app.click("Turn it on and search")
    chip_says(app, "marktplaats", "1 found")
    assert list(app.window.search.answers.chips) == ["marktplaats"]


def test_an_item_link_shows_how_each_watch_would_treat_it(app, market):
    ad = market.stock.add(Ad("kleinanzeigen", "Steam Deck 512GB", Decimal(250)))
    app.scout.watches.save(Watch(name="Bike", phrases=("rennrad",)))
    app.scout.watches.save(Watch(name="Deck", phrases=("steam deck",), target=Money.of(300, "EUR")))
    page = search(app, f"https://www.kleinanzeigen.de/s-anzeige/steam-deck/{ad.id}-225-3331")
    watches = page.treatments.watches
    app.until(watches.isVisible)
    assert watches.item(0).text() == "Deck\nWould alert you"
    assert watches.item(1).text().startswith("Bike\nWould filter it out. ")
    app.sees("Steam Deck 512GB")


def test_a_stored_listing_stands_in_when_its_site_fails_and_says_so(app, market):
    ad = market.stock.add(Ad("kleinanzeigen", "Steam Deck 512GB", Decimal(250)))
    app.scout.watches.save(Watch(name="Deck", phrases=("steam deck",)))
    app.run(app.scout.scanner.scan_now())
    market.misbehave("kleinanzeigen", Fault.SERVER_ERROR)
    search(app, f"https://www.kleinanzeigen.de/s-anzeige/steam-deck/{ad.id}-225-3331")
    app.sees("This is the listing as Scout last saw it.")
