"""The net amount, what the market suggests for it, and each site with its price."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from scout_app.hunt.typed_input import read_amount
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted, money_text
from scout_app.model.money import Money
from scout_app.resale.drafts.pricing import Suggestion
from scout_app.resale.drafts.sheet import DraftSheet, Outlet
from scout_app.resale.drafts.sites import SellingSite
from scout_ui.bridge import Reloader
from scout_ui.selling.drafts.open_draft import OpenDraft
from scout_ui.selling.drafts.site_dialog import add_site, remove_site
from scout_ui.settings.section import side_by_side
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.theme.theme import restyle
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import ElidedLabel, Label, muted, no_mnemonic
from scout_ui.widgets.layouts import FlowLayout, clear, column, holder, row
from scout_ui.widgets.picker import Picker

_PRICE_WIDTH = 104


class AmountEdit(QLineEdit):
    """Hands over each amount as it is typed, as a click on a button does not take its focus."""

    def __init__(self, take: Callable[[Money | None], None]) -> None:
        super().__init__(maxLength=30)
        self.currency, self.error = "", ""
        self.complaint = Label("", Type.SMALL, Tone.DANGER, wrap=True)
        self._take = take
        self._stored: Money | None = None
        self._typing = False
        self.textEdited.connect(self._read)
        self.editingFinished.connect(self._finish)

    def show_amount(self, amount: Money | None, *, overrule: bool = False) -> None:
        self._stored = amount
        if overrule or not self._typing:
            self._typing = False
            self._complain("")
            self.setText(f"{amount.plain.removesuffix('.00')} {amount.currency}" if amount else "")

    def _read(self, text: str) -> None:
        self._typing = True
        try:
            amount = read_amount(text, self.currency) if text.strip() else None
        except InvalidInput as error:
            self.error = str(error)  # shown once the user moves on: "12 P" may become "12 PLN"
        else:
            self._complain("")
            self._stored = amount
            self._take(amount)

    def _finish(self) -> None:
        if self.error:
            self._complain(self.error)
        elif self._typing:
            self.show_amount(self._stored, overrule=True)

    def _complain(self, error: str) -> None:
        self.error = error
        self.complaint.show_text(error)
        restyle(self, "invalid", bool(error))


class SiteRow(QWidget):
    def __init__(self, draft: OpenDraft, outlet: Outlet) -> None:
        super().__init__()
        site, drafts = outlet.site, draft.drafts
        self.price = AmountEdit(
            lambda price: draft.change(("price", site.key), drafts.set_price, site.key, price)
        )
        self.price.currency = site.currency
        self.price.setPlaceholderText(site.currency)
        self.price.setAccessibleName(f"Price on {site.title}")
        self.price.setFixedWidth(_PRICE_WIDTH)
        self.fill = Button("List by hand" if site.by_hand else "Fill the form", "primary")
        self.fill.setAccessibleName(f"{self.fill.text()} on {site.title}")
        self.remove = IconButton("mdi6.close", f"Take {site.title} off this draft")
        self.remove.clicked.connect(
            lambda: draft.change(("site", site.key), drafts.choose_site, site.key, False)
        )
        self._note = muted()
        top = row(
            ElidedLabel(site.title, Type.STRONG), self.price, self.fill, self.remove, gap=Space.XS, grow=0
        )
        self.setLayout(column(top, self._note, self.price.complaint, gap=2))

    def show_outlet(self, outlet: Outlet) -> None:
        price = outlet.price
        self.price.show_amount(price.price)
        notes = (
            outlet.listed and "Listed",
            f"Fee {price.fee}" if price.fee else "Fee not entered, so none is added",
            price.leaves and f"leaves {money_text(price.leaves)}",
            price.own and "your own price",
            price.under_floor and "under your floor",
        )
        self._note.setText(" · ".join(note for note in notes if note))
        self._note.set_tone(Tone.WARNING if price.under_floor else Tone.GOOD if outlet.listed else Tone.MUTED)


class PriceCard(Card):
    fill_asked = Signal(str)

    def __init__(self, draft: OpenDraft) -> None:
        super().__init__()
        self._draft, self._engine = draft, draft.services.engine
        self._basis: tuple[int, int | None] = (0, None)  # the item and the watch
        self.rows: dict[str, SiteRow] = {}
        self._others: tuple[SellingSite, ...] = ()
        self.net = AmountEdit(lambda net: draft.change("net", draft.drafts.set_net, net))
        self.watch: Picker[int] = Picker()
        self._market, self._bands = muted(), FlowLayout(gap=Space.XS)
        self._band_holder = holder(self._bands)
        self._sites = column()
        self.add = Button("Add a site", "quiet", "mdi6.plus")
        self.menu = QMenu(self)
        self.add.setMenu(self.menu)
        fields = side_by_side(
            FormRow("You keep, after fees", self.net), FormRow("Market prices from", self.watch)
        )
        self.content.setSpacing(Space.S)
        self.content.addLayout(column(fields, self.net.complaint, self._band_holder, self._market))
        self.content.addLayout(column(Divider(), self._sites, self.add))
        self._suggest = Reloader(self._engine, self, self._load_suggestion, self._market.setText)
        self.watch.activated.connect(
            lambda: draft.change("watch", draft.drafts.compare_with, self.watch.value or None)
        )
        draft.changed.connect(self._show)

    def unreadable(self, site: str) -> str:
        """What is wrong with an amount that the site's price depends on."""
        return self.rows[site].price.error or self.net.error

    def _show(self, sheet: DraftSheet) -> None:
        draft, another = self._draft, self._basis[0] != sheet.item.id
        self.net.currency = sheet.currency
        self.net.setPlaceholderText(f"For one piece, in {sheet.currency}")
        self.net.show_amount(sheet.draft.net, overrule=another)
        if another or list(self.rows) != list(sheet.outlets) or self._others != sheet.other_sites:
            self._others = sheet.other_sites
            clear(self._sites)
            self.rows = {key: SiteRow(draft, outlet) for key, outlet in sheet.outlets.items()}
            for key, line in self.rows.items():
                line.fill.clicked.connect(partial(self.fill_asked.emit, key))
                self._sites.addWidget(line)
            self.menu.clear()
            for site in sheet.other_sites:
                choose = partial(draft.change, ("site", site.key), draft.drafts.choose_site, site.key, True)
                self.menu.addAction(no_mnemonic(site.title), choose)
            self.menu.addSeparator()
            self.menu.addAction("Another site…", lambda: self._engine.start(self, add_site(self, draft)))
            for site in (*(outlet.site for outlet in sheet.outlets.values()), *sheet.other_sites):
                if site.added:
                    self.menu.addAction(no_mnemonic(f"Remove {site.title}…"), partial(self._remove, site))
        for key, outlet in sheet.outlets.items():
            self.rows[key].show_outlet(outlet)
        if self._basis != (basis := (sheet.item.id, sheet.draft.watch_id)):
            self._basis = basis
            self._band_holder.hide()
            self._market.setText("Looking at the market…")
            self._suggest.restart()

    def _remove(self, site: SellingSite) -> None:
        self._engine.start(self, remove_site(self, self._draft, site))

    async def _load_suggestion(self) -> None:
        item_id, watch_id = self._basis
        watches = await self._engine.call(self._draft.services.scout.watches.all)
        self.watch.offer({0: "No watch"} | {watch.id: watch.name for watch in watches}, watch_id or 0)
        suggestion = await self._engine.call(self._draft.drafts.suggestion, item_id, watch_id)
        if suggestion:
            self._show_suggestion(suggestion)
        elif self.watch.currentIndex():
            self._market.setText("That watch has seen too few like it to suggest a price.")
        else:
            self._market.setText("Choose a watch for such items, and Scout suggests a price.")

    def _show_suggestion(self, suggestion: Suggestion) -> None:
        band = suggestion.band
        clear(self._bands)
        for name, amount in (("Quick", band.low), ("Typical", band.median), ("Patient", band.high)):
            button = Button(f"{name} {money_text(amount)}")
            button.clicked.connect(partial(self._take_net, amount))
            self._bands.addWidget(button)
        self._band_holder.show()
        count = counted(band.count, "sale" if suggestion.from_sales else "offer")
        of = f" of {suggestion.variant}" if suggestion.variant else ""
        when = "in the last 90 days" if suggestion.from_sales else "on sale now. Sales often close lower"
        self._market.setText(f"An estimate from {count}{of} {when}.")

    def _take_net(self, amount: Money) -> None:
        self.net.show_amount(amount, overrule=True)
        for line in self.rows.values():
            line.price.show_amount(None, overrule=True)
        self._draft.change("net", self._draft.drafts.set_net, amount)
