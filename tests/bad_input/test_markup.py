import html
import re
from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QDialog, QLabel, QTextEdit, QWidget
from shiboken6 import isValid

from scout_app.hunt.links import may_open
from scout_app.markets.listing_links import is_on_a_known_site
from scout_app.model.alert import AlertKind
from scout_app.model.ledger import Item, Posting
from scout_app.model.listing import Place
from scout_app.model.permit import Deed
from scout_app.model.site_pages import Choice, Halted, Obstacle, PageLine
from scout_app.model.watch import SiteChoice, Watch
from scout_app.practice.new_shops import HOST
from scout_app.practice.stock import Ad
from scout_app.research.desk import Research
from scout_app.system.addresses import Addresses
from scout_ui.selling.reminders import Reminders
from scout_ui.shell.sidebar import Page
from scout_ui.widgets.buttons import IconButton
from scout_ui.widgets.segments import SegmentedTabs
from tests.benchmarks.fuzz.patterns import PACKAGES
from tests.support.alerts import LINK, make_alert, make_find, queue
from tests.support.hunt import KIT, euros
from tests.support.offers import make_listing
from tests.support.phone import practice_phone
from tests.support.replies import CATALOGUE
from tests.support.shopping import Shopping, kit
from tests.support.window import app, market, open_app
from tests.ui.buying.conftest import shop
from tests.ui.snipes.test_snipes import find_auction

__all__ = ["app", "market", "open_app", "shop"]

WORD = "planted"
MARKUP = f"<b>{WORD}</b>"


def as_drawn(text, form=Qt.TextFormat.AutoText):
    """Qt takes a label or a tooltip for HTML if it may be."""
    if form is Qt.TextFormat.PlainText or WORD not in text:
        return text
    document = QTextDocument()
    document.setHtml(text)
    return document.toPlainText()


def texts_in(window):
    """Everything that Qt could draw as rich text, hidden or not, as it would be drawn."""
    for part in (*window.findChildren(QWidget), *window.findChildren(QAction)):
        kind = type(part).__name__
        if (
            isinstance(part, QWidget) or part.toolTip() != part.text()
        ):  # a menu shows no tooltip unless given one
            yield f"the tooltip of a {kind}", as_drawn(part.toolTip())
        if isinstance(part, QLabel):
            yield kind, as_drawn(part.text(), part.textFormat())
        elif isinstance(part, QComboBox):  # never rich, but it shows that the markup arrived
            yield kind, part.currentText()
        elif isinstance(part, QTextEdit):
            yield kind, part.toPlainText()
        elif isinstance(part, QAbstractItemView) and (model := part.model()):
            for row in range(model.rowCount()):
                for column in range(20):
                    tip = model.index(row, column).data(Qt.ItemDataRole.ToolTipRole)
                    yield f"a tooltip in a {kind}", as_drawn(tip or "")


class Walk:
    def __init__(self, app):
        self.app, self.met_on, self.drawn_as_markup = app, set(), set()
        self._walked, self._lasting = set(), set(app.engine._tasks)

    def through(self, part, place):
        """Each of its tabs, with the first row of each list chosen."""
        self._look(part, place)
        for view in part.findChildren(QAbstractItemView):
            if view.isVisible() and (first := view.indexAt(QPoint(15, 15))).isValid():
                view.setCurrentIndex(first)
                self._look(part, place)
        for tabs in part.findChildren(SegmentedTabs):
            if isValid(tabs) and tabs.isVisible() and tabs not in self._walked:
                self._walked.add(tabs)
                for key in list(tabs.buttons):
                    tabs.set_current(key)
                    self.through(part, place)

    def dialog(self, place):
        dialog = self.app.dialog(QDialog)
        self.through_open(dialog, place)
        dialog.reject()

    def through_open(self, dialog, place):
        self._lasting |= self.app.engine._tasks  # those that last as long as the dialog does
        self.through(dialog, place)

    def _look(self, part, place):
        self.app.qtbot.wait(20)
        self.app.until(lambda: self.app.engine._tasks <= self._lasting)
        for where, text in texts_in(part):
            text = text.replace("\u200b", "")
            if MARKUP in text:
                self.met_on.add(place)
            if re.search(rf"(?<![>/-]){WORD}", text):  # a link holds the title too
                self.drawn_as_markup.add((place, where, text[:200]))


def plant(app, market):
    scout, resale = app.scout, app.services.resale
    watch = Watch(name=f"RAM {MARKUP}", phrases=("ddr4 32gb",), sites=(SiteChoice("kleinanzeigen"),))
    watch = scout.watches.save(replace(watch, target=euros(200), exclude=(f"{MARKUP} junk",)))
    seller = {
        "seller": MARKUP,
        "description": f"Like new {MARKUP}",
        "place": Place(name=MARKUP),
        "photos": (),
    }
    for price, title in enumerate((KIT, KIT, f"Defekt {KIT}"), 90):
        market.stock.add(Ad("kleinanzeigen", f"{MARKUP} {title}", Decimal(price), **seller))
    app.run(scout.scanner.scan_now())
    queue(scout, make_alert(make_find(title=MARKUP, place=MARKUP, photo=""), title=MARKUP, text=MARKUP))

    pages = scout.attached(Research).pages
    shop = app.run(pages.look(f"https://{HOST}/ram-32gb"))
    pages.book.save(replace(shop, name=MARKUP, watch_id=watch.id))

    scout.folder.subscriptions.write_text(f'services:\n  spotify:\n    name: "{MARKUP}"\n', encoding="utf-8")
    app.services.research.subscriptions.choose(["spotify"], ["PL", "NL"])
    app.run(app.services.research.subscriptions.check_now())

    item = resale.ledger.save(Item(title=f"{MARKUP} {KIT}", notes=MARKUP, cost=euros(50), asking=euros(90)))
    resale.ledger.list_on(item.id, Posting(MARKUP, euros(90), f"https://www.olx.pl/{MARKUP}"))
    resale.drafts.begin(item.id)
    resale.replies.paste(f"{MARKUP} Is it still there?", buyer=MARKUP, item_id=item.id)
    return watch


@pytest.mark.slow
def test_markup_stays_text_on_every_page(open_app, market):
    shown = dict.fromkeys(("show_market", "show_subscriptions", "show_selling"), "on")
    app = open_app(lambda scout: scout.preferences.change(shown | {"country": "DE", "currency": "EUR"}))
    watch, window, walk = plant(app, market), app.window, Walk(app)
    app.sees(f"RAM {MARKUP}")

    window.search.bar.box.setText("ddr4 32gb")
    window.search.search()
    for place in (watch.id, *Page):
        window.go(place)
        walk.through(window.deals if place == watch.id else getattr(window, place.name.lower()), place)
    window.edit_watch(watch)
    walk.dialog("the editor")
    deal = app.scout.boards.of_watch(watch.id).deals[0]
    window.dealings.note_as_bought(deal.offer)
    walk.dialog("bought")
    for deed in (Deed.MESSAGE, Deed.OFFER):
        window.dealings.begin(deed, deal)
        walk.dialog(deed)
    window.toasts.say(MARKUP)
    walk.through(window, "the frame")

    assert walk.drawn_as_markup == set()
    assert walk.met_on >= {watch.id, *Page, Deed.MESSAGE, Deed.OFFER, "the frame"}


def test_markup_stays_text_from_buy_to_the_audit(open_app, market, shop):
    buyer = Shopping(open_app, market, kit(title=f"{MARKUP} {KIT}", seller=MARKUP))
    app, shop.hunt.scout = buyer.app, buyer.app.scout
    buyer.unlock("vinted")
    walk, carriers = Walk(app), {Choice.CARRIER: (MARKUP, "DHL")}
    shop.at["walk"] = Halted(Obstacle.STEP, f"No total in {MARKUP}.", "total")
    walk.through_open(dialog := buyer.press_buy(), "halted")

    shop.behave()
    total = shop.expected_total(buyer.offer(buyer.ads[0]).listing)
    lines = (PageLine("Item", euros(53)), PageLine(MARKUP, total - euros(53)))
    shop.page = {
        "lines": lines,
        "destination": MARKUP,
        "chosen": {Choice.CARRIER: MARKUP},
        "options": carriers,
    }
    shop.receipt = {"order_number": MARKUP}
    walk.through_open(buyer.take(dialog, "Try again"), "prepared")
    walk.through_open(buyer.take(dialog, dialog.sheet.confirm), "paid")
    assert dialog.purchase.order_number == MARKUP
    buyer.leave(dialog)
    for tab in ("purchases", "audit"):
        walk.through(buyer.activity(tab), tab)

    assert walk.drawn_as_markup == set()
    assert walk.met_on == {"halted", "prepared", "paid", "purchases", "audit"}


def test_markup_stays_text_from_snipe_to_its_card(app, market):
    deal = find_auction(app, market, title=f"{MARKUP} {KIT}", seller=MARKUP)
    walk = Walk(app)
    app.window.dealings.begin(Deed.SNIPE, deal)
    dialog = app.dialog(QDialog)
    app.until(dialog.confirm.isEnabled)
    dialog.form.edit.setText(MARKUP)
    app.sees("is not an amount", dialog)
    walk.through_open(dialog, "the form")
    dialog.form.edit.setText("70")
    app.click("Bid up to €70", dialog)
    app.sees("Gixen will bid", dialog)
    walk.dialog("placed")
    app.window.go(Page.ACTIVITY)
    app.window.activity.tabs.set_current("snipes")
    walk.through(app.window.activity.views["snipes"], "the list")

    assert walk.drawn_as_markup == set()
    assert walk.met_on == {"the form", "placed", "the list"}


def test_the_walk_would_notice_a_bare_label_or_tooltip(qtbot):
    qtbot.addWidget(parent := QWidget())
    QLabel(MARKUP, parent, toolTip=MARKUP)
    assert [text for _, text in texts_in(parent)] == [WORD, WORD]


@pytest.mark.parametrize(
    "url",
    [
        *(
            "http://www.olx.pl/",
            "file:///etc/passwd",
            "ms-msdt:/id",
            "javascript:1",
            "//www.olx.pl/",
            "https:///x",
        ),
        *("https://www.olx.pl@a.example/", "https://a.example\\.olx.pl/", "https://a.example .olx.pl/"),
        *("https://a.example\n.olx.pl/", "https://www.olx.pl:8443/", "http://127.0.0.1.a.example:80/"),
    ],
)
def test_only_an_ordinary_https_link_opens(url):
    assert not may_open(url, Addresses(practice_port=8000))
    assert not is_on_a_known_site(url, CATALOGUE)


def test_the_window_opens_no_other_link_and_says_so(app):
    app.services.open_link("file:///etc/passwd")
    app.sees("Scout opens only https links")
    app.services.open_listing(make_listing(url="https://www.olx.pl.a.example/"))
    app.sees("the sites it knows")
    assert app.opened == []


def test_a_ledger_reminder_links_only_to_a_known_site(app):
    reminders = Reminders(app.services)
    for url, links in (("https://www.olx.pl/d/1", 1), ("https://a.example/", 0), ("http://www.olx.pl/", 0)):
        line = reminders._tick(Item(title=KIT), Posting("olx", url=url), "OLX")
        assert len(line.findChildren(IconButton)) == links


def test_one_place_hands_addresses_to_the_system():
    openers = re.compile(r"openUrl|setOpenExternalLinks|import webbrowser|startfile")
    files = (file for package in PACKAGES for file in package.rglob("*.py"))
    assert [file.name for file in files if openers.search(file.read_text(encoding="utf-8"))] == ["actions.py"]


async def test_markup_stays_text_in_every_field_of_a_mail_and_a_chat_message(hunt, smtp):
    smtp.connect(hunt.scout)
    said = dict.fromkeys(("title", "site", "place", "take"), MARKUP)
    find = make_find(**said, warnings=(MARKUP,), questions=(MARKUP,), photo="", link=f'{LINK}">{MARKUP}')
    with practice_phone(hunt.scout) as telegram:
        for kind in AlertKind:
            queue(
                hunt.scout, make_alert(find, kind=kind, title=MARKUP, text=MARKUP, note=MARKUP, watch=MARKUP)
            )
        await hunt.notifications()

    pages = [mail.get_body(("html",)).get_content() for mail in smtp.mails]
    assert len(pages) > 2 and len(telegram.bubbles) > 2
    assert all(html.escape(MARKUP) in page and MARKUP not in page for page in pages)
    assert all(MARKUP in each.text and WORD not in each.text.replace(MARKUP, "") for each in telegram.bubbles)
