"""One snipe: how it stands, and what the buyer can do about it."""

from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout

from scout_app.model.formatting import money_text
from scout_app.model.snipe import Snipe, SnipeState
from scout_app.trade.snipes.gixen import home_page
from scout_app.trade.snipes.wording import sentence
from scout_ui.buying.item import record_head
from scout_ui.deals.wording import dotted
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, ButtonKind
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import Label, body, breakable, muted
from scout_ui.widgets.layouts import FlowLayout, column, row
from scout_ui.widgets.notices import Banner
from scout_ui.widgets.regional import moment_text

_AWAITED = "No bid is placed. After the auction you find it beside the final price, under Activity, Snipes."
_MARKS = {
    SnipeState.UNCONFIRMED: Mark("Not confirmed", Tone.WARNING, "mdi6.alert-outline"),
    SnipeState.SCHEDULED: Mark("Scheduled", Tone.ACCENT, "mdi6.timer-outline"),
    SnipeState.BY_HAND: Mark("Enter it yourself", Tone.WARNING, "mdi6.hand-back-left-outline"),
    SnipeState.CANCELLING: Mark("Still live", Tone.DANGER, "mdi6.alert-circle-outline"),
    SnipeState.UNKNOWN: Mark("May have won", Tone.WARNING, "mdi6.help-circle-outline"),
    SnipeState.WON: Mark("Won", Tone.GOOD, "mdi6.check"),
    SnipeState.LOST: Mark("Not won"),
    SnipeState.CANCELLED: Mark("Cancelled"),
    SnipeState.REFUSED: Mark("Not placed", Tone.DANGER, "mdi6.close"),
    SnipeState.REHEARSED: Mark("Rehearsal"),
}


def gixen_button(services: Services, kind: ButtonKind = "normal") -> Button:
    button = Button("Open Gixen", kind, icon="mdi6.open-in-new")
    button.clicked.connect(lambda: services.open_link(home_page()))
    return button


class SnipeCard(Card):
    """Whoever shows it hears of a button's result as a change of the snipe."""

    def __init__(self, services: Services, snipe: Snipe, *, with_item: bool = True) -> None:
        super().__init__()
        self._services = services
        self.snipe = snipe
        self._problem = Banner()
        self._buttons = self._actions()
        self.content.addLayout(self._head(with_item))
        self.content.addWidget(body(breakable(sentence(snipe))))
        if snipe.state is SnipeState.REHEARSED and services.scout.clock.now() < snipe.ends_at:
            self.content.addWidget(muted(_AWAITED))
        self.content.addWidget(self._problem)
        if self._buttons:
            self.content.addLayout(FlowLayout(*self._buttons))

    def _head(self, with_item: bool) -> QLayout:
        snipe = self.snipe
        cost = f"{money_text(snipe.delivered)} {'reserved' if snipe.state.is_open else 'delivered'}"
        facts = dotted(
            f"Auction end: {moment_text(snipe.ends_at)}",
            cost if snipe.state.is_open or snipe.state is SnipeState.WON else "",
            f"group {snipe.group}" if snipe.group else "",
        )
        if with_item:
            return record_head(self._services, snipe.listing, _MARKS[snipe.state], facts)
        words = column(Label("Your snipe", Type.STRONG), muted(facts), gap=2)
        return row(words, Chip(_MARKS[snipe.state]), gap=Space.M, grow=0)

    def _actions(self) -> list[Button]:
        snipe, snipes = self.snipe, self._services.trade.snipes
        if not snipe.state.is_open:
            return []
        ended = self._services.scout.clock.now() >= snipe.ends_at
        not_won = "I did not win it" if ended else "It is not at Gixen"
        buttons = []
        if ended:
            buttons.append(self._button("I won it", lambda: snipes.settle(snipe.id, won=True)))
        elif snipe.state is SnipeState.BY_HAND:
            buttons += [_copier("item number", snipe.item), _copier("maximum", snipe.maximum.plain)]
        elif snipe.state.may_bid:
            buttons.append(self._button("Cancel the snipe", lambda: snipes.cancel(snipe.id), "danger"))
        if ended or snipe.state in (SnipeState.BY_HAND, SnipeState.CANCELLING):
            buttons.append(self._button(not_won, lambda: snipes.settle(snipe.id, won=False)))
        if snipe.state is SnipeState.BY_HAND and not ended:
            buttons.insert(0, gixen_button(self._services, "primary"))
        elif snipe.state is not SnipeState.SCHEDULED:
            buttons.append(gixen_button(self._services))
        return buttons

    def _button(
        self, text: str, work: Callable[[], Coroutine[Any, Any, Snipe]], kind: ButtonKind = "normal"
    ) -> Button:
        button = Button(text, kind)
        button.clicked.connect(lambda: self._services.engine.start(self, self._act(work), self._complain))
        return button

    async def _act(self, work: Callable[[], Coroutine[Any, Any, Snipe]]) -> None:
        self._problem.show_message("")
        self.setEnabled(False)
        await self._services.engine.run(work())
        self.setEnabled(True)

    def _complain(self, message: str) -> None:
        self.setEnabled(True)
        self._problem.show_message(breakable(message), "error")


def _copier(name: str, text: str) -> Button:
    button = Button(f"Copy {name}", icon="mdi6.content-copy")
    button.clicked.connect(lambda: QGuiApplication.clipboard().setText(text))
    return button
