"""The words that a watch requires or excludes."""

from collections.abc import Sequence

from scout_app.judge.text import Hit, PhraseFinder, Text, text_of, words
from scout_app.judge.wording import unit_spellings


class Terms:
    """Whole words and phrases in title or description. A denied mention ("nicht defekt") is none."""

    def __init__(self, require: Sequence[str], exclude: Sequence[str]) -> None:
        # One finder a term, because terms may overlap ("pro" and "pro max").
        self._required = {term: PhraseFinder(_any_one_of(term)) for term in require if words(term)}
        self._excluded = {term: PhraseFinder(unit_spellings(term)) for term in exclude if words(term)}

    def objection(self, title: str, description: str = "") -> str | None:
        """Why the listing is ruled out, if it is."""
        if not (self._required or self._excluded):
            return None
        texts = text_of(title), text_of(description)
        if term := self._first_excluded(texts):
            return f"Says “{term}”, which you exclude"
        if term := self._first_lacking(texts):
            return f"Does not say “{term}”, which you require"
        return None

    def missing(self, title: str, description: str = "") -> bool:
        """Whether all that is wrong is a lacking word, which the listing's own page might supply."""
        texts = text_of(title), text_of(description)
        return self._first_excluded(texts) is None and self._first_lacking(texts) is not None

    def _first_excluded(self, texts: Sequence[Text]) -> str | None:
        return next((term for term, finder in self._excluded.items() if _mentions(finder, texts)), None)

    def _first_lacking(self, texts: Sequence[Text]) -> str | None:
        return next((term for term, finder in self._required.items() if not _mentions(finder, texts)), None)


def _any_one_of(term: str) -> set[str]:
    """Either half of "gopro OR go pro" will do."""
    return {spelling for half in term.split(" OR ") if words(half) for spelling in unit_spellings(half)}


def _mentions(finder: PhraseFinder, texts: Sequence[Text]) -> list[Hit]:
    return [hit for text in texts for hit in finder.affirmed(text)]
