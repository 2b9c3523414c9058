"""Each watch's number of new cards. Counting reads all its offers, so the numbers are kept on disk."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from scout_app.hunt.rulebook import Rulebook
from scout_app.model.errors import ScoutError
from scout_app.store import unviewed, verdicts
from scout_app.store.codec import decode, encode
from scout_app.store.database import Database
from scout_app.system.whole_files import whole_text

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Count:
    cards: int
    earliest: datetime | None  # the last sighting of the offer that goes stale first
    stamp: int | None
    since: datetime

    def holds(self, stamp: int | None, since: datetime) -> bool:
        return stamp == self.stamp and self.since <= since <= (self.earliest or since)


@dataclass(frozen=True, slots=True)
class _Counts:
    by_watch: dict[int, _Count] = field(default_factory=dict)


class NewCounts:
    def __init__(self, database: Database, rulebook: Rulebook) -> None:
        self._database = database
        self._rulebook = rulebook
        self._file = database.beside("new-counts.json")
        self._kept: _Counts | None = None

    def by_watch(self) -> dict[int, int]:
        """Blocks. A watch with nothing new is left out."""
        since = self._rulebook.now() - timedelta(days=self._rulebook.numbers().board.stale_days)
        since = since.replace(minute=0, second=0, microsecond=0)  # so that time alone recounts hourly at most
        before, counts = self._kept or self._read(), {}
        with self._database.reading() as connection:
            for watch_id, stamp in verdicts.stamps(connection).items():
                known = before.by_watch.get(watch_id)
                if known is None or not known.holds(stamp, since):
                    known = _Count(*unviewed.count(connection, watch_id, since), stamp, since)
                counts[watch_id] = known
        self._kept = after = _Counts(counts)
        if after != before:
            self._write(after)
        return {watch_id: each.cards for watch_id, each in counts.items() if each.cards}

    def _read(self) -> _Counts:
        """A file that is missing or unreadable is only made anew."""
        if self._file:
            with suppress(OSError, ValueError):
                return decode(_Counts, self._file.read_text(encoding="utf-8"))
        return _Counts()

    def _write(self, counts: _Counts) -> None:
        if self._file:
            try:
                with whole_text(self._file) as file:
                    file.write(encode(counts))
            except ScoutError as error:
                log.info("The counts of new cards were not kept: %s", error)
