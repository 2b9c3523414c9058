"""Where a watch's last scans lost their listings: the answer to "why is nothing arriving?"."""

from collections.abc import Collection
from dataclasses import dataclass

from scout_app.model.deal import Action, Board
from scout_app.model.scan import Scan
from scout_app.model.verdict import Stage
from scout_app.store import scans
from scout_app.store.database import Database

STEPS = ("fetched", "relevant", "fits", "in budget", "deal")
_SCANS_SHOWN = 20
_STEPS_PASSED = {Stage.RELEVANCE: 1, Stage.FIT: 2, Stage.BUDGET: 3, Stage.AVAILABILITY: 4}

Funnel = dict[str, tuple[int, ...]]  # each step with the offers that reached it


@dataclass(frozen=True, slots=True)
class ScanHistory:
    total: Funnel
    scans: tuple[tuple[Scan, Funnel], ...]  # newest first


def scan_history(database: Database, watch_id: int, board: Board) -> ScanHistory:
    """Counted by today's verdicts, so that a number always agrees with the listings it opens."""
    with database.reading() as connection:
        recent = scans.recent(connection, watch_id, _SCANS_SHOWN)
    passed = _steps_passed(board)
    total = _funnel({offer_id for scan in recent for offer_id in scan.offer_ids}, passed)
    return ScanHistory(total, tuple((scan, _funnel(scan.offer_ids, passed)) for scan in recent))


def _steps_passed(board: Board) -> dict[int, int]:
    passed = {}
    for deal in (*board.filtered, *board.deals):
        for offer in deal.offers:
            rejection = offer.verdict.rejection or deal.rejection
            if rejection:
                passed[offer.id] = _STEPS_PASSED[rejection.stage]
            else:
                passed[offer.id] = len(STEPS) - (deal.action is not Action.ALERT)
    return passed


def _funnel(ids: Collection[int], passed: dict[int, int]) -> Funnel:
    return {step: tuple(i for i in ids if passed.get(i, 1) > index) for index, step in enumerate(STEPS)}
