"""Every field of a watch: the few that matter most on top, the rest folded away."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from scout_app.hunt.pasted import address_in
from scout_app.hunt.watch_rules import WatchFault
from scout_app.model.errors import InvalidInput
from scout_app.model.relevance import Confidence
from scout_app.model.settings import Settings
from scout_app.model.watch import Delivery, SellerKind, Watch
from scout_ui.services import Services
from scout_ui.settings.section import side_by_side
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.fields import (
    AmountField,
    ConditionsField,
    DistanceField,
    Field,
    IntervalField,
    LinesField,
    OptionField,
    SwitchField,
    TextField,
    WordsField,
)
from scout_ui.watch_editor.profile_field import ProfileField
from scout_ui.watch_editor.rows import ChecksField, VariantsField
from scout_ui.watch_editor.sites import SitesField
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Collapsible, Divider, ScrollColumn
from scout_ui.widgets.layouts import column
from scout_ui.widgets.notices import Banner

BLANK = Watch(name="", phrases=())

_SELLERS = {
    SellerKind.ANY: "Anyone",
    SellerKind.PRIVATE: "Private only",
    SellerKind.BUSINESS: "Business only",
}
_DELIVERIES = {
    Delivery.ANY: "Shipped or collected",
    Delivery.SHIPPED: "Must ship",
    Delivery.NEARBY: "Nearby only",
}
_NO_LENDER = "From no other watch"
_CONFIDENCES = {level: level.capitalize() for level in Confidence}


def _plain_fields() -> dict[str, Field[Any]]:
    """By the name of the watch's attribute."""
    return {
        "target": AmountField("Target price", "Alerts you at once at or below it."),
        "max_price": AmountField("Maximum price", "Including shipping and fees."),
        "require": WordsField(
            "Must contain", "All of them, in the title or text.", "Words, with commas between"
        ),
        "exclude": WordsField("Must not contain", "Any one drops a listing.", "Words, with commas between"),
        "typos": SwitchField("Typos", "Also search misspellings", "Two a scan, taking turns."),
        "min_price": AmountField("Lowest price", "Cheaper offers are dropped."),
        "typical": AmountField("Your typical price", "Used until Scout has learned one."),
        "min_saving": AmountField("Minimum saving", "No deal alert for less."),
        "conditions": ConditionsField("Condition", "With none ticked, anything that works."),
        "seller_kind": OptionField("Seller", _SELLERS),
        "delivery": OptionField("Delivery", _DELIVERIES),
        "max_km": DistanceField("Distance in km", "How far you would travel.", "Any"),
        "variants": VariantsField(),
        "containers": WordsField(
            "Devices that may hold it", "Shown although they are not the part itself.", "Like: NAS, mini PC"
        ),
        "container_max": AmountField("Maximum for such a device", "In place of the watch's maximum."),
        "checks": ChecksField(),
        "interval_minutes": IntervalField("Scan", "Frequent scans make a block more likely."),
        "research": SwitchField(
            "Research only",
            "Study its prices, with no alerts",
            "Scout checks what became of each listing, and preserves it. See the Market page.",
        ),
        "min_confidence": OptionField(
            "Minimum confidence", _CONFIDENCES, "Below it, an alert says “unconfirmed”."
        ),
    }


class WatchForm(ScrollColumn):
    def __init__(self, services: Services) -> None:
        super().__init__(gap=Space.M, margin=Space.XL)
        self.wanted = TextField(
            "What are you looking for?",
            placeholder="Type a few words, or paste a link to a search or a listing",
        )
        self.wanted.edit.setFont(Type.HEADING.font())
        self.notes, self.claude_note = Banner(), Banner()
        self.below_wanted, self.below_variants = column(), column()  # for what only a Claude key brings
        self.more_phrases = LinesField("Also search for", "Other ways to say it, one a line.")
        self.postcode = TextField("Your postcode", "Distances start here. It is kept in Settings.")
        self.name = TextField("Name")
        self.profile = ProfileField(services)
        self.sites = SitesField(services)
        self.lender = OptionField(
            "Borrow a typical price",
            {"": _NO_LENDER},
            "Ranks by that watch's prices until this one has its own. Never used for alerts.",
        )
        self.fields: dict[str, Field[Any]] = {
            "name": self.name,
            "profile": self.profile,
            "sites": self.sites,
            "borrows_from": self.lender,
            **_plain_fields(),
        }
        self.folds: dict[str, Collapsible] = {}
        self._lay_out()

    def fill(self, watch: Watch) -> None:
        self.wanted.fill(next(iter(watch.phrases), ""))
        self.more_phrases.fill(watch.phrases[1:])
        self.fill_some({name: getattr(watch, name) for name in self.fields})

    def fill_some(self, values: Mapping[str, object]) -> None:
        for name, value in values.items():
            self.fields[name].fill(value)
        self.count_what_is_set()

    def phrases(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.wanted.read(), *self.more_phrases.read())))

    def read(self) -> dict[str, Any]:
        """By the name of the watch's attribute. Raises a `WatchFault` for the first that is wrong."""
        for each in self._rows().values():
            if each.error:
                each.set_error("")
        if not self.phrases():
            raise WatchFault("phrases", "Type what you are looking for, or paste a link.")
        values: dict[str, Any] = {"phrases": self.phrases()}
        for name, field in self.fields.items():
            try:
                values[name] = field.read()
            except InvalidInput as error:
                raise WatchFault(name, str(error)) from error
        return values

    def peek(self) -> dict[str, Any]:
        """As `read`, without what is only half typed, and without complaint."""
        values: dict[str, Any] = {"phrases": () if address_in(self.wanted.read()) else self.phrases()}
        for name, field in self.fields.items():
            with suppress(InvalidInput):
                values[name] = field.read()
        return values

    def point_at(self, fault: WatchFault) -> None:
        """Names the fault under its field, and brings that into view."""
        field = self._rows()[fault.field]
        field.set_error(str(fault))
        for fold in self.folds.values():
            if fold.isAncestorOf(field):
                fold.set_expanded(True)
        field.field.setFocus()
        self._reveal(field)

    def use_settings(self, settings: Settings) -> None:
        self.postcode.setVisible(not settings.postcode and settings.coordinates is None)
        for field in self.fields.values():
            if isinstance(field, AmountField):
                field.set_currency(settings.currency)

    def offer_lenders(self, names: Sequence[str]) -> None:
        self.lender.offer({"": _NO_LENDER} | {name: name for name in names})

    def _rows(self) -> dict[str, FormRow]:
        """By the names that faults use."""
        return {"phrases": self.wanted, "postcode": self.postcode, **self.fields}

    def _lay_out(self) -> None:
        self.content.addLayout(column(self.wanted, self.below_wanted, self.notes))
        self.content.addLayout(self._line("name", "target", "max_price"))
        for part in (self.profile, self.sites, Divider()):
            self.content.addWidget(part)
        line, field = self._line, self.fields
        sections: dict[str, tuple[QWidget | QLayout, ...]] = {
            "More words": (self.more_phrases, line("require", "exclude"), field["typos"]),
            "More prices": (line("min_price", "typical", "min_saving"),),
            "Condition, seller and delivery": (
                field["conditions"],
                line("seller_kind", "delivery", "max_km"),
                self.postcode,
            ),
            "Category and words on each site": (self.sites.details,),
            "Variants and devices": (
                field["variants"],
                self.below_variants,
                line("containers", "container_max"),
            ),
            "Checks by Claude": (field["checks"], self.claude_note),
            "Scans and alerts": (line("interval_minutes", "min_confidence"),),
            "Research": (line("research", "borrows_from"),),
        }
        self.folds = {title: self._fold(title, *parts) for title, parts in sections.items()}
        self.content.addLayout(column(*self.folds.values(), gap=0))

    def _line(self, *names: str) -> QLayout:
        return side_by_side(*(self.fields[name] for name in names))

    def _fold(self, title: str, *parts: QWidget | QLayout) -> Collapsible:
        fold = Collapsible(title)
        fold.content.setContentsMargins(Space.XL, 0, 0, Space.L)
        fold.content.addLayout(column(*parts, gap=Space.M))
        fold.header.toggled.connect(self.count_what_is_set)
        fold.header.clicked.connect(lambda: self._reveal(fold))
        return fold

    def _reveal(self, part: QWidget) -> None:
        """Scrolls once the layout has made room for it."""

        def scroll() -> None:
            top = part.mapTo(self.widget() or self, part.rect().topLeft()).y()
            self.ensureVisible(0, top + part.height(), 0, Space.L)
            self.ensureVisible(0, top, 0, Space.L)

        QTimer.singleShot(50, self, scroll)

    def count_what_is_set(self) -> None:
        """A closed fold says so when something in it is in force."""
        in_force: list[QWidget] = [field for name, field in self.fields.items() if _is_set(field, name)]
        in_force += [self.more_phrases] if self.more_phrases.read() else []
        in_force += [card for card in self.sites.cards if card.is_narrowed()]
        for title, fold in self.folds.items():
            count = 0 if fold.header.isChecked() else sum(map(fold.isAncestorOf, in_force))
            fold.header.setText(f"{title}  ·  {count} set" if count else title)


def _is_set(field: Field[Any], name: str) -> bool:
    try:
        return bool(field.read() != getattr(BLANK, name))
    except InvalidInput:
        return True
