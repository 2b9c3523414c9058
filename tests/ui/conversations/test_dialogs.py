from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QLabel

from scout_app.cli import desks
from scout_app.model.conversation import State
from scout_app.model.fit import Fit
from scout_app.model.site_pages import ChatLine, Halted, Obstacle
from scout_app.system.clock import SystemClock
from tests.support.fake_claude import KEY, fake_claude
from tests.support.hunt import euros
from tests.support.messages import VAGUE, PaperSite
from tests.support.shopping import kit
from tests.support.themed import visible_buttons, visible_text
from tests.ui.conversations.writing import Writing

__all__ = ["fake_claude"]
pytestmark = pytest.mark.money


@pytest.fixture
def site(monkeypatch):
    paper = PaperSite(SystemClock())
    monkeypatch.setattr(desks, "BrowserStorefront", lambda *_: paper)
    return paper


@pytest.fixture
def buyer(open_app, market, site):
    return Writing(open_app, market, kit("kleinanzeigen", 100, VAGUE), ceiling=95)


def states(buyer):
    return [entry.state for each in buyer.trade.conversations.all() for entry in each.shown]


def test_a_question_is_drafted_edited_checked_and_sent(buyer, site, qtbot):
    app, dialog = buyer.app, buyer.ask()
    assert "Welche Geschwindigkeit" in dialog.text.toPlainText()
    assert "What speed" in dialog.translation.toPlainText()

    dialog.reader.setCurrentIndex(dialog.reader.findData("nl"))
    dialog.reader.activated.emit(dialog.reader.currentIndex())
    app.until(lambda: "Alvast bedankt" in dialog.translation.toPlainText())

    dialog.text.appendPlainText("Gern per WhatsApp")
    app.sees("leads away from the site", dialog)
    assert not (dialog.fill.isEnabled() or dialog.copy.isEnabled())
    dialog.text.setPlainText(dialog.text.toPlainText().replace("Gern per WhatsApp", "<b>Gruß</b>"))
    dialog.topics["speed"].click()
    app.until(lambda: "Geschwindigkeit" not in dialog.text.toPlainText())
    text = dialog.text.toPlainText()
    assert "<b>Gruß</b>" in text

    buyer.review(dialog)
    assert text in visible_text(dialog.confirmation)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        dialog.send.setFocus()
        qtbot.keyClick(dialog.send, key)
    assert dialog.send.isVisible()
    assert (buyer.outcome(dialog), site.pressed) == ("Sent", [text])


def test_going_back_or_cancelling_gives_the_browser_back_unsent(buyer, site):
    dialog = buyer.ask()
    for leave in (dialog.back, dialog.cancel):
        buyer.review(dialog)
        buyer.app.click(leave)
        buyer.app.until(lambda: site.chats[-1].closed)
    assert (len(site.chats), site.pressed, states(buyer)) == (2, [], [])


def test_an_obstacle_comes_with_its_remedy(buyer, site):
    dialog = buyer.ask()
    for obstacle, remedy in ((Obstacle.SIGN_IN, "Sign in"), (Obstacle.STEP, "Show Scout")):
        site.at["fill"] = Halted(obstacle, f"Trouble with {obstacle}.")
        buyer.press(dialog.fill)
        buyer.app.sees(f"Nothing was sent. Trouble with {obstacle}.", dialog)
        assert remedy in visible_buttons(dialog)


def test_without_a_recipe_the_text_is_copied(buyer, site):
    site.recipes.clear()
    dialog = buyer.ask()
    assert (dialog.teach.isVisible(), dialog.fill.isVisible()) == (True, False)
    buyer.press(dialog.copy_only)
    buyer.app.sees("Over to you", dialog)
    assert QGuiApplication.clipboard().text() == dialog.text.toPlainText()
    buyer.app.until(lambda: buyer.app.opened)
    buyer.press(dialog.sent)
    buyer.app.sees("Noted as sent", dialog)
    assert states(buyer) == [State.BY_HAND]


def test_claude_may_polish(buyer, fake_claude):
    fake_claude.answer = {"message": "Hi, wie schnell sind sie?", "translation": "Hi, how fast are they?"}
    buyer.app.scout.sources.save_key("claude_key", KEY)
    dialog = buyer.ask()
    dialog.text.appendPlainText("Gruß, Kim")
    own = dialog.text.toPlainText()
    buyer.press(dialog.polish)
    buyer.app.until(lambda: dialog.translation.toPlainText() == "Hi, how fast are they?")
    assert dialog.text.toPlainText() == "Hi, wie schnell sind sie?"
    buyer.press(dialog.unpolish)
    assert (dialog.text.toPlainText(), "What speed" in dialog.translation.toPlainText()) == (own, True)


def test_an_offer_is_worked_out_and_held_to_the_ceiling(buyer, site):
    app, dialog = buyer.app, buyer.make_offer()
    assert "your ceiling of €95" in dialog.reason.text()
    app.until(dialog.fill.isEnabled)
    for typed, objection in (("99", "above your ceiling"), ("cheap", "is not an amount")):
        dialog.amount.setText(typed)
        app.sees(objection, dialog)
        app.until(lambda: not dialog.fill.isEnabled())
        assert dialog.fill.isVisible()
    dialog.amount.setText("79,50")
    buyer.review(dialog)
    assert dialog.cancel.geometry().right() < dialog.back.x() < dialog.send.x()
    prepared = dialog._prepared
    dialog.confirmation.show_prepared(
        replace(prepared, review=replace(prepared.review, delivered=None)), QImage()
    )
    app.sees("€79.50", dialog.confirmation)
    assert dialog.send.text() == "Offer €79.50"
    assert (buyer.outcome(dialog), site.pressed) == ("Sent", [euros("79.50")])

    view = buyer.activity("conversations")
    app.click("Declined or withdrawn", view)
    app.sees("Offer of €79.50 · declined", view)


def test_an_offer_that_binds_asks_for_a_ceiling_and_is_held_back_from_the_budget(open_app, market, site):
    buyer = Writing(open_app, market, kit("marktplaats", 100), ceiling=None)
    app, dialog = buyer.app, buyer.make_offer()
    dialog.amount.setText("70")
    app.sees("can bind you in law", dialog)
    assert not dialog.copy_only.isEnabled()
    app.until(lambda: dialog.checks.visibleRegion().boundingRect() == dialog.checks.rect())
    dialog.enable.ceiling.edit.setText("110")
    app.click("Turn buying on", dialog)
    buyer.press(dialog.copy_only)
    buyer.press(dialog.sent)
    app.click("Close", dialog)
    reserved = buyer.trade.budget.balance().reserved
    assert (site.pressed, reserved.amount > 70) == ([], True)

    view = buyer.activity("conversations")
    app.click("Accepted", view)
    app.sees("Offer of €70 · accepted", view)
    assert buyer.trade.budget.balance().spent == reserved


def test_the_list_keeps_replies_as_plain_text_and_settles_what_is_unclear(buyer, site):
    app, view = buyer.app, buyer.activity("conversations")
    app.sees("No conversations yet", view)
    site.delivers = False
    dialog = buyer.ask()
    buyer.review(dialog)
    assert buyer.outcome(dialog) == "May have been sent"

    view = buyer.activity("conversations")
    app.click("It is there", view)
    app.until(lambda: states(buyer) == [State.SENT])
    link = '<a href="https://kleinanzeigen-pay.example">Zahlungslink</a>'
    view.conversation.reply.setPlainText(link)
    app.click("Add reply", view)
    app.sees("Wants to send a payment link", view)
    assert link in visible_text(view)
    app.until(lambda: view.conversation.verdict.text().endswith("Scam signs"))
    assert {label.textFormat() for label in view.findChildren(QLabel)} == {Qt.TextFormat.PlainText}

    site.threads[buyer.ads[0].id].append(ChatLine("Es sind 3200 MHz", True))
    app.click("Read replies", view)
    app.sees("Found 1 new message", view)
    app.sees("Scout's verdict now: Fits", view)
    assert buyer.offer(buyer.ads[0]).verdict.fit.fit is Fit.FITS
    app.click("Follow up", view)
    follow_up = app.dialog(type(dialog))
    app.until(lambda: follow_up.text.toPlainText().startswith("Danke für die Antwort."))
    app.click(follow_up.myself)
    app.sees("You contacted the seller yourself", view)
