"""Whether a listing offers the working part itself, not a computer that holds one, an accessory or a wish."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from scout_app.judge.relevance.description import DefectFinder
from scout_app.judge.specs.drives import MEDIUM
from scout_app.judge.specs.kinds import Kind
from scout_app.judge.specs.notes import Claim, Notes
from scout_app.judge.specs.passage import TITLE
from scout_app.judge.specs.vocabulary import word_lists
from scout_app.judge.text import Hit, PhraseFinder, Text, listed
from scout_resources import shipped_yaml

WANTED = "a wanted ad"
BROKEN = "broken"
_ACCESSORY = "an accessory or an empty box"
_COMPUTER = "a computer, a bundle or another part"
_SIGNS = ("seeking", "sought", "broken", "placeholder", "packaging", "for", "origin", "with")
_MACHINES = ("machines", "any_machine")
_DESCRIBING = ("for", "origin")
_SIZE_UNITS = frozenset(("gb", "go", "gt", "tb", "to"))


class Objection(NamedTuple):
    instead: str  # what is on offer
    quote: str = ""


class Outline(NamedTuple):
    noun: str
    named_by: str  # its list in offers.yaml
    bundled_with: tuple[str, ...]  # the lists that name other things
    shown_by: tuple[str, ...]  # specs that only such a part has


_DRIVE = ("drives", ("memory", "graphics", "other_parts", "screens"), (MEDIUM, "interface", "part_number"))
OUTLINES: Mapping[Kind, Outline] = {
    Kind.RAM: Outline(
        "memory",
        "memory",
        ("drives", "graphics", "other_parts", "systems", "screens"),
        ("generation", "module_gb", "part_number"),
    ),
    Kind.SSD: Outline("an SSD", *_DRIVE),
    Kind.HDD: Outline("a hard drive", *_DRIVE),
    Kind.GPU: Outline("a graphics card", "graphics", ("drives", "other_parts", "screens"), ("chip", "maker")),
}


class OfferCheck:
    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._part = OUTLINES[kind]
        signs, own = shipped_yaml("words/signs.yaml"), word_lists("offers")
        lists = {name: listed(signs["title"][name]) for name in _SIGNS}
        self._in_title = PhraseFinder({**own, **lists})
        self._defects = DefectFinder(self._part.noun)

    def objection(self, title: Text, description: str, notes: Notes) -> Objection | None:
        hits = self._in_title.affirmed(title)
        for instead, hit in (
            (WANTED, _wish(hits)),
            (_ACCESSORY, self._accessory(hits, title)),
            (_COMPUTER, self._other_part(hits, notes) or self._leading_machine(hits, title, notes)),
            (BROKEN, _damage(hits)),
        ):
            if hit:
                return Objection(instead, title.quote(hit.start, hit.end))
        return self._other_kind(hits, title, notes) or self._disclosed_damage(description)

    def _accessory(self, hits: list[Hit], title: Text) -> Hit | None:
        """One that comes with the part does not count: "mit Kühler"."""
        thrown_in = False
        for hit in hits:
            thrown_in = thrown_in or hit.kind == "with"
            if hit.kind in ("placeholder", "dummies"):
                return hit
            if hit.kind != "accessories" or thrown_in or "+" in "".join(title.gaps[1 : hit.start + 1]):
                continue
            is_for_something = any(
                later.kind == "for" and (later.start == hit.end or hit.start == 0) for later in hits
            )
            if not _has_size(title.words[: hit.start] if is_for_something else title.words):
                return hit
        return None

    def _other_part(self, hits: list[Hit], notes: Notes) -> Hit | None:
        """What follows "for" or "from" describes the machine that the part suits: "RAM für iMac i7"."""
        named = describing = False
        for hit in hits:
            named = named or hit.kind == self._part.named_by
            if hit.kind in _DESCRIBING:
                describing = describing or named or self._has_label_words(notes)
            elif hit.kind in _MACHINES:
                describing = describing or (named and self._has_label_words(notes))
            elif hit.kind in (*self._part.bundled_with, "other_products") and (
                not describing or hit.kind == "drives"
            ):
                return hit
        return None

    def _leading_machine(self, hits: list[Hit], title: Text, notes: Notes) -> Hit | None:
        """A "Legion 5, 32 GB RAM" is a laptop; "Laptop RAM 32 GB" and "Legion 5 SO-DIMM" are not."""
        first = next(
            (hit for hit in hits if hit.kind in (*_MACHINES, *_DESCRIBING, self._part.named_by)), None
        )
        if first is None or first.kind not in _MACHINES or self._has_label_words(notes):
            return None
        if _has_size(title.words[: first.start]):
            return None
        name_follows = any(hit.kind == self._part.named_by and hit.start == first.end for hit in hits)
        if name_follows and self._kind is not Kind.GPU:  # "Gaming PC RTX 4060" is the PC
            return None
        size_follows = "".join(title.words[first.end : first.end + 1]).isdigit()
        is_detailed = bool(_in_title(notes, "speed", "modules"))
        return None if first.kind == "any_machine" and size_follows and is_detailed else first

    def _other_kind(self, hits: list[Hit], title: Text, notes: Notes) -> Objection | None:
        if media := notes.claims.get(MEDIUM):
            surest = max(
                media, key=lambda claim: (claim.place == TITLE, claim.strength, claim.value == self._kind)
            )
            if surest.value != self._kind:
                return Objection(OUTLINES[Kind(str(surest.value))].noun, surest.quote)
        kinds = {hit.kind for hit in hits}
        is_named = self._part.named_by in kinds or (
            f"{self._part.named_by}_hints" in kinds and _has_size(title.words)
        )
        if is_named or not notes.claims.keys().isdisjoint(self._part.shown_by):
            return None
        return Objection(f"not {self._part.noun}, as far as it says")

    def _disclosed_damage(self, description: str) -> Objection | None:
        quote = self._defects.quote(description)
        return Objection(BROKEN, quote) if quote else None

    def _has_label_words(self, notes: Notes) -> bool:
        """What only a loose part is sold with: its part number, its timings, or that it is a DIMM."""
        dimm = any("dim" in claim.quote.lower() for claim in _in_title(notes, "form"))
        return dimm or bool(_in_title(notes, "part_number", "latency"))


def _wish(hits: list[Hit]) -> Hit | None:
    return next(
        (hit for hit in hits if hit.kind == "sought" or (hit.kind == "seeking" and hit.start < 2)), None
    )


def _damage(hits: list[Hit]) -> Hit | None:
    """Not that of the box, nor of the machine in "aus defektem Laptop"."""
    for hit in hits:
        if hit.kind == "broken" and not any(_shares_the_damage(other, hit) for other in hits):
            return hit
    return None


def _shares_the_damage(other: Hit, damage: Hit) -> bool:
    if other.kind in _MACHINES:
        return other.start == damage.end
    return other.kind == "packaging" and (other.start == damage.end or other.end == damage.start)


def _has_size(words: list[str]) -> bool:
    return any(number[0].isdigit() and unit in _SIZE_UNITS for number, unit in pairwise(words))


def _in_title(notes: Notes, *names: str) -> list[Claim]:
    return [claim for name in names for claim in notes.claims.get(name, ()) if claim.place == TITLE]
