"""Adding a shop page, or changing one. The buyer sees the price before anything is stored."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.shop_page import ShopPage
from scout_app.research.pages.tracker import Tie
from scout_ui.price_pages import wording
from scout_ui.price_pages.choices import PageChoices
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip
from scout_ui.widgets.dialogs import FittedDialog
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import ElidedLabel, Label, heading
from scout_ui.widgets.layouts import STRETCH, clear, column, holder, row

_WIDTH = 640
_POINTING = "Click on the price in the browser window. Nothing on the page is pressed."
_CHECK = "Is this what the shop asks? If not, point at the price."


class PageDialog(FittedDialog):
    def __init__(
        self, services: Services, page: ShopPage | None, ties: Sequence[Tie], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._services = services
        self._pages = services.research.pages
        self._page = page or ShopPage(url="", name="")
        self._read_afresh = False
        title = "Edit the shop page" if page else "Track a shop page"
        self.setWindowTitle(title)
        self.address = QLineEdit(self._page.url, placeholderText="https://…")
        self.address.setCursorPosition(0)
        self.read = Button("Read it afresh" if page else "Read the price")
        self.point = Button("Point at the price…", icon="mdi6.cursor-default-click-outline")
        self.save, cancel = Button("Save" if page else "Track it", "primary"), Button("Cancel")
        self.outcome = ResultBanner(services.engine)
        self.choices = PageChoices(self._page, ties)
        self._name, self._way = ElidedLabel(style=Type.STRONG), ElidedLabel(style=Type.SMALL, tone=Tone.MUTED)
        self.price, self._marks = Label(style=Type.PRICE), row()
        self._found = holder(column(self._price_card(), self.choices, gap=Space.M))
        parts = (
            heading(title),
            FormRow("Address of the product's page", self.address),
            row(self.read, self.point, STRETCH),
            self.outcome,
            self._found,
            STRETCH,
            row(STRETCH, cancel, self.save),
        )
        self.setLayout(column(*parts, gap=Space.M, margin=Space.XL))
        self.setMinimumWidth(_WIDTH)
        self.address.textChanged.connect(self._show)
        self.read.clicked.connect(lambda: self._follow(self._look, "Reading the page…"))
        self.point.clicked.connect(lambda: self._follow(self._point, _POINTING))
        self.save.clicked.connect(lambda: self._follow(self._save, "Saving…"))
        self.finished.connect(self.outcome.dismiss)
        self.choices.plan.activated.connect(self._show)
        cancel.clicked.connect(self.reject)
        self._show()

    def _price_card(self) -> Card:
        card = Card()
        line = row(column(self._name, self._way, gap=2), self._marks, self.price, gap=Space.M, grow=0)
        card.content.addLayout(line)
        return card

    def _follow(self, work: Callable[[], Coroutine[Any, Any, Result]], waiting: str) -> None:
        if self.read.isEnabled():
            self.outcome.follow(work(), waiting, self.address, self.read, self.point, self._found)
            self.outcome.setFocus()  # or it would pass to Cancel

    async def _look(self) -> Result:
        return self._take(
            await self._services.engine.run(self._pages.look(self.address.text(), self._page.id))
        )

    async def _point(self) -> Result:
        draft = await self._services.engine.run(self._pages.point(self.address.text(), self._page.id))
        self.activateWindow()
        return (
            self._take(draft, pointed=True)
            if draft
            else ("The window was closed before you pointed.", "info")
        )

    def _take(self, draft: ShopPage, *, pointed: bool = False) -> Result:
        QTimer.singleShot(0, self, (self.save if draft.record.known else self.point).setFocus)
        if not draft.record.known:
            return (
                f"{draft.record.problem}{'' if pointed else ' You can point at the price instead.'}",
                "warning",
            )
        self._page, self._read_afresh = replace(draft, id=self._page.id), True
        self.choices.offer_plans(replace(draft, plan=self.choices.plan.value))
        self.address.setText(draft.url)
        self.address.setCursorPosition(0)
        self._show()
        return "" if pointed else _CHECK, "info"

    async def _save(self) -> Result:
        page = self.choices.applied_to(self._page)
        await self._services.engine.call(self._pages.book.save, page, read_afresh=self._read_afresh)
        QTimer.singleShot(0, self, self.accept)  # closing gives up the work under way, which is this
        return "", "info"

    def _show(self) -> None:
        page, typed = self.choices.applied_to(self._page), self.address.text().strip()
        is_read = bool(page.followed) and typed == page.url
        self.read.setEnabled(bool(typed))
        self.point.setEnabled(bool(typed))
        self.save.setEnabled(is_read)
        (self.save if is_read else self.read).setDefault(True)
        self._found.setVisible(is_read)
        if is_read:
            self._name.setText(page.name)
            self._way.setText(f"{page.shop} · read {wording.way_text(page)}")
            self.price.setText(wording.amount_text(page))
            clear(self._marks)
            for mark in wording.marks_of(page.followed[0].price):
                self._marks.addWidget(Chip(mark))
