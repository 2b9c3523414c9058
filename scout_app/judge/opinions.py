"""What Claude is asked about a listing, and how far its opinion counts."""

import hashlib
from dataclasses import astuple, dataclass, replace

from scout_app.judge.profile import Profile
from scout_app.judge.specs.kinds import Kind
from scout_app.model.fit import Fit, FitReport, Spec
from scout_app.model.listing import Condition, Listing
from scout_app.model.opinion import PHOTO, Evidence, Opinion
from scout_app.model.relevance import Confidence, Label, Relevance
from scout_app.model.verdict import Verdict
from scout_app.model.watch import Check, Watch

PHOTOS_SHOWN = 4
_READ_AS = {
    Label.ACCESSORY: "an accessory or only the box",
    Label.OTHER_MODEL: "another model",
    Label.BROKEN: "broken",
    Label.WANTED: "a wanted ad",
    Label.CONTAINER: "a whole device that holds the item",
    Label.UNRELATED: "something else",
}


@dataclass(frozen=True, slots=True)
class Question:
    """All of a watch that Claude is told. Prices and whether a check requires or excludes are not."""

    phrases: tuple[str, ...]
    kind: Kind | None
    checks: tuple[str, ...]

    @classmethod
    def of(cls, watch: Watch, profile: Profile | None) -> "Question":
        checks = sorted({check.text for check in watch.checks})
        return cls(tuple(sorted(watch.phrases)), profile.kind if profile else None, tuple(checks))

    @property
    def key(self) -> str:
        return _digest(astuple(self))


def content_key(listing: Listing) -> str:
    """Of what Claude is shown. A photo's query is left out: some sites sign it anew every time."""
    photos = [url.partition("?")[0] for url in listing.photos[:PHOTOS_SHOWN]]
    return _digest((listing.title, listing.description, listing.attributes, photos))


def is_open(verdict: Verdict, watch: Watch) -> bool:
    """Whether the rules show the listing without being able to settle it."""
    return not verdict.rejection and (bool(watch.checks) or verdict.confidence is Confidence.LOW)


class Advice:
    """The part of an opinion that counts. Of an unsure one, that is only its answers to the checks."""

    def __init__(self, opinion: Opinion | None, checks: tuple[Check, ...]) -> None:
        sure = opinion if opinion and opinion.confidence is not Confidence.LOW else None
        self.specs: tuple[Spec, ...] = sure.specs if sure else ()
        self._relevance = sure.relevance if sure else None
        self._condition = sure.condition if sure else None
        self._opinion = opinion
        self._checks = checks if opinion else ()
        self._answers = {answer.text: answer for answer in opinion.answers} if opinion else {}

    def relevance(self, ruled: Relevance, *, specs_decide: bool) -> Relevance:
        """Only ever changes a match: to another label, or to a surer match."""
        claim = self._relevance
        if self._condition and self._condition[0] is Condition.BROKEN:
            claim = Label.BROKEN, self._condition[1]
        if claim is None or ruled.label is not Label.MATCH:
            return ruled
        label, evidence = claim
        if label is Label.MATCH:
            unsure = ruled.confidence is Confidence.LOW
            return replace(ruled, confidence=Confidence.MEDIUM) if unsure else ruled
        if label is Label.OTHER_MODEL and specs_decide:
            return ruled
        return Relevance(label, Confidence.MEDIUM, (f"Claude reads it as {_READ_AS[label]} ({evidence})",))

    def objection(self, listing: Listing, wanted: tuple[Condition, ...]) -> str | None:
        """A check that it fails, or a condition that the site left unsaid and the buyer does not want."""
        for check in self._checks:
            answer = self._answers.get(check.text)
            if answer and answer.holds is not check.required:
                rule = "required" if check.required else "excluded"
                finding = "this is so" if answer.holds else "this is not so"
                return f"You {rule} “{check.text}”, and Claude reads that {finding} ({answer.evidence})"
        if self._condition and wanted and listing.condition is None and self._condition[0] not in wanted:
            condition, evidence = self._condition
            return f"Claude reads it as {condition} ({evidence}); you asked for {' or '.join(wanted)}"
        return None

    def unanswered(self) -> str:
        """A warning if any check is without an answer."""
        unanswered = [f"“{check.text}”" for check in self._checks if check.text not in self._answers]
        if not unanswered:
            return ""
        why = "Not checked" if self._opinion and self._opinion.problem else "Claude could not tell"
        return f"{why}: {', '.join(unanswered)}. Ask the seller"

    def credited(self, fit: FitReport) -> FitReport:
        """The report, saying which of its facts Claude read and where."""
        if not self.specs:
            return fit
        quotes = {spec.quote: Evidence(spec.quote, spec.source) for spec in self.specs if spec in fit.specs}
        deciding = [quotes[p.quote] for p in fit.points if p.fit is Fit.NO and p.quote in quotes]
        reasons = (f"(read by Claude, {evidence})" for evidence in dict.fromkeys(deciding))
        seen = {quote for quote, evidence in quotes.items() if evidence.source == PHOTO}
        points = (replace(p, quote=f"{p.quote} (in a photo)") if p.quote in seen else p for p in fit.points)
        return replace(fit, points=tuple(points), reasons=(*fit.reasons, *reasons))


def _digest(facts: object) -> str:
    return hashlib.blake2b(ascii(facts).encode(), digest_size=16).hexdigest()
