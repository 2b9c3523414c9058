"""Remembering where the buyer pointed, and reading the price there on another day."""

import re
from collections.abc import Iterator
from decimal import Decimal

from scout_app.markets.html_page import Node, attribute_of, select
from scout_app.model.errors import InvalidInput
from scout_app.model.money import Money
from scout_app.model.page_price import PagePrice
from scout_app.model.shop_page import Spot
from scout_app.research.pages.reading import ShopReading
from scout_app.research.pages.shop.amounts import currency_code, currency_in, only_amount
from scout_app.research.pages.shop.reader import ShopDocument
from scout_app.research.pages.shop.shown import is_about_other_products, is_struck, written_in

_LONGEST_PRICE = 50
_MOST_STEPS = 5
_STEADY = re.compile(r"[A-Za-z][A-Za-z_-]{1,40}[0-9]?")  # generated names hold more digits
_NAMING = ("itemprop", "data-testid", "data-test")
_MOVED = "The price is no longer where you pointed. The item may be sold out, or the page has changed."


def spot_of(document: ShopDocument, marked_by: str) -> Spot:
    """Raises `InvalidInput`, in words for the one who pointed."""
    pointed = document.page.css_first(f"[{marked_by}]")
    if pointed is not None and is_struck(pointed, certainly=True):
        raise InvalidInput("That price is struck out.")
    node = _whole_price(pointed, document.country)
    amount = only_amount(written_in(node)) if node else None
    if node is None or amount is None:
        raise InvalidInput("That is not one amount.")
    currency = _currency(document, node, amount)
    if currency is None:
        raise InvalidInput("Scout sees no currency that it knows beside that.")
    if is_about_other_products(node):
        raise InvalidInput("That seems to be the price of another product.")

    def is_telling(selector: str) -> bool:
        return [each.mem_id for each in select(document.page, selector)] == [node.mem_id]

    selectors = tuple(filter(is_telling, dict.fromkeys(_selectors(node))))[:3]
    selectors = selectors or tuple(filter(is_telling, [_by_position(node)]))
    if not selectors:
        raise InvalidInput("Scout cannot tell that apart from the rest of the page.")
    return Spot(selectors=selectors, currency=currency)


def read_spot(document: ShopDocument, spot: Spot) -> ShopReading:
    matches = (select(document.page, selector) for selector in spot.selectors)
    node = next((found[0] for found in matches if len(found) == 1), None)
    if node is None or is_about_other_products(node):
        return ShopReading(document.name, problem=_MOVED)
    if node.parent and _has_given_way(node):
        node = node.parent
    text = "" if is_struck(node, certainly=True) else written_in(node)
    amount = only_amount(text) if len(text) <= _LONGEST_PRICE else None
    currency = amount and _currency(document, node, amount)
    if not amount or not currency:
        return ShopReading(document.name, problem=_MOVED)
    in_stock = False if document.shown.says_sold_out else None
    price = PagePrice(document.name, Money.of(amount, currency), in_stock=in_stock)
    return ShopReading(document.name, (price,), quote=text)


def _has_given_way(node: Node) -> bool:
    """In a sale it is struck out, with the new price beside it."""
    return is_struck(node) and node.parent is not None and bool(only_amount(written_in(node.parent)))


def _whole_price(node: Node | None, country: str) -> Node | None:
    """A click on the cents or the sign means the smallest element that holds all of the price."""
    best, best_reading = None, None
    for _ in range(_MOST_STEPS):
        if node is None or len(text := written_in(node)) > _LONGEST_PRICE:
            break
        reading = only_amount(text), currency_in(text, country)
        if reading[0] is None and any(map(str.isdecimal, text)):
            break
        if reading[0] and reading != best_reading:
            best, best_reading = node, reading
        node = node.parent
    return best


def _currency(document: ShopDocument, node: Node, amount: Decimal) -> str | None:
    country = document.country
    beside = (each.currency(country) for each in document.shown.sightings(amount))
    shown = currency_in(written_in(node), country) or next(filter(None, beside), None)
    return shown or currency_code(document.tags.text("price:currency"), country)


def _selectors(node: Node) -> Iterator[str]:
    """A class alone would not do: once the item is sold out, it would find another's price."""
    own = _step(node)
    if own.startswith("#"):
        yield own
    if own == node.tag and (node.parent is None or _step(node.parent) == node.parent.tag):
        return
    chain, above = own, node.parent
    for _ in range(_MOST_STEPS):
        if above is None or above.tag == "html":
            return
        step = _step(above)
        chain = f"{step} > {chain}"
        if step != above.tag:
            yield chain if own == node.tag else f"{step} {own}"
            yield chain
        above = above.parent


def _step(node: Node) -> str:
    tag = node.tag if _STEADY.fullmatch(node.tag or "") or node.tag in tuple("abipsu") else "*"
    if _STEADY.fullmatch(name := attribute_of(node, "id")):
        return f"#{name}"
    for attribute in _NAMING:
        if _STEADY.fullmatch(value := attribute_of(node, attribute)):
            return f'{tag}[{attribute}="{value}"]'
    classes = [name for name in attribute_of(node, "class").split() if _STEADY.fullmatch(name)]
    classes.sort(key=lambda name: "pri" not in name.lower())
    return ".".join([tag or "*", *classes[:1]])


def _by_position(node: Node) -> str:
    steps: list[str] = []
    above: Node | None = node
    while above is not None and above.parent is not None and len(steps) < 10 * _MOST_STEPS:
        step = _step(above)
        if step.startswith("#") or above.tag == "body":
            return " > ".join([step, *steps])
        alike = [each.mem_id for each in above.parent.iter() if each.tag == above.tag]
        steps.insert(0, f"{step}:nth-of-type({alike.index(above.mem_id) + 1})")
        above = above.parent
    return " > ".join(steps) or "body"
