"""Finding the stored photos that show the same picture as a new one."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from scout_app.judge.numbers import shipped_numbers
from scout_app.judge.photo_hash import FULL_SQUARES, HASH_BYTES, SQUARES, WORDS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_PHOTOS_A_BLOCK = 16_384
_HALF = WORDS // 2


class PhotoIndex:
    """Scans them all. A `rough` one keeps half of each hash: it misses no match, but finds a few too many."""

    def __init__(self, max_distance: int | None = None, *, rough: bool = False) -> None:
        shipped = shipped_numbers().crossposts.photo_distance
        self._max_distance = shipped if max_distance is None else max_distance
        self._words = _HALF if rough else WORDS
        self._keys = array("q")
        self._waiting: list[bytes] = []
        self._blocks: list[NDArray[np.uint64]] = []  # by square, word and photo; all but the last are full

    def add(self, key: int, photo_hash: bytes) -> None:
        """One key may have several photos."""
        self._waiting.append(_checked(photo_hash))
        self._keys.append(key)
        if len(self._keys) % (_PHOTOS_A_BLOCK // 8) == 0:
            self._take_in()

    def matches(self, photo_hash: bytes) -> list[int]:
        """Keys in the order they were added. Either photo may be the cropped one."""
        self._take_in()
        query = self._table_of([_checked(photo_hash)])[:, :, 0]
        places = (
            number * _PHOTOS_A_BLOCK + place
            for number, block in enumerate(self._blocks)
            for place in self._near(block, query)
        )
        return list(dict.fromkeys(self._keys[place] for place in places))

    def _near(self, block: NDArray[np.uint64], query: NDArray[np.uint64]) -> list[int]:
        import numpy as np

        near = np.zeros(block.shape[2], bool)
        for square, stored in enumerate(block):
            asked = query if square in FULL_SQUARES else query[list(FULL_SQUARES)]
            for words in set(map(tuple, asked)):
                # Half of the bits rule out all but a few photos.
                distance = np.bitwise_count(stored[0] ^ words[0])
                distance += np.bitwise_count(stored[1] ^ words[1])
                close = (distance <= self._max_distance).nonzero()[0]
                if len(close):
                    whole = np.bitwise_count(stored[:, close] ^ np.array(words)[:, None]).sum(axis=0)
                    near[close[whole <= self._max_distance]] = True
        places: list[int] = near.nonzero()[0].tolist()
        return places

    def _take_in(self) -> None:
        if not self._waiting:
            return
        import numpy as np

        arrivals, self._waiting = self._table_of(self._waiting), []
        if self._blocks and self._blocks[-1].shape[2] < _PHOTOS_A_BLOCK:
            arrivals = np.concatenate((self._blocks.pop(), arrivals), axis=2)
        self._blocks.append(np.ascontiguousarray(arrivals))

    def _table_of(self, hashes: list[bytes]) -> NDArray[np.uint64]:
        """The finest detail first, in which unlike photos differ most."""
        import numpy as np

        by_photo = np.frombuffer(b"".join(hashes), np.uint64).reshape(-1, SQUARES, WORDS)
        return by_photo[:, :, ::-1][:, :, : self._words].transpose(1, 2, 0)


def _checked(photo_hash: bytes) -> bytes:
    if len(photo_hash) != HASH_BYTES:
        raise ValueError(f"a photo hash has {HASH_BYTES} bytes, not {len(photo_hash)}")
    return photo_hash
