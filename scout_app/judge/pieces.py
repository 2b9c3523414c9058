"""Whether a price is for one piece or for all that a listing offers."""

from collections.abc import Iterator
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from scout_app.judge.text import Hit, PhraseFinder, Text, fold, listed, text_of
from scout_app.model.money import Money
from scout_resources import shipped_yaml

_MAX_PIECES = 64
_REACH = 6  # words
# A kit costs clearly more than one of its pieces, even with a rebate.
_KIT_FACTOR = Decimal("1.4")
_CURRENCY_SIGNS = frozenset("€$£")
_FULL_STOPS = frozenset(",.;!|\n")
_KIT_LISTS = ("kit", "loose_kit")
_PIECE_LISTS = ("piece", "piece_price", "loose_piece", "before_amount", "for_one")


class PricedPer(Enum):
    LOT = auto()  # also where the listing does not say
    PIECE = auto()
    UNCLEAR = auto()


class PriceBasis(NamedTuple):
    per: PricedPer
    quote: str = ""


class _Mention(NamedTuple):
    per_piece: bool
    amount: Decimal | None
    quote: str


def price_basis(title: str, description: str, price: Money) -> PriceBasis:
    """An amount beside the seller's words settles it: "€45 each, €80 for both" listed at 80 is for both."""
    mentions = [each for text in (title, description) if text for each in _mentions(text_of(text), price)]
    if not mentions:
        return PriceBasis(PricedPer.LOT)
    if named := next((mention for mention in mentions if mention.amount == price.amount), None):
        return PriceBasis(PricedPer.PIECE if named.per_piece else PricedPer.LOT, named.quote)
    per_piece = [mention for mention in mentions if mention.per_piece]
    amounts = [mention.amount for mention in per_piece if mention.amount is not None]
    if not per_piece or any(price.amount >= amount * _KIT_FACTOR for amount in amounts):
        return PriceBasis(PricedPer.LOT)
    disputed = amounts or len(per_piece) < len(mentions)
    return PriceBasis(PricedPer.UNCLEAR if disputed else PricedPer.PIECE, per_piece[0].quote)


def _mentions(text: Text, price: Money) -> Iterator[_Mention]:
    for hit in _finder("harmless", *_PIECE_LISTS, *_KIT_LISTS).affirmed(text):
        if _means_something_else(text, hit) or hit.phrase.upper() == price.currency:
            continue
        amount = _amount_beside(text, hit, price.amount)
        if amount is not None or _is_about_price(text, hit):
            yield _Mention(hit.kind in _PIECE_LISTS, amount, text.quote(hit.start, hit.end))


def _means_something_else(text: Text, hit: Hit) -> bool:
    before = text.words[hit.start - 1] if hit.start else ""
    after = text.words[hit.end] if hit.end < len(text.words) else ""
    if hit.kind == "harmless" or (after and not text.gaps[hit.end]):  # or the start of a part number
        return True
    if hit.kind == "for_one" and not (text.starts_clause(hit.end) or after in _words("piece_nouns")):
        return _CURRENCY_SIGNS.isdisjoint(text.gaps[hit.end]) and not after.isdecimal()
    is_count = before.isdecimal() and before != "1" and not text.gaps[hit.start].strip()
    if is_count and fold(hit.phrase) in _words("count_before"):
        return True
    return _follows(text, hit.start, "other_prices", unless="price_words")


def _is_about_price(text: Text, hit: Hit) -> bool:
    """For a phrase with no amount beside it."""
    if hit.kind in ("piece_price", "kit"):
        return True
    sizes, words = _words("size_words"), text.words
    after_size = hit.start > 1 and words[hit.start - 1] in sizes and not text.starts_clause(hit.start)
    before_size = hit.end + 1 < len(words) and words[hit.end + 1] in sizes and not text.starts_clause(hit.end)
    if _follows(text, hit.start, "price_words"):
        return hit.kind != "before_amount" and not after_size
    # "2x16 GB pro Stück" has given the size of a piece already.
    gives_size = before_size or (after_size and "x" not in words[max(hit.start - 3, 0) : hit.start])
    return hit.kind == "piece" and not gives_size


def _follows(text: Text, start: int, name: str, unless: str = "") -> bool:
    """Whether a word of the named list stands shortly before, in the same sentence."""
    for index in range(start - 1, max(start - _REACH, 0) - 1, -1):
        word = text.words[index]
        if _stops(text.gaps[index + 1]) or (unless and word in _words(unless)):
            return False
        if word in _words(name):
            return True
    return False


def _stops(gap: str) -> bool:
    return not _FULL_STOPS.isdisjoint(gap.replace(",-", ""))


def _amount_beside(text: Text, hit: Hit, price: Decimal) -> Decimal | None:
    """The amount in "45 € pro Stück", or else in "pro Stück 45 €" and "beide für 80 €"."""
    positions = []
    if hit.kind != "before_amount" and not _stops(text.gaps[hit.start]):
        before = hit.start - 1
        while before > max(hit.start - 3, 0) and text.words[before] in {"e", *_words("currency_words")}:
            before -= 1
        positions.append(before)
    for index in range(hit.end, min(hit.end + (1 if hit.kind == "before_amount" else 2), len(text.words))):
        if _stops(text.gaps[index]):
            break
        positions.append(index)
    numbers = [index for index in positions if index >= 0 and text.words[index].replace(".", "").isdecimal()]
    for index in numbers:
        if _has_currency(text, index):
            return Decimal(text.words[index])
    bare = [Decimal(text.words[index]) for index in numbers if _stands_alone(text, index)]
    plausible = hit.kind in ("piece", "piece_price", "loose_piece")
    return next((amount for amount in bare if plausible and price / 3 <= amount <= price), None)


def _has_currency(text: Text, index: int) -> bool:
    before, after = text.gaps[index], text.gaps[index + 1]
    next_word = text.words[index + 1] if index + 1 < len(text.words) else ""
    return (
        before.rstrip()[-1:] in _CURRENCY_SIGNS
        or after.lstrip()[:1] in _CURRENCY_SIGNS
        or after.startswith(",-")
        or next_word in _words("currency_words")
        or (next_word == "e" and not after)
    )


def _stands_alone(text: Text, index: int) -> bool:
    """Not the 16 of "2x16" or "16 GB"."""
    neighbours = {*text.words[max(index - 1, 0) : index + 2]}
    return (index == 0 or bool(text.gaps[index])) and neighbours.isdisjoint({"x", *_words("size_words")})


def count_in(title: str) -> int | None:
    """How many pieces a title offers: "2x16GB", "16 GB x2", "2 Stück", "lot of 4", "a pair"."""
    text = text_of(title)
    for count in _counts(text):
        if count.isdecimal() and len(count) < 3 and 2 <= int(count) <= _MAX_PIECES:
            return int(count)
    return 2 if _finder("pair_words").affirmed(text) else None


def _counts(text: Text) -> Iterator[str]:
    words = ["", *text.words, "", ""]
    for index, word in enumerate(text.words if "x" in words else (), start=1):
        if word == "x" and (index == 2 or words[index + 2] in _words("size_words")):
            yield words[index - 1]
        if word == "x" and words[index - 1] in _words("size_words"):
            yield words[index + 1]
    for hit in _finder("count_before", "count_after").find(text):
        yield words[hit.start] if hit.kind == "count_before" else words[hit.end + 1]


def is_set(title: str) -> bool:
    """Whether its pieces make one item, like a memory kit, rather than several, like three drives."""
    return bool(_finder("set_words").affirmed(title))


@cache
def _finder(*lists: str) -> PhraseFinder:
    return PhraseFinder({name: listed(shipped_yaml("words/pieces.yaml")[name]) for name in lists})


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(map(fold, listed(shipped_yaml("words/pieces.yaml")[name])))
