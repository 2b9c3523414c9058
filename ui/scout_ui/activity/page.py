"""The Activity page: what Scout has told the buyer, and what has left in their name."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scout_ui.services import Services
from scout_ui.theme.scale import Space
from scout_ui.widgets.frames import PageHeader
from scout_ui.widgets.layouts import column, turn_to
from scout_ui.widgets.segments import SegmentedTabs
from scout_ui.widgets.tab_stack import TabStack

if TYPE_CHECKING:
    from scout_ui.activity.alerts import AlertList

ALERTS, PURCHASES = "alerts", "purchases"


def _alerts(services: Services) -> QWidget:
    from scout_ui.activity.alerts import AlertList

    return AlertList(services)


def _conversations(services: Services) -> QWidget:
    from scout_ui.conversations.list import ConversationList

    return ConversationList(services)


def _purchases(services: Services) -> QWidget:
    from scout_ui.buying.purchase_list import PurchaseList

    return PurchaseList(services)


def _snipes(services: Services) -> QWidget:
    from scout_ui.snipes.list import SnipeList

    return SnipeList(services)


def _audit(services: Services) -> QWidget:
    from scout_ui.activity.audit import AuditView

    return AuditView(services)


_TABS: dict[str, tuple[str, Callable[[Services], QWidget]]] = {
    ALERTS: ("Every alert that Scout has raised, newest first", _alerts),
    "conversations": ("Who was asked what, and what they answered", _conversations),
    PURCHASES: ("What you bought, rehearsed or have yet to settle", _purchases),
    "snipes": ("Your last-second bids on eBay, placed by Gixen", _snipes),
    "audit": ("Each step taken in your name. It can be added to, never changed", _audit),
}


class ActivityPage(QWidget):
    """Each tab but Alerts is built when it is first shown."""

    alert_chosen = Signal(object)  # the Alert

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._stack = TabStack(lambda name: _TABS[name][1](services))
        self.views, self.alerts = self._stack.views, cast("AlertList", self._stack.view(ALERTS))
        self.tabs = SegmentedTabs({name: name.capitalize() for name in _TABS})
        self._header = PageHeader()
        self.setLayout(column(self._header, self.tabs, self._stack, gap=Space.L))
        self.alerts.alert_chosen.connect(self.alert_chosen)
        self.tabs.changed.connect(self._show)
        self._show(ALERTS)

    def _show(self, name: str) -> None:
        self._header.set_text("Activity", _TABS[name][0])
        turn_to(self._stack, self._stack.view(name))
