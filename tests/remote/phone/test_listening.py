"""Who is obeyed, and when."""

import asyncio
from datetime import timedelta

from scout_app.practice.telegram.api import BUYER
from scout_app.practice.telegram.rules import Refusal
from tests.support.alerts import make_alert, make_find, queue

STRANGER = 4711


async def test_only_the_code_pairs_and_only_once_in_time_and_in_a_private_chat(hunt, hand, trade):
    pairing = hunt.scout.pairing
    pairing.unpair()
    await hand.poll()
    assert hand.telegram.calls["getUpdates"] == 0

    late = await pairing.invite()
    hunt.clock.advance(minutes=10)
    assert not pairing.accept(late.code, str(STRANGER), "")
    invitation = await pairing.invite()
    await hand.write(late.code, STRANGER)
    await hand.write(invitation.code, STRANGER, group=-5)
    for odd in ({"message": 3}, {"callback_query": {"id": "1"}}, {"poll": {}}):
        hand.telegram.deliver(odd)
    await hand.write("/stop", STRANGER)
    assert pairing.chat() == ""

    await hand.write(f"/start {invitation.code}")
    await hand.sees("Paired.")
    await hand.write(invitation.code, STRANGER)
    await hand.write("/stop", STRANGER)
    await hand.settled()

    assert pairing.chat() == str(BUYER)
    to_others = {each.text for each in hand.telegram.bubbles if each.from_bot and each.chat != BUYER}
    assert to_others == {"Send me the code that Scout shows."}
    assert not trade.switches.positions().stopped


async def test_taps_made_during_sleep_have_expired_but_stop_has_not(hunt, hand, buyer):
    await buyer.offer()
    card = await hand.card()
    await hand.settled()
    for _ in range(101):  # more than one poll holds
        hand.telegram.tap(card, card.button("Skip")["callback_data"])
    hand.telegram.write("/stop")
    hunt.clock.advance(hours=3)

    await hand.poll()
    await hand.poll()
    await hand.settled()

    assert ["That tap has expired" in bubble.text for bubble in hand.telegram.bubbles].count(True) == 1
    assert len(hunt.shown(buyer.watch)) == 1 and buyer.trade.switches.positions().stopped
    await hand.tap(card, "Skip")
    await hand.sees("Skipped")


async def test_a_second_program_on_the_bot_is_named_once_and_alerts_still_go_out(hunt, hand):
    for _ in range(3):
        hand.telegram.refusals["getUpdates"] = [
            Refusal(409, "Conflict: terminated by other getUpdates request")
        ]
        assert await hand.poll() > timedelta(seconds=10)
        hunt.clock.advance(minutes=1)
        await hand.poll()
    queue(hunt.scout, make_alert(make_find()))

    notice, _ = await hunt.notifications()

    assert "Another program uses this bot, so buttons" in notice.text
    assert notice.about_channel == "telegram"  # so a click leads to its card
    await hand.sees("buttons do not work")
    await hand.sees("Laptop memory kit")
    hunt.clock.advance(minutes=10)
    await hand.poll()
    assert [alert.title for alert in await hunt.notifications()] == ["Telegram's buttons work again"]


async def test_a_refused_token_is_not_tried_again(hunt, hand):
    hunt.scout.outbox.channels.change("telegram", typed={"token": "12345:" + "x" * 35})
    for _ in range(3):
        await hand.poll()
    assert hand.telegram.calls["getUpdates"] == 1
    assert "refused the bot token" in hunt.scout.pairing.state().trouble


async def test_alerts_that_waited_for_a_blocked_bot_come_once_it_is_started_again(hunt, hand):
    hand.telegram.blocked = True
    queue(hunt.scout, make_alert(make_find()))
    await hunt.notifications()
    hand.telegram.blocked = False

    await hand.write("/start")
    await hand.settled()
    await hunt.notifications()

    await hand.sees("Laptop memory kit")


async def test_the_holder_of_the_lock_listens_for_as_long_as_it_hunts(hunt, hand):
    hand.phone.listener.poll_seconds = 25
    hunting = asyncio.create_task(hunt.scout.ownership.hold(asyncio.Event().wait, yields=False))
    hand.telegram.write("/status")
    await hand.sees("Scout is hunting")
    hunting.cancel()
    await asyncio.wait([hunting], timeout=20)
    assert hunting.cancelled()


async def test_listening_begins_once_telegram_is_turned_on(hunt, hand, monkeypatch):
    book, looked = hunt.scout.outbox.channels, []
    book.change("telegram", on=False)
    status = book.status
    monkeypatch.setattr(book, "status", lambda name: looked.append(found := status(name)) or found)
    attending = asyncio.create_task(hand.phone.attend())
    while not looked:  # noqa: ASYNC110 - there is no event to wait for
        await asyncio.sleep(0.01)
    hand.telegram.write("/status")

    book.change("telegram", on=True)

    await hand.sees("Scout is hunting")
    attending.cancel()
    await asyncio.wait([attending])
