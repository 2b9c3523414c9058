"""Photos for the window: downloaded by the engine, decoded on workers, kept in a capped memory cache."""

import logging
import math
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader, QPixmap

MAX_PIXELS = 50_000_000
MAX_IN_FLIGHT = 12
RETRY_SECONDS = 120
_CACHE_BYTES = 128 * 1024 * 1024
_ALLOCATION_MB = 256
_SIZE_STEP = 64  # so that resizing the window does not decode everything again at each pixel
_FORMATS = (b"jpeg", b"png", b"webp", b"gif")

log = logging.getLogger(__name__)


class PhotoLoader(QObject):
    """Ask for a photo while painting it, and paint again on `ready`.

    There is no queue. A request that finds the loader busy is dropped, and comes again with the next
    repaint if its photo is still on screen, so what was scrolled past is never fetched.
    """

    ready = Signal(str)  # the photo at this address has arrived or failed
    _decoded = Signal(str, int, QImage)

    def __init__(
        self,
        fetch: Callable[[str], Future[Path | None]],
        *,
        cache_bytes: int = _CACHE_BYTES,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self._fetch = fetch
        self._cache_bytes = cache_bytes
        self._clock = clock
        self._cache: OrderedDict[str, dict[int, QPixmap]] = OrderedDict()
        self._used_bytes = 0
        self._in_flight: set[str] = set()
        self._retry_at: dict[str, float] = {}
        self._closed = False
        self._workers = ThreadPoolExecutor(2, thread_name_prefix="photos")
        self._decoded.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        QImageReader.setAllocationLimit(_ALLOCATION_MB)

    @property
    def is_idle(self) -> bool:
        return not self._in_flight

    def pixmap(self, url: str, size: QSize, pixel_ratio: float = 1.0) -> QPixmap | None:
        """The photo, large enough to fill `size`. Until then another size of it, or None."""
        edge = math.ceil(max(size.width(), size.height(), 1) * pixel_ratio / _SIZE_STEP) * _SIZE_STEP
        sizes = self._cache.get(url, {})
        if edge not in sizes:
            self._request(url, edge)
        if not sizes:
            return None
        self._cache.move_to_end(url)
        return sizes[edge if edge in sizes else max(sizes)]

    def failed(self, url: str) -> bool:
        return url in self._retry_at and self._clock() < self._retry_at[url]

    def forget(self) -> None:
        self._cache.clear()
        self._used_bytes = 0

    def close(self) -> None:
        """Call before the engine stops."""
        self._closed = True
        self._workers.shutdown(cancel_futures=True)

    def _request(self, url: str, edge: int) -> None:
        busy = len(self._in_flight) >= MAX_IN_FLIGHT
        if busy or self._closed or url in self._in_flight or self.failed(url):
            return
        download = self._fetch(url)
        self._in_flight.add(url)
        download.add_done_callback(partial(self._hand_to_worker, url, edge))

    def _hand_to_worker(self, url: str, edge: int, download: Future[Path | None]) -> None:
        with suppress(RuntimeError):  # closed while the download ran
            self._workers.submit(self._decode, url, edge, download)

    def _decode(self, url: str, edge: int, download: Future[Path | None]) -> None:
        try:
            path = download.result()
        except Exception as error:
            log.info("a photo could not be fetched: %r", error)
            path = None
        self._decoded.emit(url, edge, read_scaled(path, edge) if path else QImage())

    def _receive(self, url: str, edge: int, image: QImage) -> None:
        self._in_flight.discard(url)
        if image.isNull():
            now = self._clock()
            self._retry_at = {other: when for other, when in self._retry_at.items() if when > now}
            self._retry_at[url] = now + RETRY_SECONDS
        else:
            self._keep(url, edge, QPixmap.fromImage(image))
        self.ready.emit(url)

    def _keep(self, url: str, edge: int, pixmap: QPixmap) -> None:
        self._cache.setdefault(url, {})[edge] = pixmap
        self._cache.move_to_end(url)
        self._used_bytes += _weight(pixmap)
        while self._used_bytes > self._cache_bytes and len(self._cache) > 1:
            _, sizes = self._cache.popitem(last=False)
            self._used_bytes -= sum(map(_weight, sizes.values()))


def read_scaled(path: Path, edge: int) -> QImage:
    """Upright, and shrunk until it just covers a square of `edge`. Null if it is no usable photo."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()) not in _FORMATS:
        return QImage()
    size = reader.size()
    if size.isEmpty() or size.width() * size.height() > MAX_PIXELS:
        return QImage()
    short, long = sorted((size.width(), size.height()))
    scale = min(edge / short, 2 * edge / long)
    if scale < 1:
        reader.setScaledSize((size * scale).expandedTo(QSize(1, 1)))
    return reader.read()


def _weight(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4
