"""A buyer's message, or a live sale's chat, pasted."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from scout_app.model.buyers import BuyerMessage
from scout_app.model.ledger import Item
from scout_app.resale.replies.live_chat import looks_like_chat
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.selling.replies.item_choice import ItemChoice
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.widgets.buttons import Toggle
from scout_ui.widgets.forms import FormRow

_GLANCE = 5000  # characters


class PasteDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, items: Sequence[Item]) -> None:
        super().__init__(parent, services, "Paste a buyer's message", "Suggest a reply", width=660)
        self.added: list[BuyerMessage] = []
        self.text, self.buyer = QPlainTextEdit(), QLineEdit()
        self.item = ItemChoice("Let Scout find it")
        self.live = Toggle("A live sale's chat: each line is a message, as in “Ola: still there?”")
        self.text.setTabChangesFocus(True)
        self.text.setFixedHeight(160)
        self.item.offer(items)
        self.content.addWidget(
            FormRow("Message", self.text, "Links in it stay text. Scout never opens them.")
        )
        self.content.addWidget(self.live)
        about = FormRow("About", self.item, "The listing that it was written under.")
        name = FormRow("Buyer", self.buyer, "With a name, Scout remembers the haggling.")
        self.content.addLayout(side_by_side(about, name))
        self.live.toggled.connect(name.setDisabled)
        self.text.textChanged.connect(self._guess)
        self.live.clicked.connect(self._stop_guessing)
        self._is_told = False

    async def save(self) -> None:
        self.added = await self.services.engine.call(
            self.services.resale.replies.paste,
            self.text.toPlainText(),
            buyer=self.buyer.text(),
            item_id=self.item.item_id,
            live=self.live.isChecked(),
        )

    def _guess(self) -> None:
        if not self._is_told:
            self.live.setChecked(looks_like_chat(self.text.toPlainText()[:_GLANCE]))

    def _stop_guessing(self) -> None:
        self._is_told = True
