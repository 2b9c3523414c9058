"""One of the user's items, chosen by typing any part of its title."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter

from scout_app.model.formatting import money_text
from scout_app.model.ledger import Item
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
            edit.editingFinished.connect(lambda: self.choose(self.item_id))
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
        self.setEditText(self.itemText(self.currentIndex()))
        if edit := self.lineEdit():
            edit.setCursorPosition(0)
