"""Storing listings with their verdicts, and judging them again when the rules change.

The rules load with the first listing: a start only asks whether the stored verdicts still hold.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from scout_app.hunt.pipeline.sightings import Sighting, merged
from scout_app.hunt.rulebook import Rulebook
from scout_app.judge.context import Context
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Availability, Listing
from scout_app.model.watch import Watch
from scout_app.store import groups, listings, verdicts, watches
from scout_app.store.codec import in_batches
from scout_app.store.database import Database

_LISTINGS_PER_TRANSACTION = 500  # so that a long import never shuts other writers out
_TITLES_FOR_VARIANTS = 200


class Taken(NamedTuple):
    ids: tuple[int, ...] = ()  # one for each sighting, in order
    new: int = 0  # how many of them the watch had not found before


class Intake:
    """Its methods block: call them from a worker thread."""

    def __init__(self, database: Database, rulebook: Rulebook) -> None:
        self._database = database
        self._rulebook = rulebook

    def take(self, watch_id: int, sightings: Sequence[Sighting]) -> Taken:
        from scout_app.hunt.pipeline import storing

        self.refresh(watch_id)
        context = self._rulebook.context()
        ids: list[int] = []
        new = 0
        for batch in in_batches(sightings, _LISTINGS_PER_TRANSACTION):
            with self._database.writing() as connection:
                if watches.find(connection, watch_id) is None:
                    break
                batch_ids, changed = storing.store(connection, batch)
                new += self._judge_found(connection, context, watch_id, batch_ids, changed)
            ids += batch_ids
            if new:  # as early as can be, since what came before has to be sorted into them
                self._propose_variants(watch_id, more_follow=len(ids) < len(sightings))
        return Taken(tuple(ids), new)

    def amend(self, listing_id: int, page: Listing | None) -> None:
        """Takes in what a listing's own page showed; None if the page is gone."""
        from scout_app.hunt.pipeline import storing

        context = self._rulebook.context()
        with self._database.writing() as connection:
            stored = listings.load(connection, [listing_id]).get(listing_id)
            if stored is None:  # pruned while its page was read
                return
            if page is None:
                listing = replace(stored, availability=Availability.REMOVED)
            else:
                listing = merged(stored, replace(page, detailed=True))
            # Forgetting the row lets a listing come back if the results go on showing it.
            mark = "" if page is None else None
            storing.change(connection, listing_id, stored, Sighting(listing, self._rulebook.now()), mark)
            if not stored.photos or stored.seller != listing.seller:
                groups.compare_again(connection, listing_id)
            self._judge_found(connection, context, None, [listing_id], {listing_id: listing})

    def refresh(self, watch_id: int) -> bool:
        """Judges a watch's listings again if anything their verdicts rest on has changed."""
        with self._database.reading() as connection:
            record = watches.find(connection, watch_id)
        if record is None:
            return False
        context = self._rulebook.context()
        rules = self._rulebook.fingerprint(record.watch, context)
        stamp = _stamp(rules, context)
        if record.judged_under == stamp:
            return False
        only_rates = record.judged_under.startswith(rules) and not _has_foreign_limit(record.watch, context)
        with self._database.reading() as connection:
            ids = verdicts.found_by(connection, watch_id, context.home.currency if only_rates else None)
        for batch in in_batches(ids, _LISTINGS_PER_TRANSACTION):
            self.judge_again(watch_id, batch)
        with self._database.writing() as connection:
            watches.mark(connection, watch_id, judged_under=stamp)
        return True

    def judge_again(self, watch_id: int, ids: Sequence[int], *, news: bool = False) -> None:
        """With `news` they are weighed for an alert again."""
        context = self._rulebook.context()
        with self._database.writing() as connection:
            chosen = verdicts.finders(connection, ids).get(watch_id, {})
            self._judge(connection, context, watch_id, listings.load(connection, chosen), chosen, news=news)

    def judge_within(self, connection: Connection, found: Mapping[int, Mapping[int, str | None]]) -> None:
        """Judges listings again inside the caller's transaction. `found` comes from `verdicts.finders`."""
        context = self._rulebook.context()
        for watch_id, chosen in found.items():
            try:
                due = listings.load(connection, chosen)
                self._judge(connection, context, watch_id, due, chosen, news=False)
            except InvalidInput:  # its profile is gone: it catches up once that is mended
                watches.mark(connection, watch_id, judged_under="")

    def _judge_found(
        self,
        connection: Connection,
        context: Context,
        finder: int | None,
        ids: Sequence[int],
        changed: Mapping[int, Listing],
    ) -> int:
        """Judges what is new to `finder`, and what has changed for every watch that knows it."""
        known = verdicts.finders(connection, ids)
        unmet: list[int] = []
        if finder is not None:
            unmet = sorted(set(ids) - known.setdefault(finder, {}).keys())
        for watch_id, chosen in known.items():
            due = {listing_id: changed[listing_id] for listing_id in chosen if listing_id in changed}
            if watch_id == finder:
                due |= listings.load(connection, [id_ for id_ in unmet if id_ not in changed])
                due |= {id_: changed[id_] for id_ in unmet if id_ in changed}
            try:
                self._judge(connection, context, watch_id, due, chosen, news=True)
            except InvalidInput:  # another watch's profile is gone: it catches up once that is mended
                watches.mark(connection, watch_id, judged_under="")
        return len(unmet)

    def _judge(
        self,
        connection: Connection,
        context: Context,
        watch_id: int,
        due: Mapping[int, Listing],
        chosen_variants: Mapping[int, str | None],
        *,
        news: bool,
    ) -> None:
        if due and (record := watches.find(connection, watch_id)):
            from scout_app.hunt.pipeline.judging import verdicts_on

            profile = self._rulebook.profile_of(record.watch)
            judged = verdicts_on(connection, due, chosen_variants, record.watch, profile, context)
            verdicts.save(connection, watch_id, judged, news=news)

    def _propose_variants(self, watch_id: int, *, more_follow: bool) -> None:
        from scout_app.judge.variants import propose_variants

        with self._database.writing() as connection:
            record = watches.find(connection, watch_id)
            if record is None or record.variants_proposed or record.watch.variants:
                return
            watch, profile = record.watch, self._rulebook.profile_of(record.watch)
            if profile and profile.capacities_are_variants:
                return
            titles = verdicts.accepted_titles(connection, watch_id, _TITLES_FOR_VARIANTS)
            if more_follow and len(titles) < _TITLES_FOR_VARIANTS:
                return
            variants = propose_variants(titles, watch.phrases)
            if variants or len(titles) == _TITLES_FOR_VARIANTS:
                watches.change(connection, replace(watch, variants=variants))
                watches.mark(connection, watch_id, variants_proposed=True)
        if variants:
            self._take_up_variants(record, replace(watch, variants=variants))

    def _take_up_variants(self, before: watches.WatchRecord, watch: Watch) -> None:
        """Verdicts that lack nothing but their variant need not be made anew."""
        from scout_app.hunt.pipeline.judging import sort_into_variants

        context = self._rulebook.context()
        old, new = (_stamp(self._rulebook.fingerprint(w, context), context) for w in (before.watch, watch))
        if before.judged_under != old:
            self.refresh(watch.id)
            return
        with self._database.reading() as connection:
            ids = verdicts.found_by(connection, watch.id)
        for batch in in_batches(ids, _LISTINGS_PER_TRANSACTION):
            with self._database.writing() as connection:
                sort_into_variants(connection, watch, batch)
        with self._database.writing() as connection:
            watches.mark(connection, watch.id, judged_under=new)


def _stamp(rules: str, context: Context) -> str:
    return f"{rules} {context.rates.day}"


def _has_foreign_limit(watch: Watch, context: Context) -> bool:
    limits = (watch.min_price, watch.max_price, watch.container_max)
    return any(limit and limit.currency != context.home.currency for limit in limits)
