"""A whole profile as a form."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from scout_app.judge.profile import Profile, Requirement
from scout_app.judge.specs.kinds import KIND_TITLES, Kind
from scout_ui.profiles.references import ReferencesForm
from scout_ui.profiles.requirements import RequirementsForm
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Toggle
from scout_ui.widgets.forms import Choice, FormRow
from scout_ui.widgets.frames import Card, ScrollColumn
from scout_ui.widgets.layouts import STRETCH, clear, column, row

_UNITS = {None: "Show no price per unit", "GB": "Show price per GB", "TB": "Show price per TB"}
_USUAL_UNITS = {Kind.RAM: "GB", Kind.SSD: "TB", Kind.HDD: "TB"}
_LONGEST_TITLE = 120
_HINT = (
    "Leave open what you do not mind. With “Only if stated”, a listing that is silent on a point passes it."
)


class ProfileForm(ScrollColumn):
    edited = Signal()  # in a way that may change a fit

    def __init__(self) -> None:
        super().__init__(gap=Space.M)
        self.title = QLineEdit(placeholderText="Such as RAM for my laptop", maxLength=_LONGEST_TITLE)
        self.title_row = FormRow("Name", self.title)
        self.kind, self.unit = Choice(), Choice()
        self.kind.addItems(list(KIND_TITLES.values()))
        self.unit.addItems(list(_UNITS.values()))
        self.unit.setAccessibleName("Price per unit")
        self.variants = Toggle("Each capacity has its own typical price", checked=True)
        self.references = ReferencesForm()
        self._specs = column()
        self._lay_out()
        self._start_afresh()
        self.kind.activated.connect(self._change_kind)
        self.title.textEdited.connect(lambda: self.title_row.set_error(""))
        self.variants.toggled.connect(self.references.setVisible)

    def fill(self, profile: Profile) -> None:
        self.title.setText(profile.title)
        self.title.setCursorPosition(0)
        self.kind.setCurrentText(KIND_TITLES[profile.kind])
        self.variants.setChecked(profile.capacities_are_variants)
        self.references.fill(profile.references)
        self._show(profile.requirements, profile.unit)

    def draft(self) -> Profile:
        """Enough to judge a title by. Raises `InvalidInput`."""
        return Profile(
            name="draft", title="draft", kind=self._chosen_kind(), requirements=self.requirements.read()
        )

    def read(self, name: str, currency: str, today: date) -> Profile:
        """Raises `InvalidInput`."""
        rest = {
            "name": name,
            "title": self.title.text().strip(),
            "references": self.references.read(currency, today),
            "unit": list(_UNITS)[self.unit.currentIndex()],
            "capacities_are_variants": self.variants.isChecked(),
        }
        return self.draft().model_copy(update=rest)

    def _lay_out(self) -> None:
        head = row(gap=Space.L)
        head.addWidget(self.title_row, 2)
        head.addWidget(FormRow("Kind of part", self.kind), 1)
        specs, prices = Card("It must be", _HINT), Card("Prices")
        specs.content.addLayout(self._specs)
        self.unit.setMinimumContentsLength(18)
        prices.content.addLayout(column(row(self.variants, STRETCH, self.unit), self.references, gap=Space.M))
        self.content.addLayout(column(head, specs, prices, gap=Space.M))

    def _chosen_kind(self) -> Kind:
        return list(KIND_TITLES)[self.kind.currentIndex()]

    def _change_kind(self) -> None:
        if self._chosen_kind() is not self._shown_kind:
            self._start_afresh()

    def _start_afresh(self) -> None:
        kind = self._chosen_kind()
        medium = {"medium": Requirement(one_of=(kind.value,))} if kind in (Kind.SSD, Kind.HDD) else {}
        self.references.fill({})
        self._show(medium, _USUAL_UNITS.get(kind))

    def _show(self, requirements: Mapping[str, Requirement], unit: str | None) -> None:
        self._shown_kind = self._chosen_kind()
        self.unit.setCurrentText(_UNITS[unit])
        clear(self._specs)
        self.requirements = RequirementsForm(self._shown_kind, requirements)
        self.requirements.edited.connect(self.edited)
        self._specs.addWidget(self.requirements)
        self.edited.emit()
