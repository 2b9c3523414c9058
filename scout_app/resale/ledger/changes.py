"""One-click changes to the shop window. Each is a row of the audit log, and so is taking it back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from sqlalchemy import Connection

from scout_app.hunt.events import Topic
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.ledger import Item
from scout_app.model.money import Money
from scout_app.resale.ledger.books import Books
from scout_app.resale.ledger.checks import check_pieces
from scout_app.store import audit, ledger_rows
from scout_app.trade.audit import Audit, Entry, Step

USUAL_MARKDOWN = 10  # percent, for one click
TRAIL = "selling"
_PRICE, _STOCK, _FEATURED = "asking price", "stock", "featured item"
_NONE = "none"


@dataclass(frozen=True, slots=True)
class ShopChange:
    entry: Entry
    rolled_back: bool

    @property
    def can_roll_back(self) -> bool:
        return not self.rolled_back and "rolls back" not in self.entry.details


class Changes:
    def __init__(self, books: Books, log: Audit) -> None:
        self._books = books
        self._log = log

    def mark_down(self, item_id: int, percent: int = USUAL_MARKDOWN) -> Entry:
        """Stops at the floor. The prices on the sites are the user's to change."""
        if not 0 < percent < 100:
            raise InvalidInput("A markdown is from 1% to 99%.")

        def change(connection: Connection) -> None:
            item = self._books.item(connection, item_id)
            if item.asking is None:
                raise InvalidInput("Give the item an asking price first.")
            lower = item.asking * (Decimal(100 - percent) / 100)
            lower = max(lower, item.floor or lower)
            if not lower < item.asking:
                raise InvalidInput(f"{money_text(item.asking)} is its floor already.")
            self._set_price(connection, item, lower)

        return self._audited(change)

    def change_stock(self, item_id: int, by: int) -> Entry:
        """Fewer are written off at their cost; more are taken as found, at none."""

        def change(connection: Connection) -> None:
            item = self._books.item(connection, item_id)
            check_pieces(item.stock + by, least=0)
            self._set_stock(connection, item, item.stock + by)

        return self._audited(change)

    def feature(self, item_id: int | None) -> Entry:
        """In place of the one that was featured. None features nothing."""
        return self._audited(lambda connection: self._set_featured(connection, item_id))

    def history(self, limit: int = 200) -> list[ShopChange]:
        """Newest first."""
        entries = self._log.entries(TRAIL, limit)
        undone = {entry.details.get("rolls back") for entry in entries}
        return [ShopChange(entry, str(entry.id) in undone) for entry in reversed(entries)]

    def roll_back(self, entry_id: int) -> Entry:
        """Refuses where that would undo something that was done since."""

        def change(connection: Connection) -> None:
            entries = audit.latest(connection, TRAIL, None)
            details = next((entry.details for entry in entries if entry.id == entry_id), None)
            if details is None or "rolls back" in details:
                raise InvalidInput("That is not a change that can be rolled back.")
            if any(entry.details.get("rolls back") == str(entry_id) for entry in entries):
                raise InvalidInput("That change was rolled back already.")
            before, after = details["from"], details["to"]
            if details["change"] == _FEATURED:
                if _name(ledger_rows.featured(connection)) != after:
                    raise InvalidInput(
                        "The featured item has changed since. Roll the later change back first."
                    )
                self._set_featured(connection, None if before == _NONE else _id(before), entry_id)
                return
            item = self._books.item(connection, _id(details["of"]))
            if details["change"] == _STOCK:  # by the difference, so that a sale since then still counts
                stock = item.stock + int(before) - int(after)
                if stock < 0:
                    raise InvalidInput("Those pieces have been sold or written off since.")
                self._set_stock(connection, item, stock, entry_id)
            elif str(item.asking) != after:
                raise InvalidInput("The asking price has changed since. Roll the later change back first.")
            else:
                amount, currency = before.split()
                self._set_price(connection, item, Money.of(amount, currency), entry_id)

        return self._audited(change)

    def _audited(self, change: Callable[[Connection], None]) -> Entry:
        with self._books.writing() as connection:
            change(connection)
            [entry] = audit.latest(connection, TRAIL, 1)
        self._books.scout.events.tell(Topic.TRADE)
        return entry

    def _set_price(self, connection: Connection, item: Item, price: Money, undoes: int | None = None) -> None:
        ledger_rows.put_item(connection, replace(item, asking=price))
        was = money_text(item.asking) if item.asking else _NONE
        text = f"“{item.title}”: asking price from {was} to {money_text(price)}"
        self._note(connection, text, _PRICE, item, item.asking, price, undoes)

    def _set_stock(self, connection: Connection, item: Item, stock: int, undoes: int | None = None) -> None:
        ledger_rows.put_item(connection, replace(item, adjustment=item.adjustment + stock - item.stock))
        text = f"“{item.title}”: stock from {item.stock} to {stock}"
        self._note(connection, text, _STOCK, item, item.stock, stock, undoes)

    def _set_featured(self, connection: Connection, item_id: int | None, undoes: int | None = None) -> None:
        old = ledger_rows.featured(connection)
        new = None if item_id is None else self._books.item(connection, item_id)
        if _name(old) == _name(new):
            raise InvalidInput("That item is featured already." if new else "No item is featured.")
        if new and not new.stock:
            raise InvalidInput(f"“{new.title}” is not in stock, so it cannot be featured.")
        for item, featured in ((old, False), (new, True)):
            if item:
                ledger_rows.put_item(connection, replace(item, featured=featured))
        text = f"“{new.title}” is featured" if new else f"“{old and old.title}” is no longer featured"
        text += f" in place of “{old.title}”" if new and old else ""
        self._note(connection, text, _FEATURED, None, _name(old), _name(new), undoes)

    def _note(
        self,
        connection: Connection,
        text: str,
        change: str,
        item: Item | None,
        before: object,
        after: object,
        undoes: int | None,
    ) -> None:
        details = {
            "change": change,
            "of": item and _name(item),
            "from": before,
            "to": after,
            "rolls back": undoes,
        }
        # A switch, not a deed: nothing left in the user's name, and a restore need not weigh it.
        self._log.write(connection, TRAIL, Step.SWITCH, f"Rolled back. {text}" if undoes else text, details)


def _name(item: Item | None) -> str:
    return f"item {item.id}" if item else _NONE


def _id(name: str) -> int:
    return int(name.removeprefix("item "))
