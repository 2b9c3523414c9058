from datetime import timedelta

import pytest
from sqlalchemy import select

from scout_app.store import listings, tables
from scout_app.store.database import Database
from tests.support.offers import NOW, make_listing

HOUR = timedelta(hours=1)


@pytest.fixture
def connection():
    database = Database()
    with database.writing() as connection:
        listings.add(connection, [(make_listing(), "", NOW) for _ in range(3)])
        yield connection
    database.close()


@pytest.mark.parametrize("count", [0, 2, 60, 300_000])
def test_any_number_of_ids_can_be_named(connection, count):
    assert listings.stored(connection, range(2, 2 + count)) == [2, 3][:count]


@pytest.mark.parametrize(
    ("seen", "spans"),
    [
        ({1: 1, 2: 1}, [(0, 1), (0, 1), (0, 0)]),
        ({1: -2, 3: 5}, [(-2, 0), (0, 0), (0, 5)]),
    ],
)
def test_sightings_widen_the_stored_spans(connection, seen, spans):
    listings.touch(connection, [(id_, NOW + hours * HOUR) for id_, hours in seen.items()])
    rows = connection.execute(select(*tables.listings.c["first_seen", "last_seen"]).order_by("id"))
    assert [((first - NOW) / HOUR, (last - NOW) / HOUR) for first, last in rows] == spans
