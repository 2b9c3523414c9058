"""Marktplaats (Netherlands), and 2dehands and 2ememain (Belgium), which share its software."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from scout_app.markets.html_page import (
    json_ld,
    own_address,
    parse_html,
    plain_text,
    plain_text_in,
    script_json,
)
from scout_app.markets.market import FollowUp, Market
from scout_app.markets.marktplaats.adverts import AdvertReader
from scout_app.markets.marktplaats.links import next_page_url, read_link, search_url
from scout_app.markets.toolkit.json_data import (
    dig,
    flag_at,
    float_at,
    int_at,
    json_after,
    list_at,
    parse_json,
    text_at,
)
from scout_app.markets.toolkit.outcomes import finish_item, finish_search, unreadable
from scout_app.markets.toolkit.refusals import refusal
from scout_app.markets.toolkit.structured import listing_from_product
from scout_app.markets.toolkit.urls import fill
from scout_app.markets.toolkit.wordings import says
from scout_app.model.exchange import Category, Outcome, Reading, Reply, Request
from scout_app.model.home import Home
from scout_app.model.listing import Availability, Listing
from scout_app.model.search import ItemLink, Search, SearchLink

_MOST_STARS = 5


class Marktplaats(Market):
    name = "marktplaats"

    def search_request(self, search: Search) -> Request:
        return Request(search_url(self.recipe, search), api=True)

    def item_request(self, link: ItemLink, home: Home) -> Request:
        host = self.recipe.editions[link.edition or self.edition_for(home.country)].host
        if link.url.startswith(f"https://{host}/v/"):
            return Request(link.url)
        return Request(fill(self.recipe.urls["item"], domain=host.removeprefix("www."), id=link.id))

    def read_search(self, reply: Reply, edition: str) -> Reading:
        if refused := refusal(reply, self.recipe):
            return refused
        paths, data = self.recipe.selectors, self._results(reply)
        if not isinstance(data, dict):
            return unreadable(self.recipe, "it answered with something other than search results")
        rows, total = list_at(data, paths["rows"]), int_at(data, paths["total"])
        if not rows and flag_at(data, paths["has_errors"]):
            return Reading(Outcome.ERROR, problem=f"{self.title(edition)} reports a fault in its search.")
        adverts = AdvertReader(self.recipe, edition, reply.received_at)
        hits = sum(not adverts.is_filler(row) for row in rows)
        unknown = sorted({adverts.unknown_price_type(row) for row in rows} - {""})
        following = next_page_url(reply.url, hits, total, int_at(data, paths["last_page"]))
        return finish_search(
            self.recipe,
            rows,
            adverts.from_row,
            said_empty=total == 0,
            total=total,
            next_page=Request(following, api=True) if following else None,
            categories=_categories(list_at(data, paths["facets"])),
            notes=(
                f"Scout does not know the price type “{code}”, so those adverts have no price."
                for code in unknown[:3]
            ),
        )

    def read_item(self, reply: Reply, edition: str) -> Reading:
        if refused := refusal(reply, self.recipe, item=True):
            return refused
        paths, page, state = self.recipe.selectors, parse_html(reply.text), self._state(reply)
        expired = text_at(state, paths["item_page_type"]) == "expired"
        description = plain_text_in(page, paths["item_description"])
        if text_at(advert := dig(state, paths["item"]), paths["id"]):
            listing = AdvertReader(self.recipe, edition, reply.received_at).from_page(advert, description)
            address = self.read_link(own_address(page) or reply.url, edition)
            if isinstance(address, ItemLink) and address.id == listing.id:
                listing = replace(listing, url=address.url)
            if expired:
                listing = replace(listing, availability=Availability.REMOVED)
            return finish_item(self.recipe, listing)
        if expired or says(self.recipe, "expired", plain_text(reply.text)):
            return Reading(Outcome.GONE)
        product = next(json_ld(page, "Product"), None)
        link = self.read_link(text_at(product, "offers.url") or reply.url, edition)
        if product is None or not isinstance(link, ItemLink):
            return unreadable(self.recipe, "the page describes no advert")
        listing = listing_from_product(product, link)
        listing = replace(listing, description=description or listing.description, detailed=bool(description))
        return finish_item(self.recipe, listing)

    def follow_up(self, listing: Listing) -> FollowUp | None:
        """Neither results nor an advert's page hold the seller's reviews."""
        if not listing.seller.id:
            return None
        host = self.recipe.editions[listing.edition].host
        url = fill(self.recipe.urls["seller"], host=host, id=listing.seller.id)
        return FollowUp(Request(url, api=True), partial(self._read_seller, listing))

    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        return read_link(self.recipe, url, edition)

    def is_item(self, reply: Reply) -> bool:
        if isinstance(self.read_link(reply.url, self.edition_for("")), ItemLink):
            return True
        if self._results(reply) is not None:
            return False
        return (
            dig(self._state(reply), self.recipe.selectors["item"]) is not None
            or text_at(self._state(reply), self.recipe.selectors["item_page_type"]) == "expired"
            or says(self.recipe, "expired", plain_text(reply.text))
            or any(json_ld(parse_html(reply.text), "Product"))
        )

    def _read_seller(self, listing: Listing, reply: Reply) -> Reading:
        if refused := refusal(reply, self.recipe):
            return refused
        paths, profile = self.recipe.selectors, parse_json(reply.text)
        reviews, stars = int_at(profile, paths["profile_reviews"]), float_at(profile, paths["profile_stars"])
        if dig(profile, paths["profile_review_lists"]) == []:
            reviews = 0
        if reviews is None:
            return unreadable(self.recipe, "the seller's profile holds no count of reviews")
        rating = stars / _MOST_STARS if reviews and stars and 0 < stars <= _MOST_STARS else None
        seller = replace(listing.seller, rating=rating, reviews=reviews)
        return finish_item(self.recipe, replace(listing, seller=seller))

    def _results(self, reply: Reply) -> Any:
        """The search reply itself, or the copy of it in a results page that the user has open."""
        if (data := parse_json(reply.text)) is not None:
            return data
        paths = self.recipe.selectors
        return dig(script_json(parse_html(reply.text), paths["page_state"]), paths["page_results"])

    def _state(self, reply: Reply) -> Any:
        states = (json_after(reply.text, marker) for marker in self.recipe.labels["item_state"])
        return next(filter(None, states), None)


def _categories(facets: list[Any]) -> Iterator[Category]:
    for facet in facets:
        for entry in list_at(facet, "categories"):
            key = "/".join(filter(None, (text_at(entry, "parentId"), text_at(entry, "id"))))
            if key and (name := text_at(entry, "label")):
                yield Category(key, name, int_at(entry, "histogramCount"))
