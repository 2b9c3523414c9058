"""Backing up, restoring and pruning, while Scout runs."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import Connection, Table, func, select
from sqlalchemy.exc import IntegrityError

from scout_app.hunt.events import Events, Topic
from scout_app.hunt.keeping.backups import Backups
from scout_app.hunt.keeping.recovery import HALT, NOTICE
from scout_app.hunt.watches import watches_text
from scout_app.model.errors import ScoutError
from scout_app.model.formatting import counted, day_and_time_text
from scout_app.model.progress import Cancelled, Progress
from scout_app.store import tables, values, watches
from scout_app.store.database import Database
from scout_app.store.purchase_tables import purchases
from scout_app.system.backup_files import Backup, BadBackup, Kind
from scout_app.system.clock import Clock
from scout_app.system.paths import DataFolder

log = logging.getLogger(__name__)

KEPT_HISTORY = timedelta(days=180)
_SECONDS_AFTER_START = 10  # the window and the first scan come first
_SECONDS_BETWEEN_ROUNDS = 30 * 60

Halt = Callable[[Connection, str], None]


@dataclass(frozen=True, slots=True)
class Contents:
    made_at: datetime
    watches: int
    listings: int
    purchases: int

    @property
    def summary(self) -> str:
        listings, bought = counted(self.listings, "listing"), counted(self.purchases, "purchase")
        return f"{watches_text(self.watches)}, {listings} and {bought}"


@dataclass(frozen=True, slots=True)
class Restored:
    contents: Contents
    replaced: Backup
    all_dealings: bool  # False: the backup's own purchases gave way to other ones in this folder
    all_items: bool = True  # likewise, of the ledger

    @property
    def summary(self) -> str:
        caveat = " Its purchases, snipes and messages are in the audit log only: this folder has others."
        ledger = " Your ledger stays as it is now, without some items that the backup has."
        return (
            f"Restored {self.contents.summary}.{'' if self.all_dealings else caveat}"
            f"{'' if self.all_items else ledger} "
            f"What it replaced is kept as {self.replaced.path.name}. "
            "Buying is off until you have checked your orders and snipes."
        )


class Keeper:
    """Plain methods block. One that is cancelled through its `progress` has changed nothing."""

    def __init__(
        self,
        folder: DataFolder,
        database: Database,
        clock: Clock,
        now: Callable[[], datetime],
        events: Events,
    ) -> None:
        self._backups = Backups(folder)
        self._database = database
        self._clock = clock
        self._judging_time = now
        self._events = events
        self._halts: list[Halt] = []
        self._failure = ""
        self._pruned_at: datetime | None = None
        self.folder = self._backups.shelf.path

    def on_rollback(self, halt: Halt) -> None:
        """`halt` runs inside a restore's transaction, and now if this start follows a recovery."""
        self._halts.append(halt)
        with self._database.reading() as connection:
            due = values.recall(connection, HALT, str)
        if due:
            with self._database.writing() as connection:
                self._halt(connection, due)

    def backups(self) -> list[Backup]:
        """Newest first."""
        return self._backups.shelf.all()

    def back_up(self, progress: Progress, file: Path | None = None) -> Backup:
        made = self._backups.make(Kind.MANUAL, self._clock.now(), progress, file)
        self._note_failure("")
        return made

    def examine(self, file: Path, progress: Progress) -> Contents:
        """Raises `BadBackup`."""
        with self._backups.unpacked(file, progress) as past, past.database.reading() as connection:
            return _contents(connection, file, past.made_at)

    def restore(self, file: Path, progress: Progress) -> Restored:
        """One transaction on the open database, so it is safe beside a window or `scout run`."""
        from scout_app.store import rollback

        with self._backups.unpacked(file, progress) as past:
            with past.database.reading() as connection:
                contents = _contents(connection, file, past.made_at)
            try:
                with self._database.writing() as live, past.database.writing() as old:
                    replaced = self._backups.make(Kind.BEFORE_RESTORE, self._clock.now(), progress)
                    progress.begin("Restoring")
                    present = rollback.present_in(live)
                    all_dealings = rollback.carry_into(old, present)
                    all_items = rollback.carry_ledger_into(old, present)
                    rollback.take_over(live, old, progress)
                    values.remember(live, NOTICE, None)
                    self._halt(live, f"The backup of {day_and_time_text(past.made_at)} was restored.")
            except IntegrityError as error:
                raise BadBackup(file, "its records contradict each other") from error
            self._backups.shelf.put_back(past.folder, overwrite=True)
        for topic in Topic:
            self._events.tell(topic)
        return Restored(contents, replaced, all_dealings, all_items)

    def trouble(self) -> str:
        """A full disk, damage, or why the daily backup fails."""
        return str(self._database.trouble or self._failure)

    def recovery_notice(self) -> str:
        with self._database.reading() as connection:
            return values.recall(connection, NOTICE, str) or ""

    def dismiss_recovery_notice(self) -> None:
        with self._database.writing() as connection:
            values.remember(connection, NOTICE, None)
        self._events.tell(Topic.ALERTS)

    async def attend(self) -> None:
        """Until cancelled. It goes on while the hunt is paused."""
        progress = Progress()
        try:
            await asyncio.sleep(_SECONDS_AFTER_START)
            while True:
                try:
                    await asyncio.to_thread(self.keep_house, progress)
                except Exception:
                    log.exception("Housekeeping failed")
                await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
        finally:
            progress.cancel()  # or quitting would wait for the thread

    def keep_house(self, progress: Progress) -> None:
        """Prunes only behind a backup, in case the computer's clock is wrong."""
        from scout_app.store import pruning

        now = self._clock.now()
        try:
            self._backups.make_if_due(now, progress)
        except Cancelled:
            return
        except ScoutError as error:
            self._note_failure(f"The daily backup failed. {error}")
            return
        self._note_failure("")
        if self._pruned_at is None or abs(now - self._pruned_at) >= timedelta(days=1):
            if pruning.prune(self._database, min(now, self._judging_time()) - KEPT_HISTORY, progress):
                self._events.tell(Topic.BOARD)
            self._pruned_at = now

    def _note_failure(self, failure: str) -> None:
        before, self._failure = self._failure, failure
        if failure != before:
            self._events.tell(Topic.ALERTS)

    def _halt(self, connection: Connection, reason: str) -> None:
        for halt in self._halts:
            halt(connection, reason)
        values.remember(connection, HALT, None if self._halts else reason)


def _contents(connection: Connection, file: Path, made_at: datetime) -> Contents:
    def count(table: Table) -> int:
        return connection.scalar(select(func.count()).select_from(table)) or 0

    try:
        values.read_settings(connection)
        return Contents(made_at, len(watches.every(connection)), count(tables.listings), count(purchases))
    except ValueError as error:
        raise BadBackup(file, "its watches or settings cannot be read") from error
