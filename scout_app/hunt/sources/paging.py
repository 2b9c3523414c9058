"""Turning the pages of one search until they show nothing new."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass, replace

from scout_app.hunt.sources.fetcher import Fetched, Fetcher
from scout_app.hunt.sources.pacing import Postponed
from scout_app.markets.market import Market
from scout_app.model.exchange import Outcome
from scout_app.model.listing import Listing
from scout_app.model.search import Search

FIRST_SCAN_PAGES = 2
CATCH_UP_PAGES = 5
_TAIL = 5  # rows at the end of a page that tell whether the next one can hold anything new


@dataclass(frozen=True, slots=True)
class Paged:
    fetched: Fetched  # the first page, or the one that failed
    gap: bool = False


async def turn_pages(
    fetcher: Fetcher,
    market: Market,
    search: Search,
    take: Callable[[Sequence[Listing]], Awaitable[Sequence[int]]],
    *,
    seen: Collection[int] | None,
    limit: int,
) -> Paged:
    """`take` stores a page's listings and gives their ids. With nothing `seen` yet there can be no gap."""
    request = market.search_request(search)
    first: Fetched | None = None
    this_scan: set[int] = set()
    for _ in range(limit):
        try:
            fetched = await fetcher.read(market, search.edition, request, "search")
        except Postponed:
            if first is None:
                raise
            break
        reading = fetched.reading
        if not reading.outcome.healthy:
            if first is None or reading.outcome is Outcome.OFFLINE:
                return Paged(fetched)
            notes = (*first.reading.notes, f"Only the first results could be read. {reading.problem}")
            return Paged(replace(first, reading=replace(first.reading, notes=notes)), gap=seen is not None)
        first = first or fetched
        rows = [listing for listing in reading.listings if not listing.filler]
        ids = await take(rows)
        organic = [id_ for id_, listing in zip(ids, rows, strict=False) if not listing.promoted]
        only_filler_or_repeats = this_scan.issuperset(ids)
        if reading.next_page is None or only_filler_or_repeats or (seen and _ends_with_seen(organic, seen)):
            return Paged(first)
        this_scan.update(ids)
        request = reading.next_page
    assert first is not None
    return Paged(first, gap=seen is not None)


def _ends_with_seen(ids: Sequence[int], seen: Collection[int]) -> bool:
    """One known row proves nothing: a bumped advert lies among the new ones."""
    tail = ids[-_TAIL:]
    return bool(tail) and 2 * sum(id_ in seen for id_ in tail) > len(tail)
