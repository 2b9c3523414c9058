from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from scout_app.model.money import Money
from scout_app.model.watch import SiteChoice, Watch
from scout_app.practice.gixen import Mishap
from scout_app.practice.stock import Ad, Auction
from scout_app.trade.budget import Limits
from scout_ui.snipes.dialog import SnipeDialog
from scout_ui.snipes.list import SnipeList
from scout_ui.snipes.settings import GixenCard
from tests.support.hunt import KIT, euros

pytestmark = pytest.mark.money


def find_auction(app, market, converted_from=None, *, allowed=True, title=KIT, **fields):
    terms = Auction(datetime.now(UTC) + timedelta(hours=5), 3, converted_from)
    market.stock.add(Ad("ebay", title, Decimal(40), shipping=Decimal(5), auction=terms, photos=(), **fields))
    app.scout.preferences.change({"country": "DE", "currency": "EUR"})
    watch = app.scout.watches.save(
        Watch(name="RAM", phrases=("ddr4 32gb",), profile="laptop-ram-ddr4", sites=(SiteChoice("ebay"),))
    )
    app.run(app.scout.scanner.scan_now())
    app.services.trade.budget.set_limits(Limits(monthly=euros(200)))
    if allowed:
        app.services.trade.switches.enable(watch.id, euros(120))
        app.services.trade.switches.set_rehearsal_only(False)
    return app.scout.boards.of_watch(watch.id).deals[0]


def open_dialog(app, deal):
    dialog = SnipeDialog(app.services, deal, app.window)
    dialog.open()
    return dialog


def shown(app, widget):
    app.qtbot.addWidget(widget)
    widget.show()
    return widget


def test_enter_confirms_nothing_and_a_double_click_bids_once(app, market):
    deal = find_auction(app, market)
    dialog = open_dialog(app, deal)
    cancel = dialog.close_button.geometry()
    app.until(dialog.confirm.isEnabled)
    app.sees("A winning bid binds you", dialog)
    app.until(lambda: dialog.confirm.x() > cancel.right() and dialog.close_button.geometry() == cancel)
    assert dialog.form.edit.text() == deal.suggested_bid.plain
    for widget in (dialog.form.edit, dialog.confirm, dialog):
        app.qtbot.keyClick(widget, Qt.Key.Key_Return)
    dialog.form.edit.setText("116")
    assert not dialog.confirm.isEnabled()
    app.sees("€121 is above the watch's ceiling", dialog)
    dialog.form.edit.setText("a lot")
    app.sees("is not an amount", dialog)
    assert market.gixen.adds == []

    dialog.form.edit.setText("70,50")
    app.sees("€75.50", dialog)
    dialog.form.grouped.setChecked(True)
    app.click("Bid up to €70.50", dialog)
    app.click(dialog.confirm)
    app.sees("Gixen will bid up to €70.50", dialog)
    assert [(add.maximum, add.group) for add in market.gixen.adds] == [(Decimal("70.50"), 1)]


def test_a_maximum_is_changed_by_cancelling_first(app, market):
    deal = find_auction(app, market, Money.of(34, "GBP"))
    for maximum in (50, 60):
        dialog = open_dialog(app, deal)
        if market.gixen.snipes:
            app.click("Cancel the snipe", dialog)
        app.sees("bids are in GBP", dialog)
        dialog.form.edit.setText(str(maximum))
        app.click(f"Bid up to £{maximum}", dialog)
        app.sees(f"Gixen will bid up to £{maximum}", dialog)
        dialog.reject()
    assert [snipe.maximum for snipe in market.gixen.snipes.values()] == [60]


def test_a_new_installation_asks_for_a_ceiling_and_only_rehearses(app, market):
    dialog = open_dialog(app, find_auction(app, market, allowed=False))
    app.sees("Buying is off for this watch", dialog)
    app.until(lambda: dialog.form.enable.visibleRegion().boundingRect() == dialog.form.enable.rect())
    dialog.form.edit.setText("70")
    dialog.form.enable.ceiling.edit.setText("100")
    app.click("Turn buying on", dialog)
    app.click("Rehearse a bid of €70", dialog)
    app.sees("Scout would have bid up to €70", dialog)
    assert market.gixen.adds == []


def test_without_gixen_the_numbers_are_handed_over_and_listed(app, market):
    snipes = shown(app, SnipeList(app.services))
    app.sees("No snipes yet", snipes)
    market.gixen.mishap = Mishap.DOWN
    deal = find_auction(app, market)
    dialog = open_dialog(app, deal)
    app.until(dialog.confirm.isEnabled)
    app.click(dialog.confirm)
    app.click("Copy item number", dialog)
    assert QGuiApplication.clipboard().text() == deal.listing.key[2]
    app.click("Open Gixen", dialog)
    assert app.opened == ["https://www.gixen.com/main/index.php"]
    dialog.reject()

    app.click("Check at Gixen now", snipes)
    app.until(lambda: "it is down" in snipes.result.label.text())
    app.click("It is not at Gixen", snipes)
    app.sees("Cancelled. No bid", snipes)
    assert app.services.trade.budget.balance().left == euros(200)


def test_the_login_is_tested_with_what_was_just_typed(app, market):
    market.gixen.api_enabled = False
    card = shown(app, GixenCard(app.services))
    for password, result in (("wrong", "refused the login"), ("right", "through its web forms")):
        card.password.edit.setText(password)
        app.click("Test", card)
        app.sees(result, card)
