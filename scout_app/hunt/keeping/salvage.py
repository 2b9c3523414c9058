"""Putting the last good backup in a damaged database's place, with what can still be read of it."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from scout_app.hunt.keeping.backups import Backups, Unpacked
from scout_app.hunt.keeping.recovery import HALT, NOTICE
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.formatting import day_and_time_text
from scout_app.model.progress import Progress
from scout_app.store import alerts, ledger_rows, rollback, values, watches
from scout_app.store.database import Database, suspicion_of
from scout_app.store.rollback import Present
from scout_app.system.backup_files import DATABASE, BadBackup
from scout_app.system.paths import DataFolder

log = logging.getLogger(__name__)

_SIDE_FILES = ("-wal", "-shm")
_NAMED_WATCHES = 10


def salvage(folder: DataFolder, backups: Backups, now: datetime) -> str:
    """The damaged file is moved only once its successor is ready, so a failure here loses nothing more."""
    path = folder.database
    aside = _free_name(folder.root / "damaged", now) if path.exists() else None
    present = rollback.salvaged_from(path) if aside else Present()
    with _last_good(backups, now) as (past, made_at):
        try:
            with past.database.writing() as connection:
                rollback.carry_into(connection, present)
                rollback.carry_ledger_into(connection, present)
        except Exception:  # what a damaged file gave back can be anything
            log.exception("Nothing could be salvaged")
            present = Present()
            with past.database.writing() as connection:
                rollback.carry_into(connection, present)
        with past.database.writing() as connection:
            notice = _notice(connection, present, made_at, aside)
            values.remember(connection, NOTICE, notice)
            values.remember(connection, HALT, "Scout's database was damaged and had to be replaced.")
            title = "Scout recovered from a damaged database"
            alerts.add(connection, Alert(kind=AlertKind.HEALTH, title=title, text=notice, raised_at=now))
        past.database.close()
        with (past.folder / DATABASE).open("rb+") as file:
            os.fsync(file.fileno())
        _set_aside(path, aside)
        (past.folder / DATABASE).replace(path)
        backups.shelf.put_back(past.folder, overwrite=False)
    suspicion_of(path).unlink(missing_ok=True)
    return notice


@contextmanager
def _last_good(backups: Backups, now: datetime) -> Iterator[tuple[Unpacked, datetime | None]]:
    """An empty database, made at no time, if no backup is sound."""
    for backup in backups.shelf.all():
        try:
            with backups.unpacked(backup.path, Progress()) as past:
                yield past, past.made_at
                return
        except BadBackup as error:
            log.warning("%s", error)
    with backups.scratch() as scratch, closing(Database(scratch / DATABASE)) as database:
        yield Unpacked(scratch, now, database), None


def _set_aside(path: Path, aside: Path | None) -> None:
    """The log goes first: beside the new file it would damage that too."""
    if aside:
        aside.parent.mkdir(exist_ok=True)
    for ending in (*_SIDE_FILES, ""):
        file = Path(f"{path}{ending}")
        with suppress(FileNotFoundError):
            shutil.move(file, f"{aside}{ending}") if aside else file.unlink()


def _free_name(folder: Path, now: datetime) -> Path:
    stem = f"scout-{now.astimezone():%Y-%m-%d-%H%M%S}"
    return folder / f"{stem}-{len(list(folder.glob(f'{stem}*.db'))) + 1}.db"


def _notice(connection: Connection, present: Present, made_at: datetime | None, aside: Path | None) -> str:
    said = [f"Scout's database was {'damaged' if aside else 'missing'}."]
    if made_at:
        said.append(
            f"Scout opened its backup of {day_and_time_text(made_at)}. "
            "Listings, alerts and changes to watches and settings since then are lost."
        )
    else:
        said.append(
            "There was no good backup, so Scout starts afresh: watches, settings and listings are lost."
        )
    kept = {record.watch.name for record in watches.every(connection)}
    if lost := [f"“{name}”" for (name,) in present.watch_names or () if name not in kept]:
        more = f" and {len(lost) - _NAMED_WATCHES} more" if len(lost) > _NAMED_WATCHES else ""
        said.append(f"Add these watches again: {', '.join(lost[:_NAMED_WATCHES])}{more}.")
    since = " since then" if made_at else ""
    if present.knows_dealings:
        said.append("Purchases, snipes, messages and the audit log were all saved.")
    else:
        said.append(f"Any purchase, snipe or message{since} is missing here, but still stands.")
    if not present.knows_ledger and ledger_rows.item_rows(connection):
        said.append(f"Any sale or item that you entered{since} is missing from the ledger.")
    said.append("Buying is off until you have checked your orders and snipes.")
    if aside:
        # Under a legacy locale a name's accents arrive as raw bytes, which cannot be stored as text.
        said.append(f"The damaged file is kept as {os.fsencode(aside).decode(errors='replace')}.")
    return " ".join(said)
