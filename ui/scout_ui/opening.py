"""Opening the window ahead of the engine, which takes longer to load than all else."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from scout_app.model.errors import ScoutError
from scout_ui.shell.instance import Instance
from scout_ui.shell.last_cards import LastCards
from scout_ui.shell.last_sight import last_sight
from scout_ui.shell.memory import restore_geometry
from scout_ui.shell.process import ending_on_interrupt, start_qt
from scout_ui.shell.window import MainWindow
from scout_ui.theme.theme import Theme

_PAINTING_SECONDS = 2  # at most; a window that is not painted by then stays blank while the engine loads
_PHOTO_SECONDS = 0.5  # of those, after the first painting


class Opening(NamedTuple):
    window: MainWindow
    instance: Instance


@contextmanager
def opening(folder: Path, *, demo: bool, minimised: bool = False) -> Iterator[Opening | None]:
    """None where another window has the folder. Clicks wait until `run_window` takes over."""
    app, instance = start_qt(), Instance(folder)
    if not instance.claim(quietly=minimised):
        yield None
        return
    try:
        with ending_on_interrupt():
            sight = None if minimised else last_sight(folder)
            window = MainWindow(Theme(app, sight.theme if sight else "system"), demo=demo)
            restore_geometry(window, folder)
            instance.called.connect(window.come_forward)
            if sight:
                cards = LastCards(sight, folder)
                window.show_last_sight(sight, cards)
                _paint(window, cards)
            yield Opening(window, instance)
    except ScoutError as error:
        _explain(window, error)
        raise
    finally:
        instance.release()


def _explain(window: MainWindow, error: ScoutError) -> None:
    """A double click has no console, and a window must not just vanish. On Windows the launcher speaks."""
    double_clicked = Path(sys.argv[0]).stem == "scout-gui"
    if (double_clicked or window.isVisible()) and sys.platform != "win32":
        from scout_ui.widgets.dialogs import Notice

        Notice(window, "Scout cannot start", str(error)).exec()


def _paint(window: MainWindow, cards: LastCards) -> None:
    deadline, settled = time.monotonic() + _PAINTING_SECONDS, False
    while not settled and time.monotonic() < deadline:
        # Asked before the turn, so that one more turn paints what came last.
        was_exposed, was_idle = window.windowHandle().isExposed(), cards.photos.is_idle
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        settled = was_exposed and was_idle and cards.photos.is_idle
        if was_exposed:
            deadline = min(deadline, time.monotonic() + _PHOTO_SECONDS)
        time.sleep(0.002)
