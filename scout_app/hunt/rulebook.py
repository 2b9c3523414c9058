"""Everything a judgement rests on, as it stands now: settings, rates, numbers and profiles."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from scout_app.hunt.rates import ExchangeRates
from scout_app.judge.context import Context
from scout_app.judge.numbers import Numbers, shipped_numbers
from scout_app.judge.profile import Profile
from scout_app.judge.taxes import Taxes, shipped_taxes
from scout_app.markets.catalogue import Catalogue
from scout_app.model.settings import Settings
from scout_app.model.watch import Watch
from scout_app.store import values
from scout_app.store.codec import encode
from scout_app.store.database import Database
from scout_app.system.datafiles import DataFile, read_text
from scout_app.system.paths import DataFolder
from scout_app.system.profile_files import ProfileFiles
from scout_resources import shipped_yaml

# Raise it whenever the judge's rules or shipped data change: stored verdicts are then made anew.
RULES_VERSION = 4

_Table = TypeVar("_Table", Numbers, Taxes)


class Rulebook:
    def __init__(
        self,
        folder: DataFolder,
        database: Database,
        catalogue: Catalogue,
        rates: ExchangeRates,
        now: Callable[[], datetime],
    ) -> None:
        self.now = now  # the time that listings are judged by, which `--now` may set
        self.catalogue = catalogue
        self.profiles = ProfileFiles(folder.profiles)
        self._numbers_file = folder.numbers
        self._taxes_file = folder.taxes
        self._database = database
        self._rates = rates

    def settings(self) -> Settings:
        with self._database.reading() as connection:
            return values.read_settings(connection)

    def context(self) -> Context:
        taxes = _overridden(Taxes, self._taxes_file) or shipped_taxes()
        return Context(self.settings().home, self._rates.current(), self.catalogue, self.numbers(), taxes)

    def numbers(self) -> Numbers:
        return _overridden(Numbers, self._numbers_file) or shipped_numbers()

    def profile_of(self, watch: Watch) -> Profile | None:
        """Raises for a profile that is gone: judging without it would let anything through."""
        return self.profiles.get(watch.profile) if watch.profile else None

    def fingerprint(self, watch: Watch, context: Context) -> str:
        """Changes whenever the watch's verdicts might, exchange rates aside."""
        profile = self.profile_of(watch)
        parts = (
            str(RULES_VERSION),
            encode(criteria_of(watch)),
            encode(context.home),
            *(_content(file) for file in (self._numbers_file, self._taxes_file)),
            profile.model_dump_json() if profile else "",
        )
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def _overridden(table: type[_Table], file: Path) -> _Table | None:
    """The shipped file of the same name with the buyer's changes, if there are any."""
    return cast(_Table, _parsed(table, file, read_text(file))) if file.exists() else None


@lru_cache(maxsize=4)  # asked for at every judgement, and YAML is slow to parse
def _parsed(table: type[Numbers | Taxes], file: Path, text: str) -> Numbers | Taxes:
    return DataFile(file, text).as_model(table, shipped_yaml(file.name))


def _content(file: Path) -> str:
    return file.read_bytes().hex() if file.exists() else ""


def criteria_of(watch: Watch) -> Watch:
    """The watch without what only names, schedules or ranks it."""
    unscheduled = replace(watch, sites=(), interval_minutes=None, paused=False, snoozed_until=None)
    return replace(unscheduled, id=0, name="", borrows_from="")
