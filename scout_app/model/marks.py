"""What the buyer has said about an offer or a seller."""

from dataclasses import dataclass
from datetime import datetime

from scout_app.model.listing import Listing
from scout_app.model.money import Money

MAX_NOTE = 2000


@dataclass(frozen=True, slots=True, kw_only=True)
class Marks:
    saved: bool = False
    skipped: bool = False
    skipped_at: Money | None = None  # its asking price then
    note: str = ""


UNMARKED = Marks()


@dataclass(frozen=True, slots=True, kw_only=True)
class BlockedSeller:
    site: str
    edition: str = ""
    id_scope: str = ""
    id: str = ""
    name: str = ""
    place: str = ""
    since: datetime

    @classmethod
    def of(cls, listing: Listing, now: datetime) -> "BlockedSeller | None":
        """None for a listing that does not name its seller."""
        seller = listing.seller
        if not seller.is_named:
            return None
        return cls(
            site=listing.site,
            edition=listing.edition,
            id_scope=listing.id_scope,
            id=seller.id,
            name=seller.name,
            place=listing.place.name,
            since=now,
        )

    def sells(self, listing: Listing) -> bool:
        """Without an id the place must agree as well: many sellers go by a first name."""
        seller = listing.seller
        if (listing.site, listing.id_scope) != (self.site, self.id_scope):
            return False
        if self.id and seller.id:
            return self.id == seller.id
        return bool(self.name) and (self.name, self.place) == (seller.name, listing.place.name)
