"""A page's bytes as text."""

import re

from scout_app.markets.toolkit.charsets import codec_named, decoded

_CHARSET = re.compile(r"""charset\s*=\s*["']?([\w-]{2,30})""", re.IGNORECASE)
_HEAD_BYTES = 4096


def page_text(content: bytes, content_type: str = "") -> str:
    """UTF-8 wherever it is valid, since a saved page keeps its old label; else the encoding named."""
    try:
        content.decode()
    except UnicodeDecodeError as error:
        is_cut_short = error.reason == "unexpected end of data"
        named = _CHARSET.search(f"{content_type} {content[:_HEAD_BYTES].decode('latin-1')}")
        if is_cut_short:
            return content.decode("utf-8-sig", "replace")
        if named and (codec := _codec(named[1])):
            return content.decode(codec, "replace")
    return decoded(content)


def _codec(name: str) -> str | None:
    """None for what `decoded` knows better: browsers read Latin-1 as the Western code page."""
    codec = codec_named(name) or "ascii"
    return None if codec.startswith(("utf", "ascii")) or codec == "iso8859-1" else codec
