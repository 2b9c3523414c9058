"""One buyer's message: its route and evidence, the reply to edit, and the five checks on it."""

from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from scout_app.model.buyers import BuyerMessage
from scout_app.model.conversation import State
from scout_app.model.ledger import Item
from scout_app.resale.ledger.changes import USUAL_MARKDOWN
from scout_app.trade.messages.phrasebook import language_names
from scout_ui.bridge import Reloader
from scout_ui.conversations.checks import ChecksView
from scout_ui.selling.replies.item_choice import ItemChoice
from scout_ui.selling.replies.message_card import MessageCard
from scout_ui.selling.replies.send_dialog import SendDialog
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.frames import Collapsible, ScrollColumn
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.picker import Picker

if TYPE_CHECKING:
    from scout_app.resale.replies.suggestions import Suggestion


class AnswerView(QWidget):
    heard = Signal(int)  # the id of a new message

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._engine, self._replies = services, services.engine, services.resale.replies
        self._message: BuyerMessage | None = None
        self._edits: dict[int, str] = {}  # by message, kept while another is looked at
        self.suggestion: Suggestion | None = None
        self.card, self.reply, self.checks = MessageCard(services), QPlainTextEdit(), ChecksView()
        self.item = ItemChoice("No item in particular")
        self.language: Picker[str] = Picker("Language of the reply")
        self.advice, self.problem, self.meaning, self._reasons = Banner(), Banner(), muted(), muted()
        self.mark_down = IconButton("mdi6.sale-outline", f"Mark this item down by {USUAL_MARKDOWN}%")
        self.feature = IconButton(
            "mdi6.star-outline", "Feature this item: a live chat is taken to be about it"
        )
        self.remove = IconButton("mdi6.trash-can-outline", "Remove this message")
        self.restore = Button("Undo my edits", "quiet")
        self.read = Button("Read again", "quiet", "mdi6.refresh")
        self.copy, self.copy_only = Button("Copy"), Button("Copy the reply", "primary", "mdi6.content-copy")
        self.review = Button("Review", "primary")
        self.not_sent, self.sent = Button("It was not sent"), Button("It was sent", "primary")
        self._ways = (self.restore, self.copy, self.copy_only, self.review, self.not_sent, self.sent)
        self._check = Reloader(self._engine, self, self._suggest, self._complain)
        self._lay_out()
        self._connect()

    def show_message(self, message: BuyerMessage, items: Sequence[Item]) -> None:
        if self._message is None or message.id != self._message.id:
            self.suggestion = None
            self.problem.show_message("")
            self._put(self._edits.get(message.id, ""))
        self._message = message
        self.item.offer(items)
        self.card.show_message(message, self.suggestion)
        self._show_ways()
        self._check.restart()

    def _lay_out(self) -> None:
        self.reply.setAccessibleName("Your reply")
        self.reply.setTabChangesFocus(True)
        self.reply.setFixedHeight(84)
        about = row(self.item, self.mark_down, self.feature, self.language, gap=Space.XS, grow=0)
        self.details = Collapsible("What was checked")
        self.details.content.addWidget(self._reasons)
        self._editor = holder(column(about, self.reply, self.meaning, self.advice, self.details))
        scrolled = ScrollColumn(gap=Space.S)
        scrolled.content.addWidget(self.card)
        scrolled.content.addWidget(self._editor)
        # The checks stay in sight, since they say why a button is greyed out.
        layout = column(
            scrolled, self.checks, self.problem, row(self.remove, self.read, STRETCH, *self._ways), grow=0
        )
        self.setLayout(layout)

    def _connect(self) -> None:
        changes = self._services.resale.ledger.changes
        self.reply.textChanged.connect(self._edited)
        self.item.activated.connect(lambda: self._correct(item_id=self.item.item_id))
        self.language.activated.connect(lambda: self._correct(language=self.language.value))
        self.restore.clicked.connect(self._forget_edits)
        self.mark_down.clicked.connect(
            lambda: self._change(lambda id_: changes.mark_down(id_, USUAL_MARKDOWN).text)
        )
        self.feature.clicked.connect(lambda: self._change(lambda id_: changes.feature(id_).text))
        self._on(self.remove, lambda message: self._engine.call(self._replies.remove, message.id))
        self._on(self.sent, lambda message: self._engine.call(self._replies.settle, message.id, True))
        self._on(self.not_sent, lambda message: self._engine.call(self._replies.settle, message.id, False))
        for button, work in (
            (self.copy, self._copy),
            (self.copy_only, self._copy),
            (self.review, self._review),
        ):
            self._on(button, work)
        self._on(self.read, self._read_again)

    def _on(self, button: Button, work: Callable[[BuyerMessage], Coroutine[Any, Any, object]]) -> None:
        async def run(message: BuyerMessage) -> None:
            button.blockSignals(True)  # a double click does it once
            try:
                await work(message)
            finally:
                button.blockSignals(False)

        def start() -> None:
            self.problem.show_message("")
            if self._message:
                self._engine.start(self, run(self._message), self._complain)

        button.clicked.connect(start)

    async def _suggest(self) -> None:
        if (message := self._message) is None or not message.is_open:
            return
        edited = self._edits.get(message.id)
        made = await self._engine.call(self._replies.suggest, message.id, edited)
        if edited != self._edits.get(message.id):  # typed on meanwhile, which asks again
            return
        self.suggestion = made
        if edited is None:
            self._put(made.text)
        self.card.show_message(message, made)
        self.item.choose(made.item.id if made.item else None)
        self.language.offer(language_names(), made.language)  # the suggestion has read their file by now
        self.meaning.show_text(
            breakable(f"In English: {made.meaning}") if made.meaning and edited is None else ""
        )
        self.advice.show_message(breakable(" ".join(made.advice)))
        self.checks.show_checks(made.checks)
        self._reasons.setText(
            breakable("\n".join(f"{each.name}: {' '.join(each.reasons)}" for each in made.checks))
        )
        self._show_ways()

    def _show_ways(self) -> None:
        if (message := self._message) is None:
            return
        made, place = self.suggestion, message.place
        if message.is_open:
            shown = [self.copy, self.review] if place and place.address else [self.copy_only]
            shown += [self.restore] if message.id in self._edits else []
        else:
            settling = {State.UNCLEAR: [self.not_sent, self.sent], State.BY_HAND: [self.not_sent]}
            shown = settling.get(message.state, [])
        for button in self._ways:
            button.setVisible(button in shown)
        for button in (self.copy, self.copy_only, self.review):
            button.setEnabled(made is not None and not made.blocked)
        item = made.item if made else None
        self.mark_down.setEnabled(bool(item and item.stock > 0 and item.asking and item.asking != item.floor))
        self.feature.setEnabled(bool(item and item.stock > 0 and not item.featured))
        self.read.setVisible(place is not None)
        self._editor.setVisible(message.is_open)
        self.checks.setVisible(message.is_open and made is not None)
        if place:
            self.review.setText(f"Review on {self._services.scout.source_title(place.site, place.edition)}")

    def _put(self, text: str) -> None:
        if text != self.reply.toPlainText():
            with QSignalBlocker(self.reply):
                self.reply.setPlainText(text)

    def _edited(self) -> None:
        if self._message:
            self._edits[self._message.id] = self.reply.toPlainText()
            self._check()

    def _forget_edits(self) -> None:
        if self._message:
            self._edits.pop(self._message.id, None)
            self._check.restart()

    def _correct(self, **said: Any) -> None:
        if message := self._message:
            told: dict[str, Any] = {"item_id": message.item_id, "language": message.language} | said
            self._engine.start(
                self, self._engine.call(self._replies.correct, message.id, **told), self._complain
            )

    def _change(self, change: Callable[[int], str]) -> None:
        async def make(item_id: int) -> None:
            self._services.show_message(
                f"{await self._engine.call(change, item_id)} Roll it back under Changes."
            )

        if self.suggestion and self.suggestion.item:
            for button in (self.mark_down, self.feature):
                button.setEnabled(False)
            self._engine.start(self, make(self.suggestion.item.id), self._complain)

    async def _copy(self, message: BuyerMessage) -> None:
        copied = await self._engine.call(self._replies.sender.hand_over, message.id, self.reply.toPlainText())
        QGuiApplication.clipboard().setText(copied.reply)
        self._services.show_message("Copied. Paste it into the chat.")

    async def _review(self, message: BuyerMessage) -> None:
        if message.place:
            await accepted(SendDialog(self, self._services, message, message.place, self.reply.toPlainText()))

    async def _read_again(self, message: BuyerMessage) -> None:
        if message.place:
            self.problem.show_message("Reading the conversation…")
            reading = await self._engine.run(
                self._replies.sender.read(message.place, message.item_id, message.buyer)
            )
            self.problem.show_message("" if reading.added else "The buyer has written nothing new.")
            if reading.added:
                self.heard.emit(reading.added[0].id)

    def _complain(self, text: str) -> None:
        self.problem.show_message(breakable(text), "error")
        self._show_ways()
