"""Reading a conversation in the user's browser, and sending one confirmed reply there."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from scout_app.model.buyers import BuyerMessage, Place
from scout_app.model.conversation import State
from scout_app.model.errors import InvalidInput, ScoutError
from scout_app.model.listing import Listing, Seller
from scout_app.model.permit import Deed, Permit, Terms
from scout_app.model.site_pages import ChatLine, FilledForm
from scout_app.resale.ledger.ledger import Ledger
from scout_app.resale.replies.book import Book
from scout_app.resale.replies.inbox import (
    MOST_CONVERSATIONS,
    InboxReading,
    Untaught,
    by_title,
    is_with_a_seller,
)
from scout_app.store import buyer_messages
from scout_app.trade.approvals import Approval
from scout_app.trade.audit import Step
from scout_app.trade.desk import Trade
from scout_app.trade.messages.checks import Level
from scout_app.trade.messages.held_chats import HeldChats
from scout_app.trade.messages.review import Blocked
from scout_app.trade.messages.sending import BROKE_OFF, press_once, same_person
from scout_app.trade.messages.spotting import shows, tidy
from scout_app.trade.storefront import Chat, ChatWithBuyers

if TYPE_CHECKING:
    from scout_app.resale.replies.suggestions import Suggestion


@dataclass(frozen=True, slots=True, kw_only=True)
class PreparedReply:
    """Stands unsent in the site's form. The browser is held until it is sent or given up."""

    suggestion: "Suggestion"
    form: FilledForm
    terms: Terms
    chat: Chat

    @property
    def trail(self) -> str:
        return self.suggestion.message.trail


class ReplySender:
    """Coroutines run on the engine's loop. Plain methods block."""

    def __init__(self, trade: Trade, ledger: Ledger, book: Book) -> None:
        self._trade, self._ledger, self._book = trade, ledger, book
        self._held = HeldChats(trade.custody, trade.records)

    def as_listing(self, place: Place, item_id: int | None = None, buyer: str = "") -> Listing:
        """What the browser needs to find the conversation. The buyer stands where a seller usually does."""
        title = next((item.title for item in self._ledger.items() if item.id == item_id), "")
        return Listing(
            site=place.site,
            edition=place.edition,
            id=place.address or "inbox",
            title=title or "your listing",
            url=place.address,
            seller=Seller(name=buyer),
        )

    async def read(self, place: Place, item_id: int | None, buyer: str) -> InboxReading:
        """The conversation at the place's address. Without one, all in the inbox that are about the item, or
        about any item. Raises `Halted`."""
        await asyncio.to_thread(self._trade.custody.require)
        listing = await asyncio.to_thread(self.as_listing, place, item_id, buyer)
        if not place.address:
            return await self._read_inbox(place, item_id, listing)
        async with self._opened(listing) as chat:
            lines = await chat.lines()
        return InboxReading(await self._take_in(place, item_id, buyer, lines), 1)

    async def _read_inbox(self, place: Place, item_id: int | None, listing: Listing) -> InboxReading:
        items = [item for item in await asyncio.to_thread(self._ledger.items) if item_id in (None, item.id)]
        if not (titles := by_title(items, place.site)):
            raise InvalidInput("Scout finds conversations by your items' titles. Add an item first.")
        async with self._opened(listing) as chat:
            threads = await chat.inbox(list(titles), MOST_CONVERSATIONS)
        if not threads:
            about = f"“{listing.title}”" if item_id else "an item of your ledger"
            raise InvalidInput(
                f"The inbox shows no conversation under the title of {about}. "
                "If there is one, paste its address."
            )
        added = []
        for thread in threads:
            if not is_with_a_seller(thread, item := titles[thread.title], place.site):
                added += await self._take_in(
                    replace(place, address=thread.address), item.id, "", thread.lines
                )
        return InboxReading(added, len(threads))

    async def _take_in(
        self, place: Place, item_id: int | None, buyer: str, lines: Sequence[ChatLine] | None
    ) -> list[BuyerMessage]:
        if lines is None:
            raise Untaught(place)
        like = BuyerMessage(text="", at=self._trade.records.now(), buyer=buyer, place=place, item_id=item_id)
        return await asyncio.to_thread(self._book.take_in, like, lines)

    async def prepare(self, message_id: int, text: str) -> PreparedReply:
        """Raises with nothing sent."""
        audit = self._trade.audit
        suggestion = await asyncio.to_thread(self._allowed, message_id, text)
        message = suggestion.message
        if message.place is None or not message.place.address:
            raise Blocked("Scout does not know this conversation's address. Copy the reply instead.")
        listing = await asyncio.to_thread(self.as_listing, message.place, message.item_id, message.buyer)
        await audit.note(message.trail, Step.STEP, "Opening the conversation.", {"url": listing.url})
        try:
            chat = await self._trade.storefront.buyer_chat(listing)
            self._held.hold(chat)
            try:
                return await self._fill(suggestion, listing, chat)
            except BaseException:
                await self._held.release(chat)
                raise
        except ScoutError as error:
            await audit.note(message.trail, Step.REFUSAL, str(error))
            raise

    async def send(self, prepared: PreparedReply, approval: Approval) -> BuyerMessage:
        """Raises only if nothing was tried. The message's state tells the rest."""
        try:
            message, permit = await asyncio.to_thread(self._submit, prepared, approval)
        except ScoutError as error:
            await self._trade.audit.note(prepared.trail, Step.REFUSAL, str(error))
            raise
        self._held.take(prepared.chat)
        arrived, note = False, BROKE_OFF
        try:
            arrived, note = await press_once(prepared.chat, permit, message.reply)
        finally:
            state = State.SENT if arrived else State.UNCLEAR if permit.spent else State.NOT_SENT
            message = await asyncio.shield(
                self._finish(prepared.chat, message, state, "" if arrived else note)
            )
        return message

    async def give_up(self, prepared: PreparedReply) -> None:
        await self._held.release(prepared.chat)

    def hand_over(self, message_id: int, text: str) -> BuyerMessage:
        """The user is about to paste it themselves."""
        suggestion = self._book.suggest(message_id, text)
        suggestion.insist()
        with self._book.writing() as connection:
            return self._record(connection, suggestion, State.BY_HAND)

    def note_cut_off(self, connection: Connection, message: BuyerMessage) -> None:
        self._book.move(connection, message, State.UNCLEAR, "Scout was closed while sending it.")

    def _allowed(self, message_id: int, text: str) -> "Suggestion":
        self._trade.custody.require()
        with self._trade.records.reading() as connection:
            if self._trade.switches.positions(connection).stopped:
                raise Blocked("The stop switch is on.")
        suggestion = self._book.suggest(message_id, text)
        suggestion.insist()
        return suggestion

    async def _fill(self, suggestion: "Suggestion", listing: Listing, chat: Chat) -> PreparedReply:
        message, text = suggestion.message, suggestion.text
        # The user may have sent the same words from their phone.
        if any(not line.from_seller and shows(line.text, text) for line in await chat.lines() or ()):
            raise Blocked("The conversation shows these words already. Scout never sends them twice.")
        form = await chat.fill_message(text)
        if tidy(form.text) != text:
            raise Blocked("The site's form does not hold exactly what you wrote, so Scout sent nothing.")
        if not same_person(form.recipient, message.buyer):
            raise Blocked(f"The form is addressed to {form.recipient}, but the buyer is {message.buyer}.")
        details = {
            "to": form.recipient,
            "text": form.text,
            "warnings": " ".join(suggestion.reasons(Level.WARN)),
        }
        await self._trade.audit.note(
            message.trail, Step.SHOWN, "Shown to be confirmed.", details, form.screenshot
        )
        terms = Terms(deed=Deed.MESSAGE, listing_key=listing.key, seller=form.recipient, text=form.text)
        return PreparedReply(suggestion=suggestion, form=form, terms=terms, chat=chat)

    def _submit(self, prepared: PreparedReply, approval: Approval) -> tuple[BuyerMessage, Permit]:
        # The item may have sold, or its floor risen, since the form was filled.
        suggestion = self._allowed(prepared.suggestion.message.id, prepared.suggestion.text)
        with self._book.writing() as connection:
            permit = self._trade.approvals.use(connection, approval, prepared.terms)
            if prepared.chat not in self._held:
                raise Blocked("The site's form has been closed. Review the reply again.")
            return self._record(connection, suggestion, State.SENDING), permit

    def _record(self, connection: Connection, suggestion: "Suggestion", state: State) -> BuyerMessage:
        message = buyer_messages.get(connection, suggestion.message.id)
        if not message.is_open:
            raise Blocked("This message has had its reply.")
        return self._book.move(
            connection, replace(message, reply=suggestion.text, bargain=suggestion.bargain), state
        )

    async def _finish(self, chat: Chat, message: BuyerMessage, state: State, note: str) -> BuyerMessage:
        def write() -> BuyerMessage:
            with self._book.writing() as connection:
                return self._book.move(connection, message, state, note)

        try:
            return await asyncio.to_thread(write)
        finally:
            await self._held.release(chat)

    @asynccontextmanager
    async def _opened(self, listing: Listing) -> AsyncIterator[ChatWithBuyers]:
        chat = await self._trade.storefront.buyer_chat(listing)
        try:
            yield chat
        finally:
            await self._held.release(chat)
