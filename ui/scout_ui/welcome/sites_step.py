"""Which sites to search. Each stays off until it is ticked, beside what its terms say."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from scout_app.model.errors import InvalidInput
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.options import SiteOption, site_options
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import Collapsible
from scout_ui.widgets.labels import muted, no_mnemonic
from scout_ui.widgets.layouts import STRETCH, clear, column, row

_UNDER_THE_WORDS = 26  # the width of a tick box


class SitesStep(QWidget):
    changed = Signal()

    title = "Where should Scout look?"
    about = "Scout asks each site politely, a few times an hour. Most sites would rather it did not."

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._engine, self._scout = services.engine, services.scout
        self.boxes: dict[str, QCheckBox] = {}
        self._sites: list[SiteOption] = []
        self.tick_ready = Button("Tick those that need no set-up", icon="mdi6.check-all")
        self._local, self.abroad = column(gap=Space.M), Collapsible("Sites in other countries")
        self.setLayout(column(row(self.tick_ready, STRETCH), self._local, self.abroad, gap=Space.M))
        self.tick_ready.clicked.connect(self._tick_those_ready)

    async def enter(self) -> None:
        before = {name: box.isChecked() for name, box in self.boxes.items()}
        self._sites = await self._engine.call(site_options, self._scout)
        for layout in (self._local, self.abroad.content):
            clear(layout)
        self.boxes = {}
        for site in self._sites:
            (self._local if site.local else self.abroad.content).addLayout(self._entry(site))
            self.boxes[site.name].setChecked(before.get(site.name, site.on))
        self.tick_ready.setVisible(any(map(_is_ready, self._sites)))
        self.abroad.set_expanded(not any(map(_is_ready, self._sites)))
        self.setFocusProxy(next(iter(self.boxes.values())))

    async def leave(self) -> bool:
        if not self.ticked():
            raise InvalidInput("Tick at least one site to search.")
        return True

    def ticked(self) -> list[str]:
        return [name for name, box in self.boxes.items() if box.isChecked()]

    def tick(self, name: str) -> None:
        self.boxes[name].setChecked(True)
        if self.abroad.isAncestorOf(self.boxes[name]):
            self.abroad.set_expanded(True)

    def _entry(self, site: SiteOption) -> QLayout:
        box = self.boxes[site.name] = QCheckBox(no_mnemonic(site.title))
        box.setFont(Type.STRONG.font())
        box.setAccessibleDescription(site.terms)
        box.toggled.connect(self.changed)
        line = row(box, STRETCH)
        if need := _need_of(site):
            line.insertWidget(1, Chip(Mark(need, Tone.WARNING, "mdi6.key-outline")))
        terms = muted(site.terms)
        terms.setContentsMargins(_UNDER_THE_WORDS, 0, 0, 0)
        return column(line, terms, gap=2)

    def _tick_those_ready(self) -> None:
        for site in filter(_is_ready, self._sites):
            self.tick(site.name)


def _need_of(site: SiteOption) -> str:
    if site.key_names:
        return "Needs free keys, added later in Settings"
    return "Needs you to sign in" if site.needs_sign_in else ""


def _is_ready(site: SiteOption) -> bool:
    return site.local and not _need_of(site)
