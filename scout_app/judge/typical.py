"""The typical delivered cost of a watch's item, learned from its own offers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from math import log
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from scout_app.judge.context import Context
from scout_app.judge.profile import Profile
from scout_app.model.deal import Basis, Offer, Typical
from scout_app.model.fit import FitReport
from scout_app.model.listing import Availability, Listing
from scout_app.model.money import Money
from scout_app.model.verdict import Verdict
from scout_app.model.watch import Watch

_VARIANT_JOIN = " · "
_MAD_TO_DEVIATION = 1.4826
_DAY = timedelta(days=1)


class Vote(NamedTuple):
    amount: Decimal
    weight: float
    first_seen: datetime
    variant: str | None


class Sample(NamedTuple):
    """What a watch has learned so far."""

    typicals: tuple[Typical, ...]
    votes: Sequence[Vote]
    history: timedelta
    medians: dict[str | None, Decimal]  # also of variants with too few offers for a typical price


def capacity_of(fit: FitReport) -> str | None:
    """A graphics card that does not state its memory still stands apart from other chips."""
    return fit.variant or next((str(spec.value) for spec in fit.specs if spec.name == "chip"), None)


def variant_within(capacity: str | None, name: str | None) -> str | None:
    """The name of one of the buyer's variants inside a profile's capacity."""
    if capacity and name and name != capacity:
        return f"{capacity}{_VARIANT_JOIN}{name}"
    return capacity


def family_of(variant: str | None, profile: Profile | None) -> str | None:
    """The variant whose median this one may borrow: its capacity, or the whole watch (None)."""
    if variant and profile and profile.capacities_are_variants:
        return variant.partition(_VARIANT_JOIN)[0]
    return None


def typical_for(verdict: Verdict, typicals: Iterable[Typical], profile: Profile | None) -> Typical | None:
    capacity_unknown = verdict.variant is None and profile is not None and profile.capacities_are_variants
    if verdict.apart or capacity_unknown:
        return None
    by_variant = {typical.variant: typical for typical in typicals}
    return by_variant.get(verdict.variant) or by_variant.get(family_of(verdict.variant, profile))


def learn(
    offers: Sequence[Offer],
    watch: Watch,
    profile: Profile | None,
    context: Context,
    now: datetime,
    borrowed: Sequence[Typical] = (),
) -> Sample:
    numbers = context.numbers.typical
    votes = _cast_votes(offers, context, now)
    history = now - min((vote.first_seen for vote in votes), default=now)
    mature = len(votes) >= numbers.ready_offers and history >= timedelta(hours=numbers.ready_hours)

    pools = _pools(votes, profile, numbers.variant_offers)
    medians = {name: weighted_median(pool) for name, pool in pools.items()}
    spread = _spread(votes, medians, profile, context)
    typicals = _references(profile, context)
    for name, pool in pools.items():
        if len(pool) >= numbers.early_offers:
            ready = mature and len(pool) >= numbers.variant_offers
            typicals[name] = Typical(
                price=Money.of(medians[name], context.home.currency),
                basis=Basis.LEARNED if ready else Basis.EARLY,
                variant=name,
                offers=len(pool),
                spread=spread,
                ready=ready,
                recent=_recent(pool, context, now),
            )
    if own := context.at_home(watch.typical):
        for name in meant_variants(own, watch, profile, medians, typicals):
            if name not in typicals or not typicals[name].ready:
                # Early variants would otherwise hold back the alerts that the buyer's figure allows.
                typicals = {key: each for key, each in typicals.items() if family_of(key, profile) != name}
                count = len(pools.get(name, ()))
                typicals[name] = Typical(
                    price=own, basis=Basis.OWN, variant=name, offers=count, spread=spread, ready=True
                )
    typicals |= _filling_in(borrowed, typicals, profile)
    usable = [typical for typical in typicals.values() if typical.price.amount > 0]
    return Sample(tuple(sorted(usable, key=lambda typical: -typical.offers)), votes, history, medians)


def weighted_median(votes: Sequence[Vote]) -> Decimal:
    ordered = sorted(votes, key=attrgetter("amount"))
    half = sum([vote.weight for vote in ordered]) / 2
    below = 0.0
    for index, vote in enumerate(ordered[:-1]):
        below += vote.weight
        if abs(below - half) <= half * 1e-9:
            return (vote.amount + ordered[index + 1].amount) / 2
        if below > half:
            return vote.amount
    return ordered[-1].amount


def _cast_votes(offers: Sequence[Offer], context: Context, now: datetime) -> list[Vote]:
    numbers = context.numbers.typical
    oldest = now - timedelta(days=numbers.window_days)
    speakers: dict[int, tuple[Offer, Money]] = {}
    for offer in offers:
        if offer.verdict.votes and offer.last_seen >= oldest and (total := context.delivered(offer.verdict)):
            rival = speakers.get(offer.group)
            if rival is None or _speaks_before(offer, total, *rival):
                speakers[offer.group] = offer, total
    half_life = numbers.half_life_days * _DAY.total_seconds()
    votes = []
    for offer, total in speakers.values():
        # Counted from the middle of its time on show: a price that nobody takes is weak evidence.
        age = ((now - offer.first_seen) + (now - min(offer.last_seen, now))).total_seconds() / 2
        votes.append(Vote(total.amount, 0.5 ** (age / half_life), offer.first_seen, offer.verdict.variant))
    return votes


def _speaks_before(offer: Offer, total: Money, rival: Offer, rival_total: Money) -> bool:
    """A group votes with its cheapest current offer, and a relist replaces what went before."""
    if abs(offer.last_seen - rival.last_seen) > _DAY:
        return offer.last_seen > rival.last_seen
    on_sale, rival_on_sale = (each.listing.availability is Availability.AVAILABLE for each in (offer, rival))
    return total < rival_total if on_sale == rival_on_sale else on_sale


def _pools(votes: Sequence[Vote], profile: Profile | None, own_from: int) -> dict[str | None, list[Vote]]:
    """Every family, and each variant that has enough votes to stand alone."""
    by_variant: dict[str | None, list[Vote]] = defaultdict(list)
    for vote in votes:
        by_variant[vote.variant].append(vote)
    pools: dict[str | None, list[Vote]] = {}
    for variant, own in by_variant.items():
        family = family_of(variant, profile)
        pools.setdefault(family, []).extend(own)
        if variant != family and len(own) >= own_from:
            pools[variant] = own
    return pools


def _spread(
    votes: Sequence[Vote], medians: dict[str | None, Decimal], profile: Profile | None, context: Context
) -> float | None:
    """Shared by all variants: each vote is measured against its own variant's median."""
    numbers = context.numbers.typical
    centres = {
        variant: float(medians[variant if variant in medians else family_of(variant, profile)])
        for variant in {vote.variant for vote in votes}
    }
    deviations = [abs(float(vote.amount) / centre - 1) for vote in votes if (centre := centres[vote.variant])]
    if len(deviations) < numbers.early_offers:
        return None
    return max(_MAD_TO_DEVIATION * median(deviations), numbers.least_spread)


def _recent(pool: Sequence[Vote], context: Context, now: datetime) -> Money:
    numbers = context.numbers.typical
    floor = weighted_median(pool) * context.numbers.bait.share  # bait is no sign of a falling market
    pool = [vote for vote in pool if vote.amount >= floor]
    newest_first = sorted(pool, key=attrgetter("first_seen"), reverse=True)
    last_needed = newest_first[: numbers.recent_offers][-1]
    since = min(now - timedelta(days=numbers.recent_days), last_needed.first_seen)
    return Money.of(median([vote.amount for vote in pool if vote.first_seen >= since]), context.home.currency)


def _references(profile: Profile | None, context: Context) -> dict[str | None, Typical]:
    found: dict[str | None, Typical] = {}
    for name in profile.references if profile else ():
        reference = profile and profile.reference_for(name)
        if reference and (price := context.at_home(reference[0])):
            found[name] = Typical(price=price, basis=Basis.REFERENCE, variant=name)
    return found


def _filling_in(
    borrowed: Sequence[Typical], own: dict[str | None, Typical], profile: Profile | None
) -> dict[str | None, Typical]:
    """Only where the watch has nothing to alert by, so that borrowing never holds an alert back."""
    settled = {family_of(name, profile) for name, typical in own.items() if typical.ready}
    return {each.variant: each for each in borrowed if family_of(each.variant, profile) not in settled}


def meant_variants(
    own: Money,
    watch: Watch,
    profile: Profile | None,
    medians: dict[str | None, Decimal],
    typicals: dict[str | None, Typical],
) -> list[str | None]:
    """One figure cannot be typical of two capacities: it is for the one searched for, else the nearest."""
    if profile is None or not profile.capacities_are_variants:
        return [None]
    from scout_app.judge.fit import FitJudge  # ranking seldom needs the readers, which are slow to load

    seen = [name for name in medians if name and family_of(name, profile) == name]
    judge = FitJudge(profile)
    named = {capacity_of(judge.judge(Listing(site="", id="", title=phrase))) for phrase in watch.phrases}
    if len(named - {None}) == 1:
        (searched,) = named - {None}
        return [searched, *(name for name in seen if name.startswith(f"{searched} "))]
    prices = medians | {name: typical.price.amount for name, typical in typicals.items()}
    candidates = [name for name in seen or typicals if prices[name] > 0 and own.amount > 0]
    return sorted(candidates, key=lambda name: abs(log(prices[name] / own.amount)))[:1]
