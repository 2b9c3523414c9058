"""Marking offers in the real window, by keyboard."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scout_app.hunt.pipeline.sightings import Sighting
from scout_app.model.listing import Listing, PriceKind, Seller
from scout_app.model.money import Money
from scout_ui.deals.arrangement import Order
from scout_ui.deals.keys import ShortcutSheet
from scout_ui.deals.mark_dialogs import BlockedSellersDialog, NoteDialog
from tests.support.bikes import BIKES, titles

STOCK = (
    ("Brompton M6L rot", "Ann"),
    ("Brompton M6L blau", "Bo"),
    ("Brompton M6L gelb", "Bo"),
    ("Klapprad", "Cy"),
)


def stock_up(scout):
    watch = scout.watches.save(replace(BIKES, paused=True))
    listings = (
        Listing(
            site="kleinanzeigen",
            id=title,
            title=title,
            price=Money.of(900 + 50 * place, "EUR"),
            price_kind=PriceKind.FIXED,
            seller=Seller(id=seller, name=seller),
        )
        for place, (title, seller) in enumerate(STOCK)
    )
    scout.pipeline.intake.take(watch.id, [Sighting(listing, scout.now()) for listing in listings])


def opened(open_app):
    app = open_app(stock_up)
    app.window.go(app.scout.watches.all()[0].id)
    app.until(lambda: len(titles(app)) == 3)
    return app


def press(app, *keys, modifier=Qt.NoModifier):
    app.window.activateWindow()
    app.until(lambda: QApplication.activeWindow() is app.window)
    for key in keys:
        QTest.keyClick(app.window.windowHandle(), key, modifier)


def shows(app, *colours):
    app.until(lambda: [title.split()[-1] for title in titles(app)] == list(colours))


def test_save_note_skip_hide_and_undo_by_keyboard(open_app):
    app = opened(open_app)
    view = app.window.deals.view
    press(app, Qt.Key_J)
    app.sees("Listed at €900, unchanged")
    press(app, Qt.Key_Right, modifier=Qt.ShiftModifier)
    press(app, Qt.Key_S, Qt.Key_N)
    dialog = app.dialog(NoteDialog)
    dialog.field.setPlainText("<b>Sattel</b> prüfen")
    app.click("Keep note", dialog)
    app.until(
        lambda: [(d.saved, d.note) for d in view.grid.selection] == [(True, "<b>Sattel</b> prüfen")] * 2
    )
    press(app, Qt.Key_X)
    shows(app, "gelb")
    press(app, Qt.Key_H)
    shows(app)
    app.sees("Hid “Brompton M6L gelb”")
    app.click("Undo")
    shows(app, "gelb")
    press(app, Qt.Key_Z, modifier=Qt.ControlModifier)
    shows(app, "rot", "blau", "gelb")
    press(app, Qt.Key_4)
    shows(app, "rot", "blau")
    press(app, Qt.Key_Slash, Qt.Key_B, Qt.Key_L)
    assert (titles(app), app.scout.marks.blocked()) == (["Brompton M6L blau"], [])
    press(app, Qt.Key_Escape, Qt.Key_F1)
    app.sees("Block seller", app.dialog(ShortcutSheet))


def test_the_arrows_walk_the_cards_after_a_click_on_a_watch(open_app):
    app = opened(open_app)
    window = app.window
    entry = window.sidebar.entries[window.place]
    press(app)
    QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=entry.mapTo(window, entry.rect().center()))
    press(app, Qt.Key_Right)
    assert window.deals.view.selected


def test_blocking_several_says_which_it_could_not_reach(open_app):
    app = opened(open_app)
    nameless = replace(
        app.window.deals.view.grid.deals[0].listing, id="x", title="Brompton M6L", seller=Seller()
    )
    app.scout.pipeline.intake.take(app.window.place, [Sighting(nameless, app.scout.now())])
    app.window.deals.show_watch(None)
    app.until(lambda: len(titles(app)) == 4)
    app.window.deals.view.grid.selectAll()
    press(app, Qt.Key_B)
    app.sees("Blocked 2 sellers. The site has not named the seller of 1 other listing.")


def test_a_correction_a_block_and_the_window_outlast_a_restart(open_app):
    app = opened(open_app)
    view = app.window.deals.view
    press(app, Qt.Key_J, Qt.Key_J, Qt.Key_B)
    app.sees("Blocked Bo.")
    shows(app, "rot")
    press(app, Qt.Key_5)
    view.select(next(deal.offer.id for deal in view.grid.deals if deal.listing.title == "Klapprad"))
    app.click("This is wrong", view.detail)
    app.until(lambda: "Klapprad" not in titles(app))
    press(app, Qt.Key_V)
    view.toolbar.set_order(Order.COST)
    place = app.window.place
    app.close()

    app = open_app()
    toolbar, header = app.window.deals.view.toolbar, app.window.deals.header
    assert (app.window.place, toolbar.as_table, toolbar.order) == (place, True, Order.COST)
    shows(app, "rot", "Klapprad")
    app.click(header.more)
    header.menu.actions()[-1].trigger()
    header.menu.close()
    app.click("Unblock", app.dialog(BlockedSellersDialog))
    shows(app, "rot", "blau", "gelb", "Klapprad")


def test_a_mangled_memory_is_a_first_start(open_app, tmp_path):
    (tmp_path / "data").mkdir()
    text = "[window]\ngeometry=junk\n[deals]\nwatch=77\norder=a,b\npane=-4\nview=\n"
    (tmp_path / "data" / "window.ini").write_text(text, encoding="utf-8")
    app = open_app(stock_up)
    shows(app, "rot", "blau", "gelb")
    assert app.window.deals.watch_id is None
