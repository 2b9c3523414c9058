"""A board of results: tabs, toolbar, grid and detail pane. The Deals and Search pages both embed it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from scout_app.model.deal import Board, Deal
from scout_app.model.formatting import counted, money_text
from scout_app.model.permit import Deed
from scout_ui.deals.arrangement import (
    AUCTIONS,
    DEALS,
    FILTERED,
    OFFERS,
    PAIRS,
    QUESTIONS,
    SAVED,
    Filters,
    Shelves,
    in_order,
    offer_ids,
    steadied,
)
from scout_ui.deals.commands import Command
from scout_ui.deals.discards import Discards
from scout_ui.deals.keys import ShortcutSheet, bind
from scout_ui.deals.results import Results
from scout_ui.deals.table import HEADER_HEIGHT
from scout_ui.deals.tabs import NO_MATCH, TITLES, why_tab_is_empty
from scout_ui.deals.toolbar import Toolbar
from scout_ui.deals.wording import Context
from scout_ui.photos import PhotoLoader
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import ElidedLabel
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import FAILED, Banner, StatePanel
from scout_ui.widgets.segments import SegmentedTabs


class BoardView(QWidget):
    """With `stored=False` it leaves out what needs a stored listing or a watch."""

    open_requested = Signal(object)  # the Listing
    target_requested = Signal(object)  # Money
    deed_requested = Signal(Deed, object)  # with the Deal
    action_clicked = Signal()  # the button of `show_empty` or `show_error`

    def __init__(
        self,
        photos: PhotoLoader,
        site_title: Callable[[str, str], str],
        now: Callable[[], datetime],
        *,
        stored: bool = True,
    ) -> None:
        super().__init__()
        self._context, self._stored = Context(site_title, now), stored
        self._shelves, self._discards = self.shelved(Board()), Discards(self)
        self._tabs: Mapping[str, Sequence[Deal]] = {}
        self._only: frozenset[int] | None = None
        self._held = False  # the cards keep an order that is out of date
        self.tabs, self.toolbar = SegmentedTabs(TITLES), Toolbar()
        self.basis = ElidedLabel(style=Type.SMALL, tone=Tone.MUTED)
        self.readiness, self.narrowed, self.state = Banner(), Banner(), StatePanel()
        self.results = Results(photos, self._context, stored=stored)
        self.grid, self.pairs, self.detail = self.results.grid, self.results.pairs, self.results.detail
        self.catch_up = Button("New results · Put in order", "primary", "mdi6.sort-variant")
        self._pages = QStackedWidget()
        self._board_page = self._lay_out()
        self._connect()

    @property
    def selected(self) -> Deal | None:
        return self.grid.selected

    @property
    def is_waiting(self) -> bool:
        """Behind a stand-in, for its first board."""
        return self._pages.currentWidget() not in (self._board_page, self.state)

    @property
    def opening_deals(self) -> Sequence[Deal]:
        """The first tab without filters, as a start shows it."""
        return in_order(self._shelves.tabs(Filters())[DEALS], self.toolbar.order)

    def show_board(self, board: Board, variants: Sequence[str] = (), *, asked_for: bool = False) -> None:
        self.show_shelves(self.shelved(board), variants, asked_for=asked_for)

    def shelved(self, board: Board) -> Shelves:
        """Safe on a worker thread, which is the place for a large board."""
        return Shelves(board, self._context, apart=self._stored)

    def show_shelves(
        self, shelves: Shelves, variants: Sequence[str] = (), *, asked_for: bool = False
    ) -> None:
        """Keeps the user's place. No card moves under the pointer, unless the change was `asked_for`."""
        hold = self.results.underMouse() and bool(self.grid.deals) and not asked_for
        self._take(shelves)
        self.results.explain_with(shelves.board, variants)
        self.toolbar.offer_sites(
            {site: self._context.site_title(site, "") if site else "Imported" for site in shelves.sites}
        )
        self._pages.setCurrentWidget(self._board_page)
        self._sort_into_tabs()
        self._fill_tab(hold=hold, advance=asked_for)
        self.results.refresh_pane()

    def anticipate(self, command: Command, deals: Sequence[Deal]) -> None:
        """What is skipped or hidden goes at once, so that the next key press is for the next card."""
        if command in (Command.SKIP, Command.HIDE) and self.tabs.current in (DEALS, QUESTIONS, AUCTIONS):
            gone = {deal.offer.id for deal in deals if not deal.rejection}
            left = tuple(deal for deal in self._board.deals if deal.offer.id not in gone)
            self._take(self.shelved(replace(self._board, deals=left)))
            self._sort_into_tabs()
            self._fill_tab(advance=True)

    def wait_behind(self, stand_in: QWidget) -> None:
        """Shows it until there is something else to show, and then deletes it."""
        self._pages.setCurrentIndex(self._pages.addWidget(stand_in))
        self._pages.currentChanged.connect(stand_in.deleteLater, Qt.ConnectionType.SingleShotConnection)

    def show_loading(self, text: str) -> None:
        self.state.show_loading(text)
        self._show_state()

    def show_empty(self, title: str, text: str = "", action: str = "") -> None:
        self.state.show_empty(title, text, action)
        self._show_state()

    def show_error(self, text: str, action: str = "", title: str = FAILED) -> None:
        self.state.show_error(text, action, title)
        self._show_state()

    def reset(self) -> None:
        """Forget the board and the user's place in it: call it before showing another watch."""
        self._take(self.shelved(Board()))
        self.show_only(None)
        self.toolbar.clear(forget_sites=True)
        self.tabs.set_current(DEALS)

    def select(self, offer_id: int) -> bool:
        """Bring an offer into view wherever it is: folded, on another tab or behind a filter."""
        if self.grid.select(offer_id):
            return True
        if not _holds((*self._board.deals, *self._board.filtered), offer_id):
            return False
        if not any(_holds(deals, offer_id) for deals in self._tabs.values()):
            self.toolbar.clear()
            self.show_only(None)
        homes = (DEALS, QUESTIONS, AUCTIONS, FILTERED)
        self.tabs.set_current(next(tab for tab in homes if _holds(self._tabs.get(tab, ()), offer_id)))
        return self.grid.select(offer_id)

    def show_only(self, offer_ids: Collection[int] | None, caption: str = "") -> None:
        """Narrow the board to these offers until the user presses "Show all"; None lifts it."""
        self._only = None if offer_ids is None else frozenset(offer_ids)
        text = "" if self._only is None else caption or f"Showing {counted(len(self._only), 'listing')}"
        self.narrowed.show_message(text, action="Show all")
        self._rearrange()
        if self._only is not None:
            self.tabs.set_current(
                next((t for t in (DEALS, QUESTIONS, AUCTIONS, FILTERED) if self._tabs.get(t)), DEALS)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typing = self.toolbar.text.hasFocus()
        if event.key() == Qt.Key.Key_Escape and self.grid.selection and not typing:
            self.results.close_pane()
        elif event.key() == Qt.Key.Key_Escape:
            self.toolbar.text.clear()
            self.grid.setFocus()
        elif typing and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.grid.step(0)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> QWidget:
        top = column(self.tabs, self.toolbar, self.basis)
        layout = column(top, self.readiness, self.narrowed, gap=Space.M)
        layout.addWidget(self.results, 1)
        self._over_the_cards = over_the_cards = row(self.catch_up, margin=Space.XS)
        over_the_cards.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        self.grid.setLayout(over_the_cards)
        self.catch_up.hide()
        for tab in (QUESTIONS, AUCTIONS, SAVED):
            self.tabs.set_available(tab, self._stored)
        page = holder(layout)
        self._pages.addWidget(self.state)
        self._pages.addWidget(page)
        self.setLayout(column(self._pages))
        return page

    def _connect(self) -> None:
        results, toolbar, page = self.results, self.toolbar, self._board_page
        results.open_requested.connect(self.open_requested)
        results.deed_requested.connect(self.deed_requested)
        results.pointer_left.connect(self._let_go)
        results.empty.action_clicked.connect(self._leave_empty_tab)
        self.catch_up.clicked.connect(self._let_go)
        self.state.action_clicked.connect(self.action_clicked)
        self.tabs.changed.connect(self._switch_tab)
        toolbar.changed.connect(self._rearrange)
        toolbar.keys_button.clicked.connect(lambda: ShortcutSheet(self).open())
        self.grid.header.order_chosen.connect(toolbar.set_order)
        self.narrowed.action_clicked.connect(lambda: self.show_only(None))
        self.readiness.action_clicked.connect(lambda: self.target_requested.emit(self._board.proposed_target))
        bind(page, ["/", "Ctrl+F"], lambda: toolbar.text.setFocus(Qt.FocusReason.ShortcutFocusReason))
        bind(page, ["F"], toolbar.more.click)
        bind(page, ["V"], lambda: toolbar.show_as_table(not toolbar.as_table))
        bind(page, ["?", "F1"], toolbar.keys_button.click)
        for place in range(len(TITLES)):
            bind(page, [str(place + 1)], partial(self.tabs.choose_at, place))

    @property
    def _board(self) -> Board:
        return self._shelves.board

    def _take(self, shelves: Shelves) -> None:
        self._discards.add(self._board)
        self._shelves = shelves

    def _show_state(self) -> None:
        self.reset()
        self._pages.setCurrentWidget(self.state)

    def _show_readiness(self) -> None:
        """A banner while it asks for patience or a decision, else a quiet line above the cards."""
        board = self._board
        target = board.proposed_target if self._stored else None
        if target:
            text = board.readiness or "A target price alerts you at once."
            self.readiness.show_message(text, action=f"Set {money_text(target)} as target")
        else:
            self.readiness.show_message("" if board.ready else board.readiness)
        self.basis.show_text(board.readiness if self.readiness.isHidden() else "")

    def _rearrange(self) -> None:
        self.grid.show_as_table(self.toolbar.as_table)
        below_header = HEADER_HEIGHT if self.toolbar.as_table else 0
        self._over_the_cards.setContentsMargins(0, below_header + Space.XS, 0, 0)
        self.grid.header.show_order(self.toolbar.order)
        self._sort_into_tabs()
        self._switch_tab()

    def _sort_into_tabs(self) -> None:
        filters = replace(self.toolbar.filters, only=self._only)
        self._tabs = self._shelves.tabs(filters)
        pairs = self._board.pairs if filters == Filters() else ()
        for tab, deals in self._tabs.items():
            self.tabs.set_count(tab, len(deals))
        self.tabs.set_count(PAIRS, len(pairs))
        self.tabs.set_available(PAIRS, bool(pairs))
        self.tabs.set_available(OFFERS, self._stored and bool(self._shelves.tabs(Filters())[OFFERS]))

    def _switch_tab(self) -> None:
        self._fill_tab()
        self.grid.scrollToTop()
        if self.grid.selection:
            self.grid.scrollTo(self.grid.currentIndex())

    def _fill_tab(self, *, hold: bool = False, advance: bool = False) -> None:
        tab, views = self.tabs.current, self.results.views
        deals = wanted = in_order(self._tabs.get(tab, ()), self.toolbar.order)
        if hold:
            deals = steadied(self.grid.deals, wanted, self._board)
        else:
            self._show_readiness()  # its banner comes and goes above the cards
        self._held = hold
        self.catch_up.setVisible(hold and [d.offer.id for d in deals] != [d.offer.id for d in wanted])
        self.grid.set_deals(deals, advance=advance)
        if tab == PAIRS:
            self.pairs.set_pairs(self._board.pairs)
        elif not deals:
            why = why_tab_is_empty(tab, self._tabs) if self.toolbar.filters == Filters() else NO_MATCH
            self.results.empty.show_empty(why.title, why.text, why.action)
        views.setCurrentWidget(self.pairs if tab == PAIRS else self.grid if deals else self.results.empty)

    def _let_go(self) -> None:
        if self._held:
            self._fill_tab()

    def _leave_empty_tab(self) -> None:
        if self.toolbar.filters == Filters():
            self.tabs.set_current(why_tab_is_empty(self.tabs.current, self._tabs).leads_to)
        else:
            self.toolbar.clear()


def _holds(deals: Sequence[Deal], offer_id: int) -> bool:
    return any(offer_id in offer_ids(deal) for deal in deals)
