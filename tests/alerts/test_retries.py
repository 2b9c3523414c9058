import asyncio
import logging
from datetime import timedelta

import httpx
import pytest

from scout_app.alerts import ledger
from scout_app.alerts.channel import Undelivered
from scout_app.alerts.ledger import MAX_ATTEMPTS
from scout_app.practice.telegram.rules import Refusal
from scout_app.store.database import StoreError
from scout_app.system.logs import logging_to
from tests.support.alerts import deliver_for, make_alert, make_find, queue, states
from tests.support.browser_user import eventually
from tests.support.hunt import Desktop, euros
from tests.support.phone import practice_phone

DOWN = "Alerts are not getting through by Discord"


def queue_deals(hunt, count=1):
    for number in range(count):
        queue(hunt.scout, make_alert(make_find(), title=f"Deal {number}", raised_at=hunt.clock.now()))


def titles(alerts):
    return [alert.title for alert in alerts]


async def test_a_first_scan_of_180_ads_is_one_summary_after_the_wait_that_was_asked(hunt):
    sites = ("ebay", "marktplaats", "vinted", "kleinanzeigen")
    for site in sites:
        hunt.post_usual(45, site)
    with practice_phone(hunt.scout) as telegram:
        telegram.refusals["sendMessage"] = [Refusal(429, "Too Many Requests", retry_after=34)]
        watch = hunt.watch(typical=euros(110), sites=sites)
        await hunt.scan()

        assert len(await deliver_for(hunt, 33, step=11)) == 1
        assert (telegram.calls["sendMessage"], telegram.bubbles) == (1, [])
        await deliver_for(hunt, 2, step=1)

    assert len(hunt.shown(watch)) == 180
    assert [len(bubble.links) for bubble in telegram.bubbles] == [3]


async def test_three_alerts_outlast_a_failing_name_lookup_and_a_restart_on_telegram(hunt, monkeypatch):
    async def no_such_name(*_, **__):
        raise httpx.ConnectError("Temporary failure in name resolution")

    with practice_phone(hunt.scout) as telegram:
        server = hunt.scout.telegram.server
        queue_deals(hunt, 3)
        with monkeypatch.context() as outage:
            outage.setattr(httpx.AsyncClient, "post", no_such_name)
            assert titles(await hunt.notifications()) == ["Deal 0", "Deal 1", "Deal 2"]
            await deliver_for(hunt, 45, step=15)
            await hunt.restart()
            hunt.scout.telegram.server = server
            await deliver_for(hunt, 45, step=15)
        assert telegram.bubbles == []
        await deliver_for(hunt, 180, step=60)

    assert [bubble.text.splitlines()[0] for bubble in telegram.bubbles] == ["Deal 0", "Deal 1", "Deal 2"]


async def test_a_channel_that_comes_back_is_spared_the_troubles_that_came_and_went(hunt, discord, smtp):
    hunt.scout.outbox.channels.change("email", on=True)
    hunt.scout.outbox.channels.change("discord", on=True)
    queue_deals(hunt)
    await deliver_for(hunt, 60, step=60)

    discord.connect(hunt.scout)
    await deliver_for(hunt, 60, step=60)
    smtp.connect(hunt.scout)
    await deliver_for(hunt, 0)

    assert smtp.subjects() == ["Deal 0 · Laptop memory kit"]


async def test_three_alerts_outlast_an_outage_and_a_restart_and_arrive_once(hunt, discord):
    discord.connect(hunt.scout)
    discord.stop()
    queue_deals(hunt, 3)

    assert titles(await hunt.notifications()) == ["Deal 0", "Deal 1", "Deal 2"]
    await deliver_for(hunt, 45)
    await hunt.restart()
    shown = await deliver_for(hunt, 45)
    discord.start()
    shown += await deliver_for(hunt, 180, step=30)

    assert discord.headings() == ["Deal 0", "Deal 1", "Deal 2"]
    assert titles(shown) == [DOWN, "Discord works again"]
    sent = hunt.scout.outbox.sent_on("discord", hunt.clock.now() - timedelta(hours=1))
    assert [each.message_id for each in sent] == ["1001", "1002", "1003"]


async def test_a_blip_passes_without_a_notice(hunt, discord):
    discord.connect(hunt.scout)
    discord.answers += [(502, "bad gateway")] * 2
    queue_deals(hunt)

    assert titles(await deliver_for(hunt, 20)) == discord.headings() == ["Deal 0"]


async def test_retries_are_capped_and_the_other_channels_are_told_once(hunt, discord, smtp):
    discord.connect(hunt.scout)
    smtp.connect(hunt.scout)
    discord.answers += [(500, {})] * 100
    queue_deals(hunt)

    await deliver_for(hunt, 4 * 3600, step=900)

    assert discord.requests == MAX_ATTEMPTS
    assert states(hunt.scout, "discord") == ["failed"]
    assert smtp.subjects() == ["Deal 0 · Laptop memory kit", f"⚠️ {DOWN}"]


async def test_being_offline_uses_up_no_retries_and_blames_no_channel(hunt, discord):
    discord.connect(hunt.scout)
    discord.stop()
    hunt.server.stop()
    queue_deals(hunt)
    shown = await deliver_for(hunt, 20 * 900, step=900)
    discord.start()
    hunt.server.start()

    shown += await deliver_for(hunt, 15)

    assert titles(shown) == discord.headings() == ["Deal 0"]


async def test_a_rejected_credential_is_not_tried_again_until_it_changes(hunt, discord):
    hunt.scout.outbox.channels.change("discord", on=True, typed={"webhook": f"{discord.webhook}-old"})
    queue_deals(hunt, 2)
    shown = await deliver_for(hunt, 600, step=300)
    await hunt.restart()
    shown += await deliver_for(hunt, 600, step=300)
    assert discord.requests == 1
    assert hunt.scout.outbox.channels.status("discord").in_trouble

    hunt.secrets.set("discord_webhook", discord.webhook)
    shown += await deliver_for(hunt, 0)

    assert discord.headings() == ["Deal 0", "Deal 1"]
    assert titles(shown)[2:] == [DOWN, "Discord works again"]


async def test_a_refused_message_is_reported_and_holds_up_none_behind_it(hunt, discord):
    discord.connect(hunt.scout)
    discord.answers.append((400, {"code": 50035}))
    queue_deals(hunt, 2)

    assert DOWN in titles(await deliver_for(hunt, 0))
    assert states(hunt.scout, "discord") == ["failed", "sent"]


async def test_a_channel_that_hangs_holds_up_no_other_and_a_quit_sends_nothing_twice(hunt, discord, smtp):
    discord.connect(hunt.scout)
    smtp.connect(hunt.scout)
    discord.open.clear()
    queue_deals(hunt, 2)
    desktop = Desktop()
    hunting = asyncio.create_task(hunt.scout.hunt(desktop))
    await eventually(lambda: len(desktop.shown) == len(smtp.mails) == 2 and discord.requests)

    hunting.cancel()
    await asyncio.sleep(0.05)
    discord.open.set()
    await asyncio.gather(hunting, return_exceptions=True)
    await hunt.restart()
    await hunt.notifications()

    assert discord.headings() == ["Deal 0", "Deal 1"]


async def test_no_secret_reaches_the_log_the_database_or_an_error(hunt, discord, smtp, caplog):
    caplog.set_level(logging.INFO)
    discord.connect(hunt.scout)
    smtp.connect(hunt.scout, {"password": "wrong-password"})
    typed = {"server": f"http://127.0.0.1:{discord.port}", "topic": "hush-topic", "token": "tk_hush"}
    hunt.scout.outbox.channels.change("ntfy", on=True, typed=typed)
    with logging_to(hunt.folder.logs, "test"):
        queue_deals(hunt)
        await deliver_for(hunt, 10)
        discord.stop()
        with pytest.raises(Undelivered) as failure:
            await hunt.scout.outbox.send_test("discord")
        discord.start()

    files = b"".join(path.read_bytes() for path in hunt.folder.root.rglob("*") if path.is_file())
    assert b"took no alert" in files
    for secret in (discord.token, "wrong-password", "hush-topic", "tk_hush"):
        assert secret.encode() not in files
        assert secret not in caplog.text + str(failure.value)


async def test_a_sending_that_cannot_be_written_down_is_not_repeated(hunt, discord, monkeypatch):
    def disk_full(*_):
        raise StoreError("The disk is full.")

    discord.connect(hunt.scout)
    queue_deals(hunt)
    courier = hunt.scout.outbox.couriers["discord"]
    with monkeypatch.context() as full:
        full.setattr(ledger, "sent", disk_full)
        for _ in range(3):
            with pytest.raises(StoreError):
                await courier.deliver()
    await courier.deliver()

    assert (discord.headings(), states(hunt.scout, "discord")) == (["Deal 0"], ["sent"])


async def test_what_waited_on_a_wrong_key_is_read_again_once_that_is_mended(hunt, discord, monkeypatch):
    hunt.scout.outbox.channels.change("discord", on=True, typed={"webhook": f"{discord.webhook}-old"})
    queue_deals(hunt)
    await hunt.notifications()
    hunt.clock.advance(hours=2)
    rechecked = []

    async def recheck(ids):
        rechecked.extend(ids)

    monkeypatch.setattr(hunt.scout.outbox._depot, "recheck", recheck)
    await hunt.notifications()
    assert rechecked == []

    hunt.secrets.set("discord_webhook", discord.webhook)
    await hunt.notifications()

    assert rechecked == [1]
