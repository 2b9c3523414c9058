"""A browser's temporary folder, and clearing away those that a killed Scout left."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scout_app.system.lock import FolderLock

_PREFIX = "scout-b"  # short, since the path of Chromium's socket has a limit
_LOCK = "in-use"
_SECONDS_SPARED = 60  # its owner may be about to lock it, or its browser still be closing


@contextmanager
def scratch_folder() -> Iterator[str]:
    _sweep()
    with tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name:
        lock = FolderLock(Path(name, _LOCK))
        lock.try_take()
        try:
            yield name
        finally:
            lock.release()


def _sweep() -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if _is_abandoned(folder):
                shutil.rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    file = folder / _LOCK
    if folder.is_symlink() or file.is_symlink() or time.time() - folder.stat().st_mtime < _SECONDS_SPARED:
        return False
    if not file.is_file():
        # A kill before the lock leaves it empty. With anything in it, it is not known to be Scout's.
        return not any(folder.iterdir())
    lock = FolderLock(file)
    try:
        return lock.try_take()
    finally:
        lock.release()
