import os
import tempfile
from pathlib import Path

from scout_automation.scratch import scratch_folder


def test_a_new_browser_clears_away_only_what_a_killed_scout_left(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with scratch_folder() as in_use:
        for name in ("scout-bleft", "scout-bfresh", "scout-backups"):
            (tmp_path / name).mkdir()
            (tmp_path / name / ("mine.zip" if name == "scout-backups" else "in-use")).touch()
        for old in (in_use, tmp_path / "scout-bleft", tmp_path / "scout-backups"):
            os.utime(old, (0, 0))

        with scratch_folder():
            assert Path(in_use).is_dir()

    assert {path.name for path in tmp_path.iterdir()} == {"scout-bfresh", "scout-backups"}


def test_a_folder_that_a_kill_left_before_its_lock_goes_too(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    left, fresh = (Path(tempfile.mkdtemp(prefix="scout-b")) for _ in range(2))
    os.utime(left, (0, 0))

    with scratch_folder():
        assert (left.exists(), fresh.exists()) == (False, True)
