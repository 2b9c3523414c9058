import asyncio

import pytest

from scout_app.hunt.events import Events, Topic
from scout_app.research.rounds import Rounds
from tests.support.browser_user import eventually


class Keeper:
    """Each round gives the next of `answers`, and then False."""

    def __init__(self, *answers):
        self.events, self.answers, self.rounds = Events(), list(answers), 0
        rounds = Rounds(
            name="Keeping",
            work=self.work,
            events=self.events,
            after=(Topic.BOARD,),
            least_seconds=0,
            most_seconds=0.001,
        )
        self.task = asyncio.ensure_future(rounds.attend())

    async def work(self):
        self.rounds += 1
        answer = self.answers.pop(0) if self.answers else False
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def rests_after(self, rounds):
        await eventually(lambda: self.rounds >= rounds)
        await asyncio.sleep(0.02)
        return self.rounds == rounds


async def test_with_nothing_to_look_after_only_its_own_topic_wakes_it(monkeypatch):
    monkeypatch.setattr("scout_app.research.rounds._SECONDS_AFTER_FAILURE", 0)
    keeper = Keeper(True, OSError("full"))
    assert await keeper.rests_after(3)
    keeper.events.tell(Topic.ALERTS)
    assert await keeper.rests_after(3)
    await asyncio.to_thread(keeper.events.tell, Topic.BOARD)
    assert await keeper.rests_after(4)
    keeper.task.cancel()
    await asyncio.wait([keeper.task])


@pytest.mark.parametrize("turns", range(4))
async def test_a_change_at_the_moment_of_quitting_does_not_keep_scout_running(turns):
    keeper = Keeper()
    await keeper.rests_after(1)
    keeper.events.tell(Topic.BOARD)
    for _ in range(turns):
        await asyncio.sleep(0)
    keeper.task.cancel()
    await asyncio.wait([keeper.task], timeout=10)
    assert keeper.task.cancelled()
