"""The cards that a start shows before the engine has loaded."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from scout_app.cli.engines import scout_on_practice_port
from scout_app.model.deal import Board
from scout_app.store.codec import encode
from scout_app.system.clock import SystemClock
from scout_ui.shell.last_cards import LastCards
from scout_ui.shell.last_sight import FILE, LastSight, last_sight
from scout_ui.shell.sidebar import Sidebar
from scout_ui.shell.window import MainWindow
from tests.support.bikes import titles
from tests.support.made_up_deals import BOARD
from tests.support.window import App
from tests.ui.deals.test_triage import opened

SIGHT = LastSight(
    theme="dark",
    watches=((3, "Mémoire 🧠"),),
    hidden_pages=("Market",),
    watch_id=3,
    as_table=False,
    order="RANK",
    deals=(*BOARD.deals, *BOARD.filtered),
    site_titles=(("ebay", "de", "eBay"),),
    photos=(("https://i.ebayimg.com/1.jpg", "photo-cache/1"),),
)
OPENING = """
import pathlib, sys
from scout_app.cli.main import main
from scout_ui.deals.grid import DealGrid
from scout_ui.opening import opening
with opening(pathlib.Path(sys.argv[1]), demo=False) as (window, _):
    grid = window.findChild(DealGrid)
    print(grid.isVisible(), len(grid.deals), {"pydantic", "sqlalchemy", "asyncio"} & set(sys.modules))
"""
INTERRUPTED = """
import pathlib, signal, sys
from scout_ui.deals.delegate import DealDelegate
from scout_ui.opening import opening
signal.signal(signal.SIGINT, signal.default_int_handler)
DealDelegate.paint = lambda *_: signal.raise_signal(signal.SIGINT)
with opening(pathlib.Path(sys.argv[1]), demo=False):
    print("went on")
"""
SLOW = """
import pathlib, sys, time
from scout_ui.opening import opening
from scout_ui.shell.last_cards import LastCards
LastCards.paintEvent = lambda *_, delays=[0.6]: time.sleep(delays.pop() if delays else 0)
with opening(pathlib.Path(sys.argv[1]), demo=False) as (window, _):
    print(window.findChild(LastCards).photos.is_idle)
"""
REFUSED = """
import pathlib, sys
from scout_app.model.errors import ScoutError
from scout_ui.opening import opening
from scout_ui.widgets.dialogs import Notice
from tests.support.themed import visible_text
Notice.exec = lambda notice: print(visible_text(notice))
sys.argv[0] = "{program}"
with opening(pathlib.Path(sys.argv[1]), demo=False, minimised={minimised}):
    raise ScoutError("It was written by a newer Scout.")
"""


def test_it_reads_what_the_codec_wrote(tmp_path):
    (tmp_path / FILE).write_text(encode(SIGHT), encoding="utf-8")
    assert last_sight(tmp_path) == SIGHT


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"theme": "dark"}',
        *(encode(SIGHT).replace(word, '"other"') for word in ('"offer"', '"dark"')),
    ],
)
def test_one_in_another_form_is_passed_over(tmp_path, text):
    (tmp_path / FILE).write_text(text, encoding="utf-8")
    assert last_sight(tmp_path) is None


def started(script, folder):
    (folder / FILE).write_text(encode(SIGHT), encoding="utf-8")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", script, folder]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_its_cards_are_shown_without_the_heavy_libraries(tmp_path):
    assert started(OPENING, tmp_path).stdout.split() == ["True", str(len(SIGHT.deals)), "set()"]


def test_a_slow_first_painting_leaves_the_photos_their_time(tmp_path):
    assert started(SLOW, tmp_path).stdout.split() == ["True"]


def test_ctrl_c_while_they_are_painted_ends_scout_quietly(tmp_path):
    ended = started(INTERRUPTED, tmp_path)
    assert ended.returncode != 0
    assert not ended.stdout and "Traceback" not in ended.stderr


def test_a_start_shows_the_last_cards_until_it_has_the_real_ones(open_app, market, qtbot):
    before = opened(open_app)
    folder, theme, seen = before.scout.folder, before.window.theme, titles(before)
    before.close()
    sight = last_sight(folder.root)
    assert [deal.listing.title for deal in sight.deals] == seen

    window, cards = MainWindow(theme, demo=False), LastCards(sight, folder.root)
    gone = []
    cards.destroyed.connect(lambda: gone.append(True))
    window.show_last_sight(sight, cards)
    scout = scout_on_practice_port(folder, market.port, SystemClock())
    scout.boards.hide(sight.deals[0].offer.id)
    app = App(qtbot, scout, theme, window)
    try:
        assert cards.isVisible() and not cards.grid.isEnabled()
        app.desk.open()
        app.until(lambda: gone)
        assert (window.place, titles(app)) == (sight.watch_id, seen[1:])
    finally:
        app.close()


def test_they_do_not_give_way_to_the_top_deals_of_only_some_watches(open_app, monkeypatch):
    monkeypatch.setattr("scout_ui.deals.page._PATIENCE_SECONDS", 0)
    app = opened(open_app)
    page, partial = app.window.deals, []
    monkeypatch.setattr(type(app.scout.boards), "last_tops", lambda *_: Board())
    monkeypatch.setattr(page.view, "show_board", partial.append)
    app.until(lambda: page._top)
    page.rest()
    page.show_watch(None)
    page.view.wait_behind(LastCards(SIGHT, app.scout.folder.root))
    app.until(lambda: not page.view.is_waiting)
    assert titles(app) and not partial


def test_a_window_without_cards_leaves_none_behind(app):
    file = app.scout.folder.root / FILE
    file.write_text(encode(replace(SIGHT, watch_id=None)), encoding="utf-8")
    app.close()
    assert not file.exists()


def test_closing_before_the_board_is_read_keeps_them(app):
    file = app.scout.folder.root / FILE
    file.write_text(encode(SIGHT), encoding="utf-8")
    app.window.deals.view.wait_behind(LastCards(SIGHT, file.parent))
    app.window.hide()
    assert last_sight(file.parent) == SIGHT


def test_a_watch_that_they_lacked_takes_its_place_in_the_sidebar(qtbot):
    sidebar = Sidebar(demo=False)
    qtbot.addWidget(sidebar)
    sidebar.show_places({1: "RAM", 3: "Drive"}, ())
    sidebar.show_places({1: "RAM", 2: "Restored", 3: "Drive"}, ())
    sidebar.show()
    qtbot.waitUntil(lambda: sidebar.entries[1].y() < sidebar.entries[2].y() < sidebar.entries[3].y())
    assert [place for place in sidebar.entries if isinstance(place, int)] == [1, 2, 3]


@pytest.mark.skipif(sys.platform == "win32", reason="there the launcher says why")
@pytest.mark.parametrize(
    ("program", "minimised", "is_told"),
    [("scout", False, True), ("scout-gui", True, True), ("scout", True, False)],
)
def test_a_failed_start_says_why_behind_them_or_without_a_console(tmp_path, program, minimised, is_told):
    script = REFUSED.format(program=program, minimised=minimised)
    assert ("written by a newer Scout" in started(script, tmp_path).stdout) == is_told
