"""What the buyer can set in motion for a deal: buy it, ask, offer or snipe."""

from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from scout_app.model.deal import Deal, Offer
from scout_app.model.listing import Availability, PriceKind
from scout_app.model.permit import Deed
from scout_app.model.verdict import Stage
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import set_tooltip
from scout_ui.widgets.layouts import row

_SNIPED_SITE = "ebay"
_ASKING_PRICES = (PriceKind.FIXED, PriceKind.NEGOTIABLE)
_HINTS = {
    Deed.PURCHASE: "Prepare the checkout. Nothing is paid until you confirm.",
    Deed.SNIPE: "Have Gixen bid in the last seconds, up to a maximum that you confirm",
    Deed.MESSAGE: "Draft a question for the seller",
    Deed.OFFER: "Draft an offer below the asking price",
}


def deeds_for(deal: Deal, now: datetime) -> set[Deed]:
    listing, rejection = deal.listing, deal.rejection
    on_sale = listing.site and listing.url and listing.availability is Availability.AVAILABLE
    if not on_sale or (rejection and rejection.stage is not Stage.BUDGET):
        return set()
    priced = listing.price is not None and listing.price_kind in _ASKING_PRICES
    running = listing.price_kind is PriceKind.BID and listing.ends_at is not None and now < listing.ends_at
    possible = {
        Deed.PURCHASE: priced and not rejection,
        Deed.SNIPE: running and listing.site == _SNIPED_SITE and not rejection,
        Deed.MESSAGE: True,
        Deed.OFFER: priced,
    }
    return {deed for deed, can in possible.items() if can}


def invites_buying(deal: Deal, now: datetime) -> bool:
    """A suspiciously cheap offer can be bought only from its pane, beside its warnings."""
    return Deed.PURCHASE in deeds_for(deal, now) and not (deal.bait or deal.worth_an_offer)


def led_by(offer: Offer, deal: Deal) -> Deal:
    """The deal as one of its cross-posts offers it. The saving was worked out for the cheapest alone."""
    if offer.id == deal.offer.id:
        return deal
    others = tuple(other for other in deal.offers if other.id != offer.id)
    return replace(deal, offer=offer, also_at=others, discount=None)


class DeedButtons(QWidget):
    chosen = Signal(Deed)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            Deed.PURCHASE: Button("Buy", "primary", "mdi6.cart-outline"),
            Deed.SNIPE: Button("Snipe", "primary", "mdi6.gavel"),
            Deed.MESSAGE: Button("Ask"),
            Deed.OFFER: Button("Offer"),
        }
        self.setLayout(row(*self.buttons.values()))
        for deed, button in self.buttons.items():
            set_tooltip(button, _HINTS[deed])
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.clicked.connect(lambda _=False, deed=deed: self.chosen.emit(deed))

    def offer(self, deeds: set[Deed]) -> None:
        for deed, button in self.buttons.items():
            button.setVisible(deed in deeds)
        self.setVisible(bool(deeds))
