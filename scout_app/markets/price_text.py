"""Reads a price as sites and sellers write it: `1.234 € VB`, `€ 999,-`, `$11 to $20`, `Za darmo`."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from scout_app.model.listing import PriceKind
from scout_app.model.money import CENT, Money
from scout_resources import shipped_yaml

_MAX_TEXT = 200
_MAX_DIGITS = 12
_NUMBER = re.compile(
    r"""(?<![0-9])
    (?: (?P<grouped>[1-9][0-9]{0,2} (?P<mark>[ .,']) [0-9]{3} (?:(?P=mark)[0-9]{3})*
                  | [1-9][0-9]? (?:,[0-9]{2}){1,4} ,[0-9]{3}) (?![0-9])  # India's 1,23,456
      | (?P<plain>[0-9]+) )
    (?: [.,] (?P<cents>[0-9]+)
      | [.,][-–—=]{1,2}
      | (?P<sign>€) (?P<after_sign>[0-9]{2}) (?![0-9.,]|\ ?€) )?""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class PriceText:
    amount: Decimal | None = None
    amount_max: Decimal | None = None
    currency: str | None = None
    kind: PriceKind = PriceKind.NONE

    @property
    def money(self) -> Money | None:
        return self._as_money(self.amount)

    @property
    def money_max(self) -> Money | None:
        return self._as_money(self.amount_max)

    def _as_money(self, amount: Decimal | None) -> Money | None:
        return None if amount is None or self.currency is None else Money(amount, self.currency)


@dataclass(frozen=True, slots=True)
class _Figure:
    amount: Decimal
    sign: str
    before: str  # the text between it and the figure before
    after: str


def read_price(text: str, site: str = "", currency: str | None = None) -> PriceText:
    """`site` is a hint only; `currency` stands in where the text shows none."""
    folded = _fold(text[: _MAX_TEXT * 10])[:_MAX_TEXT]
    figures = _figures(folded)
    priced = [figure for figure in figures if figure.sign]
    if span := _range(figures):
        low, high = span
        code = _currency(low.sign or high.sign, site, currency)
        return PriceText(low.amount, high.amount, code, PriceKind.RANGE)
    if priced and not (_is_shipping(priced[0]) and _has("free", priced[0].before)):
        return _single(priced[0], folded, _currency(priced[0].sign, site, currency))
    if len(figures) == 1 and _stands_alone(figures[0]):
        return _single(figures[0], folded, currency)
    return _wordy(priced[0].before.partition("+")[0] if priced else folded, currency)


def says_shipping_is_free(text: str) -> bool:
    """For a text about shipping: `Free delivery`, but not `Free local pickup`."""
    folded = _fold(text[:_MAX_TEXT])
    return _has("free", folded) and not _has("not_free_shipping", folded)


def _single(figure: _Figure, text: str, currency: str | None) -> PriceText:
    if figure.amount == 0:
        # Sites put 0 where no price was given, so only words can make an item free.
        return _wordy(text, currency)
    if _has("negotiable", text) and not _has("firm", text):
        return PriceText(figure.amount, None, currency, PriceKind.NEGOTIABLE)
    kind = PriceKind.BID if _has("bid", text) else PriceKind.FIXED
    return PriceText(figure.amount, None, currency, kind)


def _wordy(text: str, currency: str | None) -> PriceText:
    if _has("free", text) and not _has("shipping", text):
        return PriceText(Decimal("0.00"), None, currency, PriceKind.FREE)
    for kind in (PriceKind.NEGOTIABLE, PriceKind.BID, PriceKind.SWAP):
        if _has(kind, text) and not _has("firm", text):
            return PriceText(None, None, currency, kind)
    return PriceText(currency=currency)


def _range(figures: list[_Figure]) -> tuple[_Figure, _Figure] | None:
    if len(figures) < 2 or figures[0].amount >= figures[1].amount:
        return None
    low, high = figures[:2]
    if not (low.sign or high.sign or (len(figures) == 2 and not low.before and not high.after)):
        return None
    return (low, high) if _words("between").fullmatch(_signs().sub("", high.before).strip(" .")) else None


def _is_shipping(figure: _Figure) -> bool:
    return _has("shipping", figure.before + figure.after)


def _stands_alone(figure: _Figure) -> bool:
    """A number with no currency is a price only if no unknown word or sign is beside it: not `32 GB`."""
    rest = f"{figure.before.rpartition(':')[2]} {figure.after}"
    for name in ("firm", "negotiable", "thousands"):
        rest = _words(name).sub("", rest)
    return figure.before != "-" and not any(
        character.isalpha() or character == "%" or unicodedata.category(character) == "Sc"
        for character in rest
    )


def _figures(text: str) -> list[_Figure]:
    found = list(_NUMBER.finditer(text))
    figures = []
    for index, match in enumerate(found):
        before = text[found[index - 1].end() if index else 0 : match.start()]
        after = text[match.end() : found[index + 1].start() if index + 1 < len(found) else len(text)]
        whole = re.sub(r"\D", "", match["grouped"] or match["plain"])
        if len(whole) > _MAX_DIGITS or (not index and _signs().sub("", before).strip() in ("-", "−")):
            continue
        amount = Decimal(f"{whole}.{(match['cents'] or match['after_sign'] or '0')[:4]}")
        following = after.lstrip()
        if multiple := _words("thousands").match(following):
            amount, following = amount * 1000, following[multiple.end() :].lstrip(" .")
        sign = match["sign"] or _sign_beside(before, following)
        figures.append(_Figure(amount.quantize(CENT, ROUND_HALF_UP), sign, before, after))
    return figures


def _sign_beside(before: str, after: str) -> str:
    leading = [match for match in _signs().finditer(before) if not before[match.end() :].strip(" .")]
    trailing = _signs().match(after)
    signs = [match[0].replace(" ", "") for match in (*leading, trailing) if match]
    # In "$20 CAD" the code says more than the sign.
    return min(signs, key=lambda sign: sign in _data()["shared_signs"], default="")


def _currency(sign: str, site: str, fallback: str | None) -> str | None:
    sharers: dict[str, str] = _data()["shared_signs"].get(sign, {})
    if fallback in sharers.values():
        return fallback
    ending = re.split(r"[.:]", site.lower())[-1]
    return sharers.get(ending) or _codes().get(sign) or (None if sign else fallback)


def _fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    kept = (character for character in decomposed if unicodedata.category(character) not in ("Mn", "Cf"))
    return " ".join("".join(kept).split())


def _has(name: str, text: str) -> bool:
    return _words(name).search(text) is not None


def _data() -> dict[str, dict[str, dict[str, str]]]:
    data: dict[str, dict[str, dict[str, str]]] = shipped_yaml("words/prices.yaml")
    return data


@cache
def _codes() -> dict[str, str]:
    currencies = _data()["currencies"]
    return {_fold(sign).replace(" ", ""): code for code in currencies for sign in currencies[code]}


@cache
def _signs() -> re.Pattern[str]:
    signs = [sign for signs in _data()["currencies"].values() for sign in signs]
    return _any_of([*signs, *_data()["shared_signs"]])


@cache
def _words(name: str) -> re.Pattern[str]:
    return _any_of(_data()[name])


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    def whole(word: str) -> str:
        start = "(?<![a-z])" if word[0].isascii() and word[0].isalpha() else ""
        end = "(?![a-z])" if word[-1].isascii() and word[-1].isalpha() else ""
        return start + " ?".join(map(re.escape, word.split())) + end

    return re.compile("|".join(map(whole, sorted(map(_fold, words), key=len, reverse=True))))
