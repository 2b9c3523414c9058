"""Tracked shop pages."""

from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.model.formatting import counted
from scout_app.model.shop_page import ShopPage
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.price_pages.card import PageCard
from scout_ui.price_pages.dialog import PageDialog
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import muted
from scout_ui.widgets.layouts import column, holder, row
from scout_ui.widgets.notices import StateStack

_ADD = "Track a page"
_HOW = "Prices are without delivery. Scout reads each page again by itself."
_AGES_REFRESH_MS = 60_000
_EMPTY = (
    "Is used even worth it? Give Scout a product's page in any shop. It follows the price, tells you when it"
    " drops, and shows it on a watch's cards."
)


class PricePagesTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._opening = False
        self.cards: dict[int, PageCard] = {}
        self.add, self.check = Button(_ADD, "primary", "mdi6.plus"), Button("Check all", icon="mdi6.refresh")
        self.result = ResultBanner(services.engine)
        self._scroll = ScrollColumn(Space.M)
        bar = row(muted(_HOW), self.check, self.add, grow=0)
        pages = holder(column(bar, self.result, self._scroll, gap=Space.M))
        self._states = StateStack(pages, "Fetching your shop pages…")
        self.setLayout(column(self._states))
        self._reload = reload = Reloader(services.engine, self, self._load, self._states.show_error)
        WhileOnScreen(services.engine, self, reload, [Topic.PRICE_PAGES, Topic.WATCHES], _AGES_REFRESH_MS)
        self._states.retry_clicked.connect(reload.restart)
        self._states.action_clicked.connect(self.add.click)
        self.add.clicked.connect(lambda: self._open(None))
        self.check.clicked.connect(
            lambda: self.result.follow(self._check_all(), "Reading the pages…", self.check)
        )

    async def _load(self) -> None:
        call, scout = self._services.engine.call, self._services.scout
        pages = await call(self._services.research.pages.book.histories)
        watches = {watch.id: watch.name for watch in await call(scout.watches.all)}
        for removed in self.cards.keys() - {page.id for page, _ in pages}:
            self.cards[removed].hide()
            self.cards.pop(removed).deleteLater()
        for page, history in pages:
            card = self.cards.get(page.id) or self._new_card(page)
            card.show_page(page, history, watches.get(page.watch_id or 0, ""), scout.clock.now())
        if pages:
            self._states.show_content()
        else:
            self._states.show_empty("No shop pages yet", _EMPTY, _ADD, icon="mdi6.storefront-outline")

    def _new_card(self, page: ShopPage) -> PageCard:
        card = self.cards[page.id] = PageCard(self._services, page)
        card.edit_asked.connect(lambda: self._open(card.page))
        self._scroll.content.insertWidget(0, card)
        return card

    def _open(self, page: ShopPage | None) -> None:
        if not self._opening:
            self._opening = True
            self._services.engine.start(self, self._edit(page))

    async def _edit(self, page: ShopPage | None) -> None:
        try:
            ties = await self._services.engine.call(self._services.research.pages.ties)
        finally:
            self._opening = False
        await accepted(PageDialog(self._services, page, ties, self))

    async def _check_all(self) -> Result:
        pages = await self._services.engine.run(self._services.research.pages.check_all())
        if unread := sum(bool(page.record.problem) for page in pages):
            return (
                f"{unread} of {counted(len(pages), 'page')} could not be read. The reason is shown below.",
                "warning",
            )
        self._services.show_message(f"Read {counted(len(pages), 'page')}.")
        return "", "info"
