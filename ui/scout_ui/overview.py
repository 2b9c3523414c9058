"""How the hunt stands, read in one go for everything that frames the pages."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from scout_app.hunt.inputs.mail_inbox import MAIL
from scout_app.hunt.plan import searches_of
from scout_app.hunt.scout import Scout
from scout_app.hunt.sources.status import Remedy, SourceStatus, Standing
from scout_app.model.exchange import Outcome
from scout_app.model.formatting import age_text
from scout_app.model.laptop import Situation
from scout_app.model.settings import Settings
from scout_app.model.watch import Watch
from scout_ui.shell.habits import starts_at_sign_in

_LATELY = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Source:
    """A site that is on, or the mailbox."""

    name: str
    title: str
    standing: Standing
    summary: str
    problem: str = ""  # why it is failing
    warnings: tuple[str, ...] = ()
    remedy: Remedy = Remedy.SOURCES

    @property
    def complaint(self) -> str:
        return complaint(self.title, self.problem)


@dataclass(frozen=True, slots=True, kw_only=True)
class WatchState:
    watch: Watch
    new: int = 0
    scanning: bool = False
    sites: frozenset[str] = frozenset()  # those it searches that are on


@dataclass(frozen=True, slots=True, kw_only=True)
class Overview:
    now: datetime
    settings: Settings = field(default_factory=Settings)
    watches: dict[int, WatchState] = field(default_factory=dict)
    sources: tuple[Source, ...] = ()
    failing_channels: tuple[str, ...] = ()  # their titles
    preparing: bool = False  # the demo is being filled
    situation: Situation = field(default_factory=Situation)
    catching_up: bool = False
    unwatched: timedelta = timedelta()  # of the last 24 hours
    starts_at_sign_in: bool | None = None  # None where that cannot be chosen

    @property
    def new(self) -> int:
        return sum(state.new for state in self.watches.values())

    @property
    def in_trouble(self) -> list[Source]:
        return [source for source in self.sources if source.standing is Standing.TROUBLE]

    @property
    def restraint(self) -> str:
        """Why Scout is slower or quieter than usual, if it is."""
        if self.situation.game:
            return "Game mode"
        if self.situation.quiet_until:
            return f"Quiet until {self.situation.quiet_until:%H:%M}"
        return "On battery" if self.situation.saving_battery else ""

    def states(self, watch_id: int | None) -> list[WatchState]:
        """Of one watch, or with None of all."""
        return [state for id_, state in self.watches.items() if watch_id in (None, id_)]


def complaint(title: str, problem: str) -> str:
    """The problem, with its source named once."""
    return problem if title in problem else f"{title}: {problem}"


def read_overview(scout: Scout, preparing: bool) -> Overview:
    """Blocks."""
    settings, counts = scout.preferences.get(), scout.boards.new_counts()
    watches = {
        watch.id: WatchState(
            watch=watch,
            new=0 if watch.research else counts.get(watch.id, 0),
            scanning=scout.scanner.is_scanning_for(watch.id),
            sites=frozenset(search.site for search in searches_of(watch, settings, scout.catalogue)),
        )
        for watch in scout.watches.all()
    }
    sources = [_site(status) for status in scout.sources.statuses(only_on=True)]
    if settings.mail_host:
        sources.append(_mailbox(scout))
    return Overview(
        now=scout.now(),
        settings=settings,
        watches=watches,
        sources=tuple(sources),
        failing_channels=tuple(s.title for s in scout.outbox.channels.statuses() if s.in_trouble),
        preparing=preparing,
        situation=scout.laptop.situation(),
        catching_up=scout.laptop.absences.catching_up,
        unwatched=_unwatched_lately(scout) if watches else timedelta(),
        starts_at_sign_in=starts_at_sign_in(scout),
    )


def _unwatched_lately(scout: Scout) -> timedelta:
    since = scout.clock.now() - _LATELY
    lately = (each for each in scout.laptop.absences.recent() if each.end > since)
    return sum((each.end - max(each.start, since) for each in lately), timedelta())


def _site(status: SourceStatus) -> Source:
    return Source(
        status.site,
        status.title,
        status.standing,
        status.summary,
        status.problem,
        status.warnings,
        status.remedy,
    )


def _mailbox(scout: Scout) -> Source:
    health, title = scout.health.of(MAIL), scout.source_title(MAIL)
    if health.outcome is Outcome.OFFLINE:
        standing, summary = Standing.WARNING, "offline"
    elif health.outcome and not health.outcome.healthy:
        standing, summary = Standing.TROUBLE, "cannot be read"
    elif health.last_success:
        standing = Standing.WARNING if health.notes else Standing.FINE
        summary = age_text(scout.clock.now() - health.last_success)
    else:
        standing, summary = Standing.WAITING, "not read yet"
    return Source(MAIL, title, standing, summary, health.problem, health.notes, Remedy.MAIL)
