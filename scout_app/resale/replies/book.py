"""The stored messages and terms, and the stock that they are held against. Its methods block."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from scout_app.hunt.events import Topic
from scout_app.model.buyers import BuyerMessage, SellerTerms
from scout_app.model.conversation import State
from scout_app.model.site_pages import ChatLine
from scout_app.resale.ledger.ledger import Ledger
from scout_app.store import buyer_messages, values
from scout_app.trade.audit import Step
from scout_app.trade.desk import Trade
from scout_app.trade.messages.journal import STATE_WORDS, reply_text
from scout_app.trade.messages.spotting import gist, shows

if TYPE_CHECKING:
    from scout_app.resale.replies.stock import Stock
    from scout_app.resale.replies.suggestions import Suggestion

LONGEST_MESSAGE = 4000  # characters
_TERMS = "seller's terms"
_ANSWERED = (State.SENDING, State.SENT, State.UNCLEAR, State.BY_HAND)


class Book:
    def __init__(self, trade: Trade, ledger: Ledger) -> None:
        self._trade, self._records, self._ledger = trade, trade.records, ledger
        self._stock: Stock | None = None
        self._one_at_a_time = threading.RLock()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._records.writing() as connection:
            yield connection
        self._trade.scout.events.tell(Topic.SELLING)

    def terms(self) -> SellerTerms:
        with self._records.reading() as connection:
            return values.recall(connection, _TERMS, SellerTerms) or SellerTerms()

    def keep_terms(self, terms: SellerTerms) -> None:
        with self.writing() as connection:
            values.remember(connection, _TERMS, terms)

    def suggest(self, message_id: int, edited: str | None = None) -> "Suggestion":
        from scout_app.resale.replies.suggestions import suggest

        with self._records.reading() as connection:
            message = buyer_messages.get(connection, message_id)
            answered = buyer_messages.in_state(connection, *_ANSWERED)
        with self.stock() as stock:
            return suggest(message, stock, self.terms(), answered, edited)

    @contextmanager
    def stock(self) -> Iterator["Stock"]:
        """Indexed again only when an item, the home or the rates have changed."""
        from scout_app.resale.replies.stock import Stock

        with self._one_at_a_time:
            items, context, known = self._ledger.items(), self._trade.scout.rulebook.context(), self._stock
            self._stock = known.after(items, context) if known else Stock(items, context)
            yield self._stock

    def move(
        self, connection: Connection, message: BuyerMessage, state: State, note: str = ""
    ) -> BuyerMessage:
        """With its line in the audit log."""
        step = Step.SUBMIT if state is State.SENDING else Step.OUTCOME
        words = "Copied, for you to send" if state is State.BY_HAND else STATE_WORDS[state]
        details = {"to": message.buyer, "text": message.reply}
        self._trade.audit.write(connection, message.trail, step, f"{words}. {note}".strip(), details)
        return buyer_messages.put(connection, replace(message, state=state, note=note))

    def take_in(self, like: BuyerMessage, lines: Sequence[ChatLine]) -> list[BuyerMessage]:
        """What the buyer has written since the last reply, unless it is known. `like` says where and who."""
        with self.writing() as connection:
            known = [each for each in buyer_messages.every(connection) if each.place == like.place]
            known = [each for each in known if like.is_with(each) or each.item_id == like.item_id]
            like = replace(like, buyer=like.buyer or next((each.buyer for each in reversed(known)), ""))
            replies = [each for each in known if each.reply]
            waiting: list[ChatLine] = []
            seen: Counter[tuple[str, ...]] = Counter()
            for line in lines:
                ours = [each for each in replies if not line.from_seller and shows(line.text, each.reply)]
                if ours and ours[-1].state is State.UNCLEAR:
                    self.move(connection, ours[-1], State.SENT)
                # On the site's pages, "the seller" is whoever is not the user.
                waiting = [] if ours or line.from_seller is False else [*waiting, line]
            seen.update(
                gist(part)
                for each in known
                if each.state is not State.SENT
                for part in each.text.splitlines()
            )
            new = [
                line
                for line in waiting
                if any(not seen[gist(part)] for part in reply_text(line.text).splitlines())
            ]
            if not new:
                return []
            # A buyer's several lines are one question, and get one reply.
            text = reply_text("\n".join(line.text for line in waiting))[-LONGEST_MESSAGE:]
            unanswered = next((each for each in reversed(known) if each.is_open and each.text in text), None)
            is_doubtful = any(line.from_seller is None for line in waiting)
            message = replace(unanswered or like, text=text, at=like.at, unattributed=is_doubtful)
            return [buyer_messages.put(connection, message)]
