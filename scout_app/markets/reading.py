"""The one way in for a reply, whether fetched, replayed or saved by the user."""

import logging
import re
import traceback
from dataclasses import replace
from urllib.parse import urlsplit

from scout_app.markets.catalogue import is_within
from scout_app.markets.generic import read_generic
from scout_app.markets.html_page import own_address, parse_html
from scout_app.markets.market import FollowUp, Kind, Market
from scout_app.markets.tangles import tangle_in
from scout_app.markets.toolkit.outcomes import MissingField, unreadable
from scout_app.markets.toolkit.refusals import disguised_refusal, refusal
from scout_app.model.exchange import MAX_REPLY_BYTES, Outcome, Reading, Reply

_log = logging.getLogger(__name__)
_JSON_START = re.compile(r"[\ufeff\s]{0,99}[{\[]")
_PAGE_START = re.compile(r"<html[\s>]", re.IGNORECASE)
_PAGE_END = re.compile(r"</(?:html|body)\s{0,9}>", re.IGNORECASE)
_JSON_IN_A_TAB = re.compile(r"<body[^<>]{0,200}>\s{0,9}<pre[^<>]{0,200}>\s{0,9}[{\[]")


def read_reply(market: Market, reply: Reply, edition: str, kind: Kind | None = None) -> Reading:
    """Never raises. Works out an empty `edition` and an unknown `kind` from the reply."""
    if len(reply.text) > MAX_REPLY_BYTES:
        limit = MAX_REPLY_BYTES // 2**20
        return Reading(Outcome.ERROR, problem=f"The reply from {market.title()} is larger than {limit} MB.")
    if not _JSON_START.match(reply.text) and (tangle := tangle_in(reply.text)):
        return replace(unreadable(market.recipe, f"the page is {tangle}"), damaged=True)
    try:
        return _read(market, _unwrapped(reply), edition, kind)
    except Exception as error:
        return _crashed(market, error)


def _read(market: Market, reply: Reply, edition: str, kind: Kind | None) -> Reading:
    if isinstance(kind, FollowUp):
        return kind.read(reply)
    if edition not in market.recipe.editions:
        edition = _edition_of(market, reply)
    item = market.is_item(reply) if kind is None else kind == "item"
    try:
        reading = (market.read_item if item else market.read_search)(reply, edition)
    except Exception as error:
        reading = _crashed(market, error)
    if not reading.outcome.healthy and reading.outcome is not Outcome.UNREADABLE:
        return reading
    if reading.outcome is Outcome.UNREADABLE:
        refused = refusal(reply, market.recipe, item=item) or disguised_refusal(reply, market.recipe)
        if refused:
            return refused
    if _is_cut_off(reply.text):
        # Its last price may be cut short too: "1.2" of "1.250 €".
        return replace(unreadable(market.recipe, "the page breaks off before its end"), damaged=True)
    return reading if reading.outcome.healthy else _second_opinion(market, reply, edition, item, reading)


def _second_opinion(market: Market, reply: Reply, edition: str, item: bool, failure: Reading) -> Reading:
    generic = read_generic(market, reply, edition, item=item)
    if not generic.outcome.healthy or not any(listing.price for listing in generic.listings):
        return failure
    note = f"{failure.problem} It used the page's general product data instead, which says less."
    return replace(generic, fallback="generic", notes=(note, *generic.notes))


def _crashed(market: Market, error: Exception) -> Reading:
    if isinstance(error, MissingField):
        return unreadable(market.recipe, f"the reply has no {error}")
    _log.debug("The reader for %s failed", market.name, exc_info=error)
    # Readers name a function after the field it reads, so the innermost one says where the site differs.
    steps = [
        frame.f_code.co_name
        for frame, _ in traceback.walk_tb(error.__traceback__)
        if frame.f_globals["__name__"].startswith(type(market.reader).__module__.removesuffix(".market"))
    ]
    field = next((step for step in reversed(steps) if step.isidentifier()), "reply")
    field = field.strip("_").removeprefix("read_").replace("_", " ")
    return unreadable(market.recipe, f"its {field} is not in the form that Scout knows")


def _unwrapped(reply: Reply) -> Reply:
    """A browser shows JSON as a page that holds it."""
    if _JSON_IN_A_TAB.search(reply.text[:2000]) and (shown := parse_html(reply.text).css_first("pre")):
        return replace(reply, text=shown.text())
    return reply


def _is_cut_off(text: str) -> bool:
    is_page = text.lstrip("\ufeff \r\n\t").startswith("<") and _PAGE_START.search(text[:2000])
    return bool(is_page) and not _PAGE_END.search(text)


def _edition_of(market: Market, reply: Reply) -> str:
    """By the reply's address, else the page's own, else the edition that it links to most."""
    by_host: dict[str, str] = {}
    for key, edition in market.recipe.editions.items():
        by_host.setdefault(edition.host, key)
    if len(by_host) == 1:
        return market.edition_for("")
    address = reply.url or (own_address(parse_html(reply.text)) if "<head" in reply.text[:5000] else "")
    own_host = urlsplit(address).hostname or ""
    for host, key in by_host.items():
        if is_within(own_host, (host.removeprefix("www."),)):
            return key
    return by_host[max(by_host, key=lambda host: _traces_of(host, reply.text))]


def _traces_of(host: str, text: str) -> tuple[int, int]:
    """Links to the edition, then hosts that share its name, such as its photo server."""
    links = sum(text.count(f"{host}{slash}") for slash in ("/", "\\/"))
    return links, text.count(f".{host.split('.')[1]}.")
