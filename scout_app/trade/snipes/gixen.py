"""Talking to Gixen: by its API where the account has it, else by its web forms.

The password and the session travel in addresses, so no address and no text of Gixen's leaves this module.
"""

import asyncio
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlencode

from scout_app.model.errors import SourceFailed
from scout_app.model.exchange import Request, Unreachable
from scout_app.model.permit import Deed, Permit
from scout_app.model.snipe import Snipe
from scout_app.system.clock import Clock
from scout_app.system.secrets import Secrets
from scout_app.system.web import Download, Web
from scout_app.trade.snipes import replies
from scout_app.trade.snipes.replies import Row
from scout_resources import shipped_yaml

USERNAME, PASSWORD = "gixen_username", "gixen_password"
_UNREADABLE = "Gixen's list of snipes does not look as Scout expects."


def home_page() -> str:
    return str(_facts()["home"])


def _facts() -> Any:
    return shipped_yaml("gixen.yaml")


class GixenFailed(SourceFailed):
    """Gixen was not reached, or not understood."""


@dataclass(frozen=True, slots=True)
class Login:
    username: str = field(repr=False)
    password: str = field(repr=False)

    @property
    def account(self) -> str:
        return hashlib.sha256(self.username.casefold().encode()).hexdigest()[:8]


@dataclass(frozen=True, slots=True)
class Held:
    """One account's snipes, as just listed. A change goes the way that this list came."""

    login: Login
    rows: Mapping[str, Row]  # by item
    by_api: bool
    old_error: int | None = None


class Gixen:
    """Not for two tasks at once. Its coroutines raise `GixenFailed`."""

    def __init__(self, web: Web, secrets: Secrets, clock: Clock, *, gaps: bool) -> None:
        self._web = web
        self._secrets = secrets
        self._clock = clock
        self._keeps_gaps = gaps
        self._without_api: set[Login] = set()
        self._sessions: dict[Login, str] = {}
        self._refused_at: dict[Login, datetime] = {}

    def login(self) -> Login | None:
        """Blocks."""
        username, password = self._secrets.get(USERNAME), self._secrets.get(PASSWORD)
        return Login(username, password) if username and password else None

    async def held(self) -> Held:
        login = await asyncio.to_thread(self.login)
        if login is None:
            raise GixenFailed("Scout has no Gixen login. Enter one in Settings, Buying.")
        pause = timedelta(minutes=_facts()["pause_after_refusal_minutes"])
        if login in self._refused_at and self._clock.now() - self._refused_at[login] < pause:
            raise GixenFailed("Gixen refused this login a moment ago. Correct it, or wait five minutes.")
        by_api = None if login in self._without_api else await self._list_by_api(login)
        return by_api or await self._list_on_website(login)

    async def add(self, held: Held, snipe: Snipe, permit: Permit) -> str:
        """Asks once. Returns Gixen's objection, if it made one; only a new list tells what it did."""
        found = replace(permit.terms, deed=Deed.SNIPE, listing_key=snipe.listing.key, amount=snipe.maximum)
        permit.spend(found, self._clock.now())
        offset = _facts()["bid_offset_seconds"]
        fields = {"itemid": snipe.item, "maxbid": snipe.maximum.plain, "snipegroup": snipe.group}
        fields |= {"bidoffset": offset, "bidoffsetmirror": offset}
        if held.by_api:
            error = replies.api_error(await self._call(held.login, fields))
        else:
            page = await self._post(held.login, {f"new{name}": value for name, value in fields.items()})
            error = replies.web_error(page.text)
        return "" if error in (None, held.old_error) else self._objection(error)

    async def delete(self, held: Held, row: Row) -> None:
        if held.by_api:
            await self._call(held.login, {"ditemid": row.item})
        else:
            await self._post(held.login, {row.delete_button: "Delete"})

    async def _list_by_api(self, login: Login) -> Held | None:
        text = await self._call(login, {"listsnipesmain": 1})
        if (rows := replies.api_rows(text)) is not None:
            return Held(login, {row.item: row for row in rows}, by_api=True)
        error = replies.api_error(text)
        if error in _facts()["login_errors"]:
            raise self._refusal(login, error)
        if error == _facts()["down_error"]:
            raise GixenFailed("Gixen says that it is down.")
        self._without_api.add(login)
        return None

    async def _list_on_website(self, login: Login) -> Held:
        page = await self._fetch(self._snipes_page(login)) if login in self._sessions else None
        if page is None or replies.web_rows(page.text) is None:  # a session can end at any time
            await self._log_in(login)
            page = await self._fetch(self._snipes_page(login))
        rows = replies.web_rows(page.text)
        if rows is None:
            raise GixenFailed(_UNREADABLE)
        return Held(login, {row.item: row for row in rows}, False, replies.web_error(page.text))

    async def _log_in(self, login: Login) -> None:
        form = {"username": login.username, "password": login.password, "signin": "signin"}
        page = await self._fetch(_facts()["log_in"], form)
        if session := replies.web_session(page.text) or replies.web_session(page.url):
            self._sessions[login] = session
        elif replies.web_wants_login(page.text):
            raise self._refusal(login, replies.web_error(page.text))
        else:
            raise GixenFailed(f"Gixen's website did not answer as Scout expects (HTTP {page.status}).")

    def _refusal(self, login: Login, error: int | None) -> GixenFailed:
        self._refused_at[login] = self._clock.now()
        cause = _facts()["errors"].get(error, "check its user name and password, which are not eBay's")
        return GixenFailed(f"Gixen refused the login: {cause}.")

    def _objection(self, error: int | None) -> str:
        return f"Gixen did not take it: {_facts()['errors'].get(error, f'error {error}')}."

    def _snipes_page(self, login: Login) -> str:
        return f"{_facts()['snipes']}?sessionid={self._sessions[login]}"

    async def _call(self, login: Login, fields: Mapping[str, object]) -> str:
        query = urlencode({"username": login.username, "password": login.password, "notags": 1, **fields})
        return (await self._fetch(f"{_facts()['api']}?{query}")).text

    async def _post(self, login: Login, form: Mapping[str, object]) -> Download:
        return await self._fetch(self._snipes_page(login), {**form, "username": login.username})

    async def _fetch(self, url: str, form: Mapping[str, object] | None = None) -> Download:
        request = Request(url, form=tuple((name, str(value)) for name, value in (form or {}).items()))
        try:
            page = await self._web.fetch(request, (_facts()["domain"],))
        except Unreachable as error:
            problem = error.problem  # raised outside this block, as its causes may hold the address
        else:
            await self._clock.sleep(_facts()["gap_seconds"] if self._keeps_gaps else 0)
            return page
        raise GixenFailed(problem)
