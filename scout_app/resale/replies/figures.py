"""What each number in a message is: an amount, a count of pieces, a percentage or part of a name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import cache

from scout_app.judge.text import fold, listed, words
from scout_app.markets.price_text import read_price
from scout_app.model.money import Money
from scout_app.resale.replies.cues import Cues
from scout_app.resale.replies.languages import language
from scout_app.trade.messages.amounts import amounts_in
from scout_resources import shipped_yaml

_NUMBER = re.compile(r"(?:(?<![a-z])\d{1,3}(?:[ .,']\d{3}){1,3}(?!\d)|\d+)(?:[.,]\d\d?(?!\d))?")
_SIGN_BEFORE = re.compile(r"(?:[^\w\s.,?!]|\b[a-z]{3}) ?$")
_AFTER = re.compile(r"(?P<mark>[.,]-|e\b| ?k\b|\stys\.?)?(?P<sign> ?[a-z]+\b|[^\w\s]| [^\w\s](?!\d))?")
_PERCENT = re.compile(r" ?(?:%|per ?cent|prozent|procent|proc\b|pour ?cent|por ?ciento)")
_LONGEST = 12  # digits
_FEW = 12  # more pieces than this are counted with a word such as "pieces"
_MANY = 1000
LEAST_OFFER = Decimal("0.3")  # of the asking price: a smaller bare number may as well be a count


class Kind(Enum):
    AMOUNT = auto()
    COUNT = auto()
    PERCENT = auto()
    NAME = auto()  # "RTX 3080", "16 GB"
    LOOSE = auto()  # nothing around it tells


@dataclass(frozen=True, slots=True)
class Figure:
    kind: Kind
    value: Decimal
    start: int  # word positions, with the currency
    end: int
    currency: str = ""  # if one is written

    def money(self, currency: str) -> Money:
        return Money.of(self.value, self.currency or currency)


def figures_in(cues: Cues, currency: str, asking: Money | None) -> list[Figure]:
    """`currency` is what "80,-" and "80 bucks" are in."""
    found = list(_in_digits(cues, currency, asking))
    for index, word in enumerate(cues.words):
        count = next((each.numbers[word] for each in cues.spoken if word in each.numbers), 0)
        is_other_word = word in language(cues.language).everyday  # the Polish "ten" is "this"
        if count and not (is_other_word or _ends_a_name(cues, index) or _has_unit(cues, index + 1)):
            found.append(Figure(Kind.COUNT, Decimal(count), index, index + 1))
    return _with_sums(cues, sorted(found, key=lambda figure: figure.start))


def _with_sums(cues: Cues, figures: list[Figure]) -> list[Figure]:
    """Adds "a tenner", "4 stówy" and "hundred and ten"."""
    for index, word in enumerate(cues.words):
        value = next((each.sums[word] for each in cues.spoken if word in each.sums), 0)
        if (
            not value
            or _ends_a_name(cues, index)
            or _has_unit(cues, index + 1)
            or cues.after(index + 1, "pieces")
        ):
            continue
        near = {each for each in figures if each.end == index or index < each.start <= index + 2}
        times = next((each for each in near if each.end == index and each.value < _FEW), None)
        larger = next(
            (each for each in figures if 0 <= index - each.end <= 1 and _is_spelled(cues, each, value)), None
        )
        units = next((each for each in near if each.start > index and cues.words[each.start].isalpha()), None)
        units = units if units and not cues.after(index + 1, "for") else None
        parts = [each for each in (times or larger, units) if each]
        total = times.value * value if times else Decimal(value) + (larger.value if larger else 0)
        start, end = min([index, *(each.start for each in parts)]), index + 1
        spelled = Figure(
            Kind.AMOUNT, total + (units.value if units else 0), start, units.end if units else end
        )
        figures = [*(each for each in figures if each not in parts), spelled]
    return sorted(figures, key=lambda figure: figure.start)


def _in_digits(cues: Cues, currency: str, asking: Money | None) -> Iterator[Figure]:
    text, position, end = fold(cues.text.original), 0, 0
    while number := _NUMBER.search(text, position):
        before = text[position : number.start()]
        start = end + len(words(before))
        if " " in number[0] and _ends_a_name(cues, start):  # "iphone 13 200€"
            number = _NUMBER.match(text, number.start(), text.index(" ", number.start())) or number
        position, end = number.end(), start + len(words(number[0]))
        if end > len(cues.words):
            return
        bare = read_price(number[0], currency=currency).money if len(number[0]) <= _LONGEST else None
        value = bare.amount if bare else Decimal(0)
        leading, tail = _SIGN_BEFORE.search(before), _AFTER.match(text, position)
        mark, sign = (tail["mark"] or "", tail["sign"] or "") if tail else ("", "")
        after = mark + sign if _priced("1", sign, currency) else mark
        if _PERCENT.match(text, position):
            yield Figure(Kind.PERCENT, value, start, end)
        elif after and (money := _priced(number[0], after, currency)):
            position, end = position + len(after), end + len(words(after))
            yield Figure(Kind.AMOUNT, money.amount, start, end, money.currency if after != mark else "")
        elif leading and (money := _priced(number[0], f" {leading[0]}", currency)):
            yield Figure(Kind.AMOUNT, money.amount, start - len(words(leading[0])), end, money.currency)
        else:
            yield Figure(_kind(cues, start, end, value, asking), value, start, end)


def _is_spelled(cues: Cues, figure: Figure, above: int) -> bool:
    return figure.value > above and cues.words[figure.end - 1].isalpha() and not figure.currency


def _priced(number: str, sign: str, currency: str) -> Money | None:
    return next(iter(amounts_in(number + sign, currency, None, frozenset()).amounts), None)


def _kind(cues: Cues, start: int, end: int, value: Decimal, asking: Money | None) -> Kind:
    said, gaps = ["", *cues.words, "", ""], cues.text.gaps
    previous, following = said[start], said[end + 1]
    is_small = value == int(value) and 0 < value <= _FEW
    is_few = is_small and not (asking and value >= asking.amount * LEAST_OFFER)
    follows_a_name = start > 0 and not cues.is_chatter(start - 1) and not cues.text.starts_clause(start)
    if (
        previous.isalpha()
        and previous != "x"
        and (not gaps[start] or (follows_a_name and cues.is_pair(start)))
    ):
        return Kind.NAME
    if value == int(value) and not follows_a_name and cues.after(end, "pieces"):
        return Kind.COUNT if value < _MANY else Kind.NAME
    if is_small and "x" in (previous, following) and not said[end + 2][:1].isdigit():
        return Kind.COUNT
    if _has_unit(cues, end) or (following and not gaps[end]):
        return Kind.NAME
    if is_small and not follows_a_name and cues.after(end, "for") and said[end + 2][:1].isdigit():
        return Kind.COUNT
    is_proposed = cues.before(start, "proposing")
    if is_few and not is_proposed and cues.before(start, "taking", "seeking") and not cues.after(end, "less"):
        return Kind.COUNT
    if cues.is_pair(end) and not cues.is_chatter(end):
        return Kind.NAME
    if is_proposed or cues.before(start, "offering", "budget", "for"):
        return Kind.AMOUNT
    # Of "the 3070 for 400", only the second is an amount.
    is_model = said[end + 2][:1].isdigit() and len(said[end + 2]) > 1
    is_priced = cues.after(end, "less", "each", "total", "with_shipping", "proposing", "for")
    return Kind.AMOUNT if is_priced and not (follows_a_name or is_model) else Kind.LOOSE


def _ends_a_name(cues: Cues, index: int) -> bool:
    return cues.is_pair(index) and not cues.is_chatter(index - 1)


def _has_unit(cues: Cues, index: int) -> bool:
    if index >= len(cues.words) or cues.text.starts_clause(index) or cues.after(index, "pieces"):
        return False
    return cues.words[index] in _units() or cues.after(index, "spans")


@cache
def _units() -> frozenset[str]:
    return frozenset(map(fold, listed(shipped_yaml("messages/amounts.yaml")["units"])))
