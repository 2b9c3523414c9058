"""What the sections of Settings share."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from scout_app.hunt.events import Topic
from scout_app.model.errors import InvalidInput
from scout_app.model.settings import Settings
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.services import Services
from scout_ui.settings.fields import SettingField
from scout_ui.settings.key_field import KeyField
from scout_ui.theme.scale import Space
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import heading, muted
from scout_ui.widgets.layouts import column, row

_WIDEST = 900  # longer lines are hard to read


class Section(ScrollColumn):
    """While on screen, it runs `load` on a change of its `topics`, and every `poll_ms` if that is given."""

    def __init__(self, services: Services, *topics: Topic, poll_ms: int = 0) -> None:
        super().__init__(gap=Space.M)
        self.services = services
        self.reload = Reloader(services.engine, self, self.load)
        self.setMaximumWidth(_WIDEST)
        WhileOnScreen(services.engine, self, self.reload, topics, poll_ms)

    async def load(self) -> None:
        raise NotImplementedError

    def show_settings(self, settings: Settings) -> None:
        for field in self.findChildren(SettingField):
            field.show_settings(settings)


async def save_fields_in(parent: QWidget) -> None:
    """Before a button acts on what may only just have been typed."""
    fields: list[SettingField | KeyField] = [
        *parent.findChildren(SettingField),
        *parent.findChildren(KeyField),
    ]
    saved = [await field.save() for field in fields]
    if not all(saved):
        raise InvalidInput("Correct the marked field first.")


def side_by_side(*fields: QWidget) -> QHBoxLayout:
    """In columns of equal width."""
    layout = row(gap=Space.L)
    for field in fields:
        layout.addWidget(field, 1)
    return layout


def heading_beside(title: str, hint: str, *buttons: QWidget) -> QHBoxLayout:
    """The head of a card that has its buttons on the right."""
    return row(column(heading(title), muted(hint), gap=Space.XS), row(*buttons), gap=Space.XL, grow=0)
