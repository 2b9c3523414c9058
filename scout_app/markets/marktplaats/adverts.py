"""A Marktplaats advert, from a row of results or from its own page's state."""

import re
from dataclasses import replace
from datetime import datetime
from html import unescape
from typing import Any

from scout_app.markets.marktplaats.links import SITE
from scout_app.markets.price_text import read_price
from scout_app.markets.recipe import Recipe
from scout_app.markets.toolkit.edition_reader import EditionReader, labelled
from scout_app.markets.toolkit.json_data import (
    dig,
    flag_at,
    float_at,
    int_at,
    list_at,
    money_at,
    text_at,
    time_at,
)
from scout_app.markets.toolkit.outcomes import MissingField
from scout_app.markets.toolkit.site_time import read_age, read_site_time
from scout_app.markets.toolkit.urls import fill
from scout_app.markets.toolkit.wordings import condition_in, says
from scout_app.model.listing import Availability, Listing, Place, PriceKind, Seller
from scout_app.model.money import Money

_COMMERCIAL_ID = "a"  # Admarkt, which only businesses can use


class AdvertReader(EditionReader):
    def __init__(self, recipe: Recipe, edition: str, now: datetime) -> None:
        super().__init__(recipe, edition)
        self._now = now

    def from_row(self, row: Any) -> Listing:
        paths, listing = self.paths, self._common(row)
        entries = (*list_at(row, paths["attributes"]), *list_at(row, paths["more_attributes"]))
        attributes = {text_at(entry, "key"): text_at(entry, "value") for entry in entries}
        promotion = text_at(row, paths["promotion"]) in self.labels["promoted"]
        listing = replace(
            listing,
            description=text_at(row, paths["description"]),
            attributes=labelled(attributes.items()),
            condition=condition_in(self.recipe, attributes.get("condition", "")),
            bumped_at=self._shown_date(row),
            promoted=promotion or listing.id.startswith(_COMMERCIAL_ID),
            filler=self.is_filler(row),
        )
        return self._with_delivery(listing, attributes.get("delivery", ""))

    def is_filler(self, row: Any) -> bool:
        return self.means(text_at(row, self.paths["match_type"]), "filler")

    def unknown_price_type(self, row: Any) -> str:
        code = text_at(row, self.paths["price_type"])
        return "" if code in self.recipe.codes["price_types"] else code[:40]

    def from_page(self, advert: Any, description: str) -> Listing:
        paths = self.paths
        listing = self._with_delivery(self._common(advert), text_at(advert, paths["item_delivery"]))
        # The page offers carriers and buyer protection on pickup-only adverts too.
        return replace(
            listing,
            description=description,
            shipping=self._cheapest_carrier(advert) if listing.ships else None,
            protected=False if listing.ships is False else flag_at(advert, paths["item_protected"]),
            posted_at=time_at(advert, paths["item_since"]),
            detailed=True,
        )

    def _common(self, advert: Any) -> Listing:
        paths, host = self.paths, self.edition.host
        advert_id, title, path = (text_at(advert, paths[name]) for name in ("id", "title", "path"))
        price, kind = self._price(advert)
        reserved = flag_at(advert, paths["reserved"]) or text_at(advert, paths["price_type"]) == "RESERVED"
        short_url = fill(self.recipe.urls["item"], domain=host.removeprefix("www."), id=advert_id)
        return Listing(
            site=SITE,
            edition=self.key,
            id=advert_id,
            title=title,
            url=f"https://{host}{path}" if path.startswith("/") else short_url,
            photos=self._gallery(advert),
            price=price,
            price_kind=kind,
            seller=self._seller(advert),
            place=_place(dig(advert, paths["place"])),
            availability=Availability.RESERVED if reserved else Availability.AVAILABLE,
            wanted=self._is_wanted(title),
        )

    def _price(self, advert: Any) -> tuple[Money | None, PriceKind]:
        meaning = self.recipe.codes["price_types"].get(text_at(advert, self.paths["price_type"]))
        kind = PriceKind(meaning or PriceKind.NONE)
        if kind is PriceKind.FREE:
            return Money.of(0, self.edition.currency), kind
        if kind not in (PriceKind.FIXED, PriceKind.NEGOTIABLE):
            return None, kind
        price = money_at(advert, self.paths["price_cents"], self.edition.currency, cents=True)
        if price is None and kind is PriceKind.FIXED:
            raise MissingField("price")
        if price and price.amount:
            return price, kind
        return None, PriceKind.NONE if kind is PriceKind.FIXED else kind

    def _gallery(self, advert: Any) -> tuple[str, ...]:
        photos = list_at(advert, self.paths["photos"])
        addresses = (text_at(photo, self.paths["photo_url"]) or text_at(photo, "") for photo in photos)
        return self.photos(address.replace("#", self.recipe.codes["photo"]["size"]) for address in addresses)

    def _seller(self, advert: Any) -> Seller:
        paths = self.paths
        kind, age = text_at(advert, paths["seller_type"]), text_at(advert, paths["seller_age"])
        is_admarkt = text_at(advert, paths["id"]).startswith(_COMMERCIAL_ID)
        trades = is_admarkt or flag_at(advert, paths["seller_website"]) or None
        return Seller(
            id=text_at(advert, paths["seller_id"]),
            name=text_at(advert, paths["seller_name"]),
            business=kind != "CONSUMER" if kind else trades,
            since=read_age(age, self._now.date(), self.recipe.codes["days_in"]),
        )

    def _shown_date(self, row: Any) -> datetime | None:
        shown, zone = text_at(row, self.paths["date"]), self.edition.values["time_zone"]
        return time_at(shown, "") or read_site_time(shown, self._now, zone, self.labels)

    def _with_delivery(self, listing: Listing, wording: str) -> Listing:
        ships, pickup = says(self.recipe, "ships", wording), says(self.recipe, "pickup", wording)
        return replace(listing, ships=ships, pickup=pickup) if ships or pickup else listing

    def _cheapest_carrier(self, advert: Any) -> Money | None:
        carriers = list_at(advert, self.paths["item_carriers"])
        labels = (label for carrier in carriers for label in list_at(carrier, "labels"))
        prices = (read_price(unescape(text_at(label, "price"))).money for label in labels)
        return min(filter(None, prices), key=lambda price: price.amount, default=None)

    def _is_wanted(self, title: str) -> bool:
        """No field says so. In the middle of a title, "gezocht" praises a sought-after item."""
        words = " ".join(re.findall(r"\w+", title.casefold()))
        return any(
            f"{words} ".startswith(f"{label} ")
            or (words.endswith(f" {label}") and not words.endswith((f"veel {label}", f"zeer {label}")))
            or any(f"{opening}{label}{closing}" in title.casefold() for opening, closing in ("()", "[]"))
            for label in map(str.casefold, self.labels["wanted"])
        )


def _place(location: Any) -> Place:
    metres = int_at(location, "distanceMeters")
    return Place(
        name=text_at(location, "cityName"),
        country=text_at(location, "countryAbbreviation").upper(),
        # Adverts for the whole country lie at 0, 0, and an unknown distance is -1000.
        latitude=float_at(location, "latitude") or None,
        longitude=float_at(location, "longitude") or None,
        distance_km=metres / 1000 if metres is not None and metres >= 0 else None,
    )
