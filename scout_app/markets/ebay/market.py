"""eBay: asked only through its Browse API. Its web pages are read when the user opened or saved them."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from scout_app.markets.ebay import api, links
from scout_app.markets.ebay.item_page import read_item_page
from scout_app.markets.ebay.results_page import read_results_page
from scout_app.markets.html_page import parse_html
from scout_app.markets.market import Market, Quota, Session
from scout_app.markets.toolkit.json_data import dig, int_at, list_at, parse_json, text_at, time_at
from scout_app.markets.toolkit.outcomes import unreadable
from scout_app.markets.toolkit.refusals import refusal
from scout_app.model.exchange import Outcome, Reading, Reply, Request
from scout_app.model.home import Home
from scout_app.model.search import ItemLink, Search, SearchLink

_TOKEN_FORM = (("grant_type", "client_credentials"), ("scope", "https://api.ebay.com/oauth/api_scope"))
_WRONG_KEYS = ("invalid_client", "unauthorized_client")


class Ebay(Market):
    name = "ebay"

    def search_request(self, search: Search) -> Request:
        return links.search_request(self.recipe, search)

    def item_request(self, link: ItemLink, home: Home) -> Request:
        return links.item_request(self.recipe, link.id, link.edition or self.edition_for(home.country), home)

    def read_search(self, reply: Reply, edition: str) -> Reading:
        data = parse_json(reply.text)
        if failure := api.failure(self.recipe, data, reply, edition) or refusal(reply, self.recipe):
            return failure
        if data is None:
            return read_results_page(self.recipe, parse_html(reply.text), edition)
        return api.read_search(self.recipe, data, reply, edition)

    def read_item(self, reply: Reply, edition: str) -> Reading:
        data = parse_json(reply.text)
        if failure := api.failure(self.recipe, data, reply, edition) or refusal(
            reply, self.recipe, item=True
        ):
            return failure
        if data is None:
            return read_item_page(self.recipe, parse_html(reply.text), reply, edition)
        return api.read_item(self.recipe, data, reply, edition)

    def read_link(self, url: str, edition: str) -> SearchLink | ItemLink | None:
        return links.read_link(self.recipe, url, edition)

    def is_item(self, reply: Reply) -> bool:
        selectors = self.recipe.selectors
        if (data := parse_json(reply.text)) is not None:
            return dig(data, f"{selectors['id']} | {selectors['variations']}") is not None or api.is_gone(
                data
            )
        return "/itm/" in reply.url or parse_html(reply.text).css_first(selectors["item_title"]) is not None

    def session_request(self, edition: str, keys: Mapping[str, str]) -> Request:
        pair = b64encode(":".join(keys[name].strip() for name in self.recipe.keys).encode()).decode()
        return Request(self.recipe.urls["token"], (("Authorization", f"Basic {pair}"),), _TOKEN_FORM)

    def read_session(self, reply: Reply) -> Session | Reading:
        data = parse_json(reply.text)
        token, seconds = text_at(data, "access_token"), int_at(data, "expires_in")
        if token and token.isascii() and token.isprintable() and seconds and seconds > 0:
            lifetime = timedelta(seconds=min(seconds, timedelta(days=1).total_seconds()))
            return Session((("Authorization", f"Bearer {token}"),), lifetime)
        failure = api.failure(self.recipe, data, reply, self.edition_for("")) or refusal(reply, self.recipe)
        if failure and text_at(data, "error") in _WRONG_KEYS:  # waiting will not mend it
            return replace(failure, outcome=Outcome.SIGN_IN_NEEDED)
        return failure or unreadable(self.recipe, "its answer to your keys holds no token")

    def quota_request(self) -> Request:
        return Request(self.recipe.urls["quota"])

    def read_quota(self, reply: Reply) -> Quota | None:
        limits = list_at(parse_json(reply.text), "rateLimits")
        resources = (resource for entry in limits for resource in list_at(entry, "resources"))
        rate = next(
            (dig(each, "rates.0") for each in resources if text_at(each, "name") == "buy.browse"), None
        )
        limit, remaining, reset = int_at(rate, "limit"), int_at(rate, "remaining"), time_at(rate, "reset")
        return Quota(limit, remaining, reset) if limit and remaining is not None and reset else None
