"""Numbered steps for getting a key."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Type
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import Label, body
from scout_ui.widgets.layouts import column, row

_NUMBER_WIDTH = 14


class Guide(Card):
    def __init__(self, title: str, steps: Sequence[str]) -> None:
        super().__init__(title)
        self.content.addLayout(numbered(steps))


def numbered(steps: Sequence[str]) -> QLayout:
    lines = column()
    for number, step in enumerate(steps, 1):
        mark = Label(f"{number}.", Type.STRONG, Tone.ACCENT)
        mark.setMinimumWidth(_NUMBER_WIDTH)
        line = row(mark, body(step), grow=1)
        line.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
        lines.addLayout(line)
    return lines
