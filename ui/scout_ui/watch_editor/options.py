"""What the editor offers to choose from. Both functions block."""

from collections.abc import Mapping
from dataclasses import dataclass

from scout_app.hunt.preferences import countries
from scout_app.hunt.scout import Scout
from scout_app.markets.market import Market
from scout_app.model.settings import Settings

CLAUDE_KEY = "claude_key"


@dataclass(frozen=True, slots=True, kw_only=True)
class SiteOption:
    name: str
    title: str
    terms: str
    on: bool
    local: bool  # it has an edition in the buyer's country
    editions: Mapping[str, str]  # titles by key; the empty key is the buyer's usual one
    key_names: tuple[str, ...]
    needs_sign_in: bool


def site_options(scout: Scout) -> list[SiteOption]:
    """Those of the buyer's country first, and of those the ones that work at once."""
    settings, names = scout.preferences.get(), countries()
    options = [_option(market, settings, names) for market in scout.catalogue]
    return sorted(options, key=lambda site: (not site.local, bool(site.key_names) or site.needs_sign_in))


def missing_keys(scout: Scout, sites: list[SiteOption]) -> set[str]:
    """Kept apart from the options, because a locked keyring can take its time."""
    wanted = {CLAUDE_KEY, *(name for site in sites for name in site.key_names)}
    return {name for name in wanted if not scout.secrets.get(name)}


def _option(market: Market, settings: Settings, country_names: Mapping[str, str]) -> SiteOption:
    recipe, usual = market.recipe, market.edition_for(settings.country)
    places = {key: country_names.get(each.country, each.country) for key, each in recipe.editions.items()}
    editions = {key: f"{places[key]} ({e.host.removeprefix('www.')})" for key, e in recipe.editions.items()}
    return SiteOption(
        name=market.name,
        title=market.title(usual),
        terms=recipe.terms,
        on=market.name in settings.sites,
        local=recipe.editions[usual].country == settings.country,
        editions={"": f"Automatic: {places[usual]}"} | dict(sorted(editions.items(), key=lambda e: e[1])),
        key_names=recipe.keys,
        needs_sign_in=bool(recipe.account and recipe.account.needed_to_search),
    )
