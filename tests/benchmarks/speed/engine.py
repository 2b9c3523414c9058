"""The pipeline and the photo index."""

import asyncio
import io
import json
import random
import sqlite3
from contextlib import closing
from statistics import median
from time import perf_counter

from PIL import Image

from scout_app.judge.numbers import shipped_numbers
from scout_app.judge.photo_hash import hash_photo
from scout_app.judge.photo_index import PhotoIndex
from tests.benchmarks.speed.figures import Figure
from tests.benchmarks.speed.store import WATCHES, add_watch, listings_for, opened, real_rows
from tests.support.shared import SHARED

EACH = 1000  # listings a watch


def passes(root):
    """Seconds a listing for 20 more watches: when all is new, and when nothing is. They are removed again."""
    rows, fresh, again = real_rows(), 0, 0

    async def scan(scout, watch, listings):
        began = perf_counter()
        await scout.pipeline.take(watch.id, listings)
        await scout.pipeline.conclude(watch.id, download=False)
        return perf_counter() - began

    with opened(root) as scout:
        for phrase in WATCHES:
            watch = add_watch(scout, phrase, f"{phrase} again")
            listings = listings_for(phrase, rows, EACH, batch=f" {watch.id}")
            fresh += asyncio.run(scan(scout, watch, listings))
            again += asyncio.run(scan(scout, watch, listings))
            scout.watches.remove(watch.id)
    return fresh / (EACH * len(WATCHES)), again / (EACH * len(WATCHES))


def pipeline(fresh, again):
    rows = real_rows()[:20_000]
    began = perf_counter()
    with closing(sqlite3.connect(":memory:")) as bare, bare:
        bare.execute("CREATE TABLE rows (title TEXT, body TEXT)")
        bare.executemany("INSERT INTO rows VALUES (?, ?)", ((row["title"], json.dumps(row)) for row in rows))
    storing = len(rows) / (perf_counter() - began)
    yield Figure("The whole pipeline", 1 / fresh, "listings/s", 2500, True, storing, "only storing them")
    yield Figure("A rescan with nothing new, faster by", fresh / again, "×", 5, True)


def photos():
    files = [path.read_bytes() for path in sorted((SHARED / "photos").glob("**/*.jpg"))[:60]]
    index, chance = PhotoIndex(shipped_numbers().crossposts.photo_distance, rough=True), random.Random(1)
    length = len(hash_photo(files[0]))
    for key in range(100_000):
        index.add(key, chance.randbytes(length))

    def milliseconds(work):
        times = []
        for file in files:
            began = perf_counter()
            work(file)
            times.append(1000 * (perf_counter() - began))
        return median(times)

    took = milliseconds(lambda file: (value := hash_photo(file)) and index.matches(value))
    decoding = milliseconds(lambda file: Image.open(io.BytesIO(file)).load())
    yield Figure(
        "A new photo: hash and look up among 100,000", took, "ms", 30, False, decoding, "decoding it"
    )
