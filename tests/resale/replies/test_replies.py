import asyncio
from dataclasses import replace

import pytest

from scout_app.model.buyers import Route, SellerTerms, Term
from scout_app.model.conversation import State
from scout_app.model.errors import InvalidInput, ScoutError
from scout_app.model.ledger import Item
from scout_app.model.site_pages import ChatLine, Halted, Obstacle
from scout_app.trade.approvals import Confirmer
from scout_app.trade.audit import Step
from scout_app.trade.messages.checks import Level
from tests.support.hunt import euros

pytestmark = pytest.mark.selling

ADDRESS = "https://www.vinted.de/inbox/77"


def answer(shop, text, **fields):
    (message,) = shop.replies.paste(text, **fields)
    return shop.replies.sender.hand_over(message.id, shop.replies.suggest(message.id).text).reply


async def heard(shop, *lines):
    shop.site.threads[ADDRESS] += [ChatLine(line, True) for line in lines]
    return (
        await shop.replies.sender.read(shop.replies.place_at("vinted", ADDRESS), shop.kit.id, "Ola")
    ).added


async def prepared(shop, text="Would you take 92?"):
    (message,) = await heard(shop, text)
    return await shop.replies.sender.prepare(message.id, shop.replies.suggest(message.id).text)


def approved(shop, ready):
    return shop.trade.approvals.grant(ready.terms, Confirmer.DIALOG, ready.trail)


async def test_haggling_is_remembered_by_buyer_and_gives_way_only_to_a_higher_offer(shop):
    said = [answer(shop, f"Would you take {offer}?", buyer="Ola") for offer in (50, 49, 60, 70, 80, 89)]
    assert [reply.partition("€")[2][:2] for reply in said] == ["95", "95", "93", "91", "91", "91"]
    assert "€95" in answer(shop, "Would you take 50?", buyer="Tom")


async def test_agreeing_twice_with_one_buyer_sets_only_their_pieces_aside(shop):
    for offer in (92, 93, 94):
        answer(shop, f"Would you take {offer}?", buyer="Ola")
    (message,) = shop.replies.paste("Would you take 95?", buyer="Tom")
    assert shop.replies.suggest(message.id).reasons(Level.WARN) == []


async def test_a_live_chat_gets_a_suggestion_a_line_and_can_be_pasted_again(shop):
    lamp = shop.ledger.save(Item(title="Anglepoise desk lamp", asking=euros(40)))
    shop.ledger.changes.feature(lamp.id)
    chat = "Ola: dam 38\nTom: would you take 39\nEva: ist die Crucial noch da?"
    ola, tom, eva = shop.replies.paste(chat, live=True)
    made = [shop.replies.suggest(each.id) for each in (ola, tom, eva)]
    assert [(each.route, each.language, each.item.id) for each in made] == [
        (Route.HAGGLING, "pl", lamp.id),
        (Route.HAGGLING, "en", lamp.id),
        (Route.AVAILABILITY, "de", shop.kit.id),
    ]
    shop.replies.sender.hand_over(ola.id, made[0].text)
    assert "with another buyer" in shop.replies.suggest(tom.id).reasons(Level.WARN)[0]
    shop.replies.remove(eva.id)
    assert [each.buyer for each in shop.replies.paste(f"{chat}\nJan: hoi", live=True)] == ["Jan"]


@pytest.mark.parametrize(("text", "cause"), [(" \u200b\n", "first"), ("a" * 4001, "4,000")])
async def test_a_paste_that_is_no_message_is_refused(shop, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        shop.replies.paste(text)
    assert shop.replies.messages() == []


@pytest.mark.parametrize(
    "address",
    [
        "https://vinted.de.pay.example/inbox/1",
        "https://pay.example\\@www.vinted.de/inbox/1",  # a browser reads the backslash as a slash
        "http://www.vinted.de/inbox/1",
        "https://[",
    ],
)
async def test_only_the_sites_own_addresses_are_taken(shop, address):
    with pytest.raises(InvalidInput, match="does not open"):
        shop.replies.place_at("vinted", address)


async def test_a_blocked_reply_is_not_copied_and_a_copied_one_can_be_taken_back(shop):
    (message,) = shop.replies.paste("60?")
    with pytest.raises(InvalidInput, match="under your floor"):
        shop.replies.sender.hand_over(message.id, "Fine, €60")
    shop.replies.sender.hand_over(message.id, "I can do €95")
    shop.replies.settle(message.id, sent=False)
    assert shop.replies.messages()[0].is_open


async def test_a_confirmed_reply_goes_once_and_is_audited(shop):
    ready = await prepared(shop)
    assert shop.site.pressed == []
    approval = approved(shop, ready)
    assert (await shop.replies.sender.send(ready, approval)).state is State.SENT
    with pytest.raises(ScoutError):
        await shop.replies.sender.send(ready, approval)
    assert shop.site.pressed == [ready.form.text]
    entries = shop.trade.audit.entries(ready.trail)
    assert [each.step for each in entries[:5]] == [
        Step.STEP,
        Step.SHOWN,
        Step.CONFIRMATION,
        Step.SUBMIT,
        Step.OUTCOME,
    ]
    assert entries[1].screenshot
    assert await heard(shop) == []


@pytest.mark.parametrize("change", ["floor", "sold", "stop"])
async def test_what_changes_after_the_form_was_filled_stops_the_reply(shop, change):
    ready = await prepared(shop)
    approval = approved(shop, ready)
    if change == "floor":
        shop.ledger.save(replace(shop.kit, floor=euros(95)))
    elif change == "sold":
        shop.ledger.changes.change_stock(shop.kit.id, -3)
    else:
        shop.trade.switches.throw_stop()
    with pytest.raises(ScoutError, match=r"floor|sold out|stop switch"):
        await shop.replies.sender.send(ready, approval)
    assert shop.site.pressed == []


async def test_a_reply_that_is_not_read_back_is_never_sent_again(shop):
    shop.site.delivers = False
    ready = await prepared(shop)
    message = await shop.replies.sender.send(ready, approved(shop, ready))
    assert message.state is State.UNCLEAR
    with pytest.raises(InvalidInput, match="has had its reply"):
        await shop.replies.sender.prepare(message.id, "Hello?")
    shop.site.threads[ADDRESS].append(ChatLine(message.reply, None))
    await shop.replies.sender.read(message.place, shop.kit.id, "Ola")
    assert [each.state for each in shop.replies.messages()] == [State.SENT]


async def test_a_crash_while_sending_leaves_it_unclear_and_the_terms_kept(shop):
    terms = SellerTerms(
        ticked=frozenset({"pickup"}), own_words={Term.RETURNS: {"pl": "Bez zwrotów."}}, discount_percent=8
    )
    shop.replies.save_terms(terms)
    ready = await prepared(shop)
    shop.replies.sender._submit(ready, approved(shop, ready))
    await shop.hunt.restart()
    shop.open()
    shop.trade.custody.require()
    assert ([each.state for each in shop.replies.messages()], shop.replies.terms()) == (
        [State.UNCLEAR],
        terms,
    )


async def test_a_buyers_lines_since_the_last_reply_are_one_message(shop):
    shop.site.threads[ADDRESS] += [ChatLine("Old question", True), ChatLine("Old answer", False)]
    await heard(shop, "Hi")
    await heard(shop, "Do you ship?")
    assert [each.text for each in shop.replies.messages()] == ["Hi\nDo you ship?"]
    assert await heard(shop) == []
    assert all(chat.closed for chat in shop.site.chats)


async def test_a_site_that_cannot_be_read_asks_for_a_lesson(shop):
    shop.site.readable = False
    with pytest.raises(Halted) as halted:
        await heard(shop, "Hi")
    assert halted.value.obstacle is Obstacle.STEP


async def test_a_form_that_is_held_open_is_let_go_when_scout_quits(shop):
    running = asyncio.create_task(shop.hunt.scout.ownership.hold(asyncio.Event().wait, yields=False))
    await asyncio.sleep(0)  # it takes the lock
    ready = await prepared(shop)
    assert not ready.chat.closed
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    assert (ready.chat.closed, shop.site.pressed) == (True, [])


@pytest.mark.parametrize(
    ("text", "route", "language"),
    [
        ("any DDR5 64GB?", Route.AVAILABILITY, "en"),
        ("PS5 going spare by any luck", Route.AVAILABILITY, "en"),
        ("dam 90 euro", Route.HAGGLING, "pl"),
        ("what if I take two?", Route.AVAILABILITY, "en"),
        ("Can you hold it for me, I can pay by Friday", Route.AVAILABILITY, "en"),
    ],
)
async def test_routes_do_not_need_a_large_stock(shop, text, route, language):
    (message,) = shop.replies.paste(text)
    made = shop.replies.suggest(message.id)
    assert (made.route, made.language) == (route, language)


async def test_the_search_follows_each_change_to_the_ledger(shop):
    (message,) = shop.replies.paste("Do you have a desk lamp?")
    assert "do not have" in shop.replies.suggest(message.id).text
    lamp = shop.ledger.save(Item(title="Anglepoise desk lamp", asking=euros(40)))
    assert "available for €40" in shop.replies.suggest(message.id).text
    shop.ledger.changes.change_stock(lamp.id, -1)
    assert "is sold" in shop.replies.suggest(message.id).text
    shop.ledger.remove(lamp.id)
    assert "Anglepoise" not in shop.replies.suggest(message.id).text


async def test_what_was_bought_to_keep_is_no_alternative_and_a_counter_is_not_taken_back(shop):
    shop.ledger.save(Item(title="Kingston 16GB DDR4-3200 SO-DIMM"))
    offered = answer(shop, "Do you have 64GB DDR4 SO-DIMM?")
    assert ("Crucial" in offered, "Kingston" in offered) == (True, False)
    assert answer(shop, "Would you take 70, and do you ship?", item_id=shop.kit.id).endswith("your question.")
