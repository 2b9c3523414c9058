"""Looking without watching: a live search, one listing explained, a pasted link, a site's categories."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scout_app.hunt import pasted
from scout_app.hunt.boards import Boards
from scout_app.hunt.events import Events
from scout_app.hunt.live_search import LiveSearch, SearchResult
from scout_app.hunt.pasted import Draft
from scout_app.hunt.pipeline.pipeline import Pipeline
from scout_app.hunt.plan import site_phrases
from scout_app.hunt.preview import Preview, preview
from scout_app.hunt.rulebook import Rulebook
from scout_app.hunt.sources.fetcher import Fetcher
from scout_app.hunt.watch_rules import checked
from scout_app.hunt.watches import WatchBook
from scout_app.judge.profile import Profile
from scout_app.judge.ranking import rank_one
from scout_app.judge.verdicts import Judge
from scout_app.model.deal import Deal, Offer
from scout_app.model.errors import InvalidInput, ScoutError, SignInNeeded, SourceFailed
from scout_app.model.exchange import Category, Outcome
from scout_app.model.listing import Listing
from scout_app.model.search import ItemLink, Search, SearchLink
from scout_app.model.watch import SiteChoice, Watch
from scout_app.store import listings
from scout_app.store.database import Database


@dataclass(frozen=True, slots=True)
class Explanation:
    listing: Listing
    treatments: tuple[tuple[str, Deal], ...]  # by watch name; one with no name if there is no watch
    note: str = ""  # why the listing is a stored copy, if it is


class _Gone(SourceFailed):
    """The site has answered, and no longer has the listing."""


class Explorer:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        fetcher: Fetcher,
        watches: WatchBook,
        boards: Boards,
        pipeline_on: Callable[[Database, Events], Pipeline],
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._fetcher = fetcher
        self._watches = watches
        self._boards = boards
        self._pipeline_on = pipeline_on

    def begin_search(self, draft: Watch) -> LiveSearch:
        """Blocks. The caller closes it."""
        return LiveSearch(draft, self._rulebook, self._fetcher, self._pipeline_on)

    async def search(self, draft: Watch, pages: int = 1) -> SearchResult:
        live = await asyncio.to_thread(self.begin_search, draft)
        try:
            for _ in range(pages):
                await live.load()
            return await asyncio.to_thread(live.result)
        finally:
            await asyncio.to_thread(live.close)

    async def draft(self, text: str) -> Draft:
        link = await asyncio.to_thread(pasted.link_in, text, self._rulebook.catalogue)
        if link is None:
            return pasted.from_words(text)
        if isinstance(link, SearchLink):
            return pasted.from_search(link, self._rulebook.catalogue)
        try:
            return pasted.from_item(await self._listing_at(link))
        except ScoutError as error:
            return pasted.from_unread_item(link, str(error))

    async def explain(self, url: str) -> Explanation:
        link = pasted.link_in(url, self._rulebook.catalogue)
        if not isinstance(link, ItemLink):
            raise InvalidInput("Give the link of one listing.")
        try:
            listing, note = await self._listing_at(link), ""
        except SourceFailed as failure:
            stored = None if isinstance(failure, _Gone) else await asyncio.to_thread(self._stored, link)
            if stored is None:
                raise
            listing, note = stored, f"This is the listing as Scout last saw it. {failure}"
        return Explanation(listing, await asyncio.to_thread(self._treatments, listing), note)

    def checked(self, draft: Watch) -> Watch:
        """Blocks. Raises for what would keep the draft from being saved."""
        return checked(draft, self._rulebook)

    def preview(self, draft: Watch, found_live: Sequence[Listing] = ()) -> Preview:
        """Blocks."""
        return preview(draft, found_live, self._database, self._rulebook)

    def suggested_phrase(self, profile: Profile) -> str:
        return pasted.phrase_for(profile)

    def suggested_profile(self, phrase: str) -> str:
        """Blocks. Empty unless the words make one obvious."""
        return pasted.obvious_profile(phrase, self._rulebook.profiles.all())

    def phrases_on(self, watch: Watch, choice: SiteChoice) -> tuple[str, ...]:
        """What would be typed into that site's search box."""
        return site_phrases(watch, choice, self._rulebook.catalogue, self._rulebook.settings().country)

    def known_categories(self, choice: SiteChoice) -> list[Category]:
        recipe = self._rulebook.catalogue[choice.site].recipe
        named = recipe.categories | recipe.editions[self._edition(choice)].categories
        return [Category(category_id, name) for category_id, name in named.items()]

    async def counted_categories(self, choice: SiteChoice, phrase: str) -> list[Category]:
        """Asks the site once. Those it counts hits for come first."""
        if not phrase.strip():
            raise InvalidInput("Say what you are looking for first.")
        market, edition = self._rulebook.catalogue[choice.site], self._edition(choice)
        home = self._rulebook.settings().home
        search = Search(site=choice.site, edition=edition, phrase=phrase, home=home, filters=choice.filters)
        reading = (await self._fetcher.read(market, edition, market.search_request(search), "search")).reading
        if not reading.outcome.healthy:
            raise SourceFailed(reading.problem)
        counted = sorted(reading.categories, key=lambda category: -(category.hits or 0))
        ids = {category.id for category in counted}
        return counted + [category for category in self.known_categories(choice) if category.id not in ids]

    def _edition(self, choice: SiteChoice) -> str:
        market = self._rulebook.catalogue[choice.site]
        return choice.edition or market.edition_for(self._rulebook.settings().country)

    async def _listing_at(self, link: ItemLink) -> Listing:
        market = self._rulebook.catalogue[link.site]
        reading = await self._fetcher.read_item(market, link, self._rulebook.settings().home)
        if reading.listings:
            return reading.listings[0]
        if reading.outcome is Outcome.SIGN_IN_NEEDED:
            raise SignInNeeded(reading.problem)
        raise _Gone("That listing is gone.") if reading.outcome.healthy else SourceFailed(reading.problem)

    def _stored(self, link: ItemLink) -> Listing | None:
        with self._database.reading() as connection:
            known = listings.known(connection, [(link.site, scope, link.id) for scope in (link.edition, "")])
            found = listings.load(connection, [each.id for each in known.values()])
        return next((listing for listing in found.values() if listing.edition in ("", link.edition)), None)

    def _treatments(self, listing: Listing) -> tuple[tuple[str, Deal], ...]:
        context, now = self._rulebook.context(), self._rulebook.now()
        treatments = []
        for watch in self._watches.all() or [Watch(name="", phrases=())]:
            profile = self._rulebook.profile_of(watch)
            verdict = Judge(watch, profile, context).verdict(listing)
            offer = Offer(
                id=0,
                watch_id=watch.id,
                listing=listing,
                verdict=verdict,
                first_seen=now,
                last_seen=now,
                group=0,
            )
            typicals = self._boards.of_watch(watch.id).typicals
            treatments.append((watch.name, rank_one(offer, typicals, watch, profile, context, now)))
        return tuple(sorted(treatments, key=lambda treatment: treatment[1].rejection is not None))
