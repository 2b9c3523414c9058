"""The buyer's listings for a spreadsheet, and all their data for any other program."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import TextIO

from scout_app.hunt.scout import Scout
from scout_app.model.deal import Deal, Offer
from scout_app.model.money import Money
from scout_app.model.progress import Progress
from scout_app.model.watch import Watch
from scout_app.store import dump
from scout_app.system.spreadsheets import Cell, CsvStyle, write_csv

# Named as `ingest` reads them, where it does.
_HEADINGS = (
    *(
        "Watch",
        "Title",
        "Price",
        "Currency",
        "Delivered",
        "Typical",
        "Home currency",
        "Percent below typical",
    ),
    *("Tier", "Fit", "Filtered out", "Cross-post of", "Site", "Id", "Shipping", "Condition", "Availability"),
    *("Place", "Country", "Seller", "First seen", "Seen at", "URL"),
)


def export_listings(
    scout: Scout, file: TextIO, progress: Progress, watch_id: int | None = None, style: CsvStyle | None = None
) -> int:
    """Watch by watch in the grid's order, then what was filtered out. Returns the number of rows."""
    progress.begin("Writing the listings")
    watches = scout.watches.all() if watch_id is None else [scout.watches.get(watch_id)]
    return write_csv(file, _HEADINGS, _rows(scout, watches, progress), style)


def export_everything(scout: Scout, file: TextIO, progress: Progress) -> int:
    """Keys and sign-ins are not in the database, and so not in this. Returns the number of records."""
    progress.begin("Writing your data")
    with scout.database.reading() as connection:
        return dump.write_everything(connection, file, scout.clock.now(), progress)


def _rows(scout: Scout, watches: Sequence[Watch], progress: Progress) -> Iterator[Sequence[Cell]]:
    currency = scout.preferences.get().currency
    for done, watch in enumerate(watches):
        progress.reach(done, len(watches))
        board = scout.boards.of_watch(watch.id)
        for deal in board.deals + board.filtered:
            progress.check()
            for offer in deal.offers:
                yield _row(watch, deal, offer, currency)


def _row(watch: Watch, deal: Deal, offer: Offer, currency: str) -> Sequence[Cell]:
    listing, verdict, is_shown = offer.listing, offer.verdict, offer is deal.offer
    return (
        watch.name,
        listing.title,
        _amount(listing.price),
        listing.price.currency if listing.price else None,
        _amount(verdict.cost.total if verdict.cost else None),
        _amount(deal.typical.price if deal.typical else None),
        currency,
        round(deal.discount * 100, 1) if is_shown and deal.discount is not None else None,
        deal.tier.replace("_", " ") if is_shown else None,
        verdict.fit.fit if verdict.fit else None,
        deal.rejection.reason if deal.rejection else None,
        None if is_shown else f"{deal.listing.site} {deal.listing.id}",
        f"{listing.site}:{listing.edition}".rstrip(":"),
        listing.id,
        _amount(listing.shipping),
        listing.condition,
        listing.availability,
        listing.place.name,
        listing.place.country,
        listing.seller.name,
        offer.first_seen,
        offer.last_seen,
        listing.url,
    )


def _amount(money: Money | None) -> Decimal | None:
    return Decimal(money.plain) if money else None
