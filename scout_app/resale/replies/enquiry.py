"""What a buyer's message is about: which item, how many, and for how much."""

from dataclasses import dataclass, replace
from decimal import ROUND_FLOOR, Decimal
from functools import cached_property
from itertools import groupby, pairwise

from scout_app.judge.text import words
from scout_app.model.buyers import BuyerMessage
from scout_app.model.ledger import Item
from scout_app.model.money import CENT, Money
from scout_app.resale.replies.cues import Cues
from scout_app.resale.replies.figures import LEAST_OFFER, Figure, Kind, figures_in
from scout_app.resale.replies.haggling import price_of
from scout_app.resale.replies.stock import NAMED_AT_MOST, Found, Stock

_SHORT = 4  # words: in so short a message, any bare number is an offer
_MOST_RUNS = 6
_MOST_WORDS = 14  # of a product's name

Run = range  # of word positions


@dataclass(frozen=True, slots=True)
class Bid:
    quote: str
    each: Money | None  # in the item's currency. None without an item, a price or an exchange rate
    total: Money | None = None  # where it was made for all pieces together


class Enquiry:
    """Worked out only as far as it is asked, since a scam needs no search."""

    def __init__(self, message: BuyerMessage, stock: Stock, usual_language: str, last: Item | None) -> None:
        """`last` is what this buyer was last answered about."""
        self.message, self.stock = message, stock
        self.site = message.place.site if message.place else ""
        self.cues = Cues(message.text, message.language or usual_language, stock.names)
        self.language = message.language or self.cues.language
        self.given = stock.by_id.get(message.item_id or 0)
        likely = {
            "the item you chose": self.given,
            "the featured item": next((item for item in stock.items if item.featured and message.live), None),
            "the same item as before": last,
            "the only item in stock": stock.for_sale[0] if len(stock.for_sale) == 1 else None,
        }
        self.why_focus, self.focus = next((each for each in likely.items() if each[1]), ("", None))

    @cached_property
    def figures(self) -> list[Figure]:
        """Read before the item is known, since they help to find it."""
        asking = price_of(self.focus, self.site) if self.focus else None
        return figures_in(self.cues, asking.currency if asking else self.stock.context.home.currency, asking)

    @cached_property
    def runs(self) -> list[Run]:
        """The stretches of words that may name a product."""
        cues = self.cues
        taken = {at for each in self.figures if self._is_no_name(each) for at in range(each.start, each.end)}
        # "A PS5 controller" is asked for, but "the PS5's battery" asked about.
        parts = {at for cue in cues.of("details") if cues.of("seeking") for at in range(cue.start, cue.end)}
        kept: list[bool] = []
        for at, word in enumerate(cues.words):
            is_glued = any(0 < each < len(cues.words) and not cues.text.gaps[each] for each in (at, at + 1))
            is_part = at in parts and word in cues.names and (any(kept[-1:]) or not self.focus)
            kept.append(at not in taken and (is_glued or is_part or not cues.is_chatter(at)))
        groups = (list(places) for is_kept, places in groupby(range(len(kept)), kept.__getitem__) if is_kept)
        return [range(places[0], places[:_MOST_WORDS][-1] + 1) for places in groups]

    @cached_property
    def found(self) -> Found:
        """Empty where the message names nothing but the item that it is about anyway."""
        if not self._names_another():
            return Found()
        if (self.cues.of("compare") or self.weighs_two) and len(self.compared) > 1:
            return Found(self._quoted(*self.runs), self.compared)  # no one item has both names
        cheapest = bool(self.cues.of("cheapest"))
        named = [run for run in self.runs if self._known(run)] or self.runs
        best = max(named, key=lambda run: (self._has_digit(run), len(self._known(run)), len(run)))
        traits = [
            run for run in self.runs[:_MOST_RUNS] if run != best and self.stock.is_a_trait(self._quoted(run))
        ]
        runs = sorted({*named[:NAMED_AT_MOST], best, *traits}, key=lambda run: run.start)
        whole = self.stock.find(self._quoted(*runs), self.budget, cheapest=cheapest)
        if whole.hits or whole.sold:
            return whole
        titled = None if self.budget or traits else self.stock.titled(self.cues.words)
        if titled and set(self.cues.words[best.start : best.stop]) <= set(words(titled.title)):
            return Found(whole.asked, (titled,)) if titled.stock > 0 else Found(whole.asked, sold=titled)
        fewer = f"{self._plain(best)} {self._quoted(*traits)}"
        if self._plain(best) and words(fewer) != words(whole.asked):
            part = self.stock.find(fewer, self.budget, cheapest=cheapest)
            return replace(part, asked=whole.asked, partly=True, near=part.near or whole.near)
        return whole

    @cached_property
    def compared(self) -> tuple[Item, ...]:
        """The best item for each thing that is named."""
        named = [run for run in self.runs if self._known(run)][:NAMED_AT_MOST]
        if len(named) < 2:
            return ()
        asked = [self._plain(run) for run in named]
        # In "iPhone 14 or the 13", the second is an iPhone too.
        line = next(iter(asked[0].split()), "")
        asked = [f"{line} {each}" if each[0].isdigit() and line.isalpha() else each for each in asked]
        hits = (hit for each in asked for hit in self.stock.find(each, self.budget, most=1).hits)
        return tuple({item.id: item for item in hits}.values())

    @cached_property
    def weighs_two(self) -> bool:
        """As in "PS5 or Xbox?"."""
        named = [run for run in self.runs if self._known(run)]
        return any(
            self.cues.after(one.stop, "alternating") and other.start - one.stop <= _SHORT
            for one, other in pairwise(named)
        ) and (len(self.compared) > 1 and not self.cues.of("this", "details"))

    @cached_property
    def item(self) -> Item | None:
        """The one item that it is about, if that can be told."""
        found = self.found
        if not found.asked or (self.focus and not (found.hits or found.sold or self.cues.of("seeking"))):
            return self.focus
        if self.focus in found.hits:
            return self.focus
        if len(found.hits) > 1:
            titled = self.stock.titled(self.cues.words)
            is_fuller = titled and len(words(titled.title)) > _SHORT
            return titled if titled in found.hits or is_fuller else None
        return found.hits[0] if found.hits else found.sold

    @cached_property
    def wanted(self) -> int:
        """Pieces."""
        if counts := [each for each in self.figures if each.kind is Kind.COUNT and each.value]:
            return int(counts[0].value)
        return max(self.item.stock, 1) if self.item and self.cues.of("all") else 1

    @cached_property
    def budget(self) -> Money | None:
        cues, currency = self.cues, self.stock.context.home.currency
        is_looking = cues.of("compare") or (cues.of("seeking") and not self.focus)
        if cues.of("proposing") or (self.focus and not is_looking and not cues.of("seeking")):
            return None
        for figure in self.figures:
            is_limit = cues.before(figure.start, "budget", reach=2) or cues.after(figure.end, "budget")
            if figure.kind in (Kind.AMOUNT, Kind.LOOSE) and (
                is_limit or (is_looking and figure.kind is Kind.AMOUNT)
            ):
                return figure.money(currency)
        return None

    @cached_property
    def bid(self) -> Bid | None:
        """None also where the buyer only repeats the asking price."""
        if all(each.kind is Kind.NAME for each in self.figures):  # spares the search for the item
            return None
        asking = price_of(self.item, self.site) if self.item else None
        figures = figures_in(self.cues, asking.currency, asking) if asking else self.figures
        named = [each for each in figures if self._is_offer(each, asking)] if not self.budget else []
        if asking:
            named = [
                each for each in named if each.money(asking.currency) not in (asking, asking * self.wanted)
            ]
        if not named:
            return None
        proposed = [each for each in named if self.cues.before(each.start, "proposing", reach=1)]
        # In "80 + 5 for postage" the larger is the offer; in "I saw it for 70, take 85?" the proposed one.
        figure = proposed[-1] if proposed else max(named, key=lambda each: each.value)
        quote = self.cues.text.quote(figure.start, figure.end) + "%" * (figure.kind is Kind.PERCENT)
        return self._bid(figure, quote, asking) if asking else Bid(quote, None)

    def _bid(self, figure: Figure, quote: str, asking: Money) -> Bid:
        cues = self.cues
        if figure.kind is Kind.PERCENT:
            return Bid(quote, asking * max(1 - figure.value / 100, Decimal(0)))
        amount = self.stock.context.convert(figure.money(asking.currency), asking.currency)
        if amount is None:
            return Bid(quote, None)
        is_each = cues.after(figure.end, "each") or cues.before(figure.start, "each")
        is_each = is_each or cues.before(figure.start, "at_each")
        pieces = 1 if is_each else self.wanted  # in doubt for all: that is the lower offer
        if cues.after(figure.end, "less") and amount < asking * pieces * Decimal("0.5"):
            amount = asking * pieces - amount
        each = Money((amount.amount / pieces).quantize(CENT, ROUND_FLOOR), amount.currency)
        return Bid(quote, each, amount if pieces > 1 else None)

    def _is_offer(self, figure: Figure, asking: Money | None) -> bool:
        cues = self.cues
        is_haggled = bool(cues.of("haggling", "proposing"))
        if figure.kind is Kind.PERCENT:
            return cues.after(figure.end, "less", reach=1) or (is_haggled and not cues.of("details"))
        if figure.kind is Kind.AMOUNT:  # "is shipping 5 €?" offers nothing
            is_small = asking is None or figure.value < asking.amount * LEAST_OFFER
            return not (is_small and cues.of("shipping") and not is_haggled and not cues.of("with_shipping"))
        if figure.kind is not Kind.LOOSE or (
            self.item and cues.words[figure.start] in words(self.item.title)
        ):
            return False
        if asking is None:
            return self._is_no_name(figure)
        is_likely = asking.amount * LEAST_OFFER <= figure.value <= asking.amount * self.wanted
        is_brief = len(cues.words) <= _SHORT and figure.value < asking.amount
        is_asked = cues.of("seeking", "details", "compare", "shipping") and not is_haggled
        return (is_likely or is_brief) and not is_asked

    def _is_no_name(self, figure: Figure) -> bool:
        if figure.kind is Kind.LOOSE:  # "ps5 digital 400?"
            cues = self.cues
            is_asked = cues.of("seeking", "available", "compare", "shipping", "returns", "details", "price")
            is_round = (
                figure.value % 5 == 0 and figure.value > 0 and cues.words[figure.start] not in cues.names
            )
            return bool(is_round and (cues.of("proposing", "haggling") or not is_asked))
        return figure.kind is not Kind.NAME

    def _names_another(self) -> bool:
        if not self.runs or self.focus is None:
            return bool(self.runs)
        own = set(words(self.focus.title))
        others = [run for run in self.runs if not own.issuperset(self.cues.words[run.start : run.stop])]
        if self.cues.of("seeking", "compare"):
            return bool(others)
        # "Does it work with my PS5?" is still about this item.
        is_about_it = self.cues.of("details", "this") and self.given
        return not is_about_it and any(
            self._known(run) and (self._has_digit(run) or not self.given) for run in others
        )

    def _known(self, run: Run) -> list[int]:
        return [at for at in run if self.cues.words[at] in self.stock.names]

    def _plain(self, run: Run) -> str:
        """Without slang and small talk, which are in no word list and in no title either."""
        kept = [at for at in run if at in self._known(run) or self.cues.words[at][0].isdigit()]
        gaps, said = self.cues.text.gaps, self.cues.words
        return "".join(f"{' ' if gaps[at] else ''}{said[at]}" for at in kept).strip()

    def _has_digit(self, run: Run) -> bool:
        return any(self.cues.words[at][0].isdigit() for at in run)

    def _quoted(self, *runs: Run) -> str:
        return " ".join(self.cues.text.quote(run.start, run.stop) for run in runs)
