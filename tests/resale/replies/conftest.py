import pytest

from scout_app.model.ledger import Item
from scout_app.resale.desk import Resale
from scout_app.trade.desk import Trade
from tests.support.hunt import KIT, euros
from tests.support.messages import PaperSite


class Shop:
    """Three kits at 100 €, with a floor of 85 €."""

    def __init__(self, hunt):
        self.hunt, self.site = hunt, PaperSite(hunt.clock)
        self.open()
        self.kit = self.ledger.save(Item(title=KIT, quantity=3, asking=euros(100), floor=euros(85)))

    def open(self):
        self.trade = Trade(self.hunt.scout, self.site)
        resale = Resale(self.trade, research=None, forms=None)
        self.ledger, self.replies = resale.ledger, resale.replies


@pytest.fixture
async def shop(hunt):
    return Shop(hunt)
