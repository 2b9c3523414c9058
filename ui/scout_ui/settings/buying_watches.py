"""Which watches may buy, and up to what."""

from PySide6.QtWidgets import QWidget

from scout_app.model.money import Money
from scout_app.model.watch import Watch
from scout_ui.buying.remedies import read_ceiling
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.watch_editor.fields import AmountField
from scout_ui.widgets.buttons import Toggle
from scout_ui.widgets.frames import Divider
from scout_ui.widgets.labels import ElidedLabel, breakable
from scout_ui.widgets.layouts import STRETCH, column, row

_FIELD_WIDTH = 240


class WatchRow(QWidget):
    def __init__(self, services: Services, watch: Watch) -> None:
        super().__init__()
        self._services = services
        self._watch = watch
        self._stored: Money | None = None
        self._name = ElidedLabel(style=Type.STRONG)
        self.toggle = Toggle("May buy")
        self.ceiling = AmountField("Ceiling, delivered")
        self.ceiling.setFixedWidth(_FIELD_WIDTH)
        self.ceiling.fill(watch.max_price or watch.target)
        which = column(self._name, row(self.toggle, STRETCH), gap=Space.XS)
        line = row(which, self.ceiling, gap=Space.L, grow=0)
        self.setLayout(column(Divider(), line, gap=Space.M))
        self.toggle.clicked.connect(self._save_soon)
        self.ceiling.edit.editingFinished.connect(self._save_if_changed)

    def show_watch(self, watch: Watch, ceiling: Money | None, currency: str) -> None:
        self._name.setText(watch.name)
        self.toggle.setAccessibleName(f"May buy: {watch.name}")
        self.ceiling.set_currency(currency)
        self.ceiling.edit.setPlaceholderText(f"In {currency}")
        if ceiling != self._stored:
            self._stored = ceiling
            self.toggle.setChecked(ceiling is not None)
            if ceiling:
                self.ceiling.fill(ceiling)

    def _save_if_changed(self) -> None:
        if self.toggle.isChecked():
            self._save_soon()

    def _save_soon(self) -> None:
        self._services.engine.start(self, self._save(), self._refuse)

    async def _save(self) -> None:
        call, switches = self._services.engine.call, self._services.trade.switches
        self.ceiling.set_error("")
        if not self.toggle.isChecked():
            await call(switches.disable, self._watch.id)
        elif (ceiling := read_ceiling(self.ceiling)) != self._stored:
            await call(switches.enable, self._watch.id, ceiling)

    def _refuse(self, message: str) -> None:
        self.toggle.setChecked(self._stored is not None)
        self.ceiling.set_error(breakable(f"Not saved. {message}"))
        self.ceiling.edit.setFocus()
