"""Which inbox, or which one conversation, Scout is to read in the user's browser."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from scout_app.model.buyers import Place
from scout_app.model.ledger import Item
from scout_app.model.site_pages import Halted, Obstacle, Purpose
from scout_app.resale.replies.inbox import InboxReading, Untaught
from scout_ui.selling.form_dialog import FormDialog
from scout_ui.selling.replies.item_choice import ItemChoice
from scout_ui.services import Services
from scout_ui.widgets.dialogs import accepted
from scout_ui.widgets.forms import FormRow
from scout_ui.widgets.labels import breakable, muted
from scout_ui.widgets.picker import Picker

_INTRO = (
    "Scout opens the site's inbox in your browser and reads the conversations about your items. "
    "The site may then show them as read. Nothing is sent."
)
_ADDRESS = "Optional. For a conversation that Scout does not find by the item's title."


class ReadDialog(FormDialog):
    def __init__(
        self, parent: QWidget, services: Services, items: Sequence[Item], sites: Mapping[str, str]
    ) -> None:
        super().__init__(parent, services, "Read your inbox", "Read", width=580)
        self.reading = InboxReading([], 0)
        self._remedy: Callable[[], object] = lambda: None
        self._halted: Halted | None = None
        self._place = Place(site="")
        self.item = ItemChoice("All your items")
        self.address = QLineEdit(placeholderText="https://…")
        listed = (posting.site for item in items for posting in item.listed if posting.site in sites)
        self.site = Picker("", sites, next(listed, None))
        self.item.offer(items)
        self.content.addWidget(muted(_INTRO))
        self.content.addWidget(FormRow("Site", self.site))
        self.content.addWidget(FormRow("About", self.item))
        self.content.addWidget(FormRow("One conversation's address", self.address, _ADDRESS))
        self.problem.action_clicked.connect(lambda: self._remedy())

    async def save(self) -> None:
        engine, replies, site = self.services.engine, self.services.resale.replies, self.site.value or ""
        place = await engine.call(replies.place_at, site, self.address.text())
        self._place = place
        self.problem.show_message(f"Reading on {self.site.currentText()}…")
        try:
            self.reading = await engine.run(replies.sender.read(place, self.item.item_id, ""))
        except Halted as halted:
            self._halted, self._place = halted, halted.place if isinstance(halted, Untaught) else place
            raise

    def _refuse(self, text: str) -> None:
        super()._refuse(text)
        halted, self._halted = self._halted, None
        if halted and halted.obstacle is Obstacle.SIGN_IN:
            self._remedy = lambda: self.services.sign_in(self._place.site)
            self.problem.show_message(breakable(text), "error", "Sign in")
        elif halted and halted.obstacle is Obstacle.STEP and self._place.address:
            self._remedy = lambda: self.services.engine.start(self, self._teach())
            self.problem.show_message(breakable(text), "error", "Show Scout")
        elif halted and halted.obstacle is Obstacle.STEP:
            self.problem.show_message(
                breakable(f"{text} Paste the conversation's address, and read again."), "error"
            )

    async def _teach(self) -> None:
        if await teach(self.services, self._place, self):
            self._submit()


async def teach(services: Services, place: Place, parent: QWidget) -> bool:
    from scout_ui.buying.teach import TeachDialog

    listing = await services.engine.call(services.resale.replies.sender.as_listing, place)
    return await accepted(TeachDialog(services, listing, Purpose.REPLY, parent=parent))
