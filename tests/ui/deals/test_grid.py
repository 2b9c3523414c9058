import pytest
from PySide6.QtCore import QPoint, Qt

from scout_app.model.deal import Board
from tests.support.made_up_deals import BARGAIN, BOARD, deal, offer, plain_deals
from tests.support.themed import colours_in


def card(view, row):
    return view.grid.visualRect(view.grid.model().index(row))


@pytest.mark.parametrize("width", [822, 1001, 1400])
def test_cards_fill_the_row(make_view, width):
    view = make_view(Board(deals=plain_deals(range(1, 9))))
    view.resize(width, 590)
    last = card(view, view.grid.columns - 1)
    assert last.top() == 0
    assert 0 <= view.grid.viewport().width() - last.right() < 10


def test_two_columns_fit_beside_the_pane_in_the_smallest_window(qtbot, view):
    qtbot.mouseClick(view.grid.viewport(), Qt.LeftButton, pos=card(view, 2).center())
    qtbot.waitUntil(lambda: view.grid.columns == 2)
    assert view.detail.deal == view.grid.deals[2]
    assert card(view, 1).top() == card(view, 0).top()
    assert view.width() == 822


def test_only_the_photos_on_screen_and_two_rows_on_are_fetched(qtbot, make_view, fetched):
    view = make_view(Board(deals=(*plain_deals(range(1, 20)), *[deal(offer(99))] * 50_000)))
    qtbot.waitUntil(lambda: "#ff0000" in colours_in(view.grid))
    wanted = {f"photo-{number}-0" for number in range(1, len(view.grid.deals_in_view()) + 7)}
    qtbot.waitUntil(lambda: set(fetched) >= wanted)
    assert set(fetched) == wanted


def test_new_rows_keep_the_selection_and_the_cards_in_view(qtbot, make_view):
    view, changes = make_view(Board(deals=plain_deals(range(100, 3000)))), []
    view.select(2500)
    qtbot.waitUntil(lambda: view.grid.columns == 2)
    before = card(view, 2400)
    assert view.grid.viewport().rect().contains(before.center())
    view.results.selection_changed.connect(changes.append)
    view.show_board(Board(deals=plain_deals(range(90, 3000))))
    assert (view.selected.offer.id, changes) == (2500, [])
    assert card(view, 2410) == before


def test_at_the_top_a_new_best_deal_comes_into_view(make_view):
    view = make_view(Board(deals=plain_deals(range(10, 60))))
    view.show_board(Board(deals=plain_deals(range(1, 60))))
    assert view.grid.indexAt(QPoint(5, 5)).row() == 0


def test_the_keyboard_walks_opens_and_closes(qtbot, view):
    qtbot.keyClick(view.grid, Qt.Key_Right)
    assert view.selected == BARGAIN
    qtbot.waitUntil(lambda: view.grid.columns == 2)
    for key in (Qt.Key_Right, Qt.Key_Right, Qt.Key_Down):
        qtbot.keyClick(view.grid, key)
    with qtbot.waitSignal(view.open_requested) as opened:
        qtbot.keyClick(view.grid, Qt.Key_Return)
    assert opened.args == [view.grid.deals[3].listing]
    qtbot.keyClick(view.grid, Qt.Key_Escape)
    assert not view.detail.isVisible()


def test_a_screen_reader_hears_what_the_card_shows(view):
    spoken = view.grid.model().index(0).data(Qt.AccessibleTextRole)
    assert spoken.endswith(
        "≈ €62.90 delivered, −37%, Exceptional deal, Fits · 32 GB, +1 site, "
        "New find, Kleinanzeigen, 12 min ago"
    )


def test_markup_in_a_cards_tooltip_is_escaped(view):
    assert "&lt;b&gt;Bold" in view.grid.model().index(1).data(Qt.ToolTipRole)


@pytest.mark.parametrize("title", ["", " \n ", "🔥" * 300, "שלום " * 50])
def test_any_title_can_be_painted(qtbot, make_view, title):
    view = make_view(Board(deals=(deal(offer(1, title=title)),)))
    qtbot.waitUntil(lambda: "#ff0000" in colours_in(view.grid))


def test_a_slow_shaky_click_keeps_its_card_while_the_pane_opens(qtbot, view):
    spot = card(view, 1).center()
    qtbot.mousePress(view.grid.viewport(), Qt.LeftButton, pos=spot)
    qtbot.waitUntil(lambda: view.grid.columns == 2)
    qtbot.mouseMove(view.grid.viewport(), card(view, 0).center())
    qtbot.mouseRelease(view.grid.viewport(), Qt.LeftButton, pos=card(view, 0).center())
    assert view.selected == BOARD.deals[1]
