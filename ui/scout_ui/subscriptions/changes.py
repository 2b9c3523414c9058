"""The Changes tab: every price that moved, and whether that raises an alert."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from scout_app.hunt.preferences import countries
from scout_app.model.subscription import ServiceChange
from scout_app.research.pages.notices import change_text
from scout_app.research.subscriptions.desk import Overview
from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.buttons import Toggle
from scout_ui.widgets.layouts import column
from scout_ui.widgets.notices import StateStack
from scout_ui.widgets.regional import date_text
from scout_ui.widgets.rows import Cell, Heading, Row, Rows

_EMPTY = (
    "Scout reads each page once a day. A move of more than 30% is listed once a second reading bears it out."
)


class ChangesView(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._shown: Sequence[ServiceChange] | None = None
        self.alerts = Toggle("Alert me when a price changes")
        fitted = (Heading(text, None) for text in ("Day", "Service", "Country", "Plan"))
        self.table = Rows("Price changes", *fitted, Heading("Price"))
        self._states = StateStack(self.table)
        self.setLayout(column(self.alerts, self._states, gap=Space.M))
        self.alerts.clicked.connect(self._switch)

    def show_changes(self, overview: Overview, changes: Sequence[ServiceChange]) -> None:
        self.alerts.setChecked(overview.choices.alerts)
        if changes == self._shown:
            return
        self._shown, places, services = changes, countries(), overview.catalogue.services
        rows: list[Row] = []
        for each in (each for each in changes if each.service in services):
            change, name = each.change, services[each.service].name
            what = (name, places[each.country], change.price.plan, change_text(change))
            rows.append(Row(len(rows), (Cell(date_text(change.at), change.at.toordinal()), *map(Cell, what))))
        self.table.show_rows(rows)
        if rows:
            self._states.show_content()
        else:
            self._states.show_empty("No price has changed yet", _EMPTY, icon="mdi6.history")

    def _switch(self, on: bool) -> None:
        engine = self._services.engine
        engine.start(self, engine.call(self._services.research.subscriptions.set_alerts, on))
