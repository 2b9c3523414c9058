"""Progress towards DAC7 on each site, and towards Poland's limit for unregistered trade."""

from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted, money_text, number_text
from scout_app.model.money import Money
from scout_app.resale.ledger.figures import figures
from scout_app.resale.ledger.statement import Statement
from scout_app.resale.ledger.thresholds import Dac7Standing, Quarter
from scout_ui.selling.fields import MoneyRow
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.file_pickers import file_to_write
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, Label, muted
from scout_ui.widgets.layouts import STRETCH, clear, column, row
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.regional import date_text

_NEAR = 0.8
_CAVEAT = "Estimates from the sales in this ledger, not tax advice."
_POLAND = (
    "Działalność nierejestrowana: revenue before fees, on all sites and in person, may not pass the limit in "
    "any quarter. Selling your own used things may not count as trade; Scout counts every sale."
)


class LimitDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, quarter: Quarter) -> None:
        super().__init__(parent, services, f"The quarterly limit in {quarter.year}", "Save", width=420)
        self._year = quarter.year
        self.limit = MoneyRow(
            "Limit", quarter.limit, "PLN", "In 2026 it is 225% of the monthly minimum wage."
        )
        self.content.addWidget(self.limit)

    async def save(self) -> None:
        if (limit := self.limit.value()) is None:
            raise InvalidInput("Enter the limit.")
        await self.services.engine.call(self.services.resale.ledger.set_trade_limit, self._year, limit)


class LimitsTab(ScrollColumn):
    def __init__(self, services: Services) -> None:
        super().__init__(gap=Space.M)
        self._services = services
        self._statement: Statement | None = None
        self.year: Picker[int] = Picker("Year")
        self._cards = column(gap=Space.M)
        self.content.addLayout(column(row(muted(_CAVEAT), self.year, grow=0), self._cards))
        self.year.activated.connect(self._fill)

    def show_statement(self, statement: Statement) -> None:
        self._statement = statement
        years = {statement.fees.today.year, *(outcome.sale.sold_on.year for outcome in statement.sold)}
        self.year.offer({year: str(year) for year in sorted(years, reverse=True)})
        self._fill()

    def _fill(self) -> None:
        if not (statement := self._statement):
            return
        year = self.year.value
        clear(self._cards)
        self._cards.addWidget(_dac7_card([each for each in statement.dac7 if each.year == year], statement))
        if quarters := [quarter for quarter in statement.quarters if quarter.year == year]:
            card = Card("Unregistered trade in Poland", _POLAND)
            for quarter in quarters:
                card.content.addLayout(self._quarter(quarter))
            if quarters[0].is_quarterly:
                change = Button("Change the limit" if quarters[0].limit else f"Enter the limit for {year}")
                change.clicked.connect(
                    lambda: self._services.engine.start(self, self._set_limit(quarters[0]))
                )
                card.content.addLayout(row(change, STRETCH))
            self._cards.addWidget(card)

    def _quarter(self, quarter: Quarter) -> QLayout:
        name, revenue, limit = f"Q{quarter.number} {quarter.year}", quarter.revenue, quarter.limit
        record = Button("Daily sales record…", icon="mdi6.tray-arrow-down")
        record.setAccessibleName(f"Save the daily sales record of {name}")
        record.setEnabled(bool(quarter.days))
        record.clicked.connect(lambda: self._services.engine.start(self, self._export(quarter)))
        if limit:
            share = float(revenue.amount / limit.amount)
            passed = quarter.exceeded_on
            mark = (
                Mark(f"Passed on {date_text(passed)}", Tone.DANGER, "mdi6.alert-outline")
                if passed
                else _near(share)
            )
            text = f"{money_text(revenue)} of {money_text(limit)}{_left_out(quarter.unconverted)}"
            words = column(_head(name, mark), _bar(text, share))
        else:
            why = (
                "Scout does not know this year's limit"
                if quarter.is_quarterly
                else "The limit was monthly then"
            )
            words = column(_head(name, None), muted(f"{money_text(revenue)}. {why}."))
        return row(words, record, gap=Space.L, grow=0)

    async def _set_limit(self, quarter: Quarter) -> None:
        await accepted(LimitDialog(self, self._services, quarter))

    async def _export(self, quarter: Quarter) -> None:
        stem = f"ewidencja-sprzedazy-{quarter.year}-q{quarter.number}"
        if path := await file_to_write(self, "Save the daily sales record", stem, {"Spreadsheet": "csv"}):
            await self._services.engine.call(self._services.resale.ledger.export_sales_record, path, quarter)
            self._services.show_message(f"Wrote {counted(len(quarter.days), 'day')} to {path}")


def _dac7_card(standings: list[Dac7Standing], statement: Statement) -> Card:
    limit = figures().dac7
    euros = money_text(Money.of(limit.euros, "EUR"))
    card = Card(
        "DAC7: when a site reports you",
        f"In the EU a site reports a seller to the tax office at {limit.sales} sales or {euros} of proceeds "
        "in a calendar year; either is enough. Being reported does not itself create a tax.",
    )
    for each in standings:
        mark = (
            Mark("Threshold reached", Tone.DANGER, "mdi6.alert-outline")
            if each.share >= 1
            else _near(each.share)
        )
        bars = row(gap=Space.XL)
        bars.addLayout(_bar(f"{number_text(each.sales)} of {limit.sales} sales", each.sales / limit.sales), 1)
        proceeds = f"{money_text(each.proceeds)} of {euros}{_left_out(each.unconverted)}"
        bars.addLayout(_bar(proceeds, float(each.proceeds.amount / limit.euros)), 1)
        card.content.addLayout(column(_head(statement.sites[each.site], mark), bars, gap=Space.XS))
    if not standings:
        card.content.addWidget(Label("No sale through a site in this year.", wrap=True))
    return card


def _near(share: float) -> Mark | None:
    return Mark("Getting close", Tone.WARNING, "mdi6.alert-outline") if share >= _NEAR else None


def _left_out(count: int) -> str:
    return f", leaving out {counted(count, 'sale')} with no exchange rate" if count else ""


def _head(name: str, mark: Mark | None) -> QLayout:
    return row(ElidedLabel(name, Type.STRONG), *([Chip(mark)] if mark else []), STRETCH)


def _bar(text: str, share: float) -> QLayout:
    bar = QProgressBar(textVisible=False, maximum=1000)
    bar.setValue(int(min(share, 1) * 1000))
    bar.setAccessibleName(text)
    return column(bar, muted(text), gap=Space.XS)
