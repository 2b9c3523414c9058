"""Exactly what is about to leave, and to whom."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from scout_app.model.formatting import money_text
from scout_app.trade.messages.checks import Level
from scout_app.trade.messages.sending import Prepared
from scout_ui.buying.picture import PagePicture
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.frames import Card, Divider, ScrollColumn
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import clear, column, row
from scout_ui.widgets.notices import Banner


class Confirmation(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._facts = ScrollColumn(gap=Space.M)
        self.picture = PagePicture("The site's form, filled in")
        both = row(self._facts, column(self.picture), gap=Space.L)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        head = column(
            Label("Check it before it goes", Type.TITLE), muted("Nothing has been sent yet."), gap=2
        )
        layout = column(head, both, gap=Space.M, grow=1)
        self.setLayout(layout)

    def show_prepared(self, prepared: Prepared, screenshot: QImage) -> None:
        review, letter, form = prepared.review, prepared.letter, prepared.form
        self.picture.show_image(screenshot)
        recipient = f"To {form.recipient or 'the seller'} on {review.subject.site}"
        card = Card(breakable(recipient), breakable(f"About “{review.subject.listing.title}”"))
        if letter.amount:
            card.content.addWidget(Label(money_text(letter.amount), Type.PRICE))
        if letter.amount and review.delivered:
            card.content.addWidget(muted(f"About {money_text(review.delivered)} delivered, if accepted"))
        if form.text:
            card.content.addWidget(body(breakable(form.text)))
        if form.text and letter.translation not in ("", form.text):
            card.content.addWidget(Divider())
            card.content.addWidget(Label("What it says (not sent)", Type.TAG, Tone.MUTED))
            card.content.addWidget(Label(breakable(letter.translation), tone=Tone.MUTED, wrap=True))
        clear(self._facts.content)
        self._facts.content.addWidget(card)
        if not form.recipient:
            self._facts.content.addWidget(
                Banner("Scout has not read the seller's name. Check it in the picture.")
            )
        for warning in filter(None, (review.binding, *review.reasons(Level.WARN))):
            self._facts.content.addWidget(Banner(breakable(warning), "warning"))
