"""How long a site asks to be left alone."""

from collections.abc import Mapping
from datetime import datetime, timedelta


def retry_after(headers: Mapping[str, str], now: datetime) -> timedelta | None:
    """`Retry-After` holds seconds or a date. Header names are in lower case."""
    from email.utils import parsedate_to_datetime

    value = headers.get("retry-after", "").strip()
    try:
        return timedelta(seconds=int(value)) if value.isdecimal() else parsedate_to_datetime(value) - now
    except (ValueError, TypeError, OverflowError):
        return None
