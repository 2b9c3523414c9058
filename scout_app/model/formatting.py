"""Money and time in a buyer's words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal

from scout_app.model.money import Money

_SYMBOL_FIRST = {"EUR": "€", "GBP": "£", "USD": "$"}
_SYMBOL_LAST = {"PLN": "zł", "CZK": "Kč", "HUF": "Ft"}
_BEFORE_SYMBOL = re.compile(
    rf"(?<=\d) (?=[{''.join(_SYMBOL_FIRST.values())}]|(?:{'|'.join(_SYMBOL_LAST.values())})\b)"
)


@dataclass(frozen=True, slots=True)
class Notation:
    """How a region writes numbers and dates."""

    decimal: str = "."
    group: str = ","
    symbol_last: bool = False
    day: Callable[[date], str] = "{:%d %b %Y}".format
    moment: Callable[[datetime], str] = "{:%d %b %Y, %H:%M}".format


PLAIN = Notation()
_notation = PLAIN  # like the C library's locale, it is the whole process's


def use_notation(notation: Notation) -> None:
    """The window sets it once, from the system. The command line stays plain."""
    global _notation
    _notation = notation


def number_text(number: Decimal | float, places: int = 0, notation: Notation | None = None) -> str:
    notation = notation or _notation
    whole, _, fraction = f"{number:,.{places}f}".partition(".")
    return whole.replace(",", notation.group) + (notation.decimal + fraction if fraction else "")


def money_text(money: Money, notation: Notation | None = None) -> str:
    """`€1,234.50`, `420 zł`, or `1.234,50 €` in another notation. Whole amounts drop their cents."""
    notation = notation or _notation
    sign = "−" if money.amount < 0 else ""
    number = number_text(abs(money.amount), 2, notation).removesuffix(f"{notation.decimal}00")
    symbol = _SYMBOL_FIRST.get(money.currency)
    if symbol and not notation.symbol_last:
        return f"{sign}{symbol}{number}"
    return f"{sign}{number} {symbol or _SYMBOL_LAST.get(money.currency, money.currency)}"


def with_amounts_unbroken(text: str) -> str:
    """No line ends between a number and its currency's symbol."""
    return _BEFORE_SYMBOL.sub("\u00a0", text)


def day_text(day: date) -> str:
    return _notation.day(day)


def day_and_time_text(moment: datetime) -> str:
    return _notation.moment(moment.astimezone())


def countdown_text(left: timedelta) -> str:
    """`2 d 4 h`, `3 h 05 min`, and in the last hour `12:07`."""
    minutes, seconds = divmod(max(int(left.total_seconds()), 0), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days} d {hours} h"
    return f"{hours} h {minutes:02} min" if hours else f"{minutes}:{seconds:02}"


def span_text(span: timedelta) -> str:
    """`5 min`, `3 h`, `2 days`."""
    minutes = max(int(span.total_seconds() // 60), 1)
    if minutes < 60:
        return f"{minutes} min"
    if minutes < 48 * 60:
        return f"{minutes // 60} h"
    days = minutes // (24 * 60)
    if days < 90:
        return f"{days} days"
    return f"{days // 30} months" if days < 730 else f"{days // 365} years"


def age_text(age: timedelta) -> str:
    return "just now" if age < timedelta(minutes=1) else f"{span_text(age)} ago"


def counted(number: int, noun: str) -> str:
    """`1 offer`, `1,200 offers`."""
    return f"{number_text(number)} {noun}{'' if number == 1 else 's'}"
