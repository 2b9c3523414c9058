"""One shop's page in a running browser. The guard keeps it to public hosts."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from playwright.async_api import Error, Page, Response
from playwright.async_api import TimeoutError as PlaywrightTimeout

from scout_app.model.exchange import Reply
from scout_app.model.shop_page import shop_of
from scout_app.research.pages.getter import MAX_PAGE_BYTES
from scout_app.research.pages.pointer import POINTED
from scout_app.system.addresses import Addresses
from scout_automation.failures import network_failure, too_large
from scout_automation.running import RunningBrowser
from scout_automation.selling.controls import FormPage
from scout_automation.teaching.bar import bar_script

USE_THE_PAGE, POINT = "Let me use the page first", "Point at the price"
_POINTING = {"text": "Click on the price that you would pay.", "answers": [USE_THE_PAGE], "pointing": True}
_USING = {"text": "Close the cookie notice, or choose a size.", "answers": [POINT], "pointing": False}
_BEAT_SECONDS = 0.2
_SETTLE_MILLISECONDS = 5000  # pages with adverts never fall quiet

_READ = """({path, mark, limit}) => {
    const idOf = window[Symbol.for("scout")]?.idOf;
    const all = path.length ? [...document.querySelectorAll("*")] : [];
    const pointed = path.map(id => all.find(each => idOf(each) === id)).find(Boolean);
    pointed?.setAttribute(mark, "");
    const text = "<!DOCTYPE html>" + document.documentElement.outerHTML;
    pointed?.removeAttribute(mark);
    return text.length > limit ? null : text;
}"""


class ShopTab:
    def __init__(self, browser: RunningBrowser, addresses: Addresses) -> None:
        self._browser = browser
        self._addresses = addresses

    async def render(self, url: str) -> Reply:
        page = await self._browser.open_page()
        response = await self._go(page, url)
        await page.wait_for_load_state("domcontentloaded", timeout=0)
        with suppress(PlaywrightTimeout):
            await page.wait_for_load_state("networkidle", timeout=_SETTLE_MILLISECONDS)
        return await self._read(page, [], response.status if response else 200)

    async def point(self, url: str, objection: Callable[[Reply], Awaitable[str]]) -> Reply | None:
        await self._browser.context.add_init_script(bar_script(free=True))
        try:
            await self._go(await self._browser.open_page(), url)
        except Error:
            if not self._browser.deserted.is_set():
                raise
        state: dict[str, Any] = {"turn": 0, "asked": "price", "note": "", "free": True, **_POINTING}
        while not self._browser.deserted.is_set():
            for page in (each for each in self._browser.context.pages if each.url != "about:blank"):
                # The user may move on or close the tab at any moment.
                with suppress(Error, TimeoutError):
                    moves = await FormPage(page).exchange(state)
                    move = next((each for each in moves if each["turn"] == state["turn"]), None)
                    if move and "answer" in move:
                        state |= {**(_USING if state["pointing"] else _POINTING), "note": ""}
                    elif move:
                        reply = await self._read(page, move["path"])
                        state["note"] = await objection(reply)
                        if not state["note"]:
                            return reply
                    state["turn"] += bool(move)
            await asyncio.sleep(_BEAT_SECONDS)
        return None

    async def _go(self, page: Page, url: str) -> Response | None:
        address = self._addresses.outward(url)
        try:
            return await page.goto(address, wait_until="commit", timeout=0)
        except Error as error:
            if not page.is_closed() and (
                failure := network_failure(shop_of(url), address, error.message, self._browser.guard)
            ):
                raise failure from error
            raise

    async def _read(self, page: Page, path: list[str], status: int = 200) -> Reply:
        url = self._addresses.inward(page.url)
        text = await page.evaluate(_READ, {"path": path, "mark": POINTED, "limit": MAX_PAGE_BYTES})
        if text is None:
            raise too_large(shop_of(url))
        return Reply(text=text, received_at=datetime.now(UTC), url=url, status=status)
