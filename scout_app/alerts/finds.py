"""The facts about an offer that travel with an alert."""

from scout_app.markets.catalogue import Catalogue
from scout_app.markets.listing_links import real_address
from scout_app.model.alert import Find
from scout_app.model.deal import Action, Deal
from scout_app.model.errors import InvalidInput
from scout_app.model.fit import Fit


def find_of(deal: Deal, catalogue: Catalogue, caveat: str = "") -> Find:
    listing, verdict = deal.listing, deal.offer.verdict
    return Find(
        offer_ids=tuple(offer.id for offer in deal.offers),
        watch_id=deal.offer.watch_id,
        title=listing.title,
        site=catalogue.title(listing.site, listing.edition),
        link=_link(deal, catalogue),
        photo=next(iter(listing.photos), ""),
        delivered=deal.delivered,
        estimated=bool(verdict.cost and verdict.cost.estimated),
        typical=deal.typical.price if deal.typical else None,
        discount=deal.discount,
        tier=deal.tier,
        rank=deal.rank,
        on_target=deal.on_target,
        fit=verdict.fit.fit if verdict.fit else None,
        unconfirmed=deal.unconfirmed,
        warnings=tuple(filter(None, (*deal.warnings, caveat))),
        condition=listing.condition,
        place=listing.place.name,
        posted_at=listing.posted_at,
        first_seen=deal.offer.first_seen,
        take=verdict.opinion.remark if verdict.opinion else "",
        unchecked=bool(verdict.opinion and verdict.opinion.problem),
        suggested_bid=deal.suggested_bid if deal.action is Action.BID else None,
        ends_at=listing.ends_at,
        questions=_questions(deal),
    )


def _link(deal: Deal, catalogue: Catalogue) -> str:
    try:
        return real_address(deal.listing, catalogue)
    except InvalidInput:
        return ""


def _questions(deal: Deal) -> tuple[str, ...]:
    report = deal.offer.verdict.fit
    if deal.action is Action.SKIP or report is None or report.fit is not Fit.UNKNOWN:
        return ()
    open_points = (point for point in report.points if point.fit is Fit.UNKNOWN)
    return tuple(f"{point.label}: {point.needed}?" for point in open_points) or report.reasons
