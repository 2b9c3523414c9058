"""One process a data folder talks to sites. The others ask it to, through the database."""

import asyncio
import json
import logging
import sqlite3
import uuid
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, ParamSpec, TypeVar, get_type_hints

from pydantic import TypeAdapter, validate_call
from pydantic_core import to_json

from scout_app.hunt.events import Change, Events, Topic
from scout_app.hunt.scheduler import logged
from scout_app.model.errors import InvalidInput, ScoutError, SignInNeeded, SourceFailed
from scout_app.store import errands, values
from scout_app.store.database import Database, StoreError
from scout_app.system.clock import Clock
from scout_app.system.lock import FolderLock

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_POLL_SECONDS = 1.0  # each look wakes an idle laptop; whoever waits for an answer looks more often
_ERRAND_KEEPS = timedelta(minutes=10)  # after which whoever asked has long given up
_HAND_OVER = "hand over"
# What a failure is raised as in the asker: the first of these that it is a kind of.
_ERRORS = {kind.__name__: kind for kind in (InvalidInput, SignInNeeded, SourceFailed, ScoutError)}


class Ownership:
    def __init__(
        self,
        lock: FolderLock,
        database: Database,
        services: Sequence[Callable[..., Awaitable[Any]]],
        clock: Clock,
        events: Events,
    ) -> None:
        """`services` is all that another process may ask for."""
        self._lock = lock
        self._database = database
        self._services = {service.__qualname__: service for service in services}
        self._clock = clock
        self._events = events
        self._changed_something = False
        self._duties: list[Callable[[], Awaitable[None]]] = []
        self._busy_with = 0
        self._version: int | None = None
        self._outside_change: str | None = None
        events.subscribe(self._note_change)

    @property
    def held(self) -> bool:
        return self._lock.held

    def try_take(self) -> bool:
        return self._lock.try_take()

    def offer(self, service: Callable[..., Awaitable[Any]]) -> None:
        """One more thing that another process may ask for."""
        self._services[service.__qualname__] = service

    def attend(self, duty: Callable[[], Awaitable[None]]) -> None:
        """`duty` runs beside the hunt, and has ended before the hunt is told to."""
        self._duties.append(duty)

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Meanwhile the lock is not handed to a window."""
        self._busy_with += 1
        try:
            yield
        finally:
            self._busy_with -= 1

    async def ask(self, service: Callable[P, Awaitable[T]], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs the service here if no other process holds the lock, else there."""
        answer = None if self.try_take() else await self._send(service.__qualname__, [args, kwargs])
        if answer is None:
            return await service(*args, **kwargs)
        if "error" in answer:
            raise _ERRORS.get(answer["kind"], ScoutError)(answer["error"])
        result: T = TypeAdapter(get_type_hints(service)["return"]).validate_python(answer["result"])
        return result

    async def hold(self, hunt: Callable[[], Awaitable[None]], *, yields: bool) -> None:
        """Hunts whenever the lock can be had, until cancelled. One that `yields` gives way to a window."""
        while True:
            if not yields and not self.try_take():
                await self._send(_HAND_OVER, [])
            while not self.try_take():  # noqa: ASYNC110 - another process cannot set an event here
                await asyncio.sleep(_POLL_SECONDS)
            running = [asyncio.create_task(logged(work)) for work in (*self._duties, hunt)]
            try:
                await self._serve(yields)
            finally:
                for task in running:
                    task.cancel()
                    await asyncio.gather(task, return_exceptions=True)
                self._lock.release()
            log.info("A window has taken over; the hunt goes on here when it closes.")
            await asyncio.sleep(5 * _POLL_SECONDS)

    def leave(self) -> None:
        """Lets go of the lock, or tells its holder that something was changed from here."""
        if self._changed_something and not self._lock.held:
            with self._database.writing() as connection:
                values.remember(connection, "outside change", uuid.uuid4().hex)
        self._lock.release()

    def _note_change(self, _change: Change) -> None:
        self._changed_something = True

    async def _send(self, name: str, arguments: object) -> dict[str, Any] | None:
        """The holder's answer; None if the lock came free first, and is now held here."""
        with self._database.writing() as connection:
            errand_id = errands.ask(connection, name, to_json(arguments).decode(), self._clock.now())
        try:
            while True:
                await asyncio.sleep(_POLL_SECONDS / 10)
                with self._database.reading() as connection:
                    text = errands.answer_to(connection, errand_id)
                if text is not None:
                    answer: dict[str, Any] = json.loads(text)
                    return answer
                if self.try_take():
                    return None
        finally:
            with self._database.writing() as connection:
                errands.drop(connection, errand_id)

    async def _serve(self, yields: bool) -> None:
        """Until asked to hand over, and no longer busy."""
        wanted = False
        async with asyncio.TaskGroup() as running:
            while True:
                for errand in await self._look_for_errands():
                    if errand.name != _HAND_OVER:
                        running.create_task(self._run(errand))
                    else:
                        wanted = yields
                if wanted and not self._busy_with:
                    return
                await asyncio.sleep(_POLL_SECONDS)

    async def _look_for_errands(self) -> list[errands.Errand]:
        """Cheap while nothing is committed. A database that is busy or full must not end the hunt."""
        try:
            version = self._database.version()
            if version == self._version:
                return []
            self._notice_outside_change()
            waiting = await asyncio.to_thread(self._take_errands)
        except (StoreError, sqlite3.Error) as error:
            log.warning("Other processes cannot be served just now: %s", error)
            await asyncio.sleep(5 * _POLL_SECONDS)
            return []
        self._version = version
        return waiting

    def _notice_outside_change(self) -> None:
        with self._database.reading() as connection:
            before, self._outside_change = (
                self._outside_change,
                values.recall(connection, "outside change", str),
            )
        if before != self._outside_change:
            for topic in Topic:
                self._events.tell(topic)

    def _take_errands(self) -> list[errands.Errand]:
        with self._database.reading() as connection:
            waiting = errands.waiting(connection, self._clock.now() - _ERRAND_KEEPS)
        for errand in waiting:
            with self._database.writing() as connection:
                errands.take(connection, errand.id)
        return waiting

    async def _run(self, errand: errands.Errand) -> None:
        try:
            args, kwargs = json.loads(errand.arguments)
            answer = to_json({"result": await validate_call(self._services[errand.name])(*args, **kwargs)})
        except ScoutError as error:
            answer = _as_answer(error)
        except Exception:
            log.exception("%s failed for another process", errand.name)
            answer = _as_answer(ScoutError("The running Scout met a fault of its own; see its log."))
        with suppress(StoreError), self._database.writing() as connection:
            errands.answer(connection, errand.id, answer.decode())


def _as_answer(error: ScoutError) -> bytes:
    kind = next(name for name, kind in _ERRORS.items() if isinstance(error, kind))
    return json.dumps({"error": str(error), "kind": kind}).encode()
