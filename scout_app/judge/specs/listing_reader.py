"""Reads a whole listing for one kind of part."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from scout_app.judge.specs.drives import DriveReader
from scout_app.judge.specs.graphics import GraphicsReader
from scout_app.judge.specs.kinds import SPEC_FIELDS, Kind, SpecType
from scout_app.judge.specs.notes import Claim, Notes, Strength
from scout_app.judge.specs.offer import BROKEN, OUTLINES, WANTED, Objection, OfferCheck
from scout_app.judge.specs.passage import passages
from scout_app.judge.specs.ram import RamReader
from scout_app.judge.specs.reader import Reader
from scout_app.judge.specs.sheet import Sheet, settle
from scout_app.model.fit import Spec
from scout_app.model.listing import Condition, Listing


class Reading(NamedTuple):
    sheet: Sheet
    objection: Objection | None


class ListingReader:
    def __init__(self, kind: Kind) -> None:
        self.part = _part_reader(kind)
        self.noun = OUTLINES[kind].noun
        self._fields = SPEC_FIELDS[kind]
        self._offer = OfferCheck(kind)

    def read(self, listing: Listing) -> Reading:
        notes = Notes()
        texts = list(passages(listing))
        for passage in texts:
            notes.place = passage.source
            self.part.read(passage, notes)
        sheet = settle(notes)
        self.part.complete(sheet)
        objection = self._offer.objection(texts[0].text, listing.description, notes)
        return Reading(sheet, _marked_by_the_site(listing) or objection)

    def fill(self, sheet: Sheet, extra_specs: Sequence[Spec]) -> None:
        """Adds specs from outside the text where it is silent. Where it differs, they only warn."""
        for spec in extra_specs:
            field = self._fields.get(spec.name)
            value = field.coerce(spec.value) if field else None
            if field is None or value is None:
                continue
            if sheet.is_open(spec.name):
                sheet.known[spec.name] = Claim(
                    spec.name, value, spec.quote, Strength.IMPLIED, "", spec.source
                )
            elif (
                (known := sheet.known.get(spec.name))
                and known.value != value
                and field.type is not SpecType.TEXT
            ):
                sheet.warnings.append(
                    f"{field.label}: the text says {field.text(known.value)}, "
                    f"but the {spec.source} was read as {field.text(value)}."
                )
        self.part.complete(sheet)


def _marked_by_the_site(listing: Listing) -> Objection | None:
    if listing.wanted:
        return Objection(WANTED)
    return Objection(BROKEN) if listing.condition is Condition.BROKEN else None


def _part_reader(kind: Kind) -> Reader:
    if kind is Kind.RAM:
        return RamReader()
    return GraphicsReader() if kind is Kind.GPU else DriveReader(kind)


@cache
def reader_for(kind: Kind) -> ListingReader:
    """Readers hold only their compiled word lists, so every profile of a kind can share one."""
    return ListingReader(kind)
