"""The tools that read what is stored. Their docstrings are what an assistant is told of them. They block."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from scout_app.hunt.scout import Scout
from scout_app.model.errors import InvalidInput
from scout_app.remote.mcp import rows
from scout_app.remote.mcp.rows import Row
from scout_app.research.desk import Research
from scout_app.research.market.rows import countries_row, trend_row
from scout_app.store import find_queue, verdicts

Limit = Annotated[int, Field(ge=1, le=100, description="At most this many listings.")]
WatchName = Annotated[str, Field(max_length=200, description="A watch's name, as `watches` gives it.")]
Variant = Annotated[
    str | None, Field(max_length=200, description="One of the answer's `variants`, or `all`.")
]


class Reading:
    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._research = scout.attached(Research)

    def health(self) -> Row:
        """Each marketplace's state, last success and next try, and how many listings each watch has kept."""
        scout = self._scout
        funnels = [
            {
                "watch": watch.name,
                **{str(step): len(ids) for step, ids in scout.scan_history(watch.id).total.items()},
            }
            for watch in scout.watches.all()
        ]
        return {
            "paused": scout.preferences.get().paused,
            "sites": list(map(rows.source_row, scout.sources.statuses())),
            "watches": funnels,
        }

    def watches(self) -> Row:
        """What the user is hunting for, and the country and currency of delivered costs."""
        settings = self._scout.preferences.get()
        every = list(map(rows.watch_row, self._scout.watches.all()))
        return {"country": settings.country, "currency": settings.currency, "watches": every}

    def deals(self, watch: WatchName | None = None, limit: Limit = 20, include_filtered: bool = False) -> Row:
        """Current offers of one watch, or of all, best first. `discount` is the share below typical."""
        scout = self._scout
        board = (
            scout.boards.of_all() if watch is None else scout.boards.of_watch(scout.watches.named(watch).id)
        )
        names = {one.id: one.name for one in scout.watches.all()}
        every = board.deals + board.filtered if include_filtered else board.deals
        return {
            "total": len(every),
            "readiness": board.readiness or None,
            "deals": [{"watch": names.get(d.offer.watch_id), **rows.deal_row(d)} for d in every[:limit]],
        }

    def listing(
        self, listing_id: Annotated[int, Field(ge=1, lt=2**63, description="From `deals` or `find`.")]
    ) -> Row:
        """One stored listing in full, with its price history and what each watch makes of it."""
        scout = self._scout
        with scout.database.reading() as connection:
            stored = next(iter(find_queue.load(connection, [listing_id])), None)
            finders = verdicts.finders(connection, [listing_id])
        if stored is None:
            raise InvalidInput(f"No listing {listing_id} is stored. Take the id from `deals` or `find`.")
        judged = []
        for watch in (watch for watch in scout.watches.all() if watch.id in finders):
            with suppress(InvalidInput):  # a watch that cannot be judged says so in `deals`
                if held := scout.boards.of_watch(watch.id).holding(listing_id):
                    judged.append({"watch": watch.name, **rows.deal_row(held[0])})
        history = scout.boards.price_history(listing_id)
        return {
            "listing_id": listing_id,
            **rows.listing_row(stored.listing),
            "first_seen": rows.moment(stored.first_seen),
            "last_seen": rows.moment(stored.last_seen),
            "price_history": [
                {"at": rows.moment(at), "price": rows.money_row(price)} for at, price in history
            ],
            "watches": judged,
        }

    def find(
        self,
        words: Annotated[str, Field(description="Such as: 256GB iphone under 400 that ships")],
        limit: Limit = 10,
    ) -> Row:
        """Search all that is stored. `results` meet every limit; `nearest` say what they miss."""
        found = self._research.finder.find(words, limit)
        return {
            "understood": found.understood,
            "summary": found.summary,
            "results": list(map(rows.result_row, found.hits)),
            "nearest": list(map(rows.result_row, found.nearest)),
            "more": found.more,
        }

    def trends(self, watch: WatchName, days: Literal[30, 90, 180] = 30, variant: Variant = None) -> Row:
        """A watch's asking prices, supply and probable sales, day by day. Sale prices are estimates."""
        return trend_row(self._research.market.trend(self._scout.watches.named(watch).id, days, variant))

    def countries(self, watch: WatchName, variant: Variant = None) -> Row:
        """A watch's delivered cost from each site and country, and whether the user can really get it."""
        row = countries_row(self._research.market.countries(self._scout.watches.named(watch).id, variant))
        for origin in row["origins"]:
            origin |= rows.untrusted(title=origin.pop("title"), url=origin.pop("url"))
        return row
