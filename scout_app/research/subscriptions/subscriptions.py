"""Subscriptions, put together."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from scout_app.hunt.events import Topic
from scout_app.hunt.scout import Scout
from scout_app.model.subscription import Choices, Decision, ServiceChange, Tie
from scout_app.research.rounds import Rounds
from scout_app.store import subscriptions as stored

if TYPE_CHECKING:
    from scout_app.research.subscriptions.desk import Desk, Overview


class Subscriptions:
    """As with `Scout`: coroutines run on the engine's loop, and plain methods block on any thread."""

    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._turn = asyncio.Lock()
        scout.ownership.offer(self.check_now)
        scout.ownership.offer(self.propose_rules)
        rounds = Rounds(
            name="Checking subscriptions",
            work=self.check_due,
            events=scout.events,
            after=(Topic.SETTINGS, Topic.PRICE_PAGES),
            least_seconds=0,
            most_seconds=10 * 60,
        )
        scout.ownership.attend(rounds.attend)

    def overview(self, service: str = "") -> "Overview":
        """About that service, or the first chosen. Raises `InvalidInput` if the catalogue needs mending."""
        return self._desk.overview(service)

    def changes(self) -> list[ServiceChange]:
        """The latest, newest first. A price's first sighting is none."""
        return self._desk.changes()

    def catalogue_file(self) -> Path:
        """The buyer's own, which is made if there is none."""
        return self._desk.catalogue_file()

    def choices(self) -> Choices:
        with self._scout.database.reading() as connection:
            return stored.choices(connection)

    def choose(self, services: Iterable[str], countries: Iterable[str]) -> None:
        """What is no longer chosen keeps its prices and history."""
        keys, places = tuple(dict.fromkeys(services)), tuple(dict.fromkeys(countries))
        self._desk.check_choice(keys, places)
        self._change(lambda choices: replace(choices, services=keys, countries=places))

    def set_tie(self, country: str, tie: Tie, has_it: bool) -> None:
        def change(choices: Choices) -> Choices:
            others = {*choices.ties} - {(country, tie)}
            return replace(choices, ties=tuple(sorted(others | {(country, tie)} if has_it else others)))

        self._desk.check_choice((), (country,))
        self._change(change)

    def set_alerts(self, on: bool) -> None:
        self._change(lambda choices: replace(choices, alerts=on))

    def decide(self, proposal_id: int, decision: Decision) -> None:
        self._desk.decide(proposal_id, decision)

    async def propose_rules(self, service: str, address: str = "") -> str:
        """From that page, or the service's terms. Returns what came of it, in the buyer's words."""
        return await self._desk.propose(service, address)

    async def check_now(self) -> str:
        """Reads every chosen page, unless the choice changes meanwhile. Returns what came of it."""
        return await self._check(self._selection, everything=True)

    async def check_due(self) -> bool:
        """False, with nothing read, if nothing is chosen, the page is switched off or Scout is paused."""
        if not await asyncio.to_thread(self._selection_if_on):
            return False
        await self._check(self._selection_if_on, everything=False)
        return True

    @cached_property
    def _desk(self) -> "Desk":
        from scout_app.research.subscriptions.desk import Desk

        return Desk(self._scout)

    async def _check(self, selection: Callable[[], object], *, everything: bool) -> str:
        """`selection` is empty once Scout is paused, which may happen while this waits for its turn."""
        async with self._turn:
            began_with, catalogue = await asyncio.to_thread(lambda: (selection(), self._desk.catalogue()))
            return await self._desk.checker.check(
                catalogue, lambda: bool(began_with) and selection() == began_with, everything=everything
            )

    def _selection(self) -> tuple[object, ...]:
        choices = self.choices()
        return choices.services, choices.countries, self._scout.rulebook.settings().country

    def _selection_if_on(self) -> tuple[object, ...]:
        settings = self._scout.rulebook.settings()
        is_on = settings.show_subscriptions and not settings.paused and self.choices().services
        return self._selection() if is_on else ()

    def _change(self, change: Callable[[Choices], Choices]) -> None:
        with self._scout.database.writing() as connection:
            stored.keep_choices(connection, change(stored.choices(connection)))
        self._scout.events.tell(Topic.PRICE_PAGES)
