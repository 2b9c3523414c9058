"""One watch as a file describes it, and reading its values however they were typed."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from enum import StrEnum
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json

from scout_app.hunt.inputs.prices import price_in
from scout_app.hunt.typed_input import read_amount
from scout_app.model.errors import InvalidInput
from scout_app.model.money import Money
from scout_app.system.datafiles import suggestion

E = TypeVar("E", bound=StrEnum)
T = TypeVar("T")

_LONGEST_TEXT = 2000
_LONGEST_LIST = 1000
_YES = {"true", "yes", "y", "1", "x", "on"}
_NO = {"", "false", "no", "n", "0", "off"}
# As spreadsheets in other languages write them.
_YES |= {"ja", "wahr", "waar", "oui", "vrai", "sí", "si", "verdadero", "tak", "prawda"}
_NO |= {"nein", "falsch", "nee", "onwaar", "non", "faux", "falso", "nie", "fałsz"}
_NOTHING = {"", "-", "–", "n/a", "none", "null"}
_THOUSANDS_OR_DECIMALS = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in text copied from a terminal
_ABOUT_BUYING = re.compile(r"buy|ceiling|phase2|purchas|snipe|bid")


class Entry:
    """Each value is taken once; `leftovers` names those that nobody took."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, Mapping):
            raise InvalidInput("Expected lines of the form “name: value”.")
        self._fields = {key_of(name): value for name, value in fields.items()}
        self._asked: list[str] = []
        self.notes: list[str] = []

    def take(self, *names: str) -> Any:
        """The first of these that has a value."""
        self._asked += names
        name = next((name for name in names if not _is_blank(self._fields.get(name))), None)
        return self._fields.pop(name) if name else None

    def text(self, *names: str) -> str:
        return text_of(self.take(*names), names[0])

    def items(self, *names: str, separators: str = ",;|\n") -> list[Any]:
        """A list, or one text with separators or JSON in it."""
        value = self.take(*names)
        if isinstance(value, str) and value.startswith("["):
            with suppress(ValueError):
                value = from_json(value)
        if isinstance(value, str) and separators:
            value = re.split(f"[{separators}]", value)
        items = value if isinstance(value, list) else [value]
        if len(items) > _LONGEST_LIST:
            raise InvalidInput(f"“{names[0]}” has over {_LONGEST_LIST:,} entries.")
        return [item for item in items if not _is_blank(item)]

    def texts(self, *names: str, separators: str = ",;|\n") -> tuple[str, ...]:
        return tuple(text_of(item, names[0]) for item in self.items(*names, separators=separators))

    def amount(self, *names: str, currency: str) -> Money | None:
        text = self.text(*names)
        if text.casefold() in _NOTHING or (names[0].startswith("min") and _is_zero(text)):
            if text.casefold() == "n/a":
                self.notes.append(f"Its {names[0]} “{text}” was read as none.")
            return None
        try:
            if re.fullmatch(r"[\d.,]+[eE][+-]\d+", text):
                text = str(price_in(text, "", currency).money)
            money = read_amount(text, currency)
        except InvalidInput:
            raise InvalidInput(f"Its {names[0]} “{text[:40]}” is not an amount above zero.") from None
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            self.notes.append(f"Its {names[0]} “{text}” was read as {money}.")
        return money

    def whole_number(self, *names: str) -> int | None:
        text = self.text(*names)
        if text.casefold() in _NOTHING:
            return None
        if not (number := re.fullmatch(r"(\d{1,9})(?:[.,]00?)?\s?(?:km|min|minutes)?", text, re.IGNORECASE)):
            raise InvalidInput(f"Its {names[0]} “{text[:40]}” is not a whole number.")
        return int(number[1])

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.text(name).casefold()
        if text not in _YES | _NO:
            raise InvalidInput(f"Its {name} should be yes or no, not “{text[:40]}”.")
        return text in _YES if text else default

    def choice(self, default: E, *names: str) -> E:
        text = self.text(*names)
        return one_of(type(default), text, names[0]) if text else default

    def leftovers(self) -> list[str]:
        """By name only: another program's file may hold passwords."""
        notes = []
        for name in (name for name, value in self._fields.items() if not _is_blank(value)):
            why = (
                " An import never turns buying on."
                if _ABOUT_BUYING.search(name)
                else suggestion(name[:40], self._asked, 0.75)
            )
            twice = " It repeats another column or line." if name in self._asked else ""
            notes.append(
                f"{named([name]) if name else 'A nameless column'} is not carried over.{twice or why}"
            )
        return notes


def key_of(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().casefold())


def text_of(value: object, name: str) -> str:
    if isinstance(value, Decimal) and abs(value.adjusted()) < 15:
        value = f"{value:.2f}" if value % 1 else f"{value:.0f}"  # so that 1.234 is never a thousand
    if not isinstance(value, str | int | Decimal | None):
        raise InvalidInput(f"Its {name} should be a single value.")
    text = "" if value is None else str(value)
    if len(text) > _LONGEST_TEXT:
        raise InvalidInput(f"Its {name} is longer than {_LONGEST_TEXT:,} characters.")
    return "".join(
        character for character in " ".join(_COLOUR.sub("", text).split()) if _can_be_shown(character)
    )


def one_of(kind: type[E], text: str, name: str) -> E:
    try:
        return kind(text.casefold())
    except ValueError:
        raise InvalidInput(f"Its {name} “{text[:40]}” should be one of: {', '.join(kind)}.") from None


def shaped(kind: type[T], value: object, name: str, example: str) -> T:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValueError:
        raise InvalidInput(f"Each of its {name} should look like {example}.") from None


def named(things: Iterable[str]) -> str:
    return ", ".join(f"“{thing[:40]}”" for thing in things)


def _can_be_shown(character: str) -> bool:
    return character >= " " and not "\ud800" <= character <= "\udfff"


def _is_blank(value: object) -> bool:
    return value is None or value in ([], {}) or (isinstance(value, str) and not value.strip())


def _is_zero(text: str) -> bool:
    return bool(re.fullmatch(r"\D*0+(?:[.,]0*)?\D*", text))
