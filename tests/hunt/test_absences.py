import asyncio
from datetime import timedelta

import pytest

from scout_app.model.laptop import length_text
from scout_app.model.listing import Availability
from scout_app.practice.faults import Fault
from tests.support.alerts import make_alert, make_find, queue
from tests.support.browser_user import eventually
from tests.support.hunt import Desktop, euros

SITE = "kleinanzeigen"


@pytest.fixture
async def watch(hunt):
    """Past its first scan, by the scheduler."""
    hunt.post()
    made = hunt.watch(typical=euros(110))
    await hunt.run_for(1)
    await hunt.notifications()
    return made


def searches(hunt):
    return hunt.requests(containing="keywords=")


def unwatched(hunt):
    return [f"{length_text(each.length)} {each.cause}" for each in hunt.scout.laptop.absences.recent()]


async def live_through(hunt, seconds, step):
    """What the desktop showed meanwhile."""
    shown = []
    for _ in range(seconds // step):
        await hunt.scout.scheduler.tick()
        await hunt.scout.scheduler.idle()
        shown += await hunt.notifications()
        hunt.clock.advance(seconds=step)
    return shown


@pytest.mark.parametrize("line_is_back_first", [False, True])
async def test_nine_hours_of_sleep_in_the_middle_of_a_scan(hunt, watch, line_is_back_first):
    """Sixty new ads wait. Four fit, and one of those has sold, which only its own page says."""
    hunt.clock.advance(minutes=20)
    hunt.server.misbehave(SITE, Fault.HANG)
    await hunt.scout.scheduler.tick()
    await eventually(lambda: len(searches(hunt)) == 2)

    hunt.clock.advance(hours=9)
    for number in range(56):
        hunt.post(f"Corsair Vengeance 32GB (2x16GB) DDR4-3200 Desktop DIMM Nr {number}", 40)
    sold, *left = (hunt.post(price=price) for price in (55, 60, 65, 70))
    if not line_is_back_first:
        hunt.server.stop()
    hunt.server.misbehave(SITE, None)
    await hunt.scout.scheduler.idle()
    if not line_is_back_first:
        assert await live_through(hunt, 20, step=10) == []
        hunt.server.start()
    read_item = hunt.scout.fetcher.read_item

    async def selling_first(*link, **share):
        hunt.stock.change(sold.id, availability=Availability.SOLD)
        return await read_item(*link, **share)

    hunt.scout.fetcher.read_item = selling_first
    (summary,) = await live_through(hunt, 120, step=20)

    assert summary.title == "RAM: 3 offers worth a look"
    assert all(ad.id in find.link for ad, find in zip(left, summary.finds, strict=True))
    assert len(hunt.scout.scan_history(watch.id).scans) == 2
    assert (hunt.status().health.failures, "health" in hunt.kinds()) == (0, False)
    assert unwatched(hunt)[0] == "9 h 1 min asleep"


async def test_the_finds_of_all_watches_come_as_one_after_a_nap(hunt, watch):
    hunt.watch("Card", ("marktplaats",), phrases=("rtx 3080",), profile="", target=euros(300))
    await live_through(hunt, 60, step=60)
    hunt.clock.advance(minutes=45)
    hunt.post(price=60)
    hunt.post("MSI RTX 3080 Ventus", 250, "marktplaats")
    desktop = Desktop()

    hunting = asyncio.create_task(hunt.scout.hunt(desktop))
    await eventually(lambda: desktop.shown)
    hunting.cancel()
    await asyncio.gather(hunting, return_exceptions=True)

    assert [alert.title for alert in desktop.shown] == ["2 new alerts"]


async def test_finds_that_no_channel_had_looked_at_when_the_catch_up_ended_come_as_one(hunt, watch):
    hunt.clock.advance(minutes=45)
    hunt.scout.laptop.absences.beat()
    for offer_id in (101, 102):
        queue(hunt.scout, make_alert(make_find(offer_ids=(offer_id,)), raised_at=hunt.clock.now()))

    hunt.scout.laptop.absences.caught_up()

    assert [alert.title for alert in await hunt.notifications()] == ["2 new alerts"]


async def test_an_hour_without_a_line_spends_little_of_the_budget_and_ends_in_one_message(hunt, watch):
    hunt.server.stop()
    assert await live_through(hunt, 3600, step=120) == []
    assert hunt.status().requests_this_hour <= 5
    for price in (60, 65):
        hunt.post(price=price)

    hunt.server.start()

    assert len(await live_through(hunt, 120, step=60)) == 1
    (absence,) = hunt.scout.laptop.absences.recent()
    assert absence.cause == "offline"
    assert timedelta(minutes=40) < absence.length < timedelta(minutes=50)
    assert "health" not in hunt.kinds()


async def test_pauses_and_the_time_between_two_runs_are_counted_for_a_week(hunt, watch):
    hunt.scout.preferences.change({"paused": "on"})
    await live_through(hunt, 600, step=120)
    hunt.scout.preferences.change({"paused": "off"})
    await hunt.run_for(1)
    await hunt.restart()
    hunt.clock.advance(minutes=119)
    await hunt.run_for(1)

    assert unwatched(hunt) == ["2 h not running", "10 min paused"]
    hunt.clock.advance(days=7)
    assert unwatched(hunt) == []


async def test_a_probe_that_never_answers_does_not_stop_the_hunt(hunt, watch, monkeypatch):
    monkeypatch.setattr("scout_app.hunt.sources.connection._is_a_strangers_page", lambda download: True)
    hunt.clock.advance(hours=2)

    await hunt.run_for(2)
    assert len(searches(hunt)) == 1
    await hunt.run_for(1)
    assert len(searches(hunt)) == 2


async def test_draining_finishes_the_scan_and_sends_its_alert_but_starts_no_other(hunt, watch, discord):
    discord.connect(hunt.scout)
    hunt.scout.outbox.show_on(Desktop())
    hunt.post(price=60)
    hunt.clock.advance(minutes=20)
    await hunt.scout.scheduler.tick()

    await hunt.scout.scheduler.drain(60, 60)
    assert len(discord.messages) == 1

    hunt.clock.advance(minutes=20)
    await hunt.run_for(1)
    assert len(searches(hunt)) == 2


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_alert_that_was_still_queued_at_bedtime_comes_in_the_morning(hunt, watch, restarts):
    ad = hunt.post(price=60)
    await hunt.run_for(20)
    assert hunt.kinds()[-1] == "deal"

    hunt.clock.advance(hours=9)
    if restarts:
        await hunt.restart()

    (shown,) = await live_through(hunt, 40, step=20)
    assert shown.listing_id == ad.id


@pytest.mark.parametrize("hours_later", [0.3, 9])
async def test_finds_that_a_crash_cut_off_from_their_alert_do_not_wait_for_the_next_scan(
    hunt, watch, hours_later
):
    async def crash(*_):
        raise asyncio.CancelledError

    ad = hunt.post(price=60)
    hunt.clock.advance(hours=hours_later)
    hunt.scout.pipeline.alert_at_once = hunt.scout.pipeline.sum_up = crash
    await hunt.run_for(1)
    await hunt.restart()
    asked = len(searches(hunt))

    (shown,) = await live_through(hunt, 40, step=20)

    assert (shown.listing_id, len(searches(hunt))) == (ad.id, asked)
