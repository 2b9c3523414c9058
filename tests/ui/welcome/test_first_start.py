import pytest
from PySide6.QtCore import QLocale, Qt, QTimeZone

from scout_app.hunt.pasted import phrase_for
from scout_app.judge.profile import shipped_profiles
from scout_ui.welcome import home_step
from scout_ui.welcome.home_step import guessed_country


@pytest.fixture
def first_start(open_app, monkeypatch):
    def start(country="NL"):
        monkeypatch.setattr(home_step, "guessed_country", lambda *_: country)
        app = open_app(lambda scout: scout.preferences.change({"welcomed": "no"}))
        app.sees("Where do you live?")
        return app, app.window.welcome

    return start


@pytest.mark.parametrize(
    ("zone", "locale", "country"),
    [(b"Europe/Amsterdam", "en_US", "NL"), (b"UTC", "pl_PL", "PL"), (b"UTC", "C", "")],
)
def test_the_country_is_guessed_from_the_clock_and_then_the_language(zone, locale, country):
    assert guessed_country(QTimeZone(zone), QLocale(locale)) == country


def test_a_memory_profile_gives_its_own_search_words():
    words = {name: phrase_for(profile) for name, profile in shipped_profiles().items()}
    assert words["laptop-ram-ddr4"] == "DDR4 SO-DIMM"
    assert words["desktop-ram-ddr5"] == "DDR5 RAM"
    assert words["hard-drive"] == ""


def test_each_step_names_what_is_wrong_and_nothing_is_on_before_the_last(first_start):
    app, welcome = first_start("PL")
    assert welcome.home.currency.currentData() == "PLN"
    welcome.home.postcode.setText("<b>")
    app.click("Next")
    app.sees("is not a postcode")
    welcome.home.postcode.setText("00-001")
    app.click("Next")
    app.sees("What are you hunting for?")
    app.click("Next")
    app.sees("Type what you are looking for")
    app.click("RTX 3080")
    welcome.wish.target.edit.setText("1 500")
    app.qtbot.keyClick(welcome.wish.words.edit, Qt.Key.Key_Return)
    app.sees("Where should Scout look?")
    assert set(list(welcome.sites.boxes)[:3]) == {"olx", "vinted", "allegro-lokalnie"}
    app.click("Start hunting")
    app.sees("Tick at least one site")
    assert (app.scout.watches.all(), app.scout.preferences.get().sites) == ([], ())

    welcome.sites.tick("olx")
    app.click("Start hunting")
    app.until(app.window.sidebar.isVisible)
    (watch,) = app.scout.watches.all()
    assert (watch.phrases, str(watch.target.amount), watch.target.currency) == (
        ("RTX 3080",),
        "1500.00",
        "PLN",
    )
    assert app.scout.preferences.get().sites == ("olx",)
    assert app.window.place == watch.id


def test_a_pasted_link_brings_its_words_and_its_site(first_start):
    app, welcome = first_start()
    app.click("Next")
    app.sees("What are you hunting for?")
    welcome.wish.words.fill("https://www.kleinanzeigen.de/s-steam-deck/k0")
    app.click("Next")
    app.sees("Where should Scout look?")
    assert welcome.sites.ticked() == ["kleinanzeigen"]
    assert welcome.sites.boxes["kleinanzeigen"].isVisible()
    assert welcome.wish.watch.phrases == ("steam deck",)


def test_a_site_that_was_unticked_stays_so_after_going_back(first_start):
    app, welcome = first_start()
    app.scout.preferences.turn_site("vinted", True)
    welcome.wish.words.fill("kettle")
    for button, question in (("Next", "hunting for"), ("Next", "Where should")):
        app.click(button)
        app.sees(question)
    welcome.sites.boxes["vinted"].click()
    for button, question in (("Back", "hunting for"), ("Next", "Where should")):
        app.click(button)
        app.sees(question)
    assert welcome.sites.ticked() == []


def test_skipping_is_remembered(first_start):
    app, _ = first_start()
    app.click("Skip")
    app.until(app.window.sidebar.isVisible)
    assert app.scout.preferences.get().welcomed
