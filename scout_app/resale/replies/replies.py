"""Replies to buyers. Coroutines run on the engine's loop, and plain methods block."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from scout_app.model.buyers import BuyerMessage, Place, SellerTerms
from scout_app.model.conversation import State
from scout_app.model.errors import InvalidInput
from scout_app.resale.ledger.ledger import Ledger
from scout_app.resale.replies import live_chat
from scout_app.resale.replies.book import LONGEST_MESSAGE, Book
from scout_app.resale.replies.languages import check_language, rules
from scout_app.resale.replies.sending import ReplySender
from scout_app.resale.replies.terms import checked
from scout_app.research.pages.getter import page_address
from scout_app.store import buyer_messages
from scout_app.trade.desk import Trade
from scout_app.trade.messages.journal import reply_text
from scout_app.trade.messages.rules import site_rules
from scout_app.trade.messages.spotting import tidy

if TYPE_CHECKING:
    from scout_app.resale.replies.suggestions import Suggestion

MOST_LINES = 300  # of a live chat, at a time
_LONGEST_NAME = 60
# Each loads something of its own on first use.
_SAMPLES = ("Paid, see https://pay.example/1", "Do you have a lamp?", "What do you recommend under 5 €?")


class Replies:
    def __init__(self, trade: Trade, ledger: Ledger) -> None:
        self._trade = trade
        self._book = Book(trade, ledger)
        self._warm: object = None
        self.sender = ReplySender(trade, ledger, self._book)

    def messages(self) -> list[BuyerMessage]:
        """Those that wait for the user come first, in the order they came. Then the rest, latest first."""
        with self._trade.records.reading() as connection:
            every = [each for each in buyer_messages.every(connection) if each.state is not State.DISMISSED]
        waiting = [each for each in every if _waits(each)]
        return [*waiting, *(each for each in reversed(every) if not _waits(each))]

    def warm_up(self) -> None:
        """Loads the word lists and indexes the stock, so that the first suggestion is quick too."""
        from scout_app.resale.replies.suggestions import suggest

        with self._book.stock() as stock:
            if stock is self._warm:
                return
            codes = [] if self._warm else rules()["languages"]
            samples = [(f"10 € for {item.title}?", code) for item, code in product(stock.items[:1], codes)]
            self._warm, now = stock, self._trade.records.now()
            for text, code in (*samples, *((text, "") for text in _SAMPLES)):
                suggest(BuyerMessage(text=text, at=now, language=code), stock, SellerTerms())

    def paste(
        self, text: str, *, buyer: str = "", item_id: int | None = None, live: bool = False
    ) -> list[BuyerMessage]:
        """With `live`, each line is a message of its own. Lines that were pasted before are left out."""
        said = live_chat.lines_of(text) if live else [(buyer, text)]
        if len(said) > MOST_LINES:
            raise InvalidInput(f"That is {len(said):,} lines. Paste at most {MOST_LINES} at a time.")
        if any(len(words) > LONGEST_MESSAGE for _, words in said):
            raise InvalidInput(
                f"A message has at most {LONGEST_MESSAGE:,} characters. Paste only the buyer's last."
            )
        said = [(tidy(name)[:_LONGEST_NAME], reply_text(words)) for name, words in said if reply_text(words)]
        if not said:
            raise InvalidInput("Paste the buyer's message first.")
        now = self._trade.records.now()
        with self._book.writing() as connection:
            # A live chat is pasted again as it grows.
            known = {
                (each.buyer, each.text)
                for each in buyer_messages.every(connection)
                if (
                    each.live and (now - each.at).days < 1
                    if live
                    else each.is_open and each.item_id == item_id
                )
            }
            new = [each for each in dict.fromkeys(said) if each not in known]
            if not new:
                raise InvalidInput(
                    "All of those lines are here already." if live else "That message is here already."
                )
            made = (
                BuyerMessage(text=words, at=now, buyer=name, item_id=item_id, live=live)
                for name, words in new
            )
            return [buyer_messages.put(connection, message) for message in made]

    def sites(self) -> dict[str, str]:
        """Those whose pages Scout may open, with their titles."""
        catalogue = self._trade.scout.rulebook.context().catalogue
        return {site: catalogue.title(site) for site in catalogue.names if not site_rules(site).by_hand}

    def place_at(self, site: str, address: str = "") -> Place:
        """`address` is of the conversation, as the user's browser shows it. It must be the site's own."""
        context, address = self._trade.scout.rulebook.context(), address.strip()
        if site not in self.sites():
            raise InvalidInput("Scout does not open this site's conversations. Paste the message instead.")
        market = context.catalogue[site]
        if not address:
            return Place(site=site, edition=market.edition_for(context.home.country))
        choice = context.catalogue.at_host(_secure_host(address))
        if choice is None or choice.site != site:
            raise InvalidInput(
                f"That is not an https address on {self.sites()[site]}, so Scout does not open it."
            )
        return Place(
            site=site, edition=choice.edition or market.edition_for(context.home.country), address=address
        )

    def suggest(self, message_id: int, edited: str | None = None) -> "Suggestion":
        """From the ledger as it is now. With `edited`, the checks are of that text."""
        return self._book.suggest(message_id, edited)

    def correct(self, message_id: int, *, item_id: int | None, language: str) -> None:
        """The user's word on what the message is about and in. None and "" leave it to Scout."""
        if language:
            check_language(language)
        with self._book.writing() as connection:
            message = buyer_messages.get(connection, message_id)
            buyer_messages.put(connection, replace(message, item_id=item_id, language=language))

    def settle(self, message_id: int, sent: bool) -> None:
        """The user's word on a reply that was copied, or may have been sent."""
        with self._book.writing() as connection:
            message = buyer_messages.get(connection, message_id)
            if message.state not in (State.UNCLEAR, State.BY_HAND):
                raise InvalidInput("That has been settled already.")
            self._book.move(connection, message, State.SENT if sent else State.NOT_SENT, "You said so.")

    def remove(self, *message_ids: int) -> None:
        """The audit log keeps what was sent."""
        with self._book.writing() as connection:
            for message in [buyer_messages.get(connection, each) for each in message_ids]:
                if message.state in (State.SENDING, State.UNCLEAR):
                    raise InvalidInput("Say first whether its reply was sent.")
                if message.is_open and (message.place or message.live):  # or the next reading brings it back
                    buyer_messages.put(connection, replace(message, state=State.DISMISSED))
                else:
                    buyer_messages.remove(connection, message.id)

    def terms(self) -> SellerTerms:
        return self._book.terms()

    def save_terms(self, terms: SellerTerms) -> None:
        self._book.keep_terms(checked(terms))


def _waits(message: BuyerMessage) -> bool:
    return message.is_open or message.state is State.UNCLEAR


def _secure_host(address: str) -> str:
    """Empty unless it is an ordinary https address, whose host a browser reads as Python does."""
    with suppress(InvalidInput):
        if address.lower().startswith("https://"):
            return urlsplit(page_address(address)).hostname or ""
    return ""
