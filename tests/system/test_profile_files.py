import pytest

from scout_app.judge.profile import shipped_profiles
from scout_app.model.errors import InvalidInput, ScoutError
from scout_app.system.profile_files import ProfileFiles

FLAGSHIP = shipped_profiles()["laptop-ram-ddr4"]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profiles"


@pytest.fixture
def files(folder):
    return ProfileFiles(folder)


def changed(**fields):
    return FLAGSHIP.model_copy(update=fields)


def test_without_a_folder_there_are_the_shipped_profiles(files):
    assert files.all() == shipped_profiles()
    assert files.get("Laptop-RAM-DDR4") == FLAGSHIP


def test_an_unknown_name_is_answered_with_the_known_ones(files):
    with pytest.raises(InvalidInput, match=r"no profile “toaster”.*laptop-ram-ddr4"):
        files.get("toaster")


def test_a_saved_profile_comes_back_the_same_and_can_be_deleted(files, folder):
    mine = changed(name="Für Jörg", title="yes: *really*")
    files.save(mine)
    assert ProfileFiles(folder).get("für jörg") == mine
    assert not files.is_shipped(mine.name)
    files.delete("FÜR JÖRG")
    assert list(folder.iterdir()) == []


def test_a_shipped_profile_is_edited_and_reverted(files):
    files.save(changed(name="LAPTOP-ram-ddr4", title="Edited"))
    assert files.all()[FLAGSHIP.name] == changed(title="Edited")
    assert files.is_edited(FLAGSHIP.name)
    files.delete(FLAGSHIP.name)
    assert files.all() == shipped_profiles()
    assert not files.is_edited(FLAGSHIP.name)


def test_a_name_in_another_letter_case_is_the_same_file(files, folder):
    files.save(changed(name="mine"))
    files.save(changed(name="MINE", title="Second"))
    assert [path.name for path in folder.iterdir()] == ["mine.yaml"]
    assert files.get("mine").title == "Second"


@pytest.mark.parametrize("name", ["../up", "a/b", "a\\b", "c:", ".hidden", "end.", "NUL", "com1"])
def test_a_name_must_be_safe_as_a_file_name(files, folder, name):
    with pytest.raises(InvalidInput, match="name"):
        files.save(changed(name=name))
    assert not folder.exists()


def test_a_bad_file_is_named_with_its_line_and_spoils_no_other(files, folder):
    folder.mkdir()
    (folder / "good.yaml").write_text("kind: ssd\n", encoding="utf-8")
    bad = folder / "bad.yaml"
    bad.write_text("kind: ram\nrequirements:\n  speed: {at_least: fast}\n", encoding="utf-8")
    assert set(files.all()) == {*shipped_profiles(), "good"}
    assert files.problems["bad"].startswith(
        "bad.yaml, line 3: “requirements.speed.at_least” should be a number"
    )
    with pytest.raises(InvalidInput, match="line 3"):
        files.get("bad")
    bad.unlink()
    files.all()
    assert files.problems == {}


def test_a_folder_that_cannot_be_written_is_explained(files, folder):
    folder.write_text("in the way", encoding="utf-8")
    with pytest.raises(ScoutError, match="cannot write"):
        files.save(FLAGSHIP)
