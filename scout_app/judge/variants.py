"""Kinds of one item that deserve a typical price of their own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal

from scout_app.judge.relevance.reading import Reader, Reading
from scout_app.judge.relevance.vocabulary import Role
from scout_app.judge.text import listed, words
from scout_app.model.watch import Variant
from scout_resources import shipped_yaml

MIN_TITLES = 25
MAX_VARIANTS = 6
_MIN_TITLES_A_VARIANT = 3
_MIN_SHARE_A_VARIANT = 0.05
_MIN_SHARE_SORTED = 0.4
_STORAGE_OVER_MEMORY = 8


def propose_variants(titles: Sequence[str], phrases: Sequence[str]) -> tuple[Variant, ...]:
    """The one split that the phrases leave open and that sorts the most titles, if any is common."""
    if len(titles) < MIN_TITLES:
        return ()
    reader = Reader()
    readings = [reader.read(title) for title in titles]
    asked = [reader.read(phrase) for phrase in phrases]
    best: dict[str, int] = {}
    for split in _splits(readings):
        sorter = VariantSorter([Variant(name, (name,)) for name in split])
        if len(asked) == 1 and sorter.variant_of_reading(asked[0]):
            continue
        counts = _common(Counter(map(sorter.variant_of_reading, readings)))
        if len(counts) > 1 and sum(counts.values()) > sum(best.values()):
            best = {name: counts[name] for name in split if name in counts}
    if sum(best.values()) < _MIN_SHARE_SORTED * len(titles):
        return ()
    return tuple(Variant(name, (name,)) for name in best)


class VariantSorter:
    """Understands a variant's words as relevance does: "256 GB" is also "256Go" and "2x128 GB"."""

    def __init__(self, variants: Sequence[Variant]) -> None:
        self._reader = Reader()
        self._words = {
            variant.name: [self._reader.read(word).words for word in variant.words if words(word)]
            for variant in variants
        }

    def variant_of(self, title: str) -> str | None:
        """None for a title that states no variant, or several of which none is the more exact."""
        return self.variant_of_reading(self._reader.read(title)) if self._words else None

    def variant_of_reading(self, title: Reading) -> str | None:
        stated = {
            name: {word for phrase in phrases for word in phrase}
            for name, phrases in self._words.items()
            if phrases and phrases[0][0] in title.words and all(_states(title, phrase) for phrase in phrases)
        }
        if len(stated) < 2:
            return next(iter(stated), None)
        # "Pro Max" wins over "Pro".
        return next(
            (name for name in stated if all(stated[name] >= other for other in stated.values())), None
        )


def _states(title: Reading, phrase: list[str]) -> bool:
    return any(
        word == phrase[0]
        and title.words[at : at + len(phrase)] == phrase
        and not title.denies(at)
        and (title.role(at) is not Role.CAPACITY or not _is_working_memory(title, at))
        for at, word in enumerate(title.words)
    )


def _is_working_memory(title: Reading, at: int) -> bool:
    """Of "8GB 256GB" the larger is what the price goes by. Sizes near each other are a choice instead."""
    size = _gigabytes(title.words[at])
    return bool(size) and any(
        _gigabytes(title.words[other]) >= _STORAGE_OVER_MEMORY * size for other in title.places(Role.CAPACITY)
    )


def _splits(titles: Sequence[Reading]) -> Iterator[list[str]]:
    stated = {title.words[at] for title in titles for at in title.places(Role.CAPACITY)}
    capacities = sorted(filter(_gigabytes, stated), key=_gigabytes)
    yield [f"{capacity[:-2]} {capacity[-2:].upper()}" for capacity in capacities]
    yield from map(listed, shipped_yaml("words/variants.yaml")["editions"])


def _common(counts: Counter[str | None]) -> dict[str, int]:
    enough = max(_MIN_TITLES_A_VARIANT, _MIN_SHARE_A_VARIANT * counts.total())
    common = [(name, count) for name, count in counts.most_common() if name and count >= enough]
    return dict(common[:MAX_VARIANTS])


def _gigabytes(capacity: str) -> Decimal:
    """Zero for a kit's layout such as 2x16gb, which its total stands for."""
    if "x" in capacity:
        return Decimal(0)
    return Decimal(capacity[:-2]) * (1000 if capacity.endswith("tb") else 1)
