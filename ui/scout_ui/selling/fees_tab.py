"""What each site takes, and the switch for the resale margin that rests on it."""

from dataclasses import replace
from decimal import Decimal

from PySide6.QtWidgets import QWidget

from scout_app.model.ledger import IN_PERSON, Category, FeeRule
from scout_app.resale.ledger.amounts import read_percent
from scout_app.resale.ledger.fees import FeeTable, rule_text
from scout_app.resale.ledger.figures import figures
from scout_app.resale.ledger.statement import Statement
from scout_ui.selling.fields import DayRow, MoneyRow, SiteChoice, TextRow
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.selling.wording import CATEGORIES
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, Toggle
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import muted
from scout_ui.widgets.layouts import column, row
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_RULE = (
    "A sale keeps the fee of its day. For a site that is not here, add its fee or enter it with each sale."
)
_MARGIN = "An estimate of what would be left if you sold a deal on at the going price."
_COLUMNS = (
    Heading("Site"),
    Heading("Category", 110),
    Heading("Fee", 130),
    Heading("From", 220),
    Heading("State", 100),
)


class FeeDialog(FormDialog):
    def __init__(self, parent: QWidget, services: Services, statement: Statement, rule: FeeRule) -> None:
        super().__init__(parent, services, "What a site takes", "Save", width=520)
        self._rule = rule
        self.site = SiteChoice(
            {s: title for s, title in statement.sites.items() if s != IN_PERSON}, rule.site
        )
        self.category = Picker("", {None: "All", **CATEGORIES}, rule.category)
        self.percent = TextRow(
            "Percentage", f"{rule.percent:f}" if rule.site else "", "Of the sale price", "4.9"
        )
        self.fixed = MoneyRow("Fixed part", rule.fixed, statement.currency, "For each sale")
        self.since = DayRow("From", rule.since, "Empty: always")
        self.content.addLayout(side_by_side(FormRow("Site", self.site), FormRow("Category", self.category)))
        self.content.addLayout(side_by_side(self.percent, self.fixed, self.since))

    async def save(self) -> None:
        fixed = self.fixed.value()
        rule = FeeRule(
            site=self.site.site(),
            category=self.category.value,
            percent=self.percent.read(lambda text: read_percent(text or ("0" if fixed else ""))),
            fixed=fixed,
            since=self.since.value(),
        )
        # With another date it is a new rule, and the old one goes on saying what the fee was.
        rule = replace(rule, id=self._rule.id if rule.since == self._rule.since else 0)
        await self.services.engine.call(self.services.resale.ledger.fee_book.save, rule)


class FeesTab(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._statement: Statement | None = None
        self._rules: list[FeeRule] = []
        self.table = Rows("Fees", *_COLUMNS)
        self.add, self.change, self.remove = (
            Button("Add a fee", icon="mdi6.plus"),
            Button("Change"),
            Button("Remove"),
        )
        self.margin = Toggle("Show the estimated resale margin on deal cards")
        foot, option = row(muted(_RULE), self.add, self.change, self.remove, grow=0), Card()
        option.content.addLayout(column(self.margin, muted(_MARGIN), gap=Space.XS))
        self.setLayout(column(self.table, foot, option, gap=Space.M))
        engine = services.engine
        self.table.chosen.connect(lambda: self.remove.setEnabled(bool(self._chosen().id)))
        self.table.activated.connect(self.change.click)
        self.add.clicked.connect(lambda: self._open(FeeRule(site="", percent=Decimal(0))))
        self.change.clicked.connect(lambda: self._open(self._chosen()))
        book, change = services.resale.ledger.fee_book, services.scout.preferences.change
        self.remove.clicked.connect(lambda: engine.start(self, engine.call(book.remove, self._chosen().id)))
        self.margin.clicked.connect(
            lambda on: engine.start(self, engine.call(change, {"show_resale_margin": str(on)}))
        )

    def show_statement(self, statement: Statement) -> None:
        self._statement = statement
        self._rules = sorted(
            statement.fees.rules, key=lambda r: (r.site.casefold(), r.category or "", str(r.since or ""))
        )
        self.table.show_rows([Row(n, _cells(rule, statement)) for n, rule in enumerate(self._rules)])
        self.margin.setChecked(statement.shows_margin)

    def _chosen(self) -> FeeRule:
        return self._rules[self.table.key or 0]

    def _open(self, rule: FeeRule) -> None:
        if statement := self._statement:
            if rule.site and not rule.id:  # a preset stays, for the days before
                rule = replace(rule, since=statement.fees.today)
            self._services.engine.start(self, accepted(FeeDialog(self, self._services, statement, rule)))


def _cells(rule: FeeRule, statement: Statement) -> list[Cell]:
    state = _state(rule, statement.fees)
    undated = "Always" if rule.id else f"Preset, as of {figures().fees_as_of:%B %Y}"
    since = date_text(rule.since) if rule.since else undated
    texts = (
        statement.sites[rule.site],
        CATEGORIES.get(rule.category, "All"),
        rule_text(rule),
        since,
        state,
    )
    return [Cell(text, tone=Tone.TEXT if state == "In force" else Tone.MUTED) for text in texts]


def _state(rule: FeeRule, fees: FeeTable) -> str:
    if rule.since and rule.since > fees.today:
        return "To come"
    in_force = (fees.on(rule.site, category) for category in Category)
    return "In force" if any(fee and fee.rule == rule for fee in in_force) else "Replaced"
