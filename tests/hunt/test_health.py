import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from scout_app.hunt.sources.connection import Line
from scout_app.hunt.sources.status import Remedy, Standing
from scout_app.model.exchange import Outcome
from scout_app.model.listing import Availability
from scout_app.practice import rates
from scout_app.practice.faults import Fault
from scout_app.practice.web import Answer

SITES = ("kleinanzeigen", "ebay", "marktplaats")


@pytest.fixture
async def watch(hunt):
    for site in SITES:
        hunt.post_usual(6, site)
    made = hunt.watch(sites=SITES)
    await hunt.scan()
    return made


def notices(hunt):
    return [alert for alert in hunt.alerts() if alert.kind == "health"]


@pytest.mark.parametrize("fault", [Fault.BLANK, Fault.NO_PRICES, Fault.REDESIGN])
async def test_a_source_that_falls_silent_warns_once_and_once_more_when_it_is_back(hunt, watch, fault):
    hunt.server.misbehave("kleinanzeigen", fault)
    for _ in range(3):
        await hunt.scan(minutes_later=60)

    (warning,) = notices(hunt)
    assert warning.title == "Kleinanzeigen can no longer be read"
    assert "It last worked 1 h ago." in warning.text
    assert hunt.status().standing is Standing.TROUBLE
    deals = hunt.board(watch).deals
    assert len(deals) == 18
    assert all(deal.listing.availability is Availability.AVAILABLE and deal.delivered for deal in deals)

    hunt.server.misbehave("kleinanzeigen", None)
    await hunt.scan()
    await hunt.scan()
    assert [notice.title for notice in notices(hunt)[1:]] == ["Kleinanzeigen works again"]


@pytest.mark.parametrize("fault", [Fault.BLOCK, Fault.SERVER_ERROR, Fault.HANG, Fault.RATE_LIMIT])
async def test_one_site_s_failure_never_touches_another(hunt, watch, fault):
    await hunt.restart(timeout_seconds=5)
    hunt.server.misbehave("kleinanzeigen", fault)
    hunt.post(site="marktplaats")

    scans = await hunt.scan()

    assert {scan.site: scan.outcome.healthy for scan in scans} == {
        site: site != "kleinanzeigen" for site in SITES
    }
    assert len(hunt.shown(watch)) == 19


async def test_a_block_is_waited_out_and_no_other_route_is_tried(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.BLOCK)
    await hunt.scan()
    asked = len(hunt.requests())

    scans = await hunt.scan(minutes_later=1)

    assert next(scan.outcome for scan in scans if scan.site == "kleinanzeigen") is Outcome.BLOCKED
    assert len(hunt.requests()) == asked
    assert hunt.scout.browser.asked == []
    assert len(notices(hunt)) == 1


async def test_an_unreadable_reply_is_asked_for_again_through_the_browser(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.BLANK)

    await hunt.scan()

    assert len(hunt.scout.browser.asked) == 1
    assert hunt.status().health.outcome is Outcome.UNREADABLE


async def test_pauses_double_from_five_minutes_to_six_hours(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.SERVER_ERROR)
    pauses = []
    for _ in range(9):
        await hunt.scan(minutes_later=pauses[-1] if pauses else 15)
        pauses.append((hunt.status().next_try - hunt.clock.now()) // timedelta(minutes=1))

    assert pauses == [5, 10, 20, 40, 80, 160, 320, 360, 360]
    assert len(notices(hunt)) == 1


async def test_a_site_s_own_retry_after_is_honoured(hunt, watch):
    hunt.server.misbehave("marktplaats", Fault.RATE_LIMIT)

    await hunt.scan()

    assert hunt.status("marktplaats").next_try == hunt.clock.now() + timedelta(seconds=900)


@pytest.mark.parametrize("site", ["vinted", "ebay"])
async def test_retry_after_is_honoured_when_it_answers_the_request_for_a_token(hunt, site):
    hunt.watch(sites=(site,))
    hunt.server.misbehave(site, Fault.RATE_LIMIT)

    await hunt.scan()

    assert hunt.status(site).next_try == hunt.clock.now() + timedelta(seconds=900)


async def test_being_offline_blames_no_site(hunt, watch):
    hunt.server.stop()
    scans = await hunt.scan()
    hunt.server.start()

    assert {scan.outcome for scan in scans} == {Outcome.OFFLINE}
    assert "offline" in hunt.status().health.problem
    assert hunt.status().health.failures == 0

    await hunt.run_for(2)
    assert {hunt.status(site).standing for site in SITES} == {Standing.FINE}
    assert notices(hunt) == []


async def test_a_wifi_login_page_is_named_and_nothing_has_sold(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.WIFI_LOGIN)

    scans = await hunt.scan(minutes_later=8 * 60)

    assert {scan.outcome for scan in scans} == {Outcome.OFFLINE}
    assert "wifi" in hunt.status("ebay").health.problem
    assert len(hunt.shown(watch)) == 18
    assert notices(hunt) == []


@pytest.mark.parametrize(
    ("kind", "text", "line"),
    [
        ("application/json", '{"USD": 1.1}', Line.ONLINE),
        ("text/html", "<h1>European Central Bank</h1>This file has moved.", Line.ONLINE),
        ("text/html", "<h1>Guest wifi</h1>", Line.LOGIN_PAGE),
    ],
)
async def test_rates_in_a_new_form_are_no_login_page(hunt, monkeypatch, kind, text, line):
    monkeypatch.setattr(rates, "daily_rates", lambda visit: Answer(text.encode(), content_type=kind))
    assert await hunt.scout.fetcher.probe.line() is line


async def test_the_generic_reader_takes_over_and_says_so_once(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.REDESIGN_WITH_JSON_LD)
    fresh = hunt.post()

    await hunt.scan()
    await hunt.scan()

    assert fresh.id in hunt.shown(watch)
    assert len(hunt.shown(watch)) == 19
    assert [notice.title for notice in notices(hunt)] == ["Kleinanzeigen has changed"]
    assert hunt.status().standing is Standing.WARNING


async def test_a_redesign_is_mended_by_an_override_file_without_a_restart(hunt, watch):
    hunt.server.misbehave("kleinanzeigen", Fault.REDESIGN)
    fresh = hunt.post()
    await hunt.scan()
    file = hunt.scout.sources.override_file("kleinanzeigen")

    file.write_text("selectors:\n  crad: section[data-adid]\n")
    assert "line 2" in " ".join(hunt.status().warnings)

    file.write_text("selectors:\n  card: section[data-adid]\n")
    await hunt.run_for(1)
    assert fresh.id in hunt.shown(watch)
    assert hunt.status().overridden
    assert notices(hunt)[-1].title == "Kleinanzeigen works again"


async def test_an_expired_token_is_renewed_unnoticed(hunt, watch):
    hunt.server.expire_tokens()

    scans = await hunt.scan()

    assert all(scan.outcome is Outcome.OK for scan in scans)
    assert len(hunt.requests("ebay", "oauth2/token")) == 2


async def test_missing_or_wrong_keys_are_asked_for_and_the_hunt_goes_on_with_them(hunt):
    hunt.post(site="ebay")
    watch = hunt.watch(sites=("ebay",))
    hunt.scout.sources.save_key("ebay_app_id", "")

    await hunt.run_for(1)
    assert hunt.status("ebay").summary == "keys needed"
    assert hunt.requests("ebay") == []

    hunt.scout.sources.save_key("ebay_app_id", "wrong")
    await hunt.run_for(1)
    assert "did not accept your keys" in hunt.status("ebay").health.problem
    assert hunt.status("ebay").remedy is Remedy.ADD_KEYS

    hunt.scout.sources.save_key("ebay_app_id", "right")
    await hunt.run_for(1)
    assert len(hunt.shown(watch)) == 1


async def test_a_watch_whose_profile_is_gone_fails_aloud_and_alone(hunt, watch):
    own = hunt.scout.profiles.all()["laptop-ram-ddr4"].model_copy(update={"name": "mine"})
    hunt.scout.profiles.save(own)
    hunt.watch("Own", profile="mine")
    await hunt.scan()
    (hunt.folder.profiles / "mine.yaml").unlink()
    fresh = hunt.post()

    await hunt.scan()
    await hunt.scan()

    assert fresh.id in hunt.shown(watch)
    assert len(hunt.scout.boards.of_all().deals) == 19
    (notice,) = notices(hunt)
    assert "Own" in notice.title
    assert "mine" in notice.text


async def test_a_pause_and_a_budget_from_a_clock_that_ran_ahead_do_not_outlast_it(hunt):
    hunt.watch()
    hunt.scout.sources.override_file("kleinanzeigen").write_text("pacing: {requests_per_hour: 1}")
    hunt.server.misbehave("kleinanzeigen", Fault.BLOCK)
    hunt.clock.advance(days=30)
    await hunt.run_for(1)
    assert hunt.status().standing is Standing.TROUBLE

    hunt.server.misbehave("kleinanzeigen", None)
    hunt.clock.advance(days=-30)
    await hunt.run_for(1)
    assert hunt.status().health.outcome is Outcome.EMPTY


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
async def test_an_editors_lock_file_among_the_recipes_stops_nothing(hunt):
    hunt.scout.sources.override_file("ebay").with_name(".#ebay.yaml").symlink_to("nowhere")
    await hunt.restart()
    hunt.watch()
    await hunt.run_for(1)
    assert hunt.status().standing is Standing.FINE


async def test_a_recipe_cannot_ask_for_another_secret(hunt):
    hunt.scout.sources.override_file("ebay").write_text("keys: [claude_key]")
    status = hunt.status("ebay")
    assert "keys" in status.warnings[0] and status.key_names == ("ebay_app_id", "ebay_cert_id")


async def test_the_sites_that_are_on_can_be_asked_about_alone(hunt):
    hunt.watch()
    every, on = hunt.scout.sources.statuses(), hunt.scout.sources.statuses(only_on=True)
    assert on == [status for status in every if status.on] and 0 < len(on) < len(every)


def spoil(hunt, monkeypatch, piece):
    """Replies to addresses that hold `piece` become a page that says nothing."""
    fetch = hunt.web.fetch

    async def spoiled(request, *limits, **named):
        download = await fetch(request, *limits, **named)
        return replace(download, body=b"<html><body></body></html>") if piece in request.url else download

    monkeypatch.setattr(hunt.web, "fetch", spoiled)


async def test_a_bad_second_page_does_not_undo_the_first(hunt, monkeypatch):
    hunt.server.page_size["kleinanzeigen"] = 3
    hunt.post_usual(5)
    watch = hunt.watch()
    spoil(hunt, monkeypatch, "seite:2")

    await hunt.scan()

    assert len(hunt.shown(watch)) == 3
    assert hunt.kinds() == ["summary"]
    assert "Only the first results" in hunt.status().warnings[0]


async def test_one_dead_search_is_named_once_and_stays_on_its_site_s_card(hunt, monkeypatch):
    hunt.watch("Well")
    hunt.watch("Dead", phrases=("ddr4 64gb",), interval_minutes=7)
    await hunt.run_for(1)
    spoil(hunt, monkeypatch, "64gb")

    await hunt.run_for(60)

    assert [notice.title for notice in notices(hunt)].count("Dead cannot search Kleinanzeigen") == 1
    assert hunt.status().warnings == ("The search “ddr4 64gb” of “Dead” is failing.",)


async def test_a_block_stays_a_block_whatever_the_bank_answers(hunt, watch, monkeypatch):
    spoil(hunt, monkeypatch, "ecb.europa.eu")
    hunt.server.misbehave("marktplaats", Fault.RATE_LIMIT)

    await hunt.scan()

    assert hunt.status("marktplaats").health.outcome is Outcome.BLOCKED


async def test_a_challenge_after_an_outage_is_news_again(hunt, watch):
    for fault in (Fault.SERVER_ERROR, Fault.SERVER_ERROR, Fault.BLOCK, Fault.BLOCK):
        hunt.server.misbehave("kleinanzeigen", fault)
        await hunt.scan(minutes_later=60)

    assert [notice.title.partition(" ")[2] for notice in notices(hunt)] == [
        "is not answering",
        "is turning Scout away",
    ]
