"""How far each alert has come on each channel."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, select, update
from sqlalchemy.dialects.sqlite import insert

from scout_app.model.channel import WAITING, DeliveryState, Dispatch
from scout_app.store import channels
from scout_app.store.alerts import alert_of
from scout_app.store.codec import in_batches
from scout_app.store.delivery_tables import deliveries
from scout_app.store.tables import alerts


def on_channel(
    connection: Connection, channel: str, states: Collection[DeliveryState], since: datetime | None = None
) -> list[Dispatch]:
    """Oldest first. With `since`, only of alerts raised from then on."""
    recent = [alerts.c.raised_at >= since] if since else []
    return _load(connection, deliveries.c.channel == channel, deliveries.c.state.in_(states), *recent)


def count_waiting(connection: Connection, channel: str) -> int:
    query = select(func.count()).where(deliveries.c.channel == channel, deliveries.c.state.in_(WAITING))
    return connection.scalar(query) or 0


def channels_with_work(connection: Connection) -> set[str]:
    """Those on which something waits, or whose digest may fall due."""
    known = channels.every(connection)
    waiting = select(deliveries.c.channel).distinct().where(deliveries.c.state.in_(WAITING))
    return {*connection.scalars(waiting), *(name for name, its in known.items() if its.on and its.digest)}


def of_alerts_from(connection: Connection, first_alert_id: int) -> list[Dispatch]:
    return _load(connection, deliveries.c.alert_id >= first_alert_id)


def hold_finds_since(connection: Connection, since: datetime) -> None:
    """On every channel, so that they go out as one message."""
    queued = _load(connection, deliveries.c.state == DeliveryState.QUEUED, alerts.c.raised_at >= since)
    move(connection, [each for each in queued if not each.alert.is_notice], DeliveryState.HELD, since)


def hold_what_waited(connection: Connection, until: datetime) -> None:
    """What was still queued when the hunt broke off, so that it does not grow too old meanwhile."""
    queued = _load(connection, deliveries.c.state == DeliveryState.QUEUED, alerts.c.raised_at <= until)
    move(connection, queued, DeliveryState.HELD, until)


def move(
    connection: Connection,
    moved: Sequence[Dispatch],
    state: DeliveryState,
    now: datetime,
    *,
    note: str = "",
    message_id: str = "",
) -> None:
    """What was withdrawn meanwhile stays so, unless it did go out."""
    still = [] if state is DeliveryState.SENT else [deliveries.c.state.in_(WAITING)]
    settled_at = None if state in WAITING else now
    for batch in in_batches([each.id for each in moved]):
        rows = update(deliveries).where(deliveries.c.id.in_(batch), *still)
        connection.execute(rows.values(state=state, note=note, message_id=message_id, settled_at=settled_at))


def count_attempt(connection: Connection, tried: Sequence[Dispatch]) -> None:
    for batch in in_batches([each.id for each in tried]):
        rows = update(deliveries).where(deliveries.c.id.in_(batch))
        connection.execute(rows.values(attempts=deliveries.c.attempts + 1))


def reroute(connection: Connection, dispatch: Dispatch) -> bool:
    """Queues its alert on every other channel that is on. False if all of them had it already."""
    changed = 0
    for name, settings in channels.every(connection).items():
        if settings.on and name not in (dispatch.channel, dispatch.alert.about_channel):
            row = insert(deliveries).values(
                alert_id=dispatch.alert.id, channel=name, state=DeliveryState.QUEUED
            )
            changed += connection.execute(
                row.on_conflict_do_update(
                    index_elements=["alert_id", "channel"],
                    set_={"state": DeliveryState.QUEUED},
                    where=deliveries.c.state == DeliveryState.FOR_DIGEST,
                )
            ).rowcount
    return changed > 0


def _load(connection: Connection, *which: ColumnElement[bool]) -> list[Dispatch]:
    own = deliveries.c["channel", "state", "attempts", "note", "message_id", "settled_at"]
    query = select(alerts, deliveries.c.id.label("delivery_id"), *own).join_from(alerts, deliveries)
    return [
        Dispatch(
            id=row.delivery_id,
            alert=alert_of(row),
            channel=row.channel,
            state=DeliveryState(row.state),
            attempts=row.attempts,
            note=row.note,
            message_id=row.message_id,
            settled_at=row.settled_at,
        )
        for row in connection.execute(query.where(*which).order_by(alerts.c.id, deliveries.c.id))
    ]
