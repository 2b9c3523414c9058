from datetime import date

import pytest

from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import Item, Sale
from tests.support.hunt import euros

pytestmark = pytest.mark.selling


async def test_a_markdown_stops_at_the_floor_and_is_rolled_back_by_a_new_row(trade, ledger):
    item, changes = ledger.save(Item(title="SSD", asking=euros(100), floor=euros(85))), ledger.changes
    first, second = changes.mark_down(item.id), changes.mark_down(item.id)
    assert ledger.item(item.id).asking == euros(85)
    with pytest.raises(InvalidInput, match="floor already"):
        changes.mark_down(item.id)
    with pytest.raises(InvalidInput, match="has changed since"):
        changes.roll_back(first.id)

    undone = [changes.roll_back(second.id), changes.roll_back(first.id)]
    assert ledger.item(item.id) == item
    assert trade.audit.entries() == [first, second, *undone]
    assert not any(change.can_roll_back for change in changes.history())
    with pytest.raises(InvalidInput, match="already"):
        changes.roll_back(first.id)


async def test_rolling_back_a_stock_change_keeps_a_later_sale(ledger):
    item, changes = ledger.save(Item(title="SSD", quantity=4, cost=euros(100))), ledger.changes
    lost = changes.change_stock(item.id, -2)
    assert ledger.statement().holdings.written_off == euros(50)
    ledger.sales.save(Sale(item_id=item.id, sold_on=date(2026, 11, 1), site="olx", price=euros(40)))
    changes.roll_back(lost.id)
    assert (ledger.item(item.id).stock, ledger.statement().holdings.written_off) == (3, euros(0))

    found = changes.change_stock(item.id, 1)
    ledger.sales.save(
        Sale(item_id=item.id, sold_on=date(2026, 11, 1), site="olx", price=euros(9), quantity=4)
    )
    with pytest.raises(InvalidInput, match="sold or written off since"):
        changes.roll_back(found.id)


async def test_one_item_is_featured_and_a_swap_can_be_rolled_back(ledger):
    old, new = ledger.save_all([Item(title="SSD"), Item(title="Lamp")])
    ledger.changes.feature(old.id)
    swap = ledger.changes.feature(new.id)
    assert [item.title for item in ledger.items() if item.featured] == ["Lamp"]
    ledger.changes.roll_back(swap.id)
    assert [item.title for item in ledger.items() if item.featured] == ["SSD"]
