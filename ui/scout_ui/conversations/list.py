"""Who was asked what, beside the conversation that is chosen."""

from scout_app.hunt.events import Topic
from scout_app.model.conversation import Conversation, State
from scout_app.model.formatting import age_text
from scout_app.trade.messages.journal import STATE_WORDS
from scout_ui.activity.tab import ActivityTab
from scout_ui.conversations.thread import ThreadView
from scout_ui.deals.wording import WARNING_ICON, dotted
from scout_ui.services import Services
from scout_ui.theme.colours import Tone
from scout_ui.theme.scale import Space, Type
from scout_ui.widgets.buttons import RowButton
from scout_ui.widgets.chips import Chip, Mark
from scout_ui.widgets.frames import ScrollColumn
from scout_ui.widgets.labels import ElidedLabel
from scout_ui.widgets.layouts import STRETCH, clear, column, holder, row

_LIST_WIDTH = 270


class ConversationList(ActivityTab):
    empty_title = "No conversations yet"
    empty_text = "Choose Ask or Offer on a listing. What you send and what sellers answer is kept here."
    empty_icon = "mdi6.message-text-outline"

    def __init__(self, services: Services) -> None:
        self._list, self.conversation = ScrollColumn(gap=2), ThreadView(services)
        super().__init__(services, holder(row(self._list, self.conversation, gap=Space.L)), Topic.TRADE)
        self._conversations: dict[int, tuple[Conversation, bool]] = {}  # and whether the site can be read
        self._chosen = 0
        self.rows: dict[int, RowButton] = {}
        self._list.setFixedWidth(_LIST_WIDTH)

    def _read(self) -> dict[int, tuple[Conversation, bool]]:
        conversations = self.services.trade.conversations
        return {each.id: (each, conversations.inbox.can_read(each)) for each in conversations.all()}

    async def load(self) -> bool:
        self._conversations = found = await self.services.engine.call(self._read)
        clear(self._list.content)
        self.rows = {id_: self._row(conversation) for id_, (conversation, _) in found.items()}
        for each in self.rows.values():
            self._list.content.addWidget(each)
        if found:
            self._choose(self._chosen if self._chosen in found else next(iter(found)))
        return bool(found)

    def _choose(self, conversation_id: int) -> None:
        self._chosen = conversation_id
        for id_, each in self.rows.items():
            each.setChecked(id_ == conversation_id)
        self.conversation.show_conversation(*self._conversations[conversation_id])

    def _row(self, conversation: Conversation) -> RowButton:
        listing, scout = conversation.listing, self.services.scout
        who = dotted(listing.seller.name, scout.source_title(listing.site, listing.edition))
        age = ElidedLabel(age_text(scout.clock.now() - conversation.shown[-1].at), Type.SMALL, Tone.MUTED)
        mark = _standing(conversation)
        lines = ElidedLabel(listing.title, Type.STRONG), ElidedLabel(who, Type.SMALL, Tone.MUTED)
        made = RowButton(column(*lines, row(Chip(mark), STRETCH, age), gap=Space.XS, margin=Space.S))
        made.setCheckable(True)
        made.setAccessibleName(dotted(listing.title, who, mark.text))
        made.clicked.connect(lambda: self._choose(conversation.id))
        return made


def _standing(conversation: Conversation) -> Mark:
    entries = conversation.shown
    if unsettled := next((entry for entry in entries if entry.unsettled), None):
        return Mark(STATE_WORDS[unsettled.state], Tone.WARNING, "mdi6.help-circle-outline")
    if any(sign.scam for entry in entries for sign in entry.signs):
        return Mark("Scam signs", Tone.DANGER, WARNING_ICON)
    last = entries[-1]
    if last.state is State.RECEIVED:
        return Mark("Replied", Tone.ACCENT, "mdi6.reply")
    if last.is_open_offer or last.answer:
        return Mark(f"Offer {last.answer or 'open'}", icon="mdi6.tag-outline")
    return Mark(STATE_WORDS[last.state])
