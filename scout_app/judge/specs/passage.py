"""One stretch of a listing's text, ready for patterns and able to quote itself."""

import re
from collections.abc import Iterator
from functools import cache

from scout_app.judge.specs.chatter import without_chatter
from scout_app.judge.text import Text, fold, listed, text_of
from scout_app.model.listing import Listing
from scout_resources import shipped_yaml

TITLE = "title"
DESCRIPTION = "description"
_DENIAL_REACH = 24


class Passage:
    """`plain` is folded letter for letter, so a position in it is also one in the seller's spelling."""

    __slots__ = ("_has_denial", "_original", "is_title", "plain", "source", "text")

    def __init__(self, original: str, source: str) -> None:
        self._original = "\n".join(" ".join(line.split()) for line in original.splitlines())
        self.source = source
        self.is_title = source == TITLE
        self.text = text_of(self._original)
        self._has_denial = not _denials().isdisjoint(self.text.words)
        self.plain = (
            self._original.lower() if self._original.isascii() else "".join(map(_fold_one, self._original))
        )

    def quote(self, found: re.Match[str]) -> str:
        return self._original[found.start() : found.end()].strip()

    def hide(self, found: re.Match[str]) -> None:
        """Keeps later patterns from reading these characters a second time."""
        start, end = found.span()
        self.plain = f"{self.plain[:start]}{'§' * (end - start)}{self.plain[end:]}"

    def denies(self, found: re.Match[str]) -> bool:
        if not self._has_denial:
            return False
        lead = Text(self.plain[max(found.start() - _DENIAL_REACH, 0) : found.start()] + "x")
        return lead.negates(len(lead.words) - 1, len(lead.words))


@cache
def _denials() -> frozenset[str]:
    return frozenset(map(fold, listed(shipped_yaml("words/negation.yaml")["before"])))


def _fold_one(letter: str) -> str:
    return letter.lower() if letter.isascii() else fold(letter)[:1] or " "


def passages(listing: Listing) -> Iterator[Passage]:
    """The title, then the site's own fields, then what the description says of the item itself."""
    yield Passage(listing.title, TITLE)
    if listing.attributes:
        fields = "\n".join(f"{label}: {value}" for label, value in listing.attributes)
        yield Passage(without_chatter(fields), "attributes")
    if listing.description:
        yield Passage(without_chatter(listing.description), DESCRIPTION)
