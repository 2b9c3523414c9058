"""Adding an item, or correcting one."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from scout_app.model.ledger import IN_PERSON, Item, Posting
from scout_app.model.listing import Condition
from scout_app.resale.ledger.amounts import read_money
from scout_app.resale.ledger.checks import MOST_PIECES
from scout_app.resale.ledger.statement import Statement
from scout_ui.selling.fields import DayRow, MoneyRow, SiteChoice, TextRow, counter, typed
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.selling.wording import CATEGORIES
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Type
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.labels import Label
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.picker import Picker

_CONDITIONS = {condition: (condition or "not stated").capitalize() for condition in (None, *Condition)}


class PostingRow(QWidget):
    def __init__(self, posting: Posting, sites: Mapping[str, str], currency: str) -> None:
        super().__init__()
        self._title = posting.title
        self._currency = posting.price.currency if posting.price else currency
        self.site = SiteChoice(
            {site: title for site, title in sites.items() if site != IN_PERSON}, posting.site
        )
        self.price = QLineEdit(typed(posting.price), placeholderText="Price there")
        self.url = QLineEdit(posting.url, placeholderText="Link to your listing")
        remove = IconButton("mdi6.close", "No longer listed there")
        remove.clicked.connect(self.hide)
        layout = row()
        for field, name, share in (
            (self.site, "Site", 3),
            (self.price, "Price there", 2),
            (self.url, "Link", 4),
        ):
            field.setAccessibleName(name)
            layout.addWidget(field, share)
        layout.addWidget(remove)
        self.setLayout(layout)

    def value(self) -> Posting | None:
        posting = Posting(
            self.site.site(),
            read_money(self.price.text(), self._currency),
            self.url.text().strip(),
            self._title,
        )
        return None if self.isHidden() or posting == Posting("", title=self._title) else posting


class ItemDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, statement: Statement, item: Item) -> None:
        title, action = ("Edit the item", "Save") if item.id else ("Add an item", "Add to the ledger")
        super().__init__(parent, services, title, action, width=680)
        self.item, self._statement = item, statement
        home = statement.currency
        self.name = TextRow("Item", item.title)
        self.bought_on = DayRow("Bought on", item.bought_on)
        self.quantity = counter(item.quantity, 1, MOST_PIECES)
        self.condition = Picker("", _CONDITIONS, item.condition)
        self.category = Picker("", {None: "By its name", **CATEGORIES}, item.category)
        self.cost = MoneyRow("Cost", item.cost, home, "Of all pieces")
        self.extra_costs = MoneyRow("Extra costs", item.extra_costs, home, "Postage, repairs")
        self.asking = MoneyRow("Asking price", item.asking, home, "For one piece")
        self.floor = MoneyRow("Floor", item.floor, home, "The least for one")
        self.keeps_specs = QCheckBox("Keep the specs that were read from its listing")
        self.keeps_specs.setChecked(True)
        self.notes = QPlainTextEdit(item.notes, tabChangesFocus=True)
        self.notes.setFixedHeight(64)
        self.postings: list[PostingRow] = []
        self._listed = column()
        self._lay_out()
        for posting in item.listed:
            self._add_posting(posting)

    def _lay_out(self) -> None:
        add = Button("Add a site", "quiet", "mdi6.plus")
        add.clicked.connect(lambda: self._add_posting(Posting("")).site.setFocus())
        self.content.addWidget(self.name)
        if self.item.specs:
            self.content.addWidget(self.keeps_specs)
        kinds = FormRow("Condition", self.condition), FormRow("Category", self.category)
        self.content.addLayout(side_by_side(self.bought_on, FormRow("Quantity", self.quantity), *kinds))
        self.content.addLayout(side_by_side(self.cost, self.extra_costs, self.asking, self.floor))
        self.content.addWidget(FormRow("Notes", self.notes))
        self.content.addLayout(column(row(Label("Listed on", Type.STRONG), STRETCH, add), self._listed))

    def _add_posting(self, posting: Posting) -> PostingRow:
        self.postings.append(line := PostingRow(posting, self._statement.sites, self._statement.currency))
        self._listed.addWidget(line)
        line.show()
        return line

    async def save(self) -> None:
        asking, keeps_specs = self.asking.value(), self.keeps_specs.isChecked()
        self.floor.currency = asking.currency if asking else self.floor.currency
        item = replace(
            self.item,
            title=self.name.line.text(),
            specs=self.item.specs if keeps_specs else (),
            variant=self.item.variant if keeps_specs else None,
            condition=self.condition.value,
            category=self.category.value,
            notes=self.notes.toPlainText().strip(),
            bought_on=self.bought_on.value(),
            quantity=self.quantity.value(),
            cost=self.cost.value(),
            extra_costs=self.extra_costs.value(),
            asking=asking,
            floor=self.floor.value(),
            listed=tuple(filter(None, (line.value() for line in self.postings))),
        )
        self.item = await self.services.engine.call(self.services.resale.ledger.save, item)
