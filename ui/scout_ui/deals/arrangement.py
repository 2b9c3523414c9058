"""Which deals a tab shows, and in what order."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from enum import Enum
from typing import Any

from scout_app.model.deal import Board, Deal
from scout_app.model.tier import Tier
from scout_ui.deals.wording import Context, distance_km

DEALS, QUESTIONS, AUCTIONS, SAVED = "deals", "questions", "auctions", "saved"
PAIRS, OFFERS, FILTERED = "pairs", "offers", "filtered"

_ACCENTS = re.compile("[\u0300-\u036f]")
_TIER_HEIGHT = {tier: height for height, tier in enumerate(Tier)}
_NEVER = float("inf")


class Order(Enum):
    RANK = "Best first"
    COST = "Lowest cost"
    UNIT_PRICE = "Lowest price per unit"
    NEWEST = "Newest"
    ENDING = "Ending soon"


@dataclass(frozen=True, slots=True, kw_only=True)
class Filters:
    """An offer that does not state what a filter asks about is left out by it."""

    text: str = ""
    site: str | None = None
    tier: Tier | None = None  # this or better
    cheapest: Decimal | None = None
    dearest: Decimal | None = None
    km: int | None = None
    age: timedelta | None = None
    only: frozenset[int] | None = None  # offers, as a number of the funnel names them


def offer_ids(deal: Deal) -> list[int]:
    return [offer.id for offer in deal.offers]


class Shelves:
    """A board, dealt out to its tabs once and ready to be filtered at every key stroke."""

    def __init__(self, board: Board, context: Context, *, apart: bool) -> None:
        """With `apart`, auctions and doubtful offers that are no bargain leave the first tab."""
        self.board = board
        self.sites = {deal.offer.listing.site for deal in (*board.deals, *board.filtered)}
        self._context = context
        self._words: dict[int, str] = {}
        self._tabs = _dealt_out(board) if apart else {DEALS: board.deals, FILTERED: board.filtered}

    def tabs(self, filters: Filters) -> Mapping[str, Sequence[Deal]]:
        tabs = self._tabs
        for passes in self._tests(filters):
            tabs = {tab: tuple(filter(passes, deals)) for tab, deals in tabs.items()}
        return tabs

    def _tests(self, filters: Filters) -> Iterable[Callable[[Deal], bool]]:
        if (only := filters.only) is not None:
            yield lambda deal: not only.isdisjoint(offer_ids(deal))
        if (site := filters.site) is not None:
            yield lambda deal: deal.listing.site == site or any(o.listing.site == site for o in deal.also_at)
        if tier := filters.tier:
            yield lambda deal: _TIER_HEIGHT[deal.tier] >= _TIER_HEIGHT[tier]
        if cheapest := filters.cheapest:
            yield lambda deal: (cost := deal.delivered) is not None and cost.amount >= cheapest
        if dearest := filters.dearest:
            yield lambda deal: (cost := deal.delivered) is not None and cost.amount <= dearest
        if km := filters.km:
            yield lambda deal: (away := distance_km(deal.offer)) is not None and away <= km
        if filters.age:
            since = self._context.now() - filters.age
            yield lambda deal: _posted(deal) >= since
        for word in _folded(filters.text).split():
            yield self._has_word(word)

    def _has_word(self, word: str) -> Callable[[Deal], bool]:
        if word.startswith("-"):
            return lambda deal: word == "-" or word[1:] not in self._words_of(deal)
        return lambda deal: word in self._words_of(deal)

    def _words_of(self, deal: Deal) -> str:
        if (known := self._words.get(deal.offer.id)) is None:
            listing, reason = deal.offer.listing, deal.rejection.reason if deal.rejection else ""
            words = f"{listing.title} {listing.seller.name} {listing.place.name} {deal.note} {reason}"
            known = self._words[deal.offer.id] = _folded(words)
        return known


def _dealt_out(board: Board) -> dict[str, tuple[Deal, ...]]:
    tabs: dict[str, list[Deal]] = {DEALS: [], QUESTIONS: [], AUCTIONS: []}
    for deal in board.deals:
        tab = AUCTIONS if deal.is_auction else QUESTIONS if deal.needs_question else DEALS
        tabs[tab].append(deal)
        if tab != DEALS and (deal.bargain or deal.on_target):
            tabs[DEALS].append(deal)
    saved: dict[int, Deal] = {}
    for deal in (*board.deals, *board.filtered):
        if deal.saved:
            saved.setdefault(deal.offer.group, deal)
    rest = {SAVED: tuple(saved.values()), OFFERS: board.worth_an_offer, FILTERED: board.filtered}
    return {tab: tuple(deals) for tab, deals in tabs.items()} | rest


def in_order(deals: Sequence[Deal], order: Order) -> Sequence[Deal]:
    """Ties keep their rank, and what lacks the figure goes last."""
    keys: dict[Order, Callable[[Deal], Any]] = {
        Order.COST: _cost_key,
        Order.UNIT_PRICE: lambda d: (0, d.unit_price[1], d.unit_price[0].amount) if d.unit_price else (1,),
        Order.NEWEST: lambda deal: -_posted(deal).timestamp(),
        Order.ENDING: lambda deal: ends.timestamp() if (ends := deal.listing.ends_at) else _NEVER,
    }
    return tuple(sorted(deals, key=keys[order])) if order in keys else deals


def steadied(before: Sequence[Deal], wanted: Sequence[Deal], board: Board) -> Sequence[Deal]:
    """Every card stays in its place, with its latest state. Newcomers join at the end."""
    latest = {deal.offer.id: deal for deal in (*board.filtered, *board.deals)}
    placed = {deal.offer.id for deal in before}
    return (
        *(latest.get(deal.offer.id, deal) for deal in before),
        *(deal for deal in wanted if deal.offer.id not in placed),
    )


def _cost_key(deal: Deal) -> tuple[int, str, Decimal]:
    if cost := deal.delivered:
        return 0, "", cost.amount
    bid = deal.listing.price if deal.is_auction else None
    return (1, bid.currency, bid.amount) if bid else (2, "", Decimal())


def _posted(deal: Deal) -> datetime:
    return deal.offer.listing.posted_at or deal.offer.first_seen


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return plain.replace("×", "x").replace("ł", "l").replace("ø", "o")
