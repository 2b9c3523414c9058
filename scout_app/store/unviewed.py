"""How many of a watch's cards the buyer has not looked at."""

from datetime import datetime

from sqlalchemy import Connection, func, select

from scout_app.model.listing import Availability
from scout_app.store.groups import group_of
from scout_app.store.tables import listings, verdicts


def count(connection: Connection, watch_id: int, seen_since: datetime) -> tuple[int, datetime | None]:
    """A cross-post of a viewed offer is not new. With the earliest last sighting that bears on the count."""
    cards = (
        select(func.max(verdicts.c.viewed).label("viewed"), func.min(listings.c.last_seen).label("seen"))
        .select_from(verdicts.join(listings))
        .where(verdicts.c.watch_id == watch_id, verdicts.c.rejected_at_stage.is_(None))
        .where(listings.c.availability == Availability.AVAILABLE, ~listings.c.hidden)
        .where(listings.c.last_seen >= seen_since)
        .group_by(group_of)
        .having(~func.min(verdicts.c.viewed))
        .subquery()
    )
    number, earliest = connection.execute(
        select(func.count().filter(~cards.c.viewed), func.min(cards.c.seen))
    ).one()
    return number, earliest
