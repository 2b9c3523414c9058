"""The Deals page, which shows one watch or all of them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from scout_app.hunt.events import Change, Topic
from scout_app.hunt.scout import Scout
from scout_app.model.deal import Board, Deal
from scout_app.model.money import Money
from scout_ui.actions import Actions
from scout_ui.bridge import Reloader
from scout_ui.deals.arrangement import SAVED, Shelves
from scout_ui.deals.board_view import BoardView
from scout_ui.deals.commands import Command
from scout_ui.deals.emptiness import NextStep, why_empty
from scout_ui.deals.funnel import FunnelDialog
from scout_ui.deals.header import DealsHeader
from scout_ui.deals.keys import bind
from scout_ui.deals.reading import is_empty, scan_problems, shortlist_of, top_of, whole_board
from scout_ui.deals.seen import Seen
from scout_ui.deals.translator import Translator
from scout_ui.deals.triage import Triage
from scout_ui.deals.wording import Context
from scout_ui.overview import Overview
from scout_ui.services import Services
from scout_ui.shell.toasts import Toasts
from scout_ui.theme.scale import Space
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.layouts import column

_OPENING = "Ranking the offers…"
_AS_LAST_RANKED = "The top deals as they last stood. Ranking the latest…"
_FIRST_CARDS = 12  # of each watch
_PATIENCE_SECONDS = 0.4  # after it the watches that are ranked are shown, while the others follow


class DealsPage(QWidget):
    """It reads its board only while it is on screen."""

    edit_requested = Signal(object)  # a Watch, or None for a new one
    watch_gone = Signal()
    watch_changed = Signal()

    def __init__(self, services: Services, actions: Actions) -> None:
        super().__init__()
        self._services, self._actions = services, actions
        self._scout, self._engine = services.scout, services.engine
        self.watch_id: int | None = None
        self._overview: Overview | None = None
        self._on_screen = False  # a minimised page still counts as visible to Qt
        self._board = Board()
        self._step: NextStep | None = None
        self._to_reveal: int | None = None
        self._asked_for = False  # the next board shows a change that the buyer has just made
        self._restored: Sequence[int] = ()
        self._had_keyboard = False
        self._top: Board | None = None
        self._warmed_up = False
        self.header = DealsHeader(services, actions)
        self.view = BoardView(services.photos, self._scout.source_title, self._scout.now)
        self.view.show_loading(_OPENING)
        self._reload = Reloader(self._engine, self, self._load, self.show_failure)
        self._seen = Seen(services, self, self._on_view)
        self._read_history = Reloader(self._engine, self, self._load_history)
        self._triage = Triage(services, self, lambda text, buttons: self._toasts().tell_latest(text, buttons))
        self.setLayout(column(self.header, self.view, gap=Space.L))
        Translator(services, self.view.detail)
        self._connect()

    def show_watch(self, watch_id: int | None) -> None:
        if watch_id != self.watch_id:
            self.watch_id, self._board, self._to_reveal = watch_id, Board(), None
            self._seen.look_away()
            known = self._scout.boards.last_shortlist(watch_id) if watch_id else self._top
            if known and not is_empty(known):
                self.view.reset()
                self.view.show_board(known)
            else:
                self.view.show_loading(_OPENING)
            if self._overview:
                self.header.show_overview(self._overview, watch_id)
            self._reload.restart()
            self.watch_changed.emit()

    def reveal(self, offer_id: int) -> None:
        """Selects it in a board read afresh: the one on show may be older than the offer."""
        self._to_reveal = offer_id
        self._reload.restart()

    def show_overview(self, overview: Overview) -> None:
        before, self._overview = self._overview, overview
        self.header.show_overview(overview, self.watch_id)
        prepared = before is not None and before.preparing != overview.preparing
        if prepared or is_empty(self._board) or not overview.states(self.watch_id):
            self._reload()

    def show_failure(self, text: str) -> None:
        self._board, self._step = Board(), NextStep.EDIT if self.watch_id else None
        self.view.show_error(text, self._step or "", "The offers cannot be ranked")

    def rest(self) -> None:
        """Lets go of the boards, which are read again when the page is next shown."""
        self._board, self._top, self._warmed_up = Board(), None, False
        self._scout.boards.forget_shortlists()
        self.view.show_loading(_OPENING)
        self.view.results.explain_with(self._board, ())

    def showEvent(self, event: QShowEvent) -> None:
        self._on_screen = True
        self._reload()

    def hideEvent(self, event: QHideEvent) -> None:
        self._on_screen = False
        self._seen.look_away()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._seen.look()
        return super().event(event)

    def _connect(self) -> None:
        view, boards = self.view, self._scout.boards
        self._engine.changed.connect(self._notice)
        self.header.edit_requested.connect(self.edit_requested)
        self.header.funnel_requested.connect(lambda: self._engine.start(self, self._show_funnel()))
        view.open_requested.connect(self._services.open_listing)
        view.results.command_requested.connect(self._triage.give)
        view.results.command_requested.connect(view.anticipate)
        view.results.selection_changed.connect(lambda: self._read_history())
        view.detail.split_requested.connect(lambda offer_id: self._change(boards.split, offer_id))
        view.detail.move_requested.connect(
            lambda offer_id, name: self._change(boards.move_to_variant, self.watch_id, offer_id, name or None)
        )
        self._triage.changed.connect(self._show_change)
        self._triage.undone.connect(self._show_restored)
        bind(self, ["Ctrl+Z"], self._triage.undo)
        bind(self, ["F5"], self.header.scan.click)
        view.target_requested.connect(lambda to: self._change(_set_target, self._scout, self.watch_id, to))
        view.action_clicked.connect(self._take_step)
        view.grid.verticalScrollBar().valueChanged.connect(lambda: self._seen.look())

    def _toasts(self) -> Toasts:
        return cast(Toasts, self.window().findChild(Toasts))

    def _change(self, method: Callable[..., None], *arguments: object) -> None:
        async def change() -> None:
            await self._engine.call(method, *arguments)
            self._show_change()

        self._engine.start(self, change())

    def _show_change(self, command: Command | None = None) -> None:
        stays_put = command is Command.NOTE or (command is Command.SAVE and self.view.tabs.current != SAVED)
        self._asked_for = self._asked_for or not stays_put
        self._reload.restart()

    def _show_restored(self, offer_ids: Sequence[int]) -> None:
        self._restored = offer_ids
        self._show_change()

    def _notice(self, change: Change) -> None:
        concerned = self.watch_id is None or change.watch_id in (None, self.watch_id)
        if change.topic is Topic.BOARD and concerned:
            self._reload()

    async def _load(self) -> None:
        if self._overview is None or not self._on_screen:
            return
        watch_id = self.watch_id
        if watch_id and not any(w.id == watch_id for w in await self._engine.call(self._scout.watches.all)):
            self.watch_gone.emit()
            return
        if watch_id:
            board = await self._engine.call(lambda: self._seen.marked(whole_board(self._services, watch_id)))
        else:
            board = self._seen.marked(await self._read_top(self._overview))
        problems = await self._engine.call(scan_problems, self._scout, watch_id) if is_empty(board) else []
        self._show(await self._engine.call(self.view.shelved, board), problems, self._overview)
        if self._top is None and not self._warmed_up:
            self._warmed_up = True
            self._engine.start(self, self._read_top(None))  # so that every watch opens at once

    async def _read_top(self, showing: Overview | None) -> Board:
        shortlists, began = [], time.monotonic()
        if showing and self._top is None:
            last = await self._engine.call(self._scout.boards.last_tops, _FIRST_CARDS)
            if not is_empty(last):
                self.view.show_board(replace(last, readiness=_AS_LAST_RANKED, ready=True))
                showing = None
        if self.view.is_waiting:  # behind cards of all watches, which beat those of the first few
            showing = None
        for watch_id in await self._engine.call(self._scout.boards.watch_ids):
            if shortlist := await self._engine.call(shortlist_of, self._services, watch_id):
                shortlists.append(shortlist)
            if showing and self._top is None and time.monotonic() - began > _PATIENCE_SECONDS:
                if not is_empty(so_far := top_of(shortlists)):
                    self.view.show_board(replace(so_far, readiness=""))  # it may speak of one watch only
                began = time.monotonic()
        self._top = await self._engine.call(top_of, shortlists)
        return self._top

    async def _load_history(self) -> None:
        if deal := self.view.selected:
            history = await self._engine.call(self._scout.boards.price_history, deal.offer.id)
            self.view.detail.show_history(deal.offer.id, history)

    def _show(self, shelves: Shelves, problems: list[str] | None, overview: Overview) -> None:
        self._board, asked_for, self._asked_for = shelves.board, self._asked_for, False
        if is_empty(self._board):
            self._show_emptiness(problems, overview)
        else:
            self.view.show_shelves(shelves, self._variants(overview), asked_for=asked_for)
            self._seen.look()
            self._offer_keyboard()
        restored, self._restored = self._restored, ()
        if len(restored) == 1 and self.view.grid.selection:
            self.view.grid.select(restored[0])
        offer_id, self._to_reveal = self._to_reveal, None
        if offer_id is not None and not self.view.select(offer_id):
            self._services.show_message("That listing is no longer among this watch's offers.")

    def _offer_keyboard(self) -> None:
        """The arrows walk the cards from the start, unless the buyer has put the focus elsewhere."""
        focus, first, self._had_keyboard = self.window().focusWidget(), not self._had_keyboard, True
        if focus is None or isinstance(focus, QStackedWidget) or (first and self.header.isAncestorOf(focus)):
            self.view.grid.setFocus()

    def _show_emptiness(self, problems: list[str] | None, overview: Overview) -> None:
        if self.watch_id and self.watch_id not in overview.watches:
            return  # saved a moment ago: the next overview has it
        why = why_empty(overview, self.watch_id, problems)
        self._step = why.step
        if why.kind == "loading":
            self.view.show_loading(why.text)
        elif why.kind == "error":
            self.view.show_error(why.text, why.step or "", why.title)
        else:
            self.view.show_empty(why.title, why.text, why.step or "")

    def _variants(self, overview: Overview) -> list[str]:
        if self.watch_id not in overview.watches:
            return []
        own = (variant.name for variant in overview.watches[self.watch_id].watch.variants)
        return list(filter(None, dict.fromkeys((*own, *(each.variant for each in self._board.typicals)))))

    def _on_view(self) -> Sequence[Deal]:
        """Opening a watch counts for all of it. Among all watches, only the cards on screen count."""
        return self._board.deals if self.watch_id else self.view.grid.deals_in_view()

    def _take_step(self) -> None:
        if self._step is NextStep.NEW_WATCH:
            self.edit_requested.emit(None)
        elif self._step is NextStep.EDIT:
            self.header.edit.click()
        elif self._step is NextStep.SCAN:
            self._actions.scan_now(self.watch_id)
        else:
            self._services.show_settings("sources")

    async def _show_funnel(self) -> None:
        watch_id, scout = self.watch_id, self._scout
        history = await self._engine.call(scout.scan_history, watch_id or 0)
        if watch_id == self.watch_id and not self.findChild(FunnelDialog):
            context = Context(scout.source_title, scout.now)
            dialog = FunnelDialog(self.header.title.text(), history, context, self)
            dialog.chosen.connect(self.view.show_only)
            await accepted(dialog)


def _set_target(scout: Scout, watch_id: int, target: Money) -> None:
    scout.watches.save(replace(scout.watches.get(watch_id), target=target))
