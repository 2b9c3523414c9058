"""One visit to a shop's page: by its markup, else by Claude, or where the buyer pointed."""

import asyncio
from dataclasses import replace

from scout_app.claude.client import Claude
from scout_app.claude.failures import ClaudeFailed
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Reply, Unreachable
from scout_app.model.shop_page import ReadBy, ShopPage, Spot
from scout_app.research.pages.getter import PageGetter, page_address, require_readable
from scout_app.research.pages.pointer import POINTED, PricePointer
from scout_app.research.pages.reading import ShopReading, Sighted
from scout_app.research.pages.shop.products import likeness
from scout_app.research.pages.shop.quoted import price_prompt, reading_from
from scout_app.research.pages.shop.reader import ShopDocument
from scout_app.research.pages.shop.spots import read_spot, spot_of

_SAME_PRODUCT = 0.6
_ONLY_AFTER_A_CHOICE = (
    "When Scout opens the page by itself, that price is not there. If it appears only after you choose a size"
    " or sign in, Scout cannot follow it."
)


class Visitor:
    """Its coroutines raise `Unreachable`."""

    def __init__(self, getter: PageGetter, pointer: PricePointer, claude: Claude) -> None:
        self._getter = getter
        self._pointer = pointer
        self._claude = claude

    async def read(self, page: ShopPage, *, by_buyer: bool) -> Sighted:
        document = await self._open(page.url, in_browser=bool(page.spot and page.spot.needs_browser))
        if page.spot:
            reading, read_by = await asyncio.to_thread(read_spot, document, page.spot), ReadBy.POINTING
        else:
            reading, read_by = await asyncio.to_thread(document.read_markup), ReadBy.MARKUP
        if page.record.known and not _is_about(page.name, reading, document):
            problem = (
                f"The address now shows something else: “{reading.name[:80] or 'a page without a name'}”."
            )
            return Sighted(page.url, ShopReading(page.name, problem=problem), read_by, page.spot)
        if not (reading.prices or page.spot) and (quoted := await self._ask_claude(document, by_buyer)):
            problem = quoted.problem and f"{reading.problem} {quoted.problem}"
            reading, read_by = replace(quoted, problem=problem), ReadBy.CLAUDE
        return Sighted(page.url, reading, read_by, page.spot)

    async def point(self, url: str) -> Sighted | None:
        """The spot is tried at once as later readings will, by the cheapest route that finds the price."""
        await self._getter.require_allowed(url)
        reply = await self._pointer.point(url, lambda shown: asyncio.to_thread(_objection, shown))
        if reply is None:
            return None
        url = page_address(reply.url)  # a size that was chosen may be part of it
        spot, pointed = await asyncio.to_thread(_pointed, reply)
        for in_browser in (False, True):
            try:
                document = await self._open(url, in_browser=in_browser)
            except Unreachable:
                if in_browser:
                    raise
                continue
            reading = await asyncio.to_thread(read_spot, document, spot)
            if [each.money for each in reading.prices] == [each.money for each in pointed.prices]:
                return Sighted(url, reading, ReadBy.POINTING, replace(spot, needs_browser=in_browser))
        return Sighted(url, ShopReading(pointed.name, problem=_ONLY_AFTER_A_CHOICE), ReadBy.POINTING)

    async def _open(self, url: str, *, in_browser: bool) -> ShopDocument:
        if in_browser:
            await self._getter.take_turn(url)
            reply = await self._pointer.render(url)
            await asyncio.to_thread(require_readable, reply)
            await self._getter.require_allowed(reply.url)
        else:
            reply = await self._getter.get(url)
        return await asyncio.to_thread(ShopDocument, reply.text, reply.url)

    async def _ask_claude(self, document: ShopDocument, by_buyer: bool) -> ShopReading | None:
        prompt = await asyncio.to_thread(lambda: price_prompt(document) if self._claude.has_key() else None)
        if prompt is None:
            return None
        try:
            answer = await self._claude.ask(prompt, by_buyer=by_buyer)
        except ClaudeFailed as failure:
            return ShopReading(document.name, problem=f"Claude could not read it either. {failure}")
        return await asyncio.to_thread(reading_from, answer, document)


def _is_about(name: str, reading: ShopReading, document: ShopDocument) -> bool:
    """Shops send the address of an ended product on to its successor, or to the front page."""
    return likeness(name, reading.name) >= _SAME_PRODUCT or document.subject.covers(name, _SAME_PRODUCT)


def _pointed(reply: Reply) -> tuple[Spot, ShopReading]:
    document = ShopDocument(reply.text, reply.url)
    spot = spot_of(document, POINTED)
    return spot, read_spot(document, spot)


def _objection(reply: Reply) -> str:
    try:
        page_address(reply.url)
        return "" if _pointed(reply)[1].prices else "That is not one amount."
    except InvalidInput as misplaced:
        return str(misplaced)
