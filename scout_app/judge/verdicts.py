"""Everything Scout can say about one listing for one watch, whatever the time and the other listings."""

from typing import NamedTuple

from scout_app.judge.asking import Asking, read_asking
from scout_app.judge.context import Context, NoRate
from scout_app.judge.cost import Sale
from scout_app.judge.fit import FitJudge
from scout_app.judge.limits import delivery_doubts, over_maximum, under_minimum, unmet_limit
from scout_app.judge.opinions import Advice
from scout_app.judge.profile import Profile
from scout_app.judge.relevance import RelevanceJudge
from scout_app.judge.route import route_of
from scout_app.judge.specs.kinds import Kind
from scout_app.judge.taken import marked_as_taken
from scout_app.judge.terms import Terms
from scout_app.judge.trust import listing_signs
from scout_app.judge.typical import capacity_of, variant_within
from scout_app.judge.variants import VariantSorter
from scout_app.model.fit import Fit, FitReport
from scout_app.model.listing import Condition, Listing, PriceKind
from scout_app.model.opinion import Opinion
from scout_app.model.relevance import Confidence, Label, Relevance
from scout_app.model.verdict import Cost, Rejection, Stage, Verdict
from scout_app.model.watch import Watch

_CONTAINER = "A whole device, so the part's typical price does not apply"
_BROKEN = "Broken, so the typical price does not apply"
_NO_ADVICE = Advice(None, ())


class _Identity(NamedTuple):
    """Whether the listing is what the watch asks for."""

    relevance: Relevance
    objection: str | None = None
    apart: str = ""
    lacking: str = ""  # a required word that the listing's own page may still hold


class _Price(NamedTuple):
    asking: Asking
    cost: Cost | None = None
    least: Cost | None = None  # of a running bid, or a range's low end
    warnings: tuple[str, ...] = ()


class Judge:
    def __init__(self, watch: Watch, profile: Profile | None, context: Context) -> None:
        self._watch = watch
        self._profile = profile
        self._context = context
        self._terms = Terms(watch.require, watch.exclude)
        self._relevance = RelevanceJudge(
            watch.phrases, containers=watch.containers, specs_decide=bool(profile)
        )
        self._fit = profile and FitJudge(profile)
        self._variants = VariantSorter(watch.variants)

    def verdict(
        self, listing: Listing, variant: str | None = None, opinion: Opinion | None = None
    ) -> Verdict:
        """`variant` is where the buyer moved the listing. No `opinion` lifts what the rules reject."""
        ruled = self._verdict(listing, variant, None)
        return ruled if opinion is None or ruled.rejection else self._verdict(listing, variant, opinion)

    def _verdict(self, listing: Listing, variant: str | None, opinion: Opinion | None) -> Verdict:
        advice = Advice(opinion, self._watch.checks) if opinion else _NO_ADVICE
        identity = self._identify(listing, advice)
        container = identity.apart == _CONTAINER
        fit = advice.credited(self._fit.judge(listing, advice.specs)) if self._fit and not container else None
        route = route_of(listing, self._context)
        price = self._price(Sale(listing, route, self._context), fit, container)
        unmet = unmet_limit(listing, route, self._watch, self._context.home.country)
        unmet = unmet or advice.objection(listing, self._watch.conditions)
        rejection = _unsuitable(identity, fit, unmet)
        taken = marked_as_taken(listing.title)
        comparable = not (rejection or identity.apart or identity.lacking)
        pairable = bool(fit and fit.pair_key) and not (identity.objection or identity.apart or unmet or taken)
        variant = None if identity.apart else self._variant(listing, fit, variant)
        doubts = delivery_doubts(route, self._watch, self._context.home.country)
        unanswered = "" if rejection else advice.unanswered()
        warnings = (identity.lacking, unanswered, *(fit.warnings if fit else ()), *price.warnings, *doubts)
        return Verdict(
            relevance=identity.relevance,
            confidence=Confidence.LOW if unanswered else _confidence(identity, fit, price.asking),
            fit=fit,
            cost=price.cost,
            variant=variant,
            rejection=rejection or taken or self._outside_budget(price, container),
            votes=comparable and self._can_vote(listing, price, fit, variant),
            needs_detail=not listing.detailed and _is_open(identity, fit, price.asking, rejection),
            distance_km=route.km,
            signs=listing_signs(listing, fit, self._context) if pairable or not rejection else (),
            warnings=tuple(filter(None, warnings)),
            apart=identity.apart,
            unread=bool(identity.lacking),
            one_of=price.asking.one_of,
            pairable=pairable and not identity.lacking,
            opinion=opinion,
        )

    def _identify(self, listing: Listing, advice: Advice) -> _Identity:
        relevance = advice.relevance(self._relevance.judge(listing), specs_decide=bool(self._profile))
        apart = ""
        if listing.filler:
            return _Identity(relevance, "A suggestion that the site added to the results")
        if relevance.label is Label.CONTAINER and self._relevance.named_container(listing):
            apart = _CONTAINER
        elif relevance.label is Label.BROKEN and Condition.BROKEN in self._watch.conditions:
            apart = _BROKEN
        elif relevance.label is not Label.MATCH:
            return _Identity(relevance, "; ".join(relevance.reasons) or "Not the item you are looking for")
        objection = self._terms.objection(listing.title, listing.description)
        has_unread_page = bool(listing.site) and not listing.detailed
        if objection and has_unread_page and self._terms.missing(listing.title, listing.description):
            return _Identity(
                relevance, apart=apart, lacking=f"{objection}; its own page has not been read yet"
            )
        return _Identity(relevance, objection, apart)

    def _price(self, sale: Sale, fit: FitReport | None, container: bool) -> _Price:
        kit = self._profile.kind is Kind.RAM if self._profile else None
        asking = read_asking(
            sale.listing, self._context, pieces=fit.pieces if fit else None, kit=False if container else kit
        )
        try:
            cost = sale.cost(asking.price, asking.times, doubtful=asking.doubtful) if asking.price else None
            least = sale.cost(asking.at_least) if asking.at_least else None
        except NoRate as error:
            return _Price(asking, warnings=(str(error),))
        return _Price(asking, cost, least, (asking.warning, *sale.warnings()))

    def _outside_budget(self, price: _Price, container: bool) -> Rejection | None:
        watch, cost = self._watch, price.cost or price.least
        if cost is None:
            return None
        maximum = watch.container_max if container else watch.max_price
        reason = over_maximum(cost.total, maximum, self._context, at_least=price.cost is None)
        if price.cost and not reason:
            reason = under_minimum(cost.total, watch.min_price, self._context)
        return Rejection(Stage.BUDGET, reason) if reason else None

    def _variant(self, listing: Listing, fit: FitReport | None, by_hand: str | None) -> str | None:
        name = by_hand or self._variants.variant_of(listing.title)
        if not (fit and self._profile and self._profile.capacities_are_variants):
            return name
        if by_hand and by_hand not in {variant.name for variant in self._watch.variants}:
            return by_hand
        return variant_within(capacity_of(fit), name)

    def _can_vote(self, listing: Listing, price: _Price, fit: FitReport | None, variant: str | None) -> bool:
        if price.cost is None or price.asking.doubtful or listing.price_kind is PriceKind.FREE:
            return False
        if fit is None or self._profile is None:
            return True
        if self._profile.kind is not Kind.RAM and (fit.pieces or 1) > price.asking.one_of:
            return False  # the price of a lot says little about one drive
        return variant is not None or not self._profile.capacities_are_variants


def _unsuitable(identity: _Identity, fit: FitReport | None, unmet: str | None) -> Rejection | None:
    if identity.objection:
        return Rejection(Stage.RELEVANCE, identity.objection)
    if fit and fit.fit is Fit.NO and not identity.apart:
        return Rejection(Stage.FIT, fit.explanation)
    return Rejection(Stage.FIT, unmet) if unmet else None


def _is_open(identity: _Identity, fit: FitReport | None, asking: Asking, rejection: Rejection | None) -> bool:
    """Whether the listing's own page could change the outcome."""
    if rejection:
        ruled_out_anyway = fit is not None and fit.fit is Fit.NO
        mislabelled = not identity.relevance.settled and identity.relevance.label is not Label.MATCH
        return mislabelled and not ruled_out_anyway
    unknown_fit = fit is not None and fit.fit is Fit.UNKNOWN
    return not identity.relevance.settled or bool(identity.lacking) or unknown_fit or asking.doubtful


def _confidence(identity: _Identity, fit: FitReport | None, asking: Asking) -> Confidence:
    if identity.lacking or asking.doubtful:
        return Confidence.LOW
    relevance = identity.relevance.confidence
    return (
        fit.confidence if fit and not identity.objection and relevance.reaches(fit.confidence) else relevance
    )
