import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from scout_app.hunt import scheduler
from scout_app.hunt.scheduler import Chore
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.exchange import Outcome
from scout_app.model.watch import Delivery
from scout_app.store import alerts
from tests.support.hunt import Desktop, euros


def minutes_between(requests):
    return [(later.time - earlier.time) / timedelta(minutes=1) for earlier, later in pairwise(requests)]


async def test_each_site_is_scanned_at_its_own_interval_with_jitter(hunt):
    hunt.watch(sites=("kleinanzeigen", "ebay"))

    await hunt.run_for(150)

    usual, ebay = minutes_between(hunt.requests()), minutes_between(hunt.requests("ebay", "item_summary"))
    assert len(usual) >= 8
    assert all(13 <= minutes <= 18 for minutes in usual)
    assert len(set(usual)) > 1
    assert len(ebay) >= 4
    assert all(26 <= minutes <= 35 for minutes in ebay)


async def test_a_restart_does_not_scan_early(hunt):
    hunt.watch()
    await hunt.run_for(1)

    await hunt.restart()
    await hunt.run_for(5)

    assert len(hunt.requests()) == 1


async def test_nothing_is_asked_while_paused_or_of_a_site_that_is_off(hunt):
    watch = hunt.watch(sites=("kleinanzeigen", "marktplaats"))
    hunt.scout.preferences.turn_site("marktplaats", False)

    hunt.scout.watches.pause(watch.id)
    await hunt.run_for(2)
    hunt.scout.watches.pause(watch.id, False)
    hunt.scout.preferences.change({"paused": "on"})
    await hunt.run_for(2)
    assert hunt.requests() == []

    hunt.scout.preferences.change({"paused": "off"})
    await hunt.run_for(1)
    assert len(hunt.requests()) == 1
    assert hunt.requests("marktplaats") == []


async def test_identical_searches_run_once_for_all_watches(hunt):
    ad = hunt.post()
    watches = [hunt.watch("One"), hunt.watch("Two", interval_minutes=600)]

    await hunt.scan()

    assert len(hunt.requests(containing="keywords=")) == 1
    assert [hunt.shown(watch) for watch in watches] == [[ad.id], [ad.id]]


async def test_requests_keep_their_gap_and_share_one_hourly_budget(hunt):
    await hunt.restart(gaps=True)
    hunt.folder.recipes.mkdir()
    (hunt.folder.recipes / "kleinanzeigen.yaml").write_text("pacing: {requests_per_hour: 6, gap_seconds: 5}")
    for number in range(4):
        hunt.watch(f"Watch {number}", phrases=(f"ddr4 {number}",), interval_minutes=2)

    await hunt.run_for(30)
    await hunt.restart(gaps=True)
    await hunt.run_for(100)

    times = [request.time for request in hunt.requests()]
    assert len(times) > 12
    assert all(later - earlier >= timedelta(seconds=5) for earlier, later in pairwise(times))
    assert all(
        later - earlier >= timedelta(hours=1) for earlier, later in zip(times, times[6:], strict=False)
    )
    assert len({request.path for request in hunt.requests()[6:12]}) == 4
    assert hunt.status().health.outcome is Outcome.EMPTY
    assert "health" not in hunt.kinds()


async def test_ebay_slows_down_as_its_quota_runs_low_and_stops_at_none(hunt):
    hunt.watch(sites=("ebay",))
    hunt.server.spend_ebay_quota(4400)

    await hunt.scan()
    low = hunt.status("ebay")
    assert low.quota.remaining < 600
    assert low.next_try - hunt.clock.now() > timedelta(minutes=100)
    assert "running low" in low.warnings[0]

    hunt.server.spend_ebay_quota(low.quota.remaining - 1)
    await hunt.scan(minutes_later=61)
    spent = hunt.status("ebay")
    assert spent.next_try >= spent.quota.resets_at


async def test_paging_goes_on_until_it_meets_what_was_seen(hunt):
    """45 new at 20 a page, under an old promoted one, and one of them dated before the last scan."""
    hunt.server.page_size["kleinanzeigen"] = 20
    hunt.post(promoted=True)
    hunt.post_usual(30)
    backdated = hunt.clock.now() + timedelta(seconds=1)
    watch = hunt.watch()
    await hunt.scan()
    fresh = [hunt.post(posted_at=backdated), *hunt.post_usual(44)]

    (scan,) = await hunt.scan()

    assert {ad.id for ad in fresh} <= set(hunt.shown(watch))
    assert (scan.new, scan.gap) == (45, False)

    asked = len(hunt.requests())
    await hunt.scan()
    assert len(hunt.requests()) == asked + 1


async def test_a_gap_that_the_page_limit_leaves_is_reported(hunt):
    hunt.server.page_size["kleinanzeigen"] = 5
    hunt.post_usual(5)
    hunt.watch()
    await hunt.scan()
    hunt.post_usual(30)

    (scan,) = await hunt.scan()

    assert (scan.new, scan.gap) == (25, True)
    assert "may have been missed" in hunt.status().warnings[0]


async def test_two_other_typos_are_searched_each_scan(hunt):
    hunt.watch(phrases=("kingston impact",), typos=True)

    first = [scan.phrase for scan in await hunt.scan() if scan.origin == "typo"]
    second = [scan.phrase for scan in await hunt.scan() if scan.origin == "typo"]

    assert len(first) == len(second) == 2
    assert len({*first, *second, "kingston impact"}) == 5


async def test_price_limits_stay_local_and_only_nearby_sends_a_radius(hunt):
    hunt.scout.preferences.change({"postcode": "10115"})
    watch = hunt.watch(sites=("marktplaats", "kleinanzeigen"), max_price=euros(77), max_km=30)
    await hunt.scan()
    assert not [r for site in ("marktplaats", "kleinanzeigen") for r in hunt.requests(site, "77")]
    assert hunt.requests(containing="radius") == []

    hunt.scout.watches.save(replace(watch, delivery=Delivery.NEARBY))
    await hunt.run_for(1)
    assert hunt.requests(containing="radius=30")


async def test_the_funnel_counts_each_step_and_names_its_listings(hunt):
    hunt.post("Suche DDR4 32GB SO-DIMM", wanted=True)
    hunt.post("Corsair Vengeance LPX 32GB (2x16GB) DDR4-3200 Desktop")
    hunt.post(price=300)
    hunt.post(price=100)
    bargain = hunt.post(price=60)
    watch = hunt.watch(typical=euros(110), max_price=euros(150))
    await hunt.scan()

    history = hunt.scout.scan_history(watch.id)

    counts = {step: len(ids) for step, ids in history.total.items()}
    assert counts == {"fetched": 5, "relevant": 4, "fits": 3, "in budget": 2, "deal": 1}
    best = hunt.board(watch).deals[0]
    assert (best.listing.id, (best.offer.id,)) == (bargain.id, history.scans[0][1]["deal"])


async def test_a_clock_that_is_set_back_brings_one_early_scan_and_no_more(hunt):
    hunt.watch()
    await hunt.run_for(1)

    hunt.clock.advance(hours=-2)
    await hunt.run_for(10)

    assert len(hunt.requests()) == 2


async def test_only_the_page_of_the_best_would_be_alert_keeps_no_gap(hunt):
    hunt.watch(typical=euros(110))
    await hunt.scan()
    await hunt.restart(gaps=True)
    for price in (60, 65):
        hunt.post(price=price)

    await hunt.scan()

    assert [round(minutes * 60) for minutes in minutes_between(hunt.requests()[1:])] == [0, 3]


async def test_a_chore_rests_for_its_span_even_if_the_clock_is_set_back():
    chore, noon = Chore(lambda: asyncio.sleep(0), timedelta(minutes=1)), datetime(2026, 1, 1, 12, tzinfo=UTC)
    await chore.start_if_due(noon)

    assert chore.start_if_due(noon + timedelta(seconds=59)) is None
    await chore.start_if_due(noon - timedelta(hours=1))
    assert chore.due == noon - timedelta(minutes=59)


async def test_idle_couriers_sleep_until_an_alert_waits_even_one_that_nobody_told_of(hunt, monkeypatch):
    monkeypatch.setattr(scheduler, "_LONGEST_NAP", timedelta(milliseconds=10))
    outbox, shown, rounds = hunt.scout.outbox, asyncio.Queue(), []

    async def idle_round():
        rounds.append("ntfy")

    monkeypatch.setattr(outbox.couriers["ntfy"], "deliver", idle_round)
    desktop = Desktop()
    desktop.show = lambda alert, _photo: shown.put((alert.title, len(rounds)))
    hunting = asyncio.create_task(hunt.scout.scheduler.run(desktop))
    await asyncio.sleep(0.3)
    with hunt.scout.database.writing() as connection:
        alerts.add(connection, Alert(kind=AlertKind.HEALTH, title="Hi", text="", raised_at=hunt.clock.now()))

    try:
        title, idle_rounds = await asyncio.wait_for(shown.get(), 30)
    finally:
        hunting.cancel()
        await asyncio.wait([hunting])
    assert title == "Hi"
    assert idle_rounds <= 1
