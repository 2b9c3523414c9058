"""Telegram's Bot API, as far as Scout uses it."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from scout_app.alerts.channel import Fault, Undelivered
from scout_app.alerts.channels.telegram.note import CAPTION_LIMIT, Note, length
from scout_app.alerts.post import TIMEOUT_SECONDS, Post, body_of, wait_asked

if TYPE_CHECKING:
    import httpx

UPDATES_AT_ONCE = 100
_TOAST_LENGTH = 190  # of 200
_NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


class Contested(Undelivered):
    """Another program takes this bot's updates."""


@dataclass(frozen=True, slots=True)
class Sent:
    """All that an edit needs. Its text form is what the outbox stores."""

    bot: str
    chat: str
    id: int
    has_photo: bool

    def __str__(self) -> str:
        return f"{self.bot}:{self.chat}:{self.id}:{'photo' if self.has_photo else 'text'}"

    @classmethod
    def read(cls, text: str) -> "Sent":
        bot, chat, message_id, kind = text.split(":")
        return cls(bot, chat, int(message_id), kind == "photo")


class Bot:
    """Its coroutines raise `Undelivered`. `turn` is awaited before each message, to keep the pace."""

    def __init__(self, post: Post, server: str, token: str, turn: Callable[[], Awaitable[None]]) -> None:
        self.id = token.partition(":")[0]
        self._post = post
        self._address = f"{server}/bot{token}"
        self._turn = turn

    async def username(self) -> str:
        return str((await self._call("getMe", {}, dict)).get("username", ""))

    async def send(self, chat: str, note: Note) -> Sent:
        """A photo or markup that Telegram refuses is left out, and the words still go."""
        common = {"chat_id": chat, "reply_markup": note.keyboard, "disable_notification": note.silent}
        marked_up = common | {"parse_mode": "HTML"}
        if note.photo and length(note.lines) > CAPTION_LIMIT:
            await self._unless_refused("sendPhoto", {"chat_id": chat, "photo": note.photo})
            return await self.send(chat, replace(note, photo=""))
        sent = None
        if note.photo:
            sent = await self._unless_refused(
                "sendPhoto", marked_up | {"photo": note.photo, "caption": note.html}
            )
        has_photo = sent is not None
        sent = sent or await self._unless_refused(
            "sendMessage", marked_up | _NO_PREVIEW | {"text": note.html}
        )
        sent = sent or await self._write("sendMessage", common | _NO_PREVIEW | {"text": note.plain})
        return Sent(self.id, chat, int(sent.get("message_id", 0)), has_photo)

    async def edit(self, sent: Sent, note: Note) -> None:
        """Does nothing where the buyer has deleted the message, or it would not change."""
        fields = {"chat_id": sent.chat, "message_id": sent.id, "reply_markup": note.keyboard}
        words = {"caption": note.html} if sent.has_photo else {"text": note.html, **_NO_PREVIEW}
        method = "editMessageCaption" if sent.has_photo else "editMessageText"
        await self._unless_refused(method, fields | words | {"parse_mode": "HTML"})

    async def remove_buttons(self, sent: Sent) -> None:
        await self._unless_refused("editMessageReplyMarkup", {"chat_id": sent.chat, "message_id": sent.id})

    async def answer(self, tap_id: str, toast: str = "") -> None:
        fields = {"callback_query_id": tap_id, "text": toast[:_TOAST_LENGTH]}
        await self._call("answerCallbackQuery", fields, bool)

    async def list_commands(self, commands: dict[str, str]) -> None:
        listed = [{"command": name, "description": about} for name, about in commands.items()]
        await self._call("setMyCommands", {"commands": listed}, bool)

    async def updates(self, offset: int | None, seconds: int) -> list[Any]:
        """Waits up to `seconds` for one. `offset` confirms all before it."""
        fields = {
            "timeout": seconds,
            "limit": UPDATES_AT_ONCE,
            "allowed_updates": ["message", "callback_query"],
        }
        confirmed = {} if offset is None else {"offset": offset}
        found: list[Any] = await self._call("getUpdates", fields | confirmed, list, seconds)
        return found

    async def _unless_refused(self, method: str, fields: dict[str, Any]) -> dict[str, Any] | None:
        try:
            return await self._write(method, fields)
        except Undelivered as failure:
            if failure.fault is not Fault.REFUSED:
                raise
            return None

    async def _write(self, method: str, fields: dict[str, Any]) -> dict[str, Any]:
        await self._turn()
        message: dict[str, Any] = await self._call(method, fields, dict)
        return message

    async def _call(self, method: str, fields: dict[str, Any], kind: type, waits: int = 0) -> Any:
        url, seconds = f"{self._address}/{method}", TIMEOUT_SECONDS + waits
        response = await self._post.send("Telegram", url, seconds=seconds, **_content(fields))
        body = body_of(response)
        if body.get("ok") is True and isinstance(body.get("result"), kind):
            return body["result"]
        raise _failure(response, body)


def _content(fields: dict[str, Any]) -> dict[str, Any]:
    photo = fields.get("photo")
    if not isinstance(photo, bytes):
        body = json.dumps(fields, ensure_ascii=False).encode(errors="replace")
        return {"content": body, "headers": {"Content-Type": "application/json"}}
    data = {
        name: (value if isinstance(value, str) else json.dumps(value)).encode(errors="replace")
        for name, value in fields.items()
        if name != "photo"
    }
    return {"data": data, "files": {"photo": ("photo.png" if photo[1:4] == b"PNG" else "photo.jpg", photo)}}


def _failure(response: "httpx.Response", body: dict[str, Any]) -> Undelivered:
    status, said = response.status_code, str(body.get("description", ""))
    if status == 429:
        parameters = body.get("parameters")
        seconds = parameters.get("retry_after") if isinstance(parameters, dict) else None
        return Undelivered(Fault.BUSY, "Telegram asked Scout to slow down.", wait_asked(response, seconds))
    if status == 413:
        return Undelivered(Fault.REFUSED, "Telegram refused a message as too large.")
    if "error_code" not in body or status >= 500:  # also a hotel's sign-in page
        return Undelivered(Fault.PASSING, f"Telegram did not answer as usual (answer {status}).")
    if status == 409:
        how = "It has a webhook." if "webhook" in said else "That may be Scout on another computer."
        problem = "Another program uses this bot, so buttons and commands will not work."
        return Contested(Fault.PASSING, f"{problem} {how} Make a bot for this Scout alone.")
    if status in (401, 404):
        return Undelivered(Fault.REJECTED, "Telegram refused the bot token. Get a new one from @BotFather.")
    if status == 403 or "chat not found" in said:
        return Undelivered(Fault.REJECTED, "The bot may not write to you. Open its chat and press Start.")
    return Undelivered(Fault.REFUSED, f"Telegram refused a message (error {status}).")
