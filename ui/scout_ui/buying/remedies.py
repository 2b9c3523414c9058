"""What stands in the way of a purchase, and what the buyer can do about it."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scout_app.hunt.sources.accounts import SIGN_IN_WARNING
from scout_app.model.errors import InvalidInput
from scout_app.model.guard import Guard
from scout_app.model.money import Money
from scout_app.model.purchase import Mode, Purchase, Review
from scout_app.model.site_pages import Obstacle
from scout_ui.watch_editor.fields import AmountField
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import STRETCH, FlowLayout, column, holder, row
from scout_ui.widgets.notices import Banner


class Remedy(StrEnum):
    """As its button says it."""

    SIGN_IN = "Sign in"
    OPEN_SITE = "Open the site"
    MEND = "Show Scout this step"
    TEACH = "Teach Scout this checkout"
    SETTINGS = "Buying settings"
    AGAIN = "Try again"
    GUIDED = "Buy it guided"
    ALLOW_PAYING = "Let Scout pay from now on"
    ONE_CLICK = "Continue to one click"


Take = Callable[[Remedy], None]

_IN_SETTINGS = {Guard.STOP, Guard.BREAKER, Guard.CEILING, Guard.ITEM_CAP, Guard.BUDGET}
_FINAL = {Guard.ONCE, Guard.LISTING, Guard.FIT}
_FOR_OBSTACLES = {
    Obstacle.SIGN_IN: Remedy.SIGN_IN,
    Obstacle.BLOCKED: Remedy.OPEN_SITE,
    Obstacle.STEP: Remedy.MEND,
}


def remedy_buttons(remedies: Iterable[Remedy], take: Take, *, lead: bool = True) -> QWidget:
    """With `lead`, the first stands out."""
    buttons = FlowLayout()
    for place, remedy in enumerate(remedies):
        button = Button(remedy, "primary" if lead and not place else "normal")
        button.clicked.connect(lambda _=False, remedy=remedy: take(remedy))
        buttons.addWidget(button)
    return holder(buttons)


def refusals(review: Review, take: Take) -> QWidget | None:
    """All but "buying is off", which has a card of its own."""
    refused = [finding for finding in review.refusals if finding.guard is not Guard.ENABLED]
    if not refused:
        return None
    layout = column(*(Banner(breakable(text), "error") for text in dict.fromkeys(f.text for f in refused)))
    guards = {finding.guard for finding in refused}
    remedies = [_FOR_OBSTACLES[review.obstacle]] if review.obstacle in _FOR_OBSTACLES else []
    if guards & _IN_SETTINGS:
        remedies.append(Remedy.SETTINGS)
    if not guards & _FINAL:
        layout.addWidget(remedy_buttons((*remedies, Remedy.AGAIN), take))
    if Remedy.SIGN_IN in remedies:
        layout.addWidget(muted(SIGN_IN_WARNING))
    return holder(layout)


def after_not_paying(purchase: Purchase) -> list[Remedy]:
    guards = {finding.guard for finding in purchase.refusals}
    if guards & _FINAL:
        return []
    signed_out = purchase.mode is Mode.GUIDED and Guard.PAGE in guards
    return [Remedy.SIGN_IN, Remedy.AGAIN] if signed_out else [Remedy.AGAIN]


def other_ways(review: Review) -> list[Remedy]:
    if review.teachable:
        return [Remedy.TEACH]
    barred = any(finding.guard in _FINAL | _IN_SETTINGS | {Guard.ENABLED} for finding in review.refusals)
    return [] if barred or review.mode is Mode.GUIDED else [Remedy.GUIDED]


def rehearsal_passed(site: str, take: Take, *, rehearsal_only: bool) -> QWidget:
    unlocked = (
        f"That unlocks one click on {site}, once you let Scout pay. Each payment still needs your yes."
        if rehearsal_only
        else f"That unlocks one click on {site}."
    )
    passed = Banner(f"The rehearsal passed, and nothing was ordered. {unlocked}", "success")
    step = Remedy.ALLOW_PAYING if rehearsal_only else Remedy.ONE_CLICK
    return holder(column(passed, remedy_buttons([step], take)))


class EnableCard(Card):
    enabled = Signal(object)  # the ceiling

    def __init__(self, proposed: Money | None, currency: str) -> None:
        hint = "No purchase for this watch will cost more than its ceiling, and each still needs your yes."
        super().__init__("Buying is off for this watch", hint)
        self.ceiling = AmountField("Ceiling, delivered")
        self.ceiling.set_currency(currency)
        self.ceiling.edit.setPlaceholderText(f"In {currency}")
        self.ceiling.fill(proposed)
        button = Button("Turn buying on", "primary")
        button.clicked.connect(self._enable)
        self.content.addWidget(self.ceiling)
        self.content.addLayout(row(button, STRETCH))

    def _enable(self) -> None:
        self.ceiling.set_error("")
        try:
            self.enabled.emit(read_ceiling(self.ceiling))
        except InvalidInput as error:
            self.ceiling.set_error(breakable(str(error)))


def read_ceiling(field: AmountField) -> Money:
    ceiling = field.read()
    if ceiling is None or ceiling.amount <= 0:
        raise InvalidInput("Type the most that one purchase may cost.")
    return ceiling
