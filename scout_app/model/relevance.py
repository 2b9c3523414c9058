"""Whether a listing is the thing that was asked for."""

from dataclasses import dataclass
from enum import StrEnum


class Label(StrEnum):
    MATCH = "match"
    ACCESSORY = "accessory"
    OTHER_MODEL = "other_model"
    BROKEN = "broken"
    WANTED = "wanted"
    CONTAINER = "container"
    UNRELATED = "unrelated"


class Confidence(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"

    def reaches(self, minimum: "Confidence") -> bool:
        return _RISING.index(self) >= _RISING.index(minimum)


_RISING = tuple(Confidence)


@dataclass(frozen=True, slots=True)
class Relevance:
    label: Label
    confidence: Confidence
    reasons: tuple[str, ...] = ()
    settled: bool = True  # False: the listing's own page might change the label
