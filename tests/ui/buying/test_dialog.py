import asyncio

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit

from scout_app.model.alert import Alert, AlertKind
from scout_app.model.formatting import money_text
from scout_app.model.guard import Finding, Guard
from scout_app.model.money import Money
from scout_app.model.permit import Deed
from scout_app.model.purchase import Mode, Review, State
from scout_app.model.site_pages import Halted, Obstacle
from scout_app.model.verdict import CostLine
from scout_app.trade.budget import Limits
from scout_ui.buying.dialog import BuyDialog
from scout_ui.buying.facts import level_with
from scout_ui.buying.picture import PagePicture
from scout_ui.buying.sheet import budget_text
from scout_ui.buying.teach import TeachDialog
from scout_ui.widgets.dialogs import Notice
from tests.support.hunt import euros
from tests.support.made_up_deals import BOARD, MARKUP
from tests.support.shopping import kit
from tests.support.themed import visible_buttons, visible_text

pytestmark = pytest.mark.money


async def open_gate(gate):
    gate.opened.set()


def retype(qtbot, edit, text):
    edit.selectAll()
    qtbot.keyClicks(edit, text)


class PaperLesson:
    def __init__(self, shop, step):
        self.shop, self.step = shop, step
        self.opened, self.closed = asyncio.Event(), False

    async def run(self, prompt):
        prompt("Point at the total")
        await self.opened.wait()
        self.shop.behave()
        self.shop.version = "taught"

    async def close(self):
        self.closed = True


@pytest.fixture
def lessons(shop):
    given = []

    async def lesson(listing, purpose, step=""):
        given.append(PaperLesson(shop, step))
        return given[-1]

    shop.lesson = lesson
    return given


def test_it_shows_what_is_confirmed_and_only_the_mouse_pays_once(qtbot, buyer, shop):
    buyer.trade.budget.set_limits(Limits(monthly=euros(200)))
    shop.surcharge, shop.page = euros("0.50"), {"destination": MARKUP}
    dialog = buyer.press_buy()
    pay, shown = dialog.sheet.confirm, visible_text(dialog)
    assert pay.text() == f"Pay {money_text(dialog.review.page.total)}"
    for words in ("Crucial 32GB", "seller53", "Visa •••• 4242", MARKUP, "Scout's estimate", "€200 left"):
        assert words in shown
    assert "€0.50 more than Scout showed you" in shown

    for _ in range(12):
        dialog.focusNextChild()
        assert dialog.focusWidget() is not pay
    for key in (Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space):
        qtbot.keyClick(dialog, key)
    assert not dialog.confirming

    for _ in range(2):
        qtbot.mouseClick(pay, Qt.LeftButton)
        qtbot.mouseDClick(pay, Qt.LeftButton)
    buyer.app.sees("order A-1", dialog)
    assert [order.amount for order in shop.orders] == [dialog.review.page.total]

    buyer.app.click("Close the watch and cancel its snipes", dialog)
    buyer.app.sees("The watch is paused", dialog)
    assert buyer.app.scout.watches.get(buyer.watch.id).paused


@pytest.mark.parametrize(
    ("page", "order"),
    [((66, 4, 5), "PFS"), ((66, 4, 7), "PFS"), ((66, 5), "PSF"), ((4, 5, 9, 66), "FSP"), ((), "PSF")],
)
def test_the_estimates_lines_stand_beside_the_pages(page, order):
    lines = [CostLine(label, euros(amount)) for label, amount in (("P", 66), ("S", 5), ("F", 4))]
    assert "".join(line.label for line in level_with(lines, [euros(each) for each in page])) == order


def test_a_new_installation_goes_from_a_ceiling_through_a_rehearsal_to_one_click(qtbot, go_shopping, shop):
    buyer = go_shopping(one_click=False, ceiling=None)
    dialog = buyer.press_buy()
    buyer.app.sees("Buying is off for this watch", dialog)
    retype(qtbot, dialog.findChild(QLineEdit), "plenty")
    buyer.app.click("Turn buying on", dialog)
    assert (buyer.trade.switches.ceilings(), shop.checkouts) == ({}, [])

    retype(qtbot, dialog.findChild(QLineEdit), "70,50")
    buyer.take(dialog, "Turn buying on")
    assert buyer.trade.switches.ceilings() == {buyer.watch.id: euros("70.50")}
    assert not dialog.sheet.confirm.isVisible()

    cancel = dialog.sheet.close_button.geometry()
    buyer.earn_one_click(dialog)
    assert dialog.sheet.confirm.isEnabled()
    buyer.app.until(lambda: dialog.sheet.confirm.x() > cancel.right())  # never where Cancel has just been
    buyer.leave(dialog)
    buyer.app.until(lambda: all(checkout.closed for checkout in shop.checkouts))
    assert shop.orders == []


def test_another_payment_method_is_read_again_and_an_unprotected_one_cannot_pay(buyer, shop):
    dialog = buyer.press_buy()
    for method, can_pay in (("PayPal Freunde", False), ("PayPal", True)):
        buyer.app.click("Change delivery or payment", dialog)
        next(box for box in dialog.findChildren(QComboBox) if box.isVisible()).setCurrentText(method)
        assert not dialog.sheet.confirm.isEnabled()
        buyer.settled(dialog)
        assert dialog.sheet.confirm.isEnabled() is can_pay
        assert ("has no buyer protection" in visible_text(dialog)) is not can_pay
    buyer.take(dialog, dialog.sheet.confirm)
    assert [order.payment_method for order in shop.orders] == ["PayPal"]


def test_cancel_works_until_submit_and_then_the_dialog_stays(qtbot, buyer, shop):
    dialog, app = buyer.press_buy(), buyer.app
    gate = shop.hold_at("read")
    app.click(dialog.sheet.confirm)
    app.until(gate.reached.is_set)
    app.click("Cancel", dialog)
    app.sees("Not paid", dialog)
    assert shop.orders == []

    shop.behave()
    buyer.take(buyer.settled(dialog), "Try again")
    shop.asks_bank, gate = True, shop.hold_at("receipt")
    app.click(dialog.sheet.confirm)
    app.click("Show the browser", dialog)
    app.until(lambda: shop.checkouts[-1].in_front)
    qtbot.keyClick(dialog, Qt.Key_Escape)
    dialog.close()
    assert dialog.isVisible()
    assert "Your bank wants your approval" in visible_text(dialog)
    with qtbot.assertNotEmitted(app.desk.quit_requested):
        app.desk.tray.quit_action.trigger()
        app.click("Cancel", app.dialog(Notice))

    app.run(open_gate(gate))
    app.sees("order A-1", dialog)
    assert "Your bank" not in visible_text(buyer.settled(dialog))


def test_what_may_have_been_paid_keeps_a_banner_until_it_is_settled(buyer, shop):
    shop.receipt, app = {"order_number": ""}, buyer.app
    dialog = buyer.press_buy()
    buyer.take(dialog, dialog.sheet.confirm)
    assert "May have been paid" in visible_text(dialog)
    assert "Try again" not in visible_buttons(dialog)

    app.sees("check your orders on Vinted", app.window.money_banner)
    app.click("Settle")
    app.click("It was paid", app.window.activity)
    app.until(app.window.money_banner.isHidden)
    app.sees("You recorded it as paid", dialog)
    assert len(shop.orders) == 1


def test_a_guided_purchase_compares_the_total_and_records_the_result(qtbot, buyer, shop):
    shop.version, shop.surcharge, app = None, euros(2), buyer.app
    dialog = buyer.press_buy()
    assert "Teach Scout this checkout" in visible_buttons(dialog)
    buyer.take(dialog, "Open on Vinted")
    app.sees("€2 above the estimate", dialog)

    app.click("Close", dialog)
    app.click("Cancel", app.dialog(Notice))
    retype(qtbot, dialog.findChild(QLineEdit), "50")
    app.sees("You see €50, within", dialog)
    app.click("It was paid", dialog)
    app.sees("You recorded it as paid", dialog)
    app.until(lambda: shop.checkouts[-1].closed)
    assert (buyer.trade.budget.balance().spent, shop.orders) == (euros(50), [])


def test_a_total_typed_over_the_pages_keeps_its_currency(qtbot, buyer, shop):
    shop.version, shop.page = None, {"total": Money.of(260, "PLN")}
    dialog = buyer.take(buyer.press_buy(), "Open on Vinted")
    buyer.app.until(lambda: "260" in dialog.findChild(QLineEdit).text())
    retype(qtbot, dialog.findChild(QLineEdit), "262")
    buyer.app.click("It was paid", dialog)
    buyer.app.sees("You recorded it as paid", dialog)
    assert dialog.purchase.total == Money.of(262, "PLN")


def test_ebay_opens_in_the_buyers_own_browser_and_leaving_is_not_silent(qtbot, go_shopping, shop):
    buyer = go_shopping(kit("ebay"))
    dialog, app = buyer.press_buy(), buyer.app
    buyer.take(dialog, dialog.sheet.confirm)
    assert (len(app.opened), shop.checkouts) == (1, [])
    retype(qtbot, dialog.findChild(QLineEdit), "151")
    app.sees("€151 is above the watch's ceiling", dialog)
    app.click("Close", dialog)
    app.click("Leave", app.dialog(Notice))
    app.sees("may have been paid", app.window.money_banner)


def test_an_expired_sign_in_is_mended_from_the_dialog(buyer, shop, monkeypatch):
    async def sign_in(site, edition):
        shop.behave()

    monkeypatch.setattr(buyer.app.scout.accounts, "sign_in", sign_in)
    shop.at["walk"] = Halted(Obstacle.SIGN_IN, "Your sign-in has expired.")
    dialog = buyer.press_buy()
    assert "Your sign-in has expired." in visible_text(dialog)
    assert not dialog.sheet.confirm.isVisible()
    assert buyer.take(dialog, "Sign in").sheet.confirm.isEnabled()


def test_a_broken_step_is_taught_and_then_rehearsed(buyer, shop, lessons):
    shop.at["walk"], app = Halted(Obstacle.STEP, "The total is missing.", "total"), buyer.app
    dialog = buyer.press_buy()
    app.click("Show Scout this step", dialog)
    app.sees("Point at the total", app.dialog(TeachDialog))
    app.click("Cancel", app.dialog(TeachDialog))
    app.until(lambda: lessons[0].closed)
    assert shop.version == "1"

    app.click("Show Scout this step", dialog)
    app.until(lambda: len(lessons) == 2)
    app.run(open_gate(lessons[1]))
    app.click("Continue", app.dialog(TeachDialog))
    app.sees("The rehearsal passed", dialog)
    assert lessons[1].step == "total"


def test_the_stop_switch_in_the_tray_holds_against_an_open_dialog(buyer, shop):
    async def cancel_snipes():
        return ["Auction 7, up to €40"]

    buyer.trade.switches.on_stop(cancel_snipes)
    dialog, app = buyer.press_buy(), buyer.app
    app.desk.tray.stop_action.trigger()
    app.sees("Auction 7, up to €40", app.dialog(Notice))
    app.click("Close", app.dialog(Notice))
    app.until(app.desk.tray.resume_action.isVisible)

    buyer.take(dialog, dialog.sheet.confirm)
    assert (dialog.purchase.state, shop.orders) == (State.NOT_PAID, [])
    buyer.take(dialog, "Try again")
    app.click("Buying settings", dialog)
    app.click("Turn buying back on")
    app.until(lambda: not app.desk.tray.resume_action.isVisible())
    assert buyer.take(dialog, "Try again").sheet.confirm.isEnabled()


def test_buy_on_a_notification_and_on_the_card_share_one_dialog(buyer):
    app, offer = buyer.app, buyer.offer(buyer.ads[0])
    about = {"title": "Deal", "text": "A kit", "watch_id": offer.watch_id, "offer_id": offer.id}
    for kind in (AlertKind.SUSPICIOUS, AlertKind.DEAL):
        app.desk._alert_unshown.emit(Alert(kind=kind, raised_at=app.scout.now(), **about))
        toast = app.window.toasts.shown[-1]
        assert ("Buy" in visible_buttons(toast)) is (kind is AlertKind.DEAL)
    app.click("Buy", toast)
    dialog = buyer.settled(app.dialog(BuyDialog))
    app.window.dealings.begin(Deed.PURCHASE, app.until(lambda: app.window.deals.view.selected))
    app.wait_for(asyncio.sleep(0))
    assert app.window.findChildren(BuyDialog) == [dialog]


def test_a_click_magnifies_the_page_around_the_pointer(qtbot):
    page = QImage(1200, 1200, QImage.Format.Format_RGB32)
    page.fill(Qt.white)
    with QPainter(page) as painter:
        painter.fillRect(280, 280, 40, 40, Qt.red)
    qtbot.addWidget(picture := PagePicture("The page"))
    picture.resize(300, 300)
    picture.show_image(page)
    for colour in (Qt.red, Qt.white):
        qtbot.mouseClick(picture, Qt.LeftButton, pos=QPoint(75, 75))
        assert picture.grab().toImage().pixelColor(87, 87) == colour


def test_a_budget_that_cannot_be_worked_out_is_not_called_unset():
    def said(*findings):
        offer = BOARD.deals[0].offer
        return budget_text(Review(purchase_id=1, offer=offer, mode=Mode.GUIDED, why="", findings=findings))

    assert said() == "No monthly budget set"
    assert "unknown" in said(Finding(Guard.BUDGET, False, "An exchange rate is missing"))
