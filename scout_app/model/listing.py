"""One advert as a site showed it. Whatever the site did not say is None or empty, never zero."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from scout_app.model.money import Money

MAX_TITLE = 500
MAX_DESCRIPTION = 20_000


class PriceKind(StrEnum):
    FIXED = "fixed"
    NEGOTIABLE = "negotiable"
    FREE = "free"
    BID = "bid"  # a running auction's current bid, or offers invited with no amount
    SWAP = "swap"
    RANGE = "range"  # also a multi-variation listing, whose price is that of one variation
    NONE = "none"


class Condition(StrEnum):
    NEW = "new"
    REFURBISHED = "refurbished"
    USED = "used"
    BROKEN = "broken"


class Availability(StrEnum):
    AVAILABLE = "available"
    RESERVED = "reserved"
    SOLD = "sold"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Seller:
    id: str = ""
    name: str = ""
    business: bool | None = None
    rating: float | None = None  # 0 to 1
    reviews: int | None = None
    since: date | None = None

    @property
    def is_named(self) -> bool:
        return bool(self.id or self.name)


@dataclass(frozen=True, slots=True)
class Place:
    name: str = ""
    postcode: str = ""
    country: str = ""  # ISO 3166, upper case
    latitude: float | None = None
    longitude: float | None = None
    distance_km: float | None = None  # from the buyer, where the site said


@dataclass(frozen=True, slots=True, kw_only=True)
class Listing:
    site: str  # a market's name, such as "ebay"; empty for an imported row that names none
    id: str
    title: str
    edition: str = ""  # the site's country edition, lower case
    id_scope: str = ""  # tells editions apart on a site whose ids repeat between them
    plain_id: str = ""  # where a site spells one listing's id in several ways: the shortest
    url: str = ""
    description: str = ""  # plain text
    attributes: tuple[tuple[str, str], ...] = ()  # the site's own labelled fields
    photos: tuple[str, ...] = ()
    condition: Condition | None = None

    price: Money | None = None
    price_kind: PriceKind = PriceKind.NONE
    price_max: Money | None = None
    own_price: Money | None = None  # the seller's figure, where the site has converted `price`
    bids: int | None = None
    ends_at: datetime | None = None

    ships: bool | None = None
    ships_to: tuple[str, ...] = ()  # countries, where the site lists them
    pickup: bool | None = None
    shipping: Money | None = None
    protected: bool | None = None  # can be paid through the site's buyer protection
    protection_fee: Money | None = None  # where the site quotes it
    import_charges: Money | None = None  # where the site quotes them

    seller: Seller = Seller()
    place: Place = Place()
    posted_at: datetime | None = None
    bumped_at: datetime | None = None  # also a date that the site does not tell from a bump
    availability: Availability = Availability.AVAILABLE
    promoted: bool = False
    filler: bool = False  # padding that the site added to a search
    wanted: bool = False
    detailed: bool = False  # read from its own page, not only from a results row

    def __post_init__(self) -> None:
        if len(self.title) > MAX_TITLE:
            object.__setattr__(self, "title", self.title[:MAX_TITLE])
        if len(self.description) > MAX_DESCRIPTION:
            object.__setattr__(self, "description", self.description[:MAX_DESCRIPTION])

    @property
    def key(self) -> tuple[str, str, str]:
        return self.site, self.id_scope, self.plain_id or self.id
