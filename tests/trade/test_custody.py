import asyncio
from contextlib import asynccontextmanager

import pytest

from scout_app.hunt import ownership
from scout_app.hunt.scout import Scout
from scout_app.model.purchase import Mode, State
from scout_app.store.database import StoreError
from scout_app.trade import custody
from scout_app.trade.buying import purchases
from scout_app.trade.desk import Trade
from tests.support.hunt import Desktop, NoBrowser

pytestmark = pytest.mark.money


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(ownership, "_POLL_SECONDS", 0.02)


@pytest.fixture
async def second(hunt, trade):
    """Another Scout on the same data folder."""
    scout = Scout(
        hunt.folder, addresses=hunt.addresses, browser=NoBrowser(), secrets=hunt.secrets, clock=hunt.clock
    )
    yield Trade(scout, trade.storefront)
    await scout.close()


async def until(condition):
    while not condition():  # noqa: ASYNC110 - there is no event to wait for
        await asyncio.sleep(0.01)


@asynccontextmanager
async def hunting(scout, *, yields=False):
    task = asyncio.create_task(scout.hunt(Desktop(), yields=yields))
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def test_only_the_locks_holder_declares_a_payment_cut_off(buyer, second):
    guided, waiting = await buyer.find(buyer.post(), buyer.post(price=60))
    left_open = await buyer.review(waiting, mode=Mode.GUIDED)
    _, review = await buyer.prepared(guided, mode=Mode.GUIDED)
    await buyer.confirm(review)

    assert not second.custody.try_take()
    assert second.purchases.get(review.purchase_id).state is State.SUBMITTING

    buyer.hunt.scout.ownership.leave()
    async with hunting(second.scout):
        await until(second.purchases.unsettled)
    assert [purchase.id for purchase in second.purchases.unsettled()] == [review.purchase_id]
    assert second.purchases.get(left_open.purchase_id).state is State.NOT_PAID


async def test_a_window_takes_over_only_between_purchases(buyer, second):
    scout = buyer.hunt.scout
    attempt, review = await buyer.prepared(await buyer.offer())
    async with hunting(scout, yields=True), hunting(second.scout):
        for _ in range(3):  # each errand is a turn at which it could have handed over
            await second.scout.ownership.ask(second.scout.scanner.scan_now)
        assert scout.ownership.held
        assert (await buyer.confirm(review)).state is State.PAID

        await attempt.close()

        await until(lambda: second.scout.ownership.held)


@pytest.mark.parametrize(("answers", "state"), [(True, State.PAID), (False, State.UNKNOWN)])
async def test_quitting_mid_payment_waits_for_the_receipt_or_says_unknown(buyer, monkeypatch, answers, state):
    monkeypatch.setattr(purchases, "_LAST_WAIT_SECONDS", 60 if answers else 0)
    attempt, review = await buyer.prepared(await buyer.offer())
    gate = buyer.shop.hold_at("receipt")
    async with hunting(buyer.hunt.scout) as hunt:
        paying = asyncio.create_task(buyer.confirm(review))
        await gate.reached.wait()

        paying.cancel()
        hunt.cancel()
        if answers:
            await until(lambda: attempt._closing)
            assert buyer.hunt.scout.ownership.held
            gate.opened.set()
        await asyncio.wait([hunt, paying])

    assert buyer.trade.purchases.get(review.purchase_id).state is state
    assert len(buyer.shop.orders) == 1


async def test_the_stop_file_is_noticed_although_the_database_was_busy_at_the_start(hunt, monkeypatch):
    monkeypatch.setattr(custody, "_RETRY_SECONDS", 0)
    trade, faults = Trade(hunt.scout, None), [StoreError("The database is busy.")]

    def recover(_connection):
        if faults:
            raise faults.pop()

    trade.custody.at_start_up(recover)
    trade.switches.stop_file.touch()

    async with hunting(hunt.scout), asyncio.timeout(30):
        await until(lambda: trade.audit.entries("switches"))

    assert [entry.text for entry in trade.audit.entries("switches")] == ["The stop switch is on."]
