"""Exactly what is about to go to a buyer, and its one sending."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QWidget

from scout_app.model.buyers import BuyerMessage, Place
from scout_app.model.site_pages import Halted, Obstacle
from scout_app.resale.replies.sending import PreparedReply
from scout_app.trade.approvals import Confirmer
from scout_app.trade.messages.checks import Level
from scout_ui.buying.picture import PagePicture
from scout_ui.selling.replies.read_dialog import teach
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import STRETCH, clear, column, holder, row
from scout_ui.widgets.notices import Banner, StateStack

_UNREAD_NAME = "Scout has not read the buyer's name from the site. Click the picture to check it."


class SendDialog(QDialog):
    """Fills in the form as it is made. No button is the default, so Enter presses none."""

    def __init__(
        self, parent: QWidget, services: Services, message: BuyerMessage, place: Place, text: str
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Reply to a buyer")
        self._services, self._sender = services, services.resale.replies.sender
        self._message, self._place, self._text = message, place, text
        self._site = services.scout.source_title(place.site, place.edition)
        self._prepared: PreparedReply | None = None
        self._sending = False
        self._remedy: Callable[[], object] = self._begin
        self.picture = PagePicture("The site's form, filled in")
        self.cancel, self.send = Button("Cancel"), Button("Send", "primary")
        self._facts = ScrollColumn(gap=Space.M)
        both = row(self._facts, column(self.picture), gap=Space.L)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        sheet = column(
            Label("Check it before it goes", Type.TITLE), muted("Nothing has been sent yet."), both, grow=2
        )
        self._states = StateStack(holder(sheet))
        buttons = row(self.cancel, STRETCH, self.send)  # Send must not appear where Cancel was
        self.setLayout(column(self._states, buttons, gap=Space.M, margin=Space.XL))
        self.resize(900, 620)
        self.cancel.clicked.connect(self.reject)
        self.send.clicked.connect(self._confirm)
        self._states.retry_clicked.connect(lambda: self._remedy())
        self._begin()

    def done(self, result: int) -> None:
        if not self._sending:
            self._work.cancel()
            self._give_up()
            super().done(result)

    def _begin(self) -> None:
        self._wait(f"Filling in the form on {self._site}. Nothing is sent yet.")
        self._work = self._services.engine.start(self, self._prepare(), self._fail)

    async def _prepare(self) -> None:
        engine = self._services.engine
        try:
            self._prepared = prepared = await engine.run(self._sender.prepare(self._message.id, self._text))
        except Halted as halted:
            self._explain(halted)
            return
        self.picture.show_image(await engine.call(QImage.fromData, prepared.form.screenshot.whole))
        card = Card(
            breakable(f"To {prepared.form.recipient or 'the buyer'} on {self._site}"),
            breakable(self._place.address),
        )
        card.content.addWidget(body(breakable(prepared.form.text)))
        clear(self._facts.content)
        self._facts.content.addWidget(card)
        self._facts.content.addWidget(Banner(_UNREAD_NAME))
        for warning in prepared.suggestion.reasons(Level.WARN):
            self._facts.content.addWidget(Banner(breakable(warning), "warning"))
        self._states.show_content()
        # The second half of a double click must not land on a button that has just appeared.
        self.send.setEnabled(False)
        self.send.show()
        pause = QGuiApplication.styleHints().mouseDoubleClickInterval()
        QTimer.singleShot(pause, self.send, partial(self.send.setEnabled, True))

    def _confirm(self) -> None:
        if self._prepared and not self._sending:
            self._sending = True
            self._wait("Sending, and reading the conversation back…")
            self._work = self._services.engine.start(self, self._send(self._prepared), self._fail)

    async def _send(self, prepared: PreparedReply) -> None:
        engine, approvals = self._services.engine, self._services.trade.approvals
        try:
            approval = await engine.call(approvals.grant, prepared.terms, Confirmer.DIALOG, prepared.trail)
            await engine.run(self._sender.send(prepared, approval))
        finally:
            self._sending = False
        self._prepared = None
        self.accept()

    def _explain(self, halted: Halted) -> None:
        if halted.obstacle is Obstacle.SIGN_IN:
            self._fail(str(halted), "Sign in", self._sign_in)
        elif halted.obstacle is Obstacle.STEP:
            self._fail(str(halted), "Show Scout", lambda: self._services.engine.start(self, self._teach()))
        else:
            self._fail(str(halted))

    def _sign_in(self) -> None:
        self.reject()
        self._services.sign_in(self._place.site)

    async def _teach(self) -> None:
        if await teach(self._services, self._place, self):
            self._begin()

    def _fail(self, text: str, action: str = "Try again", remedy: Callable[[], object] | None = None) -> None:
        self._give_up()
        self._remedy = remedy or self._begin
        self._states.show_error(text, action, "Nothing was sent")
        self.cancel.setEnabled(True)

    def _wait(self, text: str) -> None:
        self._states.show_loading(text)
        self.cancel.setEnabled(not self._sending)
        self.send.hide()

    def _give_up(self) -> None:
        if prepared := self._prepared:
            self._prepared = None
            self._services.engine.submit(self._sender.give_up(prepared))
