"""How a sentence was understood."""

from PySide6.QtWidgets import QWidget

from scout_app.alerts.layout import short
from scout_app.research.find.found import Found
from scout_app.research.find.wish import Part
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.layouts import FlowLayout, clear, column

_LONGEST = 48
_ICONS = {
    Part.PRODUCT: "mdi6.magnify",
    Part.BRAND: "mdi6.tag-outline",
    Part.SIZE: "mdi6.ruler",
    Part.COLOUR: "mdi6.palette-outline",
    Part.QUANTITY: "mdi6.counter",
    Part.PRICE: "mdi6.cash",
    Part.SHIPS: "mdi6.truck-outline",
    Part.CONDITION: "mdi6.package-variant-closed",
    Part.WITH: "mdi6.plus-circle-outline",
    Part.WITHOUT: "mdi6.minus-circle-outline",
}


class Understanding(QWidget):
    """A chip for each part, and under them the tally and what was mended or left out."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("How Scout understood your words")
        self.chips: list[Chip] = []
        self.remarks = muted()
        self._flow = FlowLayout(gap=Space.S)
        self.setLayout(column(self._flow, self.remarks))
        self.hide()

    def show_found(self, found: Found) -> None:
        clear(self._flow)
        marks = [_mark(part, text) for part, text in found.wish.parts]
        if found.wish.cheapest_first and marks:
            marks.append(Mark("Cheapest first", Tone.TEXT, "mdi6.sort-ascending"))
        self.chips = list(map(Chip, marks))
        for chip in self.chips:
            self._flow.addWidget(chip)
            chip.show()
        nearly = "Then come the nearest, with what each misses." if found.nearest else ""
        tally = (found.summary, nearly) if found.hits else ()
        self.remarks.show_text(breakable(" ".join(filter(None, (*tally, *found.remarks)))))
        self.setVisible(bool(marks or found.remarks))


def _mark(part: Part, text: str) -> Mark:
    label = "Ships to you" if part is Part.SHIPS else f"{part.capitalize()}: {short(text, _LONGEST)}"
    return Mark(label, Tone.ACCENT, _ICONS[part])
