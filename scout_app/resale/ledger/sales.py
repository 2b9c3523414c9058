"""Recording, correcting and undoing sales."""

from dataclasses import replace

from sqlalchemy import Connection

from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import Item, Sale
from scout_app.model.money import Money
from scout_app.resale.ledger.books import Books
from scout_app.resale.ledger.checks import checked_sale
from scout_app.resale.ledger.day_rates import DayRates
from scout_app.resale.ledger.fees import FeeTable
from scout_app.resale.ledger.profit import Outcome, outcomes
from scout_app.store import ledger_rows


class Sales:
    def __init__(self, books: Books) -> None:
        self._books = books

    def estimate(self, sale: Sale) -> Outcome:
        """What `save` would come to. Nothing is stored, and a fee that nobody knows stays unknown."""
        with self._books.reading() as connection:
            item, sale = self._prepared(connection, sale)
            return self._outcome(connection, item, sale)

    def save(self, sale: Sale, *, ends_listing: bool = True) -> Outcome:
        """Records one whose id is 0. Without a fee it takes the site's of that day.

        `ends_listing`: the last piece also ends the listing on the site where it sold.
        """
        with self._books.writing() as connection:
            item, sale = self._prepared(connection, sale)
            if sale.fee is None and not sale.id:
                site = self._books.sites.title(sale.site)
                raise InvalidInput(f"Scout does not know what {site} takes. Enter the fee, or 0 for none.")
            if ends_listing and not sale.id and sale.quantity == item.stock:
                ended = next((p for p in item.listed if p.site.casefold() == sale.site.casefold()), None)
                sale = replace(sale, ended=ended)
                listed = tuple(posting for posting in item.listed if posting != ended)
                ledger_rows.put_item(connection, replace(item, listed=listed))
            self._books.rates(connection).keep(connection, sale.sold_on)
            return self._outcome(connection, item, ledger_rows.put_sale(connection, sale))

    def undo(self, sale_id: int) -> None:
        """Its pieces go back into stock."""
        with self._books.writing() as connection:
            sale = _stored(connection, sale_id)
            item = self._books.item(connection, sale.item_id)
            if sale.ended and all(posting.site != sale.ended.site for posting in item.listed):
                ledger_rows.put_item(connection, replace(item, listed=(*item.listed, sale.ended)))
            ledger_rows.remove_sale(connection, sale_id)

    def _prepared(self, connection: Connection, sale: Sale) -> tuple[Item, Sale]:
        available = 0
        if sale.id:
            stored = _stored(connection, sale.id)
            sale, available = replace(sale, item_id=stored.item_id, ended=stored.ended), stored.quantity
        item = self._books.item(connection, sale.item_id)
        if not (sale.site.strip() or sale.id):
            raise InvalidInput("Say where it was sold.")
        sale = checked_sale(sale, available + item.stock, self._books.sites, self._books.today())
        fee = sale.fee or fee_that_day(
            self._books.fees(connection), self._books.rates(connection), item, sale
        )
        return item, replace(sale, fee=fee)

    def _outcome(self, connection: Connection, item: Item, sale: Sale) -> Outcome:
        others = [s for s in ledger_rows.sales(connection) if s.item_id == item.id and s.id != sale.id]
        in_order = sorted([*others, sale], key=lambda s: (s.sold_on, not s.id, s.id))
        currency = self._books.scout.rulebook.settings().currency
        found = outcomes(item, in_order, self._books.rates(connection), currency)
        return next(outcome for outcome in found if outcome.sale is sale)


def fee_that_day(fees: FeeTable, rates: DayRates, item: Item, sale: Sale) -> Money | None:
    fee = fees.on(sale.site, item.category, sale.sold_on)
    fee = fee and replace(fee, rates=rates.on(sale.sold_on))
    return fee.of(sale.price) if fee and fee.is_known_in(sale.price.currency) else None


def _stored(connection: Connection, sale_id: int) -> Sale:
    if not (found := ledger_rows.sales(connection, sale_id)):
        raise InvalidInput("That sale is no longer in the ledger.")
    return found[0]
