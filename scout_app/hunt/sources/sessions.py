"""Tokens for the sites whose plain requests need one. They are kept in memory only."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from scout_app.markets.market import Market, NeedsSession, Session
from scout_app.model.exchange import Outcome, Reply, Request, Unreachable
from scout_app.system.clock import Clock
from scout_app.system.secrets import Secrets

Headers = tuple[tuple[str, str], ...]

_RENEW_EARLY = timedelta(minutes=2)


class Sessions:
    def __init__(
        self, secrets: Secrets, clock: Clock, send: Callable[[Market, Request], Awaitable[Reply]]
    ) -> None:
        self._secrets = secrets
        self._clock = clock
        self._send = send
        self._open: dict[tuple[str, str], tuple[Headers, datetime]] = {}
        self._opening: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def headers(self, market: Market, edition: str) -> Headers:
        """Raises `Unreachable` where no token can be had."""
        if not isinstance(reader := market.reader, NeedsSession):
            return ()
        async with self._opening[market.name]:
            known = self._open.get((market.name, edition))
            if known and self._clock.now() < known[1]:
                return known[0]
            request = reader.session_request(edition, await self._keys(market))
            reply = await self._send(market, request)
            session = reader.read_session(reply)
            if not isinstance(session, Session):
                if session.outcome is Outcome.BLOCKED:
                    raise TurnedAway(session.problem, reply)
                raise Unreachable(session.outcome, session.problem)
            expiry = self._clock.now() + session.lifetime - _RENEW_EARLY
            self._open[market.name, edition] = session.headers, expiry
            return session.headers

    def forget(self, site: str) -> None:
        self._open = {key: session for key, session in self._open.items() if key[0] != site}

    async def _keys(self, market: Market) -> dict[str, str]:
        names = market.recipe.keys
        found = await asyncio.to_thread(lambda: {name: self._secrets.get(name) or "" for name in names})
        if not all(found.values()):
            problem = f"{market.title()} needs your free developer keys. Add them in Settings, under Keys."
            raise KeysMissing(Outcome.SIGN_IN_NEEDED, problem)
        return found


class TurnedAway(Unreachable):
    """The site's reply may say how long to stay away."""

    def __init__(self, problem: str, reply: Reply) -> None:
        super().__init__(Outcome.BLOCKED, problem)
        self.reply = reply


class KeysMissing(Unreachable):
    """Nothing was sent."""
