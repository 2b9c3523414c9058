"""What each watch has found, ranked as of now, and what the buyer can do with an offer."""

import hashlib
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from scout_app.hunt.events import Events, Topic
from scout_app.hunt.lending import Lending
from scout_app.hunt.marking import Marking
from scout_app.hunt.new_counts import NewCounts
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.shortlists import merged, shortlist
from scout_app.hunt.top_deals import LARGE, TopDeals, Validity
from scout_app.judge.ranking import Besides, rank_offers
from scout_app.judge.spread import with_spreads
from scout_app.model.deal import Basis, Board, Typical
from scout_app.model.errors import InvalidInput
from scout_app.model.money import Money
from scout_app.model.watch import Watch
from scout_app.store import ceilings, groups, listings, price_pages, verdicts, watches
from scout_app.store.database import Database


class _Grounds(NamedTuple):
    """What a ranking rests on, the offers aside."""

    watch: Watch
    besides: Besides
    stamp: str


class _Ranked(NamedTuple):
    board: Board
    validity: Validity | None = None  # None: the watch is gone


class Boards:
    """Its methods block: call them from a worker thread."""

    def __init__(self, database: Database, rulebook: Rulebook, intake: Intake, events: Events) -> None:
        self.marks = Marking(database, rulebook, intake, events)
        self.lending = Lending(database, rulebook)
        self._database = database
        self._rulebook = rulebook
        self._intake = intake
        self._events = events
        self._shortlists: dict[int, _Ranked] = {}
        # Two rankings at once end no sooner, and the window would wait for both at every call.
        self._one_at_a_time = threading.Lock()
        self._hunting: list[int] | None = None
        self._new_counts = NewCounts(database, rulebook)
        self._tops = TopDeals(database.beside("top-deals"))

    def of_watch(self, watch_id: int) -> Board:
        """Ranked when read, since the typical price moves with every listing and with time."""
        return self._ranked(self._grounds(watch_id)).board

    def to_alert(self, watch_id: int) -> Board:
        """Without a borrowed typical price, which would also decide what counts as bait."""
        return self._ranked(self._grounds(watch_id), borrowing=False, only_candidates=True).board

    def top(self, watch_id: int, count: int) -> Board:
        """At least the first `count` deals, ranked again only if something that they rest on has changed."""
        grounds = self._grounds(watch_id)
        kept = grounds and self._tops.read(watch_id, count, grounds.stamp, self._rulebook.now())
        return kept or self._ranked(grounds, only_candidates=True).board

    def last_tops(self, count: int) -> Board:
        """Of the large boards, as they were last ranked."""
        kept = (self._tops.read(watch_id, count, None, self._rulebook.now()) for watch_id in self.watch_ids())
        return merged([board for board in kept if board])

    def of_all(self, count: int | None = None) -> Board:
        """Every watch's deals in one order, an offer that several have found shown once.

        With `count`, only so many deals can be relied on, and nothing of what was filtered out.
        """
        boards = []
        for watch_id in self.watch_ids():
            with suppress(InvalidInput):  # a watch that cannot be judged says so on its own page
                boards.append(self.of_watch(watch_id) if count is None else self.top(watch_id, count))
        return merged(boards)

    def watch_ids(self) -> list[int]:
        """Of those that hunt: a research watch's offers are no deals of the buyer's."""
        self._rulebook.context()  # raises for a faulty file, which would otherwise look like no deals
        with self._database.reading() as connection:
            ids = [record.watch.id for record in watches.every(connection) if not record.watch.research]
        if ids != self._hunting:
            self._hunting = ids
            self._shortlists = {id_: kept for id_, kept in self._shortlists.copy().items() if id_ in ids}
            self._tops.forget_all_but(ids)
        return ids

    def to_show(self, watch_id: int) -> Board:
        """The whole board with its price spreads. It renews the watch's shortlist."""
        board, validity = self._ranked(self._grounds(watch_id))
        board = with_spreads(board, self._rulebook.context(), self._rulebook.now())
        self._shortlists[watch_id] = _Ranked(shortlist(board), validity)
        return board

    def shortlist(self, watch_id: int) -> Board:
        """The top of each tab, ranked again only if something that it rests on has changed."""
        grounds, kept = self._grounds(watch_id), self._shortlists.get(watch_id)
        if grounds and kept and kept.validity and kept.validity.holds(grounds.stamp, self._rulebook.now()):
            return kept.board
        return shortlist(self.to_show(watch_id))

    def last_shortlist(self, watch_id: int) -> Board | None:
        """Does not block, and may be out of date."""
        kept = self._shortlists.get(watch_id)
        return kept.board if kept else None

    def new_counts(self) -> dict[int, int]:
        """By watch, the cards that the buyer has not looked at."""
        return self._new_counts.by_watch()

    def forget_shortlists(self) -> None:
        self._shortlists = {}

    def price_history(self, offer_id: int) -> list[tuple[datetime, Money]]:
        with self._database.reading() as connection:
            return listings.price_history(connection, offer_id)

    def mark_viewed(self, board: Board) -> None:
        """Only what this board held: whatever came since stays new."""
        # An auction that has ended is filtered out by time alone, and would else count as new for weeks.
        held = (offer for deal in board.deals + board.filtered for offer in deal.offers)
        offers = [offer for offer in held if offer.new and not offer.verdict.rejection]
        if not offers:
            return
        with self._database.writing() as connection:
            for watch_id in {offer.watch_id for offer in offers}:
                verdicts.mark(
                    connection, watch_id, [o.id for o in offers if o.watch_id == watch_id], viewed=True
                )
        self._events.tell(Topic.WATCHES)

    def hide(self, offer_id: int, hidden: bool = True) -> None:
        self.marks.hide([offer_id], hidden)

    def split(self, offer_id: int) -> None:
        with self._database.writing() as connection:
            groups.split(connection, offer_id)
            groups.note_change(connection)
        self._events.tell(Topic.BOARD)

    def move_to_variant(self, watch_id: int, offer_id: int, variant: str | None) -> None:
        """With None its title decides again."""
        with self._database.writing() as connection:
            members = groups.members(connection, offer_id)
            verdicts.mark(connection, watch_id, members, chosen_variant=variant)
        self._intake.judge_again(watch_id, members)
        self._events.tell(Topic.BOARD, watch_id)

    def _grounds(self, watch_id: int) -> _Grounds | None:
        self._intake.refresh(watch_id)
        with self._database.reading() as connection:
            record, stored = watches.find(connection, watch_id), verdicts.stamps(connection).get(watch_id)
            ceiling = ceilings.every(connection).get(watch_id)
            new_prices = price_pages.new_prices(connection, watch_id)
        if record is None:
            return None
        besides = Besides(ceiling, new_prices, self._borrowed(record.watch))
        facts = ascii((stored, record.watch, record.judged_under, besides))
        return _Grounds(record.watch, besides, hashlib.sha256(facts.encode()).hexdigest())

    def _borrowed(self, watch: Watch) -> tuple[Typical, ...]:
        loan = self.lending.loan_to(watch)
        if loan is None:
            return ()
        return tuple(
            Typical(
                price=lent.price, basis=Basis.BORROWED, variant=name, offers=lent.count, lender=loan.lender
            )
            for name, lent in loan.prices.items()
        )

    def _ranked(
        self, grounds: _Grounds | None, *, borrowing: bool = True, only_candidates: bool = False
    ) -> _Ranked:
        """The grounds are read first, so that a change since makes the ranking look old rather than new."""
        if grounds is None:
            return _Ranked(Board())
        watch_id = grounds.watch.id
        watch, rulebook = grounds.watch, self._rulebook
        besides = grounds.besides if borrowing else replace(grounds.besides, borrowed=())
        with self._one_at_a_time:
            with self._database.reading() as connection:
                offers = verdicts.offers(connection, watch_id, only_candidates=only_candidates)
                is_large = verdicts.count(connection, watch_id) >= LARGE
            now = rulebook.now()
            board = rank_offers(offers, watch, rulebook.profile_of(watch), rulebook.context(), now, besides)
        validity = Validity.of(board, grounds.stamp, now)
        if is_large and besides == grounds.besides:
            self._tops.keep(watch_id, board, validity)
        return _Ranked(board, validity)
