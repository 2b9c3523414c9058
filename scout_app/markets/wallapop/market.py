"""Wallapop: searches go to the website's own API, and only an item's page says whether it is sold."""

from dataclasses import replace
from functools import partial
from typing import Any

from scout_app.markets.html_page import parse_html, script_json
from scout_app.markets.market import FollowUp, Market
from scout_app.markets.toolkit.json_data import dig, parse_json, text_at
from scout_app.markets.toolkit.outcomes import finish_item, finish_search, unreadable
from scout_app.markets.toolkit.refusals import refusal
from scout_app.markets.toolkit.urls import fill, with_parameters
from scout_app.markets.wallapop.items import ItemReader
from scout_app.markets.wallapop.links import Links, api_request
from scout_app.model.exchange import Outcome, Reading, Reply, Request
from scout_app.model.home import Home
from scout_app.model.listing import Listing
from scout_app.model.search import ItemLink, Search, SearchLink


class Wallapop(Market):
    name = "wallapop"

    def search_request(self, search: Search) -> Request:
        return Links(self.recipe, search.edition).request(search)

    def item_request(self, link: ItemLink, home: Home) -> Request:
        return Request(link.url) if link.url else self._api_item_request(link.id)

    def follow_up(self, listing: Listing) -> FollowUp | None:
        """The page is cached: it can show an old price, or an item that was deleted since."""
        return FollowUp(self._api_item_request(listing.id), partial(self._read_current_price, listing))

    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        return Links(self.recipe, edition).read(url)

    def is_item(self, reply: Reply) -> bool:
        return self._item_and_seller(reply)[0] is not None

    def read_search(self, reply: Reply, edition: str) -> Reading:
        if failure := refusal(reply, self.recipe):
            return failure
        paths, data = self.recipe.selectors, parse_json(reply.text)
        if data is None:
            return unreadable(self.recipe, "its search page holds no listings; they come from its API")
        reader, rows = ItemReader(self.recipe, edition), dig(data, paths["rows"])
        section, cursor = text_at(data, paths["section"]), text_at(data, paths["next_page"])
        has_more = cursor and text_at(data, paths["next_section"]) in ("", section, *reader.labels["organic"])
        # No other section has ever been seen. If it holds mere suggestions, relevance sorts them out.
        is_new = rows and section not in ("", *reader.labels["organic"])
        note = f"Wallapop now calls its results “{section[:60]}”, so they may be only suggestions."
        reading = finish_search(
            self.recipe,
            rows if isinstance(rows, list) else [],
            reader.listing,
            said_empty=rows == [],
            notes=[note] if is_new else [],
            next_page=api_request(with_parameters(self.recipe.urls["search"], {"next_page": cursor}))
            if has_more
            else None,
        )
        return replace(reading, hints=tuple(Links(self.recipe, edition).place_notes(reply.url)))

    def read_item(self, reply: Reply, edition: str) -> Reading:
        if failure := refusal(reply, self.recipe, item=True):
            return failure
        item, seller = self._item_and_seller(reply)
        if item is None:
            return unreadable(self.recipe, "the reply holds no item")
        listing = ItemReader(self.recipe, edition).listing(item, seller)
        return finish_item(self.recipe, replace(listing, detailed=True))

    def _api_item_request(self, item_id: str) -> Request:
        return api_request(fill(self.recipe.urls["item_api"], id=item_id))

    def _read_current_price(self, listing: Listing, reply: Reply) -> Reading:
        reading = self.read_item(reply, listing.edition)
        if reading.outcome is not Outcome.OK:
            return reading
        [current] = reading.listings
        if current.id != listing.id or current.price is None:
            return unreadable(self.recipe, "its API gives no price for this item")
        priced = replace(listing, price=current.price, price_kind=current.price_kind)
        return finish_item(self.recipe, priced)

    def _item_and_seller(self, reply: Reply) -> tuple[Any, Any]:
        paths = self.recipe.selectors
        if (data := parse_json(reply.text)) is not None:
            return (data if text_at(data, paths["slug"]) else None), None
        state = script_json(parse_html(reply.text), paths["state"])
        return dig(state, paths["item"]), dig(state, paths["seller"])
