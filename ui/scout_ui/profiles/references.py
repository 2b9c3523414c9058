"""What each capacity usually costs, which ranks offers until a watch has learned its own prices."""

import re
from collections.abc import Mapping
from datetime import date

from PySide6.QtWidgets import QWidget

from scout_app.hunt.typed_input import read_amount
from scout_app.judge.profile import Reference
from scout_app.model.errors import InvalidInput
from scout_ui.profiles.lines import NamedLine
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.labels import muted, one_line
from scout_ui.widgets.layouts import column, row
from scout_ui.widgets.regional import date_text

_DATE_WIDTH = 120
_CAPACITY = re.compile(r"(\d) ?([gt]b)\b", re.IGNORECASE)


class ReferenceRow(QWidget):
    def __init__(self, variant: str, reference: Reference | None) -> None:
        super().__init__()
        self._reference = reference
        self._filled = f"{reference.price} {reference.currency}" if reference else ""
        self.variant = NamedLine("Capacity", "Capacity, such as 32 GB", variant)
        self.price = NamedLine("Usual cost", "Usual cost", self._filled)
        self.remove = IconButton("mdi6.close", "Remove this price")
        dated = muted(f"As of {date_text(reference.as_of)}" if reference else "")
        dated.setFixedWidth(_DATE_WIDTH)
        self.setLayout(row(self.variant, self.price, dated, self.remove))

    def read(self, currency: str, today: date) -> dict[str, Reference]:
        """Nothing for a row that was left empty."""
        variant, typed = one_line(self.variant.text()), self.price.text().strip()
        if not (variant or typed):
            return {}
        if not (variant and typed):
            raise InvalidInput("A usual cost needs both a capacity and an amount.")
        if self._reference and typed == self._filled:
            return {_spelt(variant): self._reference}
        cost = read_amount(typed, currency)
        return {_spelt(variant): Reference(price=cost.amount, currency=cost.currency, as_of=today)}


class ReferencesForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[ReferenceRow] = []
        self.add = Button("Add a usual cost", "quiet", "mdi6.plus")
        self._list = column()
        hint = muted("Usual delivered costs rank a new watch's offers until it has learned its own prices.")
        self.setLayout(column(hint, self._list, self.add))
        self.add.clicked.connect(lambda: self._add("", None).variant.setFocus())

    def fill(self, references: Mapping[str, Reference]) -> None:
        for each in list(self.rows):
            self._remove(each)
        for variant, reference in references.items():
            self._add(variant, reference)

    def read(self, currency: str, today: date) -> dict[str, Reference]:
        costs: dict[str, Reference] = {}
        for each in self.rows:
            for variant, cost in each.read(currency, today).items():
                if costs.setdefault(variant, cost) != cost:
                    raise InvalidInput(f"{variant} has two usual costs. Remove one.")
        return costs

    def _add(self, variant: str, reference: Reference | None) -> ReferenceRow:
        added = ReferenceRow(variant, reference)
        added.remove.clicked.connect(lambda: self._remove(added))
        self.rows.append(added)
        self._list.addWidget(added)
        return added

    def _remove(self, each: ReferenceRow) -> None:
        self.rows.remove(each)
        each.hide()
        each.deleteLater()


def _spelt(variant: str) -> str:
    """`32gb` as the judge names that variant."""
    return _CAPACITY.sub(lambda found: f"{found[1]} {found[2].upper()}", variant)
