"""Where the buyer has the last word: offers set aside, blocked sellers, and objections called wrong."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from scout_app.judge.context import Context
from scout_app.judge.limits import over_maximum, under_minimum, unmet_limit
from scout_app.judge.route import route_of
from scout_app.judge.taken import marked_as_taken
from scout_app.judge.trust import listing_signs
from scout_app.model.deal import BLOCKED, HIDDEN, SKIPPED, Offer
from scout_app.model.fit import Fit, FitReport
from scout_app.model.listing import Availability, Listing
from scout_app.model.money import Money
from scout_app.model.relevance import Confidence, Label, Relevance
from scout_app.model.verdict import Rejection, Stage, Verdict
from scout_app.model.watch import Watch

_RELEVANCE, _FIT, _LIMIT = "relevance", "fit", "limit"


def dismissal(group: Sequence[Offer], context: Context) -> Rejection | None:
    """It covers cross-posts and relists. A skip ends with the price drop that would alert again."""
    if any(offer.hidden for offer in group):
        return HIDDEN
    skips = [offer.marks.skipped_at for offer in group if offer.marks.skipped]
    if not skips:
        return None
    on_sale = (offer.listing for offer in group if offer.listing.availability is Availability.AVAILABLE)
    return None if any(_undercuts(listing.price, skips, context) for listing in on_sale) else SKIPPED


def _undercuts(price: Money | None, skips: Sequence[Money | None], context: Context) -> bool:
    if price is None:
        return False
    share = 1 - context.numbers.alert.drop_percent / 100
    then = (skip and context.convert(skip, price.currency) for skip in skips)
    return all(before is None or (price < before and price <= before * share) for before in then)


def from_blocked_seller(verdict: Verdict) -> Verdict:
    return replace(verdict, rejection=BLOCKED, needs_detail=False, pairable=False)


def objections_of(verdict: Verdict) -> set[str]:
    """Lasting names for what filters a listing out. Empty if that is not Scout's own judgement."""
    rejection = verdict.rejection
    if rejection is None or rejection == BLOCKED or rejection.stage not in (Stage.RELEVANCE, Stage.FIT):
        return set()
    if rejection.stage is Stage.RELEVANCE:
        return {_RELEVANCE}
    return _misfits(verdict.fit) or {_LIMIT}


def corrected(
    verdict: Verdict, wrong: Collection[str], listing: Listing, watch: Watch, context: Context
) -> Verdict:
    """Lifts the objections called `wrong` and no other: one that they hid, or a later one, still counts."""
    overruled: list[str] = []
    doubted = verdict.confidence is Confidence.LOW and not (
        _RELEVANCE in wrong and _doubts_only_what_it_is(verdict)
    )
    while verdict.rejection and (named := objections_of(verdict)) and named <= set(wrong):
        overruled.append(f"You overruled Scout, which said: {verdict.rejection.reason}")
        verdict = _lifted(verdict, named, listing, watch, context)
    if not overruled:
        return verdict
    return replace(
        verdict,
        signs=tuple(dict.fromkeys((*listing_signs(listing, verdict.fit, context), *verdict.signs))),
        warnings=(*overruled, *verdict.warnings),
        confidence=Confidence.LOW if doubted else Confidence.MEDIUM,
        pairable=verdict.pairable and verdict.rejection is not None,
    )


def _doubts_only_what_it_is(verdict: Verdict) -> bool:
    """The buyer's word settles that, but neither an unread page nor a price that may be per piece."""
    price_in_doubt = verdict.cost is not None and verdict.cost.lines[0].estimated
    return verdict.relevance.confidence is Confidence.LOW and not (verdict.unread or price_in_doubt)


def _lifted(verdict: Verdict, named: set[str], listing: Listing, watch: Watch, context: Context) -> Verdict:
    """With the next objection in place of this one."""
    fit = verdict.fit
    if _RELEVANCE in named:
        verdict = replace(verdict, relevance=Relevance(Label.MATCH, Confidence.MEDIUM))
        if fit and fit.fit is Fit.NO:
            return replace(verdict, rejection=Rejection(Stage.FIT, fit.explanation))
    elif fit and fit.fit is Fit.NO:
        verdict = replace(verdict, fit=_fitting(fit))
    route = route_of(listing, context)
    if _LIMIT not in named and (unmet := unmet_limit(listing, route, watch, context.home.country)):
        return replace(verdict, rejection=Rejection(Stage.FIT, unmet))
    if taken := marked_as_taken(listing.title):
        return replace(verdict, rejection=taken)
    total = verdict.cost and verdict.cost.total
    reason = total and (
        over_maximum(total, watch.max_price, context, at_least=False)
        or under_minimum(total, watch.min_price, context)
    )
    return replace(verdict, rejection=Rejection(Stage.BUDGET, reason) if reason else None)


def _misfits(fit: FitReport | None) -> set[str]:
    if fit is None or fit.fit is not Fit.NO:
        return set()
    return {f"{_FIT}: {point.label}" for point in fit.points if point.fit is Fit.NO} or {_FIT}


def _fitting(fit: FitReport) -> FitReport:
    points = (replace(p, fit=Fit.FITS, found="you say it fits") if p.fit is Fit.NO else p for p in fit.points)
    outcome = Fit.UNKNOWN if any(point.fit is Fit.UNKNOWN for point in fit.points) else Fit.FITS
    return replace(fit, fit=outcome, points=tuple(points), reasons=(), pair_key="")
