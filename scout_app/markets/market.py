"""What Scout needs from a site's module."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, Protocol, runtime_checkable

from scout_app.markets.recipe import Recipe
from scout_app.markets.toolkit.urls import fill
from scout_app.model.exchange import Reading, Reply, Request
from scout_app.model.home import Home
from scout_app.model.listing import Listing
from scout_app.model.search import ItemLink, Search, SearchLink

# The attribute of an item that was sold for less than the price it shows.
OFFER_ACCEPTED = ("Best offer accepted", "the amount paid is not shown")


@dataclass(frozen=True, slots=True)
class FollowUp:
    """One more request about an item whose page was read. A healthy reading of it replaces the page's."""

    request: Request
    read: Callable[[Reply], Reading]


Kind = Literal["search", "item"] | FollowUp  # what a reply answers


class Market(ABC):
    """Readers work out a reply's format themselves and never touch the network."""

    name: str

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe

    @property
    def reader(self) -> "Market":
        """The site's own class, of which to ask whether it `NeedsSession` or `ReportsQuota`."""
        return self

    def edition_for(self, country: str) -> str:
        """The edition of that country, else the site's first."""
        editions = self.recipe.editions
        return next((key for key in editions if editions[key].country == country), next(iter(editions)))

    def title(self, edition: str = "") -> str:
        known = self.recipe.editions.get(edition)
        return (known and known.title) or self.recipe.title

    @abstractmethod
    def search_request(self, search: Search) -> Request: ...

    def item_request(self, link: ItemLink, home: Home) -> Request:
        """The item's own page, unless the site has a better way."""
        host = self.recipe.editions[link.edition or self.edition_for(home.country)].host
        return Request(link.url or fill(self.recipe.urls["item"], host=host, id=link.id))

    @abstractmethod
    def read_search(self, reply: Reply, edition: str) -> Reading: ...

    @abstractmethod
    def read_item(self, reply: Reply, edition: str) -> Reading: ...

    def follow_up(self, listing: Listing) -> FollowUp | None:
        """For a site that keeps something a buyer needs, such as the seller's record, off the item's page."""
        return None

    @abstractmethod
    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        """What an address on this site stands for; None if it is neither a search nor an item."""

    @abstractmethod
    def is_item(self, reply: Reply) -> bool:
        """Whether a page of unknown origin shows one item rather than results."""


@dataclass(frozen=True, slots=True)
class Session:
    headers: tuple[tuple[str, str], ...] = field(repr=False)
    lifetime: timedelta


@runtime_checkable
class NeedsSession(Protocol):
    """A site whose plain HTTP requests carry a token."""

    def session_request(self, edition: str, keys: Mapping[str, str]) -> Request:
        """`keys` are the secrets that the recipe names."""

    def read_session(self, reply: Reply) -> Session | Reading:
        """A `Reading` says why there is none."""


@dataclass(frozen=True, slots=True)
class Quota:
    limit: int
    remaining: int
    resets_at: datetime


@runtime_checkable
class ReportsQuota(Protocol):
    def quota_request(self) -> Request: ...

    def read_quota(self, reply: Reply) -> Quota | None: ...
