"""What a changed recipe must keep to, beyond having the right shape."""

import re
from collections.abc import Iterator
from string import Formatter
from urllib.parse import urlsplit

from selectolax.lexbor import SelectolaxError

from scout_app.markets.catalogue import is_within
from scout_app.markets.html_page import parse_html
from scout_app.markets.recipe import Recipe
from scout_app.system.datafiles import Location, suggestion

Fault = tuple[Location, str]

_HOST = re.compile(r"(?:[a-z0-9-]{1,63}\.){1,10}(?P<ending>[a-z]{2,24})")
_PRIVATE_ENDINGS = (
    *("localhost", "local", "localdomain", "internal", "intranet"),
    *("lan", "home", "corp", "arpa", "box", "test"),
)
_ESSENTIAL = frozenset(("phrase", "id"))
_JSON_PATH = re.compile(r"[\w@$.| -]+")


def faults(recipe: Recipe, shipped: Recipe) -> Iterator[Fault]:
    """Only what differs from the shipped recipe is looked at."""
    yield from _unknown_names(recipe, shipped)
    yield from _host_faults(recipe, shipped)
    if recipe.keys != shipped.keys:
        yield ("keys",), "a recipe cannot change which keys Scout sends."
    if "browser" in recipe.routes and "browser" not in shipped.routes:
        yield ("routes",), f"Scout does not read {shipped.title} through a browser."
    for location, url, original in _changed(recipe, shipped, "urls", ("sign_in_url", "check_url")):
        if fault := _url_fault(url, original, recipe):
            yield location, fault
        elif "browser" not in shipped.routes and _fixed_host(original) not in ("", _fixed_host(url)):
            yield location, f"Scout reads {shipped.title} only through {_fixed_host(original)}."
    for location, selector, original in _changed(recipe, shipped, "selectors", ("signed_in", "signed_out")):
        if not _is_css(selector) and not (_JSON_PATH.fullmatch(selector) and _JSON_PATH.fullmatch(original)):
            yield location, f"“{selector}” is not a valid selector. Put one that holds # in quotes."
    for name, wordings in recipe.labels.items():
        if wordings != shipped.labels.get(name) and not all(map(str.strip, wordings)):
            yield ("labels", name), "an empty wording would match every page."


def _unknown_names(recipe: Recipe, shipped: Recipe) -> Iterator[Fault]:
    for section in ("urls", "selectors", "labels"):
        known = getattr(shipped, section)
        for name in getattr(recipe, section):
            if name not in known and (section, name) != ("labels", "blocked"):
                yield (section, name), f"Scout knows no “{name}” under {section}.{suggestion(name, known)}"


def _host_faults(recipe: Recipe, shipped: Recipe) -> Iterator[Fault]:
    for section in ("domains", "photo_domains"):
        for index, domain in enumerate(getattr(recipe, section)):
            if domain not in getattr(shipped, section) and not _is_public(domain):
                yield (section, index), f"“{domain}” is not the name of a public site, such as example.com."
    for key, edition in recipe.editions.items():
        if not _is_public(edition.host) or not is_within(edition.host, recipe.domains):
            is_new = key not in shipped.editions or edition.host != shipped.editions[key].host
            location = ("editions", key, "host") if is_new else ("domains",)
            yield location, f"“{edition.host}” is not within the recipe's domains."


def _is_public(host: str) -> bool:
    match = _HOST.fullmatch(host)
    return match is not None and match["ending"] not in _PRIVATE_ENDINGS


def _changed(
    recipe: Recipe, shipped: Recipe, section: str, account_fields: tuple[str, ...]
) -> Iterator[tuple[Location, str, str]]:
    for name, value in getattr(recipe, section).items():
        if value != (original := getattr(shipped, section).get(name, "")):
            yield (section, name), value, original
    for name in account_fields:
        value, original = getattr(recipe.account, name, ""), getattr(shipped.account, name, "")
        if value and value != original:
            yield ("account", name), value, original


def _url_fault(url: str, original: str, recipe: Recipe) -> str:
    allowed = _placeholders(original or "{host}")
    try:
        names = _placeholders(url)
        if unknown := sorted(names - allowed):
            offered = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            return f"{{{unknown[0]}}} cannot be filled in here. This address takes: {offered}."
        if lost := sorted((allowed - names) & _ESSENTIAL):
            return f"this address needs {{{lost[0]}}}."
        host = next(iter(recipe.editions.values())).host
        samples = dict.fromkeys(names, "x") | {"host": host, "domain": host.removeprefix("www.")}
        parts = urlsplit(url.format(**samples))
        port = parts.port
    except ValueError:
        return "this is not a valid address; check its braces."
    if original and "://" not in original:
        return "this is only a part of an address, without https://." if parts.netloc else ""
    if parts.scheme != "https":
        return "an address must start with https://."
    if port or parts.username or not is_within(parts.hostname or "", recipe.domains):
        return f"“{parts.netloc}” is not within the recipe's domains."
    return ""


def _fixed_host(template: str) -> str:
    host = urlsplit(template).netloc
    return "" if "{" in host else host


def _placeholders(template: str) -> set[str]:
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


def _is_css(selector: str) -> bool:
    try:
        parse_html("<p></p>").css(selector)
    except SelectolaxError:
        return False
    return True
