"""What a watch's item sells for, over time and by country."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.judge.market_bands import sale_bands
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted
from scout_app.model.market import Amount, SaleBands, Trend
from scout_app.research.market.archive import Archive
from scout_app.research.market.checks import SaleChecks
from scout_app.store import market_sales_files, market_series, verdicts

if TYPE_CHECKING:
    from scout_app.model.countries import Countries


class Market:
    """Plain methods block. A `variant` of None lets Scout choose, and "all" takes them together."""

    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self.checks = SaleChecks(scout)
        self.archive = Archive(scout)
        scout.ownership.offer(self.catch_up)

    async def catch_up(self) -> int:
        """One round of the background work now. Returns how many pages answered a check."""
        answered = await self.checks.run()
        await self.archive.run()
        return answered

    def trend(
        self,
        watch_id: int,
        days: int = 90,
        variant: str | None = None,
        amount: Amount = Amount.PRICE,
        series_id: int | None = None,
    ) -> Trend:
        """Of the present series, unless one that has ended is named."""
        from scout_app.research.market.trends import trend_of

        return trend_of(self._scout, watch_id, days, variant, amount, series_id)

    def bands(self, watch_id: int) -> Mapping[str | None, SaleBands]:
        """By variant, for those with four sales or more. None is all of them together."""
        scout = self._scout
        scout.pipeline.intake.refresh(watch_id)
        profile, context = scout.rulebook.profile_of(scout.watches.get(watch_id)), scout.rulebook.context()
        with scout.database.reading() as connection:
            history = market_series.present(connection, watch_id, context, scout.now())
        return sale_bands(history, profile, scout.now())

    def take_back_sales(self, watch_id: int) -> str:
        """Undoes the watch's latest table of sales. Returns what came of it."""
        scout, name = self._scout, self._scout.watches.get(watch_id).name
        with scout.database.writing() as connection:
            file = market_sales_files.take_back(connection, watch_id)
            if file is None:
                raise InvalidInput(f"“{name}” has no table of sales to take back.")
            scout.pipeline.intake.judge_within(connection, verdicts.finders(connection, list(file.unsold)))
        scout.events.tell(Topic.BOARD)
        return f"Took back {counted(len(file.ids), 'sale')} that {file.name} gave “{name}”."

    def countries(self, watch_id: int, variant: str | None = None) -> "Countries":
        from scout_app.research.market.trends import countries_of

        return countries_of(self._scout, watch_id, variant)
