import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from scout_app.cli.self_checks import CHECKS
from scout_ui.self_check import is_painted
from tests.support.command import SCOUT


def only(part):
    return [word for other in CHECKS if other != part for word in ("--skip", other)]


@pytest.mark.slow
def test_a_whole_copy_passes_and_leaves_the_data_folder_alone():
    result = subprocess.run([*SCOUT, "self-test", "--format", "json"], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    results = {row["part"]: row["result"] for row in json.loads(result.stdout)}
    assert results.pop("keyring") == "unavailable"
    assert {results.pop("notifications"), results.pop("browser")} <= {"ok", "unavailable"}
    assert results["window"] == "ok" and set(results.values()) == {"ok"}
    assert not Path(os.environ["SCOUT_HOME"]).exists()


@pytest.mark.parametrize(
    ("part", "lost"),
    [
        ("hashing", "numpy"),
        ("notifications", "desktop_notifier"),
        ("migrations", "alembic.config"),
        ("modules", "scout_ui.app"),
    ],
)
def test_a_missing_module_fails_its_part_by_name(scout, monkeypatch, part, lost):
    monkeypatch.setitem(sys.modules, lost, None)
    result = scout("self-test", *only(part))
    assert result.code == 1
    assert lost in result.out
    assert result.err == f"The self-test failed: {part}.\n"


def test_an_unknown_part_is_refused(scout):
    result = scout("self-test", "--skip", "kitchen")
    assert (result.code, result.out) == (2, "")
    assert "kitchen" in result.err


def test_a_blank_window_does_not_count_as_painted():
    picture = QImage(800, 600, QImage.Format.Format_RGB32)
    picture.fill("grey")
    assert not is_painted(picture)
