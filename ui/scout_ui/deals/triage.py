"""Carries out save, skip, hide, note, block and correct, says what was done, and undoes it."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from scout_app.hunt.marking import Undo
from scout_app.model.deal import Deal
from scout_app.model.errors import ScoutError
from scout_app.model.formatting import counted
from scout_ui.deals.commands import Command, is_correctable
from scout_ui.deals.mark_dialogs import NoteDialog
from scout_ui.services import Services
from scout_ui.shell.toasts import Actions as ToastActions
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.labels import one_line

_UNDOS_KEPT = 50
_TITLE_SHOWN = 30
_SAID = {  # when given, and when taken back
    Command.SAVE: ("Saved {}.", "Removed {} from Saved."),
    Command.SKIP: ("Skipped {} until the price drops.", "No longer skipping {}."),
    Command.HIDE: ("Hid {}.", "No longer hiding {}."),
    Command.BLOCK: ("Blocked {}.", "Unblocked {}."),
    Command.CORRECT: ("Overruled Scout on {}.", "Scout decides again on {}."),
    Command.NOTE: ("Noted on {}.", "Removed the note from {}."),
}


@dataclass(frozen=True, slots=True, eq=False)
class _Done:
    text: str
    undo: Undo
    offer_ids: Sequence[int]


class Triage(QObject):
    changed = Signal(object)  # the Command that was carried out
    undone = Signal(object)  # the ids of the offers concerned

    def __init__(self, services: Services, page: QWidget, offer: Callable[[str, ToastActions], None]) -> None:
        """`offer` shows a notice with buttons."""
        super().__init__(page)
        self._engine, self._marks = services.engine, services.scout.boards.marks
        self._page = page
        self._offer = offer
        self._done: deque[_Done] = deque(maxlen=_UNDOS_KEPT)
        self._in_turn = asyncio.Lock()

    def give(self, command: Command, deals: Sequence[Deal]) -> None:
        self._engine.start(self, self._give(command, deals))

    def undo(self, done: _Done | None = None) -> None:
        """Without `done`, the latest."""
        self._engine.start(self, self._undo(done))

    async def _give(self, command: Command, deals: Sequence[Deal]) -> None:
        wanted, ids = not command.is_done(deals), [deal.offer.id for deal in deals]
        if command is Command.NOTE:
            dialog = NoteDialog(self._page, deals)
            if not await accepted(dialog):
                return
            wanted, change = bool(dialog.text), partial(self._marks.note, ids, dialog.text)
        elif command is Command.CORRECT:
            deals = [deal for deal in deals if is_correctable(deal) or not wanted]
            change = partial(self._marks.correct, [deal.offer for deal in deals], wanted)
        else:
            marks = self._marks
            methods = {Command.SAVE: marks.save, Command.SKIP: marks.skip, Command.HIDE: marks.hide}
            change = partial(methods.get(command, marks.block_sellers), ids, wanted)
        what = _sellers(deals) if command is Command.BLOCK else _listings(deals)
        try:
            async with self._in_turn:
                done = _Done(_SAID[command][not wanted].format(what), await self._engine.call(change), ids)
                self._done.append(done)
        except ScoutError:
            self.changed.emit(command)  # the page has gone ahead, and must show how things really stand
            raise
        left = _unnamed(deals) if command is Command.BLOCK and wanted else ""
        self._offer(done.text + left, {"Undo": partial(self.undo, done)})
        self.changed.emit(command)

    async def _undo(self, done: _Done | None) -> None:
        async with self._in_turn:
            done = done or next(reversed(self._done), None)
            if done is None or done not in self._done:
                self._offer("There is nothing to undo.", {})
                return
            await self._engine.call(done.undo)
            self._done.remove(done)
        self._offer(f"Undone: {done.text}", {})
        self.undone.emit(done.offer_ids)


def _listings(deals: Sequence[Deal]) -> str:
    if len(deals) != 1:
        return counted(len(deals), "listing")
    title = one_line(deals[0].listing.title)
    return f"“{title[:_TITLE_SHOWN].rstrip()}…”" if len(title) > _TITLE_SHOWN else f"“{title}”"


def _sellers(deals: Sequence[Deal]) -> str:
    listings = (deal.listing for deal in deals)
    named = {(each.site, each.seller.id or each.seller.name): each.seller.name for each in listings}
    names = [name for (_, key), name in named.items() if key]
    return names[0] or "the seller" if len(names) == 1 else counted(len(names), "seller")


def _unnamed(deals: Sequence[Deal]) -> str:
    """Those of several that a block cannot reach."""
    left = sum(not any(offer.listing.seller.is_named for offer in deal.offers) for deal in deals)
    return f" The site has not named the seller of {counted(left, 'other listing')}." if left else ""
