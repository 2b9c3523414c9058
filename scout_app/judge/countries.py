"""A watch's present offers by site and country."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from statistics import median

from scout_app.judge.context import Context
from scout_app.judge.limits import unmet_limit
from scout_app.judge.route import Carriage, route_of
from scout_app.model.countries import Origin, Reach
from scout_app.model.deal import Board
from scout_app.model.formatting import money_text
from scout_app.model.listing import Availability, Listing
from scout_app.model.money import Money
from scout_app.model.verdict import Cost, Stage, Verdict
from scout_app.model.watch import SellerKind, Watch

_REACH = {
    Carriage.SHIPS: Reach.SHIPS,
    Carriage.UNKNOWN: Reach.UNKNOWN,
    Carriage.UNCONFIRMED_ABROAD: Reach.UNKNOWN,
    Carriage.PICKUP_ONLY: Reach.PICKUP,
    Carriage.NOT_HERE: Reach.PICKUP,  # where the watch lets it through, it can be collected
}
_NO_IMPORT_CHARGES = ("Price", "Shipping", "Buyer protection", "Pickup")


@dataclass(frozen=True, slots=True)
class Compared:
    listing: Listing
    cost: Cost
    variant: str | None
    country: str
    reach: Reach


def comparable(board: Board, watch: Watch, context: Context, now: datetime) -> Iterator[Compared]:
    """The watched item at a believable price, also where only its distance or delivery rules it out."""
    stale_before = now - timedelta(days=context.numbers.board.stale_days)
    only_delivery = replace(watch, conditions=(), seller_kind=SellerKind.ANY)
    for deal in (*board.deals, *board.filtered):
        too_cheap = deal.discount is not None and 1 - deal.discount < context.numbers.bait.share
        dismissed = deal.rejection is not None and deal.rejection.stage is Stage.AVAILABILITY
        if deal.bait or too_cheap or dismissed:
            continue
        for offer in deal.offers:
            listing, verdict = offer.listing, offer.verdict
            ended = listing.ends_at is not None and listing.ends_at <= now
            on_sale = listing.availability is Availability.AVAILABLE and not ended
            if verdict.cost is None or not on_sale or offer.hidden or offer.last_seen < stale_before:
                continue
            route = route_of(listing, context)
            if verdict.votes and not (verdict.rejection and verdict.rejection.stage is not Stage.BUDGET):
                yield Compared(listing, verdict.cost, verdict.variant, route.origin, _REACH[route.carriage])
            elif _ruled_out_for(unmet_limit(listing, route, only_delivery, context.home.country), verdict):
                yield Compared(listing, verdict.cost, verdict.variant, route.origin, Reach.NO)


def origins(offers: Sequence[Compared], context: Context, names: Mapping[str, str]) -> tuple[Origin, ...]:
    by_origin = defaultdict(list)
    for offer in offers:
        by_origin[offer.listing.site, context.site_title(offer.listing), offer.country].append(offer)
    at_home = [each for each in offers if each.country == context.home.country and each.reach is not Reach.NO]
    usual = _median(at_home) if at_home else None
    rows = [_origin(*key, names.get(key[2], key[2]), own, usual, context) for key, own in by_origin.items()]
    order = list(Reach)
    return tuple(
        sorted(
            rows, key=lambda row: (order.index(row.reach), row.cheapest.total.amount if row.cheapest else 0)
        )
    )


def summary(rows: Sequence[Origin], home: str) -> str:
    """Whether it is cheaper across the border, by the cheapest offers that say they ship."""
    shipping = sorted(
        ((row.cheapest.total, row) for row in rows if row.cheapest and row.reach is Reach.SHIPS),
        key=lambda pair: pair[0].amount,
    )
    if not shipping:
        return "None of these offers says that it ships to you." if rows else ""
    cost, best = shipping[0]
    source = " in ".join(filter(None, (best.site_title, best.country_name))) or "an imported listing"
    about = "about " if best.cheapest and best.cheapest.estimated else ""
    lead = f"Cheapest that ships to you: {about}{money_text(cost)} delivered, from {source}."
    local = next((total for total, row in shipping if row.country == home), None)
    abroad = next((total for total, row in shipping if row.country not in (home, "")), None)
    if local and abroad and abroad < local:
        return f"{lead} Buying abroad saves {money_text(local - abroad)}."
    if local and abroad:
        return f"{lead} Abroad it starts at {money_text(abroad)}."
    return f"{lead} No offer from abroad says that it ships to you." if local else lead


def _ruled_out_for(reason: str | None, verdict: Verdict) -> bool:
    return verdict.rejection is not None and verdict.rejection.reason == reason and not verdict.apart


def _origin(
    site: str,
    title: str,
    country: str,
    country_name: str,
    offers: Sequence[Compared],
    usual: Money | None,
    context: Context,
) -> Origin:
    reach = next(each for each in Reach if any(offer.reach is each for offer in offers))
    best = [offer for offer in offers if offer.reach is reach]
    cheapest = min(best, key=lambda offer: offer.cost.total.amount)
    middle = None if reach is Reach.NO else _median(best)
    charges = [line.amount for line in cheapest.cost.lines if line.label not in _NO_IMPORT_CHARGES]
    return Origin(
        site=site,
        site_title=title,
        country=country,
        country_name=country_name,
        offers=len(offers),
        reach=reach,
        reachable=len(best),
        cheapest=cheapest.cost if middle else None,
        median=middle,
        estimated=any(offer.cost.estimated for offer in best),
        against_home=float(middle.amount / usual.amount - 1) if middle and usual and usual.amount else None,
        protected=sum(offer.listing.protected is True for offer in best),
        unprotected=sum(offer.listing.protected is False for offer in best),
        customs=context.taxes.crosses_customs(country, context.home.country) if country else None,
        import_charges=sum(charges[1:], charges[0]) if charges and middle else None,
        listing=cheapest.listing,
    )


def _median(offers: Sequence[Compared]) -> Money:
    return Money.of(median(offer.cost.total.amount for offer in offers), offers[0].cost.total.currency)
