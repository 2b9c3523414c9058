"""Choosing which services to compare, and in which countries."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget

from scout_app.hunt.preferences import countries, countries_by_name
from scout_app.judge.text import fold
from scout_app.model.formatting import counted
from scout_app.research.subscriptions.desk import Overview
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.labels import Label, heading, muted
from scout_ui.widgets.layouts import STRETCH, column, row

_SIZE = (680, 560)
_APP_PAGES_A_MINUTE = 2


class Checklist(QWidget):
    changed = Signal()

    def __init__(self, title: str, names: dict[str, str], chosen: Collection[str]) -> None:
        super().__init__()
        self.list, self.filter = QListWidget(), QLineEdit(placeholderText="Filter", clearButtonEnabled=True)
        self.list.setAccessibleName(title)
        self.filter.setAccessibleName(f"Filter {title.lower()}")
        self._items = {key: QListWidgetItem(name, self.list) for key, name in names.items()}
        for key in names:
            self.tick(key, key in chosen)
        head = row(Label(title, Type.STRONG), STRETCH, gap=Space.NONE)
        for text, on in (("All", True), ("None", False)):
            button = Button(text, "quiet")
            button.setAccessibleName(f"{text} of the {title.lower()}")
            button.clicked.connect(lambda _=False, on=on: self._tick_shown(on))
            head.addWidget(button)
        self.setLayout(column(head, self.filter, self.list))
        self.filter.textChanged.connect(self._narrow)
        self.list.itemChanged.connect(lambda: self.changed.emit())

    def chosen(self) -> list[str]:
        return [key for key, item in self._items.items() if item.checkState() is Qt.CheckState.Checked]

    def tick(self, key: str, on: bool = True) -> None:
        self._items[key].setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)

    def _tick_shown(self, on: bool) -> None:
        for key, item in self._items.items():
            if not item.isHidden():
                self.tick(key, on)

    def _narrow(self, text: str) -> None:
        for key, item in self._items.items():
            item.setHidden(fold(text) not in fold(item.text()) and fold(text) != fold(key))


class Chooser(QDialog):
    def __init__(self, parent: QWidget, overview: Overview) -> None:
        super().__init__(parent)
        self._overview = overview
        catalogue, choices, home = overview.catalogue, overview.choices, overview.home.country
        listed = sorted(catalogue.services.items(), key=lambda entry: entry[1].name.casefold())
        names = {
            key: service.name + (" (in-app prices)" if service.in_app else "") for key, service in listed
        }
        places = {code: name for code, name in countries_by_name().items() if code in catalogue.countries}
        places.pop(home, None)
        self.services = Checklist("Services", names, choices.services)
        self.countries = Checklist("Countries", places, choices.countries)
        self.effort = muted()
        cancel, save = Button("Cancel"), Button("Save", "primary")
        save.setDefault(True)
        buttons = row(self.effort, cancel, save, grow=0)
        intro = muted(f"{countries()[home]}, where you live, is always compared too.")
        lists = row(self.services, self.countries, gap=Space.L)
        self.setLayout(
            column(heading("What to compare"), intro, lists, buttons, gap=Space.M, margin=Space.XL)
        )
        self.setWindowTitle("Services and countries")
        self.resize(*_SIZE)
        cancel.clicked.connect(self.reject)
        save.clicked.connect(self.accept)
        for checklist in (self.services, self.countries):
            checklist.changed.connect(self._estimate)
        self._estimate()

    def _estimate(self) -> None:
        catalogue = self._overview.catalogue
        places = catalogue.priced_in(self.countries.chosen(), self._overview.home.country)
        chosen = [catalogue.services[key] for key in self.services.chosen()]
        pages = {url: service for service in chosen for url in map(service.address, places) if url}
        text = f"Scout will read {counted(len(pages), 'page')} a day."
        if (minutes := sum(service.in_app for service in pages.values()) // _APP_PAGES_A_MINUTE) > 1:
            text += f" The App Store is read slowly: about {minutes} minutes."
        self.effort.setText(text if pages else "Tick at least one service.")
