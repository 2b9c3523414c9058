"""Claude's reading of a page without markup. Its price counts only as words that the page shows."""

from scout_app.claude.prompt import Form, Prompt, prompt_for
from scout_app.claude.quotes import Quotable, holds_figure
from scout_app.model.money import Money
from scout_app.model.page_price import PagePrice
from scout_app.research.pages.reading import ShopReading
from scout_app.research.pages.shop.amounts import currency_in, only_amount
from scout_app.research.pages.shop.as_paid import as_paid
from scout_app.research.pages.shop.reader import ShopDocument

_BEFORE_THE_HEADING = 1500  # characters
_MOST_SHOWN = 8000
_LONGEST_QUOTE = 60


class Quoted(Form):
    price: str
    sold_out: str


def price_prompt(document: ShopDocument) -> Prompt[Quoted] | None:
    """None for a page that shows no figure, such as one that its scripts have yet to fill."""
    text = _excerpt(document)
    if not any(map(str.isdecimal, text)):
        return None
    return prompt_for("shop_price", Quoted, {"product": document.name, "page": text})


def reading_from(answer: Quoted, document: ShopDocument) -> ShopReading:
    name, text, quote = document.name, _excerpt(document), " ".join(answer.price.split())
    if not quote:
        return ShopReading(name, problem="Claude found no price on it either.")
    amount, currency = only_amount(quote), currency_in(quote, document.country)
    # The number in "RTX 3080" is on the page too, but it is no price.
    is_there = len(quote) <= _LONGEST_QUOTE and holds_figure(text.replace(name, "") if name else text, quote)
    price = None
    if is_there and amount and currency and document.shown.sightings(amount):
        sold_out = document.shown.says_sold_out or Quotable({"page": text}).find(answer.sold_out)
        price = PagePrice(name, Money.of(amount, currency), in_stock=False if sold_out else None)
        price = as_paid(price, document.shown)
    if price is None:
        return ShopReading(
            name, problem="Claude's answer is not a price that the page shows, so it was dropped."
        )
    return ShopReading(name, (price,), quote=quote)


def _excerpt(document: ShopDocument) -> str:
    shown = document.shown
    at = shown.heading_at or max(shown.text.find(document.name), 0)
    start = shown.text.rfind("\n", 0, max(at - _BEFORE_THE_HEADING, 0)) + 1
    start = max(start, at - 2 * _BEFORE_THE_HEADING)
    return shown.text[start : start + _MOST_SHOWN]
