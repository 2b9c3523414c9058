"""What Scout may spend, for which watches and on which sites; and the stop switch."""

from scout_app.hunt.events import Topic
from scout_app.model.purchase import Mode
from scout_app.trade.switches import Positions
from scout_ui.buying.stopping import STOPPED, stop_buying, stopped_text
from scout_ui.buying.trust import MEANINGS
from scout_ui.services import Services
from scout_ui.settings.buying_limits import LimitsCard
from scout_ui.settings.buying_sites import SiteRow, read_trust
from scout_ui.settings.buying_watches import WatchRow
from scout_ui.settings.guide import Guide
from scout_ui.settings.result import Result, ResultBanner
from scout_ui.settings.section import Section, heading_beside
from scout_ui.settings.stored_toggle import StoredToggle
from scout_ui.snipes.settings import GIXEN_STEPS, GixenCard
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import breakable
from scout_ui.widgets.notices import Banner


class BuyingSection(Section):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Topic.TRADE, Topic.WATCHES, Topic.SETTINGS)
        self.watches: dict[int, WatchRow] = {}
        self.sites: dict[str, SiteRow] = {}
        self.halt, self.limits = Banner(), LimitsCard(services)
        self.stop = Button("Stop all buying", "danger", "mdi6.hand-back-left-outline")
        self._stopping = ResultBanner(services.engine)
        self.rehearsal_only = StoredToggle(
            services.engine,
            services.trade.switches.set_rehearsal_only,
            "Rehearse only: Scout neither pays nor bids",
        )
        self.rehearsal_only.show_stored(True)
        self._watch_card = Card("Watches", "Buying is off for a watch until you give it a ceiling.")
        steps = "\n".join(f"{mode.capitalize()}: {MEANINGS[mode]}" for mode in Mode)
        self._site_card = Card("Sites", steps)
        self._site_card.content.addWidget(self.rehearsal_only)
        for part in (self.halt, self._stop_card(), self.limits, self._watch_card, self._site_card):
            self.content.addWidget(part)
        self.content.addWidget(GixenCard(services))
        self.content.addWidget(Guide("Setting up Gixen", GIXEN_STEPS))
        self._connect()

    async def load(self) -> None:
        call, scout, trade = self.services.engine.call, self.services.scout, self.services.trade
        currency = (await call(scout.preferences.get)).currency
        self._show_positions(await call(trade.switches.positions))
        self.limits.show_balance(await call(trade.budget.balance), currency)
        await self._load_watches(currency)
        for trust in await call(read_trust, trade):
            if trust.site not in self.sites:
                self.sites[trust.site] = SiteRow(self.services, trust)
                self._site_card.content.addWidget(self.sites[trust.site])
            self.sites[trust.site].show_trust(trust)

    async def _load_watches(self, currency: str) -> None:
        call = self.services.engine.call
        watches = await call(self.services.scout.watches.all)
        ceilings = await call(self.services.trade.switches.ceilings)
        for removed in self.watches.keys() - {watch.id for watch in watches}:
            self.watches.pop(removed).deleteLater()
        for watch in watches:
            if watch.id not in self.watches:
                self.watches[watch.id] = WatchRow(self.services, watch)
                self._watch_card.content.addWidget(self.watches[watch.id])
            self.watches[watch.id].show_watch(watch, ceilings.get(watch.id), currency)

    def _show_positions(self, positions: Positions) -> None:
        self.rehearsal_only.show_stored(positions.rehearsal_only)
        tripped = f"{positions.why_tripped} Check your orders and snipes first."
        reasons = (STOPPED if positions.stopped else "", tripped if positions.tripped else "")
        self.halt.show_message(breakable(" ".join(filter(None, reasons))), "warning", "Turn buying back on")

    def _stop_card(self) -> Card:
        file = self.services.trade.switches.stop_file.name
        hint = (
            "Voids every confirmation and cancels open snipes. It is also in the tray's menu, "
            f"and a file named {file} in the data folder does the same."
        )
        card = Card()
        card.content.addLayout(heading_beside("Stop switch", hint, self.stop))
        card.content.addWidget(self._stopping)
        return card

    def _connect(self) -> None:
        engine, switches = self.services.engine, self.services.trade.switches
        self.stop.clicked.connect(lambda: self._stopping.follow(self._stop(), "", self.stop))
        self.halt.action_clicked.connect(self._stopping.dismiss)
        self.halt.action_clicked.connect(lambda: engine.start(self, engine.call(switches.resume)))

    async def _stop(self) -> Result:
        live = await stop_buying(self.services)
        return (stopped_text(live), "error") if live else ("No snipe is left open.", "success")
