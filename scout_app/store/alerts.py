"""Stored alerts, and the costs at which offers were announced."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from scout_app.model.alert import Alert, AlertKind
from scout_app.model.channel import DESKTOP, WAITING, DeliveryState
from scout_app.model.listing import Availability
from scout_app.model.money import Money
from scout_app.store import channels
from scout_app.store.codec import decode, encode, in_batches
from scout_app.store.delivery_tables import deliveries
from scout_app.store.groups import group_of
from scout_app.store.tables import alerts, announcements, listings


def add(connection: Connection, alert: Alert, *, only_on: str = "", everywhere: bool = False) -> None:
    """With a delivery for each channel that wants it, or for the one named.

    A notice about a channel goes through that channel too only with `everywhere`.
    """
    row = insert(alerts).values(
        kind=alert.kind,
        watch_id=alert.watch_id,
        listing_id=alert.offer_id,
        raised_at=alert.raised_at,
        body=encode(alert),
    )
    alert_id = connection.scalar(row.returning(alerts.c.id))
    wishes = {name: settings.state_for(alert) for name, settings in channels.every(connection).items()}
    left_out = DESKTOP if alert.kind is AlertKind.GAME else alert.about_channel
    for name, state in ({only_on: DeliveryState.QUEUED} if only_on else wishes).items():
        if state and (everywhere or name != left_out):
            connection.execute(insert(deliveries).values(alert_id=alert_id, channel=name, state=state))


def every(connection: Connection, latest: int | None = None) -> list[Alert]:
    """Oldest first; with `latest`, only so many of the newest."""
    rows = connection.execute(select(alerts).order_by(alerts.c.id.desc()).limit(latest)).all()
    return [alert_of(row) for row in reversed(rows)]


def latest_about(connection: Connection, listing_ids: Iterable[int]) -> Alert | None:
    about = select(alerts).where(alerts.c.listing_id.in_(listing_ids))
    row = connection.execute(about.order_by(alerts.c.id.desc()).limit(1)).first()
    return alert_of(row) if row else None


def alert_of(row: Row[Any]) -> Alert:
    return replace(decode(Alert, row.body), id=row.id, watch_id=row.watch_id, offer_id=row.listing_id)


def withdraw(connection: Connection, *, listing_ids: Sequence[int] = (), watch_id: int | None = None) -> None:
    """Takes back what still waits about these listings, or for this watch, on every channel."""
    about = alerts.c.listing_id.in_(listing_ids) if watch_id is None else alerts.c.watch_id == watch_id
    waiting = update(deliveries).where(
        deliveries.c.alert_id.in_(select(alerts.c.id).where(about)), deliveries.c.state.in_(WAITING)
    )
    connection.execute(waiting.values(state=DeliveryState.WITHDRAWN))


def no_longer_on_offer(connection: Connection, listing_ids: Sequence[int]) -> set[int]:
    """Those that are sold, reserved, removed or hidden."""
    gone = select(listings.c.id).where(
        (listings.c.availability != Availability.AVAILABLE) | listings.c.hidden
    )
    batches = (gone.where(listings.c.id.in_(batch)) for batch in in_batches(listing_ids))
    return {id_ for batch in batches for id_ in connection.scalars(batch)}


def announce(connection: Connection, costs: Iterable[tuple[int, Money]], *, suspicious: bool = False) -> None:
    rows = [
        {"listing_id": id_, "delivered": cost.plain, "currency": cost.currency, "suspicious": suspicious}
        for id_, cost in costs
    ]
    if rows:
        connection.execute(insert(announcements), rows)


def announced_costs(connection: Connection, *, suspicious: bool = False) -> dict[int, list[Money]]:
    """By cross-post group, under any watch."""
    costs = defaultdict(list)
    query = select(group_of, *announcements.c["delivered", "currency"]).select_from(
        announcements.join(listings)
    )
    for group, amount, currency in connection.execute(query.where(announcements.c.suspicious == suspicious)):
        costs[group].append(Money.of(amount, currency))
    return dict(costs)
