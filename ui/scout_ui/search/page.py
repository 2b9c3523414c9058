"""Searching every site that is on, judged like a watch and stored nowhere; and finding what is stored."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from scout_app.hunt import pasted
from scout_app.hunt.live_search import LiveSearch, SearchResult
from scout_app.model.errors import InvalidInput
from scout_app.model.search import ItemLink
from scout_app.model.watch import Watch
from scout_ui.bridge import Reloader
from scout_ui.deals.board_view import BoardView
from scout_ui.deals.translator import Translator
from scout_ui.search.answers import SiteAnswers
from scout_ui.search.bar import SearchBar
from scout_ui.search.finding import FindView
from scout_ui.search.treatments import Treatments
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.segments import SegmentedTabs

_SUBTITLE = "What is on offer right now. Nothing is kept."
_STORED_SUBTITLE = "All that your watches have found."
LIVE, STORED = "live", "stored"
_FINISHING = "Comparing photos and reading unclear listings…"
_WELCOME = (
    "Search every site at once",
    "Type what you want, or paste a link to a search. Paste a listing's link to see how your watches "
    "would treat it.",
)


class SearchPage(QWidget):
    save_requested = Signal(Watch)
    reveal_requested = Signal(int, int)  # a watch, and an offer on its board
    _progressed = Signal()  # emitted on the engine's threads

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._engine, self._scout = services.engine, services.scout
        self._draft: Watch | None = None
        self._live: LiveSearch | None = None
        self._task: asyncio.Task[None] | None = None
        self._remedy: Callable[[], object] = self.search
        self.bar, self.notes, self.answers = SearchBar(services), Banner(), SiteAnswers()
        self.save_button = Button("Save as watch", icon="mdi6.radar")
        self.more_button, self.cancel_button = Button("Load more"), Button("Cancel")
        self.board = BoardView(services.photos, self._scout.source_title, self._scout.now, stored=False)
        self.treatments = Treatments(services)
        self.modes = SegmentedTabs({LIVE: "On the sites now", STORED: "Already found"})
        self.modes.setAccessibleName("Where to search")
        self.stored = FindView(services)
        self._views, self._halves = QStackedWidget(), QStackedWidget()
        self._redraw = Reloader(self._engine, self, self._draw_result)
        self._lay_out()
        Translator(services, self.board.detail)
        self._connect()
        self._start_over()

    @property
    def running(self) -> bool:
        return self._task is not None and not (self._task.done() or self._task.cancelling())

    def search(self) -> None:
        self._start_over()
        if text := self.bar.box.text().strip():
            self.board.show_loading("Asking…")
            self._start(self._look_up(text))

    def cancel(self) -> None:
        if self._task and self._task.cancel():
            self._come_to_rest()
            if self._live is None:
                self.board.show_empty(*_WELCOME)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._focus_box()

    def _lay_out(self) -> None:
        self._live_actions = holder(row(self.cancel_button, self.more_button, self.save_button))
        self._header = PageHeader(
            "Search", _SUBTITLE, self._live_actions, self.stored.actions_bar, self.modes
        )
        self.stored.actions_bar.hide()
        self._views.addWidget(self.board)
        self._views.addWidget(self.treatments)
        live = column(self.bar, self.notes, self.answers, self._views, gap=Space.M, grow=3)
        self._halves.addWidget(holder(live))
        self._halves.addWidget(self.stored)
        self.setLayout(column(self._header, self._halves, gap=Space.M, grow=1))

    def _switch(self, mode: str) -> None:
        self._halves.setCurrentIndex(int(mode == STORED))
        self._live_actions.setVisible(mode == LIVE)
        self.stored.actions_bar.setVisible(mode == STORED)
        self._set_subtitle(_SUBTITLE)
        self._focus_box()

    def _focus_box(self) -> None:
        (self.stored.box if self.modes.current == STORED else self.bar).setFocus()

    def _set_subtitle(self, of_live: str) -> None:
        self._header.subtitle.setText(_STORED_SUBTITLE if self.modes.current == STORED else of_live)

    def _search_live(self, draft: Watch) -> None:
        self.modes.set_current(LIVE)
        self.bar.box.setText(draft.phrases[0])
        self.bar.maximum.setText(str(draft.max_price or ""))
        self.search()

    def _connect(self) -> None:
        self._progressed.connect(self._redraw_later, Qt.ConnectionType.QueuedConnection)
        self.modes.changed.connect(self._switch)
        self.stored.save_requested.connect(self.save_requested)
        self.stored.reveal_requested.connect(self.reveal_requested)
        self.stored.live_requested.connect(self._search_live)
        self.bar.submitted.connect(self.search)
        self.cancel_button.clicked.connect(self.cancel)
        self.more_button.clicked.connect(lambda: self._start(self._load_page()))
        self.save_button.clicked.connect(lambda: self.save_requested.emit(self._draft))
        self.board.open_requested.connect(self._services.open_listing)
        self.board.action_clicked.connect(lambda: self._remedy())

    def _start_over(self) -> None:
        if self._live:
            self._engine.start(self, self._close(self._live, self._task))
        if self._task:
            self._task.cancel()
        self._live = self._task = None
        self._remedy = self.search
        self._set_draft(None)
        self.more_button.hide()
        self.cancel_button.hide()
        self._set_subtitle(_SUBTITLE)
        self.notes.show_message("")
        self.answers.show_answers((), running=False)
        self.board.show_empty(*_WELCOME)
        self._views.setCurrentWidget(self.board)

    async def _close(self, live: LiveSearch, last_work: asyncio.Task[None] | None) -> None:
        if last_work:
            await asyncio.wait([last_work])
        await self._engine.call(live.close)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._task = self._engine.start(self, work, self._show_failure)
        self._task.add_done_callback(self._finish)
        self.more_button.hide()
        self.cancel_button.show()

    def _finish(self, task: asyncio.Task[None]) -> None:
        if task is self._task and not task.cancelled():
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        self.cancel_button.hide()
        self._redraw()

    def _show_failure(self, message: str) -> None:
        if self._live:
            self.notes.show_message(message, "error")
        else:
            self.board.show_error(message)

    async def _look_up(self, text: str) -> None:
        link = await self._engine.call(pasted.link_in, text, self._scout.catalogue)
        if isinstance(link, ItemLink):
            await self._explain(text)
            return
        draft = await self._engine.run(self._scout.explorer.draft(text))
        settings = await self._engine.call(self._scout.preferences.get)
        watch = self.bar.narrowed(draft.watch, settings.currency)
        self._set_draft(watch)
        if not watch.phrases:
            raise InvalidInput("That link has no search words. “Save as watch” lets you add some.")
        if link and link.choice.site not in settings.sites:
            self._offer_to_turn_on(link.choice.site)
        elif not settings.sites:
            self._remedy = partial(self._services.show_settings, "sources")
            self.board.show_empty(
                "No site is turned on", "Scout asks only the sites you choose.", "Choose sites"
            )
        else:
            self.notes.show_message("\n".join(draft.notes))
            self._live = await self._engine.call(self._scout.explorer.begin_search, watch)
            await self._load_page()

    async def _explain(self, link: str) -> None:
        self.board.show_loading("Reading the listing…")
        explanation = await self._engine.run(self._scout.explorer.explain(link))
        self._set_draft((await self._engine.call(pasted.from_item, explanation.listing)).watch)
        self.notes.show_message(explanation.note, "warning")
        self.treatments.show_explanation(explanation)
        self._views.setCurrentWidget(self.treatments)

    def _offer_to_turn_on(self, site: str) -> None:
        async def turn_on() -> None:
            await self._engine.call(self._scout.preferences.turn_site, site, True)
            self.search()

        recipe = self._scout.catalogue[site].recipe
        self._remedy = lambda: self._engine.start(self, turn_on())
        self.board.show_empty(f"{recipe.title} is turned off", recipe.terms, "Turn it on and search")

    async def _load_page(self) -> None:
        if self._live:
            await self._engine.run(self._live.load(self._progressed.emit))

    def _redraw_later(self) -> None:
        self._redraw()

    async def _draw_result(self) -> None:
        if live := self._live:
            running = self.running
            result = await self._engine.call(live.result)
            if live is self._live:
                self._show_result(result, running)

    def _show_result(self, result: SearchResult, running: bool) -> None:
        answers = result.answers
        self.answers.show_answers(answers, running=running)
        finishing = running and all(answer.outcome for answer in answers)
        self._set_subtitle(_FINISHING if finishing else _SUBTITLE)
        self.more_button.setVisible(result.has_more and not self.running)
        if result.board.deals or result.board.filtered:
            self.board.show_board(result.board)
        elif running:
            self.board.show_loading("Results appear as each site answers.")
        elif all(answer.failed for answer in answers):
            self.board.show_error("No site could be searched, for the reasons above.", "Try again")
        elif any(answer.outcome is None for answer in answers):
            self.board.show_empty("Search cancelled", "Not every site had answered yet.", "Search again")
        else:
            hint = "Try fewer words, or save this as a watch and Scout will keep looking."
            everywhere = not any(answer.failed for answer in answers)
            self.board.show_empty(
                "Nothing on offer" if everywhere else "Nothing on the sites that answered", hint
            )

    def _set_draft(self, draft: Watch | None) -> None:
        self._draft = draft
        self.save_button.setEnabled(draft is not None)
