import subprocess
import sys
from pathlib import Path

from sqlalchemy import delete

from scout_app.model.listing import Condition
from scout_app.store import tables, verdicts, watches
from tests.support.offers import make_listing


async def test_first_verdicts_are_sorted_into_new_variants_as_judging_them_again_would(hunt):
    watch = hunt.watch(phrases=("iphone 13",), profile="", conditions=(Condition.USED, Condition.BROKEN))
    titles = ["iPhone 13 128GB", "iPhone 13 256 GB", "iPhone 13", "iPhone 13 128GB defekt", "iPhone 12 256GB"]
    intake, database = hunt.scout.pipeline.intake, hunt.scout.database
    await hunt.scout.pipeline.take(watch.id, [make_listing(title) for title in titles * 10])

    def stored():
        with database.reading() as connection:
            return [offer.verdict for offer in verdicts.offers(connection, watch.id)]

    sorted_in = stored()
    assert [verdict.variant for verdict in sorted_in[:5]] == ["128 GB", "256 GB", None, None, "256 GB"]
    assert not intake.refresh(watch.id)
    with database.writing() as connection:
        watches.mark(connection, watch.id, judged_under="")
    assert intake.refresh(watch.id)
    assert stored() == sorted_in


async def test_a_listing_that_is_pruned_while_its_page_is_read_is_left_out(hunt, monkeypatch):
    hunt.watch()
    hunt.post()
    await hunt.scan()
    pages, fetch = hunt.scout.pipeline.pages, hunt.scout.pipeline.pages._fetch

    async def pruning(listing, share):
        with hunt.scout.database.writing() as connection:
            connection.execute(delete(tables.listings))
        return await fetch(listing, share)

    assert await pages.read([1]) == 1
    monkeypatch.setattr(pages, "_fetch", pruning)
    assert await pages.read([1]) == 0


def test_the_pipeline_loads_no_reader_before_its_first_listing():
    script = """
import sys
import scout_app.hunt.pipeline.pipeline
heavy = "rapidfuzz", "numpy", "scout_app.judge.verdicts", "scout_app.judge.specs.ram"
print([name for name in heavy if name in sys.modules])
"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).strip() == "[]"
