"""Sellers' text as comparable words, and whole-word phrases found in it, negated or not."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from scout_resources import shipped_yaml

# Letters that Unicode does not take apart, typographic signs, and invisible characters.
_SPELLED_OUT = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "×": "x", "✕": "x"} | {
    **dict.fromkeys("’‘", "'"),
    **dict.fromkeys("–—‐", "-"),
    **dict.fromkeys("\u00ad\u200b", ""),
}
_SPECIAL = re.compile(f"[{''.join(_SPELLED_OUT)}]")
_TRADEMARKS = re.compile("[™®©℠]")
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Letters and digits part, so "32GB" equals "32 GB". "1,35" is one word; "12,128" is two.
_WORD = re.compile(r"([^\W\d_]+|\d+(?:[.,]\d\d?(?!\d))?)")
_ASCII_WORD = re.compile(r"([a-zA-Z]+|[0-9]+(?:[.,][0-9][0-9]?(?![0-9]))?)")  # the same, and faster
_CLAUSE_END = re.compile(r"[.,;:!?|()\[\]*+•\n]| -|- ")
_NEGATION_REACH = 4
_LIST_REACH = 8
_LIST_GAPS = (" ", ", ", ",", "/", " / ", " & ")
_DENYING_ENDINGS = ("'t", "/o")  # isn't, w/o


def fold(text: str) -> str:
    """Lower case without accents, full-width forms or repeated spaces."""
    return " ".join(_fold_letters(text).split())


def _fold_letters(text: str) -> str:
    if text.isascii():
        return text.lower()
    plain = unicodedata.normalize("NFKD", _TRADEMARKS.sub(" ", text).replace("´", "'")).casefold()
    return _SPECIAL.sub(lambda found: _SPELLED_OUT[found[0]], _ACCENTS.sub("", plain))


def _cut(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else _WORD).split(text)


def words(text: str) -> tuple[str, ...]:
    """The folded words: "RTX3080Ti, 12GB" gives rtx, 3080, ti, 12, gb."""
    return tuple(Text(text).words)


def spellings(phrase: str) -> set[tuple[str, ...]]:
    """The words of "Hülle" both as hulle and as huelle."""
    return {words(phrase), words(phrase.lower().translate(_UMLAUTS_SPELLED_OUT))} - {()}


class Text:
    """A text cut into folded words. `gaps[i]` is what stands before `words[i]`, the last what follows."""

    __slots__ = ("_as_written", "_may_deny", "gaps", "original", "words")

    def __init__(self, original: str) -> None:
        folded = _fold_letters(original)
        parts = _cut(folded)
        self.original = original
        self._as_written: list[str] = []  # cut at the first quote
        self._may_deny: bool | None = None
        self.gaps: list[str] = parts[::2]
        self.words: list[str] = parts[1::2]
        if "," in folded:
            self.words = [word.replace(",", ".") for word in self.words]

    def starts_clause(self, index: int) -> bool:
        """Whether the text's edge, punctuation or a new line stands before word `index`."""
        gap = self.gaps[index]
        return index in (0, len(self.words)) or (gap != " " and _CLAUSE_END.search(gap) is not None)

    def quote(self, start: int, end: int) -> str:
        """Words `start` to `end` as the writer spelled them."""
        parts = self._as_written = self._as_written or _cut(self.original)
        if len(parts) != 2 * len(self.words) + 1:
            return " ".join(self.words[start:end])
        return " ".join("".join(parts[2 * start + 1 : 2 * end]).split())

    def negates(self, start: int, end: int) -> bool:
        """Whether the words are denied, as in "keine sichtbaren Defekte" or "Tikkie niet mogelijk"."""
        if self._may_deny is None:
            self._may_deny = not _negation().cues.isdisjoint(self.words)
        if not self._may_deny:
            return False
        return self._denied_before(start) or self._is_in_denied_list(start, end) or self.denies_after(end)

    def _denied_before(self, start: int) -> bool:
        negation = _negation()
        for index in range(start - 1, max(start - _NEGATION_REACH, 0) - 1, -1):
            word = self.words[index]
            if self.starts_clause(index + 1) and (
                word not in negation.before or self.gaps[index + 1] != " ("
            ):
                return False
            if word in negation.before or self.gaps[index] + word in _DENYING_ENDINGS:
                return True
            if index > 0 and f"{self.words[index - 1]} {word}" in negation.before:
                return True
            if word in negation.alternatives and index > 0 and not self.starts_clause(index):
                return self._list_is_denied(index)
            if word not in negation.between:
                return False
        return False

    def _list_is_denied(self, alternative: int) -> bool:
        """In "no scratches or cracks" the denial carries over the "or"."""
        negation = _negation()
        for index in range(alternative - 1, max(alternative - _NEGATION_REACH, 0) - 1, -1):
            if self.words[index] in negation.before:
                return True
            # A comma goes on with "no dents, scratches or cracks", but ends "no box, lots of cracks".
            if self.starts_clause(index) and (self.gaps[index] != ", " or self.words[alternative] == "of"):
                return False
        return False

    def _is_in_denied_list(self, start: int, end: int) -> bool:
        """The cracks are denied in "no scratches, cracks, dents", but not in "no scratches, crack on top"."""
        negation = _negation()
        first = start
        for index in range(start - 1, max(start - _LIST_REACH, 0) - 1, -1):
            word = self.words[index]
            if self.gaps[index + 1] not in _LIST_GAPS or not (
                word in negation.blemishes or word in negation.links
            ):
                break
            if word in negation.blemishes:
                first = index
        is_listed = self.gaps[start] != ", " or self.starts_clause(end) or self.words[end] in negation.links
        return first < start and is_listed and self._denied_before(first)

    def denies_after(self, end: int) -> bool:
        """Whether "not included" or the like follows the word before `end`."""
        if end >= len(self.words):
            return False
        negation = _negation()
        word = self.words[end]
        if self.gaps[end].strip() in (":", "?"):
            return word in negation.answers and self.starts_clause(end + 1)
        endings = negation.after.get(word)
        if endings is None or self.starts_clause(end):
            return False
        return any(tuple(self.words[end : end + len(ending)]) == ending for ending in endings)


@lru_cache(maxsize=4)
def text_of(written: str) -> Text:
    """Each of the rules reads a listing's title and description in turn; they are cut only once."""
    return Text(written)


class Hit(NamedTuple):
    kind: str  # the name of the list that holds the phrase
    phrase: str  # as that list spells it
    start: int  # word positions in the `Text`
    end: int
    negated: bool


class PhraseFinder:
    """Finds listed phrases as whole words, in time proportional to the text. Build once, use often.

    Give it phrases, or named lists of them. Where phrases overlap the first and longest wins, so
    listing "box damaged" under a kind of its own hides the "damaged" inside it.
    """

    def __init__(self, phrases: Iterable[str] | Mapping[str, Iterable[str]]) -> None:
        lists = phrases if isinstance(phrases, Mapping) else {"": phrases}
        self._by_first_word: dict[str, list[tuple[list[str], str, str]]] = {}
        for kind, listed in lists.items():
            for phrase in listed:
                for spelling in spellings(phrase):
                    self._by_first_word.setdefault(spelling[0], []).append((list(spelling), kind, phrase))
        for candidates in self._by_first_word.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))

    def find(self, text: str | Text) -> list[Hit]:
        """Every phrase in reading order, negated ones included."""
        text = text_of(text) if isinstance(text, str) else text
        hits: list[Hit] = []
        if self._by_first_word.keys().isdisjoint(text.words):
            return hits
        end = 0
        for start, word in enumerate(text.words):
            if start < end or word not in self._by_first_word:
                continue
            for spelling, kind, phrase in self._by_first_word[word]:
                if text.words[start : start + len(spelling)] == spelling:
                    end = start + len(spelling)
                    hits.append(Hit(kind, phrase, start, end, text.negates(start, end)))
                    break
        return hits

    def affirmed(self, text: str | Text) -> list[Hit]:
        """The phrases that the text states rather than denies."""
        hits = self.find(text)
        return hits and [hit for hit in hits if not hit.negated]


class _Negation(NamedTuple):
    before: frozenset[str]
    between: frozenset[str]
    alternatives: frozenset[str]
    blemishes: frozenset[str]
    links: frozenset[str]
    answers: frozenset[str]
    after: Mapping[str, list[tuple[str, ...]]]
    cues: frozenset[str]  # a text without any of these words denies nothing


def listed(entry: str) -> list[str]:
    """The phrases of a word list's entry, which commas separate."""
    return [phrase.strip() for phrase in entry.split(",") if phrase.strip()]


@cache
def _negation() -> _Negation:
    lists = {name: listed(entry) for name, entry in shipped_yaml("words/negation.yaml").items()}
    after: dict[str, list[tuple[str, ...]]] = {}
    for phrase in lists.pop("after"):
        for spelling in spellings(phrase):
            after.setdefault(spelling[0], []).append(spelling)
    folded = {name: frozenset(map(fold, found)) for name, found in lists.items()}
    cues = {words(phrase)[-1] for phrase in (*folded["before"], *folded["answers"], *_DENYING_ENDINGS)}
    # Any one word of a phrase will do, and the longest is the rarest.
    cues |= {max(ending, key=len) for endings in after.values() for ending in endings}
    return _Negation(after=after, cues=frozenset(cues), **folded)
