import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.judge.photo_hash import hash_photo
from scout_app.judge.photo_index import PhotoIndex
from scout_app.practice.photos import Photo, Subject, jpeg

LABEL = ("Brand", "16GB DDR4-3200", "Small print")


def test_a_photo_is_always_drawn_alike():
    photo = Photo(Subject.SODIMM_KIT, 1, LABEL)
    assert jpeg.__wrapped__(photo) == jpeg.__wrapped__(photo)


@pytest.mark.slow
def test_other_seeds_and_views_differ_while_a_smaller_copy_matches():
    photos = [Photo(subject, seed, LABEL, seed % 2) for subject in Subject for seed in range(4)]
    far, near = PhotoIndex(max_distance=60), PhotoIndex(max_distance=35)
    for number, photo in enumerate(photos):
        fingerprint = hash_photo(jpeg(photo))
        assert far.matches(fingerprint) == []
        far.add(number, fingerprint)
        near.add(number, fingerprint)
    for number in range(0, len(photos), 4):
        assert near.matches(hash_photo(jpeg(photos[number], 512))) == [number]


@given(st.sampled_from(Subject), st.integers(), st.lists(st.text(max_size=40), max_size=4), st.integers(0, 9))
def test_an_address_holds_the_whole_photo(subject, seed, label, view):
    photo = Photo(subject, seed, tuple(label), view)
    assert Photo.in_path(f"/images/{photo.token}.jpg") == photo


def test_any_label_can_be_drawn():
    for label in ((), ("",), ("パソコン\n😀 " * 30,)):
        assert jpeg(Photo(Subject.GENERIC, 0, label)).startswith(b"\xff\xd8")
