"""Window, tray, notifications and the hunt behind them, from start to close."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import timedelta
from functools import partial
from itertools import count
from typing import Any, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from scout_app.alerts.desktop import DesktopAlerts
from scout_app.alerts.layout import heading
from scout_app.hunt.events import Change, Topic
from scout_app.hunt.scout import Scout
from scout_app.model.alert import Alert
from scout_ui.bridge import Engine, Reloader
from scout_ui.buying.stopping import STOPPED, stop_buying
from scout_ui.overview import read_overview
from scout_ui.photos import PhotoLoader
from scout_ui.shell import habits
from scout_ui.shell.memory import WindowMemory, window_file
from scout_ui.shell.rest import Rest
from scout_ui.shell.sight_keeper import SightKeeper
from scout_ui.shell.tray import Tray
from scout_ui.shell.window import MainWindow
from scout_ui.theme.theme import ThemeMode
from scout_ui.widgets.dialogs import Notice, accepted

Step = Callable[[Scout], Coroutine[Any, Any, None]]

_AGES_REFRESH_MS = 30_000
_TICKS_IN_THE_TRAY = 6
_PREPARING_REFRESH_MS = 2000  # what fills the demo at first tells no one of its changes
_SNOOZE = timedelta(hours=1)
_TOLD_OF_TRAY = "told-of-tray"


class Desk(QObject):
    quit_requested = Signal()
    # These are emitted on the engine's thread.
    _alert_clicked = Signal(object)
    _alert_unshown = Signal(object)
    _buy_clicked = Signal(object)
    _alert_snoozed = Signal(object)

    def __init__(self, scout: Scout, window: MainWindow) -> None:
        super().__init__()
        self._scout = scout
        self._preparing = False
        self.engine = Engine(scout)
        self._photos = PhotoLoader(lambda url: self.engine.submit(scout.photos.get(url)))
        self.window = window
        self.window.attach(scout, self.engine, self._photos)
        self._memory = WindowMemory(self.window, scout.folder.root)
        self.tray = Tray(self)
        self._alerts = DesktopAlerts(
            scout.folder.root / "notifications",
            self._alert_clicked.emit,
            self._alert_unshown.emit,
            on_buy=self._buy_clicked.emit,
            on_snooze=self._alert_snoozed.emit,
        )
        scout.outbox.show_on(self._alerts)  # a test may be sent before the hunt begins
        self._reload = Reloader(self.engine, self, self._load, self.window.deals.show_failure)
        self._ages, self._unseen_ticks = QTimer(self), count(1)
        Rest(self.window, self._photos)
        SightKeeper(self.window)
        self._connect()

    def open(
        self, prepare: Step | None = None, alongside: Step | None = None, minimised: bool = False
    ) -> None:
        self._preparing = prepare is not None
        if not minimised:
            self.window.show()
        elif not Tray.isSystemTrayAvailable():
            self.window.showMinimized()
        self.tray.show()
        self._ages.start(_PREPARING_REFRESH_MS if prepare else _AGES_REFRESH_MS)
        self._reload()
        self.window.money_banner.reload()
        self.window.data_banner.reload()
        self.engine.start(self, self._hunt(prepare, alongside))

    async def close(self) -> None:
        self._ages.stop()
        self._memory.save()
        self.window.hide()
        self.tray.hide()
        self._photos.close()
        await self.engine.close()

    def _connect(self) -> None:
        window, tray = self.window, self.tray
        self.engine.changed.connect(self._notice)
        self._ages.timeout.connect(self._age)
        window.shown.connect(lambda: self._reload())
        self._alert_clicked.connect(window.open_alert)
        self._alert_unshown.connect(self._announce)
        self._alert_snoozed.connect(self._snooze)
        self._buy_clicked.connect(window.buy_alerted)
        window.money_banner.stop_changed.connect(tray.show_stopped)
        window.closed.connect(self._leave_window)
        window.quit_requested.connect(self._quit)
        tray.open_requested.connect(window.come_forward)
        tray.alert_clicked.connect(window.open_alert)
        tray.scan_action.triggered.connect(lambda: window.do.scan_now())
        tray.pause_action.triggered.connect(lambda: window.do.set_paused(tray.pause_action.isChecked()))
        tray.game_action.triggered.connect(lambda on: self._switch(habits.set_game_mode, on))
        tray.quiet_action.triggered.connect(lambda on: self._switch(habits.keep_quiet, on))
        tray.battery_action.triggered.connect(lambda on: self._switch(habits.save_battery, on))
        tray.sign_in_action.triggered.connect(lambda on: self._switch(habits.start_at_sign_in, on))
        tray.stop_action.triggered.connect(self._stop_buying)
        tray.resume_action.triggered.connect(self._review_buying)
        tray.quit_action.triggered.connect(self._quit)

    async def _hunt(self, prepare: Step | None, alongside: Step | None) -> None:
        if prepare:
            await self._start(prepare)  # if it fails, that is said and the hunt begins all the same
            self._preparing = False
            self._ages.start(_AGES_REFRESH_MS)
            self._reload()
        self._start(lambda scout: scout.hunt(self._alerts))
        if alongside:
            self._start(alongside)

    def _start(self, step: Step) -> asyncio.Task[None]:
        async def run() -> None:
            await self.engine.run(step(self._scout))

        return self.engine.start(self, run())

    def _age(self) -> None:
        """In the tray only its tooltip shows an age."""
        if self.window.isVisible() or self._preparing or next(self._unseen_ticks) % _TICKS_IN_THE_TRAY == 0:
            self._reload()

    def _notice(self, change: Change) -> None:
        if change.topic is not Topic.TRADE:
            self._reload()

    async def _load(self) -> None:
        overview = await self.engine.call(read_overview, self._scout, self._preparing)
        if overview.settings.theme != self.window.theme.mode:
            self.window.theme.set_mode(cast(ThemeMode, overview.settings.theme))
        self.window.show_overview(overview)
        self.tray.show_overview(overview)

    def _announce(self, alert: Alert) -> None:
        """For an alert that the system's own notifications did not take."""
        if Tray.isSystemTrayAvailable():
            self.tray.announce_alert(alert)
        else:
            actions = {"View": partial(self.window.open_alert, alert)}
            if alert.invites_buying:
                actions["Buy"] = partial(self.window.buy_alerted, alert)
            self.window.toasts.say(alert.text, heading(alert), actions)
            QApplication.alert(self.window)

    def _snooze(self, alert: Alert) -> None:
        """Without bringing the window forward: the buyer is busy."""
        if alert.watch_id is not None:
            self.engine.start(self, self.engine.call(self._scout.watches.snooze, alert.watch_id, _SNOOZE))

    def _switch(self, turn: Callable[[Scout, bool], None], on: bool) -> None:
        self.engine.start(self, self.engine.call(turn, self._scout, on))

    def _stop_buying(self) -> None:
        self.engine.start(self, self._stop())

    async def _stop(self) -> None:
        if live := await stop_buying(self.window.services):
            self.window.come_forward()
            await accepted(
                Notice(self.window, STOPPED, "Still live, and yours to cancel by hand:", details=live)
            )
        elif self.window.isActiveWindow() or not Tray.isSystemTrayAvailable():
            self.window.toasts.say(STOPPED)
        else:
            self.tray.announce(STOPPED, "No snipe is left open.")

    def _review_buying(self) -> None:
        self.window.come_forward()
        self.window.show_settings("buying")

    def _quit(self) -> None:
        if self.window.dealings.paying:
            self.engine.start(self, self._quit_during_payment())
        else:
            self.quit_requested.emit()

    async def _quit_during_payment(self) -> None:
        self.window.come_forward()
        text = "If the site has not answered by the time Scout ends, it counts as “may have been paid”."
        if await accepted(Notice(self.window, "A payment is under way", text, "Quit anyway", "danger")):
            self.quit_requested.emit()

    def _leave_window(self) -> None:
        if not Tray.isSystemTrayAvailable():
            self._quit()
            return
        memory = window_file(self._scout.folder.root)
        if not memory.contains(_TOLD_OF_TRAY):
            memory.setValue(_TOLD_OF_TRAY, True)
            self.tray.announce("Scout is still hunting", "Open it or quit it from its icon in the tray.")
