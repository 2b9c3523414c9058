"""The engine with a real browser, against the practice marketplace."""

import asyncio

import pytest

from scout_app.hunt.sources.status import Standing
from scout_app.model.exchange import Outcome
from scout_app.practice.faults import Fault
from scout_automation.browser import UserBrowser
from tests.support.browser_user import at_the_window, sign_in_by_hand
from tests.support.practice import SITES

pytestmark = pytest.mark.browser


@pytest.fixture
async def hunt(hunt, display):
    await hunt.restart(UserBrowser(hunt.folder.browser_profiles, hunt.addresses))
    return hunt


async def sign_in(hunt, site):
    by_hand = sign_in_by_hand(hunt.scout.browser, hunt.scout.catalogue[site])
    signed_in, _ = await asyncio.gather(hunt.scout.accounts.sign_in(site), by_hand)
    return signed_in


def notices(hunt):
    return [alert.title for alert in hunt.alerts() if alert.kind == "health"]


@pytest.mark.slow
async def test_an_expired_sign_in_pauses_its_site_with_one_prompt_until_the_user_is_back(hunt):
    watch = hunt.watch(sites=("facebook", "kleinanzeigen"))
    hunt.post(site="facebook")
    assert await sign_in(hunt, "facebook") is True
    await hunt.run_for(1)
    assert len(hunt.shown(watch)) == 1

    hunt.server.expire_sign_ins("facebook")
    waiting, elsewhere = hunt.post(site="facebook", price=120), hunt.post()
    await hunt.scan()
    await hunt.scan()
    assert hunt.status("facebook").health.outcome is Outcome.SIGN_IN_NEEDED
    assert notices(hunt) == ["Facebook Marketplace needs you to sign in"]
    assert elsewhere.id in hunt.shown(watch)
    assert waiting.id not in hunt.shown(watch)

    assert await sign_in(hunt, "facebook") is True
    await hunt.run_for(1)
    assert waiting.id in hunt.shown(watch)
    assert notices(hunt)[1:] == ["Facebook Marketplace works again"]


@pytest.mark.slow
async def test_a_redesign_is_reported_within_one_scan_and_mended_by_an_override_alone(hunt):
    watch = hunt.watch(sites=("allegro-lokalnie",))
    hunt.scout.preferences.change({"country": "PL", "currency": "PLN"})
    ad = hunt.post(site="allegro-lokalnie", price=420)
    hunt.server.misbehave("allegro-lokalnie", Fault.REDESIGN)

    await hunt.run_for(1)
    assert notices(hunt) == ["Allegro Lokalnie can no longer be read"]

    override = hunt.scout.sources.override_file("allegro-lokalnie")
    override.write_text("selectors:\n  card: .mlc-tile\n  card_title: .mlc-tile__heading\n")
    await hunt.run_for(1)
    assert hunt.shown(watch) == [ad.id]
    assert hunt.status("allegro-lokalnie").standing is Standing.FINE


async def test_every_site_is_scanned_by_its_own_route(hunt):
    for site in SITES:
        hunt.post(site=site)
    watch = hunt.watch(sites=SITES)
    await sign_in(hunt, "facebook")

    scans = await hunt.scan()

    assert {scan.site for scan in scans if scan.outcome is Outcome.OK} == set(SITES)
    board = hunt.board(watch)
    assert sorted(deal.listing.site for deal in board.deals + board.filtered) == list(SITES)
    assert {hunt.status(site).health.route for site in SITES} == {"http", "browser"}


@pytest.mark.slow
async def test_read_this_page_takes_in_what_the_user_has_open(hunt):
    watch, ad = hunt.watch(), hunt.post()
    market = hunt.scout.catalogue["kleinanzeigen"]

    async def browse_and_read():
        async with at_the_window(hunt.scout.browser, market) as page:
            await page.goto(hunt.addresses.outward("https://www.kleinanzeigen.de/s-k0?keywords=ddr4"))
            return await hunt.scout.imports.open_page("kleinanzeigen")

    _, imported = await asyncio.gather(hunt.scout.accounts.sign_in("kleinanzeigen"), browse_and_read())

    assert imported.new == 1
    assert hunt.shown(watch) == [ad.id]
