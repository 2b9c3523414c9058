"""The five checks, from the seller's side, on whatever is about to go to a buyer."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from scout_app.judge.text import Text
from scout_app.model.buyers import Bargain, SellerTerms, Term
from scout_app.model.formatting import money_text
from scout_app.model.ledger import Item
from scout_app.model.money import Money
from scout_app.resale.replies import terms
from scout_app.resale.replies.enquiry import Enquiry
from scout_app.resale.replies.figures import Kind
from scout_app.resale.replies.haggling import limits_of, price_of
from scout_app.resale.replies.languages import ENGLISH, language, languages, rules
from scout_app.resale.replies.names import name_of
from scout_app.resale.replies.tracing import Clause, Price, clauses_of, prices_in
from scout_app.trade.messages.amounts import amounts_in
from scout_app.trade.messages.checks import Check, CheckName, Level, Remark, claims, summed_up
from scout_app.trade.messages.drafts import length
from scout_app.trade.messages.manners import is_shouted, phrases_in
from scout_app.trade.messages.rules import site_rules
from scout_app.trade.messages.spotting import contact_details, figures

_READ_AT_MOST = 2000  # characters: beyond what any site takes
_MARKS = re.compile(r"[!?]{3}")
_ALL_WELL = {
    CheckName.PRICE: "No price under your floor.",
    CheckName.AVAILABILITY: "Nothing offered that is not in stock.",
    CheckName.POLICY: "Only your stated terms, no promised date, and nothing off the site.",
    CheckName.TONE: "Nothing rude found.",
    CheckName.GROUNDING: "No amount, count or claim that is not in the ledger.",
}


@dataclass(frozen=True, kw_only=True)
class Inspection:
    text: str
    enquiry: Enquiry
    item: Item | None  # what the reply is about where it names nothing
    named: Sequence[Item]
    terms: SellerTerms
    promised: Mapping[int, int] = field(default_factory=dict)  # by item, pieces agreed with other buyers
    refusals: Sequence[str] = ()  # why it may not go now, whatever it says

    def checks(self) -> tuple[Check, ...]:
        remarks = {
            CheckName.PRICE: self._price(),
            CheckName.AVAILABILITY: self._availability(),
            CheckName.POLICY: self._policy(),
            CheckName.TONE: self._tone(),
            CheckName.GROUNDING: self._grounding(),
        }
        return tuple(summed_up(name, found, _ALL_WELL[name]) for name, found in remarks.items())

    def bargain(self) -> Bargain | None:
        """Where this text leaves the haggling, edited or not."""
        item, bid = self.item, self.enquiry.bid if self.item else None
        asking = price_of(item, self.enquiry.site) if item else None
        if item is None or asking is None:
            return None
        offered = bid.each if bid else None
        each = next((price.each for price in self._prices if price.item is item and price.each), None)
        named = Money.of(each, asking.currency) if each else offered if self._assents else None
        pieces = min(self.enquiry.wanted, item.stock) if named and offered and named <= offered else 0
        return Bargain(item_id=item.id, offered=offered, named=named, agreed=pieces)

    @cached_property
    def _clauses(self) -> list[Clause]:
        return clauses_of(self.text[:_READ_AT_MOST], self.enquiry, self.item, self.named, self.terms)

    @cached_property
    def _prices(self) -> list[Price]:
        return [
            each
            for clause in self._clauses
            for each in prices_in(clause, self.enquiry, self.item, self.terms)
        ]

    @cached_property
    def _free_text(self) -> str:
        return " ".join(clause.text for clause in self._clauses)

    @cached_property
    def _assents(self) -> bool:
        return any(_affirmed(clause, "assent") for clause in self._clauses)

    def _price(self) -> Iterator[Remark]:
        bid = self.enquiry.bid if self.item else None
        offered = bid.each if bid else None
        for price in self._prices:
            what = money_text(price.written) + (f" for {price.pieces}" if price.pieces > 1 else "")
            if price.item and price.each is not None:
                yield from self._against_limits(price.item, price.each, what, offered)
            elif price.item and (price.item.floor or price.item.asking):
                yield Level.BLOCK, f"Without an exchange rate, {what} cannot be held against your floor."
        if self.item and offered and self._assents and not self._prices:
            yield from self._against_limits(
                self.item, offered.amount, "The offer that this agrees to", offered
            )
        for clause in self._clauses:
            if said := _affirmed(clause, "gratis"):
                yield Level.BLOCK, f"“{said}” cannot be held against your floor. Name the price."
            for item in clause.items:
                asking = price_of(item, self.enquiry.site)
                for share in clause.of(Kind.PERCENT) if asking and clause.cues.of("less", "haggling") else ():
                    each = asking.amount * (1 - share.value / 100) if asking else Decimal(0)
                    yield from self._against_limits(item, each, f"{share.value.normalize():f}% off", offered)
        if spelled := amounts_in(self._free_text, "EUR", None, frozenset()).in_words:
            yield Level.BLOCK, f"Write “{spelled}” in digits, so that Scout can hold it against your floor."

    def _against_limits(
        self, item: Item, each: Decimal, what: str, offered: Money | None
    ) -> Iterator[Remark]:
        limits, floor = limits_of(item, self.terms.discount_percent, self.enquiry.site), item.floor
        if floor and each < floor.amount:
            yield Level.BLOCK, f"{what} is under your floor of {money_text(floor)} a piece."
        elif limits and each < limits.lowest.amount:
            yield Level.WARN, f"{what} is more than {self.terms.discount_percent}% off, your discount limit."
        elif floor and limits and each == floor.amount < limits.asking.amount and offered != floor:
            yield Level.WARN, f"{what} tells the buyer your floor."

    def _availability(self) -> Iterator[Remark]:
        for clause in self._clauses:
            is_offered = clause.of(Kind.AMOUNT) or _affirmed(clause, "in_stock", "assent")
            for item in clause.items:
                if item.stock <= 0 and is_offered:
                    yield Level.BLOCK, f"{name_of(item.title)} is sold out."
                for count in clause.of(Kind.COUNT):
                    if count.value > item.stock:
                        yield Level.BLOCK, f"It speaks of {count.value:.0f}, and you have {item.stock}."
                if is_offered and 0 < item.stock <= self.promised.get(item.id, 0):
                    yield Level.WARN, f"You have agreed on {name_of(item.title)} with another buyer."
        wants_more = self.item and self.enquiry.wanted > self.item.stock > 0
        if wants_more and self._assents and not any(clause.of(Kind.COUNT) for clause in self._clauses):
            yield Level.BLOCK, f"It agrees to {self.enquiry.wanted} pieces, which is more than you have."

    def _policy(self) -> Iterator[Remark]:
        text, longest = self._free_text, site_rules(self.enquiry.site).longest
        yield from ((Level.BLOCK, refusal) for refusal in self.refusals)
        if not self.text:
            yield Level.BLOCK, "The reply is empty."
        if (over := length(self.text) - longest) > 0:
            yield Level.BLOCK, f"It is {over:,} over the {longest:,} characters for this site."
        for name, quote in contact_details(text).items():
            yield Level.BLOCK, f"It holds {name} (“{quote}”). Keep the conversation on the site."
        said = phrases_in(text)
        if quote := said.get("elsewhere") or said.get("off_site_payment", ""):
            yield Level.BLOCK, f"“{quote}” leads away from the site, where nothing protects you."
        for date in terms.promised_dates(text, self.enquiry.language, spans=True):
            yield Level.BLOCK, f"“{date}” promises a date."
        yield from self._other_terms()

    def _other_terms(self) -> Iterator[Remark]:
        ticked = self.terms.ticked
        for name, sentence in (entry for each in languages() for entry in each.terms.items()):
            if name not in ticked and sentence in self._free_text:
                yield Level.BLOCK, f"“{sentence}” is not among your terms."
        against = {"returns": "no_returns", "shipping": "pickup_only", "with_shipping": "buyer_pays"}
        for clause in self._clauses:
            for kind, choice in against.items():
                if choice in ticked and (quote := _affirmed(clause, kind)):
                    stated = language(ENGLISH).terms[choice]
                    yield Level.BLOCK, f"“{quote}” goes against your terms: {stated}"
            for term in Term:
                if said := clause.cues.of(term):
                    quote = clause.cues.quote(said[0])
                    yield Level.WARN, f"“{quote}” says something on {term} that your terms do not."

    def _tone(self) -> Iterator[Remark]:
        said = phrases_in(self._free_text)
        rude = [clause.cues.quote(cue) for clause in self._clauses for cue in clause.cues.of("abuse")]
        if quote := said.get("insults") or next(iter(rude), ""):
            yield Level.BLOCK, f"“{quote}” is an insult."
        if quote := said.get("pushy", ""):
            yield Level.WARN, f"“{quote}” may put the buyer off."
        if _MARKS.search(self._free_text) or is_shouted(
            self._free_text, self.item.title if self.item else ""
        ):
            yield Level.WARN, "Capitals or rows of marks read as shouting."

    def _grounding(self) -> Iterator[Remark]:
        for price in self._prices:
            asking = price_of(price.item, self.enquiry.site) if price.item else None
            what = money_text(price.written)
            if price.item is None:
                yield Level.BLOCK, f"Choose the item that {what} is for, so that Scout can check it."
            elif asking is None:
                yield Level.BLOCK, f"The ledger has no asking price that {what} could come from."
            elif price.each is not None and price.each > asking.amount:
                yield Level.BLOCK, f"{what} is not in the ledger, where you ask {money_text(asking)}."
            else:
                yield Level.ALLOW, f"{what} follows from the {money_text(asking)} that you ask."
        for clause in self._clauses:
            source = "\n".join(map(_described, clause.items))
            for figure in clause.figures:
                quote = clause.cues.text.quote(figure.start, figure.end)
                if figure.kind is Kind.COUNT and clause.items:
                    yield Level.ALLOW, f"{quote} is held against the {clause.items[0].stock} in stock."
                elif figure.kind is Kind.PERCENT and clause.items and clause.cues.of("less", "haggling"):
                    continue
                elif figure.kind is not Kind.AMOUNT and not _is_in(quote, source):
                    yield (
                        Level.BLOCK,
                        f"{quote} is not in the ledger. If it is true, add it to the item's notes.",
                    )
            claimed = {(hit.kind, hit.negated) for hit in claims().find(source)}
            for hit in claims().find(clause.text) if not clause.text.endswith("?") else ():
                if (hit.kind, hit.negated) not in claimed:
                    yield Level.WARN, f"The ledger does not say that about “{hit.phrase}”."


def _affirmed(clause: Clause, *kinds: str) -> str:
    text = clause.cues.text
    meant = (cue for cue in clause.cues.of(*kinds) if not _is_denied(text, cue.start, cue.end))
    return next(map(clause.cues.quote, meant), "")


def _is_denied(text: Text, start: int, end: int) -> bool:
    """Also in "I do not take returns" and "Versand geht nicht"."""
    first = next(index for index in range(start, -1, -1) if text.starts_clause(index))
    last = next(index for index in range(end, len(text.words) + 1) if text.starts_clause(index))
    return any(word in rules()["denials"] for word in text.words[first:last]) or text.negates(start, end)


def _is_in(quote: str, source: str) -> bool:
    written = set(figures(quote))
    return bool(written) and written <= set(figures(source))


def _described(item: Item) -> str:
    return "\n".join((item.title, item.notes, *(str(spec.value) for spec in item.specs)))
