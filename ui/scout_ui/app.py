"""The window's process, from start to exit."""

import asyncio
from typing import cast

from qasync import QEventLoop

from scout_app.hunt.scout import Scout
from scout_ui.opening import Opening
from scout_ui.shell.desk import Desk, Step
from scout_ui.shell.interpreter import favour_the_window
from scout_ui.shell.process import quitting_on_signals, reporting_errors, start_qt
from scout_ui.theme.theme import ThemeMode


def run_window(
    scout: Scout,
    opened: Opening,
    *,
    prepare: Step | None = None,
    alongside: Step | None = None,
    minimised: bool = False,
) -> None:
    """Hunts until the buyer quits, then closes `scout`. `prepare` precedes the hunt; `alongside` joins it."""
    window, instance = opened
    window.theme.set_mode(cast(ThemeMode, scout.preferences.get().theme))
    with QEventLoop(start_qt()) as loop:
        asyncio.set_event_loop(loop)
        desk = Desk(scout, window)
        favour_the_window()
        quitting = asyncio.Event()
        desk.quit_requested.connect(lambda: quitting.set())
        loop.call_soon(desk.open, prepare, alongside, minimised)

        async def close_on_quitting() -> None:
            try:
                await quitting.wait()
                instance.stop_answering()
                await desk.close()
            finally:
                loop.stop()

        # Not `run_until_complete`: after stopping it lets the other tasks take a step without a loop.
        closing = loop.create_task(close_on_quitting())
        with quitting_on_signals(quitting.set), reporting_errors(desk.engine.report_unexpected):
            try:
                loop.run_forever()
            finally:
                if not closing.done():  # the system itself ends Qt's loop, at sign-out or on Cmd+Q
                    quitting.set()
                    loop.run_forever()
            closing.result()
