"""What takes a process of its own: commands, the start, and idling in the tray."""

import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.speed.figures import Figure

RUNS = 5
IDLE_SECONDS = 90

EMPTY_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        os._exit(0)
app, window = QApplication([]), Empty()
window.resize(1400, 880)
window.show()
app.exec()
"""
# Starts as a double click does, and ends once the frame with the first card is finished. The cards that
# can be clicked are `stored`; those before them are the ones that the last run left.
UNTIL_CARDS = """
import os, signal, sys
os.environ["SCOUT_HOME"], wanted = sys.argv[1:]
from scout_app.cli.main import main
from scout_ui.shell.interpreter import import_without_features
from PySide6.QtCore import QTimer
import_without_features()
from scout_ui.deals.delegate import DealDelegate
def paint(delegate, *given, paint=DealDelegate.paint):
    paint(delegate, *given)
    if wanted == "quit" and delegate.stored:
        QTimer.singleShot(20_000, lambda: signal.raise_signal(signal.SIGINT))
    elif wanted == "any" or delegate.stored:
        QTimer.singleShot(0, lambda: os._exit(0))
DealDelegate.paint = paint
main([])
"""
# Off screen there is no tray, without which Scout would only minimise itself.
IN_THE_TRAY = """
import sys
from scout_app.cli.main import main, start_lightly
start_lightly()
from scout_ui.shell.interpreter import import_without_features
from PySide6.QtCore import QTimer
import_without_features()
from scout_ui.shell.desk import Desk, Tray
Tray.isSystemTrayAvailable = staticmethod(lambda: True)
def use(desk, *given, open=Desk.open):
    open(desk, *given)
    desk.engine.submit(desk.window.services.scout.pipeline.fold_these([1], download=False))
    for step in range(1, 6):
        QTimer.singleShot(3000 * step, lambda step=step: desk.window.go(step + 3))
    QTimer.singleShot(20_000, desk.window.hide)
if "--minimised" not in sys.argv:
    Desk.open = use
main(sys.argv[1:])
"""


def seconds(*arguments, runs=RUNS, before=lambda: None):
    times = []
    for _ in range(runs):
        before()
        began = time.perf_counter()
        subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, timeout=300)
        times.append(time.perf_counter() - began)
    return median(times)


def top_twenty(root, **options):
    return seconds("-m", "scout_app", "--data-dir", root, "deals", "--limit", "20", **options)


def commands(root):
    bare, libraries = seconds("-c", "import typer"), seconds("-c", "import typer, sqlalchemy, pydantic.main")
    yield Figure(
        "`scout --help`", seconds("-m", "scout_app", "--help"), "s", 0.3, False, bare, "importing Typer"
    )
    beside = {"floor": libraries, "floor_name": "importing its three libraries"}
    cold = top_twenty(root, runs=1, before=lambda: shutil.rmtree(root / "top-deals", ignore_errors=True))
    yield Figure("`scout deals --limit 20`", top_twenty(root), "s", 1, **beside)
    yield Figure("The same when every watch must be ranked first", cold, "s", **beside)


def start(root):
    (root / "window.ini").unlink(missing_ok=True)
    seconds("-c", UNTIL_CARDS, root, "quit", runs=1)
    empty = seconds("-c", EMPTY_WINDOW)
    cards, live = (seconds("-c", UNTIL_CARDS, root, wanted) for wanted in ("any", "stored"))
    beside = {"floor": empty, "floor_name": "an empty window"}
    yield Figure("Start to a painted grid with cards", cards, "s", 2.5 * empty, **beside)
    yield Figure("The same until its cards can be clicked", live, "s", **beside)


def tray(root):
    """It reads `/proc`, so on Linux only."""
    if sys.platform != "linux":
        return
    empty, *_ = _idling("-c", EMPTY_WINDOW.replace("os._exit(0)", "pass"), settling=2, idle=1)
    for how, options, settling in (("", ["--minimised"], 35), (" after use", [], 70)):
        memory, share, children = _idling("-c", IN_THE_TRAY, "--data-dir", root, *options, settling=settling)
        yield Figure(f"Idle in the tray{how}: memory", memory, "MB", 150, False, empty, "an empty window")
        yield Figure(f"Idle in the tray{how}: share of a core", 100 * share, "%", 0.2)
        yield Figure(f"Idle in the tray{how}: child processes", children, "", 0)


def _idling(*arguments, settling, idle=IDLE_SECONDS):
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stderr=subprocess.DEVNULL)
    try:
        state = Path("/proc", str(process.pid))
        time.sleep(settling)
        before = _processor_seconds(state)
        time.sleep(idle)
        share = (_processor_seconds(state) - before) / idle
        resident = int((state / "status").read_text().partition("VmRSS:")[2].split()[0]) / 1024
        return resident, share, sum(len(file.read_text().split()) for file in state.glob("task/*/children"))
    finally:
        process.terminate()
        process.wait()


def _processor_seconds(state):
    user, system = (state / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / 100
