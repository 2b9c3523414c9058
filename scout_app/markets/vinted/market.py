"""Vinted: searches go to its API with a visitor's token, and items are read from their pages."""

from collections.abc import Mapping
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from scout_app.markets.html_page import (
    Node,
    attribute_of,
    json_ld,
    mentions,
    own_address,
    parse_html,
    plain_text,
    select,
)
from scout_app.markets.market import Market, Session
from scout_app.markets.toolkit.json_data import dig, int_at, objects_with, parse_json, text_at
from scout_app.markets.toolkit.outcomes import finish_item, finish_search, unreadable
from scout_app.markets.toolkit.refusals import refusal
from scout_app.markets.toolkit.urls import with_parameters
from scout_app.markets.vinted.item_page import ItemPageReader
from scout_app.markets.vinted.links import Links
from scout_app.markets.vinted.rows import RowReader, item_id
from scout_app.markets.vinted.stream import streamed_data
from scout_app.model.exchange import Outcome, Reading, Reply, Request
from scout_app.model.listing import Listing
from scout_app.model.search import ItemLink, Search, SearchLink

# Half of the shortest lifetime that other clients report.
_SESSION_LIFETIME = timedelta(hours=12)
# Vinted never counts beyond this, so a total of this size is no total.
_MOST_RESULTS = 960


class Vinted(Market):
    name = "vinted"

    def session_request(self, edition: str, keys: Mapping[str, str]) -> Request:
        return Request(self.recipe.urls["session"].format(host=self.recipe.editions[edition].host))

    def read_session(self, reply: Reply) -> Session | Reading:
        token = reply.cookies.get(self.recipe.selectors["token_cookie"])
        if not token:
            return refusal(reply, self.recipe) or unreadable(
                self.recipe, "its home page gave no visitor's pass"
            )
        visitor = reply.cookies.get(self.recipe.selectors["visitor_cookie"])
        headers = (("Authorization", f"Bearer {token}"), *([("X-Anon-Id", visitor)] if visitor else []))
        return Session(headers, _SESSION_LIFETIME)

    def search_request(self, search: Search) -> Request:
        return Links(self.recipe, search.edition).request(search)

    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        return Links(self.recipe, edition).read(url)

    def is_item(self, reply: Reply) -> bool:
        if (data := parse_json(reply.text)) is not None:
            return self._single_row(data) is not None
        page = parse_html(reply.text)
        if address := reply.url or own_address(page):
            return bool(item_id(address))
        return any(json_ld(page, "Product")) or self.recipe.selectors["pricing"] in reply.text

    def read_search(self, reply: Reply, edition: str) -> Reading:
        paths, data = self.recipe.selectors, parse_json(reply.text)
        if failure := self._failure(reply, data, item=False):
            return failure
        if data is None:
            return self._read_catalogue_page(reply, edition)
        rows, total = dig(data, paths["rows"]), int_at(data, paths["total"])
        page, pages = int_at(data, paths["page"]) or 1, int_at(data, paths["pages"]) or 1
        next_page = Links(self.recipe, edition).api_request(with_parameters(reply.url, {"page": page + 1}))
        return finish_search(
            self.recipe,
            rows if isinstance(rows, list) else [],
            RowReader(self.recipe, edition).listing,
            said_empty=rows == [] and (not total or page > 1),
            total=total if total is not None and total < _MOST_RESULTS else None,
            next_page=next_page if reply.url and page < pages else None,
        )

    def read_item(self, reply: Reply, edition: str) -> Reading:
        data = parse_json(reply.text)
        # The API's item routes answer 404 for live items too, so only a page can say "gone".
        if failure := self._failure(reply, data, item=data is None and "/api/" not in reply.url):
            return failure
        reader, page = ItemPageReader(self.recipe, edition), parse_html(reply.text)
        row = self._single_row(data)
        if listing := reader.listing(row) if row else reader.item(page, reply.url):
            return finish_item(self.recipe, listing)
        if any(reader.means(line, "removed") for line in plain_text(reply.text).splitlines()):
            return Reading(Outcome.GONE)
        return unreadable(self.recipe, "the page holds no item")

    def _single_row(self, data: Any) -> Any:
        row = dig(data, self.recipe.selectors["single_row"]) or data
        return row if text_at(row, self.recipe.selectors["title"]) else None

    def _failure(self, reply: Reply, data: Any, *, item: bool) -> Reading | None:
        code = text_at(data, self.recipe.selectors["error_code"])[:100]
        if reply.status == HTTPStatus.UNAUTHORIZED or code in self.recipe.labels["token_expired"]:
            # The token is a visitor's, so signing in would not help.
            return Reading(
                Outcome.ERROR, problem="Vinted did not accept its own visitor's pass.", session_expired=True
            )
        if failure := refusal(reply, self.recipe, item=item):
            return failure
        if code and dig(data, self.recipe.selectors["rows"]) is None:
            return Reading(
                Outcome.ERROR, problem=f"Vinted answered with an error ({code}); it may have changed."
            )
        return None

    def _read_catalogue_page(self, reply: Reply, edition: str) -> Reading:
        paths, page = self.recipe.selectors, parse_html(reply.text)
        reader = RowReader(self.recipe, edition)
        holders = objects_with(streamed_data(page, paths["stream"]), paths["page_row"])
        rows = [dig(holder, paths["page_row"]) for holder in holders]
        by_id = {text_at(row, paths["id"]): row for row in rows}

        def read_card(link: Node) -> Listing:
            row = by_id.get(item_id(attribute_of(link, "href")))
            return reader.listing(row) if row else reader.card(page, link)

        # After a filter is changed by hand, the cards are current and the streamed data is not.
        if cards := select(page, paths["card"]):
            return finish_search(self.recipe, cards, read_card)
        said_empty = not rows and mentions(plain_text(reply.text), reader.labels["no_results"])
        return finish_search(self.recipe, rows, reader.listing, said_empty=said_empty)
