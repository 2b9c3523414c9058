"""The languages that buyers write in: their words, and Scout's sentences."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from scout_app.judge.text import listed, spellings
from scout_app.model.errors import InvalidInput
from scout_resources import shipped_yaml

ENGLISH = "en"
STEM = "*"

Phrase = tuple[str, ...]  # folded words, of which the last may be a stem

_FORGIVEN_FROM = 5  # letters
_SWAPPED_FROM = 7  # in a shorter word, another letter mostly makes another word


def rules() -> Mapping[str, Any]:
    data: Mapping[str, Any] = shipped_yaml("buyers/rules.yaml")
    return data


class Language:
    def __init__(self, code: str) -> None:
        data = shipped_yaml(f"buyers/{code}.yaml")
        self.code = code
        self.sentences: Mapping[str, str] = data["sentences"]
        self.terms: Mapping[str, str] = data["terms"]
        self.numbers, self.sums = _by_spelling(data["numbers"]), _by_spelling(data["sums"])
        self.everyday = frozenset(word for phrase in _phrases(data["everyday"]) for word in phrase)
        self.by_first_word: dict[str, list[tuple[Phrase, str]]] = {}
        known = set(self.everyday | self.numbers.keys() | self.sums.keys())
        for kind, entry in data["cues"].items():
            for phrase in _phrases(entry):
                self.by_first_word.setdefault(phrase[0], []).append((phrase, kind))
                known.update(phrase)
        self._known = frozenset(known)
        self._near: dict[str, set[str]] = {}
        for word in known:
            if len(word.rstrip(STEM)) >= _FORGIVEN_FROM + word.endswith(STEM):
                for form in _shortened(word.rstrip(STEM)):
                    self._near.setdefault(form, set()).add(word)

    def listed_as(self, word: str) -> set[str]:
        """The word itself and its stems, as far as the lists have them."""
        return {word, *(word[:end] + STEM for end in range(2, min(len(word), 30) + 1))} & self._known

    def mistyped(self, word: str) -> set[str]:
        """The listed words and stems that are one slip away."""
        found: set[str] = set()
        for end in range(_FORGIVEN_FROM - 1, min(len(word), 30) + 1):
            for form in _shortened(word[:end]):
                near = (each for each in self._near.get(form, ()) if end == len(word) or each.endswith(STEM))
                found.update(meant for meant in near if _is_slip(word[:end], meant.rstrip(STEM)))
        return found


@cache
def language(code: str) -> Language:
    return Language(code)


def languages() -> list[Language]:
    return [language(code) for code in rules()["languages"]]


def check_language(code: str) -> None:
    if code not in rules()["languages"]:
        raise InvalidInput(f"Scout does not reply in the language “{code}”.")


def _phrases(entry: str) -> Iterator[Phrase]:
    for phrase in listed(entry):
        for spelling in spellings(phrase):
            yield (*spelling[:-1], spelling[-1] + STEM * phrase.endswith(STEM))


def _by_spelling(values: Mapping[str, int]) -> dict[str, int]:
    return {spelling[0]: value for word, value in values.items() for spelling in spellings(word)}


def _shortened(word: str) -> set[str]:
    return {word, *(word[:index] + word[index + 1 :] for index in range(1, len(word)))}


def _is_slip(typed: str, meant: str) -> bool:
    """A letter too many, too few or wrong, or two in each other's place."""
    if len(typed) != len(meant):
        shorter, longer = sorted((typed, meant), key=len)
        # Cut short, a word is as likely to be another one.
        return shorter in _shortened(longer) and (len(meant) >= _SWAPPED_FROM or typed != meant[:-1])
    wrong = [index for index, (one, other) in enumerate(zip(typed, meant, strict=True)) if one != other]
    if len(wrong) == 1:
        return len(meant) >= _SWAPPED_FROM
    return len(wrong) == 2 and wrong[1] - wrong[0] == 1 and sorted(typed) == sorted(meant)
