"""Filling a site's form, and pressing its button once."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection

from scout_app.judge.text import fold
from scout_app.model.conversation import Conversation, Entry, State, trail_of
from scout_app.model.errors import ScoutError
from scout_app.model.permit import Deed, Permit, Terms
from scout_app.model.site_pages import FilledForm
from scout_app.store import conversations
from scout_app.trade.approvals import Approval, Approvals
from scout_app.trade.audit import Audit, Step
from scout_app.trade.budget import Budget
from scout_app.trade.custody import Custody
from scout_app.trade.messages.checks import Level
from scout_app.trade.messages.held_chats import HeldChats
from scout_app.trade.messages.inbox import Inbox
from scout_app.trade.messages.journal import Journal
from scout_app.trade.messages.review import Blocked, Letter, Review, Reviewer, Way
from scout_app.trade.messages.spotting import shows, tidy
from scout_app.trade.records import Records
from scout_app.trade.storefront import Chat, Storefront

log = logging.getLogger(__name__)

_NOT_READ_BACK = "Scout pressed Send, but did not find it in the conversation afterwards."
BROKE_OFF = "Sending was interrupted."


@dataclass(frozen=True, slots=True, kw_only=True)
class Prepared:
    """Stands unsent in the site's form. The browser is held until it is sent or given up."""

    letter: Letter
    review: Review
    form: FilledForm
    terms: Terms
    conversation_id: int
    chat: Chat

    @property
    def trail(self) -> str:
        return trail_of(self.conversation_id)


@dataclass(frozen=True, kw_only=True)
class Sender:
    """Coroutines run on the engine's loop. Plain methods block."""

    records: Records
    custody: Custody
    audit: Audit
    approvals: Approvals
    budget: Budget
    storefront: Storefront
    reviewer: Reviewer
    journal: Journal
    inbox: Inbox
    held: HeldChats

    def review(self, letter: Letter) -> Review:
        with self.records.reading() as connection:
            return self.reviewer.review(connection, letter)

    async def prepare(self, letter: Letter) -> Prepared:
        """Raises `Blocked` or `Halted`, with nothing sent."""
        review, conversation = await asyncio.to_thread(self._begin, letter)
        try:
            chat = await self.storefront.chat(review.subject.listing, conversation.address)
            self.held.hold(chat)
            try:
                return await self._fill(letter, conversation, chat)
            except BaseException:
                await self.held.release(chat)
                raise
        except ScoutError as error:
            await self.audit.note(conversation.trail, Step.REFUSAL, str(error))
            raise

    async def send(self, prepared: Prepared, approval: Approval) -> Entry:
        """Raises only if nothing was tried. The entry's state tells the rest."""
        try:
            entry, permit = await asyncio.to_thread(self._submit, prepared, approval)
        except ScoutError as error:
            await self.audit.note(prepared.trail, Step.REFUSAL, str(error))
            raise
        self.held.take(prepared.chat)
        arrived, note = False, BROKE_OFF
        try:
            arrived, note = await press_once(prepared.chat, permit, prepared.review.text)
        finally:
            state = State.SENT if arrived else State.UNCLEAR if permit.spent else State.NOT_SENT
            entry = await asyncio.shield(self._finish(prepared.chat, entry, state, "" if arrived else note))
        return entry

    async def give_up(self, prepared: Prepared) -> None:
        await self.held.release(prepared.chat)

    def hand_over(self, letter: Letter) -> Entry:
        """The buyer is about to send it themselves. From here it counts as if they had, until they say."""
        self.custody.require()
        with self.records.writing() as connection:
            review = self.reviewer.review(connection, letter, by_hand=True)
            review.insist()
            return self._record(connection, letter, review, State.HANDED_OVER)

    def _begin(self, letter: Letter) -> tuple[Review, Conversation]:
        self.custody.require()
        with self.records.writing() as connection:
            review = self._allowed(connection, letter)
            conversation = conversations.get(
                connection, conversations.begin(connection, review.subject.offer)
            )
            listing = review.subject.listing
            details = {"title": listing.title, "url": listing.url}
            self.audit.write(connection, conversation.trail, Step.STEP, "Opening the site's form.", details)
        return review, conversation

    async def _fill(self, letter: Letter, conversation: Conversation, chat: Chat) -> Prepared:
        # The buyer may have sent the same words from their phone.
        await self.inbox.catch_up(conversation.id, chat)
        review = await asyncio.to_thread(self.review, letter)
        review.insist()
        amount = letter.amount if review.way is Way.FORM else None
        form = await (chat.fill_offer(amount) if amount else chat.fill_message(review.text))
        listing = review.subject.listing
        if (tidy(form.text), form.amount) != (review.text, amount):
            raise Blocked("The site's form does not hold exactly what you wrote, so Scout sent nothing.")
        if not same_person(form.recipient, listing.seller.name):
            raise Blocked(
                f"The form is addressed to {form.recipient}, but the seller is {listing.seller.name}."
            )
        terms = Terms(
            deed=Deed.OFFER if amount else Deed.MESSAGE,
            listing_key=listing.key,
            seller=form.recipient,
            amount=amount,
            text=form.text,
        )
        warnings = " ".join(review.reasons(Level.WARN))
        details = {"to": form.recipient, "text": form.text, "amount": letter.amount, "warnings": warnings}
        await self.audit.note(
            conversation.trail, Step.SHOWN, "Shown to be confirmed.", details, form.screenshot
        )
        return Prepared(
            letter=letter, review=review, form=form, terms=terms, conversation_id=conversation.id, chat=chat
        )

    def _submit(self, prepared: Prepared, approval: Approval) -> tuple[Entry, Permit]:
        with self.records.writing() as connection:
            permit = self.approvals.use(connection, approval, prepared.terms)
            if prepared.chat not in self.held:
                raise Blocked("The site's form has been closed. Review the message again.")
            review = self._allowed(connection, prepared.letter)
            if (review.way, review.binding) != (prepared.review.way, prepared.review.binding):
                raise Blocked("This can no longer be sent the way you confirmed.")
            return self._record(connection, prepared.letter, review, State.SENDING), permit

    def _allowed(self, connection: Connection, letter: Letter) -> Review:
        review = self.reviewer.review(connection, letter)
        review.insist()
        if review.way is Way.BY_HAND:
            raise Blocked(f"{review.why_by_hand} Send it yourself instead.".strip())
        return review

    def _record(self, connection: Connection, letter: Letter, review: Review, state: State) -> Entry:
        subject, commitment = review.subject, None
        if review.binding and review.delivered:
            commitment = self.budget.reserve(connection, Deed.OFFER, subject.offer, review.delivered)
        entry = Entry(
            conversation_id=conversations.begin(connection, subject.offer),
            state=state,
            at=subject.now,
            text=review.text,
            translation=tidy(letter.translation) if review.text else "",
            topics=letter.topics,
            amount=letter.amount,
            lapses_at=subject.now + timedelta(hours=subject.rules.lapse_hours) if letter.amount else None,
            commitment=commitment,
        )
        return self.journal.add(connection, entry, Step.SUBMIT)

    async def _finish(self, chat: Chat, entry: Entry, state: State, note: str) -> Entry:
        def write() -> Entry:
            with self.records.writing() as connection:
                conversations.set_address(connection, entry.conversation_id, chat.address)
                return self.journal.move(connection, entry, state, note)

        try:
            return await asyncio.to_thread(write)
        finally:
            await self.held.release(chat)


async def press_once(chat: Chat, permit: Permit, text: str) -> tuple[bool, str]:
    """Whether it is known to have arrived, and otherwise what went wrong."""
    try:
        if await chat.send(permit):
            return True, ""
        note = _NOT_READ_BACK
    except ScoutError as error:
        note = str(error)
    except Exception:
        log.exception("Sending failed")
        note = BROKE_OFF
    # A site may show an error and deliver the message all the same.
    if permit.spent and text:
        with suppress(ScoutError):
            lines = await chat.lines() or ()
            return any(not line.from_seller and shows(line.text, text) for line in lines), note
    return False, note


def same_person(on_page: str, in_listing: str) -> bool:
    """True where either names nobody."""
    one, other = fold(on_page), fold(in_listing)
    return one in other or other in one
