"""Titles that the seller has marked as sold or reserved, on sites that keep the ad up."""

from functools import cache

from scout_app.judge.text import Hit, PhraseFinder, Text, listed, text_of
from scout_app.model.verdict import Rejection, Stage
from scout_resources import shipped_yaml


def marked_as_taken(title: str) -> Rejection | None:
    text = text_of(title)
    for hit in _finder().affirmed(text):
        if _is_mark(text, hit):
            return Rejection(Stage.AVAILABILITY, f"The title says “{text.quote(hit.start, hit.end)}”")
    return None


def _is_mark(text: Text, hit: Hit) -> bool:
    """True for "VERKAUFT Steam Deck", but not for "Verkauft wird ein Steam Deck" or "SOLD OUT"."""
    if text.starts_clause(hit.start) and text.starts_clause(hit.end):
        return ":" not in text.gaps[hit.end]  # "Verkauft: Steam Deck" may mean "for sale"
    if hit.start > 0 and hit.end < len(text.words):
        return False
    beside = hit.end if hit.start == 0 else hit.start - 1
    if text.words[beside] in _in_sentences():
        return False
    return text.quote(hit.start, hit.end).isupper() and not text.original.isupper()


@cache
def _finder() -> PhraseFinder:
    return PhraseFinder(listed(shipped_yaml("words/signs.yaml")["taken"]))


@cache
def _in_sentences() -> frozenset[str]:
    return frozenset(listed(shipped_yaml("words/signs.yaml")["not_taken"]))
