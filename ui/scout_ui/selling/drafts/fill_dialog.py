"""Stands beside the site's form: what is filled in, what is left, and the word that it is published."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.alerts.layout import short
from scout_app.hunt.sources.accounts import SIGN_IN_WARNING
from scout_app.model.errors import InvalidInput, ScoutError
from scout_app.model.formatting import counted
from scout_app.model.money import Money
from scout_app.resale.drafts.forms import FieldReport, FormField, FormJob, FormReport, FormWindow, Standing
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.fields import AmountField
from scout_ui.widgets.buttons import Button, IconButton
from scout_ui.widgets.dialogs import FittedDialog, Notice, accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.frames import Divider
from scout_ui.widgets.labels import ElidedLabel, IconLabel, Label, breakable, heading, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_WIDTH = 600
_GLIMPSE = 64  # characters
_STANDINGS = {
    Standing.WAITING: ("Not filled yet. If you can see it, point at it.", "mdi6.circle-outline", Tone.MUTED),
    Standing.FILLED: ("Filled", "mdi6.check-circle", Tone.GOOD),
    Standing.KEPT: ("Left alone", "mdi6.account-edit-outline", Tone.ACCENT),
    Standing.CHECK: ("Check it", "mdi6.alert-outline", Tone.WARNING),
    Standing.NOTHING: ("Not in the draft", "mdi6.minus-circle-outline", Tone.MUTED),
}
_AGAIN = "Open the form again"


class FieldRow(QWidget):
    def __init__(self, field: FormField, job: FormJob) -> None:
        super().__init__()
        self._field, self._has, self._by_hand = field, job.has(field), job.site.by_hand
        self._glimpse = _glimpse(field, job)
        self._icon, self.status = IconLabel("mdi6.circle-outline", size=18), muted()
        self.point = Button("Point at it", "quiet", "mdi6.cursor-default-click-outline")
        self.point.setAccessibleName(f"Point at the {field} in the browser")
        self.again = IconButton("mdi6.refresh", f"Fill the {field} again")
        self.copy = Button("Show" if field is FormField.PHOTOS else "Copy")
        self.copy.setAccessibleName(f"{self.copy.text()} the {field}")
        self.copy.setEnabled(self._has)
        self.copy.setFixedWidth(68)
        words = column(Label(field.capitalize(), Type.STRONG), self.status, gap=0)
        self.setLayout(row(self._icon, words, self.point, self.again, self.copy, grow=1))
        self.show_report(FieldReport(Standing.WAITING if self._has else Standing.NOTHING))

    def show_report(self, report: FieldReport) -> None:
        self.standing = report.standing
        text, icon, tone = _STANDINGS[report.standing]
        if self._by_hand and self._has:
            text = self._glimpse
        elif self._field is FormField.CONDITION and report.standing is Standing.WAITING:
            text = "Not filled yet. It may show once you choose a category."
        self._icon.set_icon(icon, tone)
        self.status.setText(breakable(f"{text}: {report.note}" if report.note else text))

    def set_live(self, live: bool) -> None:
        for button in (self.point, self.again):
            button.setVisible(not self._by_hand)
            button.setEnabled(live and self._has)


class FillDialog(FittedDialog):
    """Not modal. Closing it closes the browser's window."""

    _told = Signal(FormReport)

    def __init__(self, parent: QWidget, services: Services, item_id: int, job: FormJob) -> None:
        super().__init__(parent)
        self._services, self._engine, self._drafts = services, services.engine, services.resale.drafts
        self.item_id, self._job, site = item_id, job, job.site
        self._window: FormWindow | None = None
        self._filling: asyncio.Task[None] | None = None
        self._published = False
        self.setWindowTitle(f"List on {site.title}")
        self.banner = Banner()
        self.rows = {field: FieldRow(field, job) for field in FormField}
        self.price = AmountField("Price on the site")
        self.price.set_currency(site.currency)
        self.price.fill(job.price)
        self.link = QLineEdit(placeholderText="Optional")
        self._link_row = FormRow("Link to your listing", self.link)
        self._forget = Button("Forget what was taught", "quiet")
        self._done, close = Button("I have published it", "primary"), Button("Close")
        listed = row(self.price, self._link_row)
        listed.setStretch(0, 1)
        listed.setStretch(1, 2)
        advice = "The category and the shipping are yours to choose."
        self.setLayout(
            column(
                column(heading(f"List on {site.title}"), ElidedLabel(job.title, tone=Tone.MUTED), gap=2),
                self.banner,
                column(*self.rows.values()),
                muted(advice if site.by_hand else f"{advice} {SIGN_IN_WARNING}"),
                STRETCH,
                Divider(),
                listed,
                row(self._forget, STRETCH, close, self._done),
                gap=Space.M,
                margin=Space.XL,
            )
        )
        self._forget.hide()
        self.setMinimumWidth(_WIDTH)

        for field, line in self.rows.items():
            line.copy.clicked.connect(partial(self._copy, field))
            line.point.clicked.connect(partial(self._point_at, field))
            line.again.clicked.connect(partial(self._fill_again, field))
        self._told.connect(self._show_report)
        self.banner.action_clicked.connect(self._banner_action)
        self._forget.clicked.connect(lambda: self._start(self._forget_lesson()))
        self._done.clicked.connect(self._note_published)
        close.clicked.connect(self.reject)
        self.finished.connect(self.deleteLater)
        self._set_live(False)
        if site.by_hand:
            self.banner.show_message(
                f"{site.title} forbids automation. Copy each part in yourself.", "info", "Open the site"
            )
        else:
            self._open()

    def reject(self) -> None:
        if self._window is None or self._published:
            self._close()
        else:
            self._start(self._confirm_closing())

    def _open(self) -> None:
        self.banner.show_message(f"Opening {self._job.site.title} in your browser…")
        self._filling = self._engine.start(
            self, self._fill(), lambda text: self.banner.show_message(text, "error", _AGAIN)
        )

    async def _fill(self) -> None:
        self._window = window = await self._engine.call(self._drafts.forms.window, self._job)
        try:
            await self._engine.run(self._drafts.fill(self._job, window, self._tell))
        except ScoutError:
            await self._ended()
            raise
        await self._ended()
        if self._published:
            self._close()
        else:
            self.banner.show_message(
                "The browser is closed. If you published it, say so below.", "info", _AGAIN
            )

    async def _ended(self) -> None:
        self._window = None
        self._set_live(False)
        self._forget.setVisible(await self._engine.call(self._drafts.forms.was_taught, self._job.site))

    def _tell(self, report: FormReport) -> None:
        """On the engine's thread."""
        with suppress(RuntimeError):  # the dialog has just been deleted
            self._told.emit(report)

    def _show_report(self, report: FormReport) -> None:
        if self._window is None or self._published:
            return
        self._set_live(True)
        self.banner.show_message(report.prompt, "info", "Cancel" if report.pointing else "")
        for field, line in self.rows.items():
            line.show_report(report.fields[field])

    def _set_live(self, live: bool) -> None:
        for line in self.rows.values():
            line.set_live(live)

    def _banner_action(self) -> None:
        if self._job.site.by_hand:
            self._services.open_link(
                self._services.scout.addresses.outward(f"https://{self._job.site.host}/")
            )
        elif self._window:
            self._point_at(None)
        else:
            self._forget.hide()
            self._open()

    def _point_at(self, field: FormField | None) -> None:
        if self._window:
            self._start(self._engine.run(self._window.point_at(field)))

    def _fill_again(self, field: FormField) -> None:
        if self._window:
            self._start(self._engine.run(self._window.fill_again(field)))

    def _copy(self, field: FormField) -> None:
        if field is FormField.PHOTOS:
            self._start(self._show_photos())
        else:
            QGuiApplication.clipboard().setText(self._job.text_of(field))
            for each, line in self.rows.items():
                if each is not FormField.PHOTOS:
                    line.copy.setText("Copied" if each is field else "Copy")

    async def _show_photos(self) -> None:
        self._services.open_path(await self._engine.call(self._drafts.save_photos, self.item_id))

    async def _forget_lesson(self) -> None:
        await self._engine.call(self._drafts.forms.forget, self._job.site)
        self._forget.hide()

    def _note_published(self) -> None:
        try:
            price = self.price.read()
        except InvalidInput as error:
            self.price.set_error(str(error))
        else:
            self._engine.start(self, self._record(price), self._link_row.set_error)

    async def _record(self, price: Money | None) -> None:
        site = self._job.site
        await self._engine.call(
            self._drafts.published, self.item_id, site.key, price, self.link.text(), self._job.title
        )
        self._published = True
        noted = f"The ledger now has it as listed on {site.title}."
        if self._window is None:
            self._services.show_message(noted)
            self._close()
            return
        self._link_row.set_error("")
        self._set_live(False)
        self._done.setEnabled(False)
        # Not closed here: the site may still be taking the photos, or a payment for promotion.
        self.banner.show_message(f"{noted} Its scans go on once you close the browser.", "success")
        await self._engine.run(self._window.stop_filling())

    async def _confirm_closing(self) -> None:
        text = "The browser's window closes too, with whatever is not published yet."
        if await accepted(Notice(self, "Close the form?", text, "Close the form")):
            self._close()

    def _close(self) -> None:
        if self._filling:
            self._filling.cancel()
        super().reject()

    def _start(self, work: Coroutine[Any, Any, object]) -> None:
        self._engine.start(self, work, lambda text: self.banner.show_message(text, "error"))


def _glimpse(field: FormField, job: FormJob) -> str:
    """What the row's button hands over."""
    return (
        counted(len(job.photos), "photo")
        if field is FormField.PHOTOS
        else short(job.text_of(field), _GLIMPSE)
    )
