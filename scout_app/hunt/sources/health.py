"""Each source's health: its pauses, and one notice when it fails and one when it is back."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from scout_app.alerts import wording
from scout_app.hunt.events import Events, Topic
from scout_app.model.alert import Alert
from scout_app.model.exchange import Outcome
from scout_app.model.scan import Health
from scout_app.store import alerts, values
from scout_app.store.database import Database
from scout_app.system.clock import Clock

log = logging.getLogger(__name__)

FIRST_PAUSE = timedelta(minutes=5)
LONGEST_PAUSE = timedelta(hours=6)
OFFLINE_PAUSE = timedelta(seconds=30)
_ERRORS_BEFORE_A_NOTICE = 2  # a single server error usually passes by itself

_Change = Callable[[Health, datetime], tuple[Health, Alert | None]]


class HealthBook:
    """Its writing methods block: call them from a worker thread."""

    def __init__(
        self, database: Database, clock: Clock, events: Events, title_of: Callable[[str], str]
    ) -> None:
        self._database = database
        self._clock = clock
        self._events = events
        self._title_of = title_of

    def of(self, source: str) -> Health:
        with self._database.reading() as connection:
            return self._recall(connection, source)

    def succeeded(
        self, source: str, outcome: Outcome, *, route: str, notes: Sequence[str] = (), fallback: str = ""
    ) -> None:
        def change(before: Health, now: datetime) -> tuple[Health, Alert | None]:
            if before.outcome is Outcome.BLOCKED and before.is_paused(now):
                return before, None  # a later request has met a block
            after = Health(
                outcome=outcome,
                notes=tuple(dict.fromkeys(notes)),
                route=route,
                fallback=fallback,
                last_success=now,
                announced=bool(fallback),
                signed_in=before.signed_in,
            )
            if fallback:
                notice = wording.source_makeshift(source, self._title_of(source), after, now)
                return after, None if before.fallback else notice
            notice = wording.source_back(source, self._title_of(source), now)
            return after, notice if before.announced else None

        self._update(source, change)

    def failed(
        self, source: str, outcome: Outcome, problem: str, *, edition: str = "", wait: timedelta | None = None
    ) -> None:
        """`wait` is how long the site itself asked to be left alone."""

        def change(before: Health, now: datetime) -> tuple[Health, Alert | None]:
            after = replace(before, outcome=outcome, problem=problem, edition=edition, notes=())
            if outcome is Outcome.OFFLINE:
                return replace(after, paused_until=now + OFFLINE_PAUSE), None
            if before.is_paused(now) and before.outcome is outcome is Outcome.BLOCKED:
                return before, None
            failures = before.failures + 1
            pause = max(FIRST_PAUSE * 2 ** min(failures - 1, 10), wait or FIRST_PAUSE)
            certain = outcome is not Outcome.ERROR or failures >= _ERRORS_BEFORE_A_NOTICE
            needs_buyer = outcome in (Outcome.BLOCKED, Outcome.SIGN_IN_NEEDED)
            told = before.asked_for is outcome if needs_buyer else before.announced and not before.fallback
            after = replace(
                after,
                failures=failures,
                paused_until=now + min(pause, LONGEST_PAUSE),
                announced=before.announced or certain,
                asked_for=outcome if needs_buyer else before.asked_for,
                fallback="" if certain else before.fallback,
                signed_in=False if outcome is Outcome.SIGN_IN_NEEDED else before.signed_in,
            )
            notice = wording.source_down(source, self._title_of(source), after, now)
            return after, notice if certain and not told else None

        self._update(source, change)

    def add_note(self, source: str, note: str) -> None:
        """Shown until the next good scan."""
        self._update(
            source, lambda was, _: (replace(was, notes=tuple(dict.fromkeys((*was.notes, note)))), None)
        )

    def note_sign_in(self, source: str, signed_in: bool | None) -> None:
        self._update(source, lambda was, _: (replace(was, signed_in=signed_in), None))

    def resume(self, source: str) -> None:
        """Ends the pause, once the buyer has done something about its cause."""
        self._update(source, lambda was, _: (replace(was, paused_until=None), None))

    def _recall(self, connection: Connection, source: str) -> Health:
        health = values.recall(connection, f"health {source}", Health) or Health()
        # Set while the computer's clock was days ahead, a pause would last as long.
        is_endless = health.is_paused(self._clock.now() + 2 * LONGEST_PAUSE)
        return replace(health, paused_until=None) if is_endless else health

    def _update(self, source: str, change: _Change) -> None:
        with self._database.writing() as connection:
            before = self._recall(connection, source)
            after, notice = change(before, self._clock.now())
            values.remember(connection, f"health {source}", after)
            if notice:
                alerts.add(connection, notice)
        if after.outcome is not before.outcome:
            log.info("%s is now %s. %s", source, after.outcome, after.problem)
        self._events.tell(Topic.SOURCES)
        if notice:
            self._events.tell(Topic.ALERTS)
