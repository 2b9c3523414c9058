"""Adding, editing and removing watches."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from scout_app.hunt.events import Events, Topic
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.rulebook import Rulebook, criteria_of
from scout_app.hunt.watch_rules import WatchFault, checked
from scout_app.model.errors import InvalidInput
from scout_app.model.watch import MAX_WATCHES, Watch
from scout_app.store import alerts, ceilings, market_sales_files, market_series, scans, values, watches
from scout_app.store.database import Database
from scout_app.store.watches import Occasion


class WatchBook:
    """Its methods block: call them from a worker thread."""

    def __init__(self, database: Database, rulebook: Rulebook, intake: Intake, events: Events) -> None:
        self._database = database
        self._rulebook = rulebook
        self._intake = intake
        self._events = events

    def all(self) -> list[Watch]:
        with self._database.reading() as connection:
            return [record.watch for record in watches.every(connection)]

    def get(self, watch_id: int) -> Watch:
        with self._database.reading() as connection:
            return _existing(connection, watch_id)

    def named(self, name: str) -> Watch:
        every = self.all()
        for watch in every:
            if name_key(watch.name) == name_key(name):
                return watch
        known = f"There are: {', '.join(w.name for w in every)}." if every else "There are none yet."
        raise InvalidInput(f"There is no watch named “{name}”. {known}")

    def save(self, watch: Watch) -> Watch:
        """Adds a watch without an id, else edits and judges it again. Naming a site turns it on."""
        watch = checked(watch, self._rulebook)
        self._require_like_prices(watch)
        with self._database.writing() as connection:
            watch = self._put(connection, _with_lender(connection, watch, required=True))
        self._intake.refresh(watch.id)
        self._tell_of(watch.id)
        return watch

    def take_in(self, imported: Sequence[Watch]) -> None:
        """As `save`, all or none. It changes no watch that may buy."""
        tidy = [checked(watch, self._rulebook) for watch in imported]
        with self._database.writing() as connection:
            may_buy = ceilings.every(connection)
            stored = []
            for watch in tidy:
                if watch.id in may_buy:
                    raise InvalidInput(f"“{watch.name}” may buy, so a file cannot change it.")
                stored.append(self._put(connection, watch))
            for watch in stored:  # a lender may come later in the file
                watches.change(connection, _with_lender(connection, watch, required=False))
        self._tell_of(None)

    def remove(self, watch_id: int) -> None:
        """Its listings stay, for other watches and for the record of what was announced."""
        with self._database.writing() as connection:
            alerts.withdraw(connection, watch_id=watch_id)
            if record := watches.find(connection, watch_id):
                _rename_lender(connection, record.watch.name, "")
            market_sales_files.forget(connection, watch_id)
            watches.remove(connection, watch_id)
        self._events.tell(Topic.WATCHES)
        self._events.tell(Topic.BOARD)

    def pause(self, watch_id: int, paused: bool = True) -> None:
        with self._database.writing() as connection:
            watches.change(connection, replace(_existing(connection, watch_id), paused=paused))
        self._events.tell(Topic.WATCHES, watch_id)

    def snooze(self, watch_id: int, span: timedelta | None) -> None:
        """Scans go on; what they find comes as one summary afterwards. None wakes the watch."""
        until = None if span is None else self._rulebook.now() + span
        with self._database.writing() as connection:
            watches.change(connection, replace(_existing(connection, watch_id), snoozed_until=until))
            if until:
                alerts.withdraw(connection, watch_id=watch_id)
        self._events.tell(Topic.WATCHES, watch_id)

    def _require_like_prices(self, watch: Watch) -> None:
        """A price for each capacity is of use only to a watch that sorts its offers in the same way."""
        others = self.all() if watch.borrows_from else []
        lender = next((each for each in others if name_key(each.name) == name_key(watch.borrows_from)), None)
        if lender is None or lender.profile == watch.profile:
            return
        try:
            profiles = [self._rulebook.profile_of(each) for each in (watch, lender)]
        except InvalidInput:  # the lender says so on its own page
            return
        if len({bool(profile and profile.capacities_are_variants) for profile in profiles}) > 1:
            raise WatchFault(
                "borrows_from",
                f"To borrow from “{lender.name}”, give both watches the same fit profile: "
                "only one of them prices each capacity apart.",
            )

    def _put(self, connection: Connection, watch: Watch) -> Watch:
        others = [record.watch.name for record in watches.every(connection) if record.watch.id != watch.id]
        if name_key(watch.name) in map(name_key, others):
            raise InvalidInput(f"There is already a watch named “{watch.name}”.")
        if len(others) >= MAX_WATCHES:
            raise InvalidInput(f"Scout keeps up to {MAX_WATCHES} watches. Remove one first.")
        before = _existing(connection, watch.id) if watch.id else None
        if before:
            self._edit(connection, before, watch)
        else:
            watch = watches.add(connection, watch)
        named = {choice.site for choice in watch.sites} - {c.site for c in (before.sites if before else ())}
        values.write_setting(connection, "sites", sorted({*values.read_settings(connection).sites, *named}))
        return watch

    def _tell_of(self, watch_id: int | None) -> None:
        for topic in (Topic.WATCHES, Topic.SETTINGS, Topic.SOURCES, Topic.BOARD):
            self._events.tell(topic, watch_id)

    def _edit(self, connection: Connection, before: Watch, after: Watch) -> None:
        from scout_app.hunt.plan import searches_of

        watches.change(connection, after)
        market_series.note_edit(connection, before, after, self._rulebook.context(), self._rulebook.now())
        if before.name != after.name:
            _rename_lender(connection, before.name, after.name)
        settings, catalogue = values.read_settings(connection), self._rulebook.catalogue
        if searches_of(before, settings, catalogue) != searches_of(after, settings, catalogue):
            scans.forget(connection, after.id)  # so they run at once, as first scans
        if criteria_of(before) != criteria_of(after):
            alerts.withdraw(connection, watch_id=after.id)
            watches.mark(connection, after.id, summary_due=Occasion.EDIT)
        if before.variants != after.variants:
            watches.mark(connection, after.id, variants_proposed=True)


def _existing(connection: Connection, watch_id: int) -> Watch:
    record = watches.find(connection, watch_id)
    if record is None:
        raise InvalidInput("That watch has been removed.")
    return record.watch


def _with_lender(connection: Connection, watch: Watch, *, required: bool) -> Watch:
    """With its lender's name as that watch spells it."""
    if not watch.borrows_from:
        return watch
    others = (record.watch.name for record in watches.every(connection) if record.watch.id != watch.id)
    name = next((name for name in others if name_key(name) == name_key(watch.borrows_from)), "")
    if required and not name:
        raise WatchFault("borrows_from", f"There is no other watch named “{watch.borrows_from[:80]}”.")
    return replace(watch, borrows_from=name)


def _rename_lender(connection: Connection, old: str, new: str) -> None:
    for record in watches.every(connection):
        if record.watch.borrows_from == old:
            watches.change(connection, replace(record.watch, borrows_from=new))


def watches_text(count: int) -> str:
    return "1 watch" if count == 1 else f"{count} watches"


def name_key(name: str) -> str:
    """Equal for names that a buyer would take for the same."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
