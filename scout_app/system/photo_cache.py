"""Photos on disk: downloaded once, and the least recently used dropped when the cache is full."""

import asyncio
import hashlib
import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from scout_app.markets.catalogue import Catalogue, is_within
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Request, Unreachable
from scout_app.system.paths import DataFolder
from scout_app.system.web import Web

log = logging.getLogger(__name__)

MAX_PHOTO_BYTES = 10 * 2**20
_IMPORTED = re.compile(r"imported:([0-9a-f]{64})")
_DOWNLOADS_AT_ONCE = 4
_KEPT_AFTER_TRIM = 0.8


class PhotoCache:
    def __init__(self, folder: DataFolder, web: Web, catalogue: Catalogue, cap: Callable[[], int]) -> None:
        self._cache = folder.photo_cache
        self._imported = folder.imported_photos
        self._preserved = folder.preserved_photos
        self._web = web
        self._catalogue = catalogue
        self._cap = cap
        self._used: int | None = None
        self._slots = asyncio.Semaphore(_DOWNLOADS_AT_ONCE)
        self._storing = asyncio.Lock()
        self._arriving: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def adopt(self, file: Path) -> str:
        """Copies an imported photo into the data folder and returns the address it goes by."""
        if file.stat().st_size > MAX_PHOTO_BYTES:
            raise InvalidInput(f"the photo {file.name} is over the limit of 10 MB")
        content = file.read_bytes()
        name = hashlib.sha256(content).hexdigest()
        _write(self._imported / name, content)
        return f"imported:{name}"

    def stored(self, url: str) -> Path | None:
        imported = _IMPORTED.fullmatch(url)
        path = self._imported / imported[1] if imported else self._path(url)
        if not path.exists():
            preserved = self._preserved / file_name(url)
            return preserved if preserved.exists() else None
        with suppress(OSError):
            os.utime(path)  # `touch` would leave an empty photo if it was trimmed just now
        return path

    async def get(self, url: str) -> Path | None:
        """None where the photo cannot be had."""
        async with self._arriving.setdefault(url, asyncio.Lock()):
            return self.stored(url) or await self._download(url)

    async def _download(self, url: str) -> Path | None:
        try:
            async with self._slots:
                download = await self._web.fetch(Request(url), self._domains_for(url), MAX_PHOTO_BYTES)
            if download.status != 200 or not download.headers.get("content-type", "").startswith("image/"):
                return None
            async with self._storing:
                return await asyncio.to_thread(self._store, url, download.body)
        except (Unreachable, OSError, ValueError) as error:
            log.debug("No photo from %s: %s", url, error)
            return None

    def _domains_for(self, url: str) -> tuple[str, ...] | None:
        """A known site's photo hosts; None for the hosts that an import may name."""
        host = urlsplit(url).hostname or ""
        known = (market.recipe.photo_domains for market in self._catalogue)
        return next((domains for domains in known if is_within(host, domains)), None)

    def _path(self, url: str) -> Path:
        return self._cache / file_name(url)

    def _store(self, url: str, content: bytes) -> Path:
        if self._used is None or self._used + len(content) > self._cap():
            self._used = self._trim(int(self._cap() * _KEPT_AFTER_TRIM) - len(content))
        path = self._path(url)
        _write(path, content)
        self._used += len(content)
        return path

    def _trim(self, room: int) -> int:
        files = sorted(((path.stat(), path) for path in self._cache.glob("*")), key=lambda f: f[0].st_mtime)
        used = sum(status.st_size for status, _ in files)
        for status, path in files:
            if used <= room:
                break
            with suppress(OSError):  # Windows keeps a file that is being decoded
                path.unlink()
                used -= status.st_size
        return used


def file_name(url: str) -> str:
    """The same in the cache and among the preserved photos."""
    return hashlib.sha256(url.encode(errors="replace")).hexdigest()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    partial.write_bytes(content)
    partial.replace(path)
