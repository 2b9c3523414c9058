"""Every change to a conversation, together with its line in the audit log and its effect on the budget."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from scout_app.hunt.rulebook import Rulebook
from scout_app.model.alert import AlertKind
from scout_app.model.conversation import Answer, Conversation, Entry, State, trail_of
from scout_app.model.formatting import money_text
from scout_app.model.listing import MAX_DESCRIPTION
from scout_app.model.site_pages import ChatLine
from scout_app.store import conversations
from scout_app.trade.audit import Audit, Step
from scout_app.trade.budget import Budget
from scout_app.trade.messages.replies import signs_in, statements_in
from scout_app.trade.messages.spotting import gist, shows, tidy
from scout_app.trade.records import Records

STATE_WORDS = {
    State.SENDING: "Sending",
    State.SENT: "Sent",
    State.NOT_SENT: "Not sent",
    State.UNCLEAR: "May have been sent",
    State.LOST: "Did not arrive",
    State.HANDED_OVER: "Left to you to send",
    State.BY_HAND: "Sent by you",
    State.RECEIVED: "Reply",
    State.UNATTRIBUTED: "Read from the site",
    State.DISMISSED: "Removed",
}
_NEVER_ARRIVED = (State.NOT_SENT, State.LOST)
_INTERRUPTED = "Scout was closed while sending it."


class Journal:
    """Its methods work inside the caller's transaction."""

    def __init__(self, records: Records, audit: Audit, budget: Budget, rulebook: Rulebook) -> None:
        self._records = records
        self._audit = audit
        self._budget = budget
        self._rulebook = rulebook

    def add(self, connection: Connection, entry: Entry, step: Step = Step.STEP) -> Entry:
        title = conversations.get(connection, entry.conversation_id).listing.title
        self._write(connection, entry, step, f"{STATE_WORDS[entry.state]}. {entry.note}", title)
        return conversations.add(connection, entry)

    def move(self, connection: Connection, entry: Entry, state: State, note: str = "") -> Entry:
        moved = replace(entry, state=state, note=note)
        self._write(connection, moved, Step.OUTCOME, f"{STATE_WORDS[state]}. {note}")
        conversations.change(connection, moved)
        # An unclear offer keeps its reservation, like one that is sure to be out.
        if entry.commitment and state in _NEVER_ARRIVED:
            self._budget.release(connection, entry.commitment)
        elif entry.commitment and entry.state in _NEVER_ARRIVED:  # the site shows it after all
            self._budget.hold(connection, entry.commitment)
        return moved

    def answer(self, connection: Connection, entry: Entry, answer: Answer) -> None:
        self._write(connection, entry, Step.OUTCOME, f"The offer is {answer}.")
        conversations.change(connection, replace(entry, answer=answer))
        if entry.commitment:
            settle = self._budget.spend if answer is Answer.ACCEPTED else self._budget.release
            settle(connection, entry.commitment)

    def lapse(self, connection: Connection, entry: Entry) -> None:
        self.answer(connection, entry, Answer.LAPSED)
        if entry.commitment and entry.amount:
            title = conversations.get(connection, entry.conversation_id).listing.title
            text = (
                f"{money_text(entry.amount)} for “{title}” no longer counts against your budget. "
                "If the seller accepted it, say so in Activity, Conversations."
            )
            self._records.notify(connection, AlertKind.PURCHASE, "An offer has lapsed", text)

    def recover(self, connection: Connection) -> None:
        for entry in conversations.in_state(connection, State.SENDING):
            self.move(connection, entry, State.UNCLEAR, _INTERRUPTED)

    def add_reply(self, connection: Connection, conversation: Conversation, text: str, state: State) -> Entry:
        text = reply_text(text)
        asked = {topic for entry in conversation.entries if entry.may_have_left for topic in entry.topics}
        reply = Entry(
            conversation_id=conversation.id,
            state=state,
            at=self._records.now(),
            text=text,
            statements=statements_in(text, asked),
            signs=signs_in(text, conversation.listing.site, self._rulebook.context()),
        )
        return self.add(connection, reply)

    def take_in(self, connection: Connection, conversation_id: int, lines: Sequence[ChatLine]) -> int:
        """Brings the record up to what the site shows. Returns how many replies are new."""
        conversation = conversations.get(connection, conversation_id)
        own = [entry for entry in conversation.entries if not entry.incoming and entry.text]
        known = Counter(gist(entry.text) for entry in conversation.entries if entry.incoming)
        new = 0
        for line in lines:
            text = reply_text(line.text)
            if not line.from_seller and (ours := [entry for entry in own if shows(line.text, entry.text)]):
                self._confirm(connection, conversations.entry(connection, ours[-1].id))
            elif text and line.from_seller is False:
                mine = Entry(conversation_id=conversation_id, state=State.BY_HAND, at=self._records.now())
                own.append(self.add(connection, replace(mine, text=text)))
            elif known[gist(text)]:
                known[gist(text)] -= 1
            elif text:
                state = State.RECEIVED if line.from_seller else State.UNATTRIBUTED
                self.add_reply(connection, conversation, text, state)
                new += 1
        return new

    def _confirm(self, connection: Connection, entry: Entry) -> None:
        if entry.state in (State.UNCLEAR, State.LOST):
            self.move(connection, entry, State.SENT)
        elif entry.state in (State.HANDED_OVER, State.NOT_SENT):
            self.move(connection, entry, State.BY_HAND)

    def _write(self, connection: Connection, entry: Entry, step: Step, text: str, title: str = "") -> None:
        details = {"title": title, "text": entry.text, "amount": entry.amount}
        self._audit.write(connection, trail_of(entry.conversation_id), step, text.strip(), details)


def reply_text(text: str) -> str:
    return "\n".join(filter(None, map(tidy, text[:MAX_DESCRIPTION].splitlines())))
