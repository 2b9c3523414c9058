"""The ledger in a seller's words."""

from scout_app.model.formatting import money_text
from scout_app.model.ledger import Category
from scout_app.model.money import Money
from scout_app.resale.ledger.profit import Outcome
from scout_ui.theme.colours import Tone
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import Cell

UNKNOWN = "–"
CATEGORIES: dict[Category | None, str] = {Category.ELECTRONICS: "Electronics", Category.OTHER: "Other"}


def amount_text(money: Money | None) -> str:
    return money_text(money) if money else UNKNOWN


def money_cell(money: Money | None, tone: Tone = Tone.TEXT, tip: str = "") -> Cell:
    return Cell(amount_text(money), money.amount if money else None, tone if money else Tone.MUTED, tip)


def profit_tone(profit: Money | None) -> Tone:
    if profit is None or not profit.amount:
        return Tone.MUTED
    return Tone.GOOD if profit.amount > 0 else Tone.DANGER


def profit_text(outcome: Outcome) -> str:
    if (profit := outcome.profit) is None:
        return f"Profit unknown: {outcome.missing}"
    return f"Net profit {money_text(profit)}" if profit.amount >= 0 else f"Net loss {money_text(profit * -1)}"


def sum_text(outcome: Outcome) -> str:
    """How the profit comes about."""
    selling = outcome.costs if outcome.costs and outcome.costs.amount else None
    parts = (("fee", outcome.fee), ("selling costs", selling), ("cost", outcome.outlay))
    text = " − ".join([amount_text(outcome.proceeds), *(f"{money_text(m)} {name}" for name, m in parts if m)])
    return f"{text}, at the exchange rate of {date_text(outcome.rate_day)}" if outcome.rate_day else text
