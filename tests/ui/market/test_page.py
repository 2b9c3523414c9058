import shutil
from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLineEdit

from scout_app.cli.demo_history import add_history
from scout_app.model.watch import SiteChoice, Watch
from scout_app.practice.demo import demo_watches
from scout_app.practice.stock import Ad
from scout_ui.shell.sidebar import Page
from scout_ui.watch_editor.dialog import WatchEditor
from scout_ui.widgets.dialogs import Notice


def open_market(open_app, before=lambda scout: None):
    def prepare(scout):
        scout.preferences.change({"show_market": "on", "paused": "on"})
        before(scout)

    app = open_app(prepare)
    app.window.go(Page.MARKET)
    return app, app.window.market


def pick(app, path):
    picker = app.dialog(QFileDialog)
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()


def test_the_empty_page_leads_to_a_research_watch_and_its_sales(open_app, tmp_path):
    app, page = open_market(open_app)
    app.sees("No watch to study yet")
    app.click(page.views["trends"].states.panel.button)
    editor = app.dialog(WatchEditor)
    app.until(editor.loading.done)
    editor.form.wanted.fill("steam deck")
    editor.form.name.fill("Deck")
    editor.form.sites.fill((SiteChoice("kleinanzeigen"),))
    app.click("Start researching", editor)

    app.sees("No prices in these 90 days")
    assert page.watches.currentText() == "Deck (research)"
    table = tmp_path / "sold.csv"
    table.write_text("title,price\n" + "".join(f"Steam Deck,{n}00\n" for n in range(2, 6)), encoding="utf-8")
    app.click("Add sales from a file…")
    pick(app, table)
    app.sees("4 real sales in 90 days")
    page.tabs.set_current("countries")
    app.sees("Nothing to compare yet")

    app.scout.folder.taxes.write_text("vat: [", encoding="utf-8")
    page.tabs.set_current("trends")
    app.sees("That did not work", page)
    app.scout.folder.taxes.unlink()
    app.click("Try again", page)
    app.sees("Price spread by variant")

    app.click(page.views["trends"].take_back)
    app.click("Take them back", app.dialog(Notice))
    app.sees("No prices in these 90 days")


@pytest.mark.slow
def test_charts_follow_the_choices_read_out_a_day_and_are_exported(open_app, tmp_path):
    def with_a_past(scout):
        for watch in demo_watches():
            scout.watches.save(watch)
        add_history(scout)

    app, page = open_market(open_app, with_a_past)
    view = page.views["trends"]
    app.sees("probable sales in 90 days")
    assert view.variants.currentText() == "32 GB"

    app.click("180 days")
    app.until(lambda: len(view.trend.days) == 180)
    app.qtbot.keyClick(view.days.prices, Qt.Key.Key_Right)
    assert f"{view.trend.days[0].supply} offers" in view.days.readout.text()
    app.qtbot.keyClick(view.spread.chart, Qt.Key.Key_Up)
    assert view.spread.readout.text().startswith("64 GB")

    for action, name in zip(
        view.export.menu().actions(), ("charts.png", "days.csv", "variants.csv"), strict=True
    ):
        action.trigger()
        pick(app, tmp_path / name)
        app.until((tmp_path / name).exists)
    assert len((tmp_path / "days.csv").read_text(encoding="utf-8").splitlines()) == 181
    assert QImage(str(tmp_path / "charts.png")).height() > view.days.height()

    app.scout.watches.save(replace(app.scout.watches.all()[0], exclude=("hynix",)))
    app.sees("New criteria start a new series")
    view.series.setCurrentIndex(1)
    view.series.activated.emit(1)
    app.sees("This series ended")


def test_countries_and_a_preserved_listing_whose_site_is_gone(open_app, market):
    market.stock.add(Ad("kleinanzeigen", "Steam Deck <b>512GB</b>", Decimal(300), description="Mit Tasche."))
    watch = Watch(name="Deck", phrases=("steam deck",), sites=(SiteChoice("kleinanzeigen"),))
    app, page = open_market(open_app, lambda scout: scout.watches.save(watch))
    app.run(app.scout.scanner.scan_now())
    page.tabs.set_current("countries")
    app.sees("Cheapest that ships to you")
    app.click("Open listing")
    assert "kleinanzeigen" in app.opened[0]

    app.scout.marks.save([app.scout.boards.of_all().deals[0].offer.id])
    app.run(app.services.research.market.archive.run())
    market.stop()
    shutil.rmtree(app.scout.folder.photo_cache)
    page.tabs.set_current("preserved")
    app.sees("Mit Tasche.")
    (url,) = page.views["preserved"].shown[0].listing.photos
    assert not app.until(lambda: app.services.photos.pixmap(url, QSize(300, 200))).isNull()
    market.start()
