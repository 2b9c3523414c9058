"""Evidence for and against an offer. Scout shows it, and passes no judgement on a person."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache

from scout_app.judge.context import Context
from scout_app.judge.numbers import TrustNumbers
from scout_app.judge.text import PhraseFinder, listed, text_of
from scout_app.markets.catalogue import is_within
from scout_app.model.fit import FitReport
from scout_app.model.formatting import counted, day_text
from scout_app.model.listing import Listing, Seller
from scout_app.model.verdict import TrustSign
from scout_resources import shipped_yaml

_LINK_HOST = re.compile(r"(?:https?://(?:[^\s/@]{1,100}@)?|\b(?=www\.))([\w.-]{4,253})", re.IGNORECASE)
_MAIL = re.compile(r"@(?<=\w@)[\w-]{2,63}\.[a-z]{2}", re.IGNORECASE)
# International and mobile forms only: part numbers and barcodes are digits too.
_PHONE = re.compile(
    r"[+0](?<![\w.+/-].)"
    r"(?:(?<=\+)[1-9]\d{1,2}(?:[ ./-]?\d){8,11}|(?<=0)(?:1[5-7]|[67])(?:[ ./-]?\d){8,9})(?![\w-])"
)


def listing_signs(listing: Listing, fit: FitReport | None, context: Context) -> tuple[TrustSign, ...]:
    numbers = context.numbers.trust
    text = f"{listing.title}\n{listing.description}" if listing.description else listing.title
    return (
        *_seller_record(listing.seller, numbers),
        *_safeguards(listing, fit, numbers),
        *_wording(text, numbers),
        *_contact_details(text, listing, context),
    )


def new_account_sign(seller: Seller, first_seen: datetime, numbers: TrustNumbers) -> TrustSign | None:
    if seller.since is None or (first_seen.date() - seller.since).days >= numbers.new_account_days:
        return None
    return TrustSign(f"The account was opened only on {day_text(seller.since)}", numbers.weights.new_account)


def is_alarming(sign: TrustSign, numbers: TrustNumbers) -> bool:
    """Worth a warning. Lacking reviews or protection alone is not."""
    return sign.scam or sign.weight <= numbers.weights.caution


def trust_from(signs: Iterable[TrustSign], numbers: TrustNumbers) -> float:
    return min(max(numbers.start + sum([sign.weight for sign in signs]), numbers.lowest), numbers.highest)


def _seller_record(seller: Seller, numbers: TrustNumbers) -> Iterator[TrustSign]:
    weights = numbers.weights
    if seller.reviews == 0:
        yield TrustSign("The seller has no reviews yet", weights.no_record)
    elif seller.rating is not None:
        reviews = f" over {counted(seller.reviews, 'review')}" if seller.reviews else ""
        text = f"The seller is rated {int(round(seller.rating * 100, 6))}%{reviews}"
        if seller.rating < numbers.poor_rating:
            yield TrustSign(text, weights.poor_record)
        elif seller.rating >= numbers.good_rating:
            many = (seller.reviews or 0) >= numbers.many_reviews
            yield TrustSign(text, weights.good_record if many else weights.short_record)


def _safeguards(listing: Listing, fit: FitReport | None, numbers: TrustNumbers) -> Iterator[TrustSign]:
    weights = numbers.weights
    if listing.protected:
        yield TrustSign("Can be paid with buyer protection", weights.protected)
    elif listing.pickup or listing.ships is False:
        yield TrustSign("Can be seen and paid at pickup", weights.pickup)
    elif listing.protected is False:
        yield TrustSign("No buyer protection", weights.unprotected)
    if fit and any(spec.source == "photo" for spec in fit.specs):
        yield TrustSign("A photo shows the label", weights.label_photo)
    if listing.site and listing.detailed and not listing.photos:
        yield TrustSign("No photo", weights.no_photo)


def _wording(written: str, numbers: TrustNumbers) -> Iterator[TrustSign]:
    text = text_of(written)
    quotes: dict[str, str] = {}
    for hit in _finder().affirmed(text):
        quotes.setdefault(hit.kind, text.quote(hit.start, hit.end))
    for sign in shipped_yaml("words/scams.yaml")["signs"] if quotes else ():
        if quote := quotes.get(sign["says"]):
            weight = getattr(numbers.weights, sign["weight"])
            yield TrustSign(f"{sign['says']} (“{quote}”)", weight, scam=sign["weight"] == "scam")


def _contact_details(text: str, listing: Listing, context: Context) -> Iterator[TrustSign]:
    weights = context.numbers.trust.weights
    outside = []
    if "://" in text or "www." in text.lower():
        own = context.catalogue[listing.site].recipe.domains if listing.site in context.catalogue else ()
        hosts = [host.lower().rstrip(".") for host in _LINK_HOST.findall(text)]
        outside = [host for host in hosts if not is_within(host, own)]
        if lookalike := next((host for host in outside if _imitates(host, own)), None):
            warning = f"Links to {lookalike}, which is not the site it resembles"
            yield TrustSign(warning, weights.scam, scam=True)
            return
    if not listing.seller.business:  # a shop has to publish its contact details
        details = {
            "a phone number": _PHONE.search(text),
            "an e-mail address": _MAIL.search(text),
            "an outside link": outside,
        }
        if found := [name for name, present in details.items() if present]:
            yield TrustSign(f"The text holds {' and '.join(found)}", weights.contact)


def _imitates(host: str, domains: tuple[str, ...]) -> bool:
    """`kleinanzeigen.de.pay.example` and `kleinanzeigen-pay.example` do; the site in another country not."""
    labels = host.split(".")
    for name in {domain.partition(".")[0] for domain in domains}:
        if name in labels[:-3] or (
            len(labels) > 2 and name == labels[-3] and labels[-2] not in ("co", "com")
        ):
            return True
        if any(name != label and name in label.split("-") for label in labels):
            return True
    return False


@cache
def _finder() -> PhraseFinder:
    words = shipped_yaml("words/scams.yaml")
    lists = {sign["says"]: listed(sign["phrases"]) for sign in words["signs"]}
    return PhraseFinder({"harmless": listed(words["harmless"]), **lists})
