import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from scout_app.model.errors import ScoutError
from scout_app.model.ledger import Item, Posting
from scout_app.model.money import Money
from scout_app.resale.desk import Resale
from scout_ui.selling.fees_tab import FeeDialog
from scout_ui.selling.import_dialog import ImportDialog
from scout_ui.selling.item_dialog import ItemDialog
from scout_ui.selling.sale_dialog import SaleDialog
from scout_ui.shell.sidebar import Page
from scout_ui.widgets.dialogs import Notice
from tests.support.hunt import euros
from tests.support.themed import visible_text

pytestmark = pytest.mark.selling


@pytest.fixture
def selling(open_app):
    def selling(*items, **settings):
        def before(scout):
            scout.preferences.change({"show_selling": "on"} | settings)
            scout.attached(Resale).ledger.save_all(items)

        app = open_app(before)
        app.window.go(Page.SELLING)
        return app, app.window.selling, app.services.resale.ledger

    return selling


def pick(app, path):
    picker = app.dialog(QFileDialog)
    picker.setDirectory(str(path.parent))
    picker.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    picker.accept()


def test_typing_an_item_selling_it_and_ticking_off_the_other_site(selling):
    app, page, ledger = selling()
    app.click("Add the first item")
    form = app.dialog(ItemDialog)
    assert form.focusWidget() is form.name.line
    form.name.line.setText("<b>SSD</b> 1TB")
    form.cost.line.setText("forty")
    for site in ("Allegro Lokalnie", "Vinted"):
        app.click("Add a site", form)
        form.postings[-1].site.setEditText(site)
    app.click(form.action)
    app.sees("“forty” is not an amount", form)
    form.cost.line.setText("40,50")
    app.click(form.action)

    app.click("Record a sale", page)
    sale = app.dialog(SaleDialog)
    sale.site.setEditText("Allegro Lokalnie")
    sale.price.line.setText("100")
    app.sees("Net profit €54.60", sale)
    app.click(sale.action)
    app.sees("“<b>SSD</b> 1TB” is sold out but still listed")
    app.click("Vinted", page.reminders)
    app.until(page.reminders.isHidden)

    page.tabs.set_current("limits")
    app.sees("1 of 30 sales")
    assert "Poland" not in visible_text(page)
    page.tabs.set_current("sales")
    app.click("Undo the sale")
    app.click("Undo it", app.dialog(Notice))
    app.sees("No sales yet")
    assert [(item.stock, item.listed) for item in ledger.items()] == [(1, (Posting("allegro-lokalnie"),))]


def test_one_click_changes_and_rolling_them_back(selling):
    app, page, ledger = selling(Item(title="SSD", asking=euros(50)))
    app.click("Mark down 10%")
    app.sees("asking price from €50 to €45")
    app.click("Roll back")
    app.sees("Rolled back.")
    app.click(page.stock.panel.more)
    app.sees("2 in stock")

    page.tabs.set_current("changes")
    app.click("Roll back", page.views["changes"])
    app.until(lambda: len(page.views["changes"].table.rows) == 4)
    assert [(item.asking, item.stock) for item in ledger.items()] == [(euros(50), 1)]

    markdown = ledger.changes.mark_down(ledger.items()[0].id, 20)
    app.until(lambda: page.views["changes"].table.key == markdown.id)


def test_a_fee_and_the_margin_switch(selling):
    app, page, ledger = selling()
    page.tabs.set_current("fees")
    app.click("Add a fee")
    form = app.dialog(FeeDialog)
    form.site.setEditText("eBay")
    form.percent.line.setText("11,5%")
    form.fixed.line.setText("0.35")
    app.click(form.action)
    app.until(lambda: len(page.views["fees"].table.rows) == 5)
    assert ledger.fees().on("ebay", None).of(euros(100)) == euros("11.85")

    assert not page.views["fees"].margin.isChecked()
    app.click(page.views["fees"].margin)
    app.until(lambda: app.scout.preferences.get().show_resale_margin)


def test_importing_with_a_preview_and_saving_the_daily_record(selling, tmp_path):
    app, page, ledger = selling(country="PL", currency="PLN")
    text = "Nazwa;Ilość;Cena;Data sprzedaży;Serwis;Przychód\nPamięć;2;50;05.01.2026;OLX;80\nDysk;1;sto;;;\n"
    (file := tmp_path / "in.csv").write_text(text, "cp1250")
    app.click("Import…")
    pick(app, file)
    dialog = app.dialog(ImportDialog)
    app.sees("Line 3: “sto” is not an amount", dialog)
    assert ledger.items() == []
    dialog.per_piece.click()
    app.until(lambda: dialog.preview.rows[0].lot.item.cost == Money.of(100, "PLN"))
    app.click("Import 1 item and 1 sale", dialog)

    page.tabs.set_current("limits")
    limits = page.views["limits"]
    app.until(lambda: limits.year.findText("2026") >= 0)
    limits.year.setCurrentText("2026")
    limits.year.activated.emit(0)
    app.sees("160 zł of 10,813.50 zł")
    app.click("Daily sales record…")
    pick(app, record := tmp_path / "record.csv")
    app.until(record.exists)
    assert "2026-01-05" in record.read_text("utf-8-sig")


def test_exporting_and_deleting(selling, tmp_path):
    app, page, _ = selling(Item(title="=SSD"))
    app.click("Export…")
    pick(app, file := tmp_path / "ledger.csv")
    app.until(file.exists)
    assert '"\'=SSD"' in file.read_text("utf-8-sig")

    app.click(page.stock.panel.delete)
    app.click("Delete", app.dialog(Notice))
    app.sees("Nothing in your ledger yet")


def test_a_ledger_that_cannot_be_read_says_so(selling, monkeypatch):
    def unreadable():
        raise ScoutError("The disk is not answering.")

    app, page, ledger = selling()
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "statement", unreadable)
        ledger.save(Item(title="SSD"))
        app.sees("The disk is not answering.", page)
    app.click("Try again")
    app.sees("1 in stock")
