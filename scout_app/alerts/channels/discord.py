"""Messages to a Discord channel through its webhook."""

import asyncio
import json
import re
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from scout_app.alerts import layout
from scout_app.alerts.channel import Fault, Field, Message, Setup, Undelivered
from scout_app.alerts.layout import utf16_length
from scout_app.alerts.post import Post, body_of, wait_asked
from scout_app.alerts.thumbnail import thumbnail
from scout_app.markets.catalogue import is_within
from scout_app.model.alert import Find
from scout_app.model.errors import InvalidInput
from scout_app.system.addresses import is_loopback

if TYPE_CHECKING:
    import httpx

Embed = dict[str, Any]

_DOMAINS = ("discord.com", "discordapp.com")
_WEBHOOK_PATH = re.compile(r"/api(?:/v\d+)?/webhooks/\d+/[\w-]+/?", re.ASCII)
_MOST_EMBEDS = 10
_EMBED_TEXT = 6000  # all embeds together
_DESCRIPTION = 4096
_LONGEST_ADDRESS = 2048
_NEEDS_A_THREAD = 220001
_DEAL_COLOUR, _TROUBLE_COLOUR, _ALL_CLEAR_COLOUR = 0x2E9E6B, 0xE0A030, 0x8A93A3
# A dash makes a list only where a line starts, and a colon an emoji or link only before more text.
_MARKDOWN = re.compile(r"[\\*_~`|>#\[\]<]|^-|:(?=\S)", re.MULTILINE)


def _read_webhook(text: str) -> str:
    try:
        parts = urlsplit(text)
        host = parts.hostname or ""
    except ValueError:
        host = ""
    known = host and ((parts.scheme == "https" and is_within(host, _DOMAINS)) or is_loopback(host))
    if not known or not _WEBHOOK_PATH.fullmatch(parts.path):
        raise InvalidInput("That is no webhook address. One starts with https://discord.com/api/webhooks/.")
    return text


class Discord:
    name = "discord"
    title = "Discord"
    fields = (Field("webhook", "Webhook address", secret="discord_webhook", read=_read_webhook),)

    def __init__(self, post: Post) -> None:
        self._post = post

    async def send(self, message: Message, setup: Setup) -> str:
        import httpx

        # Without `wait` Discord answers "done" even for a message that it drops.
        url = httpx.URL(setup["webhook"]).copy_set_param("wait", "true")
        response = await self._post.send(self.title, str(url), **await asyncio.to_thread(_content, message))
        if response.is_success and (message_id := body_of(response).get("id")):
            return str(message_id)
        raise _failure(response)


def _content(message: Message) -> dict[str, Any]:
    """Blocks. Photos on disk are uploaded: a site's own address may expire, or turn Discord away."""
    payload, files = _payload(message), {}
    for number, (find, embed) in enumerate(zip(message.alert.finds, payload["embeds"], strict=False)):
        if (path := message.photos.get(find.photo)) and (photo := thumbnail(path)):
            files[f"files[{number}]"] = (f"photo{number}.jpg", photo, "image/jpeg")
            embed[_photo_place(message)] = {"url": f"attachment://photo{number}.jpg"}
    return {"data": {"payload_json": json.dumps(payload)}, "files": files} if files else {"json": payload}


def _photo_place(message: Message) -> str:
    return "image" if message.alert.find else "thumbnail"


def _payload(message: Message) -> dict[str, Any]:
    alert = message.alert
    embeds = _embeds(message) if alert.finds else [_notice(message)]
    lines = [f"**{_literal(layout.heading(alert))}**"]
    if alert.finds and (footer := layout.footer(alert, len(embeds))):
        lines.append(_literal(footer))
    return {
        "username": "Scout",
        "content": "\n".join(lines),
        "embeds": embeds,
        "allowed_mentions": {"parse": []},
    }


def _notice(message: Message) -> Embed:
    text = "\n".join(layout.text_lines(message.alert, _DESCRIPTION // 2, utf16_length))
    colour = _ALL_CLEAR_COLOUR if message.alert.all_clear or not message.alert.is_notice else _TROUBLE_COLOUR
    return {"description": _literal(text or layout.heading(message.alert)), "color": colour}


def _embeds(message: Message) -> list[Embed]:
    embeds: list[Embed] = []
    room = _EMBED_TEXT
    for find in message.alert.finds[:_MOST_EMBEDS]:
        embed = _embed(find, message)
        room -= utf16_length(embed["title"] + embed["description"])
        if room < 0:
            break
        embeds.append(embed)
    return embeds


def _embed(find: Find, message: Message) -> Embed:
    price, *rest = map(_literal, layout.details(find, message.now, message.zone))
    link = layout.link(find)
    as_text = [f"<{link}>"] if len(link) > _LONGEST_ADDRESS else []
    lines = layout.fitting([f"**{price}**", *as_text, *rest], _DESCRIPTION, utf16_length)
    embed: Embed = {
        "title": _literal(layout.short(find.title, measure=utf16_length)) or "Untitled",
        "description": "\n".join(lines),
        "color": _DEAL_COLOUR,
    }
    if link and not as_text:
        embed["url"] = link
    if photo := layout.photo_address(find, _LONGEST_ADDRESS):
        embed[_photo_place(message)] = {"url": photo}
    return embed


def _literal(text: str) -> str:
    """At most twice as long. A space of no width keeps a mention from even looking like one."""
    return _MARKDOWN.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def _failure(response: "httpx.Response") -> Undelivered:
    status, body = response.status_code, body_of(response)
    if status == 429:
        wait = wait_asked(response, body.get("retry_after"))
        return Undelivered(Fault.BUSY, "Discord asked Scout to slow down.", wait)
    if status in (401, 403, 404):
        return Undelivered(Fault.REJECTED, "Discord refused the webhook; it may be deleted. Enter a new one.")
    if body.get("code") == _NEEDS_A_THREAD:
        return Undelivered(Fault.REJECTED, "The webhook is a forum's. Make one for a text channel.")
    if status in (400, 413):
        return Undelivered(Fault.REFUSED, f"Discord refused a message (error {status}).")
    return Undelivered(Fault.PASSING, f"Discord has trouble of its own (answer {status}).")
