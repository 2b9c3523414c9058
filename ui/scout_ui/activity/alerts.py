"""Every alert that was raised, newest first."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.formatting import age_text
from scout_ui.activity.dispatches import DispatchChips
from scout_ui.activity.tab import ActivityTab
from scout_ui.deals.gallery import Thumbnail
from scout_ui.photos import PhotoLoader
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button, RowButton
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import ElidedLabel, IconLabel, Label, breakable, set_tooltip
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.regional import moment_text

PAGE_LENGTH = 40
_PICTURE = 56
_AGES_REFRESH_MS = 30_000
_LOOKS = {
    AlertKind.SUMMARY: ("mdi6.text-box-outline", Tone.ACCENT),
    AlertKind.DIGEST: ("mdi6.newspaper-variant-outline", Tone.ACCENT),
    AlertKind.HEALTH: ("mdi6.heart-pulse", Tone.WARNING),
    AlertKind.GAME: ("mdi6.gamepad-variant-outline", Tone.ACCENT),
    AlertKind.PURCHASE: ("mdi6.cart-outline", Tone.ACCENT),
    AlertKind.PRICE: ("mdi6.storefront-outline", Tone.ACCENT),
    AlertKind.SUSPICIOUS: ("mdi6.alert-outline", Tone.WARNING),
}


class AlertRow(RowButton):
    def __init__(self, alert: Alert, photos: PhotoLoader) -> None:
        self.alert = alert
        self.age = Label(style=Type.SMALL, tone=Tone.MUTED)
        set_tooltip(self.age, moment_text(alert.raised_at))
        head = row(ElidedLabel(alert.title, Type.STRONG), self.age, grow=0)
        self.dispatches = DispatchChips()
        text = Label(breakable(alert.text), Type.SMALL, Tone.MUTED, wrap=True)
        words = column(head, text, self.dispatches, STRETCH, gap=2)
        picture = _picture(alert, photos)
        face = row(picture, words, gap=Space.M, margin=Space.M)
        face.setAlignment(picture, Qt.AlignmentFlag.AlignTop)
        super().__init__(face, "tile")
        self.setAccessibleName(alert.title)
        self.setAccessibleDescription(alert.text)


class AlertList(ActivityTab):
    alert_chosen = Signal(object)  # the Alert

    empty_title = "No alerts yet"
    empty_text = "Deals, summaries and trouble with a site are kept here, whether or not you saw them pop up."
    empty_icon = "mdi6.bell-outline"

    def __init__(self, services: Services) -> None:
        scroll = ScrollColumn()
        super().__init__(services, scroll, Topic.ALERTS, Topic.WATCHES, poll_ms=_AGES_REFRESH_MS)
        self._length = PAGE_LENGTH
        self.rows: dict[int, AlertRow] = {}  # by the alert's id
        self._list = column()
        self.older = Button("Show older")
        self.older.clicked.connect(self._show_older)
        scroll.content.addLayout(column(self._list, row(STRETCH, self.older, STRETCH)))

    def _show_older(self) -> None:
        self._length += PAGE_LENGTH
        self.reload()

    async def load(self) -> bool:
        call, outbox = self.services.engine.call, self.services.scout.outbox
        alerts = await call(outbox.history, self._length + 1)
        shown = alerts[::-1][: self._length]
        dispatches = await call(outbox.dispatches, shown[-1].id) if shown else {}
        titles = {name: channel.title for name, channel in outbox.channels.known.items()}
        rows = {alert.id: self._row(alert) for alert in shown}
        for dropped in self.rows.values():
            dropped.hide()
            dropped.deleteLater()
        self.rows = rows
        for place, each in enumerate(rows.values()):
            each.age.setText(age_text(self.services.scout.now() - each.alert.raised_at))
            each.dispatches.show_dispatches(dispatches.get(each.alert.id, ()), titles)
            if self._list.indexOf(each) < 0:
                self._list.insertWidget(place, each)
        self.older.setVisible(len(alerts) > len(shown))
        return bool(alerts)

    def _row(self, alert: Alert) -> AlertRow:
        """Taken out of `rows` if it is there, so that the list keeps its place and focus."""
        if kept := self.rows.pop(alert.id, None):
            kept.alert = alert  # its watch may have been removed since
            return kept
        made = AlertRow(alert, self.services.photos)
        made.clicked.connect(lambda: self.alert_chosen.emit(made.alert))
        return made


def _picture(alert: Alert, photos: PhotoLoader) -> QWidget:
    if alert.photo:
        return Thumbnail(photos, alert.photo, _PICTURE)
    icon, tone = _LOOKS.get(alert.kind, ("mdi6.tag", Tone.GOOD))
    picture = IconLabel(icon, Tone.GOOD if alert.all_clear else tone)
    picture.setFixedSize(_PICTURE, 28)
    return picture
