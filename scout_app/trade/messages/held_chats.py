"""Chats that stand open with a filled form while the user decides. The site's scans wait meanwhile."""

from contextlib import suppress
from datetime import datetime, timedelta

from scout_app.model.errors import ScoutError
from scout_app.trade.custody import Custody
from scout_app.trade.records import Records
from scout_app.trade.storefront import Chat

_HELD_AT_MOST = timedelta(minutes=15)


class HeldChats:
    """One that is forgotten is closed, and so is each when Scout leaves."""

    def __init__(self, custody: Custody, records: Records) -> None:
        self._records = records
        self._since: dict[Chat, datetime] = {}
        custody.every(timedelta(minutes=1), self._release_forgotten)
        custody.at_leaving(self._release_all)

    def __contains__(self, chat: Chat) -> bool:
        return chat in self._since

    def hold(self, chat: Chat) -> None:
        self._since[chat] = self._records.now()

    def take(self, chat: Chat) -> None:
        """For the press: from now on only `release` closes it."""
        self._since.pop(chat, None)

    async def release(self, chat: Chat) -> None:
        self.take(chat)
        with suppress(ScoutError):
            await chat.close()

    async def _release_forgotten(self) -> None:
        for chat, since in list(self._since.items()):
            if chat in self and self._records.now() - since >= _HELD_AT_MOST:
                await self.release(chat)

    async def _release_all(self) -> None:
        while self._since:
            await self.release(next(iter(self._since)))
