"""`parse --site page`: the prices in a saved shop or subscription page."""

from pathlib import Path

import typer

from scout_app.cli.output import ExitCode, Format, print_json, print_table, say
from scout_app.hunt.inputs.saved_pages import file_bytes
from scout_app.hunt.preferences import read_country
from scout_app.markets.tangles import tangle_in
from scout_app.markets.toolkit.refusals import is_block_page
from scout_app.model.exchange import Outcome
from scout_app.model.formatting import money_text
from scout_app.model.page_price import PagePrice
from scout_app.research.pages.encodings import page_text
from scout_app.research.pages.shop.reader import read_shop_page
from scout_app.research.subscriptions.catalogue import load_catalogue
from scout_app.research.subscriptions.reading import read_subscription
from scout_app.system.paths import DataFolder


def parse_page(file: Path, country: str, folder: DataFolder, format_: Format) -> None:
    country = read_country(country) if country else ""
    status, prices, problem = prices_in_page(page_text(file_bytes(file)), country, folder)
    if problem:
        say(problem)
    if format_ is Format.JSON:
        print_json({"status": status, "prices": [_row(each) for each in prices], "problem": problem or None})
    else:
        cells = ((each.plan, money_text(each.money), each.period) for each in prices)
        print_table(("Plan", "Price", "Period"), cells, f"No prices: {status}.")
    if not status.healthy:
        raise typer.Exit(ExitCode.SOURCE_FAILED)


def prices_in_page(text: str, country: str, folder: DataFolder) -> tuple[Outcome, tuple[PagePrice, ...], str]:
    if tangle := tangle_in(text):
        return Outcome.UNREADABLE, (), f"The page is {tangle}."
    if is_block_page(text):
        return Outcome.BLOCKED, (), "The page is a refusal or a human check."
    if plans := read_subscription(text, country or None, load_catalogue(folder.subscriptions)):
        failure = Outcome.EMPTY if plans.not_sold else Outcome.UNREADABLE
        return Outcome.OK if plans.prices else failure, plans.prices, plans.problem
    if "<" not in text or "\0" in text:
        return Outcome.UNREADABLE, (), "The file is no web page. Save the page as HTML."
    shop = read_shop_page(text, country=country)
    return Outcome.OK if shop.prices else Outcome.EMPTY, shop.distinct, shop.problem


def _row(price: PagePrice) -> dict[str, object]:
    return {
        "plan": price.plan,
        "price": price.money.plain,
        "currency": price.money.currency,
        "period": price.period,
        "in_stock": price.in_stock,
        "tax": price.tax,
        "note": price.note or None,
    }
