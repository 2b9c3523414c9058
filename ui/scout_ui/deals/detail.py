"""Everything Scout knows about one deal, and what can be done with it."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from scout_app.model.deal import Deal, Spread
from scout_app.model.permit import Deed
from scout_ui.deals import sections, wording
from scout_ui.deals.commands import Command, CommandButtons, is_correctable
from scout_ui.deals.deeds import DeedButtons, deeds_for, led_by
from scout_ui.deals.gallery import Gallery
from scout_ui.deals.plots import History
from scout_ui.photos import PhotoLoader
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.forms import Choice
from scout_ui.widgets.frames import Divider, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, body, breakable, muted, set_tooltip
from scout_ui.widgets.layouts import STRETCH, FlowLayout, clear, column, row

PANE_WIDTH = 360


class DetailPane(QFrame):
    open_requested = Signal(object)  # the Listing
    command_requested = Signal(Command)
    split_requested = Signal(int)  # the id of the cross-post that is another item
    move_requested = Signal(int, str)  # offer id, variant name; empty to let Scout decide
    description_shown = Signal()
    translate_requested = Signal(int)
    deed_requested = Signal(Deed, object)  # with the Deal
    bought_requested = Signal(object)  # the Offer
    close_requested = Signal()

    def __init__(self, photos: PhotoLoader, context: wording.Context, *, stored: bool = True) -> None:
        super().__init__()
        self.deal: Deal | None = None
        self._context = context
        self._stored = stored
        self._variants: tuple[str, ...] = ()
        self._spread: Spread | None = None
        self._changes: History = ()
        self._can_translate = False
        self._origin = ElidedLabel(style=Type.SMALL, tone=Tone.MUTED)
        self.gallery = Gallery(photos)
        self.translate_button = Button("Translate", icon="mdi6.translate")
        self.translation = body(selectable=True)
        self.open_button = Button("Open on site", "normal" if stored else "primary")
        self.deeds = DeedButtons()
        self.commands = CommandButtons(compact=True)
        self.wrong_button = Button(Command.CORRECT.value.text, icon=Command.CORRECT.value.icon)
        self.bought_button = Button("I bought this", icon="mdi6.package-variant-closed-check")
        self.close_button = IconButton("mdi6.close", "Close details")
        self._summary, self._history, self._sections = column(gap=Space.M), column(), column(gap=Space.L)
        self._scroll = ScrollColumn(gap=Space.M)
        self._lay_out()
        self.open_button.clicked.connect(self._open)
        self.deeds.chosen.connect(lambda deed: self.deed_requested.emit(deed, self.deal))
        self.commands.chosen.connect(self.command_requested)
        self.wrong_button.clicked.connect(lambda: self.command_requested.emit(Command.CORRECT))
        self.translate_button.clicked.connect(self._translate)
        self.bought_button.clicked.connect(self._note_as_bought)
        self.close_button.clicked.connect(self.close_requested)

    def show_deal(self, deal: Deal, variants: Sequence[str] = (), spread: Spread | None = None) -> None:
        """A newer state of the same offer keeps the scroll position, photo and translation."""
        listing = deal.listing
        countdown = wording.auction_text(listing, self._context.now()) if deal.is_auction else ""
        self._origin.setText(
            wording.dotted(countdown, self._context.site(listing), self._context.age(deal.offer))
        )
        self.deeds.offer(deeds_for(deal, self._context.now()) if self._stored else set())
        if (deal, tuple(variants), spread) == (self.deal, self._variants, self._spread):
            return
        if not self._shows(deal.offer.id):
            self.translation.show_text("")
            self._changes = ()
            clear(self._history)
            self._scroll.verticalScrollBar().setValue(0)
        self.deal, self._variants, self._spread = deal, tuple(variants), spread
        self.gallery.show_photos(listing.photos)
        self.open_button.setEnabled(bool(listing.url))
        self.commands.show_for([deal])
        self.wrong_button.setVisible(self._stored and is_correctable(deal))
        self.allow_translation(self._can_translate)
        self._rebuild(deal)
        if listing.description:
            self.description_shown.emit()

    def show_history(self, offer_id: int, changes: History) -> None:
        """Dropped if the user has moved on to another offer."""
        if self.deal and self._shows(offer_id) and changes != self._changes:
            self._changes = changes
            clear(self._history)
            if part := sections.history(changes, self.deal.offer.last_seen):
                self._history.addWidget(part)

    def allow_translation(self, allowed: bool) -> None:
        self._can_translate = allowed
        self.translate_button.setVisible(allowed and bool(self.deal and self.deal.listing.description))

    def show_translation(self, offer_id: int, text: str) -> None:
        """Shown under the description. Dropped if the user has moved on to another offer."""
        if self._shows(offer_id):
            self.translation.show_text(breakable(text))

    def _shows(self, offer_id: int) -> bool:
        return self.deal is not None and self.deal.offer.id == offer_id

    def _lay_out(self) -> None:
        self.setProperty("kind", "card")
        self.setAccessibleName("Details")
        self.setMinimumWidth(PANE_WIDTH - Space.XXL)
        self._scroll.setAccessibleName("About this listing")
        top = row(self.commands, STRETCH, self.close_button, gap=0)
        top.setContentsMargins(Space.S, Space.XS, Space.XS, Space.XS)
        parts = (
            self.gallery,
            self._origin,
            self._summary,
            self._history,
            self._sections,
            self.translate_button,
            self.translation,
            self.bought_button,
        )
        self._scroll.content.addLayout(column(*parts, gap=Space.M))
        self._scroll.content.setContentsMargins(Space.L, 0, Space.S, Space.L)
        self.open_button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.footer = row(self.deeds, self.wrong_button, self.open_button, margin=Space.M)
        self.setLayout(column(top, self._scroll, Divider(), self.footer, gap=0))
        self.commands.setVisible(self._stored)
        set_tooltip(self.bought_button, "Add it to your ledger on the Selling page")
        set_tooltip(self.wrong_button, f"{Command.CORRECT.value.hint} ({Command.CORRECT.value.key})")

    def _rebuild(self, deal: Deal) -> None:
        above = (
            sections.summary(deal, self._context),
            sections.own_note(deal),
            sections.alarms(deal, self._correction(deal)),
            sections.take(deal),
            sections.cost(deal),
            sections.spread(deal, self._spread),
        )
        below = (
            sections.fit(deal),
            sections.checks(deal),
            sections.section("Also listed", *(self._cross_post(led_by(o, deal)) for o in deal.also_at)),
            sections.ranking(deal),
            sections.trust(deal),
            sections.seller(deal),
            self._variant_chooser(deal),
            sections.description(deal),
        )
        for layout, parts in ((self._summary, above), (self._sections, below)):
            clear(layout)
            for part in filter(None, parts):
                layout.addWidget(part)
                part.show()  # at once, or the pane would collapse for a moment and lose its scroll position
        self._order_tab_stops()

    def _order_tab_stops(self) -> None:
        """Qt puts a new control after everything else in the window."""
        controls = [
            control
            for control in self._scroll.findChildren(QWidget)
            if isinstance(control, Button | Choice)
            and control not in (self.translate_button, self.bought_button)
            and control.isVisibleTo(self)
        ]
        footer = (*self.deeds.buttons.values(), self.wrong_button, self.open_button)
        stops = (
            *self.commands.buttons.values(),
            self.close_button,
            self._scroll,
            *controls,
            self.translate_button,
            self.bought_button,
            *footer,
        )
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _correction(self, deal: Deal) -> Button | None:
        """The way back from one."""
        if not (self._stored and Command.CORRECT.is_done([deal])):
            return None
        button = Button(Command.CORRECT.text_for([deal]), icon=Command.CORRECT.value.icon)
        button.clicked.connect(lambda: self.command_requested.emit(Command.CORRECT))
        return button

    def _cross_post(self, there: Deal) -> QLayout:
        offer = there.offer
        buttons = [sections.open_button(offer.listing, self.open_requested)]
        if self._stored:
            split = Button("Not the same item", "quiet")
            split.clicked.connect(lambda: self.split_requested.emit(offer.id))
            buttons.append(split)
        if self._stored and Deed.PURCHASE in deeds_for(there, self._context.now()):
            buy = Button("Buy there")
            buy.clicked.connect(lambda: self.deed_requested.emit(Deed.PURCHASE, there))
            buttons.insert(0, buy)
        where = wording.dotted(self._context.site(offer.listing), " ".join(wording.price_text(offer)))
        title = ElidedLabel(offer.listing.title, Type.SMALL, Tone.MUTED)
        return column(body(where), title, FlowLayout(*buttons), gap=Space.XS)

    def _variant_chooser(self, deal: Deal) -> QWidget | None:
        if not (self._stored and self._variants):
            return None
        choice = Choice()
        choice.setAccessibleName("Move to variant")
        choice.addItem("Let Scout decide", "")
        current = deal.offer.verdict.variant or ""
        for name in filter(None, dict.fromkeys((*self._variants, current))):
            choice.addItem(name, name)
        choice.setCurrentIndex(choice.findData(current))
        choice.currentIndexChanged.connect(
            lambda: self.move_requested.emit(deal.offer.id, choice.currentData())
        )
        return sections.section("Move to variant", choice, muted("Each variant has its own typical price."))

    def _open(self) -> None:
        if self.deal:
            self.open_requested.emit(self.deal.listing)

    def _note_as_bought(self) -> None:
        if self.deal:
            self.bought_requested.emit(self.deal.offer)

    def _translate(self) -> None:
        if self.deal:
            self.translate_requested.emit(self.deal.offer.id)
