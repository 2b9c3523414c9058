"""The face of the buy dialog: what is confirmed on the left, the site's page on the right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from scout_app.model.formatting import money_text
from scout_app.model.guard import Guard
from scout_app.model.purchase import Mode, Review
from scout_app.trade.buying.attempt import Attempt
from scout_ui.bridge import Engine
from scout_ui.buying.live_page import LivePage
from scout_ui.buying.remedies import Take, other_ways, remedy_buttons
from scout_ui.buying.trust import MEANINGS, TrustSteps
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.forms import Choice
from scout_ui.widgets.frames import Divider, ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, Label, breakable, muted, set_tooltip
from scout_ui.widgets.layouts import clear, column, holder, row
from scout_ui.widgets.notices import Banner

_CONFIRM_KEYS = "Alt+P"
_CONFIRM_WIDTH = 160
_UNSEEN = "Scout checks the total that you type, and records the result."


class Sheet(QWidget):
    def __init__(self, engine: Engine, site: str, attempt: Attempt) -> None:
        super().__init__()
        self._site = site
        self._steps, self._meaning, self._ways = TrustSteps(), muted(), column()
        self._other_ways = holder(self._ways)
        self._parts = ScrollColumn(gap=Space.M)
        self.live = LivePage(engine, site, attempt)
        self.call_to_act = Banner()
        self.status = ElidedLabel()
        self._budget = Label(style=Type.SMALL, tone=Tone.MUTED)
        self._progress = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self.close_button = Button("Cancel")
        self.confirm = _confirm_button()
        self._lay_out()

    def show_parts(self, *parts: QWidget | None) -> None:
        clear(self._parts.content)
        for part in filter(None, parts):
            self._parts.content.addWidget(part)
        self._parts.verticalScrollBar().setValue(0)

    def show_way(self, review: Review, take: Take) -> None:
        self._steps.show_mode(review.mode)
        meaning = _UNSEEN if review.own_browser else MEANINGS[review.mode]
        self._meaning.setText(breakable(f"{review.why} {meaning}".strip()))
        clear(self._ways)
        if ways := other_ways(review):
            self._ways.addWidget(remedy_buttons(ways, take, lead=False))
        if review.own_browser:
            self.live.picture.show_words(f"{self._site} opens in your own browser, which Scout cannot see.")
        self._budget.setText(budget_text(review))

    def offer_confirmation(self, review: Review) -> None:
        """The button is there for what can be confirmed, and greyed out where a guard refused."""
        if review.mode is Mode.GUIDED:
            self.confirm.setText(f"Open on {self._site}")
        elif review.page:
            self.confirm.setText(f"Pay {money_text(review.page.total)}")
        refused = review.mode is Mode.ONE_CLICK and review.page is not None
        self.confirm.setVisible(review.terms is not None or refused)
        self.confirm.setEnabled(review.terms is not None)

    def end_confirmation(self) -> None:
        """What was left of the budget before this purchase goes too."""
        self.confirm.hide()
        self._budget.setText("")
        self._meaning.setText("")
        clear(self._ways)

    def set_busy(self, busy: bool, status: str = "") -> None:
        self.status.setText(status)
        self._progress.setVisible(busy)
        for part in (self._parts, self._other_ways):
            for control in part.findChildren(QWidget):
                if isinstance(control, Button | Choice):
                    control.setEnabled(not busy)
        if busy:
            self.confirm.setEnabled(False)
        self.call_to_act.show_message("")

    def _lay_out(self) -> None:
        head = row(ElidedLabel(f"Buy on {self._site}", Type.TITLE), self._steps, grow=0)
        beside = column(self.live, self._meaning, self._other_ways, gap=Space.M, grow=0)
        middle = row(gap=Space.L)
        middle.addWidget(self._parts, 6)
        middle.addWidget(holder(beside), 5)
        top = column(head, self.call_to_act, middle, gap=Space.M)
        top.setContentsMargins(Space.XL, Space.L, Space.XL, Space.M)
        top.setStretch(2, 1)
        self._progress.setFixedWidth(64)
        # Cancel keeps to the far side, or Pay would appear under a pointer that was on its way there.
        foot = row(
            self.close_button, self._progress, self.status, self._budget, self.confirm, gap=Space.M, grow=2
        )
        foot.setContentsMargins(Space.XL, Space.M, Space.XL, Space.M)
        self.setLayout(column(top, Divider(), foot, gap=0))
        self.confirm.hide()


def _confirm_button() -> Button:
    """It never has the focus, so neither Enter nor the space bar can press it."""
    button = Button(kind="primary")
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setMinimumWidth(_CONFIRM_WIDTH)
    keys = QShortcut(QKeySequence(_CONFIRM_KEYS), button, autoRepeat=False)
    keys.activated.connect(button.click)
    set_tooltip(button, _CONFIRM_KEYS)
    return button


def budget_text(review: Review) -> str:
    if review.budget_left:
        return f"{money_text(review.budget_left)} left of this month's budget"
    unknown = any(finding.guard is Guard.BUDGET for finding in review.findings)
    return "What is left of the budget is unknown" if unknown else "No monthly budget set"
