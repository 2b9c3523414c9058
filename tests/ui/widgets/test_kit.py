import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLineEdit

from scout_ui.theme.colours import DARK
from scout_ui.widgets.buttons import Button, Toggle
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.dialogs import FittedDialog
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Collapsible, FittedColumn, PageHeader
from scout_ui.widgets.labels import ElidedLabel, Label, body, breakable, plain_tooltip
from scout_ui.widgets.layouts import FlowLayout, clear, column, holder, row
from scout_ui.widgets.notices import Banner, StatePanel, StateStack
from scout_ui.widgets.rows import Cell, Heading, Row, Rows
from scout_ui.widgets.segments import SegmentedTabs
from scout_ui.widgets.work import WorkBanner
from tests.support.made_up_deals import MARKUP
from tests.support.themed import colours_in, visible_buttons, visible_text


@pytest.fixture
def show(qtbot):
    def show(widget):
        qtbot.addWidget(widget)
        widget.show()
        return widget

    return show


def test_markup_in_a_label_takes_the_room_of_its_letters(show):
    label = show(Label(MARKUP))
    assert label.sizeHint().width() >= label.fontMetrics().horizontalAdvance(MARKUP) - 1


def test_a_tooltip_reads_back_as_the_text_it_was_given():
    document = QTextDocument()
    document.setHtml(plain_tooltip(f"{MARKUP}\nsecond line"))
    assert document.toPlainText() == f"{MARKUP}\nsecond line"


def test_an_elided_label_offers_its_whole_text_only_when_cut(show):
    label = show(ElidedLabel("A title that is rather long"))
    assert label.toolTip() == ""
    label.resize(40, 20)
    assert "A title that is rather long" in label.toolTip()


def test_long_text_cannot_widen_a_page(show):
    page = show(holder(column(PageHeader("W" * 500, "W" * 500), body("W" * 500))))
    assert page.minimumSizeHint().width() < 100


def test_a_progress_bar_on_a_banner_shows_how_much_is_left(show):
    banner = show(WorkBanner(None))
    banner.show_message("Copying…")
    banner.bar.show()
    assert DARK.window in colours_in(banner.bar)


def test_an_amount_keeps_its_currency_on_the_same_line():
    assert breakable("4 € below 103,99 zł at 3 Ftl") == "4\u00a0€ below 103,99\u00a0zł at 3 Ftl"


def test_only_very_long_words_become_breakable():
    assert breakable("Arbeitsspeicher M471A2K43DB1-CWE") == "Arbeitsspeicher M471A2K43DB1-CWE"
    assert max(map(len, breakable("x" * 500).split("\u200b"))) < 30


def test_an_ampersand_in_a_button_is_no_shortcut(show):
    assert show(Button("Black&Decker")).shortcut().isEmpty()


def test_a_toggle_answers_to_its_text_and_the_space_bar(qtbot, show):
    toggle = show(Toggle("Scan in the background"))
    qtbot.mouseClick(toggle, Qt.LeftButton, pos=QPoint(toggle.width() - 4, 12))
    assert toggle.isChecked()
    assert DARK.fill in colours_in(toggle)
    qtbot.keyClick(toggle, Qt.Key_Space)
    assert not toggle.isChecked()


def test_a_banner_shows_only_with_a_message(qtbot, show):
    banner = Banner()
    page = show(holder(column(banner)))
    assert not banner.isVisible()
    banner.show_message("The site is blocked", "error", "Open it")
    assert DARK.danger_soft in colours_in(banner)
    with qtbot.waitSignal(banner.action_clicked):
        visible_buttons(page)["Open it"].click()


def test_a_state_leaves_nothing_of_the_one_before(show):
    panel = show(StatePanel())
    panel.show_error("No connection", "Try again")
    panel.show_loading("Asking the sites")
    assert (visible_text(panel), visible_buttons(panel)) == ("Asking the sites", {})
    panel.show_empty("Nothing yet")
    assert not panel.progress.isVisible()


def test_an_error_replaces_the_hint_until_it_is_cleared(show):
    form = show(FormRow("Name", QLineEdit(), "Shown in the sidebar"))
    form.set_error("Give it a name")
    assert visible_text(form) == "Name\nGive it a name"
    assert DARK.danger in colours_in(form.field)
    form.set_error("")
    assert visible_text(form) == "Name\nShown in the sidebar"
    assert DARK.danger not in colours_in(form.field)


def test_tabs_count_and_fall_back_when_the_current_one_goes(show):
    tabs, chosen = show(SegmentedTabs({"a": "All", "b": "Best"})), []
    tabs.changed.connect(chosen.append)
    tabs.set_count("b", 1200)
    visible_buttons(tabs)["Best  1,200"].click()
    tabs.set_available("b", False)
    assert chosen == ["b", "a"]


def test_a_collapsible_opens_on_a_click(show):
    section = show(Collapsible("More"))
    section.content.addWidget(Label("Inside"))
    assert visible_text(section) == ""
    section.header.click()
    assert visible_text(section) == "Inside"


def test_a_flow_wraps_when_the_row_is_full(show):
    chips = [Chip(Mark("tag")) for _ in range(3)]
    page = holder(FlowLayout(*chips))
    page.setFixedWidth(chips[0].width() * 2 + 10)
    show(page)
    assert chips[0].y() == chips[1].y() < chips[2].y()


def test_clearing_reaches_nested_layouts(show):
    page = show(holder(column(Label("Outer"), row(Label("Inner")))))
    clear(page.layout())
    assert (visible_text(page), page.layout().count()) == ("", 0)


def test_a_state_stack_tells_a_retry_from_the_button_of_an_empty_state(show, qtbot):
    states = show(StateStack(Label("Content"), "Loading…"))
    states.show_error("It broke.")
    with qtbot.waitSignal(states.retry_clicked), qtbot.assertNotEmitted(states.action_clicked):
        visible_buttons(states)["Try again"].click()
    states.show_empty("Nothing", "Add one.", "Add", icon="mdi6.plus")
    with qtbot.waitSignal(states.action_clicked), qtbot.assertNotEmitted(states.retry_clicked):
        visible_buttons(states)["Add"].click()
    states.show_content()
    assert visible_text(states) == "Content"


def test_a_table_keeps_its_chosen_row_and_can_be_told_to_choose_the_key_zero(show):
    rows = [Row(key, [Cell(str(key))]) for key in (2, 1, 0)]
    table = show(Rows("Numbers", Heading("Number")))
    table.show_rows(rows, 1)
    table.show_rows(rows)
    assert table.key == 1
    table.show_rows(rows, 0)
    assert table.key == 0


def test_a_fitted_dialog_grows_with_its_text_until_that_has_to_scroll(show, qtbot):
    dialog, scrolled, text = FittedDialog(), FittedColumn(200), body("One line")
    scrolled.content.addWidget(text)
    dialog.setLayout(column(scrolled))
    assert show(dialog).height() < 40
    text.setText("A line\n" * 50)
    qtbot.waitUntil(lambda: dialog.height() == 200)


@pytest.mark.slow
def test_the_kit_and_the_theme_load_none_of_the_engines_libraries():
    code = """
import pkgutil, sys, importlib, scout_ui.theme, scout_ui.widgets
for package in (scout_ui.theme, scout_ui.widgets):
    for module in pkgutil.iter_modules(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print(*{"pydantic", "sqlalchemy", "httpx", "babel", "ruamel.yaml"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
