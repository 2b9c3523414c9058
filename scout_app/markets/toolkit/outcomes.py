"""How every reader ends: with listings or a named failure, and never a silent "no results"."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from scout_app.markets.recipe import Recipe
from scout_app.model.exchange import Category, Outcome, Reading, Request
from scout_app.model.listing import Availability, Listing, PriceKind

Row = TypeVar("Row")

# One or two ads may well have no price.
_FEWEST_ROWS_TO_MISS_PRICES = 3


class MissingField(Exception):
    """A reply lacks something that every listing has. Its argument names it: "title"."""


def unreadable(recipe: Recipe, cause: str) -> Reading:
    return Reading(Outcome.UNREADABLE, problem=f"Scout could not read {recipe.title}: {cause}.")


def finish_search(
    recipe: Recipe,
    rows: Sequence[Row],
    read_row: Callable[[Row], Listing | None],
    *,
    said_empty: bool = False,
    total: int | None = None,
    next_page: Request | None = None,
    categories: Iterable[Category] = (),
    notes: Iterable[str] = (),
) -> Reading:
    """Reads each row, and tells results from "no results" from a site that has changed.

    `read_row` gives None for a row that is no advert, and raises `MissingField` for one it cannot read.
    `said_empty` is the site's own "no results". With nothing but filler the outcome is `empty`, filler kept.
    An ad that the site shows twice is listed twice; storing it makes it one.
    """
    listings, missing = _read_rows(rows, read_row)
    if missing and len(missing) >= len(listings):
        return unreadable(recipe, f"{len(missing)} of its results have no {missing[0]}")
    if not listings and not said_empty:
        return unreadable(recipe, "the reply holds neither listings nor a “no results” message")
    hits = [listing for listing in listings if not listing.filler]
    if _prices_vanished(hits):
        return unreadable(recipe, f"none of its {len(hits)} results has a price")
    if missing:
        notes = (*notes, f"Skipped {len(missing)} of {recipe.title}'s results for having no {missing[0]}.")
    return Reading(
        Outcome.OK if hits else Outcome.EMPTY,
        tuple(listings),
        notes=tuple(notes),
        next_page=next_page if hits else None,
        total=total,
        categories=tuple(categories),
    )


def finish_item(recipe: Recipe, listing: Listing, notes: Iterable[str] = ()) -> Reading:
    """A sold or removed item is `gone`, with its listing; a reserved one is still there."""
    if field := _missing_field(listing):
        return unreadable(recipe, f"the listing has no {field}")
    gone = listing.availability in (Availability.SOLD, Availability.REMOVED)
    return Reading(Outcome.GONE if gone else Outcome.OK, (listing,), notes=tuple(notes))


def _read_rows(
    rows: Sequence[Row], read_row: Callable[[Row], Listing | None]
) -> tuple[list[Listing], list[str]]:
    listings: list[Listing] = []
    missing: list[str] = []
    for row in rows:
        try:
            listing = read_row(row)
        except MissingField as error:
            missing.append(str(error))
            continue
        if listing is None:
            continue
        if field := _missing_field(listing):
            missing.append(field)
        else:
            listings.append(listing)
    return listings, missing


def _missing_field(listing: Listing) -> str:
    return "id" if not listing.id else "" if listing.title.strip() else "title"


def _prices_vanished(hits: list[Listing]) -> bool:
    """A gift or a "make an offer" among them does not show that amounts can still be read."""
    offers = [listing for listing in hits if not listing.wanted]
    unpriced = sum(listing.price is None and listing.price_kind is PriceKind.NONE for listing in offers)
    return (
        unpriced >= _FEWEST_ROWS_TO_MISS_PRICES
        and 2 * unpriced > len(offers)
        and not any(listing.price and listing.price.amount for listing in offers)
    )
