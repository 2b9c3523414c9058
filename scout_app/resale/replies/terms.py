"""The user's terms of sale, as sentences in a buyer's language."""

import re
from collections.abc import Iterator
from dataclasses import replace

from scout_app.model.buyers import SellerTerms, Term
from scout_app.model.errors import InvalidInput
from scout_app.resale.replies.cues import Cues
from scout_app.resale.replies.languages import ENGLISH, check_language, language, rules
from scout_app.trade.messages.spotting import contact_details, tidy

LARGEST_DISCOUNT = 90
LONGEST_WORDS = 200
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=\D)")
_DATE = re.compile(
    r"\b[0-3]?\d(?:[./][01]?\d[./](?:\d{2,4}\b|(?=\s))|/[01]?\d\b|(?:st|nd|rd|th)\b)|\b20\d\d-\d\d-\d\d"
)


def choices(term: Term) -> dict[str, str]:
    """What can be ticked, in English."""
    return {name: language(ENGLISH).terms[name] for name in rules()["terms"][term]}


def rivals_of(choice: str) -> set[str]:
    return {name for group in rules()["exclusive"] if choice in group for name in group} - {choice}


def stated(terms: SellerTerms, term: Term, code: str) -> list[str]:
    """Own words in another language are used only where there is nothing else to say."""
    ticked = [language(code).terms[name] for name in rules()["terms"][term] if name in terms.ticked]
    own = terms.own_words.get(term, {})
    if code in own:
        return [*ticked, own[code]]
    return ticked or [own.get(ENGLISH) or words for words in own.values()][:1]


def is_untranslated(terms: SellerTerms, term: Term, code: str) -> bool:
    own = terms.own_words.get(term, {})
    return bool(own) and code not in own


def every_statement(terms: SellerTerms) -> set[str]:
    return {text for term in Term for code in rules()["languages"] for text in stated(terms, term, code)}


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def promised_dates(text: str, code: str, *, spans: bool) -> Iterator[str]:
    """Days named where sending or arriving is spoken of. With `spans`, also "in three days"."""
    for sentence in sentences(text):
        cues = Cues(sentence, code)
        if cues.of("shipping", "delivering"):
            yield from map(cues.quote, cues.of("dates", *(["spans"] if spans else [])))
            yield from _DATE.findall(sentence)


def checked(terms: SellerTerms) -> SellerTerms:
    if not 0 <= terms.discount_percent <= LARGEST_DISCOUNT:
        raise InvalidInput(f"The discount limit is between 0 and {LARGEST_DISCOUNT}%.")
    known = language(ENGLISH).terms
    for name in sorted(terms.ticked):
        if name not in known:
            raise InvalidInput(f"Scout knows no term “{name}”.")
        if rivals := sorted(rivals_of(name) & terms.ticked):
            raise InvalidInput(f"“{known[name]}” contradicts “{known[rivals[0]]}”")
    own = {
        term: {code: _checked_words(term, code, text) for code, text in said.items() if tidy(text)}
        for term, said in terms.own_words.items()
    }
    return replace(terms, own_words={term: said for term, said in own.items() if said})


def _checked_words(term: Term, code: str, written: str) -> str:
    text = tidy(written)
    check_language(code)
    if len(text) > LONGEST_WORDS:
        raise InvalidInput(f"Keep your words on {term} within {LONGEST_WORDS} characters.")
    if date := next(promised_dates(text, code, spans=False), ""):
        raise InvalidInput(f"Your words on {term} name a day (“{date}”), and a reply promises no date.")
    if details := contact_details(text):
        raise InvalidInput(f"Your words on {term} hold {next(iter(details))}, which no reply may.")
    return text if text[-1] in ".!?" else f"{text}."
