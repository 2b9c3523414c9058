"""The real window and engine on a practice marketplace. Tests that use it are plain functions.

Import `open_app` and `market` (and `app`, if one empty window will do) into a conftest.py. Wait with
`app.until(...)`: it turns Qt's loop, and with it the window's coroutines.
"""

import asyncio
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from scout_app.cli.engines import scout_on_practice_port
from scout_app.practice.server import PracticeMarketplace
from scout_app.practice.stock import Stock
from scout_app.system.clock import SystemClock
from scout_app.system.paths import DataFolder
from scout_ui.bridge import UNEXPECTED
from scout_ui.shell.desk import Desk
from scout_ui.shell.window import MainWindow
from tests.support.database import start_with_an_empty_database
from tests.support.themed import dark_theme, visible_buttons, visible_text

PATIENCE_MS = 60_000


class App:
    def __init__(self, qtbot, scout, theme, window=None):
        self.qtbot, self.scout = qtbot, scout
        self.desk = Desk(scout, window or MainWindow(theme, demo=scout.is_demo))
        self.window, self.engine = self.desk.window, self.desk.engine
        self.services = self.window.services
        self.failures = []
        self.engine.failed.connect(self.failures.append)
        self.closed = False

    def until(self, condition):
        """Returns the condition's first true value."""
        found = []
        self.qtbot.waitUntil(lambda: bool(found.append(condition()) or found[-1]), timeout=PATIENCE_MS)
        return found[-1]

    def wait_for(self, coroutine):
        """Runs a window coroutine to its end."""
        task = asyncio.ensure_future(coroutine)
        self.until(task.done)
        return task.result()

    def run(self, coroutine):
        """Runs one of the Scout's coroutines on the engine."""
        return self.wait_for(self.engine.run(coroutine))

    def sees(self, text, within=None):
        self.until(lambda: text in visible_text(within or self.window))

    def click(self, button, within=None):
        """A widget, or the text of a button that is or will be on screen."""
        if isinstance(button, str):
            text = button
            self.until(lambda: (b := visible_buttons(within or self.window).get(text)) and b.isEnabled())
            button = visible_buttons(within or self.window)[text]
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def dialog(self, kind):
        return self.until(lambda: next((d for d in self.window.findChildren(kind) if d.isVisible()), None))

    def close(self):
        if not self.closed:
            self.closed = True
            self.wait_for(self.desk.close())
            self.window.deleteLater()
            self.desk.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def qt_loop(qapp):
    """An asyncio loop that runs whenever Qt's does."""
    loop = QEventLoop(qapp, already_running=True)
    asyncio.set_event_loop(loop)
    try:
        yield loop
    finally:
        loop.stop()
        loop._after_run_forever()  # on Windows, ends the thread that polls the loop's handle
        loop.close()
        asyncio._set_running_loop(None)
        asyncio.set_event_loop(None)
        # Stopping told Qt to exit, and until its own loop has run once more no other would.
        QTimer.singleShot(0, qapp.exit)
        qapp.exec()


@pytest.fixture
def market():
    """Empty: add ads with `market.stock.add`."""
    with PracticeMarketplace(Stock()) as market:
        yield market


@pytest.fixture
def open_app(qapp, qtbot, market, tmp_path, monkeypatch):
    """Each call starts Scout on the same data folder; `before(scout)` runs ahead of the window.

    What would go to the user's browser or file manager lands in `app.opened`.
    """
    apps, opened = [], []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(QUrl(url).toString()) or True)

    def open_app(before=None, **steps):
        folder = start_with_an_empty_database(DataFolder(tmp_path / "data"))
        scout = scout_on_practice_port(folder, market.port, SystemClock())
        scout.preferences.change({"theme": "dark", "welcomed": "yes"})
        if before:
            before(scout)
        app = App(qtbot, scout, dark_theme(qapp))
        app.opened = opened
        apps.append(app)
        app.window.resize(1100, 700)
        app.desk.open(**steps)
        app.until(lambda: app.window.status.entries)
        return app

    with qt_loop(qapp):
        yield open_app
        for app in apps:
            app.close()
    assert not any(UNEXPECTED in app.failures for app in apps)


@pytest.fixture
def app(open_app):
    return open_app()
