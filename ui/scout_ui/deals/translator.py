"""Having Claude translate the description that a detail pane shows."""

from functools import partial

from PySide6.QtCore import QObject, Qt

from scout_app.hunt.events import Change, Topic
from scout_ui.bridge import Reloader
from scout_ui.deals.detail import DetailPane
from scout_ui.services import Services


class Translator(QObject):
    """Lives as long as the pane, which offers to translate only while there is a key."""

    def __init__(self, services: Services, pane: DetailPane) -> None:
        super().__init__(pane)
        self._engine, self._assistant = services.engine, services.scout.assistant
        self._pane = pane
        self._look_for_key = Reloader(self._engine, self, self._offer)
        pane.translate_requested.connect(self._start)
        # Not before: the keyring is heavy, and a window in the tray never needs it.
        pane.description_shown.connect(self._begin, Qt.ConnectionType.SingleShotConnection)

    def _begin(self) -> None:
        self._engine.changed.connect(self._notice)
        self._look_for_key()

    def _notice(self, change: Change) -> None:
        if change.topic is Topic.SETTINGS:
            self._look_for_key()

    async def _offer(self) -> None:
        self._pane.allow_translation(await self._engine.call(self._assistant.has_key))

    def _start(self, offer_id: int) -> None:
        if self._pane.deal:
            show = partial(self._pane.show_translation, offer_id)
            show("Translating…")
            work = self._translate(offer_id, self._pane.deal.listing.description)
            self._engine.start(self, work, lambda problem: show(f"Not translated by Claude. {problem}"))

    async def _translate(self, offer_id: int, description: str) -> None:
        self._pane.show_translation(offer_id, await self._engine.run(self._assistant.translate(description)))
