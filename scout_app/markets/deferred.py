"""A site whose module is imported when it is first asked to build or read something."""

from functools import cached_property
from importlib import import_module

from scout_app.markets.market import FollowUp, Market
from scout_app.markets.recipe import Recipe
from scout_app.model.exchange import Reading, Reply, Request
from scout_app.model.home import Home
from scout_app.model.listing import Listing
from scout_app.model.search import ItemLink, Search, SearchLink


class DeferredMarket(Market):
    """Most of Scout needs only a site's recipe, and most sites are never turned on."""

    def __init__(self, name: str, recipe: Recipe) -> None:
        super().__init__(recipe)
        self.name = name

    @cached_property
    def reader(self) -> Market:
        module = import_module(f"scout_app.markets.{self.name.replace('-', '_')}")
        own_class: type[Market] = getattr(module, self.name.title().replace("-", ""))
        return own_class(self.recipe)

    def search_request(self, search: Search) -> Request:
        return self.reader.search_request(search)

    def item_request(self, link: ItemLink, home: Home) -> Request:
        return self.reader.item_request(link, home)

    def read_search(self, reply: Reply, edition: str) -> Reading:
        return self.reader.read_search(reply, edition)

    def read_item(self, reply: Reply, edition: str) -> Reading:
        return self.reader.read_item(reply, edition)

    def follow_up(self, listing: Listing) -> FollowUp | None:
        return self.reader.follow_up(listing)

    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        return self.reader.read_link(url, edition)

    def is_item(self, reply: Reply) -> bool:
        return self.reader.is_item(reply)
