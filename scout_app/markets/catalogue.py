"""The marketplaces Scout knows, found by name or by address."""

from collections.abc import Callable, Iterator
from urllib.parse import urlsplit

from scout_app.markets.deferred import DeferredMarket
from scout_app.markets.market import Market
from scout_app.markets.recipe import Recipe
from scout_app.model.errors import InvalidInput
from scout_app.model.search import ItemLink, SearchLink
from scout_app.model.watch import SiteChoice
from scout_resources import FOLDER, shipped_yaml


def shipped_recipe(site: str) -> Recipe:
    return Recipe.model_validate(shipped_yaml(f"sites/{site}.yaml"))


def is_within(host: str, domains: tuple[str, ...]) -> bool:
    return any(host == domain or host.endswith(f".{domain}") for domain in domains)


class Catalogue:
    """A site is `sites/<name>.yaml` plus a module `<name>` that holds the class `<Name>`."""

    def __init__(self, load_recipe: Callable[[str], Recipe] = shipped_recipe) -> None:
        self._load_recipe = load_recipe
        self._markets: dict[str, Market] = {}
        self.names = tuple(sorted(path.stem for path in (FOLDER / "sites").glob("*.yaml")))

    def __contains__(self, site: str) -> bool:
        return site in self.names

    def __iter__(self) -> Iterator[Market]:
        return (self[site] for site in self.names)

    def __getitem__(self, site: str) -> Market:
        market = self._markets.get(site)
        if market is None:
            if site not in self.names:
                raise KeyError(site)
            market = self._markets[site] = DeferredMarket(site, self._load_recipe(site))
        return market

    def reload(self) -> None:
        self._markets = {}

    def title(self, site: str, edition: str = "") -> str:
        return self[site].title(edition) if site in self else site or "Imported"

    def choose(self, text: str) -> SiteChoice:
        """Reads `ebay`, `ebay:de` or `olx.pl`."""
        site, _, edition = text.strip().lower().partition(":")
        site = site.replace("_", "-").replace(" ", "-")
        if site in self:
            editions = self[site].recipe.editions
            edition = "gb" if edition == "uk" else edition
            if edition and edition not in editions:
                raise InvalidInput(f"{site} has no edition “{edition}”. It has: {', '.join(editions)}.")
            return SiteChoice(site, edition)
        if choice := self.at_host(site):
            return choice
        raise InvalidInput(f"Scout knows no site “{text}”. It knows: {', '.join(self.names)}.")

    def at_host(self, host: str) -> SiteChoice | None:
        for market in self:
            for key, edition in market.recipe.editions.items():
                if is_within(host, (edition.host.removeprefix("www."),)):
                    return SiteChoice(market.name, key)
        return next((SiteChoice(m.name) for m in self if is_within(host, m.recipe.domains)), None)

    def read_link(self, url: str) -> SearchLink | ItemLink | None:
        """None for an address that is not a search or an item on a known site."""
        try:
            choice = self.at_host(urlsplit(url).hostname or "")
        except ValueError:
            return None
        if choice is None:
            return None
        market = self[choice.site]
        return market.read_link(url, choice.edition or market.edition_for(""))
