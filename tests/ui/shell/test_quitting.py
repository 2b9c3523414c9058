"""The end of the window's process."""

import os
import subprocess
import sys

import pytest

QUITTING = """
import asyncio, sys
from PySide6.QtWidgets import QApplication
from scout_app.cli.main import main
from scout_ui.shell.desk import Desk

async def busy(desk):
    {how}
    while True:
        await asyncio.sleep(0)
        asyncio.get_running_loop()

Desk.open = lambda desk, *_: desk.engine.start(desk, busy(desk), print)
sys.exit(main())
"""


@pytest.mark.slow
@pytest.mark.parametrize("how", ["desk.quit_requested.emit()", "QApplication.exit()"])
def test_work_under_way_is_cancelled_without_an_error(tmp_path, how):
    command = [sys.executable, "-c", QUITTING.format(how=how), "--data-dir", tmp_path]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "SCOUT_OFFLINE": "1"}
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, check=False, timeout=90)
    assert (ended.returncode, ended.stdout) == (0, "")
