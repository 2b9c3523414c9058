"""A title as a row of tokens, each with its role."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from scout_app.judge.relevance.amounts import ROMAN, Read, read_generation, read_number
from scout_app.judge.relevance.spelling import Spellings
from scout_app.judge.relevance.vocabulary import Meaning, Meanings, Role, Spelling, phrase_lengths, vocabulary
from scout_app.judge.text import Text, text_of

_REMEMBERED_WORDS = 4096
_NUMERIC = frozenset({Role.NUMBER, Role.GENERATION})
_CONNECTING = (Role.WITH, Role.AND, Role.FOR, Role.BROKEN, Role.ACCESSORY, Role.STATE)


@dataclass(slots=True)
class Token:
    word: str
    role: Role
    kind: str
    start: int  # word positions in the text
    end: int


class Reading:
    __slots__ = ("_places", "slips", "text", "tokens", "words")

    def __init__(self, text: Text, tokens: list[Token], slips: Sequence[int]) -> None:
        self.text = text
        self.tokens = tokens
        self.slips = slips  # word positions of misspelt search words
        self.words = [token.word for token in tokens]
        self._places: dict[Role, list[int]] = {}
        for at, token in enumerate(tokens):
            self._places.setdefault(token.role, []).append(at)

    def places(self, role: Role) -> Sequence[int]:
        return self._places.get(role, ())

    def stated(self, role: Role) -> list[int]:
        """Where the role occurs without being denied."""
        places = self._places.get(role)
        return [at for at in places if not self.denies(at)] if places else []

    def denies(self, at: int) -> bool:
        return self.text.negates(self.tokens[at].start, self.tokens[at].end)

    def of_kind(self, kind: str, role: Role) -> list[int]:
        return [at for at in self._places.get(role, ()) if self.tokens[at].kind == kind]

    def role(self, at: int) -> Role | None:
        return self.tokens[at].role if 0 <= at < len(self.tokens) else None

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def gap(self, at: int) -> str:
        """What stands before token `at`."""
        if at >= len(self.tokens):
            return self.text.gaps[-1]
        start = self.tokens[at].start
        return " " if at and start == self.tokens[at - 1].start else self.text.gaps[start]

    def starts_clause(self, at: int) -> bool:
        return at >= len(self.tokens) or (
            self.gap(at) != " " and self.text.starts_clause(self.tokens[at].start)
        )

    def quote(self, first: int, last: int | None = None) -> str:
        final = self.tokens[first if last is None else last]
        sign = "+" if final.word == "plus" and self.text.gaps[final.end].startswith("+") else ""
        return f"“{self.text.quote(self.tokens[first].start, final.end)}{sign}”"


class Reader:
    """Reads texts, forgiving what sellers do to the words of `phrase`."""

    def __init__(self, phrase: str = "") -> None:
        self._spellings = Spellings(phrase)
        self._listed = vocabulary().meanings
        self._lengths = phrase_lengths(self._spellings.variants) | vocabulary().lengths
        self._look_up = lru_cache(_REMEMBERED_WORDS)(self._look_up_word)

    def read(self, written: str) -> Reading:
        text = text_of(written)
        words, alone = zip(*map(self._look_up, text.words), strict=True) if text.words else ((), ())
        tokens = self._tokens(text, words, alone)
        slips = [] if list(words) == text.words else [at for at, w in enumerate(words) if w != text.words[at]]
        return Reading(text, _with_plus_models(text, tokens) if "+" in written else tokens, slips)

    def _tokens(self, text: Text, words: Spelling, alone: Sequence[Meanings]) -> list[Token]:
        tokens = []
        end = 0
        for at, lengths in enumerate(map(self._lengths.get, pairwise((*words, "")))):
            if at < end:
                continue
            if lengths and (phrase := self._phrase(text, words, at, lengths)):
                meanings, end = phrase
            elif len(words[at]) <= 2 or alone[at][0].role in _NUMERIC:
                meanings, end = _in_context(text, at, alone[at])
            else:
                meanings, end = alone[at], at + 1
            for word, role, kind in meanings:
                tokens.append(Token(word, role, kind, at, end))
        return tokens

    def _look_up_word(self, word: str) -> tuple[str, Meanings]:
        if word[0].isdecimal():
            return word, (Meaning(word, Role.NUMBER),)
        if word in ROMAN:
            return word, (Meaning(ROMAN[word], Role.GENERATION),)
        if known := self._listed.get((word,)) or self._spellings.variants.get((word,)):
            return word, known
        meant = self._spellings.corrected(word) or word
        return meant, self._listed.get((meant,)) or self._spellings.compound(meant)

    def _phrase(self, text: Text, words: Spelling, at: int, lengths: list[int]) -> Read | None:
        for length in lengths:
            spelling = words[at : at + length]
            meanings = self._listed.get(spelling) or self._spellings.variants.get(spelling)
            end = at + len(spelling)
            if meanings and not any(_parts_words(text, inner) for inner in range(at + 1, end)):
                return (Meaning("super"), *meanings) if _may_name_super(text, at) else meanings, end
        return None


def _parts_words(text: Text, at: int) -> bool:
    """The sign in "FRITZ!Box" belongs to the name."""
    return text.starts_clause(at) and text.gaps[at] != "!"


def _may_name_super(text: Text, at: int) -> bool:
    """The phrase in "4070 Super Zustand" may also end the model's name; the one in "super Zustand" cannot."""
    if text.words[at] != "super" or at == 0 or text.words[at - 1] not in vocabulary().with_super:
        return False
    return not text.starts_clause(at) and text.quote(at, at + 1)[0].isupper()


def _in_context(text: Text, at: int, meanings: Meanings) -> Read:
    word, role, _ = meanings[0]
    if role is Role.NUMBER:
        return read_number(text, at)
    if role is Role.GENERATION and word.isalpha():
        return read_generation(text, at)
    if word in ("g", "m") and _is_short_generation(text, at):
        return read_generation(text, at)
    if len(word) <= 2 and _is_in_code(text, at, role):
        return (Meaning(word),), at + 1
    return meanings, at + 1


def _is_short_generation(text: Text, at: int) -> bool:
    """As in "T14 G2" and "A7M3", but not in "Air 13 M2"."""
    if not 0 < at < len(text.words) - 1 or text.gaps[at + 1] or len(text.words[at + 1]) > 1:
        return False
    return text.words[at - 1].isdecimal() and (text.words[at] == "g" or not text.gaps[at])


def _is_in_code(text: Text, at: int, role: Role) -> bool:
    """A letter or two that touch a number ("16e", "Z6", "2Rx8") lose their everyday meaning."""
    if at > 0 and not text.gaps[at]:
        return role is not Role.ORDINARY
    return role in _CONNECTING and at + 1 < len(text.words) and not text.gaps[at + 1]


def _with_plus_models(text: Text, tokens: list[Token]) -> list[Token]:
    """The sign in "S21+ 128GB" is the word "plus"; the one in "PS5+ Controller" is not."""
    result = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        result.append(token)
        gap = text.gaps[token.end]
        if not gap.startswith("+") or not (token.role is Role.NUMBER or token.word == "pro"):
            continue
        if following is None or (gap != "+" and following.role not in (Role.ACCESSORY, Role.PACKAGING)):
            result.append(Token("plus", Role.UNKNOWN, "", token.start, token.end))
    return result
