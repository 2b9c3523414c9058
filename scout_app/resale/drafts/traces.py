"""Takes the previous seller, and anyone's contact details, out of a text. No I/O."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from scout_app.judge.text import fold, listed, spellings, words
from scout_app.model.listing import Listing
from scout_app.trade.messages.spotting import contact_details
from scout_resources import shipped_yaml

# Not within "3,5", nor after "tel." or "ul.", whose number must go with them.
_CLAUSE_END = re.compile(r"(\n+|(?<!\btel)(?<!\bul)(?<!\bnr)(?<!\bstr)[.!?;,]{1,20}[ \t]+)", re.IGNORECASE)
_SHORTEST_NAME = 3
_SHORTEST_INFLECTED = 4


class Traces:
    def __init__(self, source: Listing | None) -> None:
        seller, place = (source.seller.name, source.place.name) if source else ("", "")
        self._postcode = source.place.postcode if source else ""
        self._wholes = {"seller": _phrases(seller), "place": _phrases(place)}
        self._parts = {"seller": _forms(seller), "place": _forms(place)}

    def reason(self, text: str) -> str:
        """Why it must not be published; empty if it may."""
        if details := contact_details(text):
            return next(iter(details))
        if self._postcode and re.search(
            rf"(?<![\w-]){re.escape(self._postcode)}(?![\w-]| ?(?i:m[ht]))", text
        ):
            return "the previous seller's postcode"
        said = words(text)
        for what, label in (("seller", "name"), ("place", "place")):
            whole = any(f" {phrase} " in f" {' '.join(said)} " for phrase in self._wholes[what])
            if whole or not self._parts[what].isdisjoint(said):
                return f"the previous seller's {label}"
        return ""


def without_clauses(
    text: str, reason: Callable[[str], str], ends: re.Pattern[str] = _CLAUSE_END
) -> tuple[str, list[str]]:
    """What is left, and what went. A whole clause goes, as "call" alone would make no sense."""
    pieces = ends.split(plain(text))
    kept: list[str] = []
    gone = []
    for clause, end in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        if not (why := reason(clause)):
            kept += [clause, end]
            continue
        gone.append(f"“{clause.strip()}” ({why})")
        if kept and kept[-1].strip() in (",", ";"):  # the sentence now ends as this clause did
            kept[-1] = end or clause[len(clause.rstrip(".!?")) :]
        elif kept and "\n" in end and "\n" not in kept[-1]:
            kept[-1] = kept[-1].rstrip() + end
    return "".join(kept).strip(), gone


def plain(text: str) -> str:
    """Without invisible characters, which could hide a number from the search for one."""
    shown = (c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(shown)).replace("\xa0", " ")


def _phrases(name: str) -> set[str]:
    said = words(name)
    is_telling = len("".join(said)) >= _SHORTEST_NAME and not (len(said) == 1 and said[0] in _harmless())
    return {" ".join(spelling) for spelling in spellings(name)} if is_telling else set()


def _forms(name: str) -> set[str]:
    """Each telling word of the name, in its cases."""
    endings = shipped_yaml("selling/leftovers.yaml")["endings"]
    forms = set()
    for word in {word for spelling in spellings(name) for word in spelling}:
        if len(word) < _SHORTEST_NAME or not word.isalpha() or word in _harmless():
            continue
        forms.add(word)
        if len(word) >= _SHORTEST_INFLECTED:
            forms |= {stem + ending for stem in (word, re.sub("[aeiouy]$", "", word)) for ending in endings}
    return forms - _harmless()


@cache
def _harmless() -> frozenset[str]:
    return frozenset(map(fold, listed(shipped_yaml("selling/leftovers.yaml")["harmless"])))
