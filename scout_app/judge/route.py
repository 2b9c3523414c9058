"""How an item would get from its seller to the buyer."""

from enum import Enum, auto
from typing import NamedTuple

from scout_app.judge.context import Context
from scout_app.judge.distance import distance_km
from scout_app.markets.recipe import Edition
from scout_app.model.listing import Listing


class Carriage(Enum):
    SHIPS = auto()
    UNKNOWN = auto()  # the listing does not say whether it ships at all
    UNCONFIRMED_ABROAD = auto()  # nothing says that it ships to the buyer's country
    NOT_HERE = auto()  # ships, but not to the buyer's country
    PICKUP_ONLY = auto()


_COLLECTED = (Carriage.PICKUP_ONLY, Carriage.NOT_HERE)


class Route(NamedTuple):
    edition: Edition | None
    origin: str  # the seller's country; empty where unknown
    carriage: Carriage
    km: float | None

    @property
    def collected(self) -> bool:
        return self.carriage in _COLLECTED


def route_of(listing: Listing, context: Context) -> Route:
    edition = context.edition_of(listing)
    origin = listing.place.country or (edition.country if edition else "")
    carriage = _carriage(listing, edition, origin, context.home.country)
    return Route(edition, origin, carriage, distance_km(listing.place, context.home))


def _carriage(listing: Listing, edition: Edition | None, origin: str, home: str) -> Carriage:
    if listing.ships is False:
        return Carriage.PICKUP_ONLY
    if home in listing.ships_to:
        return Carriage.SHIPS
    if origin != home:
        if listing.ships_to:
            return Carriage.NOT_HERE
        if edition and home != edition.country and home not in edition.ships_to:
            return Carriage.UNCONFIRMED_ABROAD
    return Carriage.SHIPS if listing.ships or listing.shipping is not None else Carriage.UNKNOWN
