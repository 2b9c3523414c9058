"""What the buyer wants."""

import asyncio
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from scout_app.hunt.watch_rules import WatchFault
from scout_app.judge.profile import Profile
from scout_app.model.errors import InvalidInput
from scout_app.model.watch import Watch
from scout_ui.bridge import Reloader
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.fields import AmountField, TextField
from scout_ui.watch_editor.profile_field import ProfileField
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.layouts import FlowLayout, column, holder

_EXAMPLES = ("DDR4 3200 SO-DIMM 32GB", "RTX 3080", "2TB NVMe SSD", "Steam Deck OLED", "iPhone 14")
_TYPING_PAUSE_MS = 250


class WishStep(QWidget):
    title = "What are you hunting for?"
    about = "Scout drops the cases, empty boxes, broken ones and look-alikes. You can add more watches later."

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._engine, self._scout = services.engine, services.scout
        self.watch = Watch(name="", phrases=())
        self.words = TextField("What you want", placeholder="Type a few words, or paste a link to a search")
        self.words.edit.setFont(Type.HEADING.font())
        self.profile = ProfileField(services)
        self.target = AmountField("Target price", "Delivered. Alerts you at once at or below it.")
        examples = FlowLayout(gap=Space.S)
        for words in _EXAMPLES:
            example = Button(words)
            example.setAccessibleName(f"Example: {words}")
            example.clicked.connect(partial(self.words.fill, words))
            examples.addWidget(example)
        self.setLayout(column(column(self.words, holder(examples)), self.profile, self.target, gap=Space.L))
        self.setFocusProxy(self.words.edit)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(Reloader(self._engine, self, self._suggest_profile))
        self.words.edit.textChanged.connect(lambda: self._pause.start())
        self.words.edit.textChanged.connect(lambda: self.words.set_error(""))
        self.profile.adopted.connect(self._search_for)

    async def enter(self) -> None:
        self.target.set_currency((await self._engine.call(self._scout.preferences.get)).currency)
        await self.profile.load()

    async def leave(self) -> bool:
        for field in (self.words, self.target):
            field.set_error("")
        try:
            target = self.target.read()
        except InvalidInput as error:
            return self._point_at(self.target, error)
        try:
            draft = (await self._engine.run(self._scout.explorer.draft(self.words.read()))).watch
            self._pause.stop()
            await asyncio.shield(self.profile.suggest_for(" ".join(draft.phrases)))
            draft = replace(draft, profile=self.profile.read(), target=target)
            self.watch = await self._engine.call(self._scout.explorer.checked, draft)
        except InvalidInput as error:
            about_target = isinstance(error, WatchFault) and error.field == "target"
            return self._point_at(self.target if about_target else self.words, error)
        return True

    async def _suggest_profile(self) -> None:
        await self.profile.suggest_for(self.words.read())

    def _search_for(self, profile: Profile) -> None:
        if not self.words.read():
            self.words.fill(self._scout.explorer.suggested_phrase(profile))

    @staticmethod
    def _point_at(field: TextField | AmountField, error: InvalidInput) -> bool:
        field.set_error(str(error))
        field.field.setFocus()
        return False
