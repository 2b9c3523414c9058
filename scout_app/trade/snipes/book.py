"""Recording snipes: each change, its audit entry and its money in one transaction."""

from dataclasses import replace

from sqlalchemy import Connection

from scout_app.model.alert import AlertKind
from scout_app.model.guard import Guard, Refused, insist
from scout_app.model.permit import Deed, Permit
from scout_app.model.snipe import Snipe, SnipeState
from scout_app.store import snipes
from scout_app.trade.approvals import Approval, Approvals
from scout_app.trade.audit import Audit, Step
from scout_app.trade.budget import Budget
from scout_app.trade.records import Records
from scout_app.trade.snipes.auction import Auctions
from scout_app.trade.snipes.gixen import Held
from scout_app.trade.snipes.plan import Plan, Planner, Way, free_group, group_of
from scout_app.trade.snipes.wording import sentence

OUTDONE = "Another auction of its group was won."
_NOTICES = {
    SnipeState.WON: "You won an auction",
    SnipeState.LOST: "An auction was not won",
    SnipeState.UNKNOWN: "An auction may have been won",
}


def trail_of(plan: Plan) -> str:
    """Until there is a snipe."""
    return f"auction {plan.terms.listing_key[2]}"


class Book:
    """Its methods block."""

    def __init__(
        self,
        records: Records,
        audit: Audit,
        approvals: Approvals,
        budget: Budget,
        planner: Planner,
        auctions: Auctions,
    ) -> None:
        self._records = records
        self._audit = audit
        self._approvals = approvals
        self._budget = budget
        self._planner = planner
        self._auctions = auctions

    def every(self) -> list[Snipe]:
        with self._records.reading() as connection:
            return snipes.every(connection)

    def begin(self, plan: Plan, approval: Approval, held: Held | None, note: str) -> tuple[Snipe, Permit]:
        """Checks every guard again, uses up the approval and reserves the cost. Raises `Refused`."""
        wish, offer = plan.wish, plan.wish.auction.candidate.offer
        with self._records.writing() as connection:
            current = self._planner.plan(connection, wish, self._records.now())
            insist(current.findings)
            permit = self._approvals.use(connection, approval, current.terms)
            assert wish.cost is not None  # a guard
            snipe = Snipe(
                watch_id=offer.watch_id,
                listing=offer.listing,
                ends_at=wish.auction.ends_at,
                maximum=wish.maximum,
                delivered=wish.cost.total,
                state=SnipeState.REHEARSED,
            )
            if current.way is not Way.REHEARSAL:
                snipe = replace(
                    snipe,
                    state=SnipeState.UNCONFIRMED if held else SnipeState.BY_HAND,
                    group=_group_number(connection, offer.watch_id, held) if wish.grouped else 0,
                    commitment=self._budget.reserve(connection, Deed.SNIPE, offer, snipe.delivered),
                    account=held.login.account if held else "",
                    note=note,
                )
            snipe = snipes.add(connection, snipe)
            text = "Asking Gixen to add it." if held else sentence(snipe)
            self._audit.write(connection, snipe.trail, Step.SUBMIT, text, _details(snipe, approval.id))
        return snipe, permit

    def move(self, before: Snipe, after: Snipe, *, quietly: bool = False) -> Snipe:
        """`quietly`: the buyer is looking at it, and needs no notification."""
        if after == before:
            return after
        paid = after.final_price if after.state is SnipeState.WON else None
        if paid or after.maximum != before.maximum:
            cost = self._auctions.cost(after.listing, paid or after.maximum)
            after = replace(after, delivered=cost.total if cost else after.delivered)
        with self._records.writing() as connection:
            self._write(connection, after)
            if after.state is SnipeState.WON and before.state is not SnipeState.WON:
                self._call_off_group(connection, after)
            if not quietly and (title := _notice(before, after)):
                text = f"{after.listing.title}\n{sentence(after)}"
                calm = after.state in (SnipeState.WON, SnipeState.REHEARSED)
                self._records.notify(connection, AlertKind.PURCHASE, title, text, all_clear=calm)
        return after

    def _write(self, connection: Connection, snipe: Snipe) -> None:
        snipes.change(connection, snipe)
        step = Step.STEP if snipe.state.may_bid else Step.OUTCOME
        self._audit.write(connection, snipe.trail, step, sentence(snipe), _details(snipe))
        if snipe.commitment:
            self._account_for(connection, snipe)

    def _call_off_group(self, connection: Connection, won: Snipe) -> None:
        """Gixen should do so itself. Scout makes sure."""
        for other in group_of(snipes.every(connection), won.watch_id):
            if other.group == won.group and other.state.may_bid and self._records.now() < other.ends_at:
                self._write(connection, replace(other, state=SnipeState.CANCELLING, note=OUTDONE))

    def _account_for(self, connection: Connection, snipe: Snipe) -> None:
        if snipe.state is SnipeState.WON:
            self._budget.spend(connection, snipe.commitment, snipe.delivered)
        elif snipe.state is SnipeState.UNKNOWN:
            self._budget.doubt(connection, snipe.commitment)
        elif snipe.state.may_bid:  # its maximum may have been changed at Gixen
            self._budget.hold(connection, snipe.commitment, snipe.delivered)
        else:
            self._budget.release(connection, snipe.commitment)


def _group_number(connection: Connection, watch_id: int, held: Held | None) -> int:
    every = snipes.every(connection)
    if members := group_of(every, watch_id):
        return members[-1].group
    taken = {snipe.group for snipe in every if snipe.state.is_open}
    number = free_group(taken | {row.group for row in held.rows.values()} if held else taken)
    if number is None:
        raise Refused.by(Guard.ONCE, "All of Gixen's groups are in use. Clear finished snipes there.")
    return number


def _notice(before: Snipe, after: Snipe) -> str:
    if after.state is SnipeState.REHEARSED:
        return "A rehearsed auction has ended"
    dropped = (before.state, after.state) == (SnipeState.SCHEDULED, SnipeState.UNCONFIRMED)
    if dropped or after.maximum != before.maximum:
        return "A snipe has changed at Gixen"
    return _NOTICES.get(after.state, "") if after.state is not before.state else ""


def _details(snipe: Snipe, approval: int | None = None) -> dict[str, object]:
    return {
        "approval": approval,
        "state": snipe.state,
        "title": snipe.listing.title,
        "item": snipe.item,
        "maximum": snipe.maximum,
        "delivered": snipe.delivered,
        "group": snipe.group or None,
        "final price": snipe.final_price,
    }
