"""One tracked page: its price, how that has moved, and what the buyer can do."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import Qt, Signal

from scout_app.model.formatting import counted, money_text
from scout_app.model.page_price import PriceChange
from scout_app.model.shop_page import ShopPage
from scout_app.research.pages.notices import change_text
from scout_ui.deals.plots import HistoryPlot
from scout_ui.deals.wording import dotted
from scout_ui.price_pages import wording
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.frames import Card, Collapsible
from scout_ui.widgets.labels import ElidedLabel, Label, breakable
from scout_ui.widgets.layouts import STRETCH, clear, column, row
from scout_ui.widgets.notices import Banner, Level
from scout_ui.widgets.regional import date_text

_CHANGES_LISTED = 12


class PageCard(Card):
    edit_asked = Signal()

    def __init__(self, services: Services, page: ShopPage) -> None:
        super().__init__()
        self._services = services
        self.page = page
        self._name = ElidedLabel(style=Type.HEADING)
        self._place = ElidedLabel(style=Type.SMALL, tone=Tone.MUTED)
        self.price, self._marks = Label(style=Type.PRICE), row()
        self._reading = ElidedLabel(style=Type.SMALL, tone=Tone.MUTED)
        self.trouble, self.result = Banner(), ResultBanner(services.engine)
        self.history = Collapsible("History")
        self.check = Button("Check now", icon="mdi6.refresh")
        self.edit = IconButton("mdi6.pencil-outline", "Edit")
        self.visit = IconButton("mdi6.open-in-new", "Open the shop's page")
        self.remove = IconButton("mdi6.delete-outline", "Stop tracking")
        head = row(column(self._name, self._place, gap=2), self._marks, self.price, gap=Space.M, grow=0)
        head.setAlignment(self.price, Qt.AlignmentFlag.AlignVCenter)
        foot = row(self._reading, self.check, self.visit, self.edit, self.remove, grow=0)
        self.content.addLayout(column(head, self.trouble, self.result, foot, self.history))
        self.check.clicked.connect(self._start_check)
        self.edit.clicked.connect(self.edit_asked)
        self.visit.clicked.connect(
            lambda: services.open_link(services.scout.addresses.outward(self.page.url))
        )
        self.remove.clicked.connect(lambda: services.engine.start(self, self._remove()))

    def show_page(self, page: ShopPage, history: Sequence[PriceChange], watch: str, now: datetime) -> None:
        self.page = page
        self.setAccessibleName(f"{page.name} at {page.shop}")
        self._name.setText(page.name)
        tie = f"new price for “{watch}”{f', {page.variant}' if page.variant else ''}" if watch else ""
        self._place.setText(dotted(page.shop, tie))
        self.price.setText(wording.amount_text(page))
        self._reading.setText(wording.reading_text(page, now))
        level: Level = "warning" if page.record.problem else "info"
        self.trouble.show_message(breakable(wording.trouble_text(page, now)), level)
        clear(self._marks)
        for mark in (*_last_move(history), *wording.marks_of(page.followed[0].price)):
            self._marks.addWidget(Chip(mark))
        self._show_history(history, page.followed[0].read_at)

    def _show_history(self, history: Sequence[PriceChange], until: datetime) -> None:
        self.history.setVisible(len(history) > 1)
        self.history.header.setText(f"History: {counted(len(history) - 1, 'change')}")
        clear(self.history.content)
        if len(history) > 1:
            plot = HistoryPlot([(each.at, each.price.money) for each in history], until)
            lines = (f"{date_text(each.at)}: {change_text(each)}" for each in history[::-1][:_CHANGES_LISTED])
            both = row(
                plot, column(Label("\n".join(lines), Type.SMALL, Tone.MUTED), STRETCH), gap=Space.XL, grow=0
            )
            both.setAlignment(plot, Qt.AlignmentFlag.AlignTop)
            self.history.content.addLayout(both)

    def _start_check(self) -> None:
        self.result.follow(self._check(), f"Reading {self.page.shop}…", self.check)

    async def _check(self) -> Result:
        before = [each.price for each in self.page.followed]
        page = await self._services.engine.run(self._services.research.pages.check(self.page.id))
        if page and not (page.record.problem or page.record.is_waiting):
            is_same = before == [each.price for each in page.followed]
            self._services.show_message(
                f"{page.shop}: {'still' if is_same else 'now'} {wording.amount_text(page)}."
            )
        return "", "info"

    async def _remove(self) -> None:
        text = f"The price history of “{self.page.name}” at {self.page.shop} is deleted with it."
        if await accepted(Notice(self, "Stop tracking this page?", text, "Stop tracking", "danger")):
            await self._services.engine.call(self._services.research.pages.book.remove, self.page.id)


def _last_move(history: Sequence[PriceChange]) -> list[Mark]:
    for change in reversed(history):
        if change.before and change.before.money != change.price.money:
            fell = change.price.money.amount < change.before.money.amount
            text = f"Was {money_text(change.before.money)}"
            return [
                Mark(text, Tone.GOOD, "mdi6.arrow-down") if fell else Mark(text, Tone.MUTED, "mdi6.arrow-up")
            ]
        if change.before is None:
            break
    return []
