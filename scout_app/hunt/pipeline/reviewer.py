"""Having Claude read would-be alerts, and the listings that the rules leave open."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from scout_app.claude.client import Claude
from scout_app.claude.failures import Cause, ClaudeFailed
from scout_app.hunt.boards import Boards
from scout_app.hunt.events import Events, Topic
from scout_app.hunt.pipeline.announcer import Announcer, News
from scout_app.hunt.pipeline.intake import Intake
from scout_app.hunt.pipeline.item_pages import UNHURRIED_SHARE, ItemPages
from scout_app.hunt.rulebook import Rulebook
from scout_app.judge.opinions import PHOTOS_SHOWN, Question, content_key, is_open
from scout_app.judge.photo_hash import is_placeholder_address
from scout_app.model.deal import Offer
from scout_app.model.listing import Listing
from scout_app.model.opinion import Opinion
from scout_app.model.watch import Watch
from scout_app.store import opinions, watches
from scout_app.store.database import Database
from scout_app.system.photo_cache import PhotoCache

ALERT_WAITS_SECONDS = 30
_BACKLOG_SECONDS = 120
_REVIEWS_AT_ONCE = 20
_PAGES_AT_ONCE = 6
_MAX_FAILURES = 2
_EVER = timedelta(days=3650)
_TOO_SLOW = "It did not answer in time."
_WAITING = "It is waiting its turn."


class Reviewer:
    """Does nothing without a key. Whatever it should have read and did not is marked "not checked"."""

    def __init__(
        self,
        claude: Claude,
        database: Database,
        rulebook: Rulebook,
        intake: Intake,
        boards: Boards,
        pages: ItemPages,
        photos: PhotoCache,
        events: Events,
    ) -> None:
        self._claude = claude
        self._database = database
        self._rulebook = rulebook
        self._intake = intake
        self._boards = boards
        self._pages = pages
        self._photos = photos
        self._events = events
        self._backlog = asyncio.Lock()  # so that an alert queues behind one request at most

    async def before_alerts(self, news: News, announcer: Announcer, site: str | None) -> News | None:
        """The news as it stands once Claude has read it. An offer that drops out may bring up another."""
        watch = news.record.watch
        if not news.due or watch.is_snoozed(self._rulebook.now()) or not await self._is_on():
            return news
        deadline = asyncio.get_running_loop().time() + ALERT_WAITS_SECONDS
        seen: set[int] = set()
        latest: News | None = news
        while latest and (offers := [due.deal.offer for due in latest.due if due.deal.offer.id not in seen]):
            seen.update(offer.id for offer in offers)
            if await self._review(watch, await asyncio.to_thread(self._unreviewed, offers), deadline):
                latest = await asyncio.to_thread(announcer.news, watch.id, site)
        return latest

    async def open_listings(self, watch_id: int, site: str | None) -> bool:
        """The best first, each once its own page has been tried. Whether any verdict changed."""
        if not await self._is_on():
            return False
        watch, offers = await asyncio.to_thread(self._open, watch_id, site)
        if watch is None or not offers:
            return False
        # The rules fetch the pages that they need themselves.
        unread = [offer.id for offer in self._awaiting_page(offers) if not offer.verdict.needs_detail]
        pages_read = await self._pages.read(unread[:_PAGES_AT_ONCE], share=UNHURRIED_SHARE) if site else 0
        if pages_read:
            _, offers = await asyncio.to_thread(self._open, watch_id, site)
        waiting = self._awaiting_page(offers)
        marked = await asyncio.to_thread(self._mark, watch, waiting, _WAITING)
        later = {offer.id for offer in waiting}
        deadline = asyncio.get_running_loop().time() + _BACKLOG_SECONDS
        async with self._backlog:
            reviewed = await self._review(watch, [o for o in offers if o.id not in later], deadline)
        return bool(pages_read) or marked or reviewed

    async def _is_on(self) -> bool:
        return await asyncio.to_thread(self._claude.has_key)

    def _open(self, watch_id: int, site: str | None) -> tuple[Watch | None, list[Offer]]:
        with self._database.reading() as connection:
            record = watches.find(connection, watch_id)
        if record is None:
            return None, []
        shown = (deal.offer for deal in self._boards.of_watch(watch_id).deals)
        offers = [o for o in shown if site in (None, o.listing.site) and _wants_reading(o, record.watch)]
        return record.watch, self._unreviewed(offers)

    def _unreviewed(self, offers: Sequence[Offer]) -> list[Offer]:
        model = self._claude.model()
        return [offer for offer in offers if _is_due(offer.verdict.opinion, model)]

    def _awaiting_page(self, offers: Sequence[Offer]) -> list[Offer]:
        sites = self._rulebook.settings().sites
        unread = {o.id: o for o in offers if not o.listing.detailed and o.listing.site in sites}
        return [unread[id_] for id_ in self._pages.not_tried_within(list(unread), _EVER)]

    async def _review(self, watch: Watch, offers: Sequence[Offer], deadline: float) -> bool:
        done, problem = 0, _WAITING
        try:
            async with asyncio.timeout_at(deadline):
                for offer in offers[:_REVIEWS_AT_ONCE]:
                    await self._review_one(watch, offer)
                    done += 1
        except TimeoutError:
            problem = _TOO_SLOW
        except ClaudeFailed as failure:
            problem = str(failure)
        return await asyncio.to_thread(self._mark, watch, offers[done:], problem) or bool(done)

    async def _review_one(self, watch: Watch, offer: Offer) -> None:
        """Raises where the next listing would fare no better."""
        question = await asyncio.to_thread(self._question, watch)
        model = await asyncio.to_thread(self._claude.model)
        opinion = (await asyncio.to_thread(self._stored, question, [offer])).get(offer.id)
        if opinion is None or _is_due(opinion, model):  # else another watch has just asked the same
            try:
                opinion = await self._ask(offer.listing, question, model)
            except ClaudeFailed as failure:
                if failure.cause is not Cause.ANSWER:
                    raise
                opinion = _after_failure(opinion, model, str(failure))
        await asyncio.to_thread(self._keep, watch, question, [(offer, opinion)], news=not opinion.problem)

    async def _ask(self, listing: Listing, question: Question, model: str) -> Opinion:
        from scout_app.claude.photos import downscaled
        from scout_app.claude.review import opinion_from, review_prompt

        urls = [url for url in listing.photos[:PHOTOS_SHOWN] if not is_placeholder_address(url)]
        files = await asyncio.gather(*map(self._photos.get, urls))
        photos = await asyncio.to_thread(downscaled, filter(None, files))
        review = await self._claude.ask(review_prompt(listing, question, photos))
        return await asyncio.to_thread(opinion_from, review, listing, question, len(photos), model)

    def _mark(self, watch: Watch, offers: Sequence[Offer], problem: str) -> bool:
        """As not checked, through no fault of theirs. An opinion that one already has stays."""
        if not offers:
            return False
        question, unchecked = self._question(watch), Opinion(model=self._claude.model(), problem=problem)
        stored = self._stored(question, offers)
        marks = []
        for offer in offers:
            before = stored.get(offer.id, unchecked)
            after = replace(before, problem=problem) if before.problem else before
            if after != offer.verdict.opinion:
                marks.append((offer, after))
        self._keep(watch, question, marks, news=False)
        return bool(marks)

    def _question(self, watch: Watch) -> Question:
        return Question.of(watch, self._rulebook.profile_of(watch))

    def _stored(self, question: Question, offers: Sequence[Offer]) -> dict[int, Opinion]:
        with self._database.reading() as connection:
            return opinions.about(connection, question.key, {o.id: o.listing for o in offers}, content_key)

    def _keep(
        self, watch: Watch, question: Question, formed: Sequence[tuple[Offer, Opinion]], *, news: bool
    ) -> None:
        if not formed:
            return
        now = self._rulebook.now()
        with self._database.writing() as connection:
            for offer, opinion in formed:
                opinions.save(connection, question.key, content_key(offer.listing), opinion, now)
        self._intake.judge_again(watch.id, [offer.id for offer, _ in formed], news=news)
        self._events.tell(Topic.BOARD, watch.id)


def _wants_reading(offer: Offer, watch: Watch) -> bool:
    opinion = offer.verdict.opinion
    missed_as_an_alert = bool(opinion and opinion.problem and not opinion.failures)
    return is_open(offer.verdict, watch) or missed_as_an_alert


def _is_due(opinion: Opinion | None, model: str) -> bool:
    if opinion is None or (opinion.problem and opinion.model != model):
        return True
    return (bool(opinion.problem) or opinion.model != model) and opinion.failures < _MAX_FAILURES


def _after_failure(before: Opinion | None, model: str, problem: str) -> Opinion:
    """An earlier model's opinion is better than none."""
    if before and not before.problem:
        return replace(before, failures=before.failures + 1)
    earlier = before.failures if before and before.model == model else 0
    return Opinion(model=model, problem=problem, failures=earlier + 1)
