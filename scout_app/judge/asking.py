"""What a seller asks for the watched item, as far as the listing's price can be believed."""

from typing import NamedTuple

from scout_app.judge.context import Context
from scout_app.judge.pieces import PricedPer, count_in, is_set, price_basis
from scout_app.markets.market import OFFER_ACCEPTED
from scout_app.model.formatting import money_text
from scout_app.model.listing import Listing, PriceKind
from scout_app.model.money import Money


class Asking(NamedTuple):
    price: Money | None = None  # of one piece where `times` is above 1; None: no usable price
    at_least: Money | None = None  # a running bid, or the low end of a range
    times: int = 1
    one_of: int = 1
    doubtful: bool = False  # per piece or per kit?
    warning: str = ""


def read_asking(listing: Listing, context: Context, *, pieces: int | None, kit: bool | None) -> Asking:
    """`pieces` and `kit` are what a fit profile knows; None leaves them to the title."""
    price = listing.price
    if OFFER_ACCEPTED in listing.attributes:
        return Asking(warning="Sold for an accepted offer: the amount paid is not shown")
    match listing.price_kind:
        case PriceKind.FREE:
            return Asking(price=Money.of(0, price.currency if price else context.home.currency))
        case PriceKind.SWAP:
            return Asking(warning="Offered as a swap, with no price")
        case PriceKind.BID:
            return Asking(at_least=price)
        case PriceKind.RANGE:
            return Asking(at_least=price, warning=f"The price depends on the option chosen{_range(listing)}")
    if price is None:
        return Asking(warning="No price given: ask the seller")
    if is_placeholder(price, context):
        return Asking(warning=f"{money_text(price)} looks like a placeholder: ask for the real price")
    return _for_the_whole_item(listing, price, pieces, kit)


def is_placeholder(price: Money, context: Context) -> bool:
    numbers = context.numbers.placeholders
    if not numbers.up_to < price.amount < numbers.from_amount or price.amount in numbers.amounts:
        return True
    if set(str(int(price.amount))) != {"9"}:
        return False
    in_euros = context.convert(price, "EUR")
    return in_euros is not None and in_euros.amount >= numbers.nines_from_eur


def _range(listing: Listing) -> str:
    if listing.price is None or listing.price_max is None:
        return ""
    return f" ({money_text(listing.price)} to {money_text(listing.price_max)})"


def _for_the_whole_item(listing: Listing, price: Money, pieces: int | None, kit: bool | None) -> Asking:
    basis = price_basis(listing.title, listing.description, price)
    if basis.per is PricedPer.LOT:
        return Asking(price=price)
    pieces = pieces or count_in(listing.title)
    if not (is_set(listing.title) if kit is None else kit):
        return Asking(price=price, one_of=pieces or 1)
    if pieces == 1:
        return Asking(price=price)
    if pieces is None:
        warning = (
            f"The price may be for one piece (“{basis.quote}”), and the listing does not say of how many"
        )
        return Asking(price=price, doubtful=True, warning=warning)
    if basis.per is PricedPer.PIECE:
        warning = f"Priced per piece (“{basis.quote}”): counted {pieces} times"
        return Asking(price=price, times=pieces, warning=warning)
    # The dearer reading cannot make a false bargain.
    warning = (
        f"Unclear whether the price is per piece (“{basis.quote}”) or for all {pieces}: counted per piece"
    )
    return Asking(price=price, times=pieces, doubtful=True, warning=warning)
