"""Asking a seller, and keeping track of who was asked what."""

from scout_app.hunt.scout import Scout
from scout_app.model.conversation import Conversation, Entry, State
from scout_app.model.deal import Deal, Offer
from scout_app.model.errors import InvalidInput
from scout_app.store import conversations, values
from scout_app.trade.messages.drafts import Draft, Wishes, question_draft
from scout_app.trade.messages.polish import Polisher
from scout_app.trade.messages.sending import Sender
from scout_app.trade.messages.subject import READER, Subjects

_MYSELF = "You contacted the seller yourself."
_SETTLED = {
    State.HANDED_OVER: {True: State.BY_HAND, False: State.NOT_SENT},
    State.UNCLEAR: {True: State.SENT, False: State.LOST},
}


class Conversations:
    """Coroutines run on the engine's loop. Plain methods block."""

    def __init__(self, scout: Scout, subjects: Subjects, sender: Sender) -> None:
        self.sender = sender
        self.inbox = sender.inbox
        self.polisher = Polisher(scout.claude, subjects)
        self._scout = scout
        self._subjects = subjects
        self._records = sender.records
        self._journal = sender.journal
        sender.custody.at_start_up(self._journal.recover)

    def all(self) -> list[Conversation]:
        """The latest first."""
        with self._records.reading() as connection:
            begun = [each for each in conversations.every(connection) if each.shown]
        return sorted(begun, key=lambda each: each.shown[-1].id, reverse=True)

    def draft(self, offer: Offer, wishes: Wishes) -> Draft:
        return question_draft(self._subjects.of(offer), wishes)

    def translate_into(self, language: str) -> None:
        """For every later draft and offer."""
        with self._records.writing() as connection:
            values.remember(connection, READER, language)

    def contacted_myself(self, offer: Offer) -> None:
        with self._records.writing() as connection:
            subject = self._subjects.of(offer, connection)
            conversation_id = conversations.begin(connection, subject.offer)
            entry = Entry(conversation_id=conversation_id, state=State.BY_HAND, at=subject.now, note=_MYSELF)
            self._journal.add(connection, entry)

    def settle(self, entry_id: int, sent: bool) -> Entry:
        """The buyer's word on something unclear, or on something that was left to them."""
        with self._records.writing() as connection:
            entry = conversations.entry(connection, entry_id)
            if not entry.unsettled:
                raise InvalidInput("That has been settled already.")
            return self._journal.move(connection, entry, _SETTLED[entry.state][sent])

    def deal_of(self, conversation: Conversation) -> Deal:
        """For a follow-up."""
        board = self._scout.boards.of_watch(conversation.watch_id)
        if held := board.holding(conversation.listing_id):
            deal, offer = held
            return deal if offer is deal.offer else Deal(offer=offer, typical=deal.typical)
        raise InvalidInput("The watch that found this listing has been removed.")
