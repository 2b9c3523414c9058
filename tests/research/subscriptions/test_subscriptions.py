import asyncio
from decimal import Decimal

import pytest

from scout_app.model.errors import InvalidInput, ScoutError, SourceFailed
from scout_app.model.subscription import Decision, Tie
from scout_app.practice.web import Answer, json_answer
from scout_app.research.pages.getter import PageGetter
from scout_app.research.subscriptions.rates import read_quotes
from scout_app.research.subscriptions.rulings import Outcome
from scout_app.research.subscriptions.subscriptions import Subscriptions
from tests.support.fake_claude import claude, fake_claude

__all__ = ["claude", "fake_claude"]


class Netflix:
    """Its help site, with prices that a test sets by country."""

    def __init__(self):
        self.prices = {"de": "13,99 €", "pl": "42,50 zł", "co": "COP 22,000"}
        self.robots, self.status, self.asked = "", 200, []
        self.terms = "<p>Welcome. Unless you travel, you must pay with a card from your own country. Enjoy."

    def __call__(self, visit):
        if visit.path == "/robots.txt":
            return Answer(self.robots.encode())
        self.asked.append(country := visit.path.rpartition("/")[2])
        text = self.terms if "legal" in visit.path else f"<li>Standard: {self.prices[country]} / month"
        return Answer(text.encode(), self.status)


@pytest.fixture
def netflix(hunt):
    hunt.server.other_hosts["help.netflix.com"] = site = Netflix()
    return site


@pytest.fixture
def subscriptions(hunt, netflix):
    scout = hunt.scout
    scout.attach(PageGetter(scout.web, scout.addresses, scout.clock))
    scout.preferences.change({"show_subscriptions": "yes"})
    made = Subscriptions(scout)
    made.choose(["netflix"], ["PL"])
    return made


def offers(subscriptions, plan="Standard", service=""):
    return {offer.country: offer for offer in subscriptions.overview(service).comparison.plans[plan]}


async def next_day(hunt, subscriptions):
    hunt.clock.advance(days=1)
    await subscriptions.check_due()
    return offers(subscriptions)["DE"]


async def test_prices_are_compared_in_the_buyers_money_with_frankfurter_for_the_rest(hunt, subscriptions):
    await hunt.scout.rates.refresh_if_due()
    subscriptions.choose(["netflix"], ["PL", "CO"])
    assert {offer.absence for offer in offers(subscriptions, "").values()} == {"Not read yet"}
    assert await subscriptions.check_now() == "Read 3 price lists; no price changed."
    compared = offers(subscriptions)
    assert [(code, str(offer.monthly)) for code, offer in compared.items()] == [
        ("CO", "5.00 EUR"),
        ("PL", "10.00 EUR"),
        ("DE", "13.99 EUR"),
    ]
    assert [offer.rate and offer.rate[0] for offer in compared.values()] == [
        "Frankfurter",
        "the European Central Bank",
        None,
    ]
    assert round(compared["PL"].against_home, 2) == Decimal("-0.29")
    assert not hunt.alerts()


async def test_without_a_rate_the_price_stays_unconverted_and_last(hunt, subscriptions):
    hunt.server.other_hosts["api.frankfurter.dev"] = lambda visit: json_answer({"status": 503}, 503)
    subscriptions.choose(["netflix"], ["CO"])
    await subscriptions.check_now()
    _, colombia = offers(subscriptions).values()
    assert (str(colombia.known.price.money), colombia.monthly) == ("22000.00 COP", None)


def test_unsound_rates_are_left_out():
    row = '{{"date": "{}", "base": "{}", "quote": "{}", "rate": {}}}'.format
    rows = [
        row("2026-10-08", "EUR", "COP", "4400.5"),
        row("2026-10-08", "USD", "ARS", 1),
        row("x", "EUR", "CLP", 1),
    ]
    quotes = read_quotes(f"[{', '.join(rows)}, {row('2026-10-08', 'EUR', 'EGP', 0)}, 7]")
    assert {code: quote.per_euro for code, quote in quotes.items()} == {"COP": Decimal("4400.5")}


async def test_a_yearly_plan_is_shown_by_the_month_and_an_introduction_apart(subscriptions):
    subscriptions.choose(["microsoft-365", "spotify"], [])
    await subscriptions.check_now()
    assert str(offers(subscriptions, "Personal, paid yearly")["DE"].monthly) == "8.33 EUR"
    spotify = offers(subscriptions, "Individual", "spotify")["DE"]
    assert (str(spotify.monthly), spotify.intro.note) == ("12.99 EUR", "0 € for 1 month")


async def test_a_change_is_kept_and_alerts_unless_that_is_off(hunt, subscriptions, netflix):
    await subscriptions.check_due()
    netflix.prices["de"] = "15,99 €"
    await next_day(hunt, subscriptions)
    assert [alert.title for alert in hunt.alerts()] == ["Price rise: Netflix, Germany"]
    subscriptions.set_alerts(False)
    netflix.prices["de"] = "14,99 €"
    home = await next_day(hunt, subscriptions)
    assert [change.price.money.plain for change in home.history] == ["14.99", "15.99", "13.99"]
    assert (len(hunt.alerts()), len(subscriptions.changes())) == (1, 2)


async def test_a_leap_waits_for_a_second_reading(hunt, subscriptions, netflix):
    await subscriptions.check_due()
    netflix.prices["de"] = "4,99 €"
    home = await next_day(hunt, subscriptions)
    assert (home.monthly.plain, home.known.held.money.plain, hunt.alerts()) == ("13.99", "4.99", [])
    hunt.clock.advance(hours=1)
    await subscriptions.check_due()
    assert offers(subscriptions)["DE"].monthly.plain == "4.99"
    assert len(hunt.alerts()) == 1


@pytest.mark.parametrize(
    ("change", "problem"), [({"status": 500}, "HTTP 500"), ({"prices": {"de": "$12.99"}}, "USD")]
)
async def test_after_a_failure_the_last_price_stays_with_its_age(
    hunt, subscriptions, netflix, change, problem
):
    subscriptions.choose(["netflix"], [])
    await subscriptions.check_due()
    read_at = hunt.clock.now()
    vars(netflix).update(change)
    home = await next_day(hunt, subscriptions)
    assert (home.monthly.plain, home.known.read_at, len(home.history)) == ("13.99", read_at, 1)
    assert problem in home.page.record.problem


async def test_robots_txt_is_obeyed_page_by_page(subscriptions, netflix):
    netflix.robots = "User-agent: *\nDisallow: /en/node/24926/de"
    await subscriptions.check_now()
    assert netflix.asked == ["pl"]
    assert "robots.txt" in offers(subscriptions)["DE"].page.record.problem


async def test_a_host_that_refuses_is_not_asked_for_its_other_pages(subscriptions, netflix):
    netflix.status = 403
    assert (await subscriptions.check_now()).endswith("2 gave no prices.")
    assert netflix.asked == ["de"]


async def test_one_request_serves_every_country_of_icloud(hunt, subscriptions):
    subscriptions.choose(["icloud"], ["PL", "SE", "BR"])
    await subscriptions.check_now()
    assert sum("108047" in request.path for request in hunt.server.requests) == 1
    assert [offer.absence for offer in offers(subscriptions, "2 TB").values()] == [
        "",
        "",
        "",
        "Not sold there",
    ]


async def test_of_an_apps_old_and_new_price_the_dearer_is_kept(hunt, subscriptions):
    rows = "".join(f"<li><span>YouTube Premium</span><span>{price} €</span>" for price in ("10,49", "16,99"))
    hunt.server.other_hosts["apps.apple.com"] = lambda visit: Answer(rows.encode())
    subscriptions.choose(["youtube-premium"], [])
    await subscriptions.check_now()
    price = offers(subscriptions, "Individual")["DE"].known.price
    assert price.money.plain == "16.99"
    assert "Also listed at €10.49" in price.note


async def test_nothing_is_read_while_off_paused_or_fresh(hunt, subscriptions, netflix):
    for settings in ({"show_subscriptions": "no"}, {"show_subscriptions": "yes", "paused": "yes"}):
        hunt.scout.preferences.change(settings)
        await subscriptions.check_due()
    assert not hunt.server.requests
    hunt.scout.preferences.change({"paused": "no"})
    await subscriptions.check_due()
    hunt.clock.advance(hours=23)
    await subscriptions.check_due()
    assert netflix.asked == ["de", "pl"]


async def test_a_round_that_waited_for_its_turn_heeds_a_pause(hunt, subscriptions, netflix):
    await subscriptions._turn.acquire()
    waiting = asyncio.ensure_future(subscriptions._check(subscriptions._selection_if_on, everything=False))
    hunt.scout.preferences.change({"paused": "yes"})
    subscriptions._turn.release()
    await waiting
    assert netflix.asked == []


async def test_the_running_hunt_reads_a_new_choice_at_once(hunt, subscriptions, netflix):
    subscriptions.choose([], [])
    holding = asyncio.ensure_future(hunt.scout.ownership.hold(asyncio.Event().wait, yields=False))
    try:
        await asyncio.sleep(0.1)
        await asyncio.to_thread(subscriptions.choose, ["netflix"], [])
        async with asyncio.timeout(60):
            while not netflix.asked:  # noqa: ASYNC110 - the server's thread sets no event
                await asyncio.sleep(0.02)
    finally:
        holding.cancel()
        await asyncio.gather(holding, return_exceptions=True)
    assert netflix.asked == ["de"]


async def test_a_broken_catalogue_loses_nothing(subscriptions):
    await subscriptions.check_now()
    subscriptions.catalogue_file().write_text("services: [", encoding="utf-8")
    with pytest.raises(InvalidInput, match=r"subscriptions\.yaml, line 1"):
        subscriptions.overview()
    subscriptions.catalogue_file().write_text("services: {netflix: {name: Flix}}", encoding="utf-8")
    assert subscriptions.overview().comparison.service.name == "Flix"
    assert offers(subscriptions)["DE"].known


def test_what_the_catalogue_lacks_cannot_be_chosen(subscriptions):
    with pytest.raises(InvalidInput, match="no country “Japan”"):
        subscriptions.choose(["netflix"], ["JP"])
    assert subscriptions.choices().countries == ("PL",)


async def test_a_proposed_rule_counts_only_with_its_quote_and_the_buyers_yes(subscriptions, claude):
    def poland():
        ruling = offers(subscriptions, "")["PL"].ruling
        return ruling.outcome, ruling.unverified

    subscriptions.set_tie("PL", Tie.VISITS, True)
    claude.answer = {
        "rules": [
            {"needs": "local_card", "quote": "you must pay with a card from your own country"},
            {"needs": "residence", "quote": "you must live in the country of your account"},
        ]
    }
    assert "dropped 1 rule" in await subscriptions.propose_rules("netflix")
    (proposal,) = subscriptions.overview().proposals
    assert proposal.quote == "Unless you travel, you must pay with a card from your own country."
    assert poland() == (Outcome.NOT_FEASIBLE, True)
    subscriptions.decide(proposal.id, Decision.ACCEPTED)
    assert poland() == (Outcome.NOT_FEASIBLE, False)
    subscriptions.decide(proposal.id, Decision.REJECTED)
    assert "nothing new" in await subscriptions.propose_rules("netflix")
    assert poland() == (Outcome.NOT_FEASIBLE, True)


async def test_claude_is_shown_no_page_that_scout_may_not_fetch(subscriptions, netflix, claude):
    netflix.robots = "User-agent: *\nDisallow: /legal"
    with pytest.raises(SourceFailed, match=r"robots\.txt"):
        await subscriptions.propose_rules("netflix")
    assert not claude.calls


async def test_without_a_key_nothing_is_fetched(subscriptions, netflix):
    with pytest.raises(ScoutError, match="needs a Claude key"):
        await subscriptions.propose_rules("netflix")
    assert not netflix.asked
