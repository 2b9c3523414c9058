"""The offer that a button names, as it stands now."""

from dataclasses import replace

from scout_app.alerts import layout
from scout_app.alerts.channel import Message
from scout_app.alerts.channels.telegram.cards import buttons_for, note_of
from scout_app.alerts.channels.telegram.note import Button, Note
from scout_app.alerts.channels.telegram.taps import Tap
from scout_app.alerts.finds import find_of
from scout_app.hunt.scout import Scout
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.deal import Deal
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Availability


def deal_of(scout: Scout, tap: Tap) -> Deal:
    """Blocks. A cross-post leads its deal, since that is the listing that the buyer saw."""
    if held := scout.boards.of_watch(tap.watch_id).holding(tap.offer_id):
        deal, offer = held
        return deal if offer is deal.offer else replace(deal, offer=offer, also_at=(), discount=None)
    raise InvalidInput("That listing is no longer among this watch's finds.")


def open_listing(scout: Scout, deal: Deal) -> list[Button]:
    find = find_of(deal, scout.catalogue)
    return [Button(f"Open on {find.site}", layout.link(find))] if find.link else []


def message_of(scout: Scout, alert: Alert) -> Message:
    """Blocks."""
    photo = scout.photos.stored(alert.photo) if alert.photo else None
    return Message(alert, scout.now(), scout.preferences.get().zone, {alert.photo: photo} if photo else {})


def card_of(scout: Scout, tap: Tap) -> tuple[Note, Message]:
    """Blocks."""
    deal = deal_of(scout, tap)
    find, availability = find_of(deal, scout.catalogue), deal.listing.availability
    on_sale = availability is Availability.AVAILABLE
    title = scout.watches.get(tap.watch_id).name if on_sale else availability.capitalize()
    alert = Alert(kind=AlertKind.DEAL, title=title, text="", raised_at=scout.now(), finds=(find,))
    message = message_of(scout, alert)
    buttons = buttons_for(find, may_buy=not (deal.bait or deal.rejection), on_sale=on_sale)
    return replace(note_of(message), buttons=buttons), message
