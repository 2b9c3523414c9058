"""Deciding which offers the buyer is told of, singly or in one summary."""

from collections.abc import Collection, Sequence, Set
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from scout_app.alerts import wording
from scout_app.hunt.boards import Boards
from scout_app.hunt.rulebook import Rulebook
from scout_app.judge.alerting import alert_due, cheapest_fitting
from scout_app.judge.context import Context
from scout_app.model.alert import Alert, AlertKind
from scout_app.model.deal import Board, Deal
from scout_app.model.money import Money
from scout_app.model.watch import Watch
from scout_app.store import alerts, verdicts, watches
from scout_app.store.database import Database
from scout_app.store.watches import Occasion, WatchRecord

_STILL_NEWS = timedelta(days=2)  # an imported row older than this is history
_UNREAD = "Its own page could not be read."


class Due(NamedTuple):
    kind: AlertKind
    deal: Deal
    fresh: bool  # it is new or has changed; else only the typical price has


class News(NamedTuple):
    record: WatchRecord
    board: Board
    pending: Set[int]
    due: Sequence[Due]


class Announcer:
    """Its methods block: call them from a worker thread."""

    def __init__(self, database: Database, rulebook: Rulebook, boards: Boards) -> None:
        self._database = database
        self._rulebook = rulebook
        self._boards = boards

    def news(self, watch_id: int, site: str | None) -> News | None:
        """What would be announced now, of one site or of all. None if there is nothing to weigh."""
        with self._database.reading() as connection:
            record = watches.find(connection, watch_id)
            waiting = verdicts.pending(connection, watch_id)
        if record and record.watch.research:
            if waiting or record.summary_due:
                self._pass_over(watch_id, list(waiting))
            return None
        pending = {id_ for id_, its_site in waiting.items() if site in (None, its_site)}
        if record is None or not (pending or record.summary_due or self._has_become_ready(record)):
            return None
        board = self._boards.to_alert(watch_id)
        with self._database.reading() as connection:
            due = self._due(connection, record, board, pending, waiting.keys())
        return News(record, board, pending, due)

    def announce(self, news: News, *, pages_were_tried: bool = False) -> bool:
        """Whether anything was raised. Alerts and the record of them are one transaction."""
        watch, now = news.record.watch, self._rulebook.now()
        with self._database.writing() as connection:
            record = watches.find(connection, watch.id)
            if record is None or record.watch != watch:
                return False
            if watch.is_snoozed(now):
                watches.want_summary(connection, watch.id, Occasion.CATCH_UP)
                return False
            # Asked again under the write lock: another watch may have announced the same offer meanwhile.
            waiting = verdicts.pending(connection, watch.id).keys()
            due = self._due(connection, record, news.board, news.pending, waiting)
            raised = self._alerts(record, news.board, due, _UNREAD if pages_were_tried else "")
            for alert in raised:
                alerts.add(connection, alert)
            for bait in (False, True):
                deals = (each.deal for each in due if each.deal.bait == bait)
                alerts.announce(
                    connection, ((d.offer.id, d.delivered) for d in deals if d.delivered), suspicious=bait
                )
            verdicts.mark(connection, watch.id, list(news.pending), pending=False)
            watches.mark(
                connection, watch.id, summary_due=None, was_ready=record.was_ready or news.board.ready
            )
        return bool(raised)

    def _has_become_ready(self, record: WatchRecord) -> bool:
        return not record.was_ready and self._boards.top(record.watch.id, 0).ready

    def _pass_over(self, watch_id: int, ids: Sequence[int]) -> None:
        """If research is turned off, that edit brings one overview instead of all that was ever new."""
        with self._database.writing() as connection:
            record = watches.find(connection, watch_id)
            if record and record.watch.research:
                verdicts.mark(connection, watch_id, ids, pending=False)
                watches.mark(connection, watch_id, summary_due=None)

    def _due(
        self,
        connection: Connection,
        record: WatchRecord,
        board: Board,
        pending: Set[int],
        waiting: Set[int],
    ) -> list[Due]:
        context, now = self._rulebook.context(), self._rulebook.now()
        # Kept apart, so that a mistyped price which is then corrected can still be a deal.
        announced = {bait: alerts.announced_costs(connection, suspicious=bait) for bait in (False, True)}
        # An edit, or a typical price that has just become ready, can make a deal of an offer seen before.
        look_back = record.summary_due is Occasion.EDIT or (board.ready and not record.was_ready)
        cheapest = _cheapest_before(board, waiting)
        due = []
        for deal in board.deals:
            ids = [offer.id for offer in deal.offers]
            fresh = not pending.isdisjoint(ids)
            is_weighed = fresh or (look_back and waiting.isdisjoint(ids))
            if is_weighed and now - deal.offer.last_seen < _STILL_NEWS:
                told = announced[deal.bait].get(deal.offer.group)
                alerted_at = _lowest(told, context) if told else None
                kind = alert_due(
                    deal, board, record.watch, context, alerted_at=alerted_at, cheapest_before=cheapest
                )
                if kind:
                    due.append(Due(kind, deal, fresh))
        return due

    def _alerts(self, record: WatchRecord, board: Board, due: Sequence[Due], caveat: str) -> list[Alert]:
        watch, catalogue, now = record.watch, self._rulebook.catalogue, self._rulebook.now()
        finds = [each for each in due if each.kind is not AlertKind.SUSPICIOUS]
        if record.summary_due in (Occasion.FIRST_SCAN, Occasion.EDIT):
            worth_a_look = [each.deal for each in finds if each.kind is not AlertKind.CHEAPEST]
            return [wording.overview(watch, board, worth_a_look, catalogue, now)]
        if record.summary_due and len(finds) > 1:
            together = finds
        else:
            together = [each for each in finds if not each.fresh]
        summed_up = {each.deal.offer.id for each in together}
        raised = [self._alert(each, watch, caveat) for each in due if each.deal.offer.id not in summed_up]
        if together:
            raised.append(wording.catch_up(watch, [each.deal for each in together], catalogue, now))
        return raised

    def _alert(self, due: Due, watch: Watch, caveat: str) -> Alert:
        caveat = "" if due.deal.listing.detailed else caveat
        return wording.offer_alert(
            due.kind, due.deal, watch, self._rulebook.catalogue, self._rulebook.now(), caveat=caveat
        )


def _lowest(costs: Collection[Money], context: Context) -> Money | None:
    return min(filter(None, map(context.at_home, costs)), default=None)


def _cheapest_before(board: Board, waiting: Collection[int]) -> Money | None:
    earlier = tuple(deal for deal in board.deals if deal.offer.id not in waiting)
    return cheapest_fitting(replace(board, deals=earlier))
