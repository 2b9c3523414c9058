import asyncio
from contextlib import closing

import pytest

from scout_app.hunt import ownership
from scout_app.hunt.events import Events
from scout_app.hunt.ownership import Ownership
from scout_app.hunt.sources.pacing import Postponed
from scout_app.model.errors import ScoutError, SourceFailed
from scout_app.store.database import Database
from scout_app.system.clock import SystemClock
from scout_app.system.lock import FolderLock


async def doubled(number: int) -> int:
    return 2 * number


async def postponed() -> None:
    raise Postponed("Not now.")


async def half_a_character() -> str:
    return "\ud83d"


async def broken_duty():
    raise RuntimeError("broken")


@pytest.fixture
async def asker(tmp_path, monkeypatch):
    """While another holds the lock."""
    monkeypatch.setattr(ownership, "_POLL_SECONDS", 0.01)
    services = doubled, postponed, half_a_character
    with closing(Database(tmp_path / "scout.db")) as database:
        holder, asker = (
            Ownership(FolderLock(tmp_path / "lock"), database, services, SystemClock(), Events())
            for _ in range(2)
        )
        holder.attend(broken_duty)
        assert holder.try_take()
        holding = asyncio.create_task(holder.hold(asyncio.Event().wait, yields=False))
        yield asker
        holding.cancel()
        await asyncio.wait([holding])
        asker.leave()


async def test_a_failure_keeps_its_kind_and_so_its_exit_code(asker):
    with pytest.raises(SourceFailed, match="Not now"):
        await asker.ask(postponed)


async def test_an_answer_that_cannot_be_sent_does_not_end_the_hunt(asker):
    with pytest.raises(ScoutError, match="fault of its own"):
        await asker.ask(half_a_character)

    assert await asker.ask(doubled, 21) == 42
    assert not asker.held


async def test_a_duty_that_fails_is_logged(asker, caplog):
    await asker.ask(doubled, 1)

    assert any(record.exc_info for when in ("setup", "call") for record in caplog.get_records(when))
