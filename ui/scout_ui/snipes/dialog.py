"""Confirming a maximum bid."""

from PySide6.QtWidgets import QDialog, QWidget

from scout_app.hunt.events import Change, Topic
from scout_app.model.deal import Deal
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.snipe import Snipe, SnipeState
from scout_app.trade.approvals import Confirmer
from scout_app.trade.snipes.auction import Auction
from scout_app.trade.snipes.plan import Plan, Way
from scout_ui.bridge import Reloader
from scout_ui.buying.item import item_summary
from scout_ui.services import Services
from scout_ui.snipes.card import SnipeCard
from scout_ui.snipes.form import SnipeForm
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import breakable
from scout_ui.widgets.layouts import STRETCH, clear, column, row
from scout_ui.widgets.notices import Banner

_SIZE = (580, 620)
_VERBS = {
    Way.REHEARSAL: "Rehearse a bid of {}",
    Way.GIXEN: "Bid up to {}",
    Way.BY_HAND: "Reserve for a bid of {}",
}
_WAYS = {
    Way.REHEARSAL: "Rehearsal-only is on, so no bid is placed. Scout compares yours with the final price.",
    Way.GIXEN: "A winning bid binds you to buy. Its delivered cost is reserved until the auction ends.",
    Way.BY_HAND: "Scout reserves the cost and gives you the numbers to enter at Gixen yourself.",
}
_NO_LOGIN = "There is no Gixen login in Settings, Buying."


class SnipeDialog(QDialog):
    """Starts as it is made. No button is a default one, so Enter confirms nothing."""

    def __init__(self, services: Services, deal: Deal, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._services = services
        self._deal = deal
        self._snipes = services.trade.snipes
        self._auction: Auction | None = None
        self._plan: Plan | None = None  # exactly what is on show
        self._snipe: Snipe | None = None
        self._placing = False
        self.form: SnipeForm | None = None
        self.status = Banner("Reading the auction at eBay…")
        self.meaning = Banner()  # of the button, so it never scrolls out of sight
        self.confirm, self.close_button = Button("", "primary", "mdi6.gavel"), Button("Cancel")
        self._body, self._standing = ScrollColumn(gap=Space.M), column()
        self._reload = Reloader(services.engine, self, self._load, self._fail)
        self._lay_out()
        self.confirm.clicked.connect(self._confirm)
        self.close_button.clicked.connect(self.reject)
        self.status.action_clicked.connect(self._try_again)
        services.engine.changed.connect(self._notice)
        self._reload()

    def reject(self) -> None:
        if not self._placing:  # its result must be seen
            super().reject()

    def _lay_out(self) -> None:
        self.setWindowTitle("Snipe")
        listing = self._deal.listing
        site = self._services.scout.source_title(listing.site, listing.edition)
        self._body.content.addWidget(item_summary(self._deal, site, self._services.photos))
        self._body.content.addLayout(self._standing)
        # Cancel keeps to the far side, or Bid would appear under a pointer that was on its way there.
        buttons = row(self.close_button, STRETCH, self.confirm)
        self.setLayout(column(self._body, self.meaning, self.status, buttons, gap=Space.M, margin=Space.XL))
        self._offer(None)
        self.confirm.hide()
        self.resize(*_SIZE)

    def _notice(self, change: Change) -> None:
        if change.topic in (Topic.TRADE, Topic.SETTINGS) and not self._placing and (self.form or self._snipe):
            self._reload()

    def _try_again(self) -> None:
        self.status.show_message("")
        self._reload()

    def _edited(self) -> None:
        self._offer(None)
        self._reload.restart()

    async def _load(self) -> None:
        every = await self._services.engine.call(self._snipes.all)
        mine = (snipe for snipe in every if snipe.listing.key == self._deal.listing.key)
        snipe = next((each for each in mine if each.state.is_open or each.id == self._snipe_id), None)
        self._show_snipe(snipe)
        if snipe is None or snipe.state is SnipeState.CANCELLED:  # which is how a maximum is changed
            await self._show_plan()

    @property
    def _snipe_id(self) -> int | None:
        return self._snipe.id if self._snipe else None

    def _show_snipe(self, snipe: Snipe | None) -> None:
        if snipe is None or snipe == self._snipe:
            return
        self._snipe = snipe
        clear(self._standing)
        self._standing.addWidget(SnipeCard(self._services, snipe, with_item=False))
        self.status.show_message("")
        self.meaning.show_message("")
        self.close_button.setText("Close")
        self._offer(None)
        self.confirm.hide()
        if self.form:
            self.form.hide()

    async def _show_plan(self) -> None:
        engine = self._services.engine
        if self._auction is None or self.form is None:
            currency = (await engine.call(self._services.scout.preferences.get)).currency
            self._auction = await engine.run(self._snipes.prepare(self._deal))
            self.form = SnipeForm(self._services, self._auction, currency)
            self.form.edited.connect(self._edited)
            self._body.content.addWidget(self.form)
            self.status.show_message("")
        self.form.show()
        self.confirm.show()
        try:
            maximum, grouped = self.form.read_maximum(), self.form.grouped.isChecked()
        except InvalidInput as error:
            self.form.show_problem(str(error))
            self._offer(None)
            return
        plan = await engine.call(self._snipes.plan, self._auction, maximum, grouped=grouped)
        self.form.show_plan(plan, (await engine.call(self._services.trade.budget.balance)).left)
        self.meaning.show_message(_meaning_of(plan))
        self._offer(plan)

    def _offer(self, plan: Plan | None) -> None:
        self._plan = None if plan is None or plan.refusals or self._placing else plan
        self.confirm.setEnabled(self._plan is not None)
        self.confirm.setText(_VERBS[plan.way].format(money_text(plan.wish.maximum)) if plan else "Bid")

    def _confirm(self) -> None:
        if self._plan and not self._placing:
            self._services.engine.start(self, self._place(self._plan), self._fail)
            self._set_placing(True)

    async def _place(self, plan: Plan) -> None:
        engine = self._services.engine
        self.status.show_message("Asking Gixen…" if plan.way is Way.GIXEN else "")
        approval = await engine.call(self._snipes.approve, plan, Confirmer.DIALOG)
        self._show_snipe(await engine.run(self._snipes.place(plan, approval)))
        self._set_placing(False)
        self._reload.restart()

    def _set_placing(self, placing: bool) -> None:
        self._placing = placing
        self._plan = None
        self.confirm.setEnabled(False)
        for part in (self._body, self.close_button):
            part.setEnabled(not placing)

    def _fail(self, message: str) -> None:
        self._set_placing(False)
        self.status.show_message(breakable(message), "error", "Try again")


def _meaning_of(plan: Plan) -> str:
    why = (plan.wish.auction.candidate.unconfirmed() or _NO_LOGIN) if plan.way is Way.BY_HAND else ""
    return "" if plan.refusals else f"{why} {_WAYS[plan.way]}".strip()
