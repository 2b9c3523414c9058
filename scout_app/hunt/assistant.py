"""What Claude does besides reviewing listings. All of it needs a key, and counts towards the caps."""

import asyncio
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from scout_app.claude.api import Model
from scout_app.claude.budget import Allowance
from scout_app.claude.client import Claude
from scout_app.claude.failures import ClaudeFailed
from scout_app.claude.prices import known_rate
from scout_app.claude.prompt import Form, prompt_for
from scout_app.hunt.pasted import Draft
from scout_app.hunt.rulebook import Rulebook
from scout_app.markets.market import Kind, Market
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Outcome, Reading, Reply
from scout_app.model.watch import Variant
from scout_app.store import verdicts
from scout_app.store.database import Database

if TYPE_CHECKING:
    from scout_app.claude.pieces import Piece

_LONGEST_SENTENCE = 1000
_FEWEST_TITLES = 8
_MOST_TITLES = 150
_DRAFTED = "Claude drafted this from your sentence. Look it over before you save."
_READ_BY_CLAUDE = "Claude read the page instead, which says less and counts towards its caps."


class _Translation(Form):
    english: str


class _Test(Form):
    ok: bool


@dataclass(frozen=True, slots=True)
class ClaudeStatus:
    has_key: bool
    model: str
    price_known: bool
    today: Allowance
    month: Allowance
    problem: str


class Assistant:
    """Coroutines raise `ScoutError` with a message for the buyer. Plain methods block."""

    def __init__(self, claude: Claude, database: Database, rulebook: Rulebook) -> None:
        self._claude = claude
        self._database = database
        self._rulebook = rulebook

    def has_key(self) -> bool:
        return self._claude.has_key()

    def status(self) -> ClaudeStatus:
        model, (today, month) = self._claude.model(), self._claude.budget.allowances()
        priced = known_rate(model) is not None
        return ClaudeStatus(self.has_key(), model, priced, today, month, self._claude.problem())

    async def models(self) -> list[Model]:
        return await self._claude.models()

    async def check(self) -> str:
        """One small paid request, since only that proves the key, the model and the credit."""
        await self._claude.ask(prompt_for("test", _Test, {}), by_buyer=True, cached=False)
        status = await asyncio.to_thread(self.status)
        return f"Your key works with {status.model}. Spent today: {status.today}."

    async def translate(self, description: str) -> str:
        prompt = prompt_for("translation", _Translation, {"description": description})
        return (await self._claude.ask(prompt, by_buyer=True)).english.strip()

    async def draft(self, sentence: str) -> Draft:
        from scout_app.claude.proposals import draft_prompt, watch_from

        sentence = " ".join(sentence.split())
        if not 0 < len(sentence) <= _LONGEST_SENTENCE:
            raise InvalidInput(f"Say what you are looking for, in up to {_LONGEST_SENTENCE:,} characters.")
        known = await asyncio.to_thread(self._rulebook.profiles.all)
        profiles = {name: profile.title for name, profile in known.items()}
        answer = await self._claude.ask(draft_prompt(sentence, profiles), by_buyer=True)
        settings = await asyncio.to_thread(self._rulebook.settings)
        watch = watch_from(answer, sentence, profiles, settings.currency)
        if not watch.phrases:
            raise InvalidInput("Claude found nothing to search for in that. Name the item.")
        return Draft(watch, (_DRAFTED,))

    async def variants(self, watch_id: int, phrases: tuple[str, ...]) -> tuple[Variant, ...]:
        """Proposed from the titles that the watch has found. Nothing is saved."""
        from scout_app.claude.proposals import variants_from, variants_prompt

        titles = await asyncio.to_thread(self._titles, watch_id)
        if len(titles) < _FEWEST_TITLES:
            raise InvalidInput(
                f"Variants can be proposed once the watch has found {_FEWEST_TITLES} listings."
            )
        answer = await self._claude.ask(variants_prompt(phrases, titles), by_buyer=True)
        return await asyncio.to_thread(variants_from, answer, titles)

    async def read_page(
        self, market: Market, edition: str, reply: Reply, kind: Kind, failure: Reading
    ) -> Reading:
        """For a reply that no reader could read. Unless most of it is borne out, the `failure` stands."""
        from scout_app.claude.pages import listings_from, page_prompt

        if reply.status != 200 or failure.damaged:
            return failure
        pieces = await asyncio.to_thread(self._pieces, market, edition, reply, kind)
        if not pieces:
            return failure
        try:
            answer = await self._claude.ask(page_prompt(pieces))
        except ClaudeFailed as error:
            return replace(failure, problem=f"{failure.problem} Claude could not read it either. {error}")
        currency = market.recipe.editions[edition].currency
        listings = await asyncio.to_thread(listings_from, answer, pieces, currency)
        if 2 * sum(listing.price is not None for listing in listings) < len(pieces):
            return failure
        note = f"{failure.problem} {_READ_BY_CLAUDE}"
        return Reading(Outcome.OK, tuple(listings), notes=(note,), fallback="claude")

    def _pieces(self, market: Market, edition: str, reply: Reply, kind: Kind) -> list["Piece"]:
        from scout_app.claude.pieces import Cutter
        from scout_app.hunt.sources.scrubbing import scrubbed

        if not self.has_key():
            return []
        settings, account = self._rulebook.settings(), market.recipe.account
        reply = scrubbed(
            reply, (settings.postcode, settings.mail_username), account.signed_in if account else ""
        )
        cutter = Cutter(market, edition)
        return cutter.item(reply) if kind == "item" else cutter.results(reply)

    def _titles(self, watch_id: int) -> list[str]:
        with self._database.reading() as connection:
            return verdicts.accepted_titles(connection, watch_id, _MOST_TITLES)
