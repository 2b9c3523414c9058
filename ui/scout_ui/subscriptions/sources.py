"""A rule with who says so."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout

from scout_app.research.subscriptions.catalogue import Rule
from scout_ui.subscriptions.wording import host_of
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import IconButton
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.labels import ElidedLabel, breakable, muted, set_tooltip
from scout_ui.widgets.layouts import column, row

_VERIFIED, _UNVERIFIED = Mark("Verified", Tone.MUTED, "mdi6.check"), Mark("Unverified", Tone.WARNING)
_HEARSAY = "Reported by others, and not checked against an official text."


def rule_source(rule: Rule, open_link: Callable[[str], None], *, with_checker: bool = False) -> QVBoxLayout:
    chip = Chip(_VERIFIED if rule.verified else _UNVERIFIED)
    checked = rule.checked if rule.verified else _HEARSAY
    set_tooltip(chip, checked)
    words = [host_of(rule.source) or "No source given", *([checked] if with_checker and checked else [])]
    line = row(chip, ElidedLabel(" · ".join(words), Type.SMALL, Tone.MUTED), grow=1)
    if rule.source:
        line.addWidget(link_button(rule.source, open_link), alignment=Qt.AlignmentFlag.AlignRight)
    return column(muted(breakable(rule.says)), line, gap=Space.NONE)


def link_button(url: str, open_link: Callable[[str], None]) -> IconButton:
    button = IconButton("mdi6.open-in-new", f"Open {url}")
    button.clicked.connect(lambda: open_link(url))
    return button
