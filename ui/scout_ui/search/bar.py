"""What a live search is asked with."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.hunt.events import Change, Topic
from scout_app.hunt.typed_input import read_amount
from scout_app.model.watch import Watch
from scout_ui.bridge import Reloader
from scout_ui.services import Services
from scout_ui.theme.icons import icon
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.layouts import row
from scout_ui.widgets.picker import Picker

_PROFILE_WIDTH, _AMOUNT_WIDTH, _LIST_WIDTH = 190, 110, 380


class SearchBar(QWidget):
    submitted = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._engine, self._scout = services.engine, services.scout
        self.box = QLineEdit(
            placeholderText="Words, or a link to a search or a listing", clearButtonEnabled=True
        )
        self.box.addAction(icon("mdi6.magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.box.setAccessibleName("What are you looking for?")
        self.profile: Picker[str] = Picker("Must fit")
        self.profile.setFixedWidth(_PROFILE_WIDTH)
        self.profile.view().setMinimumWidth(_LIST_WIDTH)
        self.maximum = QLineEdit()
        self.maximum.setAccessibleName("Maximum price")
        self.maximum.setFixedWidth(_AMOUNT_WIDTH)
        self.button = Button("Search", "primary")
        self.setLayout(row(self.box, self.profile, self.maximum, self.button))
        self.setFocusProxy(self.box)
        for signal in (self.box.returnPressed, self.maximum.returnPressed, self.button.clicked):
            signal.connect(self.submitted)
        self._reload = Reloader(self._engine, self, self._load)
        self._engine.changed.connect(self._notice)
        self._reload()

    def narrowed(self, watch: Watch, currency: str) -> Watch:
        """The watch with the chosen profile and maximum. Raises for a maximum that is no amount."""
        typed = self.maximum.text().strip()
        maximum = read_amount(typed, currency) if typed else watch.max_price
        return replace(watch, profile=self.profile.value or "", max_price=maximum)

    def _notice(self, change: Change) -> None:
        if change.topic is Topic.SETTINGS:
            self._reload()

    async def _load(self) -> None:
        settings = await self._engine.call(self._scout.preferences.get)
        self.maximum.setPlaceholderText(f"Max. {settings.currency}")
        profiles = await self._engine.call(self._scout.profiles.all)
        self.profile.offer({"": "No fit profile"} | {name: each.title for name, each in profiles.items()})
