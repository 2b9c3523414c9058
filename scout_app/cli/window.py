"""`scout` with no command: the window."""

import gc
import os
import sys
from typing import TYPE_CHECKING

from scout_app.cli.wiring import Options
from scout_app.model.errors import ScoutError

if TYPE_CHECKING:
    from scout_ui.opening import Opening


def open_window(options: Options, *, minimised: bool = False) -> None:
    _require_a_display()
    try:
        from scout_ui.opening import opening
    except ImportError as error:
        raise ScoutError(
            f"The window cannot start, because a library is missing: {error}. On Debian or Ubuntu, "
            "“python3 bootstrap.py run” in Scout's folder installs what it needs."
        ) from error
    folder = options.folder()
    folder.create()
    gc.disable()  # loading makes next to no garbage; the window turns it on again
    try:
        with opening(folder.root, demo=options.demo, minimised=minimised) as opened:
            if opened:
                _hunt_behind(opened, options, minimised)
    finally:
        gc.enable()


def _hunt_behind(opened: "Opening", options: Options, minimised: bool) -> None:
    from scout_app.cli.demo import await_the_bargain, fill_demo
    from scout_app.system.autostart import Autostart
    from scout_app.system.machine import ThisMachine
    from scout_ui.app import run_window

    with options.opened("scout") as scout:
        scout.laptop.machine = ThisMachine()
        if options.demo:
            run_window(scout, opened, prepare=fill_demo, alongside=await_the_bargain, minimised=minimised)
        else:
            scout.laptop.autostart = Autostart(scout.folder.root)
            run_window(scout, opened, minimised=minimised)


def _require_a_display() -> None:
    """Without one Qt aborts the process."""
    known = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(os.environ.get(name) for name in known):
        raise ScoutError(
            "There is no display to open the window on. Start Scout from a desktop, "
            "or use “scout run” to hunt without a window; “scout --help” lists the other commands."
        )
