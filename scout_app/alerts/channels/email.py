"""Mail to the buyer through their own provider's SMTP server."""

import asyncio
import re

from scout_app.alerts.channel import Fault, Field, Message, Setup, Undelivered
from scout_app.alerts.post import Post
from scout_app.model.errors import InvalidInput
from scout_app.system.addresses import is_loopback

_SECURITIES = {"tls": "TLS", "starttls": "STARTTLS", "none": "None (this computer only)"}


def _read_host(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._-]+", text):
        raise InvalidInput("Give the server's name alone, such as smtp.gmail.com.")
    return text.lower()


def _read_port(text: str) -> str:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise InvalidInput(f"“{text}” is not a port. The usual ones are 465 and 587.")
    return str(int(text))


def _read_address(text: str) -> str:
    if not re.fullmatch(r"[\w.+'=-]+@[A-Za-z0-9.-]+", text, re.ASCII):
        raise InvalidInput(f"“{text}” is not an e-mail address.")
    return text


class Email:
    name = "email"
    title = "E-mail"
    fields = (
        Field("to", "Send to", read=_read_address),
        Field("host", "SMTP server", read=_read_host),
        Field("security", "Security", default="tls", choices=_SECURITIES),
        Field("port", "Port", "Empty: the usual one.", required=False, read=_read_port),
        Field("username", "User name", "If it is an address, it is the sender too.", required=False),
        Field("password", "App password", required=False, secret="smtp_password"),
    )

    def __init__(self, post: Post) -> None:
        self._post = post

    async def send(self, message: Message, setup: Setup) -> str:
        from scout_app.alerts.channels.smtp import hand_over

        host = setup["host"]
        self._post.require_allowed(host, host)
        if setup["security"] == "none" and not is_loopback(host):
            problem = f"Scout sends nothing to {host} unencrypted. Choose TLS or STARTTLS."
            raise Undelivered(Fault.REJECTED, problem)
        return await asyncio.to_thread(hand_over, message, setup, self._post)
