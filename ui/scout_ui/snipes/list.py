"""Every snipe: the open ones, then the latest of the rest."""

from scout_app.hunt.events import Topic
from scout_app.model.snipe import Snipe
from scout_ui.activity.tab import ActivityTab
from scout_ui.services import Services
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.snipes.card import SnipeCard
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.layouts import STRETCH, clear, column, row

_FINISHED_SHOWN = 30  # the audit log has them all
_REFRESH_MS = 30_000


class SnipeList(ActivityTab):
    empty_title = "No snipes yet"
    empty_text = "Press Snipe on an eBay auction. Gixen then bids in its last seconds, up to your maximum."
    empty_icon = "mdi6.gavel"

    def __init__(self, services: Services) -> None:
        scroll = ScrollColumn()
        super().__init__(services, scroll, Topic.TRADE, poll_ms=_REFRESH_MS)
        self._shown: list[tuple[Snipe, bool]] = []  # and whether its auction had ended
        self._result_is_for: list[Snipe] = []
        self._list = column(gap=Space.M)
        self.check = Button("Check at Gixen now", icon="mdi6.refresh")
        self.result = ResultBanner(services.engine)
        scroll.content.addLayout(column(row(self.check, STRETCH), self.result, self._list))
        self.check.clicked.connect(lambda: self.result.follow(self._check(), "Asking Gixen…", self.check))

    async def load(self) -> bool:
        every = await self.services.engine.call(self.services.trade.snipes.all)
        waiting = sorted((snipe for snipe in every if snipe.state.is_open), key=lambda snipe: snipe.ends_at)
        finished = [snipe for snipe in every if not snipe.state.is_open][:_FINISHED_SHOWN]
        now = self.services.scout.clock.now()
        shown = [(snipe, now >= snipe.ends_at) for snipe in waiting + finished]
        if shown != self._shown:
            if self.check.isEnabled() and self._result_is_for != every:  # else it would pass for news
                self.result.dismiss()
            self._shown = shown
            clear(self._list)
            for snipe, _ in shown:
                self._list.addWidget(SnipeCard(self.services, snipe))
        self.check.setVisible(bool(waiting))
        return bool(every)

    async def _check(self) -> Result:
        engine, snipes = self.services.engine, self.services.trade.snipes
        try:
            await engine.run(snipes.check_now())
        finally:
            self._result_is_for = await engine.call(snipes.all)
        return "Gixen's list was read.", "success"
