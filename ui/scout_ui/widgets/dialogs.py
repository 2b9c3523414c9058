"""Dialogs that a coroutine awaits. `exec()` would nest the event loop, which qasync cannot survive."""

import asyncio
from collections.abc import Sequence

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QDialog, QWidget

from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Button, ButtonKind
from scout_ui.widgets.frames import FittedColumn
from scout_ui.widgets.labels import body, breakable, heading, muted
from scout_ui.widgets.layouts import STRETCH, column, row

_WIDTH, _TALLEST_DETAILS = 460, 320


class Notice(QDialog):
    """Plain text with perhaps a list under it. With an `action` it is a question, and Enter cancels."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        action: str = "",
        kind: ButtonKind = "primary",
        details: Sequence[str] = (),
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Scout")
        close = Button("Cancel" if action else "Close")
        close.setDefault(True)
        close.clicked.connect(self.reject)
        buttons = row(STRETCH, close)
        if action:
            agree = Button(action, kind)
            agree.clicked.connect(self.accept)
            buttons.addWidget(agree)
        layout = column(heading(breakable(title)), body(breakable(text)), gap=Space.M, margin=Space.XL)
        if details:
            lines = FittedColumn(_TALLEST_DETAILS)
            lines.content.addWidget(muted(breakable("\n".join(details))))
            layout.addWidget(lines)
        layout.addSpacing(Space.S)
        layout.addLayout(buttons)
        self.setLayout(layout)
        self.resize(_WIDTH, layout.totalHeightForWidth(_WIDTH))


class FittedDialog(QDialog):
    """As tall as what it shows, which Qt does not see to where text wraps."""

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show) and (layout := self.layout()):
            self.resize(self.width(), layout.totalHeightForWidth(self.width()))
        return handled


async def accepted(dialog: QDialog) -> bool:
    """Opens the dialog and waits for it. It is deleted afterwards, so read it before the next await."""
    closed = asyncio.Event()
    dialog.finished.connect(lambda: closed.set())
    dialog.open()
    try:
        await closed.wait()
        return dialog.result() == QDialog.DialogCode.Accepted
    finally:
        dialog.deleteLater()
