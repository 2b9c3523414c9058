"""The three steps of a first start, which end in a watch that is being scanned."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scout_app.model.watch import SiteChoice, Watch
from scout_ui.services import Services
from scout_ui.shell.demo import open_demo
from scout_ui.theme.colours import Tone
from scout_ui.theme.icons import app_icon
from scout_ui.theme.scale import Space, Type
from scout_ui.welcome.home_step import HomeStep
from scout_ui.welcome.sites_step import SitesStep
from scout_ui.welcome.wish_step import WishStep
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Divider, ScrollColumn
from scout_ui.widgets.labels import Label
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner

_WIDTH, _HEIGHT = 720, 720


class WelcomePage(QWidget):
    finished = Signal(object)  # the new watch, or None if the buyer skipped

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.home, self.wish, self.sites = self._steps = (
            HomeStep(services),
            WishStep(services),
            SitesStep(services),
        )
        self._at = 0
        self._progress = Label(style=Type.STRONG, tone=Tone.ACCENT)
        self._title, self._about = Label(style=Type.DISPLAY, wrap=True), Label(tone=Tone.MUTED, wrap=True)
        self.problem = Banner()
        self.demo, self.skip = Button("Try the demo", icon="mdi6.play-outline"), Button("Skip", "quiet")
        self.back, self.next = Button("Back"), Button("Next", "primary")
        self._lay_out()
        self.demo.setVisible(not services.scout.is_demo)
        self.demo.clicked.connect(lambda: open_demo(services))
        self.skip.clicked.connect(lambda: services.engine.start(self, self._finish(None), self._show_problem))
        self.back.clicked.connect(lambda: self._move(-1))
        self.next.clicked.connect(lambda: self._move(1))
        self.sites.changed.connect(lambda: self.problem.show_message(""))
        self._move(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), Button):
            focused.click()
        else:
            self.next.click()

    def _lay_out(self) -> None:
        mark = Label()
        mark.setPixmap(app_icon().pixmap(28))
        top = row(mark, Label("Welcome to Scout", Type.PRICE), STRETCH, self.demo)
        body = ScrollColumn()
        for step in self._steps:
            body.content.addWidget(step)
            step.hide()
        question = column(self._progress, self._title, self._about, gap=Space.XS)
        buttons = row(self.skip, STRETCH, self.back, self.next)
        layout = column(top, Divider(), question, body, self.problem, buttons, gap=Space.L)
        layout.setStretchFactor(body, 1)
        middle = holder(layout)
        middle.setMaximumSize(_WIDTH, _HEIGHT)
        middle.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setLayout(row(middle))

    def _move(self, by: int) -> None:
        self._set_busy(True)
        self.problem.show_message("")
        self._services.engine.start(self, self._go(by), self._show_problem)

    async def _go(self, by: int) -> None:
        try:
            if by > 0 and not await self._steps[self._at].leave():
                return
            if self._at + by == len(self._steps):
                await self._finish(await self._services.engine.call(self._save, self.sites.ticked()))
                return
            await self._steps[self._at + by].enter()
            self._show(self._at + by)
        finally:
            self._set_busy(False)

    def _show(self, at: int) -> None:
        self._at, step = at, self._steps[at]
        for each in self._steps:
            each.setVisible(each is step)
        if step is self.sites:
            for choice in self.wish.watch.sites:  # those of a pasted link
                self.sites.tick(choice.site)
        self._progress.setText(f"Step {at + 1} of {len(self._steps)}")
        self._title.setText(step.title)
        self._about.setText(step.about)
        self.back.setVisible(at > 0)
        self.next.setText("Start hunting" if step is self.sites else "Next")
        step.setFocus()

    def _save(self, sites: list[str]) -> Watch:
        """Blocks. A watch that names no site searches all that are on, now and later."""
        scout, watch = self._services.scout, self.wish.watch
        if linked := {choice.site: choice for choice in watch.sites}:
            watch = replace(watch, sites=tuple(linked.get(site, SiteChoice(site)) for site in sites))
        saved = scout.watches.save(watch)
        scout.preferences.change({"sites": ",".join(sites)})
        return saved

    async def _finish(self, watch: Watch | None) -> None:
        await self._services.engine.call(self._services.scout.preferences.change, {"welcomed": "yes"})
        self.finished.emit(watch)

    def _set_busy(self, busy: bool) -> None:
        for button in (self.back, self.next):
            button.setEnabled(not busy)

    def _show_problem(self, message: str) -> None:
        self.problem.show_message(message, "error")
