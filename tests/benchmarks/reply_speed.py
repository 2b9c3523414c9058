"""How long a suggestion takes with 800 items in the ledger, against the floor of just reading the ledger."""

import asyncio
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from scout_app.cli.engines import real_scout
from scout_app.cli.main import start_lightly
from scout_app.resale.desk import Resale
from scout_app.system.paths import DataFolder
from tests.support.buyers import MONITOR, TERMS, bulk_items, labelled


def timed(work, *arguments):
    """Milliseconds on the clock, and of this thread's processor time."""
    wall, cpu = time.perf_counter(), time.thread_time()
    work(*arguments)
    return 1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu)


def measure(resale):
    ledger, replies = resale.ledger, resale.replies
    items = ledger.save_all(
        replace(item, id=0) for item in bulk_items() if item.asking and item.asking.amount
    )
    monitor = next(item for item in items if item.title == MONITOR)
    replies.save_terms(TERMS)
    print(f"{len(items)} items. First use: {timed(replies.warm_up)[1]:.0f} ms of processor time")
    rows = [
        row
        for name in ("messages", "fresh_messages", "later_messages", "everyday_messages")
        for row in labelled(name)
    ]
    suggesting, reading = [], []
    for number, (_, _, about, text) in enumerate(rows):
        (message,) = replies.paste(text, buyer=f"Buyer {number}", item_id=monitor.id if about else None)
        suggesting.append(timed(replies.suggest, message.id))
        reading.append(timed(ledger.items))
    for place, name in enumerate(("clock", "processor")):
        times, floor = [each[place] for each in suggesting], median(each[place] for each in reading)
        print(
            f"{name}: median {median(times):.0f} ms, 95% under {quantiles(times, n=20)[-1]:.0f} ms, "
            f"slowest of {len(times)} {max(times):.0f} ms; {median(times) / floor:.1f} times the floor"
        )
    ledger.changes.change_stock(monitor.id, 1)
    print(f"After a change of stock: {timed(replies.warm_up)[1]:.0f} ms of processor time")


def main():
    start_lightly()
    with tempfile.TemporaryDirectory() as folder:
        scout = real_scout(DataFolder(Path(folder)))
        try:
            measure(scout.attached(Resale))
        finally:
            asyncio.run(scout.close())


if __name__ == "__main__":
    main()
