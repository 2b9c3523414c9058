from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest

from scout_app.alerts.channel import Ruling
from scout_app.model.alert import AlertKind
from scout_app.model.channel import ChannelSettings
from scout_app.model.listing import Availability
from scout_app.model.tier import Tier
from tests.support.alerts import deliver_for, make_alert, make_find, queue, states
from tests.support.hunt import KIT, euros


async def test_an_alert_is_shown_once_even_across_a_restart(hunt, watch):
    ad = hunt.post(price=60)
    await hunt.scan()
    await hunt.restart()

    assert [alert.listing_id for alert in await hunt.notifications()] == [ad.id]
    assert await hunt.notifications() == []


async def test_an_alert_carries_the_offers_facts_and_the_sites_real_link(hunt, watch):
    ad = hunt.post(price=60)
    await hunt.scan()

    find = hunt.alerts()[-1].find
    assert (find.title, find.fit, find.tier, find.typical) == (KIT, "fits", "exceptional", euros(110))
    assert find.delivered == hunt.board(watch).deals[0].delivered
    assert find.link.startswith("https://www.kleinanzeigen.de/") and ad.id in find.link
    assert all(fact in hunt.alerts()[-1].text for fact in ("typical €110, saves €", " just now"))


async def test_an_alert_and_its_deliveries_fall_with_the_transaction_of_their_cause(hunt, watch, monkeypatch):
    def crash(*_, **__):
        raise RuntimeError("the power went")

    hunt.post(price=60)
    with monkeypatch.context() as patch:
        patch.setattr("scout_app.store.alerts.announce", crash)
        await hunt.scan()
    assert states(hunt.scout, "desktop") == ["sent"]

    await hunt.scan()
    assert states(hunt.scout, "desktop") == ["sent", "queued"]


async def test_many_alerts_at_once_make_one_message_with_every_link(hunt, watch, discord):
    discord.connect(hunt.scout)
    ads = [hunt.post(price=price) for price in range(60, 65)]
    await hunt.scan()

    assert [alert.title for alert in await hunt.notifications()] == ["5 new alerts"]
    (message,) = discord.messages
    assert all(ad.id in embed["url"] for ad, embed in zip(ads, message["embeds"], strict=True))


async def test_an_hour_old_alert_is_too_late_for_the_desktop_but_not_for_the_phone(hunt, watch, discord):
    discord.connect(hunt.scout)
    hunt.post(price=60)
    await hunt.scan()
    hunt.clock.advance(minutes=61)

    assert await hunt.notifications() == []
    assert len(discord.messages) == 1


@pytest.mark.parametrize(
    ("how", "state"), [("hide", "withdrawn"), ("snooze", "withdrawn"), ("off", "skipped")]
)
async def test_what_still_waits_can_be_taken_back(hunt, watch, discord, how, state):
    discord.connect(hunt.scout)
    discord.answers.append((500, {}))
    hunt.post(price=60)
    await hunt.scan()
    (alert,) = await hunt.notifications()

    {
        "hide": lambda: hunt.scout.boards.hide(alert.offer_id),
        "snooze": lambda: hunt.scout.watches.snooze(watch.id, timedelta(hours=1)),
        "off": lambda: hunt.scout.outbox.channels.change("discord", on=False),
    }[how]()
    await deliver_for(hunt, 10)

    assert discord.messages == []
    assert (states(hunt.scout, "discord"), states(hunt.scout, "desktop")[-1]) == ([state], "sent")


async def test_an_offer_that_wobbles_leaves_returns_and_changes_its_link_is_sent_once(hunt, watch, discord):
    hunt.watch("Crucial", phrases=("crucial ddr4",), typical=euros(110))
    await hunt.scan()
    discord.connect(hunt.scout)
    ad = hunt.post(price=70)
    await hunt.scan()
    links = set()

    for change in (
        lambda: hunt.stock.change(ad.id, price=Decimal(99)),
        lambda: hunt.stock.change(ad.id, price=Decimal(68)),
        lambda: hunt.stock.remove(ad.id),
        lambda: hunt.stock.change(ad.id, availability=Availability.AVAILABLE),
        lambda: hunt.stock.change(ad.id, title=f"Top {KIT} getestet"),
    ):
        await hunt.notifications()
        change()
        await hunt.scan(minutes_later=7 * 60)
        links |= {deal.listing.url for deal in hunt.board(watch).deals}
    await hunt.notifications()

    assert len(links) == 2
    assert len(discord.messages) == 1


@pytest.mark.parametrize(
    ("alert", "at_once", "with_a_digest"),
    [
        (make_alert(make_find(tier=Tier.STRONG)), None, None),
        (make_alert(make_find(tier=Tier.VERY_STRONG)), "queued", "for_digest"),
        (make_alert(make_find(tier=Tier.EXCEPTIONAL)), "queued", "queued"),
        (make_alert(make_find(tier=Tier.NONE, on_target=True), kind=AlertKind.TARGET), "queued", "queued"),
        (make_alert(make_find(tier=Tier.STRONG, on_target=True), kind=AlertKind.DROP), "queued", "queued"),
        (make_alert(make_find(tier=Tier.NONE), kind=AlertKind.CHEAPEST), None, None),
        (make_alert(kind=AlertKind.SUMMARY), None, None),
        (
            make_alert(make_find(), make_find(tier=Tier.VERY_STRONG), kind=AlertKind.SUMMARY),
            "queued",
            "for_digest",
        ),
        (make_alert(kind=AlertKind.SUMMARY, unlisted=(make_find(on_target=True),)), "queued", "queued"),
        (make_alert(kind=AlertKind.HEALTH), "queued", "queued"),
        (make_alert(kind=AlertKind.PURCHASE), "queued", "queued"),
    ],
)
def test_what_a_channel_for_very_strong_deals_takes(alert, at_once, with_a_digest):
    settings = ChannelSettings(on=True, min_tier=Tier.VERY_STRONG)

    assert settings.state_for(alert) == at_once
    assert replace(settings, digest=True).state_for(alert) == with_a_digest
    assert replace(settings, on=False).state_for(alert) is None
    assert ChannelSettings(on=True).state_for(alert) == "queued"


async def test_what_a_gate_holds_comes_as_one_message_however_late(hunt):
    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.HOLD)
    for number in (1, 2):
        queue(hunt.scout, make_alert(make_find(offer_ids=(number,))))
    assert await deliver_for(hunt, 8 * 3600, step=4 * 3600) == []

    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.SEND)

    assert [alert.title for alert in await hunt.notifications()] == ["2 new alerts"]


async def test_a_summary_without_finds_is_not_lost_among_held_deals(hunt, discord):
    discord.connect(hunt.scout)
    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.HOLD)
    queue(hunt.scout, make_alert(kind=AlertKind.SUMMARY, title="SSD: nothing fits yet"))
    queue(hunt.scout, make_alert(make_find()))
    await hunt.notifications()
    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.SEND)

    (both,) = await hunt.notifications()

    assert "SSD: nothing fits yet" in both.text
    assert "SSD: nothing fits yet" in str(discord.messages)


async def test_a_hold_that_ends_between_two_rulings_still_makes_one_message(hunt):
    rulings = iter([Ruling.HOLD] * 3)  # two for the look at what may have sold
    hunt.scout.outbox.guard_with(lambda *_: next(rulings, Ruling.SEND))
    for offer_id in (1, 2):
        queue(hunt.scout, make_alert(make_find(offer_ids=(offer_id,)), raised_at=hunt.clock.now()))

    assert [alert.title for alert in await hunt.notifications()] == ["2 new alerts"]


async def test_a_gate_reroutes_past_another_channels_tier_and_digest_once(hunt, discord, smtp):
    discord.connect(hunt.scout, min_tier=Tier.EXCEPTIONAL)
    smtp.connect(hunt.scout, digest=True)
    hunt.scout.outbox.guard_with(
        lambda alert, channel: Ruling.REROUTE if channel == "desktop" else Ruling.SEND
    )
    queue(hunt.scout, make_alert(make_find()))

    assert await deliver_for(hunt, 10) == []
    assert (len(discord.messages), len(smtp.mails), states(hunt.scout, "desktop")) == (1, 1, ["held"])


async def test_bait_among_several_alerts_is_still_called_suspicious(hunt, watch):
    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.HOLD)
    for price in (20, 60):
        hunt.post(price=price)
    await hunt.scan()
    await hunt.notifications()
    hunt.scout.outbox.guard_with(lambda alert, channel: Ruling.SEND)

    (both,) = await hunt.notifications()

    assert [line.startswith("Suspiciously cheap") for line in both.text.splitlines()] == [False, True]
