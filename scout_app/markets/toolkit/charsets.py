"""Bytes as text: by the encoding that a page or a mail names, or by what the bytes look like."""

import codecs

# Python knows these too. They fail, take time by the square, or make halves of characters.
_NOT_FOR_DOCUMENTS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


def codec_named(name: str | None) -> str | None:
    """Python's name for it; None for what no document is written in."""
    try:
        codec = codecs.lookup(name or "").name
        b"a".decode(codec, "replace")
    except (LookupError, ValueError):
        return None
    return None if codec in _NOT_FOR_DOCUMENTS else codec


def decoded(content: bytes) -> str:
    """As Windows saves text: UTF-8, UTF-16, the Western code page, or UTF-8 with a few bytes of that page."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if content[1:4:2] == b"\0\0":  # UTF-16 without its mark
        return content.decode("utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        if content.startswith(codecs.BOM_UTF8) or _is_mostly_utf8(content):
            return content.decode("utf-8-sig", "surrogateescape").translate(_STRAY_BYTES)
        return content.decode("cp1252", "replace")


def _is_mostly_utf8(content: bytes) -> bool:
    """Not by one character: the code page's `groß“` ends in valid UTF-8 by chance."""
    text = content.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return beyond_ascii > 2 * text.count("\ufffd")
