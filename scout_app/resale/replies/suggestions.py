"""From a buyer's message to a checked reply. No I/O."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from scout_app.model.buyers import Bargain, BuyerMessage, Route, SellerTerms
from scout_app.model.conversation import State
from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import Item
from scout_app.resale.replies.checks import Inspection
from scout_app.resale.replies.composing import Composer
from scout_app.resale.replies.cues import Cues
from scout_app.resale.replies.enquiry import Enquiry
from scout_app.resale.replies.languages import ENGLISH
from scout_app.resale.replies.routing import route_of
from scout_app.resale.replies.stock import Stock
from scout_app.trade.messages.checks import Check, Level
from scout_app.trade.messages.phrasebook import spoken_in
from scout_app.trade.messages.spotting import gist, tidy

_AGREED_FOR = timedelta(days=3)  # after which a buyer who has not paid is taken to be gone


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggestion:
    message: BuyerMessage
    route: Route
    evidence: tuple[str, ...]
    advice: tuple[str, ...]  # what is left for the user to do
    language: str
    item: Item | None
    text: str
    meaning: str  # the suggested text in English, if it is in another language
    checks: tuple[Check, ...]
    bargain: Bargain | None

    @property
    def blocked(self) -> bool:
        return bool(self.reasons(Level.BLOCK))

    def reasons(self, level: Level) -> list[str]:
        return [check.reasons[0] for check in self.checks if check.level is level]

    def insist(self) -> None:
        if self.blocked:
            raise InvalidInput(" ".join(self.reasons(Level.BLOCK)))


def suggest(
    message: BuyerMessage,
    stock: Stock,
    terms: SellerTerms,
    others: Sequence[BuyerMessage] = (),
    edited: str | None = None,
) -> Suggestion:
    """`others` have had their reply, oldest first. `edited` is checked in place of Scout's text."""
    answered = [other for other in others if other.id != message.id]
    same = [other for other in answered if message.is_with(other)]
    enquiry = Enquiry(message, stock, _usual_language(message, same, stock), _last_item(same, stock))
    route, evidence = route_of(enquiry)
    earlier = [other.bargain for other in same if other.bargain]
    draft = Composer(enquiry, route, terms, earlier, enquiry.language)
    inspection = Inspection(
        text=draft.text if edited is None else tidy(edited),
        enquiry=enquiry,
        item=draft.item or (enquiry.item if edited is not None else None),
        named=draft.named,
        terms=terms,
        promised=_promised(message, [other for other in answered if other not in same]),
        refusals=_refusals(message, draft.text if edited is None else edited, same),
    )
    is_foreign = enquiry.language != ENGLISH
    return Suggestion(
        message=message,
        route=route,
        evidence=(*evidence, *_on_the_item(enquiry, draft.item), *draft.evidence),
        advice=tuple(dict.fromkeys(draft.advice)),
        language=enquiry.language,
        item=draft.item or enquiry.given,
        text=inspection.text,
        meaning=Composer(enquiry, route, terms, earlier, ENGLISH).text if is_foreign else "",
        checks=inspection.checks(),
        bargain=inspection.bargain(),
    )


def _usual_language(message: BuyerMessage, same: Sequence[BuyerMessage], stock: Stock) -> str:
    """For "ok" and "80?": what this buyer was answered in before, else that of the site or of home."""
    context, place = stock.context, message.place
    if same:
        return Cues(same[-1].reply).language
    editions = (
        context.catalogue[place.site].recipe.editions if place and place.site in context.catalogue else {}
    )
    edition = editions.get(place.edition) if place else None
    return spoken_in(edition.country if edition else context.home.country) or ENGLISH


def _last_item(same: Sequence[BuyerMessage], stock: Stock) -> Item | None:
    return next((stock.by_id.get(other.bargain.item_id) for other in reversed(same) if other.bargain), None)


def _promised(message: BuyerMessage, others: Sequence[BuyerMessage]) -> Counter[int]:
    """By item. Of one buyer's agreements on it, only the last stands."""
    pieces: Counter[int] = Counter()
    counted: list[tuple[BuyerMessage, int]] = []
    for other in reversed(others):
        bargain = other.bargain
        if bargain and bargain.agreed and abs(message.at - other.at) < _AGREED_FOR:
            if not any(other.is_with(later) and item_id == bargain.item_id for later, item_id in counted):
                pieces[bargain.item_id] += bargain.agreed
            counted.append((other, bargain.item_id))
    return pieces


def _refusals(message: BuyerMessage, text: str, same: Sequence[BuyerMessage]) -> list[str]:
    if not message.is_open:
        return ["This message has had its reply."]
    if message.place and any(other.state in (State.UNCLEAR, State.SENDING) for other in same):
        return ["Your last reply to this buyer may or may not have gone. Settle that first."]
    if message.place and any(gist(other.reply) == gist(text) for other in same):
        return ["You have sent this buyer these words before. Scout never sends them twice."]
    return []


def _on_the_item(enquiry: Enquiry, item: Item | None) -> list[str]:
    if item is None or item is enquiry.given:
        return []
    if item is enquiry.focus:
        return [f"Names no other item, so it is taken to be about {enquiry.why_focus}"]
    return [f"“{enquiry.found.asked}” was found in your stock"]
