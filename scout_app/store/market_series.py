"""Series: a change of a watch's criteria ends one and starts the next."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from scout_app.judge.context import Context
from scout_app.model.market import History, Series
from scout_app.model.watch import Watch
from scout_app.store.codec import decode, encode
from scout_app.store.market_history import Start, read_history
from scout_app.store.market_tables import ended_series
from scout_app.store.tables import listings

_UNDONE_WITHIN = timedelta(days=1)


def sampled_by(watch: Watch) -> Watch:
    """What decides which listings count. Price limits do not: an offer beyond them counts too."""
    return Watch(
        name="",
        phrases=tuple(sorted(phrase.casefold() for phrase in watch.phrases)),
        sites=tuple(sorted(watch.sites, key=repr)),
        require=tuple(sorted(watch.require)),
        exclude=tuple(sorted(watch.exclude)),
        profile=watch.profile,
        conditions=tuple(sorted(watch.conditions)),
        seller_kind=watch.seller_kind,
        delivery=watch.delivery,
        max_km=watch.max_km,
        checks=watch.checks,
    )


def note_edit(connection: Connection, before: Watch, after: Watch, context: Context, now: datetime) -> None:
    """Before the listings are judged again. An edit that is soon taken back leaves the series whole."""
    if sampled_by(before) == sampled_by(after):
        return
    newest = select(ended_series).filter_by(watch_id=before.id).order_by(ended_series.c.id.desc())
    last = connection.execute(newest.limit(1)).first()
    if last and now - last.ended_at < _UNDONE_WITHIN and decode(Watch, last.terms) == sampled_by(after):
        connection.execute(delete(ended_series).filter_by(id=last.id))
        return
    history = present(connection, before.id, context, now)
    if history.stints or history.sales:
        row = insert(ended_series).values(
            watch_id=before.id,
            ended_at=now,
            newest_then=connection.scalar(select(func.max(listings.c.id))),
            terms=encode(sampled_by(before)),
            body=_encoded(history),
        )
        connection.execute(row)


def _encoded(history: History) -> str:
    """A stint at a time: one call for thousands of them would stop every other thread."""
    stints, rest = ",".join(map(encode, history.stints)), encode(replace(history, stints=(), leaving=0))
    return f'{{"stints":[{stints}],{rest[1:]}'


def every(connection: Connection, watch: Watch) -> tuple[Series, ...]:
    """Newest first, so the present one leads."""
    rows = select(*ended_series.c["id", "ended_at", "terms"]).filter_by(watch_id=watch.id).order_by("id")
    found, since = [], None
    for row in connection.execute(rows):
        found.append(
            Series(id=row.id, phrases=decode(Watch, row.terms).phrases, since=since, until=row.ended_at)
        )
        since = row.ended_at
    return Series(phrases=watch.phrases, since=since), *reversed(found)


def present(connection: Connection, watch_id: int, context: Context, now: datetime) -> History:
    ends = select(*ended_series.c["ended_at", "newest_then"]).filter_by(watch_id=watch_id)
    last = connection.execute(ends.order_by(ended_series.c.id.desc()).limit(1)).first()
    return read_history(connection, watch_id, Start(*last) if last else None, context, now)


def ended(connection: Connection, series_id: int) -> History:
    """In the home currency of its time."""
    return decode(
        History, connection.execute(select(ended_series.c.body).filter_by(id=series_id)).scalar_one()
    )
