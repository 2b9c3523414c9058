"""The strip above the results: filter, order and view."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple
from datetime import timedelta
from decimal import Decimal

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.errors import InvalidInput
from scout_app.model.tier import Tier
from scout_ui.deals.arrangement import Filters, Order
from scout_ui.theme.icons import icon
from scout_ui.theme.scale import Space
from scout_ui.theme.theme import restyle
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.forms import Choice
from scout_ui.widgets.labels import set_tooltip
from scout_ui.widgets.layouts import column, holder, row

_TIERS = {
    "Any deal": None,
    "Strong or better": Tier.STRONG,
    "Very strong or better": Tier.VERY_STRONG,
    "Exceptional": Tier.EXCEPTIONAL,
}
_DISTANCES = {"Any distance": None} | {f"Within {km} km": km for km in (10, 25, 50, 100, 250)}
_AGES = {
    "Any age": None,
    "Last hour": timedelta(hours=1),
    "Last 24 hours": timedelta(days=1),
    "Last 3 days": timedelta(days=3),
    "Last week": timedelta(days=7),
    "Last 30 days": timedelta(days=30),
}


class Toolbar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text = _field("Filter by words", "Filter by title, seller, place or note")
        self.text.setClearButtonEnabled(True)
        self.text.addAction(icon("mdi6.magnify"), QLineEdit.ActionPosition.LeadingPosition)
        set_tooltip(self.text, "Every word must occur. A minus leaves one out: kingston -single")
        self.clear_button = Button("Clear", "quiet")
        self.more = Button("Filters", icon="mdi6.tune-variant")
        self.sort = _choice("Sort by", (order.value for order in Order))
        self.grid_button = IconButton("mdi6.view-grid-outline", "Show as cards", "normal")
        self.table_button = IconButton("mdi6.format-list-bulleted", "Show as a table", "normal")
        self.keys_button = IconButton("mdi6.keyboard-outline", "Keyboard shortcuts")
        self.site = _choice("Site", ["All sites"])
        self.tier = _choice("Strength of the deal", _TIERS)
        self.cheapest = _field("Lowest delivered cost", "Cost from")
        self.dearest = _field("Highest delivered cost", "Cost up to")
        self.distance = _choice("Distance", _DISTANCES)
        self.age = _choice("Age", _AGES)
        self._sites: dict[str, str] = {}
        self._lay_out()

    @property
    def filters(self) -> Filters:
        return Filters(
            text=self.text.text().strip(),
            site=self.site.currentData(),
            tier=_TIERS[self.tier.currentText()],
            cheapest=_amount_in(self.cheapest),
            dearest=_amount_in(self.dearest),
            km=_DISTANCES[self.distance.currentText()],
            age=_AGES[self.age.currentText()],
        )

    @property
    def order(self) -> Order:
        return Order(self.sort.currentText())

    @property
    def as_table(self) -> bool:
        return self.table_button.isChecked()

    def set_order(self, order: Order) -> None:
        self.sort.setCurrentText(order.value)

    def show_as_table(self, as_table: bool) -> None:
        (self.table_button if as_table else self.grid_button).setChecked(True)

    def offer_sites(self, titles: Mapping[str, str]) -> None:
        """Sites are only added, so that neither the choice nor an open list changes by itself."""
        for site, title in sorted(titles.items()):
            if site not in self._sites:
                self._sites[site] = title
                self.site.addItem(title, site)

    def clear(self, *, forget_sites: bool = False) -> None:
        """Lifts the filters; the order and the view stay."""
        was_filtering = self.filters != Filters()
        with QSignalBlocker(self):
            for field in (self.text, self.cheapest, self.dearest):
                field.clear()
            for choice in (self.site, self.tier, self.distance, self.age):
                choice.setCurrentIndex(0)
        while forget_sites and self._sites:
            self._sites.popitem()
            self.site.removeItem(1)
        if was_filtering:
            self.changed.emit()

    def _lay_out(self) -> None:
        self.sort.setMinimumContentsLength(15)
        views = holder(row(self.grid_button, self.table_button, gap=2))
        top = row(self.text, self.clear_button, self.more, self.sort, views, self.keys_button)
        top.setStretch(0, 1)
        limits = row(self.site, self.tier, self.cheapest, self.dearest, self.distance, self.age)
        for place, share in enumerate((4, 5, 3, 3, 4, 4)):
            limits.setStretch(place, share)
        folded = holder(limits)
        self.setLayout(column(top, folded, gap=Space.S))
        folded.hide()
        self.clear_button.hide()
        self.more.setCheckable(True)
        self.more.toggled.connect(folded.setVisible)
        for button in (self.grid_button, self.table_button):
            button.setCheckable(True)
            button.setAutoExclusive(True)
        self.grid_button.setChecked(True)
        self.table_button.toggled.connect(self._announce)
        self.clear_button.clicked.connect(lambda: self.clear())
        for field in (self.text, self.cheapest, self.dearest):
            field.textChanged.connect(self._announce)
        for choice in (self.sort, self.site, self.tier, self.distance, self.age):
            choice.currentIndexChanged.connect(self._announce)

    def _announce(self) -> None:
        text, *limits = astuple(self.filters)
        count = sum(limit is not None for limit in limits)
        self.more.setText(f"Filters · {count}" if count else "Filters")
        self.clear_button.setVisible(bool(count or text))
        for field in (self.cheapest, self.dearest):
            unreadable = bool(field.text().strip(" 0")) and _amount_in(field) is None
            restyle(field, "invalid", unreadable)
            set_tooltip(field, "Type an amount, such as 120" if unreadable else "")
        self.changed.emit()


def _field(name: str, placeholder: str) -> QLineEdit:
    field = QLineEdit(placeholderText=placeholder, maxLength=200)
    field.setAccessibleName(name)
    return field


def _choice(name: str, entries: Iterable[str]) -> Choice:
    choice = Choice()
    choice.setAccessibleName(name)
    choice.setMinimumContentsLength(6)
    choice.addItems(list(entries))
    return choice


def _amount_in(field: QLineEdit) -> Decimal | None:
    if not field.text():
        return None
    from scout_app.hunt.typed_input import read_amount

    try:
        return read_amount(field.text(), "EUR").amount
    except InvalidInput:
        return None
