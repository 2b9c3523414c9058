import pytest

from scout_app.hunt.new_counts import NewCounts
from scout_app.store import unviewed


def counts_at_a_start(hunt):
    return NewCounts(hunt.scout.database, hunt.scout.rulebook).by_watch()


@pytest.fixture
async def watch(hunt):
    hunt.post_usual(3)
    watch = hunt.watch()
    await hunt.scan()
    assert counts_at_a_start(hunt) == {watch.id: 3}
    return watch


async def test_a_later_start_need_not_count_until_an_offer_goes_stale(hunt, watch, monkeypatch):
    hunt.clock.advance(days=1)
    with monkeypatch.context() as patch:
        patch.delattr(unviewed, "count")
        assert counts_at_a_start(hunt) == {watch.id: 3}

    hunt.clock.advance(days=hunt.scout.rulebook.numbers().board.stale_days)
    assert counts_at_a_start(hunt) == {}


async def test_a_change_or_a_spoilt_file_has_them_counted_again(hunt, watch):
    hunt.scout.boards.hide(hunt.board(watch).deals[0].offer.id)
    assert counts_at_a_start(hunt) == {watch.id: 2}

    (hunt.folder.root / "new-counts.json").write_bytes(b'{"by_watch": \xff')
    assert counts_at_a_start(hunt) == {watch.id: 2}
