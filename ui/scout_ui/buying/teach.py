"""The buyer shows Scout the way through a site, once."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from scout_app.model.listing import Listing
from scout_app.model.site_pages import Purpose
from scout_app.trade.storefront import Lesson
from scout_ui.buying.relay import relayed
from scout_ui.services import Services
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import Button
from scout_ui.widgets.dialogs import FittedDialog
from scout_ui.widgets.frames import Card
from scout_ui.widgets.labels import Label, breakable, heading, muted
from scout_ui.widgets.layouts import STRETCH, column, row
from scout_ui.widgets.notices import Banner

_WIDTH = 520
_SUBJECTS = {
    Purpose.CHECKOUT: "checkout",
    Purpose.MESSAGE: "message form",
    Purpose.OFFER: "offer form",
    Purpose.REPLY: "conversations",
}
_SAFE = (
    "Scout watches what you do in the browser and keeps the steps on this computer. "
    "What it asks you to point at is not pressed, so nothing is paid or sent."
)
_NEXT = {Purpose.CHECKOUT: " Next comes a rehearsal, which stops short of paying."}


class TeachDialog(FittedDialog):
    """Starts as it is made. Accepted, however it is closed, if the recipe was saved."""

    def __init__(
        self,
        services: Services,
        listing: Listing,
        purpose: Purpose,
        step: str = "",
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._services = services
        self._listing, self._purpose, self._step = listing, purpose, step
        self._site = services.scout.source_title(listing.site, listing.edition)
        self._lesson: Lesson | None = None
        self._taught = False
        self.instruction = Label(style=Type.HEADING, wrap=True)
        self._task_card, self.outcome = Card(), Banner()
        self.show_browser = Button("Show the browser", icon="mdi6.open-in-new")
        self.close_button = Button("Cancel")
        self._lay_out()
        self.close_button.clicked.connect(self.reject)
        self.show_browser.clicked.connect(self._bring_forward)
        self.outcome.action_clicked.connect(self._begin)
        self._begin()

    def done(self, result: int) -> None:
        self._teaching.cancel()
        super().done(QDialog.DialogCode.Accepted if self._taught else QDialog.DialogCode.Rejected)

    def _lay_out(self) -> None:
        self.setWindowTitle("Teach Scout")
        waiting = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._task_card.content.addLayout(column(self.instruction, waiting, gap=Space.M))
        title = f"{'Mend' if self._step else 'Teach Scout'} the {_SUBJECTS[self._purpose]} on {self._site}"
        buttons = row(self.show_browser, STRETCH, self.close_button)
        parts = (heading(title), muted(_SAFE), self._task_card, self.outcome, buttons)
        self.setLayout(column(*parts, gap=Space.M, margin=Space.XL))
        self.setFixedWidth(_WIDTH)

    def _begin(self) -> None:
        self.outcome.show_message("")
        self._task_card.show()
        self.show_browser.hide()
        self._instruct(f"Opening {self._site}…")
        self._teaching = self._services.engine.start(self, self._teach(), self._fail)

    async def _teach(self) -> None:
        engine = self._services.engine
        await engine.call(self._services.trade.custody.require)
        await engine.run(self._attend(relayed(self, self._opened), relayed(self, self._instruct)))
        self._taught = True
        self._end()
        text = f"Scout has learned it.{_NEXT.get(self._purpose, '')}"
        self.outcome.show_message(text, "success")
        self.close_button.setText("Continue")

    async def _attend(self, opened: Callable[[Lesson], None], prompt: Callable[[str], None]) -> None:
        """On the engine's loop, so that the window is closed there however the lesson ends."""
        lesson = await self._services.trade.storefront.lesson(self._listing, self._purpose, self._step)
        try:
            opened(lesson)
            await lesson.run(prompt)
        finally:
            await lesson.close()

    def _opened(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.show_browser.show()

    def _instruct(self, text: str) -> None:
        self.instruction.setText(breakable(text))

    def _bring_forward(self) -> None:
        if self._lesson:
            self._services.engine.start(self, self._services.engine.run(self._lesson.take_over()))

    def _fail(self, message: str) -> None:
        self._end()
        self.outcome.show_message(breakable(f"Nothing was saved. {message}"), "error", "Start again")

    def _end(self) -> None:
        self._lesson = None
        self._task_card.hide()
        self.show_browser.hide()
