"""Holds what a listing says against a profile, point by point."""

from collections.abc import Mapping, Sequence

from scout_app.judge.profile import Profile, Requirement
from scout_app.judge.specs.check import Check
from scout_app.judge.specs.kinds import SPEC_FIELDS, Kind
from scout_app.judge.specs.notes import Claim, Strength
from scout_app.judge.specs.passage import TITLE
from scout_app.judge.specs.sheet import Sheet
from scout_app.model.fit import Fit, FitPoint, FitReport, Spec
from scout_app.model.listing import Listing
from scout_app.model.relevance import Confidence

_PAIR_SPECS = ("generation", "form", "speed", "module_gb")
_COUNT_SPECS = ("modules", "total_gb")


class FitJudge:
    def __init__(self, profile: Profile) -> None:
        from scout_app.judge.specs.listing_reader import reader_for  # slow to load, so not at the start

        self.profile = profile
        self._fields = SPEC_FIELDS[profile.kind]
        self._reader = reader_for(profile.kind)
        self._checks = {
            name: Check(self._fields[name], requirement)
            for name, requirement in _with_total(profile.requirements).items()
        }

    def judge(self, listing: Listing, extra_specs: Sequence[Spec] = ()) -> FitReport:
        """`extra_specs`, from Claude or a label photo, fill what is unknown and never lift a `no`."""
        sheet, objection = self._reader.read(listing)
        if objection:
            return self._not_the_part(*objection)
        report = self._report(sheet)
        if not extra_specs or report.fit is Fit.NO:
            return report
        self._reader.fill(sheet, extra_specs)
        return self._report(sheet)

    def _not_the_part(self, instead: str, quote: str) -> FitReport:
        noun = self._reader.noun
        reason = f"This is {instead} (“{quote}”)" if quote else f"This is {instead}"
        return FitReport(
            fit=Fit.NO,
            confidence=Confidence.HIGH if quote else Confidence.MEDIUM,
            points=(FitPoint("On offer", f"{noun}, working and on its own", instead, Fit.NO, quote),),
            reasons=(reason,),
        )

    def _report(self, sheet: Sheet) -> FitReport:
        points = {name: check.point(sheet) for name, check in self._checks.items()}
        fits = [point.fit for point in points.values()]
        fit = Fit.NO if Fit.NO in fits else Fit.UNKNOWN if Fit.UNKNOWN in fits else Fit.FITS
        deciding = {name: point for name, point in points.items() if point.fit is fit}
        doubts = [*sheet.warnings, *self._contradictions(sheet)]
        lot = self._reader.part.lot(sheet)
        return FitReport(
            fit=fit,
            confidence=_confidence(
                fit, [sheet.known[name] for name in deciding if name in sheet.known], doubts
            ),
            points=tuple(points.values()),
            specs=tuple(sheet.known[name].spec for name in self._fields if name in sheet.known),
            reasons=() if fit is Fit.FITS else tuple(map(_reason, deciding.values())),
            warnings=(*doubts, *self._reader.part.cautions(sheet)),
            variant=lot.variant if self.profile.capacities_are_variants else None,
            pieces=lot.pieces,
            capacity_gb=lot.capacity_gb,
            pair_key=self._pair_key(sheet, points) if fit is Fit.NO else "",
        )

    def _contradictions(self, sheet: Sheet) -> list[str]:
        return [
            f"{field.label}: the listing says both “{rivals[0].quote}” and “{rivals[-1].quote}”."
            for name, rivals in sheet.disputed.items()
            if (field := self._fields.get(name)) and name != "latency"
        ]

    def _pair_key(self, sheet: Sheet, points: Mapping[str, FitPoint]) -> str:
        """Set where the stick's only fault is that it is alone."""
        if self.profile.kind is not Kind.RAM or sheet.value("modules") != 1:
            return ""
        if any(point.fit is not Fit.FITS for name, point in points.items() if name not in _COUNT_SPECS):
            return ""
        if any(name not in sheet.known for name in (*_PAIR_SPECS, "total_gb")):
            return ""
        doubled = {"modules": 2, "total_gb": 2 * (sheet.number("module_gb") or 0)}
        if not all(
            self._checks[name].requirement.accepts(doubled[name]) for name in doubled if name in points
        ):
            return ""
        return ", ".join(self._fields[name].text(sheet.known[name].value) for name in _PAIR_SPECS)


def _with_total(requirements: Mapping[str, Requirement]) -> Mapping[str, Requirement]:
    """Two sticks of 16 or 32 GB are 32 or 64 GB, so a bare "16GB" is settled without knowing the count."""
    counts, sizes = requirements.get("modules"), requirements.get("module_gb")
    if "total_gb" in requirements or not (counts and sizes and counts.one_of and sizes.one_of):
        return requirements
    totals = sorted({int(count) * int(size) for count in counts.one_of for size in sizes.one_of})
    total = Requirement(one_of=tuple(totals), only_if_stated=counts.only_if_stated or sizes.only_if_stated)
    ordered = list(requirements.items())
    ordered.insert(list(requirements).index("module_gb") + 1, ("total_gb", total))
    return dict(ordered)


def _reason(point: FitPoint) -> str:
    if not point.found and point.quote:
        return f"{point.label}: “{point.quote}” leaves it open"
    if not point.found:
        return f"{point.label}: the listing does not say"
    if point.fit is Fit.UNKNOWN:
        return f"{point.label}: unclear whether {point.found}"
    return f"{point.label}: {point.found}, but you need {point.needed}"


def _confidence(fit: Fit, evidence: list[Claim], doubts: list[str]) -> Confidence:
    if fit is Fit.NO:
        stated = any(claim.strength is Strength.STATED for claim in evidence)
        return Confidence.HIGH if stated else Confidence.MEDIUM
    if fit is Fit.UNKNOWN or doubts or any(claim.strength is Strength.GUESSED for claim in evidence):
        return Confidence.LOW
    inferred = [
        claim for claim in evidence if claim.strength is Strength.IMPLIED and claim.value is not False
    ]
    if any(claim.name == "form" and claim.place not in (TITLE, "") for claim in inferred):
        return Confidence.LOW  # a description's "laptop" may be any laptop
    return Confidence.MEDIUM if inferred else Confidence.HIGH
