import random

import pytest
from PIL import Image, ImageDraw

from scout_app.judge.photo_files import MAX_PHOTO_BYTES
from scout_app.judge.photo_hash import HASH_BYTES, hash_photo, is_placeholder_address
from scout_app.judge.photo_index import PhotoIndex
from scout_app.model.errors import InvalidInput
from tests.support.photos import COPIES, HAND_CROP, drawn_photo, encoded


@pytest.fixture(scope="module")
def index():
    index = PhotoIndex()
    for seed in range(6):
        index.add(seed, hash_photo(encoded(drawn_photo(seed))))
    return index


@pytest.mark.parametrize("kind", [kind for kind in COPIES if kind != HAND_CROP])
def test_a_copy_matches_its_original_alone(index, kind):
    assert index.matches(hash_photo(COPIES[kind](drawn_photo(3), random.Random(1)))) == [3]


def test_another_photo_matches_nothing(index):
    assert index.matches(hash_photo(encoded(drawn_photo(99)))) == []


def test_a_photo_is_turned_as_its_camera_says(index):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert index.matches(hash_photo(encoded(drawn_photo(2).rotate(90, expand=True), exif=exif))) == [2]


def test_a_transparent_margin_is_a_white_one(index):
    sheet = Image.new("RGBA", (800, 800))
    sheet.paste(drawn_photo(4), (40, 100))
    assert index.matches(hash_photo(encoded(sheet, "PNG"))) == [4]


@pytest.mark.parametrize(("colour", "size"), [("white", (300, 200)), ("red", (300, 200)), ("black", (1, 1))])
def test_a_blank_picture_has_no_hash(colour, size):
    assert hash_photo(encoded(Image.new("RGB", size, colour))) is None


def test_a_no_photo_pictogram_has_no_hash():
    picture = Image.new("RGB", (400, 300), "#eeeeee")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((130, 100, 270, 200), 12, outline="#999999", width=8)
    pen.ellipse((175, 125, 225, 175), outline="#999999", width=8)
    assert hash_photo(encoded(picture, "PNG")) is None


def test_placeholder_addresses():
    assert is_placeholder_address("https://img.example/static/no_image_placeholder.png")
    assert not is_placeholder_address("https://img.example/1234.jpg?fallback=placeholder")


@pytest.mark.parametrize("side", [7100, 20_000])
def test_too_many_pixels_are_refused(side):
    with pytest.raises(InvalidInput, match="50 megapixels"):
        hash_photo(encoded(Image.new("1", (side, 10_000)), "PNG"))


def test_too_many_bytes_are_refused():
    with pytest.raises(InvalidInput, match="10 MB"):
        hash_photo(bytes(MAX_PHOTO_BYTES + 1))


@pytest.mark.parametrize("length", [0, 20, 2000])
def test_a_cut_off_file_is_refused(length):
    with pytest.raises(InvalidInput, match="damaged"):
        hash_photo(encoded(drawn_photo(1))[:length])


def test_the_index_keeps_everything_as_it_grows(monkeypatch):
    monkeypatch.setattr("scout_app.judge.photo_index._PHOTOS_A_BLOCK", 16)
    rng, index = random.Random(1), PhotoIndex()
    hashes = [rng.randbytes(HASH_BYTES) for _ in range(40)]
    assert index.matches(hashes[0]) == []
    for key, photo_hash in enumerate(hashes):
        index.add(key, photo_hash)
        assert index.matches(hashes[key // 2]) == [key // 2]


@pytest.mark.parametrize(("bits", "found"), [(36, [1]), (37, [])])
@pytest.mark.parametrize("shift", [0, 110, 200])
def test_the_limit_is_36_bits(bits, found, shift):
    index = PhotoIndex()
    index.add(1, bytes(HASH_BYTES))
    assert index.matches(((2**bits - 1) << shift).to_bytes(32) * 12) == found


@pytest.mark.parametrize("shift", [0, 110, 200])
def test_a_rough_index_misses_no_match(shift):
    index = PhotoIndex(rough=True)
    index.add(1, bytes(HASH_BYTES))
    index.add(2, b"\xff" * HASH_BYTES)
    assert index.matches(((2**36 - 1) << shift).to_bytes(32) * 12) == [1]
