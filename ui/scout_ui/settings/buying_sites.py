"""How far each site is trusted: guided, rehearsal or one click."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.model.listing import Listing
from scout_app.model.purchase import Mode
from scout_app.model.site_pages import Purpose
from scout_app.trade.desk import Trade
from scout_app.trade.switches import Positions
from scout_ui.buying.trust import mode_mark
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip
from scout_ui.widgets.dialogs import Notice, accepted
from scout_ui.widgets.frames import Divider
from scout_ui.widgets.labels import Label, muted
from scout_ui.widgets.layouts import STRETCH, column, row

_FORGETS = "Scout goes back to the steps it came with, if it has any, and needs a new rehearsal there."
_ALWAYS_GUIDED = (Mode.GUIDED, "Always guided: the site forbids automated use of its pages.")


@dataclass(frozen=True, slots=True)
class SiteTrust:
    site: str
    title: str
    mode: Mode
    text: str
    taught: bool


def read_trust(trade: Trade) -> list[SiteTrust]:
    """Of the sites that are on or were rehearsed. Blocks."""
    settings, positions = trade.scout.preferences.get(), trade.switches.positions()
    found = []
    for market in trade.scout.catalogue:
        if market.name in (*settings.sites, *positions.rehearsed):
            edition = market.edition_for(settings.country)
            any_listing = Listing(site=market.name, edition=edition, id="", title="")
            version = trade.storefront.recipe_version(any_listing, Purpose.CHECKOUT)
            teachable = "browser" in market.recipe.routes
            standing = _standing(market.name, version, positions) if teachable else _ALWAYS_GUIDED
            taught = trade.storefront.was_taught(market.name)
            found.append(SiteTrust(market.name, market.title(edition), *standing, taught))
    return found


def _standing(site: str, version: str | None, positions: Positions) -> tuple[Mode, str]:
    if version is None:
        return Mode.GUIDED, "Teach Scout its checkout from any Buy dialog to go further."
    if positions.rehearsed.get(site) != version:
        return Mode.REHEARSAL, "The next Buy is a rehearsal."
    if positions.rehearsal_only:
        return Mode.REHEARSAL, "A rehearsal has passed. One click waits for “Rehearse only” to be off."
    return Mode.ONE_CLICK, "A rehearsal has passed with the current steps."


class SiteRow(QWidget):
    def __init__(self, services: Services, trust: SiteTrust) -> None:
        super().__init__()
        self._services = services
        self._trust = trust
        self.mode, self._text = Chip(mode_mark(trust.mode)), muted()
        self.forget = Button("Forget what was taught", "quiet")
        self.forget.setAccessibleName(f"Forget what was taught: {trust.title}")
        self.forget.clicked.connect(lambda: services.engine.start(self, self._forget()))
        words = column(row(Label(trust.title, Type.STRONG), self.mode, STRETCH), self._text, gap=2)
        line = row(words, self.forget, grow=0)
        self.setLayout(column(Divider(), line, gap=Space.M))

    def show_trust(self, trust: SiteTrust) -> None:
        self.mode.set_mark(mode_mark(trust.mode))
        self._text.setText(trust.text)
        self.forget.setVisible(trust.taught)

    async def _forget(self) -> None:
        site, title = self._trust.site, self._trust.title
        if await accepted(Notice(self, f"Forget what was taught on {title}?", _FORGETS, "Forget", "danger")):
            await self._services.engine.call(self._services.trade.storefront.forget_lessons, site)
            self._services.scout.events.tell(Topic.TRADE)
            self._services.show_message(f"Scout has forgotten what it was taught on {title}.")
