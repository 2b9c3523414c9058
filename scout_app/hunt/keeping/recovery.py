"""At every start: a damaged database is set aside, and the last good backup takes its place."""

import logging
from datetime import datetime

from scout_app.hunt.keeping.backups import SMALL_DATABASE, Backups
from scout_app.store import snapshots
from scout_app.store.database import Damaged, suspicion_of
from scout_app.system.paths import DataFolder
from scout_app.system.whole_files import writing_to

log = logging.getLogger(__name__)

NOTICE = "recovery notice"  # kept until the buyer has read it in the window
HALT = "buying must halt"  # kept until trading has turned itself off


def recover_if_damaged(folder: DataFolder, now: datetime) -> str:
    """What the buyer must be told; empty if all was well."""
    backups = Backups(folder)
    if not _fault(folder, backups):
        return ""
    from filelock import FileLock

    from scout_app.hunt.keeping.salvage import salvage
    from scout_app.system.lock import FolderLock

    with writing_to(folder.root), FileLock(folder.root / "recovery.lock"):
        fault = _fault(folder, backups)  # another start may have seen to it meanwhile
        if not fault:
            return ""
        lock = FolderLock(folder.lock)
        if not lock.try_take():
            raise Damaged(
                "Scout's database is damaged. Quit the Scout that is running and start it again: "
                "it will open its last good backup."
            )
        try:
            log.error("The database is damaged: %s", fault)
            return salvage(folder, backups, now)
        finally:
            lock.release()


def _fault(folder: DataFolder, backups: Backups) -> str | None:
    """Every page of a large database is read only where there is cause, as that takes seconds."""
    path, suspicion = folder.database, suspicion_of(folder.database)
    size = path.stat().st_size if path.exists() else 0
    if not size:
        return "it is empty or gone" if backups.shelf.all() else None
    fault = snapshots.fault_in(path, every_page=size <= SMALL_DATABASE or suspicion.exists())
    if not fault:
        suspicion.unlink(missing_ok=True)
    return fault
