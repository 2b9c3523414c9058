"""What is said about a deal, in the same words on its card, in its pane and to a screen reader."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from scout_app.model.deal import SKIPPED, Basis, Deal, Offer, Typical
from scout_app.model.fit import Fit
from scout_app.model.formatting import age_text, countdown_text, counted, money_text, number_text
from scout_app.model.listing import Listing, PriceKind, Seller
from scout_app.model.money import Money
from scout_app.model.tier import Tier
from scout_ui.theme.colours import Tone
from scout_ui.widgets.chips import Mark

WARNING_ICON = "mdi6.alert-outline"
NEW = Mark("New find", Tone.ACCENT)  # "New" alone would read as its condition
FIT_MARKS = {
    Fit.FITS: Mark("Fits", Tone.GOOD, "mdi6.check-circle-outline"),
    Fit.UNKNOWN: Mark("Fit unconfirmed", Tone.WARNING, "mdi6.help-circle-outline"),
    Fit.NO: Mark("Does not fit", Tone.DANGER, "mdi6.close-circle-outline"),
}
_ON_TARGET = Mark("Meets your target", Tone.GOOD, "mdi6.target")
_WORTH_AN_OFFER = Mark("Worth an offer", Tone.ACCENT, "mdi6.handshake-outline")
_TIER_MARKS = {
    Tier.STRONG: Mark("Strong deal", Tone.GOOD, "mdi6.tag"),
    Tier.VERY_STRONG: Mark("Very strong deal", Tone.GOOD, "mdi6.star"),
    Tier.EXCEPTIONAL: Mark("Exceptional deal", Tone.GOOD, "mdi6.fire"),
}


@dataclass(frozen=True, slots=True)
class Context:
    """What the words depend on besides the deal."""

    site_title: Callable[[str, str], str]
    now: Callable[[], datetime]

    def site(self, listing: Listing) -> str:
        return self.site_title(listing.site, listing.edition) if listing.site else "Imported"

    def age(self, offer: Offer) -> str:
        """Without a date from the site, Scout only knows when it first saw the offer."""
        if posted := offer.listing.posted_at:
            return age_text(self.now() - posted)
        return f"seen {age_text(self.now() - offer.first_seen)}"


def amount_text(money: Money, estimated: bool) -> str:
    return f"{'≈ ' if estimated else ''}{money_text(money)}"


def price_text(offer: Offer) -> tuple[str, str]:
    """The figure, and what kind of figure it is. Only a delivered cost is called delivered."""
    listing, cost = offer.listing, offer.verdict.cost
    if listing.price_kind is PriceKind.BID:
        return (money_text(listing.price), "current bid") if listing.price else ("No price", "open to bids")
    if cost:
        return amount_text(
            cost.total, cost.estimated
        ), "to collect" if listing.ships is False else "delivered"
    if listing.price_kind is PriceKind.SWAP:
        return "No price", "swap only"
    if listing.price:
        return "Cost unknown", f"listed at {money_text(listing.price)}"
    return "No price", "ask the seller"


def saving_mark(deal: Deal) -> Mark | None:
    """Good news only for an offer that can be believed."""
    if deal.discount is None or deal.rejection or deal.listing.price_kind is PriceKind.BID:
        return None
    percent = round(deal.discount * 100)
    if percent <= 0:
        return Mark(f"+{-percent}%" if percent else "±0%")
    if deal.bait:
        return Mark(f"−{percent}%", Tone.WARNING)
    return Mark(f"−{percent}%", Tone.MUTED if deal.tier is Tier.NONE else Tone.GOOD)


def comparison_text(price: Money, typical: Typical) -> str:
    usual = money_text(typical.price)
    if price.currency != typical.price.currency:
        return f"Typically {usual}"
    if price == typical.price:
        return "Exactly the typical price"
    if price < typical.price:
        return f"{money_text(typical.price - price)} below the typical {usual}"
    return f"{money_text(price - typical.price)} above the typical {usual}"


def basis_text(typical: Typical) -> str:
    offers = counted(typical.offers, "offer")
    basis = {
        Basis.LEARNED: f"learned from {offers}",
        Basis.EARLY: f"an early figure from {offers}",
        Basis.BORROWED: f"borrowed from “{typical.lender}”, for ranking only",
        Basis.OWN: "your own figure",
        Basis.REFERENCE: "a reference figure, until Scout has seen enough offers",
    }[typical.basis]
    return f"Typical price{f' for {typical.variant}' if typical.variant else ''}: {basis}"


def headline_mark(deal: Deal, now: datetime) -> Mark | None:
    """The one thing to know first."""
    if deal.offer.hidden:
        return Mark("Hidden", icon="mdi6.eye-off-outline")
    if deal.rejection == SKIPPED:
        return Mark("Skipped", icon="mdi6.debug-step-over")
    if deal.worth_an_offer:
        return _WORTH_AN_OFFER
    if deal.rejection:
        return None
    if deal.bait:
        return Mark("Suspiciously cheap", Tone.WARNING, WARNING_ICON)
    if deal.listing.price_kind is PriceKind.BID:
        return Mark(auction_text(deal.listing, now), Tone.ACCENT, "mdi6.gavel")
    if deal.dearer_than_new:
        return Mark("Dearer than new", Tone.WARNING, WARNING_ICON)
    return _TIER_MARKS.get(deal.tier, _ON_TARGET if deal.on_target else None)


def fit_mark(deal: Deal) -> Mark:
    report = deal.offer.verdict.fit
    if deal.rejection:
        return Mark(deal.rejection.reason, icon="mdi6.filter-outline")
    if report and report.fit is not Fit.FITS:
        return FIT_MARKS[report.fit]
    if deal.unconfirmed:
        return Mark("Unconfirmed", Tone.WARNING, FIT_MARKS[Fit.UNKNOWN].icon)
    variant = deal.offer.verdict.variant
    text = ("Fits" if report else "Matches") + (f" · {variant}" if variant else "")
    return Mark(text, Tone.GOOD if report else Tone.MUTED, FIT_MARKS[Fit.FITS].icon)


def cross_post_mark(deal: Deal) -> Mark | None:
    if not deal.also_at:
        return None
    sites = {offer.listing.site for offer in deal.also_at} - {deal.listing.site}
    text = counted(len(sites), "site") if sites else counted(len(deal.also_at), "listing")
    return Mark(f"+{text}", Tone.TEXT)


def reference_marks(deal: Deal) -> list[Mark]:
    """What it costs new, whose typical price it is held against, and what selling it on would leave."""
    marks = [Mark(f"New from {money_text(deal.new_price.price)}", Tone.TEXT)] if deal.new_price else []
    if deal.typical and deal.typical.basis is Basis.BORROWED and saving_mark(deal):
        marks.append(Mark("Borrowed typical"))
    if margin := deal.resale_margin:
        gains = margin.money.amount > 0
        text = f"Resale ≈ {'+' if gains else ''}{money_text(margin.money)}"
        marks.append(Mark(text, Tone.GOOD if gains else Tone.MUTED))
    return marks


def warnings_of(deal: Deal) -> list[str]:
    verdict = deal.offer.verdict
    of_fit = verdict.fit.warnings if verdict.fit else ()
    scam_signs = (sign.text for sign in (*deal.signs, *verdict.signs) if sign.scam)
    return list(dict.fromkeys((*deal.warnings, *verdict.warnings, *of_fit, *scam_signs)))


def seller_text(seller: Seller) -> str:
    facts = (
        {True: "Business", False: "Private seller", None: ""}[seller.business],
        "" if seller.rating is None else f"rated {_percent(seller.rating)}",
        "" if seller.reviews is None else counted(seller.reviews, "review"),
        f"member since {seller.since.year}" if seller.since else "",
    )
    return dotted(*facts)


def _percent(share: float) -> str:
    percent = round(share * 100, 1)
    return f"{number_text(percent, 1 if percent % 1 else 0)}%"


def distance_km(offer: Offer) -> float | None:
    worked_out = offer.verdict.distance_km
    return offer.listing.place.distance_km if worked_out is None else worked_out


def badges(deal: Deal) -> list[tuple[str, Tone]]:
    """Icons for what its pane says at length."""
    possible = (
        ((deal.near_miss or not deal.rejection) and warnings_of(deal), WARNING_ICON, Tone.WARNING),
        (deal.saved, "mdi6.bookmark", Tone.ACCENT),
        (deal.note, "mdi6.note-text-outline", Tone.ACCENT),
    )
    return [(icon, tone) for holds, icon, tone in possible if holds]


def place_text(offer: Offer) -> str:
    listing, place, distance = offer.listing, offer.listing.place, distance_km(offer)
    return dotted(
        ", ".join(filter(None, (f"{place.postcode} {place.name}".strip(), place.country))),
        "" if distance is None else f"{number_text(distance)} km away",
        {True: "ships", False: "does not ship", None: ""}[listing.ships],
        "can be collected" if listing.pickup else "",
    )


def spoken_text(deal: Deal, context: Context) -> str:
    marks = (
        saving_mark(deal),
        headline_mark(deal, context.now()),
        fit_mark(deal),
        *reference_marks(deal),
        cross_post_mark(deal),
        NEW if deal.offer.new else None,
    )
    parts = (
        deal.listing.title,
        " ".join(price_text(deal.offer)),
        *(mark.text for mark in marks if mark),
        context.site(deal.listing),
        context.age(deal.offer),
        *warnings_of(deal),
        "Saved" if deal.saved else "",
        f"Your note: {deal.note}" if deal.note else "",
    )
    return ", ".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def auction_text(listing: Listing, now: datetime) -> str:
    if listing.ends_at is None:
        return "Open to bids"
    return f"Ends in {countdown_text(listing.ends_at - now)}" if listing.ends_at > now else "Auction ended"
