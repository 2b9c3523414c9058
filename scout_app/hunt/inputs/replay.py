"""A scan whose replies come from saved captures. Nothing is fetched, and no source's health changes."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from scout_app.hunt.inputs.offering import Offering
from scout_app.hunt.pipeline.pipeline import Pipeline
from scout_app.hunt.plan import Planner
from scout_app.hunt.rulebook import Rulebook
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Outcome, Reading
from scout_app.model.scan import Scan
from scout_app.model.watch import SiteChoice


@dataclass(frozen=True, slots=True)
class Replayed:
    scans: tuple[Scan, ...]
    skipped: tuple[str, ...]  # each file that is no search capture, with the reason


class Replay:
    def __init__(self, rulebook: Rulebook, planner: Planner, pipeline: Pipeline, offering: Offering) -> None:
        self._rulebook = rulebook
        self._planner = planner
        self._pipeline = pipeline
        self._offering = offering

    async def scan(self, folder: Path, watch_id: int | None = None) -> Replayed:
        """Takes each search capture in `folder/<site>/` as that site's reply."""
        jobs = await asyncio.to_thread(self._planner.jobs, watch_id)
        made: list[Scan] = []
        skipped: list[str] = []
        for site in dict.fromkeys(job.search.site for job in jobs):
            captures = await asyncio.to_thread(self._captures, folder, site, skipped)
            for its_watch in dict.fromkeys(job.watch.id for job in jobs if job.search.site == site):
                for name, reading in captures.items():
                    listings = [listing for listing in reading.listings if not listing.filler]
                    taken = await self._pipeline.take(its_watch, listings)
                    made.append(
                        await self._offering.record(its_watch, taken, "replay", SiteChoice(site), name)
                    )
        for its_watch in dict.fromkeys(scan.watch_id for scan in made):
            await self._pipeline.conclude(its_watch, download=False)
        return Replayed(tuple(made), tuple(skipped))

    def _captures(self, folder: Path, site: str, skipped: list[str]) -> dict[str, Reading]:
        if not folder.is_dir():
            raise InvalidInput(f"{folder} is not a folder.")
        files = sorted(path for path in (folder / site).glob("*") if path.is_file())
        if not files:
            skipped.append(f"{site}: there are no captures in {folder / site}")
        captures = {}
        for path in files:
            try:
                captures[path.name] = self._read(path, site)
            except InvalidInput as error:
                skipped.append(f"{site}/{path.name}: {error}")
        return captures

    def _read(self, path: Path, site: str) -> Reading:
        from scout_app.hunt.inputs.saved_pages import saved_reply
        from scout_app.markets.reading import read_reply

        if path.name.endswith(".expected.json"):
            raise InvalidInput("describes a capture")
        market, reply = self._rulebook.catalogue[site], saved_reply(path, self._rulebook.now())
        reading = read_reply(market, reply, "")
        if reading.outcome not in (Outcome.OK, Outcome.EMPTY):
            raise InvalidInput(f"{reading.outcome}. {reading.problem}".strip())
        if market.is_item(reply):
            raise InvalidInput("shows one item, not search results")
        return reading
