"""Reading a reply, page or mail that lies in a file."""

import re
from collections import Counter
from datetime import datetime
from pathlib import Path

from scout_app.markets.catalogue import Catalogue
from scout_app.markets.html_page import own_address, parse_html
from scout_app.markets.mail import read_mail
from scout_app.markets.market import Kind, Market
from scout_app.markets.reading import read_reply
from scout_app.markets.toolkit.charsets import decoded
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import MAX_REPLY_BYTES, Reading, Reply
from scout_app.model.watch import SiteChoice

# Scout's own reports begin with what a bare body would lose.
_SAVED_HEAD = re.compile(r"<!-- scout reply: (\d{3}) (\S{0,2000}) -->\r?\n")
_HOST = re.compile(r"https?:\\?/\\?/([a-z0-9.-]{4,80})")


def file_bytes(path: Path, limit: int = MAX_REPLY_BYTES, of: str = "a page") -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InvalidInput(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > limit:
        raise InvalidInput(f"{path.name} is over the limit of {limit // 2**20} MB for {of}.")
    return content


def read_saved(path: Path, site: str, kind: Kind | None, catalogue: Catalogue, now: datetime) -> Reading:
    """`site` is as the user names it, or `email`."""
    if site.strip().lower() in ("email", "e-mail", "mail") or path.suffix.lower() == ".eml":
        return read_mail(file_bytes(path), catalogue, now)
    choice = catalogue.choose(site)
    return read_reply(catalogue[choice.site], saved_reply(path, now), choice.edition, kind)


def saved_reply(path: Path, now: datetime) -> Reply:
    text = decoded(file_bytes(path))
    if head := _SAVED_HEAD.match(text):
        return Reply(text=text[head.end() :], received_at=now, status=int(head[1]), url=head[2])
    return Reply(text=text, received_at=now)


def with_head(reply: Reply) -> str:
    """The reply as a file that `saved_reply` reads back with its status and address."""
    return f"<!-- scout reply: {reply.status} {reply.url} -->\n{reply.text}"


def site_of(reply: Reply, catalogue: Catalogue) -> SiteChoice | None:
    """By the page's own address, else by the known site it links to most, else by whose reader reads it."""
    address = reply.url or own_address(parse_html(reply.text))
    own = _HOST.match(address)
    if own and (choice := catalogue.at_host(own[1])):
        return choice
    hosts = Counter(_HOST.findall(reply.text)).most_common(20)
    linked = (catalogue.at_host(host) for host, _ in hosts)
    readable = (SiteChoice(market.name) for market in catalogue if _reads(market, reply))
    return next(filter(None, linked), None) or next(readable, None)


def _reads(market: Market, reply: Reply) -> bool:
    reading = read_reply(market, reply, "")
    return bool(reading.listings) and not reading.fallback
