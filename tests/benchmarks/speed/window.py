"""How quick the window stays, each figure beside a bare Qt list that does the like."""

import asyncio
import csv
from dataclasses import replace
from itertools import pairwise
from time import perf_counter

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtWidgets import QListView
from qasync import QEventLoop

from scout_ui.deals.arrangement import Order
from scout_ui.shell.desk import Desk
from scout_ui.shell.interpreter import favour_the_window
from scout_ui.shell.process import start_qt
from scout_ui.shell.window import USUAL, MainWindow
from scout_ui.theme.theme import Theme
from tests.benchmarks.speed.figures import Figure
from tests.benchmarks.speed.store import listings_for, opened, real_rows

FRAMES, PIXELS_A_FRAME = 300, 40
FULLEST = ("rtx 3080", "ps5 disc", "xbox series x", "ps5 digital", "rtx 3070")


async def timed(widget, steps, pause=0.3):
    """Each step with the painting after it."""
    times = []
    for step in steps:
        began = perf_counter()
        step()
        widget.repaint()
        times.append(perf_counter() - began)
        await asyncio.sleep(pause)
    return times


def scrolling(view):
    bar = view.verticalScrollBar()
    return timed(view.viewport(), [lambda: bar.setValue(bar.value() + PIXELS_A_FRAME)] * FRAMES, 0.016)


def figure(name, goal, times, bare, bare_name="a bare list"):
    """The 99th percentile, which of fewer than a hundred is the worst."""
    took, floor = (1000 * sorted(each)[int(len(each) * 0.99)] for each in (times, bare))
    return Figure(name, took, "ms", goal, False, floor, bare_name)


async def until(condition):
    while not condition():  # noqa: ASYNC110 - widgets set no events
        await asyncio.sleep(0.05)


async def bare_list(size, rows):
    view, model, texts = (
        QListView(uniformItemSizes=True),
        QStringListModel(),
        [f"Row {n}" for n in range(rows)],
    )
    view.setModel(model)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.resize(size)
    view.show()
    await asyncio.sleep(0.3)
    filling = await timed(view, [lambda: (model.setStringList(texts), view.doItemsLayout())] * 5)
    frames = await scrolling(view)
    view.close()
    return filling, frames


async def pauses_during(work):
    """The longest gap between the ticks of a 5 ms timer."""
    ticks, timer = [], QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    await work
    timer.stop()
    return [max(later - earlier for earlier, later in pairwise(ticks))]


async def browsing(desk, watches):
    window, view = desk.window, desk.window.deals.view
    filling, frames = await bare_list(window.size(), 5000)
    switches = []
    for watch in watches:
        switches += await timed(window, [lambda watch=watch: window.go(watch.id)])
        await until(lambda: len(view.grid.deals) > 1000)
        await asyncio.sleep(0.5)
    orders = [lambda order=order: view.toolbar.set_order(order) for order in reversed(Order)]
    words = [lambda text=text: view.toolbar.text.setText(text) for text in ("r", "rt", "rtx o", "rtx oc", "")]
    return [
        figure("Switching watch", 100, switches, filling),
        figure("Sorting", 100, await timed(window, orders), filling),
        figure("Filtering", 100, await timed(window, words), filling),
        figure("Scrolling with photos, a frame", 8, await scrolling(view.grid), frames),
    ]


async def working(desk, scout, watch):
    """With the watch on show, until the window has the result."""
    grid, rows, table = desk.window.deals.view.grid, real_rows(), scout.folder.root / "import.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        imported = listings_for(watch.name, rows, 5000, batch=" imported")
        csv.writer(file).writerows([("id", "title", "price"), *((x.id, x.title, x.price) for x in imported)])
    scanned = listings_for(watch.name, rows, 200, batch=" scanned")
    del rows, imported

    async def scan():
        await scout.pipeline.take(watch.id, scanned)
        await scout.pipeline.conclude(watch.id, download=False)

    async def judge_again():
        await asyncio.to_thread(scout.watches.save, replace(scout.watches.get(watch.id), exclude=("new",)))

    async def shown(work):
        before = len(grid.deals)
        await desk.engine.run(work)
        await until(lambda: len(grid.deals) != before)
        await asyncio.sleep(1)

    idle = await pauses_during(asyncio.sleep(2))
    chores = {
        "a scan": scan,
        "an import": lambda: scout.imports.any_file(table, watch.id),
        "a re-judge": judge_again,
    }
    return [
        figure(f"Longest pause during {name}", 50, await pauses_during(shown(work())), idle, "at rest")
        for name, work in chores.items()
    ]


async def measure(scout, theme):
    desk = Desk(scout, MainWindow(theme, demo=False))
    watches = [scout.watches.named(name) for name in FULLEST]
    favour_the_window()
    desk.window.resize(*USUAL)
    desk.open()
    try:
        await until(lambda: all(scout.boards.last_shortlist(each) for each in scout.boards.watch_ids()))
        await asyncio.sleep(2)
        return [*await browsing(desk, watches), *await working(desk, scout, watches[-1])]
    finally:
        await desk.close()


def figures(root):
    app = start_qt()
    with opened(root) as scout, QEventLoop(app) as loop:
        return loop.run_until_complete(measure(scout, Theme(app)))
