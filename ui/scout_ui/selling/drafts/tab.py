"""Listing drafts: choose an item, and get it ready for each site."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.model.ledger import Item
from scout_app.resale.drafts.sheet import DraftSheet
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.selling.drafts.fill_dialog import FillDialog
from scout_ui.selling.drafts.open_draft import OpenDraft
from scout_ui.selling.drafts.photo_card import PhotoCard
from scout_ui.selling.drafts.price_card import PriceCard
from scout_ui.selling.drafts.text_card import TextCard
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner, StateStack
from scout_ui.widgets.picker import Picker

_SOLD_OUT = "This item is sold out. Discard its draft to free the room its photos take."
_ICON = "mdi6.file-document-edit-outline"


class DraftsTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services, self._engine, self._drafts = services, services.engine, services.resale.drafts
        self._wanted = 0  # the item that is chosen
        self._begin = False  # it is to get a draft if it has none
        self._fresh = 0  # an item whose draft is new, and so for Claude to write
        self.forms: dict[str, FillDialog] = {}  # by site
        self.draft = draft = OpenDraft(services, self)
        self.text, self.photos, self.prices = TextCard(draft), PhotoCard(draft), PriceCard(draft)
        self.item: Picker[int] = Picker("Item to sell")
        self._discard = Button("Discard draft", "quiet", "mdi6.trash-can-outline")
        self._top, self.banner = holder(row(self.item, self._discard, grow=0)), Banner()
        cards = row(self.text, column(self.photos, self.prices, STRETCH, gap=Space.M), gap=Space.M)
        for place in range(2):
            cards.setStretch(place, 1)
        self._editor = ScrollColumn()
        self._editor.content.addLayout(cards)
        self.states = StateStack(self._editor, "Opening your drafts…")
        self.setLayout(column(self._top, self.banner, self.states, gap=Space.M))
        self._top.hide()
        self.setAcceptDrops(True)

        self._reload = Reloader(self._engine, self, self._load, self._show_error)
        self.item.activated.connect(lambda: self._choose(self.item.value or 0, begin=False))
        self.states.action_clicked.connect(lambda: self.start(self._wanted))
        self.states.retry_clicked.connect(self._reload.restart)
        self._discard.clicked.connect(lambda: self._engine.start(self, self._discard_draft()))
        self.prices.fill_asked.connect(
            lambda site: self._engine.start(self, self._fill(site), draft.failed.emit)
        )
        draft.changed.connect(self._show)
        draft.failed.connect(self._show_problem)
        WhileOnScreen(self._engine, self, self._reload, [Topic.SELLING, Topic.SETTINGS])

    def start(self, item_id: int) -> None:
        """Shows the item's draft, which is written first if it has none."""
        self._choose(item_id, begin=True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.states.currentWidget() is self._editor and any(
            url.isLocalFile() for url in event.mimeData().urls()
        ):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # after a "move" the file manager would delete them
        event.accept()
        self.photos.add([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _choose(self, item_id: int, *, begin: bool) -> None:
        self._wanted, self._begin = item_id, begin
        if item_id != self.draft.item_id:
            self._leave_draft()
        self._reload.restart()

    def _leave_draft(self) -> None:
        self.draft.item_id, self.draft.sheet = 0, None
        self.photos.forget()
        self.banner.show_message("")
        self._discard.hide()
        self.states.show_loading("Opening the draft…")

    async def _load(self) -> None:
        if self._begin:
            if await self._engine.call(self._drafts.begin, self._wanted):
                self._fresh = self._wanted
            self._begin = False
        items = await self._engine.call(self._drafts.items)
        drafted = {item.id: has_draft for item, has_draft in items}
        if self._wanted not in drafted:
            self._wanted = next(iter(drafted), 0)
        self._list(items)
        if self._wanted != self.draft.item_id or not drafted.get(self._wanted):
            self._leave_draft()
        if drafted.get(self._wanted):
            self.draft.item_id = self._wanted
            self.draft.reload()
        elif items:
            text = "Scout writes the title and description, cleans your photos and fills in each site's form."
            self.states.show_empty(
                "This item has no draft yet", f"{text} You press Publish.", "Draft a listing", icon=_ICON
            )
        else:
            self.states.show_empty(
                "Nothing to list yet", "Add an item to your stock, then draft its listing here.", icon=_ICON
            )

    def _list(self, items: list[tuple[Item, bool]]) -> None:
        self.item.offer({item.id: _title(item, has_draft) for item, has_draft in items}, self._wanted)
        self._top.setVisible(bool(items))

    def _show(self, sheet: DraftSheet) -> None:
        self.banner.show_message("" if sheet.item.stock else _SOLD_OUT)
        self._discard.show()
        self.states.show_content()
        if self._fresh == sheet.item.id:
            self._fresh = 0
            if sheet.has_claude:
                self.text.write_with_claude(list(sheet.versions))

    def _show_problem(self, problem: str) -> None:
        if self.states.currentWidget() is self._editor:
            self.banner.show_message(problem, "error")
        else:
            self._show_error(problem)

    def _show_error(self, problem: str) -> None:
        self._begin = False
        self._leave_draft()
        self.states.show_error(problem)

    async def _discard_draft(self) -> None:
        item_id = self.draft.item_id
        text = "Its text and Scout's copies of the photos go. The item stays in your stock."
        if await accepted(Notice(self, "Discard this draft?", text, "Discard", "danger")):
            await self._engine.call(self._drafts.discard, item_id)
            self._reload.restart()

    async def _fill(self, site: str) -> None:
        item_id = self.draft.item_id
        if problem := self.prices.unreadable(site):
            self.banner.show_message(problem, "error")
            return
        await self.draft.saved()
        await self.photos.saved()
        job = await self._engine.call(self._drafts.job, item_id, site)
        if (dialog := self.forms.get(site)) is None:
            self.forms[site] = dialog = FillDialog(self, self._services, item_id, job)
            dialog.finished.connect(lambda: self.forms.pop(site, None))
        else:
            self._services.show_message(
                f"A form of {job.site.title} is open already. Close it to begin another."
            )
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()


def _title(item: Item, has_draft: bool) -> str:
    note = "sold out" if not item.stock else "draft" if has_draft else ""
    return f"{item.title} ({note})" if note else item.title
