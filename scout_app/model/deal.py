"""Judged listings, compared with each other and put in order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from scout_app.model.listing import Listing, PriceKind
from scout_app.model.marks import UNMARKED, Marks
from scout_app.model.money import Money
from scout_app.model.tier import Tier
from scout_app.model.verdict import Rejection, Stage, TrustSign, Verdict

HIDDEN = Rejection(Stage.AVAILABILITY, "You hid it")
SKIPPED = Rejection(Stage.AVAILABILITY, "You skipped it, until its price drops")
BLOCKED = Rejection(Stage.FIT, "You blocked this seller")


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """A stored listing with its verdict for one watch."""

    id: int
    watch_id: int
    listing: Listing
    verdict: Verdict
    first_seen: datetime
    last_seen: datetime
    group: int  # shared by cross-posts and relists; the offer's own id where it has none
    borrowed_photo: str = ""  # where its photo also appears under another seller and place
    hidden: bool = False
    new: bool = False  # the buyer has not looked at this watch since it came
    marks: Marks = UNMARKED
    corrected: bool = False  # the buyer has overruled an objection to it


class Action(StrEnum):
    ALERT = "alert"
    BID = "bid"
    ASK = "ask"
    SKIP = "skip"


class Basis(StrEnum):
    """Where a typical price comes from."""

    LEARNED = "learned"
    EARLY = "early"
    OWN = "own"
    REFERENCE = "reference"
    BORROWED = "borrowed"  # from another watch, and never ready


@dataclass(frozen=True, slots=True, kw_only=True)
class Typical:
    price: Money
    basis: Basis
    variant: str | None = None
    offers: int = 0
    spread: float | None = None  # robust standard deviation, as a share of the price
    ready: bool = False  # good enough for deal alerts
    recent: Money | None = None  # the median of the latest offers alone
    lender: str = ""  # the watch that it is borrowed from


@dataclass(frozen=True, slots=True, kw_only=True)
class NewPrice:
    """What a shop asks for a watch's item, without shipping."""

    price: Money
    shop: str
    read_at: datetime
    variant: str | None = None


@dataclass(frozen=True, slots=True)
class Margin:
    """What selling it on would leave. An estimate for the card alone: nothing ranks or alerts by it."""

    money: Money
    basis: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Deal:
    """One card of the grid."""

    offer: Offer
    also_at: tuple[Offer, ...] = ()  # its cross-posts, none cheaper
    rejection: Rejection | None = None
    typical: Typical | None = None
    discount: float | None = None  # share below typical
    strength: float = 0.0
    tier: Tier = Tier.NONE
    trust: float = 0.5
    rank: float = 0.0
    action: Action = Action.SKIP
    bait: bool = False
    unconfirmed: bool = False  # fit unknown, or confidence below the watch's minimum
    suggested_bid: Money | None = None  # in the listing's currency
    unit_price: tuple[Money, str] | None = None  # and "GB" or "TB"
    new_price: NewPrice | None = None  # the lowest, in the home currency
    dearer_than_new: bool = False
    near_miss: bool = False  # its rejection says which limits of a plain-words search it misses
    resale_margin: Margin | None = None
    signs: tuple[TrustSign, ...] = ()
    warnings: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()  # why it ranks where it does, or why it was filtered out
    bargain: bool = False  # the deal rule holds
    on_target: bool = False  # the target rule holds
    worth_an_offer: bool = False  # only a little above the watch's maximum or its buying ceiling

    @property
    def listing(self) -> Listing:
        return self.offer.listing

    @property
    def offers(self) -> tuple[Offer, ...]:
        """Its own, then its cross-posts."""
        return self.offer, *self.also_at

    @property
    def delivered(self) -> Money | None:
        cost = self.offer.verdict.cost
        return cost.total if cost else None

    @property
    def saved(self) -> bool:
        return self.offer.marks.saved or (bool(self.also_at) and any(o.marks.saved for o in self.also_at))

    @property
    def note(self) -> str:
        if self.offer.marks.note or not self.also_at:
            return self.offer.marks.note
        return next((offer.marks.note for offer in self.also_at if offer.marks.note), "")

    @property
    def is_auction(self) -> bool:
        return self.offer.listing.price_kind is PriceKind.BID

    @property
    def needs_question(self) -> bool:
        """Only the seller can say whether it fits, or what it costs."""
        return (self.unconfirmed or self.offer.verdict.cost is None) and not self.is_auction


@dataclass(frozen=True, slots=True)
class Pair:
    """Two single sticks that would fit together, with both postages."""

    first: Offer
    second: Offer
    delivered: Money
    typical: Typical | None = None


@dataclass(frozen=True, slots=True)
class Spread:
    """How many comparable offers cost how much, in equal steps of the home currency."""

    low: Decimal
    high: Decimal
    counts: tuple[int, ...]
    open_ended: bool = False  # the last step also counts all that is dearer


@dataclass(frozen=True, slots=True, kw_only=True)
class Board:
    """Everything a watch has found."""

    deals: tuple[Deal, ...] = ()  # best first
    filtered: tuple[Deal, ...] = ()
    pairs: tuple[Pair, ...] = ()
    typicals: tuple[Typical, ...] = ()
    cheapest: Money | None = None  # of the offers that surely fit
    ready: bool = False
    readiness: str = ""  # a sentence on what the typical price rests on, and what it still needs
    proposed_target: Money | None = None
    spreads: Mapping[tuple[int, str | None], Spread] = field(default_factory=dict)  # by watch and variant
    abridged: bool = False  # holds only the best, the newest and what the buyer has marked

    def __del__(self) -> None:
        """Frees the deals one by one. Freeing thousands at once would stop every other thread."""
        deals: list[Deal] = []
        for name in ("deals", "filtered"):
            deals += getattr(self, name, ())
            object.__setattr__(self, name, ())
        while deals:
            deals.pop()

    @property
    def worth_an_offer(self) -> tuple[Deal, ...]:
        """Those that an offer could bring within the maximum and the buying ceiling."""
        return tuple(deal for deal in (*self.deals, *self.filtered) if deal.worth_an_offer)

    def holding(self, offer_id: int) -> tuple[Deal, Offer] | None:
        """The card that an offer is on, perhaps as a cross-post."""
        cards = (*self.deals, *self.filtered)
        placed = ((deal, offer) for deal in cards for offer in deal.offers)
        return next((pair for pair in placed if pair[1].id == offer_id), None)
