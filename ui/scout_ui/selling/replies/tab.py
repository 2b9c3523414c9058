"""Buyers' messages, beside the reply to the one that is chosen."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from scout_app.hunt.events import Topic
from scout_app.model.buyers import BuyerMessage, Route
from scout_app.model.conversation import State
from scout_app.model.formatting import counted
from scout_app.model.ledger import Item
from scout_ui.bridge import Reloader
from scout_ui.deals.wording import dotted
from scout_ui.on_screen import WhileOnScreen
from scout_ui.selling.replies.answer import AnswerView
from scout_ui.selling.replies.paste_dialog import PasteDialog
from scout_ui.selling.replies.read_dialog import ReadDialog
from scout_ui.selling.replies.wording import OUTCOMES, ROUTES
from scout_ui.services import Services
from scout_ui.theme.icons import icon
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.labels import one_line
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import StateStack

_LIST_WIDTH = 250
_GLIMPSE = 80  # characters
_EMPTY = (
    "Paste a buyer's message or a live sale's chat, or let Scout read your inbox on a site. "
    "It suggests a reply in the buyer's language, from your stock and your terms."
)


class RepliesTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._engine, self._replies = services, services.engine, services.resale.replies
        self._messages: list[BuyerMessage] = []
        self._items: list[Item] = []
        self._routes: dict[BuyerMessage, Route] = {}
        self._chosen = 0
        self.paste = Button("Paste a message…", "primary", "mdi6.content-paste")
        self.read = Button("Read your inbox…", icon="mdi6.inbox-arrow-down-outline")
        self.clear = Button("Clear answered…", "quiet")
        self.terms = Button("Your terms…", icon="mdi6.file-document-edit-outline")
        self.list, self.answer = QListWidget(), AnswerView(services)
        self._states = StateStack(holder(row(self.list, self.answer, gap=Space.M)), "Opening your messages…")
        self._reload = Reloader(self._engine, self, self._load, self._fail)
        self._sort = Reloader(self._engine, self, self._find_routes, lambda _: None)
        self._lay_out()
        WhileOnScreen(self._engine, self, self._reload, [Topic.SELLING, Topic.SETTINGS])
        self._states.retry_clicked.connect(self._reload.restart)
        self.list.currentRowChanged.connect(self._choose)
        self.answer.heard.connect(self._turn_to)
        self.paste.clicked.connect(lambda: self._engine.start(self, self._paste()))
        self.read.clicked.connect(lambda: self._engine.start(self, self._read()))
        self.terms.clicked.connect(lambda: self._engine.start(self, self._edit_terms()))
        self.clear.clicked.connect(lambda: self._engine.start(self, self._clear()))

    def _lay_out(self) -> None:
        self.list.setAccessibleName("Buyers' messages")
        self.list.setFixedWidth(_LIST_WIDTH)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setUniformItemSizes(True)
        buttons = row(self.paste, self.read, STRETCH, self.clear, self.terms)
        self.setLayout(column(buttons, self._states, gap=Space.M, grow=1))
        self.clear.hide()

    def _fail(self, text: str) -> None:
        self._states.show_error(text, title="Your messages could not be read")

    async def _load(self) -> None:
        self._items = await self._engine.call(self._services.resale.ledger.items)
        self._messages = messages = await self._engine.call(self._replies.messages)
        with QSignalBlocker(self.list):
            self.list.clear()
            for message in messages:
                self.list.addItem(self._described(QListWidgetItem(), message))
            ids = [message.id for message in messages]
            self.list.setCurrentRow(ids.index(self._chosen) if self._chosen in ids else 0)
        self._choose(self.list.currentRow())
        self.clear.setVisible(bool(self._answered()))
        if messages:
            self._states.show_content()
        else:
            self._states.show_empty(
                "No messages from buyers yet", _EMPTY, icon="mdi6.message-reply-text-outline"
            )
        if any(message.is_open for message in messages):
            self._sort()

    async def _find_routes(self) -> None:
        """One at a time, so that the message on show never waits for a whole chat."""
        await self._engine.call(self._replies.warm_up)
        for message in [each for each in self._messages if each.is_open and each not in self._routes]:
            self._routes[message] = (await self._engine.call(self._replies.suggest, message.id)).route
            if message in self._messages:
                self._described(self.list.item(self._messages.index(message)), message)

    def _described(self, entry: QListWidgetItem, message: BuyerMessage) -> QListWidgetItem:
        route = self._routes.get(message)
        mark = OUTCOMES.get(message.state) or (ROUTES[route] if route else None)
        name = message.buyer or (
            self._services.scout.source_title(message.place.site) if message.place else ""
        )
        head = dotted(name, mark.text if mark else "") or "A buyer"
        entry.setText(f"{head}\n{one_line(message.text)[:_GLIMPSE]}")
        entry.setIcon(icon(mark.icon, mark.tone) if mark and mark.icon else icon("mdi6.message-outline"))
        return entry

    def _choose(self, place: int) -> None:
        if 0 <= place < len(self._messages):
            self._chosen = self._messages[place].id
            self.answer.show_message(self._messages[place], self._items)

    def _turn_to(self, message_id: int) -> None:
        self._chosen = message_id
        self._reload.restart()

    def _answered(self) -> list[int]:
        return [each.id for each in self._messages if each.state in (State.SENT, State.BY_HAND)]

    async def _paste(self) -> None:
        self._sort()  # its second of warming up passes while the user is in the dialog
        dialog = PasteDialog(self, self._services, self._items)
        if await accepted(dialog):
            self._turn_to(dialog.added[0].id)

    async def _read(self) -> None:
        self._sort()
        dialog = ReadDialog(self, self._services, self._items, await self._engine.call(self._replies.sites))
        if not await accepted(dialog):
            return
        if dialog.reading.added:
            self._turn_to(dialog.reading.added[0].id)
        self._services.show_message(dialog.reading.summary)

    async def _edit_terms(self) -> None:
        from scout_ui.selling.replies.terms_dialog import TermsDialog

        await self._engine.call(self._replies.warm_up)
        await accepted(TermsDialog(self, self._services, await self._engine.call(self._replies.terms)))

    async def _clear(self) -> None:
        ids = self._answered()
        text = "Scout forgets what it offered these buyers. The audit log keeps your replies."
        if await accepted(
            Notice(self, f"Remove {counted(len(ids), 'answered message')}?", text, "Remove", "danger")
        ):
            await self._engine.call(self._replies.remove, *ids)
