"""The sites that a draft can go to: those that Scout knows, and those that the user has added."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from scout_app.markets.catalogue import Catalogue
from scout_app.markets.market import Market
from scout_app.model.errors import InvalidInput
from scout_resources import shipped_yaml

_HOST = re.compile(r"(?:[a-z0-9-]{1,63}\.){1,6}[a-z][a-z0-9-]{1,23}")
_LONGEST_ADDRESS = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class SellingSite:
    key: str  # a market's name, or the host of a site that the user added
    title: str
    host: str
    language: str
    currency: str
    form_url: str = ""  # empty until it is taught
    local: bool = True  # it serves the user's country
    title_limit: int
    description_limit: int
    terms: str = ""
    by_hand: bool = False  # its terms forbid filling its form
    added: bool = False


@dataclass(frozen=True, slots=True)
class AddedSite:
    form_url: str
    language: str
    currency: str

    @property
    def host(self) -> str:
        return urlsplit(self.form_url).hostname or ""

    @property
    def key(self) -> str:
        return self.host.removeprefix("www.")


def selling_sites(catalogue: Catalogue, country: str, added: tuple[AddedSite, ...]) -> list[SellingSite]:
    """Those of the user's country first, and among them those whose form Scout knows."""
    known = [_known(market, country) for market in catalogue]
    return sorted(
        [*known, *map(_added, added)], key=lambda site: (not site.local, not site.form_url, site.by_hand)
    )


def site_at(address: str, language: str, currency: str, catalogue: Catalogue) -> AddedSite:
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        parts, host = urlsplit(""), ""
    if not _HOST.fullmatch(host) or len(address) > _LONGEST_ADDRESS or re.search(r"[\s\\@]", parts.netloc):
        raise InvalidInput("That is not a web address. Copy it from the page where a new listing starts.")
    if parts.scheme != "https":
        raise InvalidInput("Scout opens only secure addresses, which begin with https://.")
    if parts.netloc.partition(":")[2] not in ("", "443"):
        raise InvalidInput("Scout opens no address with a port number of its own.")
    if known := catalogue.at_host(host):
        raise InvalidInput(f"{catalogue.title(known.site)} is in the list already.")
    return AddedSite(parts._replace(netloc=host, path=parts.path or "/").geturl(), language, currency)


def _known(market: Market, country: str) -> SellingSite:
    key = market.edition_for(country)
    edition, facts = market.recipe.editions[key], _facts(market.name)
    return SellingSite(
        key=market.name,
        title=market.title(key),
        host=edition.host,
        language=edition.language,
        currency=edition.currency,
        form_url=str(facts.pop("form", "")).replace("{host}", edition.host),
        local=edition.country == country,
        terms=market.recipe.terms,
        **facts,
    )


def _added(site: AddedSite) -> SellingSite:
    return SellingSite(
        key=site.key,
        title=site.key,
        host=site.host,
        language=site.language,
        currency=site.currency,
        form_url=site.form_url,
        added=True,
        **_facts(""),
    )


def _facts(site: str) -> dict[str, Any]:
    shipped = shipped_yaml("selling/sites.yaml")
    return {**shipped["any"], **shipped["sites"].get(site, {})}
