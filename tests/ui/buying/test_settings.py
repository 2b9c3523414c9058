import pytest
from PySide6.QtCore import Qt

from scout_app.model.disk_full import DiskFull
from scout_app.trade.budget import Limits
from scout_ui.widgets.dialogs import Notice
from tests.support.hunt import euros

pytestmark = pytest.mark.money


@pytest.fixture
def buyer(go_shopping):
    made = go_shopping(ceiling=None)
    made.app.scout.preferences.change({"sites": "vinted, ebay"})
    made.app.window.show_settings("buying")
    made.section = made.app.window.settings.sections["buying"]
    made.app.until(lambda: made.section.sites)
    return made


def enter(qtbot, field, text):
    field.edit.clear()
    qtbot.keyClicks(field.edit, text)
    qtbot.keyClick(field.edit, Qt.Key_Return)


def test_limits_are_saved_and_a_slip_leaves_them_as_they_were(qtbot, buyer):
    fields, app = buyer.section.limits.fields, buyer.app
    enter(qtbot, fields["monthly"], "300")
    enter(qtbot, fields["item_cap"], "99,50")
    app.until(lambda: buyer.trade.budget.balance().limits == Limits(euros(300), euros("99.50")))
    app.sees("€300", buyer.section.limits)
    enter(qtbot, fields["monthly"], "lots")
    app.sees("Not saved.", fields["monthly"])
    enter(qtbot, fields["item_cap"], "")
    app.until(lambda: buyer.trade.budget.balance().limits == Limits(euros(300)))


def test_a_watch_may_buy_only_with_a_ceiling(qtbot, buyer):
    row, app, ceilings = buyer.section.watches[buyer.watch.id], buyer.app, buyer.trade.switches.ceilings
    app.click(row.toggle)
    app.sees("Type the most", row)
    assert row.toggle.x() == 0
    assert not row.toggle.isChecked()
    enter(qtbot, row.ceiling, "80")
    app.click(row.toggle)
    app.until(lambda: ceilings() == {buyer.watch.id: euros(80)})
    enter(qtbot, row.ceiling, "70")
    app.until(lambda: ceilings() == {buyer.watch.id: euros(70)})
    app.click(row.toggle)
    app.until(lambda: not ceilings())


def test_each_site_says_how_far_it_is_trusted(buyer, shop):
    sites, app = buyer.section.sites, buyer.app
    shop.forget_lessons = lambda site: setattr(shop, "version", None)
    assert [sites[site].mode.mark.text for site in ("ebay", "vinted")] == ["Guided", "One click"]
    app.click(buyer.section.rehearsal_only)
    app.until(lambda: sites["vinted"].mode.mark.text == "Rehearsal")
    app.click(sites["vinted"].forget)
    app.click("Forget", app.dialog(Notice))
    app.until(lambda: sites["vinted"].mode.mark.text == "Guided")
    assert sites["vinted"].forget.isHidden()


def test_a_switch_that_could_not_be_stored_goes_back(buyer, monkeypatch):
    def full(*_):
        raise DiskFull("the database")

    toggle = buyer.section.rehearsal_only
    monkeypatch.setattr(buyer.trade.audit, "write", full)
    buyer.app.click(toggle)
    assert toggle.isChecked()
    buyer.app.sees("Not saved.")
    assert not (toggle.isChecked() or buyer.trade.switches.positions().rehearsal_only)


def test_the_breaker_gives_its_reason_and_the_stop_switch_holds_until_turned_back(buyer):
    switches, app = buyer.trade.switches, buyer.app
    switches.enable(buyer.watch.id, euros(150))
    with buyer.trade.records.writing() as connection:
        switches.trip(connection, "A receipt differed.")
    app.sees("A receipt differed.", app.window.money_banner)
    app.click("Stop all buying")
    app.sees("All buying is stopped. Buying turned itself off. A receipt differed.", buyer.section)
    app.click("Turn buying back on")
    app.until(lambda: buyer.section.halt.isHidden() and app.window.money_banner.isHidden())
    assert not switches.positions().stopped
