"""One of the user's items, chosen by typing any part of its title."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QCompleter

from scout_app.model.formatting import money_text
from scout_app.model.ledger import Item
from scout_ui.theme.scale import Space
from scout_ui.widgets.forms import Choice
from scout_ui.widgets.labels import one_line


class ItemChoice(Choice):
    def __init__(self, none: str) -> None:
        super().__init__()
        self._none = none
        self._items: Sequence[Item] | None = None
        self.setAccessibleName("Item")
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if completer := self.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        if edit := self.lineEdit():  # half a title must not look like a choice
            edit.editingFinished.connect(self._show_choice)
        self.activated.connect(self._show_choice)
        self.offer(())

    @property
    def item_id(self) -> int | None:
        return self.currentData() or None

    def offer(self, items: Sequence[Item]) -> None:
        if items != self._items:
            self._items, chosen = items, self.item_id
            self.clear()
            self.addItem(self._none, 0)
            for item in sorted(items, key=lambda item: item.stock <= 0):
                note = "Sold" if item.stock <= 0 else money_text(item.asking) if item.asking else "No price"
                self.addItem(f"{note} · {one_line(item.title)}", item.id)  # the end may be cut off
            self.choose(chosen)

    def choose(self, item_id: int | None) -> None:
        self.setCurrentIndex(max(self.findData(item_id or 0), 0))
        self._show_choice()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (edit := self.lineEdit()) and not edit.isModified():
            self._show_choice()

    def _show_choice(self) -> None:
        if edit := self.lineEdit():
            title, room = self.itemText(self.currentIndex()), edit.width() - Space.S
            edit.setText(edit.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room))
            edit.setCursorPosition(0)
