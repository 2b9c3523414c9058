"""One box over everything stored."""

import asyncio

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.progress import Progress
from scout_app.model.watch import Watch
from scout_app.research.find.found import Found, Result
from scout_ui.deals.results import Results
from scout_ui.deals.translator import Translator
from scout_ui.deals.wording import Context
from scout_ui.search.understanding import Understanding
from scout_ui.services import Services
from scout_ui.theme.icons import icon
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import Banner, StateStack

_PAGE, _MOST = 24, 480
_LOOK_EVERY_MS = 300
_ICON = "mdi6.text-search"
_WELCOME = (
    "Find it among what Scout has seen",
    "Say it as you would to a friend: “256GB iphone under 400 that ships”, “4 white chairs” or "
    "“Rennrad Größe 56 bis 800 €”.",
)


class FindView(QWidget):
    save_requested = Signal(Watch)
    live_requested = Signal(Watch)
    reveal_requested = Signal(int, int)  # a watch, and an offer on its board

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._engine = services, services.engine
        self._found: Found | None = None
        self._sentence, self._limit = "", _PAGE
        self._task: asyncio.Task[None] | None = None
        self._progress = Progress()
        self.box = QLineEdit(placeholderText="256GB iphone under 400 that ships", clearButtonEnabled=True)
        self.box.addAction(icon(_ICON), QLineEdit.ActionPosition.LeadingPosition)
        self.box.setAccessibleName("What are you looking for, in plain words?")
        self.button = Button("Find", "primary")
        self.reveal_button = Button("Show in its watch", icon="mdi6.arrow-right")
        self.more_button, self.save_button = Button("Show more"), Button("Save as watch", icon="mdi6.radar")
        self.actions_bar = holder(row(self.reveal_button, self.save_button))
        self.understanding, self.summary = Understanding(), Banner()
        context = Context(services.scout.source_title, services.scout.now)
        self.results = Results(services.photos, context, stored=False)
        self.states = StateStack(self.results)
        self._looking = QTimer(self, interval=_LOOK_EVERY_MS)
        Translator(services, self.results.detail)
        self._lay_out()
        self._connect()
        self._start_over()

    def search(self) -> None:
        self._start_over()
        self._sentence, self._limit = self.box.text().strip(), _PAGE
        if self._sentence:
            self.states.show_loading("Looking through what is stored…", "Cancel")
            self._ask()

    def _lay_out(self) -> None:
        ask = row(self.box, self.button)
        tally = row(self.understanding, self.more_button, gap=Space.L, grow=0)
        self.setLayout(column(ask, tally, self.summary, self.states, gap=Space.M, grow=3))

    def _connect(self) -> None:
        self.box.returnPressed.connect(self.search)
        self.button.clicked.connect(self.search)
        self.more_button.clicked.connect(self._show_more)
        self.save_button.clicked.connect(lambda: self.save_requested.emit(self._found and self._found.draft))
        self.reveal_button.clicked.connect(self._reveal)
        self.summary.action_clicked.connect(self._search_live)
        self.states.action_clicked.connect(lambda: self._search_live() if self._found else self._start_over())
        self.states.retry_clicked.connect(self.search)
        self.results.open_requested.connect(self._services.open_listing)
        self.results.selection_changed.connect(self._offer_to_reveal)
        self._looking.timeout.connect(self._show_progress)

    def _start_over(self) -> None:
        if self._task:
            self._task.cancel()
        self._found = self._task = None
        self._looking.stop()
        self.results.grid.set_deals(())
        self.results.refresh_pane()
        self.save_button.setEnabled(False)
        for part in (self.more_button, self.reveal_button, self.understanding):
            part.hide()
        self.summary.show_message("")
        self.states.show_empty(*_WELCOME, icon=_ICON)

    def _ask(self) -> None:
        async def ask() -> None:
            finder = self._services.research.finder
            self._show(await self._engine.run(finder.ask(self._sentence, self._limit, self._progress)))

        self._progress = Progress()
        self._looking.start()
        self._task = self._engine.start(self, ask(), self._show_failure)

    def _show_more(self) -> None:
        self.more_button.hide()
        self._limit = min(2 * self._limit, _MOST)
        self._ask()

    def _show_progress(self) -> None:
        if (stage := self._progress.stage) and self._found is None:
            share = self._progress.share or 0
            self.states.show_loading(f"{stage} {share:.0%}\nThis is needed only once.", "Cancel", share)

    def _show_failure(self, message: str) -> None:
        self._task = None
        self._start_over()
        self.states.show_error(message)

    def _show(self, found: Found) -> None:
        self._looking.stop()
        self._found, draft = found, found.draft
        self.understanding.show_found(found)
        self.save_button.setEnabled(draft is not None)
        # Cross-posts count once, so a page can be short with more to come.
        self.more_button.setVisible(found.more and bool(found.hits) and self._limit < _MOST)
        live = "Search the sites now" if draft else ""
        if not (found.hits or found.nearest):
            self.states.show_empty("Nothing found", found.summary, live, icon=_ICON)
            return
        self.summary.show_message("" if found.hits else found.summary, "warning", live)
        self.results.grid.set_deals([result.deal for result in (*found.hits, *found.nearest)])
        self.results.refresh_pane()
        self.states.show_content()

    def _selected(self) -> Result | None:
        deal, found = self.results.grid.selected, self._found
        results = (*found.hits, *found.nearest) if found else ()
        return next((result for result in results if deal and result.deal.offer.id == deal.offer.id), None)

    def _offer_to_reveal(self) -> None:
        result = self._selected()
        self.reveal_button.setVisible(bool(result and result.watch_id))

    def _reveal(self) -> None:
        if (result := self._selected()) and result.watch_id:
            self.reveal_requested.emit(result.watch_id, result.deal.offer.id)

    def _search_live(self) -> None:
        if self._found and (draft := self._found.draft):
            self.live_requested.emit(draft)
