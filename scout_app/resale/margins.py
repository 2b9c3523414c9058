"""What selling a deal on would leave. It is written on the cards after they are ranked."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from scout_app.hunt.scout import Scout
from scout_app.judge.context import Context
from scout_app.judge.spread import spread_key
from scout_app.model.deal import Board, Deal, Margin
from scout_app.model.formatting import money_text
from scout_app.model.ledger import Category
from scout_app.model.money import Money

if TYPE_CHECKING:
    from scout_app.resale.ledger.fees import FeeTable

_Kind = tuple[int, str | None]  # a watch and one of its variants


class _Fetches(NamedTuple):
    price: Money
    source: str


class Margins:
    def __init__(self, scout: Scout, fees: Callable[[], "FeeTable"]) -> None:
        self._scout = scout
        self._fees = fees

    def on(self, board: Board) -> Board:
        """Blocks. Give it one watch's board; an abridged one knows only the prices of sales."""
        settings = self._scout.preferences.get()
        if not (settings.show_selling and settings.show_resale_margin and board.deals):
            return board
        context, fees = self._scout.rulebook.context(), self._fees()
        prices = {} if board.abridged else _asking_prices(board, context)
        prices |= self._sale_prices(board.deals[0].offer.watch_id)
        return replace(board, deals=tuple(_with_margin(deal, prices, fees) for deal in board.deals))

    def _sale_prices(self, watch_id: int) -> dict[_Kind, _Fetches]:
        bands = self._scout.boards.lending.bands_of(watch_id)
        return {(watch_id, name): _Fetches(each.price.median, "sales") for name, each in bands.items()}


def _asking_prices(board: Board, context: Context) -> dict[_Kind, _Fetches]:
    asked: dict[_Kind, list[Money]] = defaultdict(list)
    for deal in (*board.deals, *board.filtered):
        verdict = deal.offer.verdict
        if verdict.votes and verdict.cost and deal.typical:
            asked[spread_key(deal)].append(verdict.cost.lines[0].amount)
    currency, fewest = context.home.currency, context.numbers.typical.early_offers
    return {
        kind: _Fetches(Money.of(median(price.amount for price in prices), currency), "asking prices")
        for kind, prices in asked.items()
        if len(prices) >= fewest
    }


def _with_margin(deal: Deal, prices: Mapping[_Kind, _Fetches], fees: "FeeTable") -> Deal:
    from scout_app.resale.ledger.figures import likely_category

    fetches = prices.get(spread_key(deal)) if deal.typical else None
    if fetches is None or deal.delivered is None or deal.bait:
        return deal
    category = Category.ELECTRONICS if deal.offer.verdict.fit else likely_category(deal.listing.title)
    fee = fees.on(deal.listing.site, category)
    if fee and not fee.is_known_in(fetches.price.currency):
        return deal
    net, charged = (
        (fee.net(fetches.price), f"less this site's fee of {fee.text}")
        if fee
        else (fetches.price, "before any fee")
    )
    basis = f"If it sells for {money_text(fetches.price)}, the median of {fetches.source}, {charged}"
    return replace(deal, resale_margin=Margin(net - deal.delivered, basis))
