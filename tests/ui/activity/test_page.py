from dataclasses import replace

from PySide6.QtCore import QTimer

from scout_app.model.alert import AlertKind
from scout_app.model.errors import ScoutError
from scout_app.model.money import Money
from scout_ui.activity import alerts
from scout_ui.shell.sidebar import Page
from tests.support.bikes import BIKES, bike, hunting_bikes


def with_a_target_hit(open_app, market):
    app = hunting_bikes(open_app, market, watch=replace(BIKES, target=Money.of(800, "EUR")))
    app.click(app.window.sidebar.entries[Page.ACTIVITY])
    app.until(lambda: app.window.activity.alerts.rows)
    market.stock.add(bike(700, "<i>gelb"))
    app.run(app.scout.scanner.scan_now())
    app.until(lambda: next(iter(app.window.activity.alerts.rows.values())).alert.kind is AlertKind.TARGET)
    return app, list(app.window.activity.alerts.rows.values())


def test_before_any_alert_it_says_what_will_be_here(app):
    app.click(app.window.sidebar.entries[Page.ACTIVITY])
    app.sees("No alerts yet")


def test_a_tab_that_cannot_be_read_says_why_and_rests_out_of_sight(app, monkeypatch):
    def locked(*_):
        raise ScoutError("The database is locked.")

    with monkeypatch.context() as patch:
        patch.setattr(app.scout.outbox, "history", locked)
        app.window.go(Page.ACTIVITY)
        tab = app.window.activity.alerts
        app.sees("The database is locked.", tab)
    app.click("Try again", tab)
    app.sees("No alerts yet", tab)

    assert tab.findChild(QTimer).isActive()
    app.window.hide()
    assert not tab.findChild(QTimer).isActive()


def test_the_newest_is_on_top_and_opens_its_listing(open_app, market):
    app, (newest, summary) = with_a_target_hit(open_app, market)
    app.until(lambda: newest.y() < summary.y())
    app.click(newest)
    assert app.until(lambda: app.window.deals.view.selected).offer.id == newest.alert.offer_id
    assert app.window.place == app.watch.id


def test_an_alert_of_a_removed_watch_says_so(open_app, market):
    app, (newest, _) = with_a_target_hit(open_app, market)
    app.scout.watches.remove(app.watch.id)
    app.until(lambda: newest.alert.watch_id is None)
    app.click(newest)
    app.sees("The watch “Bikes & more” has been removed.")


def test_older_alerts_come_on_request(open_app, market, monkeypatch):
    monkeypatch.setattr(alerts, "PAGE_LENGTH", 1)
    app, rows = with_a_target_hit(open_app, market)
    assert len(rows) == 1
    app.click("Show older")
    app.until(lambda: len(app.window.activity.alerts.rows) == 2)
    assert not app.window.activity.alerts.older.isVisible()
