"""Push messages through ntfy.sh, or a server of the buyer's own."""

import ipaddress
import json
import re
from datetime import timedelta
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from scout_app.alerts import layout
from scout_app.alerts.channel import Fault, Field, Message, Setup, Undelivered
from scout_app.alerts.post import Post, body_of, wait_asked
from scout_app.model.errors import InvalidInput
from scout_app.system.addresses import is_loopback

if TYPE_CHECKING:
    import httpx

_SERVICE = "the ntfy server"
_MESSAGE_BYTES = 4000  # over 4096 it would become an attachment
_BODY_BYTES = 8000  # of 8192
_MOST_ACTIONS = 3
_LONGEST_PHOTO_ADDRESS = 1000
_DAILY_QUOTA, _TOO_MANY_SIGN_INS = 42908, 42909
_QUOTA_PAUSE = timedelta(hours=2)
_HOME_SUFFIXES = (".local", ".lan", ".home.arpa", ".internal")


def _read_server(text: str) -> str:
    address = text if "://" in text else f"https://{text}"
    try:
        parts = urlsplit(address)
        plain = parts.scheme in ("http", "https") and parts.username is None and parts.port != 0
    except ValueError:
        plain = False
    if not plain or not parts.hostname or " " in address or parts.path.strip("/") or parts.query:
        raise InvalidInput("Give the server's address alone, such as https://ntfy.sh, without the topic.")
    if parts.scheme == "http" and not _is_at_home(parts.hostname):
        raise InvalidInput("Outside your home network the server's address must start with https://.")
    return f"{parts.scheme}://{parts.netloc}"


def _is_at_home(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return is_loopback(host) or "." not in host or host.endswith(_HOME_SUFFIXES)


def _read_topic(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", text):
        raise InvalidInput("A topic is up to 64 letters, digits, - or _.")
    return text


def _read_token(text: str) -> str:
    if not re.fullmatch(r"[!-~]+", text):
        raise InvalidInput("An access token is one word that starts with tk_.")
    return text


class Ntfy:
    name = "ntfy"
    title = "ntfy"
    fields = (
        Field("server", "Server", default="https://ntfy.sh", read=_read_server),
        Field("topic", "Topic", secret="ntfy_topic", read=_read_topic),
        Field(
            "token",
            "Access token",
            "Only if the server asks for one.",
            required=False,
            secret="ntfy_token",
            read=_read_token,
        ),
    )

    def __init__(self, post: Post) -> None:
        self._post = post

    async def send(self, message: Message, setup: Setup) -> str:
        headers = {"Authorization": f"Bearer {setup['token']}"} if setup["token"] else {}
        body = _encoded(_publication(message, setup["topic"]))
        response = await self._post.send(_SERVICE, f"{setup['server']}/", content=body, headers=headers)
        if response.is_success and (message_id := body_of(response).get("id")):
            return str(message_id)
        raise _failure(response)


def _publication(message: Message, topic: str) -> dict[str, object]:
    alert = message.alert
    publication: dict[str, object] = {
        "topic": topic,
        "title": layout.heading(alert),
        "message": layout.plain_text(message, _MESSAGE_BYTES, _json_length),
        "priority": 4 if alert.find and alert.is_urgent else 2 if alert.is_recovery else 3,
    }
    if alert.finds and (photo := layout.photo_address(alert.finds[0], _LONGEST_PHOTO_ADDRESS)):
        publication |= {"attach": photo, "filename": "photo.jpg"}
    labels = ["Open the listing"] if alert.find else [f"Open no. {n + 1}" for n in range(_MOST_ACTIONS)]
    buttons = [
        {"action": "view", "label": label, "url": layout.link(find)}
        for label, find in zip(labels, alert.finds, strict=False)
        if find.link
    ]
    for extra in ({"click": buttons[0]["url"]}, {"actions": buttons}) if buttons else ():
        if len(_encoded(publication | extra)) <= _BODY_BYTES:  # the text holds the links too
            publication |= extra
    return publication


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="replace")


def _json_length(text: str) -> int:
    return len(_encoded(text))


def _failure(response: "httpx.Response") -> Undelivered:
    status, code = response.status_code, body_of(response).get("code")
    if status in (401, 403) or code == _TOO_MANY_SIGN_INS:
        return Undelivered(Fault.REJECTED, "The ntfy server refused the access token, or wants one.")
    if code == _DAILY_QUOTA:
        return Undelivered(Fault.BUSY, "The ntfy server's messages for today are used up.", _QUOTA_PAUSE)
    if status == 429:
        return Undelivered(Fault.BUSY, "The ntfy server asked Scout to slow down.", wait_asked(response))
    if status >= 500:
        return Undelivered(Fault.PASSING, f"The ntfy server has trouble of its own (error {status}).")
    if isinstance(code, int) and status in (400, 413):
        return Undelivered(Fault.REFUSED, f"The ntfy server refused a message (error {code}).")
    return Undelivered(Fault.REJECTED, "That address does not answer as an ntfy server does. Check it.")
