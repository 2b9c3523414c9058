"""Telling a dead line and a wifi login page from a broken site."""

import asyncio
from datetime import datetime, timedelta
from enum import Enum

from scout_app.hunt.rates import download_rates
from scout_app.model.exchange import Outcome, Unreachable
from scout_app.system.clock import Clock
from scout_app.system.web import Diverted, Download, Web

_TRUSTED_FOR = timedelta(seconds=20)


class Line(Enum):
    ONLINE = ""
    OFFLINE = "This computer is offline. Scout carries on when it is back."
    LOGIN_PAGE = "The wifi shows its login page instead of the internet. Sign in there in your browser."


class ConnectionProbe:
    """Asks for the exchange rates, the one thing Scout fetches anyway that is no marketplace's."""

    def __init__(self, web: Web, clock: Clock) -> None:
        self._web = web
        self._clock = clock
        self._one_at_a_time = asyncio.Lock()
        self._last: tuple[datetime, Line] | None = None

    async def line(self) -> Line:
        asked_at = self._clock.now()
        async with self._one_at_a_time:
            # An earlier "online" says nothing about a failure that came after it.
            since = asked_at if self._last and self._last[1] is Line.ONLINE else asked_at - _TRUSTED_FOR
            if self._last is None or self._last[0] <= since:
                line = await self._probe()
                self._last = self._clock.now(), line
            return self._last[1]

    async def _probe(self) -> Line:
        try:
            download = await download_rates(self._web)
        except Diverted:
            return Line.LOGIN_PAGE
        except Unreachable as error:
            return Line.OFFLINE if error.outcome is Outcome.OFFLINE else Line.ONLINE
        return Line.LOGIN_PAGE if _is_a_strangers_page(download) else Line.ONLINE


def _is_a_strangers_page(download: Download) -> bool:
    """Rates in a new form are still the bank's answer: a failing site must not hide behind them."""
    is_a_page = download.status == 200 and "html" in download.headers.get("content-type", "")
    return download.status == 511 or (is_a_page and "European Central Bank" not in download.text)
