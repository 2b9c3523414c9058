"""What the tabs of Activity share."""

from PySide6.QtWidgets import QWidget

from scout_app.hunt.events import Topic
from scout_ui.bridge import Reloader
from scout_ui.on_screen import WhileOnScreen
from scout_ui.services import Services
from scout_ui.widgets.notices import StateStack


class ActivityTab(StateStack):
    """Shows `records` once `load` has found some, and else that it is loading, empty or unreadable."""

    empty_title: str
    empty_text: str
    empty_icon: str

    def __init__(self, services: Services, records: QWidget, *topics: Topic, poll_ms: int = 0) -> None:
        super().__init__(records, "Opening the records…")
        self.services = services
        self.reload = Reloader(services.engine, self, self._show, self.show_error)
        self.retry_clicked.connect(self.reload)
        WhileOnScreen(services.engine, self, self.reload, topics, poll_ms)

    async def load(self) -> bool:
        """Whether there is anything to show."""
        raise NotImplementedError

    async def _show(self) -> None:
        if await self.load():
            self.show_content()
        else:
            self.show_empty(self.empty_title, self.empty_text, icon=self.empty_icon)
