"""A form that stays open, with all that was typed, until it is saved or cancelled."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import FittedDialog
from scout_ui.widgets.frames import FittedColumn
from scout_ui.widgets.labels import breakable, heading
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_TALLEST = 510  # which leaves room for the title, a problem and the buttons in 700


class FormDialog(FittedDialog):
    """Fill `content` and write `save`."""

    def __init__(self, parent: QWidget, services: Services, title: str, action: str, width: int) -> None:
        super().__init__(parent)
        self.services = services
        self.setWindowTitle(title)
        self.setMinimumWidth(width)
        scrolled = FittedColumn(_TALLEST, Space.M)
        scrolled.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.content = scrolled.content
        self.problem, self.action, cancel = Banner(), Button(action, "primary"), Button("Cancel")
        self.action.setDefault(True)
        self.action.clicked.connect(self._submit)
        cancel.clicked.connect(self.reject)
        self.foot = column(self.problem, row(STRETCH, cancel, self.action), gap=Space.M)
        self.setLayout(column(heading(title), scrolled, self.foot, gap=Space.M, margin=Space.XL))

    async def save(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.focusWidget() is None:  # the fields come after the buttons in Qt's chain
            self.action.setFocus()
            self.focusNextChild()

    def _submit(self) -> None:
        self.action.setEnabled(False)
        self.problem.show_message("")
        self.services.engine.start(self, self._save_and_close(), self._refuse)

    async def _save_and_close(self) -> None:
        await self.save()
        self.accept()

    def _refuse(self, text: str) -> None:
        self.action.setEnabled(True)
        self.problem.show_message(breakable(text), "error")
