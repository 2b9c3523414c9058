"""Saving, skipping, hiding and noting offers, blocking sellers, and correcting verdicts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection

from scout_app.hunt.events import Events, Topic
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.rulebook import Rulebook
from scout_app.judge.overruling import objections_of
from scout_app.model.deal import Offer
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Listing
from scout_app.model.marks import MAX_NOTE, BlockedSeller
from scout_app.store import alerts, groups, listings, marks, verdicts
from scout_app.store.codec import in_batches
from scout_app.store.database import Database

Undo = Callable[[], object]  # blocks, and puts back only what its change touched
Fields = dict[str, Any]


class Marking:
    """Each change covers an offer's cross-posts too. Its methods block: call them from a worker thread."""

    def __init__(self, database: Database, rulebook: Rulebook, intake: Intake, events: Events) -> None:
        self._database = database
        self._rulebook = rulebook
        self._intake = intake
        self._events = events

    def save(self, offer_ids: Sequence[int], saved: bool = True) -> Undo:
        return self._mark({id_: {"saved": saved} for id_ in self._with_cross_posts(offer_ids)})

    def skip(self, offer_ids: Sequence[int], skipped: bool = True) -> Undo:
        """Not at this price: the offer comes back if it gets clearly cheaper."""
        return self._mark(
            {
                id_: {"skipped": skipped, "skipped_at": listing.price if skipped else None}
                for id_, listing in self._with_cross_posts(offer_ids).items()
            }
        )

    def note(self, offer_ids: Sequence[int], text: str) -> Undo:
        """An empty text removes the note."""
        if len(text := text.strip()) > MAX_NOTE:
            raise InvalidInput(f"A note holds {MAX_NOTE:,} characters at most; this one has {len(text):,}.")
        return self._mark({id_: {"note": text} for id_ in self._with_cross_posts(offer_ids)})

    def hide(self, offer_ids: Sequence[int], hidden: bool = True) -> Undo:
        """For good, with any relist to come."""
        with self._database.writing() as connection:
            changed = groups.set_hidden(connection, groups.all_members(connection, offer_ids), hidden)
            _withdraw_alerts(connection, changed if hidden else ())
        self._events.tell(Topic.BOARD)
        return partial(self.hide, changed, not hidden)

    def blocked(self) -> list[BlockedSeller]:
        with self._database.reading() as connection:
            return marks.blocked(connection)

    def block_sellers(self, offer_ids: Sequence[int], blocked: bool = True) -> Undo:
        """Under every watch, for their listings to come as well."""
        theirs, already = self._with_cross_posts(offer_ids).values(), self.blocked()
        if not blocked:
            return self.set_blocked([seller for seller in already if any(map(seller.sells, theirs))], False)
        if not any(listing.seller.is_named for listing in theirs):
            raise InvalidInput("The site has not said who the seller is. Hide the listing instead.")
        fresh: list[BlockedSeller] = []
        for listing in theirs:
            seller = BlockedSeller.of(listing, self._rulebook.now())
            if seller and not any(other.sells(listing) for other in (*already, *fresh)):
                fresh.append(seller)
        return self.set_blocked(fresh, True)

    def set_blocked(self, sellers: Collection[BlockedSeller], blocked: bool) -> Undo:
        with self._database.writing() as connection:
            marks.set_blocked(connection, sellers, blocked)
            named = listings.load(connection, marks.listings_named_after(connection, sellers))
            theirs = [id_ for id_, listing in named.items() if any(s.sells(listing) for s in sellers)]
            _withdraw_alerts(connection, theirs if blocked else ())
            self._intake.judge_within(connection, verdicts.finders(connection, theirs))
        self._events.tell(Topic.BOARD)
        return partial(self.set_blocked, sellers, not blocked)

    def correct(self, offers: Sequence[Offer], wrong: bool = True) -> Undo:
        """Overrules why these are filtered out, for their watch. Without `wrong`, Scout decides again."""
        with self._database.reading() as connection:
            known = {id_: marks.corrected(connection, id_) for id_ in {offer.watch_id for offer in offers}}
        before = {(o.watch_id, o.id): known[o.watch_id].get(o.id, set()) for o in offers}
        self._set_corrected(
            {
                (o.watch_id, o.id): before[o.watch_id, o.id] | objections_of(o.verdict) if wrong else set()
                for o in offers
            }
        )
        return partial(self._set_corrected, before)

    def _with_cross_posts(self, offer_ids: Sequence[int]) -> dict[int, Listing]:
        with self._database.reading() as connection:
            return listings.load(connection, groups.all_members(connection, offer_ids))

    def _mark(self, changes: Mapping[int, Fields]) -> Undo:
        with self._database.writing() as connection:
            before = marks.load(connection, listings.stored(connection, list(changes)))
            marks.write(connection, {id_: replace(old, **changes[id_]) for id_, old in before.items()})
            skipped = [id_ for id_ in before if changes[id_].get("skipped")]
            _withdraw_alerts(connection, skipped)
            for watch_id in verdicts.finders(connection, skipped):
                verdicts.mark(connection, watch_id, skipped, viewed=True)
        self._events.tell(Topic.BOARD)
        back = {id_: {name: getattr(old, name) for name in changes[id_]} for id_, old in before.items()}
        return partial(self._mark, back)

    def _set_corrected(self, objections: Mapping[tuple[int, int], set[str]]) -> None:
        with self._database.writing() as connection:
            found = verdicts.finders(connection, [id_ for _, id_ in objections])
            due: dict[int, dict[int, str | None]] = {}
            for (watch_id, id_), wrong in objections.items():
                if id_ in found.get(watch_id, ()):  # the watch may be gone by the time of an undo
                    marks.set_corrected(connection, watch_id, id_, wrong)
                    due.setdefault(watch_id, {})[id_] = found[watch_id][id_]
            self._intake.judge_within(connection, due)
        self._events.tell(Topic.BOARD)


def _withdraw_alerts(connection: Connection, ids: Sequence[int]) -> None:
    for batch in in_batches(ids):
        alerts.withdraw(connection, listing_ids=batch)
