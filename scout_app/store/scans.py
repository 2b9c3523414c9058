"""The record of scans, and of the requests that each site was sent."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_

from scout_app.model.scan import Scan
from scout_app.store.codec import decode, encode
from scout_app.store.tables import scans, site_requests

SearchKey = tuple[int, str, str, str]  # watch, site, edition, phrase

_KEPT_PER_SEARCH = 10
_SEARCH = scans.c["watch_id", "site", "edition", "phrase"]
_REQUEST_TIMES = (
    select(site_requests.c.at)
    .where(site_requests.c.site == bindparam("site"), site_requests.c.at > bindparam("since"))
    .order_by(site_requests.c.at)
)


def add(connection: Connection, scan: Scan) -> None:
    search = {"watch_id": scan.watch_id, "site": scan.site, "edition": scan.edition, "phrase": scan.phrase}
    outcome = {"origin": scan.origin, "at": scan.at, "healthy": scan.outcome.healthy, "body": encode(scan)}
    connection.execute(insert(scans).values(search | outcome))
    # Failures are counted apart, so that a long outage never pushes out the last success.
    alike = select(scans.c.id).filter_by(**search, origin=scan.origin, healthy=scan.outcome.healthy)
    connection.execute(
        delete(scans).where(scans.c.id.in_(alike.order_by(scans.c.id.desc()).offset(_KEPT_PER_SEARCH)))
    )


def recent(connection: Connection, watch_id: int, limit: int) -> list[Scan]:
    """Newest first."""
    query = select(scans.c.body).where(scans.c.watch_id == watch_id).order_by(scans.c.id.desc()).limit(limit)
    return [decode(Scan, body) for body in connection.scalars(query)]


def last_times(connection: Connection, now: datetime, *, healthy: bool) -> dict[SearchKey, datetime]:
    """When each search last succeeded, or last failed, on the site itself.

    Times after `now` are from before the computer's clock was set back, and say nothing.
    """
    query = (
        select(scans.c.watch_id, scans.c.site, scans.c.edition, scans.c.phrase, func.max(scans.c.at))
        .filter_by(origin="site", healthy=healthy)
        .where(scans.c.at <= now)
        .group_by(*_SEARCH)
    )
    return {
        (watch, site, edition, phrase): at for watch, site, edition, phrase, at in connection.execute(query)
    }


def seen_ids(connection: Connection, search: SearchKey) -> set[int] | None:
    """The listings that a search's last good scans brought; None if it has had none."""
    query = select(scans.c.body).filter_by(origin="site", healthy=True).where(tuple_(*_SEARCH) == search)
    earlier = [decode(Scan, body) for body in connection.scalars(query)]
    return {id_ for scan in earlier for id_ in scan.offer_ids} if earlier else None


def any_success(connection: Connection, watch_id: int) -> bool:
    return (
        connection.scalar(select(scans.c.id).filter_by(watch_id=watch_id, healthy=True).limit(1)) is not None
    )


def forget(connection: Connection, watch_id: int) -> None:
    connection.execute(delete(scans).where(scans.c.watch_id == watch_id))


def note_request(connection: Connection, site: str, at: datetime) -> None:
    connection.execute(insert(site_requests).values(site=site, at=at))
    stale = (site_requests.c.site == site) & (site_requests.c.at < at - timedelta(days=1))
    connection.execute(delete(site_requests).where(stale))


def request_times(connection: Connection, site: str, since: datetime) -> list[datetime]:
    """Oldest first."""
    return list(connection.scalars(_REQUEST_TIMES, {"site": site, "since": since}))
