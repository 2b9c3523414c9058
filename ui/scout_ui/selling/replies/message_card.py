"""What a buyer wrote, the route that it took and why, and what became of the reply."""

from typing import TYPE_CHECKING

from scout_app.model.buyers import BuyerMessage
from scout_app.model.conversation import State
from scout_ui.selling.replies.wording import OUTCOMES, ROUTES, who
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.chips import Chip
from scout_ui.widgets.frames import Card, Divider
from scout_ui.widgets.labels import ElidedLabel, Label, body, breakable, muted
from scout_ui.widgets.layouts import clear, row
from scout_ui.widgets.notices import Banner

if TYPE_CHECKING:
    from scout_app.resale.replies.suggestions import Suggestion

_UNATTRIBUTED = "The site does not show who wrote this. Remove it if it is your own."


class MessageCard(Card):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._scout = services.scout
        self._shown: object = None
        self.content.setSpacing(Space.S)
        self.content.setContentsMargins(Space.M, Space.M, Space.M, Space.M)

    def show_message(self, message: BuyerMessage, made: "Suggestion | None") -> None:
        made = made if message.is_open else None
        shown = message, made and (made.route, made.evidence)
        if shown == self._shown:
            return
        self._shown, place = shown, message.place
        clear(self.content)
        name = who(message, self._scout.source_title(place.site, place.edition) if place else "")
        mark = ROUTES[made.route] if made else OUTCOMES.get(message.state)
        head = row(ElidedLabel(name, Type.STRONG), *([Chip(mark)] if mark else []), grow=0)
        self.content.addLayout(head)
        self.content.addWidget(body(breakable(message.text)))
        if made:
            why = (*made.evidence, *([_UNATTRIBUTED] if message.unattributed else []))
            self.content.addWidget(muted(breakable("\n".join(f"• {line}" for line in why))))
        if not message.is_open:
            self.content.addWidget(Divider())
            self.content.addWidget(Label("Your reply", Type.TAG, Tone.MUTED))
            self.content.addWidget(body(message.reply, selectable=True))
        if message.state is State.UNCLEAR:
            text = f"{message.note} Scout will not send it again. Look on the site, and say what you find."
            self.content.addWidget(Banner(breakable(text), "warning"))
        elif message.state is State.NOT_SENT:
            self.content.addWidget(Banner(breakable(f"Not sent. {message.note}"), "warning"))
