"""Fingerprints that recognise a photo after another site has shrunk, cropped or framed it.

A fingerprint is twelve 256-bit perceptual hashes: six ever smaller centre squares of the picture as it is,
then the same of the picture without its borders. NumPy and Pillow load with the first photo.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from scout_app.judge.photo_files import opened_photo
from scout_app.judge.text import listed
from scout_resources import shipped_yaml

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

RECIPE_VERSION = 1

_ZOOMS = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75)
SQUARES = 2 * len(_ZOOMS)
FULL_SQUARES = (0, len(_ZOOMS))
WORDS = 4  # of 64 bits, in a square's hash
HASH_BYTES = SQUARES * WORDS * 8

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
_WORKING_SIDE = 1024
_TILE_SIDE = 64
_FLAT_RANGE = 8  # grey levels: JPEG noise on a plain bar stays within it, a photographed wall does not
_LEAST_CONTENT = 24
_LEAST_BITS = 64  # a photo sets half of its 256 bits, a flat or striped tile next to none
_PICTOGRAM_SHARE = 0.93
_PICTOGRAM_TINT = 12


def hash_photo(data: bytes) -> bytes | None:
    """None for a blank picture or a "no photo" pictogram, which would match others of its kind."""
    picture = _decode(data)
    grey = picture.convert("L")
    if _is_pictogram(picture, grey):
        return None
    as_is = _ladder(grey)
    box = _content_box(grey)
    trimmed = as_is if box == (0, 0, *grey.size) else _ladder(grey.crop(box))
    first, second = as_is or trimmed, trimmed or as_is
    return first + second if first and second else None


def is_placeholder_address(url: str) -> bool:
    """Whether a photo's address is that of a site's "no photo" picture."""
    name = url.partition("?")[0].rpartition("/")[2].lower()
    return any(
        piece in name for piece in listed(shipped_yaml("words/crossposts.yaml")["placeholder_addresses"])
    )


def _decode(data: bytes) -> Image:
    from PIL import Image, ImageOps

    with opened_photo(data, _FORMATS) as opened:
        opened.draft("RGB", (_WORKING_SIDE, _WORKING_SIDE))
        picture = ImageOps.exif_transpose(opened).convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.thumbnail((_WORKING_SIDE, _WORKING_SIDE))
    if picture.mode == "RGBA":
        return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    return picture


def _is_pictogram(picture: Image, grey: Image) -> bool:
    """Colourless, and nearly all of its content in two flat shades."""
    import numpy as np

    box = _content_box(grey)
    shades = np.array(grey.crop(box).histogram())
    total, covered = shades.sum(), 0
    for _ in range(2):
        peak = int(shades.argmax())
        band = slice(max(peak - _FLAT_RANGE // 2, 0), peak + _FLAT_RANGE // 2 + 1)
        covered += int(shades[band].sum())
        shades[band] = 0
    if covered < _PICTOGRAM_SHARE * total:
        return False
    return bool(np.ptp(np.asarray(picture.crop(box).resize((16, 16))), axis=2).max() <= _PICTOGRAM_TINT)


def _content_box(grey: Image) -> tuple[int, int, int, int]:
    """What is left without bars, plain margins, and captions that a flat gap sets off."""
    import numpy as np

    pixels = np.asarray(grey)
    top, bottom = _longest_stretch(np.ptp(pixels, axis=1) > _FLAT_RANGE)
    left, right = _longest_stretch(np.ptp(pixels[top:bottom], axis=0) > _FLAT_RANGE)
    return left, top, right, bottom


def _longest_stretch(busy: NDArray[np.bool_]) -> tuple[int, int]:
    best, start = (0, 0), 0
    for end in [*(~busy).nonzero()[0].tolist(), len(busy)]:
        if end - start > best[1] - best[0]:
            best = start, end
        start = end + 1
    return best if best[1] - best[0] >= _LEAST_CONTENT else (0, len(busy))


def _ladder(grey: Image) -> bytes | None:
    """The hashes of the centre squares. A blank one repeats the square around it."""
    import imagehash
    import numpy as np
    from PIL import Image

    hashes: list[bytes] = []
    for zoom in _ZOOMS:
        side = min(grey.size) * zoom
        left, top = (grey.width - side) / 2, (grey.height - side) / 2
        box = left, top, min(left + side, grey.width), min(top + side, grey.height)
        tile = grey.resize((_TILE_SIDE, _TILE_SIDE), Image.Resampling.LANCZOS, box)
        bits = imagehash.phash(tile, hash_size=16).hash
        if np.ptp(np.asarray(tile)) > _FLAT_RANGE and bits.sum() >= _LEAST_BITS:
            hashes.append(np.packbits(bits).tobytes())
        elif hashes:
            hashes.append(hashes[-1])
        else:
            return None
    return b"".join(hashes)
