"""From a draft to its one sending: what the dialogs for a question and for an offer share."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QLayout, QStackedWidget, QWidget

from scout_app.model.conversation import Entry, State
from scout_app.model.deal import Deal
from scout_app.model.formatting import money_text
from scout_app.model.site_pages import Halted, Obstacle, Purpose
from scout_app.trade.approvals import Confirmer
from scout_app.trade.messages.review import Letter, Review, Way
from scout_app.trade.messages.sending import Prepared
from scout_ui.bridge import Reloader
from scout_ui.buying.item import item_summary
from scout_ui.buying.teach import TeachDialog
from scout_ui.conversations.checks import ChecksView
from scout_ui.conversations.confirmation import Confirmation
from scout_ui.conversations.outcome import outcome_of
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner, StatePanel

_SIZE = (900, 620)


class SendingDialog(QDialog):
    """No button is the default, so Enter presses none."""

    def __init__(self, services: Services, deal: Deal, title: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._services, self._engine, self._deal = services, services.engine, deal
        self._sender = services.trade.conversations.sender
        self._site = services.scout.source_title(deal.listing.site, deal.listing.edition)
        self._reviewed: Review | None = None
        self._prepared: Prepared | None = None
        self._entry: Entry | None = None
        self._work: asyncio.Task[None] | None = None
        self._sending = False
        self._by_scout = False  # as last reviewed, so that a half-typed amount changes no button
        self._remedy: Callable[[], object] = lambda: None
        self._check = Reloader(self._engine, self, self._review, self._complain)

        self.checks, self.problem, self.way = ChecksView(), Banner(), muted()
        self.confirmation, self.state = Confirmation(), StatePanel()
        self._draft_area, self._editor, self._pages = ScrollColumn(gap=Space.M), QWidget(), QStackedWidget()
        self.myself = self._button("I contacted them myself", self._note_own_contact, kind="quiet")
        self.teach = self._button("Teach Scout to send here", self._teach_missing, kind="quiet")
        self.cancel = self._button("Cancel", self.reject)
        self.back = self._button("Back", self._edit)
        self.copy = self._button("Copy and open the listing", self._hand_over)
        self.copy_only = self._button(self.copy.text(), self._hand_over, kind="primary")
        self.fill = self._button(f"Review on {self._site}", self._prepare, kind="primary")
        self.send = self._button("Send", self._send, kind="primary")
        self.not_sent = self._button("I did not send it", lambda: self._settle(False))
        self.sent = self._button("I sent it", lambda: self._settle(True), kind="primary")
        self.close_button = self._button("Close", self.accept)
        self._buttons = (
            *(self.cancel, self.back, self.myself, self.teach, self.copy, self.copy_only, self.fill),
            *(self.send, self.close_button, self.not_sent, self.sent),
        )
        self.problem.action_clicked.connect(lambda: self._remedy())

    def letter(self) -> Letter | None:
        """What the editor holds; None while that is nothing to send."""
        raise NotImplementedError

    def show_review(self, review: Review) -> None:
        self.checks.show_checks(review.checks)
        by_hand = f"{review.why_by_hand} You send it yourself, and Scout keeps the record."
        by_scout = "Scout fills in the site's form and shows it to you. Nothing is sent until you confirm."
        self._by_scout = review.way is not Way.BY_HAND
        self.way.setText(by_scout if self._by_scout else by_hand)

    def done(self, result: int) -> None:
        if not self._sending:
            self._abandon()
            super().done(result)

    def _lay_out(self, editor: QLayout) -> None:
        summary = item_summary(self._deal, self._site, self._services.photos)
        self._draft_area.content.addLayout(column(summary, editor, gap=Space.M))
        # The checks stay in sight, since they say why a button is greyed out.
        page_layout = column(self._draft_area, self.checks, self.way, gap=Space.M, grow=0)
        self._editor.setLayout(page_layout)
        for page in (self._editor, self.confirmation, self.state):
            self._pages.addWidget(page)
        # Cancel keeps to the far side, or Send would appear under a pointer that was on its way there.
        buttons = row(*self._buttons[:4], STRETCH, *self._buttons[4:])
        self.setLayout(column(self._pages, self.problem, buttons, gap=Space.M, margin=Space.XL))
        self.resize(*_SIZE)
        self._edit()

    def _button(self, text: str, slot: Callable[[], object], **looks: Any) -> Button:
        button = Button(text, **looks)
        button.clicked.connect(lambda: slot())
        return button

    def _show(self, page: QWidget, *buttons: Button) -> None:
        self._pages.setCurrentWidget(page)
        for button in self._buttons:
            button.setVisible(button in buttons)

    def _hold_back(self, *buttons: Button) -> None:
        """The second half of a double click must not land on a button that has just appeared."""
        for button in buttons:
            button.setEnabled(False)
            pause = QGuiApplication.styleHints().mouseDoubleClickInterval()
            QTimer.singleShot(pause, button, partial(button.setEnabled, True))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        """One thing at a time, so that a double click does it once."""
        if self._work and not self._work.done():
            work.close()
            return
        self.problem.show_message("")
        self._work = self._engine.start(self, work, self._fail)

    def _edit(self) -> None:
        self._abandon()
        self._pages.setCurrentWidget(self._editor)
        self._show_ways()
        self._check()

    def _abandon(self) -> None:
        if self._work and self._work is not asyncio.current_task(self._work.get_loop()):
            self._work.cancel()
        if prepared := self._prepared:
            self._prepared = None
            self._engine.submit(self._sender.give_up(prepared))

    def _fail(self, message: str) -> None:
        self._edit()
        self._complain(message)

    def _complain(self, message: str, action: str = "", remedy: Callable[[], object] = lambda: None) -> None:
        self._remedy = remedy
        self.problem.show_message(breakable(message), "error", action)

    async def _review(self) -> None:
        letter = self.letter()
        self._reviewed = await self._engine.call(self._sender.review, letter) if letter else None
        if self._reviewed:
            self.show_review(self._reviewed)
        self.checks.setVisible(self._reviewed is not None)
        if self._pages.currentWidget() is self._editor:
            self._show_ways()

    def _show_ways(self) -> None:
        review = self._reviewed
        ways = [self.copy, self.fill] if self._by_scout else [self.copy_only]
        lesson = [self.teach] if review and review.teachable else []
        self._show(self._editor, self.myself, self.cancel, *ways, *lesson)
        for button in (self.copy, self.copy_only, self.fill):
            button.setEnabled(review is not None and not review.blocked)

    def _prepare(self) -> None:
        async def prepare(letter: Letter) -> None:
            self.state.show_loading(f"Filling in the form on {self._site}. Nothing is sent yet.")
            self._show(self.state, self.back, self.cancel)
            try:
                self._prepared = prepared = await self._engine.run(self._sender.prepare(letter))
            except Halted as halted:
                self._edit()
                self._explain(halted)
                return
            screenshot = await self._engine.call(QImage.fromData, prepared.form.screenshot.whole)
            self.confirmation.show_prepared(prepared, screenshot)
            self.send.setText(f"Offer {money_text(letter.amount)}" if letter.amount else "Send")
            self._show(self.confirmation, self.back, self.cancel, self.send)
            self._hold_back(self.send)

        if letter := self.letter():
            self._start(prepare(letter))

    def _explain(self, halted: Halted) -> None:
        message = f"Nothing was sent. {halted}"
        purpose = Purpose.OFFER if self._reviewed and self._reviewed.way is Way.FORM else Purpose.MESSAGE
        if halted.obstacle is Obstacle.SIGN_IN:
            self._complain(message, "Sign in", lambda: self._services.sign_in(self._deal.listing.site))
        elif halted.obstacle is Obstacle.STEP:
            self._complain(message, "Show Scout", lambda: self._start(self._teach(purpose, halted.step)))
        else:
            self._complain(message)

    def _send(self) -> None:
        async def send(prepared: Prepared) -> None:
            approvals, self._sending = self._services.trade.approvals, True
            self.state.show_loading("Sending, and reading the conversation back…")
            self._show(self.state)
            try:
                approval = await self._engine.call(
                    approvals.grant, prepared.terms, Confirmer.DIALOG, prepared.trail
                )
                entry = await self._engine.run(self._sender.send(prepared, approval))
            finally:
                self._sending = False
            self._prepared = None
            self._show_outcome(entry)

        if self._prepared:
            self._start(send(self._prepared))

    def _hand_over(self) -> None:
        async def hand_over(letter: Letter) -> None:
            entry = await self._engine.call(self._sender.hand_over, letter)
            QGuiApplication.clipboard().setText(entry.text)
            self._services.open_listing(self._deal.listing)
            self._show_outcome(entry)

        if letter := self.letter():
            self._start(hand_over(letter))

    def _settle(self, sent: bool) -> None:
        async def settle(entry: Entry) -> None:
            self._show_outcome(
                await self._engine.call(self._services.trade.conversations.settle, entry.id, sent)
            )

        if self._entry:
            self._start(settle(self._entry))

    def _show_outcome(self, entry: Entry) -> None:
        self._entry = entry
        title, text, icon = outcome_of(entry, self._site)
        self.state.show_empty(title, breakable(text), icon=icon)
        if entry.state is State.HANDED_OVER:
            self._show(self.state, self.not_sent, self.sent)
            self._hold_back(self.not_sent, self.sent)
        else:
            self._show(self.state, self.close_button, *([self.back] if entry.state is State.NOT_SENT else []))

    def _note_own_contact(self) -> None:
        async def note() -> None:
            await self._engine.call(self._services.trade.conversations.contacted_myself, self._deal.offer)
            self._services.show_message("Noted. Add their reply in Activity, Conversations.")
            self.accept()

        self._start(note())

    def _teach_missing(self) -> None:
        if self._reviewed and self._reviewed.teachable:
            self._start(self._teach(self._reviewed.teachable))

    async def _teach(self, purpose: Purpose, step: str = "") -> None:
        await accepted(TeachDialog(self._services, self._deal.listing, purpose, step, self))
        self._check()
