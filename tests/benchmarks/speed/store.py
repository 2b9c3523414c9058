"""A data folder of 20 watches, filled from the real titles in `bulk.csv`."""

import csv
import random
from contextlib import contextmanager
from datetime import timedelta
from itertools import cycle, islice

from PIL import Image

from scout_app.cli.engines import real_scout
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.judge.crossposts import title_keys
from scout_app.judge.photo_hash import RECIPE_VERSION
from scout_app.model.listing import Listing, Place, PriceKind, Seller
from scout_app.model.money import Money
from scout_app.model.watch import Watch
from scout_app.store import compared, groups
from scout_app.system.paths import DataFolder
from tests.support.shared import SHARED

# Each phrase with the word by which a site would find its rows, the wrong ones among them, and its profile.
WATCHES = {
    "ddr4 32gb sodimm": ("ddr4", "laptop-ram-ddr4"),
    "ddr4 16gb": ("ram", "desktop-ram-ddr4"),
    "ssd 1tb": ("ssd", "ssd"),
    "rtx 3080": ("3080", "graphics-card"),
    "rtx 3070": ("3070", None),
    "rtx 3090": ("geforce", None),
    "ps5 disc": ("disc", None),
    "ps5 digital": ("digital", None),
    "xbox series x": ("xbox", None),
    "nintendo switch": ("nintendo", None),
    "iphone 11": ("11", None),
    "iphone 12": ("12", None),
    "iphone 13": ("13", None),
    "iphone 14": ("14", None),
    "iphone 15 pro": ("15", None),
    "macbook air": ("macbook", None),
    "lego star wars": ("lego", None),
    "curved monitor": ("monitor", None),
    "gopro hero": ("gopro", None),
    "thinkpad": ("lenovo", None),
}
SITES = ("kleinanzeigen", "ebay", "vinted")
PHOTOS = 120
HISTORY = timedelta(days=20)


@contextmanager
def opened(root):
    scout = real_scout(DataFolder(root))
    try:
        yield scout
    finally:
        scout.database.close()


def real_rows():
    with (SHARED / "listings" / "bulk.csv").open(encoding="utf-8", newline="") as file:
        return [row for row in csv.DictReader(file) if row["price"] and row["currency"]]


def listings_for(phrase, rows, count, photos=(), batch=""):
    """Where the rows run out they come again, under other sellers and at prices up to a tenth apart."""
    chance, word = random.Random(phrase + batch), WATCHES[phrase][0]
    found = [row for row in rows if word in row["title"].lower().split()]
    return [
        Listing(
            site=chance.choice(SITES),
            id=f"{phrase}{batch}-{serial}",
            title=row["title"],
            url="https://www.kleinanzeigen.de/",
            photos=(chance.choice(photos),) if photos else (),
            price=Money.of(round(float(row["price"]) * chance.uniform(0.9, 1.1)), row["currency"]),
            price_kind=PriceKind.FIXED,
            seller=Seller(id=f"{phrase}{batch}-{serial}"),
            place=Place(name="Berlin", country="DE"),
            detailed=True,
        )
        for serial, row in enumerate(islice(cycle(found), count))
    ]


def add_watch(scout, phrase, name=""):
    return scout.watches.save(Watch(name=name or phrase, phrases=(phrase,), profile=WATCHES[phrase][1]))


def build(root, listings):
    """No site is on, so nothing is ever fetched."""
    rows = real_rows()
    with opened(root) as scout:
        scout.preferences.change({"welcomed": "yes"})
        photos = [_photo(scout, root, number) for number in range(PHOTOS)]
        for phrase in WATCHES:
            found = listings_for(phrase, rows, listings // len(WATCHES), photos)
            seen = [Sighting(each, scout.now() - HISTORY * n / len(found)) for n, each in enumerate(found)]
            ids = scout.pipeline.intake.take(add_watch(scout, phrase).id, seen).ids
            with scout.database.writing() as connection:  # else the window would set about folding them
                groups.note_compared(connection, dict.fromkeys(ids, ()), RECIPE_VERSION)
                compared.add(connection, dict(zip(ids, map(title_keys, found), strict=True)))


def _photo(scout, root, number):
    path = root / "photo.jpg"
    Image.effect_noise((80, 60), 20 + number).convert("RGB").resize((800, 600)).save(path)
    return scout.photos.adopt(path)
