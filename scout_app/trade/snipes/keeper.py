"""Keeping Scout's record and Gixen's list in step. Only a list read anew confirms a change."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from scout_app.model.permit import NotPressed, Permit
from scout_app.model.snipe import Snipe, SnipeState
from scout_app.system.clock import Clock
from scout_app.trade.snipes.auction import Auctions
from scout_app.trade.snipes.book import OUTDONE, Book
from scout_app.trade.snipes.gixen import Gixen, GixenFailed, Held
from scout_app.trade.snipes.outcomes import NOT_LISTED, after_listing, after_the_end

_ASKED_FOR = timedelta(days=2)  # after the end; then only when the buyer asks
_OTHER_ACCOUNT = "It was added under another Gixen login."


class Keeper:
    """Not for two tasks at once."""

    def __init__(self, book: Book, gixen: Gixen, auctions: Auctions, clock: Clock) -> None:
        self._book = book
        self._gixen = gixen
        self._auctions = auctions
        self._clock = clock

    async def add(self, snipe: Snipe, held: Held, permit: Permit) -> Snipe:
        """Asks at most once, whatever happens."""
        objection = ""
        try:
            if snipe.item not in held.rows:
                with suppress(GixenFailed):  # it may have arrived all the same
                    objection = await self._gixen.add(held, snipe, permit)
                held = await self._gixen.held()
        except NotPressed as error:
            return await self._move(snipe, replace(snipe, state=SnipeState.REFUSED, note=str(error)))
        except GixenFailed as error:
            return await self._move(snipe, replace(snipe, note=f"{error} Its cost stays reserved."))
        if snipe.item in held.rows:
            return await self._follow(snipe, held)
        state = SnipeState.REFUSED if objection else SnipeState.UNCONFIRMED
        return await self._move(snipe, replace(snipe, state=state, note=objection or NOT_LISTED))

    async def cancel(self, chosen: list[Snipe], why: str) -> list[Snipe]:
        """One whose auction has ended has nothing left to cancel, and gets its result instead."""
        now, marked = self._clock.now(), []
        for snipe in chosen:
            if snipe.state.may_bid and now < snipe.ends_at:
                snipe = await self._move(snipe, replace(snipe, state=SnipeState.CANCELLING, note=why))
            marked.append(snipe)
        try:
            held = await self._gixen.held()
        except GixenFailed as error:
            return [await self._not_cancelled(snipe, str(error)) for snipe in marked]
        return [await self._follow(snipe, held) for snipe in marked]

    def is_due(self, snipe: Snipe) -> bool:
        """Logging in to Gixen's website logs the buyer out there, so Scout asks only when it has a reason."""
        now = self._clock.now()
        if now < snipe.ends_at:
            return snipe.state in (SnipeState.UNCONFIRMED, SnipeState.CANCELLING)
        unsettled = snipe.state is SnipeState.UNKNOWN or _awaits_price(snipe)
        return snipe.state.may_bid or (unsettled and now < snipe.ends_at + _ASKED_FOR)

    async def check(self, chosen: list[Snipe]) -> str:
        """Returns what kept Scout from reading Gixen's list, if anything did."""
        held, problem = None, ""
        try:
            held = await self._gixen.held() if any(snipe.state.is_open for snipe in chosen) else None
        except GixenFailed as error:
            problem = str(error)
        # The latest first: a win calls off later ones, whose copies here would then be out of date.
        for snipe in sorted(chosen, key=lambda snipe: snipe.ends_at, reverse=True):
            if self._has_ended(snipe) and snipe.final_price is None:
                price = await self._auctions.final_price(snipe)
                snipe = await self._move(snipe, replace(snipe, final_price=price))
            if held:
                snipe = await self._follow(snipe, held)
            if self._has_ended(snipe):
                await self._move(snipe, after_the_end(snipe, self._clock.now()))
        if held:
            for snipe in await asyncio.to_thread(self._book.every):
                if snipe.state is SnipeState.CANCELLING and snipe.note == OUTDONE:
                    await self._follow(snipe, held)
        return problem

    async def _follow(self, snipe: Snipe, held: Held) -> Snipe:
        if not snipe.state.is_open:
            return snipe
        if snipe.account not in ("", held.login.account):
            return await self._not_cancelled(snipe, _OTHER_ACCOUNT)
        row = held.rows.get(snipe.item)
        seen = replace(snipe, account=held.login.account) if row else snipe
        snipe = await self._move(snipe, after_listing(seen, row, self._clock.now()))
        # A row deleted after the end would take its result with it.
        if row is None or snipe.state is not SnipeState.CANCELLING or self._has_ended(snipe):
            return snipe
        try:
            await self._gixen.delete(held, row)
            row = (await self._gixen.held()).rows.get(snipe.item)
        except GixenFailed as error:
            return await self._not_cancelled(snipe, str(error))
        snipe = await self._move(snipe, after_listing(snipe, row, self._clock.now()))
        return await self._not_cancelled(snipe, "Gixen still lists it.")

    async def _not_cancelled(self, snipe: Snipe, cause: str) -> Snipe:
        if snipe.state is not SnipeState.CANCELLING:
            return snipe
        return await self._move(snipe, replace(snipe, obstacle=cause))

    def _has_ended(self, snipe: Snipe) -> bool:
        return self._clock.now() >= snipe.ends_at

    async def _move(self, before: Snipe, after: Snipe) -> Snipe:
        return await asyncio.to_thread(self._book.move, before, after)


def _awaits_price(snipe: Snipe) -> bool:
    return snipe.state in (SnipeState.REHEARSED, SnipeState.WON) and snipe.final_price is None
