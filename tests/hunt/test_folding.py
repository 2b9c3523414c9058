import random
from dataclasses import replace

import pytest
from sqlalchemy import delete, select

from scout_app.hunt.pipeline import folding
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.judge.crossposts import CrossPostFinder
from scout_app.judge.photo_hash import HASH_BYTES
from scout_app.model.listing import Place, Seller
from scout_app.store import groups, tables
from tests.support.hunt import KIT
from tests.support.offers import make_listing


def hash_named(name):
    return random.Random(name).randbytes(HASH_BYTES)


class Shelf:
    """A photo's address stands for its picture."""

    def __init__(self, hunt):
        self.hunt = hunt
        self.watch = hunt.watch()

    def store(self, *listings):
        seen = [Sighting(listing, self.hunt.clock.now()) for listing in listings]
        return self.hunt.scout.pipeline.intake.take(self.watch.id, seen).ids

    async def fold(self, *listings):
        await self.hunt.scout.pipeline.fold_these(self.store(*listings))

    def groups(self):
        with self.hunt.scout.database.reading() as connection:
            return list(connection.scalars(select(groups.group_of).order_by(tables.listings.c.id)))

    def empty(self, table):
        with self.hunt.scout.database.writing() as connection:
            connection.execute(delete(table))


@pytest.fixture
def shelf(hunt, monkeypatch):
    async def addresses(_folder, listing, _download):
        return list(listing.photos)

    monkeypatch.setattr(folding.Folder, "_files", addresses)
    monkeypatch.setattr(folding, "_hashes", lambda names: list(map(hash_named, names)))
    return Shelf(hunt)


def post(title=KIT, site="vinted", seller="Anna", **fields):
    return make_listing(title, site=site, seller=Seller(name=seller), **fields)


async def test_batches_and_restarts_fold_as_one_finder_that_knows_everything(shelf):
    chance, finder, expected = random.Random(3), CrossPostFinder(), []
    for _ in range(8):
        batch = [
            post(
                chance.choice((KIT, f"{KIT} top", "Kingston 64GB DDR4")),
                chance.choice(("vinted", "ebay")),
                chance.choice(("Anna", "Bob", "Cem", "")),
                place=Place(chance.choice(("Kiel", "Bonn"))),
                photos=tuple(chance.sample("abcdefghijklmnopqrstuvwxyz", chance.randrange(3))),
            )
            for _ in range(10)
        ]
        for number, listing in enumerate(batch, start=len(expected) + 1):
            placed = finder.place(
                number, listing, list(map(hash_named, listing.photos)), listing.price.amount
            )
            expected.append(placed.group or number)
        await shelf.fold(*batch)
        if chance.random() < 0.4:
            await shelf.hunt.restart()
    assert shelf.groups() == expected
    assert 20 < len(set(expected)) < 70


async def test_listings_that_an_earlier_version_compared_still_take_relists(shelf):
    await shelf.fold(post())
    shelf.empty(tables.title_keys)
    await shelf.hunt.restart()
    await shelf.fold(post())
    assert shelf.groups() == [1, 1]


async def test_a_relist_is_held_against_the_title_as_it_was_last_seen(shelf):
    first = post("Crucial 32GB DDR4")
    await shelf.fold(first)
    shelf.store(replace(first, title=KIT))
    await shelf.fold(post())
    assert shelf.groups() == [1, 1]


async def test_a_listing_beyond_the_window_takes_no_relist(shelf):
    await shelf.fold(post(photos=("a",)))
    shelf.hunt.clock.advance(days=91)
    await shelf.fold(post(photos=("a",)))
    assert shelf.groups() == [1, 2]


async def test_a_listing_that_is_pruned_while_its_photos_are_fetched_is_left_out(shelf, monkeypatch):
    async def pruning(_folder, listing, _download):
        shelf.empty(tables.listings)
        return list(listing.photos)

    monkeypatch.setattr(folding.Folder, "_files", pruning)
    await shelf.fold(post(photos=("a",)))
    assert shelf.groups() == []
