"""The fields that the ledger's forms share. `value()` marks a field that it cannot read."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import number_text
from scout_app.model.money import Money
from scout_app.resale.ledger.amounts import read_money
from scout_app.resale.ledger.files.cells import Days
from scout_ui.widgets.forms import Choice, FormRow

T = TypeVar("T")

CORRECT = "Correct the marked field."


class TextRow(FormRow):
    def __init__(self, label: str, text: str = "", hint: str = "", placeholder: str = "") -> None:
        self.line = QLineEdit(text, placeholderText=placeholder)
        super().__init__(label, self.line, hint)
        self.line.setCursorPosition(0)
        self.line.textEdited.connect(lambda: self.set_error(""))

    def read(self, reader: Callable[[str], T]) -> T:
        try:
            return reader(self.line.text().strip())
        except InvalidInput as error:
            self.set_error(str(error))
            self.line.setFocus()
            raise InvalidInput(CORRECT) from None


class MoneyRow(TextRow):
    """Takes `120`, `99,50` or `450 zł`."""

    def __init__(self, label: str, money: Money | None, currency: str, hint: str = "") -> None:
        super().__init__(label, "", hint)
        self.show_money(money, currency)

    def show_money(self, money: Money | None, otherwise: str) -> None:
        """A bare number typed over it is in the same currency."""
        self.currency = money.currency if money else otherwise
        self.line.setPlaceholderText(self.currency)
        self.line.setText(typed(money))

    def value(self) -> Money | None:
        return self.read(lambda text: read_money(text, self.currency))


class DayRow(TextRow):
    def __init__(self, label: str, day: date | None, hint: str = "") -> None:
        super().__init__(label, day.isoformat() if day else "", hint, "YYYY-MM-DD")

    def value(self) -> date | None:
        return self.read(read_day)


def read_day(text: str) -> date | None:
    return Days([text], continental=False, day_first=None).read(text)


def typed(money: Money | None) -> str:
    """With its code, which no home currency can turn into another."""
    return f"{number_text(money.amount, 2)} {money.currency}" if money else ""


def counter(value: int, least: int, most: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most)
    box.setValue(value)
    return box


class SiteChoice(Choice):
    """A known site, or any name that is typed."""

    def __init__(self, sites: Mapping[str, str], current: str = "") -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.addItems([title for site, title in sites.items() if site])
        self.setCurrentIndex(-1)
        self.setEditText(sites.get(current, current) if current else "")
        self._sites = {title.casefold(): site for site, title in sites.items()}
        if line := self.lineEdit():
            line.setPlaceholderText("Choose or type")

    def site(self) -> str:
        text = self.currentText().strip()
        return self._sites.get(text.casefold(), text)
