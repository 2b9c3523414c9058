"""What importing a file of watches would do, and doing it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from scout_app.hunt.scout import Scout
from scout_app.hunt.watch_files.reading import Found, read_watch_file
from scout_app.hunt.watch_rules import checked
from scout_app.hunt.watches import name_key
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.watch import MAX_WATCHES, Watch
from scout_app.store import ceilings


class Standing(StrEnum):
    NEW = "new"
    SAME = "same"  # as one that is there already
    DIFFERS = "differs"  # from the one of its name
    LEFT_OUT = "left_out"


@dataclass(frozen=True, slots=True)
class Candidate:
    title: str
    standing: Standing
    watch: Watch | None = None
    notes: tuple[str, ...] = ()  # what is not carried over, or why it is left out

    @property
    def gist(self) -> str:
        if self.watch is None:
            return ""
        limits = {"from": self.watch.min_price, "up to": self.watch.max_price, "target": self.watch.target}
        parts = (
            " | ".join(self.watch.phrases),
            *(f"{word} {money_text(limit)}" for word, limit in limits.items() if limit),
            *(f"with {word}" for word in self.watch.require[:5]),
            *(f"without {word}" for word in self.watch.exclude[:5]),
            *(f"or inside {device}" for device in self.watch.containers[:5]),
            f"a whole device up to {money_text(most)}" if (most := self.watch.container_max) else "",
            "paused" if self.watch.paused else "",
        )
        return " · ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Preview:
    kind: str
    candidates: tuple[Candidate, ...]
    notes: tuple[str, ...]
    sites_off: dict[str, str]  # those it names, each with what its terms say

    def chosen(self, replacing: bool) -> list[Watch]:
        taken = (Standing.NEW, Standing.DIFFERS) if replacing else (Standing.NEW,)
        return [each.watch for each in self.candidates if each.watch and each.standing in taken]

    def turning_on(self, replacing: bool) -> list[str]:
        named = {choice.site for watch in self.chosen(replacing) for choice in watch.sites}
        return [terms for site, terms in self.sites_off.items() if site in named]


def preview_import(scout: Scout, path: Path) -> Preview:
    """Blocks, and stores nothing. Hand `chosen` to `WatchBook.take_in`."""
    settings = scout.preferences.get()
    file = read_watch_file(path, settings.currency, scout.catalogue)
    present = {name_key(watch.name): watch for watch in scout.watches.all()}
    with scout.database.reading() as connection:
        may_buy = set(ceilings.every(connection))
    candidates: list[Candidate] = []
    for found in file.found:
        candidate = _candidate(scout, found, present, may_buy)
        if candidate.watch and any(
            c.watch and name_key(c.title) == name_key(candidate.title) for c in candidates
        ):
            candidate = _left_out(found, "An earlier watch in the file has the same name.")
        candidates.append(candidate)
    new = sum(candidate.standing is Standing.NEW for candidate in candidates)
    if len(present) + new > MAX_WATCHES:
        raise InvalidInput(
            f"Scout keeps up to {MAX_WATCHES} watches. You have {len(present)}; the file would add {new}."
        )
    sites_off = {
        market.name: f"This turns {market.title()} on. {market.recipe.terms}"
        for market in scout.catalogue
        if market.name not in settings.sites
    }
    return Preview(file.kind, tuple(candidates), tuple(file.notes), sites_off)


def _candidate(scout: Scout, found: Found, present: dict[str, Watch], may_buy: set[int]) -> Candidate:
    if found.watch is None:
        return _left_out(found, found.problem)
    try:
        if any("://" in phrase for phrase in found.watch.phrases):
            raise InvalidInput("A search here is words. Paste a site's link into a new watch instead.")
        watch = checked(found.watch, scout.rulebook)
    except InvalidInput as error:
        return _left_out(found, str(error))
    before = present.get(name_key(watch.name))
    if before is None:
        return Candidate(watch.name, Standing.NEW, watch, found.notes)
    # Scout proposes variants by itself, and a file without any does not speak against them.
    watch = replace(
        watch, id=before.id, snoozed_until=before.snoozed_until, variants=watch.variants or before.variants
    )
    if watch == before:
        return Candidate(watch.name, Standing.SAME, watch, found.notes)
    if before.id in may_buy:
        return _left_out(
            found, "Your watch of this name may buy, so a file cannot change it. Turn its buying off first."
        )
    return Candidate(watch.name, Standing.DIFFERS, watch, found.notes)


def _left_out(found: Found, why: str) -> Candidate:
    name = found.watch.name[:80] if found.watch else ""
    title = f"{found.place}, “{name}”" if name and name not in found.place else found.place
    return Candidate(title, Standing.LEFT_OUT, notes=(why,))
