"""Tokens, the quota and sign-ins."""

from dataclasses import replace
from datetime import timedelta

import pytest
from selectolax.lexbor import LexborHTMLParser

from scout_app.markets.catalogue import Catalogue
from scout_app.markets.market import Session
from scout_app.model.exchange import Outcome, Request
from scout_app.practice.sites.ebay import DAILY_CALLS
from tests.support.practice import Shopper


@pytest.mark.parametrize("site", ["ebay", "vinted"])
async def test_a_session_ends_with_time_or_on_request(shopper, site):
    first = await shopper.session(site)
    assert (await shopper.search(site, "kayak", session=first)).outcome is Outcome.EMPTY
    shopper.now += timedelta(hours=25)
    assert (await shopper.search(site, "kayak", session=first)).session_expired

    second = await shopper.session(site)
    assert (await shopper.search(site, "kayak", session=second)).outcome is Outcome.EMPTY
    shopper.server.expire_tokens()
    assert (await shopper.search(site, "kayak", session=second)).session_expired


async def test_ebay_takes_any_keys_but_the_wrong_one(shopper):
    assert isinstance(await shopper.session("ebay", "made up"), Session)
    assert not (await shopper.session("ebay", "wrong")).outcome.healthy


async def test_ebays_quota_runs_out_and_comes_back(shopper):
    ebay, session = shopper.catalogue["ebay"].reader, await shopper.session("ebay")
    shopper.server.spend_ebay_quota(DAILY_CALLS - 2)
    await shopper.search("ebay", "kayak")
    quota = ebay.read_quota(
        await shopper.fetch("ebay", replace(ebay.quota_request(), headers=session.headers))
    )
    assert (quota.limit, quota.remaining) == (DAILY_CALLS, 1)

    assert (await shopper.search("ebay", "kayak")).outcome is Outcome.EMPTY
    assert (await shopper.search("ebay", "kayak")).outcome is Outcome.BLOCKED
    shopper.now = quota.resets_at
    assert (await shopper.search("ebay", "kayak")).outcome is Outcome.EMPTY


async def test_facebook_searches_only_while_signed_in():
    async with Shopper() as shopper:
        outcomes = [(await shopper.search("facebook", "kayak")).outcome]
        for step in (shopper.sign_in, shopper.server.expire_sign_ins, shopper.sign_in):
            step("facebook")
            outcomes.append((await shopper.search("facebook", "kayak")).outcome)
    assert outcomes == [Outcome.SIGN_IN_NEEDED, Outcome.EMPTY] * 2


async def test_a_sign_in_counts_on_a_server_started_later(shopper):
    async with Shopper() as later:
        later.cookies = shopper.cookies
        assert (await later.search("facebook", "kayak")).outcome is Outcome.EMPTY


@pytest.mark.parametrize(
    ("onward", "path"),
    [
        ("https://www.olx.pl/myaccount/", "/myaccount/"),
        ("https://elsewhere.invalid/", "/"),
        ("//x.invalid", "/"),
    ],
)
async def test_signing_in_leads_back_to_the_site_only(shopper, onward, path):
    answer = shopper.raw("https://www.olx.pl/practice/sign-in", "POST", data={"next": onward})
    assert answer.headers["location"] == shopper.addresses.outward(f"https://www.olx.pl{path}")


@pytest.mark.parametrize("site", [market.name for market in Catalogue() if market.recipe.account])
async def test_the_recipes_account_addresses_and_markers_hold(shopper, site):
    recipe = shopper.catalogue[site].recipe
    account, host = recipe.account, recipe.editions[shopper.edition(site)].host

    async def shows(url, selector):
        reply = await shopper.fetch(site, Request(url.format(host=host)))
        assert reply.status == 200
        return bool(selector and LexborHTMLParser(reply.text).css_first(selector))

    signed_out = account.signed_out or "#practice-sign-in"
    shopper.cookies.clear()
    assert await shows(account.sign_in_url, "#practice-sign-in")
    assert await shows(account.check_url, signed_out)
    assert not await shows(account.check_url, account.signed_in)
    shopper.sign_in(site)
    assert not await shows(account.check_url, signed_out)
    assert await shows(account.check_url, account.signed_in) == bool(account.signed_in)
