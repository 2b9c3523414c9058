import asyncio
import shutil

from scout_app.model.listing import Availability
from scout_app.model.progress import Progress
from scout_app.practice.photos import Photo, Subject
from scout_app.research.market.archive import LARGEST_PHOTO
from scout_app.research.market.market import Market
from tests.support.browser_user import eventually
from tests.support.hunt import KIT, Desktop

MB = 2**20


async def imported(hunt, watch, tmp_path, name, *sizes):
    """A listing whose photos have these sizes. Returns its id."""
    files = [tmp_path / f"{name}{number}.jpg" for number in range(len(sizes))]
    for file, size in zip(files, sizes, strict=True):
        file.write_bytes(file.name.encode().ljust(size))
    table = tmp_path / "table.csv"
    table.write_text(f"id,title,price,photos\n{name},{KIT},100,{'|'.join(f.name for f in files)}\n", "utf-8")
    await hunt.scout.imports.any_file(table, watch.id, fetch=False)
    return next(deal.offer.id for deal in hunt.board(watch).deals if deal.listing.id == name)


def kept(market):
    return {each.listing.id: len(each.listing.photos) for each in market.archive.shelf().shown}


def on_disk(hunt):
    return sum(file.stat().st_size for file in hunt.folder.preserved_photos.glob("*"))


async def test_a_saved_listing_outlives_its_site_the_cache_and_pruning(hunt, market):
    watch = hunt.watch()
    story = "Aus einem ThinkPad. " * 30 + "Rechnung liegt bei."
    ad = hunt.post(description=story, photos=(Photo(Subject.BOX, 1),))
    hunt.post(price=101)
    await hunt.scan()
    offer = next(deal.offer for deal in hunt.board(watch).deals if deal.listing.id == ad.id)
    hunt.scout.marks.save([offer.id])
    assert await market.archive.run() == 1
    assert await market.archive.run() == 0

    hunt.stock.remove(ad.id)
    await hunt.scout.pipeline.pages.read([offer.id])
    hunt.server.stop()
    shutil.rmtree(hunt.folder.photo_cache)
    hunt.clock.advance(days=400)
    hunt.scout.keeper.keep_house(Progress())

    (preserved,) = market.archive.shelf("rechnung THINKPAD").shown
    assert (preserved.listing.description, preserved.availability) == (story, Availability.REMOVED)
    (card,) = hunt.board(watch).filtered
    assert (await hunt.scout.photos.get(card.listing.photos[0])).read_bytes().startswith(b"\xff\xd8")
    assert market.archive.shelf("100%").matching == 0
    hunt.server.start()


async def test_a_running_hunt_preserves_what_is_saved(hunt, tmp_path, monkeypatch):
    monkeypatch.setattr("scout_app.research.market.archive._SECONDS_BETWEEN_ROUNDS", 0.02)
    market = Market(hunt.scout)
    listing_id = await imported(hunt, hunt.watch(paused=True), tmp_path, "a", 100)
    hunting = asyncio.create_task(hunt.scout.hunt(Desktop()))
    hunt.scout.marks.save([listing_id])
    await eventually(lambda: kept(market))
    hunting.cancel()
    await asyncio.gather(hunting, return_exceptions=True)
    assert kept(market) == {"a": 1}


async def test_twelve_photos_are_kept_and_none_above_4_mb(hunt, market, tmp_path):
    await imported(hunt, hunt.watch(research=True), tmp_path, "a", LARGEST_PHOTO + 1, *[100] * 14)
    await market.archive.run()
    assert (kept(market), on_disk(hunt)) == ({"a": 12}, 1200)


async def test_within_the_quota_old_research_gives_way_and_saved_listings_never(hunt, market, tmp_path):
    hunt.scout.preferences.change({"archive_mb": "2"})
    watch, size = hunt.watch(research=True), int(0.6 * MB)
    for name in "abcde":
        listing_id = await imported(hunt, watch, tmp_path, name, size)
        if name == "a":
            hunt.scout.marks.save([listing_id])
        await market.archive.run()
        assert on_disk(hunt) <= 2 * MB
    assert kept(market) == {"a": 1, "d": 1, "e": 1}
    assert await market.archive.run() == 0
    assert market.archive.shelf().full
    hunt.scout.preferences.change({"archive_mb": "20"})
    assert not market.archive.shelf().full

    hunt.scout.preferences.change({"archive_mb": "0"})
    await market.archive.run()
    assert (kept(market), on_disk(hunt)) == ({"a": 1}, size)


async def test_a_photo_that_failed_is_tried_again_later(hunt, market):
    hunt.scout.pipeline.downloads_photos = False
    hunt.watch(research=True)
    ad = hunt.post(photos=(Photo(Subject.BOX, 1),))
    await hunt.scan()
    hunt.server.stop()
    await market.archive.run()
    hunt.server.start()
    assert kept(market) == {ad.id: 0}

    hunt.clock.advance(hours=4)
    await market.archive.run()
    assert kept(market) == {ad.id: 1}
    assert market.archive.shelf().shown[0].whole
