"""The Trends tab: one watch's series as figures and charts."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu

from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted, money_text, span_text
from scout_app.model.market import SPANS, Amount, Sale, Series, Trend
from scout_app.model.money import Money
from scout_app.research.market.exports import write_days, write_spreads
from scout_app.system.whole_files import whole_file
from scout_ui.market.figures import DaysCard, Headline, SpreadCard
from scout_ui.market.watch_view import WatchView
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.file_pickers import file_to_open, file_to_write
from scout_ui.widgets.frames import Collapsible
from scout_ui.widgets.labels import muted
from scout_ui.widgets.layouts import STRETCH, column, holder, row
from scout_ui.widgets.picker import Picker
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import AllRows, Cell, Heading, Row
from scout_ui.widgets.segments import SegmentedTabs

_PRESENT = 0  # no ended series has this id
_SALES_LISTED = 50
_BAD_ROWS_NAMED = 200
_AMOUNTS = {Amount.PRICE.value: "Item price", Amount.DELIVERED.value: "Delivered"}
_SALE_COLUMNS = (
    Heading("Day", None),
    Heading("Listing"),
    Heading("Site", None),
    Heading("Sale", None),
    Heading("After", None, True),
    Heading("Price", None, True),
)
_ADD_SALES = "Add sales from a file…"
_SALE_FILES = "Sold pages and tables (*.html *.htm *.csv *.tsv *.jsonl)"
_NOTHING_YET = (
    "The charts begin with the watch's next scan. You can also add an eBay sold page or a table of sales."
)
_NEW_SERIES = "New criteria start a new series with the next scan. The earlier one is in the list above."
_HOW = (
    "A listing that leaves the results is checked at its own page. After three clear “gone” answers its "
    "last price counts as a probable sale, though the seller may have taken less or given up. eBay sold "
    "pages that you have Scout read count as real sales."
)
_PAUSED = " This watch is paused, so nothing is checked."


class TrendsView(WatchView):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.trend: Trend | None = None
        self._series_id: int | None = None
        self.spans = SegmentedTabs({str(days): f"{days} days" for days in SPANS})
        self.spans.set_current(str(SPANS[1]))
        self.amounts = SegmentedTabs(_AMOUNTS)
        self.series: Picker[int] = Picker("Series")
        self.add_sales = IconButton("mdi6.file-plus-outline", _ADD_SALES, "normal")
        self.take_back = IconButton("mdi6.undo-variant", "Take back the latest file's sales…", "normal")
        self.export = Button("Export", icon="mdi6.tray-arrow-down")
        self.headline, self.days, self.spread = Headline(), DaysCard(), SpreadCard()
        self.sales = AllRows("Latest sales", *_SALE_COLUMNS)
        self._sales_fold, self._how = Collapsible("Latest sales"), muted()
        self._lay_out()
        for choice in (self.spans, self.amounts):
            choice.changed.connect(self.reload.restart)
        self.series.activated.connect(self._choose_series)
        self.add_sales.clicked.connect(self._ask_for_sales)
        self.prices_wanted.connect(self._ask_for_sales)
        self.take_back.clicked.connect(lambda: services.engine.start(self, self._take_back()))
        services.theme.changed.connect(self._redraw)

    def start_over(self) -> None:
        super().start_over()
        self.trend = self._series_id = None
        self._tools.hide()
        self.series.hide()

    async def load(self, watch_id: int) -> None:
        choices = int(self.spans.current), self.variant, Amount(self.amounts.current), self._series_id
        trend = await self._services.engine.call(self._services.research.market.trend, watch_id, *choices)
        if trend != self.trend:
            self.trend = trend
            self._show(trend)

    async def export_picture(self, path: Path) -> None:
        self.days.rest()
        self.spread.rest()
        picture = self._charts.grab().toImage()

        def write() -> None:
            with whole_file(path) as draft:
                if not picture.save(str(draft), "PNG"):  # type: ignore[call-overload]
                    raise InvalidInput(f"Scout cannot write {path}. Choose another folder.")

        await self._services.engine.call(write)

    def _lay_out(self) -> None:
        menu = QMenu(self)
        menu.addAction("Charts as a picture (PNG)…", lambda: self._start_export("charts", None))
        menu.addAction("Days as a spreadsheet (CSV)…", lambda: self._start_export("days", write_days))
        menu.addAction(
            "Variants as a spreadsheet (CSV)…", lambda: self._start_export("variants", write_spreads)
        )
        self.export.setMenu(menu)
        self._tools = holder(
            row(self.spans, self.amounts, self.variants, STRETCH, self.take_back, self.add_sales, self.export)
        )
        self._charts = holder(column(self.days, self.spread, gap=Space.M))
        self._sales_fold.content.addWidget(self.sales)
        for part in (self.headline, self._charts, self._sales_fold, self._how):
            self.content.addWidget(part)
        self.setLayout(column(self._tools, self.series, self.states, gap=Space.M))
        self.start_over()

    def _show(self, trend: Trend) -> None:
        self._tools.show()
        self.take_back.setVisible(bool(trend.sales_file))
        self.offer_variants(trend.variants, trend.variant)
        titles = {series.id or _PRESENT: _series_text(series) for series in trend.every_series}
        self.series.offer(titles, trend.series.id or _PRESENT)
        self.series.setVisible(len(titles) > 1)
        has_figures = any(day.asking or day.sale_line or day.sold for day in trend.days) or bool(trend.bands)
        self.export.setEnabled(has_figures)
        if not has_figures:
            why = _NEW_SERIES if len(titles) > 1 and not trend.series.until else _NOTHING_YET
            self.states.show_empty(
                f"No prices in these {len(trend.days)} days", why, _ADD_SALES, icon="mdi6.chart-line"
            )
            return
        self.headline.show_trend(trend)
        self._redraw()
        self.sales.show_rows(
            [Row(at, self._sale_cells(sale, trend)) for at, sale in enumerate(trend.sales[:_SALES_LISTED])]
        )
        self._sales_fold.setVisible(bool(trend.sales))
        self._how.setText(_HOW if trend.checked else _HOW + _PAUSED)
        self.states.show_content()

    def _redraw(self) -> None:
        if self.trend:
            self.days.show_trend(self.trend)
            self.spread.show_trend(self.trend)

    def _sale_cells(self, sale: Sale, trend: Trend) -> tuple[Cell, ...]:
        span, paid = sale.on_market, sale.paid.of(trend.amount)
        return (
            Cell(date_text(sale.paid.at), int(sale.paid.at.timestamp())),
            Cell(sale.title),
            Cell(self._services.scout.source_title(sale.site)),
            Cell("Real" if sale.real else "Probable"),
            Cell(span_text(span), int(span.total_seconds())) if span else Cell("–"),
            Cell(money_text(Money.of(paid, trend.currency)), paid),
        )

    def _choose_series(self) -> None:
        self._series_id, self.variant = self.series.value or None, None
        self.reload.restart()

    def _start_export(self, what: str, write: Callable[[Trend, Path], int] | None) -> None:
        self._services.engine.start(self, self._export(what, write))

    async def _export(self, what: str, write: Callable[[Trend, Path], int] | None) -> None:
        kinds = {"Spreadsheet": "csv"} if write else {"Picture": "png"}
        path = await file_to_write(self, f"Export the {what}", f"scout-market-{what}", kinds)
        if path is None or self.trend is None:
            return
        if write:
            rows = await self._services.engine.call(write, self.trend, path)
            self._services.show_message(f"Wrote {counted(rows, 'row')} to {path}")
        else:
            await self.export_picture(path)
            self._services.show_message(f"Wrote the charts to {path}")

    def _ask_for_sales(self) -> None:
        self._services.engine.start(self, self._add_sales(self._watch_id))

    async def _add_sales(self, watch_id: int | None) -> None:
        path = await file_to_open(self, "Add an eBay sold page, or a table of completed sales", _SALE_FILES)
        if path is None:
            return
        imported = await self._services.engine.run(
            self._services.scout.imports.any_file(path, watch_id, sold=True)
        )
        if problems := imported.problems[:_BAD_ROWS_NAMED]:
            await accepted(Notice(self, "Not every row could be read", imported.summary, details=problems))
        else:
            self._services.show_message(imported.summary)

    async def _take_back(self) -> None:
        if (watch_id := self._watch_id) is None or self.trend is None:
            return
        text = f"The rows of {self.trend.sales_file} no longer count as sales. The file is not touched."
        if await accepted(Notice(self, "Take back these sales?", text, "Take them back")):
            take_back = self._services.research.market.take_back_sales
            self._services.show_message(await self._services.engine.call(take_back, watch_id))


def _series_text(series: Series) -> str:
    words = ", ".join(f"“{phrase}”" for phrase in series.phrases)
    if series.until is None:
        return f"Present series{f', since {date_text(series.since)}' if series.since else ''}: {words}"
    return f"Earlier series, until the criteria changed on {date_text(series.until)}: {words}"
