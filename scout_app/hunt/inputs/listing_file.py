"""Listings from a table of the buyer's own. A bad row is named by its line, and the rest are kept."""

import hashlib
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from scout_app.hunt.inputs.dates import DateColumn
from scout_app.hunt.inputs.prices import price_in, shipping_in
from scout_app.hunt.inputs.tables import read_table, table_rows
from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.hunt.preferences import read_country
from scout_app.judge.context import Context
from scout_app.markets.price_text import read_price
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Listing, Place, Seller
from scout_app.model.search import ItemLink
from scout_app.model.watch import SiteChoice

_UNSAID = {"", "-", "–", "n/a", "na", "#n/a", "null", "none", "nan"}
_SUM_ROWS = {"total", "grand total", "sum", "summe", "gesamt", "totaal", "totale", "suma", "razem"}
_ROUNDED_ID = re.compile(r"\d[.,]\d{1,15}E\+\d\d")
_PHOTO_SEPARATOR = re.compile(
    r"[|;\n]|[, ]\s{0,9}(?=['\"]?https?://)|(?<=\.jpg|\.png|jpeg|webp)['\"]?,", re.IGNORECASE
)
_MAX_PHOTOS = 24
_MAX_FIELD = 2000


@dataclass(frozen=True, slots=True)
class ListingFile:
    sightings: tuple[Sighting, ...]  # oldest first
    problems: tuple[str, ...]


def read_listing_file(
    path: Path, context: Context, now: datetime, adopt: Callable[[Path], str]
) -> ListingFile:
    """`adopt` takes a photo that lies beside the file and gives the address it will go by."""
    rows = list(table_rows(read_table(path), "title"))
    dates = DateColumn(_date_text(row.fields) for row in rows)
    reader = _RowReader(path.resolve().parent, context, adopt)
    sightings, problems = [], []
    for row in rows:
        try:
            if row.problem:
                raise InvalidInput(row.problem)
            dated = dates.read(text) if (text := _date_text(row.fields)) else None
            listing = reader.listing(row.fields, dated)
        except InvalidInput as error:
            problems.append(f"Line {row.line} was left out: {str(error).rstrip('.')}.")
            continue
        photos, lost = reader.photos(row.fields.get("photos"))
        problems += [f"Line {row.line} was kept without a photo: {why}." for why in lost]
        sightings.append(
            Sighting(replace(listing, photos=photos) if photos else listing, min(dated or now, now))
        )
    return ListingFile(tuple(sorted(sightings, key=lambda sighting: sighting.at)), tuple(problems))


class _RowReader:
    def __init__(self, folder: Path, context: Context, adopt: Callable[[Path], str]) -> None:
        self._folder = folder
        self._context = context
        self._adopt = adopt
        self._site = lru_cache(maxsize=64)(self._read_site)
        self._country = lru_cache(maxsize=64)(read_country)

    def listing(self, fields: Mapping[str, Any], dated: datetime | None) -> Listing:
        title = fields.get("title")
        if isinstance(title, bool | list | dict) or not str(title or "").strip():
            raise InvalidInput("it has no title")
        if str(title).strip(" :").casefold() in _SUM_ROWS:
            raise InvalidInput(f"“{title}” is the table's sum, not a listing")
        choice, url = self._site(_text(fields, "site")), _text(fields, "url")
        link = self._context.catalogue.read_link(url) if url and choice.site else None
        link = link if isinstance(link, ItemLink) and link.site == choice.site else None
        choice = replace(choice, edition=choice.edition or (link.edition if link else ""))
        currency = self._currency(_text(fields, "currency"), choice)
        price = price_in(_value(fields, "price"), choice.site, currency)
        if _text(fields, "currency") and price.currency not in (None, currency):
            raise InvalidInput(f"its price is in {price.currency}, but its currency says {currency}")
        shipping = shipping_in(_value(fields, "shipping"), choice.site, price.currency or currency)
        country = _text(fields, "country")
        listing = Listing(
            site=choice.site,
            edition=choice.edition,
            id=_own_id(fields) or (link.id if link else ""),
            title=" ".join(str(title).split()),
            url=url,
            description=str(_value(fields, "description") or ""),
            price=price.money,
            price_kind=price.kind,
            price_max=price.money_max,
            shipping=shipping,
            ships=True if shipping else None,
            seller=Seller(name=_text(fields, "seller")),
            place=Place(name=_text(fields, "place"), country=self._country(country) if country else ""),
            detailed=True,  # there is no page that could say more
        )
        return listing if listing.id else replace(listing, id=_stable_id(listing, dated))

    def photos(self, value: object) -> tuple[tuple[str, ...], list[str]]:
        """Their addresses, and why any was lost."""
        named = value if isinstance(value, list) else _PHOTO_SEPARATOR.split(str(value or "")[:50_000])
        addresses, lost = [], []
        for name in [str(item).strip("[]'\" ") for item in named[:_MAX_PHOTOS] if item]:
            try:
                if name.casefold() not in _UNSAID:
                    addresses.append(self._photo(name))
            except InvalidInput as error:
                lost.append(str(error))
        return tuple(addresses), lost

    def _photo(self, name: str) -> str:
        if "://" in name:
            if not name.startswith("https://"):
                raise InvalidInput(f"{name[:80]} is not an https address")
            return name
        relative = name.replace("\\", "/")
        with suppress(OSError, ValueError):
            # Looked at before it is resolved: Windows would connect to a network share to do that.
            if not relative.startswith("//"):
                file = (self._folder / relative).resolve()
                if file.is_relative_to(self._folder) and file.is_file():
                    return self._adopt(file)
        raise InvalidInput(f"{name[:80]} is not a file below the folder of the table")

    def _read_site(self, text: str) -> SiteChoice:
        """A site that Scout does not know keeps its name, and has no fees."""
        try:
            return self._context.catalogue.choose(text) if text else SiteChoice("")
        except InvalidInput:
            return SiteChoice(text.casefold().partition(":")[0][:40])

    def _currency(self, text: str, choice: SiteChoice) -> str:
        home = self._context.home
        if text:
            # The edition, else the buyer's country, says whose dollar or krona it is.
            code = read_price(f"1 {text}", choice.edition or home.country).currency or text.upper()
            if not re.fullmatch("[A-Z]{3}", code):
                raise InvalidInput(f"“{text[:20]}” is not a currency")
            return code
        if choice.site not in self._context.catalogue:
            return home.currency
        market = self._context.catalogue[choice.site]
        return market.recipe.editions[choice.edition or market.edition_for(home.country)].currency


def _value(fields: Mapping[str, Any], name: str) -> object:
    value = fields.get(name)
    return None if isinstance(value, str) and value.strip().casefold() in _UNSAID else value


def _text(fields: Mapping[str, Any], name: str) -> str:
    value = _value(fields, name)
    if isinstance(value, dict):
        value = value.get("name")
    return "" if value is None else " ".join(str(value)[:_MAX_FIELD].split())


def _date_text(fields: Mapping[str, Any]) -> str:
    return _text(fields, "seen_at") or _text(fields, "date")


def _own_id(fields: Mapping[str, Any]) -> str:
    text = _text(fields, "id")
    if _ROUNDED_ID.fullmatch(text):
        raise InvalidInput(f"a spreadsheet has rounded its id to {text}; save that column as text")
    return re.sub(r"^(\d{1,30})\.0$", r"\1", text)


def _stable_id(listing: Listing, dated: datetime | None) -> str:
    """The same row gets the same id each time. Without a link, another price or date is another offer."""
    facts = (
        listing.title,
        listing.price and str(listing.price),
        listing.seller.name,
        listing.place.name,
        dated and dated.isoformat(),
    )
    return hashlib.sha256((listing.url or ascii(facts)).encode()).hexdigest()[:16]
