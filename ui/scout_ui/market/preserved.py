"""The Preserved tab: listings as they were, with their photos."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from scout_app.hunt.events import Topic
from scout_app.model.formatting import counted, money_text, number_text
from scout_app.model.listing import Availability
from scout_app.model.market import Preserved, Shelf
from scout_ui.bridge import Reloader
from scout_ui.deals.gallery import Gallery
from scout_ui.deals.wording import dotted
from scout_ui.on_screen import WhileOnScreen
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import Label, body, breakable, heading, muted, one_line
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.notices import Banner, StatePanel, StateStack
from scout_ui.widgets.regional import date_text

_LIST_WIDTH = 300
_ICON = "mdi6.archive-outline"
_EMPTY = (
    "Save a listing, or make a watch research-only. Scout then keeps its description and up to 12 photos."
)
_OFF = "The room for preserved listings is set to 0 MB in Settings."
_FULL = "The room for preserved listings is full. The oldest researched ones give way; saved ones never do."
_STANDING = {Availability.RESERVED: "reserved", Availability.SOLD: "sold", Availability.REMOVED: "gone"}


class PreservedView(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.shown: tuple[Preserved, ...] = ()
        self.full, self.usage = Banner(), muted()
        self.words = QLineEdit(placeholderText="Words in the title or description", clearButtonEnabled=True)
        self.words.setAccessibleName("Search the preserved listings")
        self.list = QListWidget()
        self.list.setAccessibleName("Preserved listings")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.gallery = Gallery(services.photos)
        self.title, self.price, self.facts = heading(), Label(style=Type.PRICE), muted()
        self.description = body(selectable=True)
        self.open = Button("Open on the site", icon="mdi6.open-in-new")
        self._lay_out()
        self._reload = Reloader(services.engine, self, self._load, self.states.show_error)
        WhileOnScreen(services.engine, self, self._reload, [Topic.BOARD, Topic.SETTINGS])
        self.words.textChanged.connect(self._reload.restart)
        self.list.currentRowChanged.connect(self._show_chosen)
        self.open.clicked.connect(self._open_chosen)
        self.full.action_clicked.connect(lambda: services.show_settings("general"))
        self.states.retry_clicked.connect(self._reload.restart)

    def _lay_out(self) -> None:
        left = holder(column(self.words, self.list, self.usage))
        left.setFixedWidth(_LIST_WIDTH)
        words = column(self.title, row(self.price, STRETCH, self.open), self.facts, self.description)
        self._detail = holder(column(self.gallery, words, gap=Space.M))
        self._no_match, right = StatePanel(), ScrollColumn()
        self._no_match.show_empty("No listing has these words", "Try fewer, or others.", icon="mdi6.magnify")
        self._no_match.hide()
        right.content.addWidget(self._no_match)
        right.content.addWidget(self._detail)
        content = holder(column(self.full, row(left, right, gap=Space.L), gap=Space.M))
        self.states = StateStack(content, "Opening the preserved listings…")
        self.setLayout(column(self.states))

    async def _load(self) -> None:
        words = self.words.text()
        shelf = await self._services.engine.call(self._services.research.market.archive.shelf, words)
        if shelf.matching or words:
            self.states.show_content()
        else:
            self.states.show_empty(
                "Nothing is preserved yet", _EMPTY if shelf.quota_bytes else _OFF, icon=_ICON
            )
        self.usage.setText(_usage(shelf))
        self.full.show_message(_FULL if shelf.full else "", "warning", "Settings")
        self._no_match.setVisible(not shelf.matching)
        if shelf.shown != self.shown:
            self._list(shelf.shown)

    def _list(self, shown: tuple[Preserved, ...]) -> None:
        before, scrolled = self._chosen(), self.list.verticalScrollBar().value()
        self.shown = shown
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems([f"{one_line(each.listing.title)}\n{self._gist(each)}" for each in shown])
        self.list.setCurrentRow(
            next((at for at, each in enumerate(shown) if before and each.id == before.id), 0)
        )
        self.list.blockSignals(False)
        self.list.verticalScrollBar().setValue(scrolled)
        self._show_chosen()

    def _gist(self, kept: Preserved) -> str:
        listing = kept.listing
        return dotted(
            money_text(listing.price) if listing.price else "",
            self._services.scout.source_title(listing.site, listing.edition),
            "saved" if kept.saved else "",
            _STANDING.get(kept.availability, ""),
        )

    def _chosen(self) -> Preserved | None:
        at = self.list.currentRow()
        return self.shown[at] if 0 <= at < len(self.shown) else None

    def _show_chosen(self) -> None:
        kept = self._chosen()
        self._detail.setVisible(kept is not None)
        if kept is None:
            return
        listing = kept.listing
        self.gallery.show_photos(listing.photos)
        self.title.setText(breakable(listing.title))
        self.price.setText(money_text(listing.price) if listing.price else "No price")
        standing = _STANDING.get(kept.availability)
        facts = dotted(
            f"As it was on {date_text(kept.at)}",
            f"now {standing}" if standing else "",
            listing.seller.name,
            listing.place.name,
            "" if kept.whole else "its page or some photos could not be had",
        )
        self.facts.setText(breakable(facts))
        self.description.setText(breakable(listing.description) or "It had no description.")
        self.open.setVisible(bool(listing.url) and kept.availability is not Availability.REMOVED)

    def _open_chosen(self) -> None:
        if kept := self._chosen():
            self._services.open_listing(kept.listing)


def _usage(shelf: Shelf) -> str:
    count = counted(shelf.matching, "listing")
    if len(shelf.shown) < shelf.matching:
        count = f"The first {len(shelf.shown)} of {count}"
    return dotted(
        count, f"{number_text(shelf.used_bytes / 2**20, 1)} of {number_text(shelf.quota_bytes / 2**20)} MB"
    )
