"""What the watches have found, opened without the rest of the engine, which is slow to load."""

from collections.abc import Callable
from datetime import datetime

from scout_app.hunt.boards import Boards
from scout_app.hunt.events import Events
from scout_app.hunt.keeping.recovery import recover_if_damaged
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.rates import ExchangeRates
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.watches import WatchBook
from scout_app.markets.catalogue import Catalogue
from scout_app.store.database import Database
from scout_app.system.addresses import Addresses
from scout_app.system.clock import Clock
from scout_app.system.paths import DataFolder
from scout_app.system.recipe_files import RecipeFiles
from scout_app.system.web import Web


class Findings:
    """For reading only: it asks no site, and tells no running Scout of a change."""

    def __init__(self, folder: DataFolder, clock: Clock, now: Callable[[], datetime] | None = None) -> None:
        self.recovered = recover_if_damaged(folder, clock.now())
        self._database = database = Database(folder.database)
        catalogue = Catalogue(RecipeFiles(folder.recipes).load)
        rates = ExchangeRates(database, Web(Addresses(offline=True)), clock)
        self.rulebook = rulebook = Rulebook(folder, database, catalogue, rates, now or clock.now)
        intake, events = Intake(database, rulebook), Events()
        self.boards = Boards(database, rulebook, intake, events)
        self.watches = WatchBook(database, rulebook, intake, events)

    def close(self) -> None:
        self._database.close()
