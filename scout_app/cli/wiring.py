"""Opening the engine with the browser, keyring and addresses that a command's options ask for."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from scout_app.cli.output import say
from scout_app.model.errors import ScoutError
from scout_app.system.paths import DataFolder

if TYPE_CHECKING:
    from scout_app.hunt.findings import Findings
    from scout_app.hunt.scout import Scout
    from scout_app.research.desk import Research
    from scout_app.trade.desk import Trade

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Options:
    """The options that go with every command."""

    data_dir: Path | None = None
    demo: bool = False
    now: datetime | None = None

    def folder(self) -> DataFolder:
        return DataFolder.find(self.data_dir, demo=self.demo)

    @contextmanager
    def opened(self, log_name: str) -> Iterator["Scout"]:
        """The caller closes the engine, on the loop it ran on. Imports wait until here, for `--help`."""
        from scout_app.cli.demo import practice_scout
        from scout_app.cli.engines import real_scout

        with self._in_use(log_name) as folder, ExitStack() as stack:
            now = self._judging_time()
            scout = stack.enter_context(practice_scout(folder, now)) if self.demo else real_scout(folder, now)
            if scout.recovered:
                say(scout.recovered)
            yield scout

    def run(self, work: Callable[["Scout"], Awaitable[T]], log_name: str = "commands") -> T:
        import asyncio

        from scout_app.cli.demo import fill_demo

        async def with_engine(scout: "Scout") -> T:
            try:
                if self.demo:
                    await fill_demo(scout)
                return await work(scout)
            finally:
                await scout.close()

        with self.opened(log_name) as scout:
            return asyncio.run(with_engine(scout))

    def call(self, work: Callable[["Scout"], T]) -> T:
        """As `run`, for work that awaits nothing."""

        async def at_once(scout: "Scout") -> T:
            return work(scout)

        return self.run(at_once)

    def read(self, work: Callable[["Findings | Scout"], T]) -> T:
        """As `call`, and sooner, for work that only reads watches and boards."""
        if self.demo:  # it may have to be filled first
            return self.call(work)
        from scout_app.hunt.findings import Findings
        from scout_app.system.clock import SystemClock

        with (
            self._in_use("commands") as folder,
            closing(Findings(folder, SystemClock(), self._judging_time())) as findings,
        ):
            if findings.recovered:
                say(findings.recovered)
            return work(findings)

    def _judging_time(self) -> Callable[[], datetime] | None:
        moment = self.now
        return (lambda: moment) if moment else None

    @contextmanager
    def _in_use(self, log_name: str) -> Iterator[DataFolder]:
        """The data folder, with a log of any fault meanwhile and a backup afterwards."""
        from scout_app.hunt.keeping.backups import Backups
        from scout_app.system.logs import logging_to

        folder = self.folder()
        folder.create()
        with logging_to(folder.logs, log_name):
            try:
                yield folder
            except (ScoutError, typer.Exit, BrokenPipeError):
                raise
            except Exception:
                log.exception("A command failed")
                raise
            Backups(folder).make_on_leaving(datetime.now(UTC))


def trade_of(scout: "Scout") -> "Trade":
    from scout_app.trade.desk import Trade

    return scout.attached(Trade)


def research_of(scout: "Scout") -> "Research":
    from scout_app.research.desk import Research

    return scout.attached(Research)


def options_of(context: typer.Context) -> Options:
    options: Options = context.obj
    return options
