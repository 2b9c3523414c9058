"""What the buyer can do to one offer or to several: its words, its key and its buttons."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from scout_app.model.deal import BLOCKED, SKIPPED, Deal
from scout_ui.theme.icons import icon
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.labels import set_tooltip
from scout_ui.widgets.layouts import column, row

MOST_COMPARED = 4


class Face(NamedTuple):
    key: str
    text: str
    reverse: str  # its text where it would be taken back
    icon: str
    hint: str


class Command(Enum):
    SAVE = Face("S", "Save", "Saved", "mdi6.bookmark-outline", "Keep it under Saved, even once it is sold")
    SKIP = Face("X", "Skip", "Unskip", "mdi6.debug-step-over", "Set it aside until its price drops")
    HIDE = Face("H", "Hide", "Unhide", "mdi6.eye-off-outline", "Hide it for good, with any relist")
    NOTE = Face("N", "Note…", "Note…", "mdi6.note-edit-outline", "Write a note that only you see")
    BLOCK = Face(
        "B", "Block seller", "Unblock seller", "mdi6.account-cancel-outline", "Filter out all that they sell"
    )
    CORRECT = Face(
        "W", "This is wrong", "Let Scout decide", "mdi6.undo-variant", "Overrule why it was filtered out"
    )
    COMPARE = Face("C", "Compare", "Compare", "mdi6.compare-horizontal", "Two to four, side by side")

    def is_done(self, deals: Sequence[Deal]) -> bool:
        """Whether it holds for all of them already, so that giving it takes it back."""
        holds = _HOLDS.get(self)
        return holds is not None and all(map(holds, deals))

    def applies_to(self, deals: Sequence[Deal]) -> bool:
        if self is Command.COMPARE:
            return 2 <= len(deals) <= MOST_COMPARED
        if self is Command.CORRECT:
            return any(deal.offer.corrected or is_correctable(deal) for deal in deals)
        return bool(deals)

    def text_for(self, deals: Sequence[Deal]) -> str:
        return self.value.reverse if self.is_done(deals) else self.value.text


def is_correctable(deal: Deal) -> bool:
    from scout_app.judge.overruling import objections_of  # the first cards are painted without the judge

    return deal.rejection == deal.offer.verdict.rejection and bool(objections_of(deal.offer.verdict))


_HOLDS: dict[Command, Callable[[Deal], bool]] = {
    Command.SAVE: lambda deal: deal.saved,
    Command.SKIP: lambda deal: deal.rejection == SKIPPED,
    Command.HIDE: lambda deal: deal.offer.hidden,
    Command.BLOCK: lambda deal: deal.offer.verdict.rejection == BLOCKED,
    Command.CORRECT: lambda deal: deal.offer.corrected and not is_correctable(deal),
}


class CommandButtons(QWidget):
    """In a row for one offer, where the rarer commands are icons, or in a column for several."""

    chosen = Signal(Command)

    def __init__(self, *, compact: bool) -> None:
        super().__init__()
        self.buttons: dict[Command, Button] = {}
        for command in Command:
            face = command.value
            if not compact:
                self.buttons[command] = Button(face.text, icon=face.icon)
            elif command in (Command.NOTE, Command.BLOCK):
                self.buttons[command] = IconButton(face.icon, face.text)
            elif command not in (Command.CORRECT, Command.COMPARE):
                self.buttons[command] = Button(face.text, "quiet", face.icon)
        self.setLayout((row if compact else column)(*self.buttons.values(), gap=0 if compact else 6))
        for command, button in self.buttons.items():
            button.clicked.connect(lambda _=False, command=command: self.chosen.emit(command))

    def show_for(self, deals: Sequence[Deal]) -> None:
        for command, button in self.buttons.items():
            text, face = command.text_for(deals), command.value
            if isinstance(button, IconButton):
                button.setAccessibleName(text)
            else:
                button.setText(text)
            set_tooltip(button, f"{text} ({face.key})" + ("" if command.is_done(deals) else f"\n{face.hint}"))
            button.setEnabled(command.applies_to(deals))
        self.buttons[Command.SAVE].set_icon(
            "mdi6.bookmark" if Command.SAVE.is_done(deals) else Command.SAVE.value.icon
        )


def fill_menu(
    menu: QMenu, commands: Sequence[Command], deals: Sequence[Deal], give: Callable[[Command], None]
) -> None:
    for command in commands:
        if command.applies_to(deals):
            text = command.text_for(deals).replace("Saved", "Remove from Saved")
            action = menu.addAction(icon(command.value.icon), f"{text}\t{command.value.key}")
            action.triggered.connect(lambda _=False, command=command: give(command))
