"""How sellers bend a search's own words: split, joined, plural, in a compound or misspelt."""

from collections.abc import Sequence
from itertools import pairwise

from scout_app.judge.relevance.vocabulary import Meaning, Meanings, Spelling, vocabulary
from scout_app.judge.text import words
from scout_app.judge.wording import misspellings

_PLURAL_ENDINGS = ("s", "es", "e", "en", "n", "er")
_MIN_STEM = 4
_MIN_HALF = 3
_MIN_LETTERS_FOR_ANY_SLIP = 6


class Spellings:
    def __init__(self, phrase: str = "") -> None:
        typed = words(phrase)
        self._stems = [word for word in typed if word.isalpha() and len(word) >= _MIN_STEM]
        self._slips = {slip: word for word in self._stems for slip in misspellings(word)}
        self._long = [word for word in self._stems if len(word) >= _MIN_LETTERS_FOR_ANY_SLIP]
        self._endings = tuple(self._stems)
        self.variants: dict[Spelling, Meanings] = {
            spelling: meaning
            for spelling, meaning in self._variants(typed).items()
            if spelling not in vocabulary().meanings
        }

    def corrected(self, word: str) -> str | None:
        """The search word that this unlisted word is one slip away from."""
        if word in self._slips:
            return self._slips[word]
        alike = [meant for meant in self._long if abs(len(meant) - len(word)) <= 1]
        if not alike or word in self._stems:
            return None
        from rapidfuzz.distance import OSA

        return next((meant for meant in alike if OSA.distance(word, meant, score_cutoff=1) == 1), None)

    def compound(self, word: str) -> Meanings:
        """A "Ledersofa" is a sofa."""
        if word.endswith(self._endings):
            for stem in self._stems:
                start = word.removesuffix(stem)
                if start != word and len(start) >= _MIN_HALF:
                    return (Meaning(start), *_meaning(stem))
        return vocabulary().compound(word)

    def _variants(self, typed: Sequence[str]) -> dict[Spelling, Meanings]:
        variants: dict[Spelling, Meanings] = {}
        for stem in self._stems:
            forms: list[Spelling] = [(stem + ending,) for ending in _PLURAL_ENDINGS]
            forms += [(stem[:at], stem[at:]) for at in range(_MIN_HALF, len(stem) - _MIN_HALF + 1)]
            forms += [
                (stem.removesuffix("s"),),
                (stem.replace("ae", "a").replace("oe", "o").replace("ue", "u"),),
            ]
            variants.update(dict.fromkeys(forms, _meaning(stem)))
        for first, second in pairwise(typed):
            if first.isalpha() and second.isalpha():
                joined = vocabulary().meanings.get((first, second))
                variants[(first + second,)] = joined or _meaning(first) + _meaning(second)
        return variants


def _meaning(word: str) -> Meanings:
    return vocabulary().meanings.get((word,)) or vocabulary().compound(word)
