"""Long work on a worker thread, with its progress, Cancel, and then its result."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from scout_app.model.progress import Cancelled, Progress
from scout_ui.widgets.labels import breakable
from scout_ui.widgets.notices import Banner, Level

if TYPE_CHECKING:
    from scout_ui.bridge import Engine

T = TypeVar("T")

_LOOK_EVERY_MS = 100
_BAR_WIDTH = 140


class WorkBanner(Banner):
    """Cancel asks the work to stop and waits for it, so what is shown is what came about."""

    def __init__(self, engine: "Engine") -> None:
        super().__init__()
        self._engine = engine
        self._progress: Progress | None = None
        self._task: asyncio.Task[None] | None = None
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        self.bar.setFixedWidth(_BAR_WIDTH)
        self.content.insertWidget(2, self.bar)
        self.bar.hide()
        self._looking = QTimer(self, interval=_LOOK_EVERY_MS)
        self._looking.timeout.connect(self._show_progress)
        self.action_clicked.connect(self._cancel)

    def follow(self, steps: Coroutine[Any, Any, str], *resting: QWidget) -> None:
        """`steps` may `run` work and open dialogs, and returns what to say. `resting` rest meanwhile."""
        if self._task and not self._task.done():
            steps.close()
            return
        self.show_message("")
        self._task = self._engine.start(self, self._await(steps, resting), partial(self._say, level="error"))
        self._task.add_done_callback(lambda _: steps.close())

    async def run(self, work: Callable[[Progress], T]) -> T:
        progress = self._progress = Progress()
        self._show_progress()
        self._looking.start()
        try:
            return await self._engine.call(work, progress)
        except asyncio.CancelledError:  # the window is closing, and must not wait for the thread
            progress.cancel()
            raise
        finally:
            if not asyncio.current_task().cancelling():  # type: ignore[union-attr]
                self._looking.stop()
                self.bar.hide()
                self.show_message("")

    async def _await(self, steps: Coroutine[Any, Any, str], resting: tuple[QWidget, ...]) -> None:
        _enable(resting, False)
        try:
            self._say(await steps, "success")
        except Cancelled as stop:
            self._say(str(stop), "info")
        except Exception:
            _enable(resting, True)
            raise
        _enable(resting, True)

    def _say(self, text: str, level: Level) -> None:
        self.show_message(breakable(text), level)

    def _cancel(self) -> None:
        if self._progress:
            self._progress.cancel()
            self._show_progress()

    def _show_progress(self) -> None:
        if progress := self._progress:
            share = progress.share
            self.bar.setRange(0, 0 if share is None else 100)
            self.bar.setValue(round((share or 0) * 100))
            self.bar.show()
            stage = "Stopping" if progress.cancelled else progress.stage or "Working"
            self.show_message(f"{stage}…", "info", "" if progress.cancelled else "Cancel")


def _enable(widgets: tuple[QWidget, ...], on: bool) -> None:
    for widget in widgets:
        widget.setEnabled(on)
