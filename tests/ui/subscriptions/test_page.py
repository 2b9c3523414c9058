import pytest

from scout_app.model.errors import ScoutError
from scout_app.model.subscription import Tie
from scout_app.research.subscriptions.rulings import Outcome
from scout_ui.shell.sidebar import Page
from scout_ui.subscriptions.chooser import Chooser
from scout_ui.subscriptions.page import CHANGES, RULES, TIES
from tests.support.fake_claude import KEY, fake_claude

__all__ = ["fake_claude"]


def opened(open_app):
    app = open_app(lambda scout: scout.preferences.change({"show_subscriptions": "yes"}))
    app.window.go(Page.SUBSCRIPTIONS)
    return app, app.window.subscriptions


def test_from_an_empty_page_to_a_ruling_that_follows_the_buyers_ties(open_app):
    app, page = opened(open_app)
    app.click("Choose services and countries")
    chooser = app.dialog(Chooser)
    chooser.services.tick("netflix")
    chooser.countries.filter.setText("pola")
    app.click(next(b for b in chooser.countries.findChildren(type(page.check)) if b.text() == "All"))
    app.sees("2 pages a day", chooser)
    app.click("Save", chooser)
    table = page.prices.table
    app.until(lambda: [offer.country for offer in table.offers if offer.known] == ["PL", "DE"])
    app.sees("€13.99 a month")
    table.setCurrentItem(table.topLevelItem(0))
    app.sees("You have no card from Poland.")

    page.tabs.set_current(TIES)
    page.ties.boxes["PL", Tie.CARD].click()
    page.ties.boxes["PL", Tie.VISITS].click()
    app.until(lambda: table.offer.ruling.outcome is Outcome.AGAINST_TERMS)
    page.tabs.set_current(CHANGES)
    app.click(page.changes.alerts)
    app.until(lambda: not page.overview.choices.alerts)
    app.click("Check now")
    app.sees("Read 2 price lists; no price changed.")


def test_a_broken_catalogue_is_named_and_can_be_opened(open_app):
    app, _ = opened(open_app)
    app.sees("Nothing to compare yet")
    (app.scout.folder.root / "subscriptions.yaml").write_text("servces: {}", encoding="utf-8")
    app.window.go(Page.DEALS)
    app.window.go(Page.SUBSCRIPTIONS)
    app.sees("subscriptions.yaml, line 1")
    app.click("Open the catalogue")
    assert app.until(lambda: app.opened)[0].endswith("subscriptions.yaml")


@pytest.mark.slow
def test_claudes_rule_is_accepted_and_withdrawn(open_app, fake_claude):
    app, page = opened(open_app)
    app.services.research.subscriptions.choose(["netflix"], ["PL"])
    page.tabs.set_current(RULES)
    app.click("Ask Claude")
    app.sees("This needs a Claude key.")
    app.scout.sources.save_key("claude_key", KEY)
    fake_claude.answer = {"rules": [{"needs": "local_card", "quote": "must have been issued in the country"}]}
    app.click("Ask Claude")
    app.click("Accept")
    app.sees("accepted by you")
    app.click("Withdraw")
    app.until(lambda: not any("accepted by you" in rule.checked for rule in page.overview.rules))


def test_a_failure_that_is_not_the_catalogues_can_be_tried_again(app, monkeypatch):
    def unreadable():
        raise ScoutError("The disk is not answering.")

    app.scout.preferences.change({"show_subscriptions": "yes"})
    app.until(app.window.sidebar.entries[Page.SUBSCRIPTIONS].isVisible)
    with monkeypatch.context() as patch:
        patch.setattr(app.services.research.subscriptions, "changes", unreadable)
        app.window.go(Page.SUBSCRIPTIONS)
        app.sees("The disk is not answering.")
    app.click("Try again")
    app.sees("Nothing to compare yet")
