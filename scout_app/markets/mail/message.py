"""Takes an `.eml` file, or a bare HTML body, apart."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime
from html import escape
from itertools import count

from scout_app.markets.html_page import squeeze
from scout_app.markets.toolkit.charsets import codec_named, decoded

_HEADER_START = re.compile(rb"From |[A-Za-z][A-Za-z0-9_-]{0,76}:")
_ADDRESS = re.compile(r"(https?://[^\s<>\"]+)")
_MAX_HEADER = 2000
_MAX_PARTS = 200
_MAX_LINES = 400_000  # an attachment of 20 MB has 280,000
_MAX_DEPTH = 10


class TooManyParts(Exception):
    """Or lines: more than any mail that a site sends."""


class _Part(Message):
    """Python's parser holds each line against every boundary above it, and reads a header by its square."""

    depth = 0

    def attach(self, payload: "Message | str") -> None:
        assert isinstance(payload, _Part)
        payload.depth = self.depth + 1
        if payload.depth > _MAX_DEPTH:
            raise RecursionError
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        super().set_raw(name, value[:_MAX_HEADER])


@dataclass(frozen=True, slots=True)
class Mail:
    html: str
    sender_domain: str | None = None  # None for a bare body
    subject: str = ""
    sent_at: datetime | None = None
    forged: bool = False  # by the word of the user's own mail server


def open_mail(data: bytes) -> Mail:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8).lstrip()
    if not _HEADER_START.match(data):
        return Mail(_decoded(data, None))
    whole = _parsed(data)
    message = next((part.get_payload(0) for part in whole.walk() if _is_attached_mail(part)), whole)
    assert isinstance(message, Message)
    return Mail(
        html=_body(message),
        sender_domain=parseaddr(_raw_header(message, "From"))[1].rpartition("@")[2].lower(),
        subject=_subject(message),
        sent_at=_sent_at(message),
        # Only the topmost verdict: the sender can write those below it.
        forged="dmarc=fail" in _raw_header(message, "Authentication-Results").lower(),
    )


def _parsed(data: bytes) -> Message:
    made = count(1)

    def part() -> _Part:
        if next(made) > _MAX_PARTS:
            raise TooManyParts
        return _Part()

    if max(data.count(b"\n"), data.count(b"\r")) > _MAX_LINES:
        raise TooManyParts
    # The lenient old policy: the newer one raises on some malformed headers.
    return message_from_bytes(data, part, policy=policy.compat32)


def _is_attached_mail(part: Message) -> bool:
    return part.get_content_type() == "message/rfc822" and part.is_multipart()


def _raw_header(message: Message, name: str) -> str:
    value = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    return squeeze(_decoded(value.encode("ascii", "surrogateescape")[:_MAX_HEADER], None))


def _subject(message: Message) -> str:
    raw = _raw_header(message, "Subject")
    try:
        parts = decode_header(raw)
    except HeaderParseError:
        return raw
    return squeeze("".join(part if isinstance(part, str) else _decoded(part, code) for part, code in parts))


def _sent_at(message: Message) -> datetime | None:
    try:
        moment = parsedate_to_datetime(_raw_header(message, "Date"))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        return None


def _body(message: Message) -> str:
    for kind in ("text/html", "text/plain"):
        for part in message.walk():
            if part.get_content_type() == kind and isinstance(data := part.get_payload(decode=True), bytes):
                text = _decoded(data, part.get_content_charset())
                return text if kind == "text/html" else _as_html(text)
    return ""


def _decoded(data: bytes, charset: str | None) -> str:
    # Mail that calls itself Latin-1 is written in Windows-1252, which has the euro sign.
    declared = "cp1252" if charset in ("iso-8859-1", "latin1") else codec_named(charset)
    if declared:
        with suppress(ValueError):
            return data.decode(declared)
    return decoded(data)


def _as_html(text: str) -> str:
    """Each paragraph becomes a block, each address a link."""
    lines = (_linked(line) + "<br>" if line.strip() else "</div><div>" for line in text.splitlines())
    return f"<div>{''.join(lines)}</div>"


def _linked(line: str) -> str:
    pieces = map(escape, _ADDRESS.split(line))
    return "".join(f'<a href="{piece}"></a>' if index % 2 else piece for index, piece in enumerate(pieces))
