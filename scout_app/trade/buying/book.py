"""Every change of a purchase's state, each in one transaction with its audit entry and its money."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from sqlalchemy import Connection

from scout_app.model.alert import AlertKind
from scout_app.model.deal import Offer
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import money_text
from scout_app.model.guard import Finding, Guard, Refused, insist
from scout_app.model.listing import Availability
from scout_app.model.money import Money
from scout_app.model.permit import Deed, Permit, Terms
from scout_app.model.purchase import Mode, Purchase, Review, State
from scout_app.model.site_pages import Choice
from scout_app.store import alerts, groups, listings, purchases, values
from scout_app.trade.approvals import Approval, Approvals, Confirmer
from scout_app.trade.audit import Audit, Step
from scout_app.trade.budget import Budget
from scout_app.trade.buying.candidate import Candidate
from scout_app.trade.buying.endings import CANCELLED, Ending, is_failure, unknown
from scout_app.trade.records import Records
from scout_app.trade.switches import Switches

UNFINISHED = (State.PREPARED, State.APPROVED, State.SUBMITTING)
NO_LONGER_OPEN = "This purchase is no longer open. Press Buy again."


class PurchaseBook:
    """Its methods block."""

    def __init__(
        self, records: Records, audit: Audit, approvals: Approvals, budget: Budget, switches: Switches
    ) -> None:
        self._records = records
        self._audit = audit
        self._approvals = approvals
        self._budget = budget
        self._switches = switches

    def get(self, purchase_id: int) -> Purchase:
        with self._records.reading() as connection:
            return existing(connection, purchase_id)

    def choices(self, site: str) -> dict[Choice, str]:
        with self._records.reading() as connection:
            return values.recall(connection, f"choices {site}", dict[Choice, str]) or {}

    def remember_choices(self, site: str, choices: Mapping[Choice, str]) -> None:
        with self._records.writing() as connection:
            values.remember(connection, f"choices {site}", dict(choices))

    def open(self, candidate: Candidate, mode: Mode) -> Purchase:
        offer, watch = candidate.offer, candidate.watch
        purchase = Purchase(
            listing=offer.listing,
            offer_id=offer.id,
            watch_id=watch.id,
            watch=watch.name,
            profile=watch.profile,
            mode=mode,
            began_at=self._records.now(),
        )
        with self._records.writing() as connection:
            purchase = purchases.add(connection, purchase)
            self._audit.write(connection, purchase.trail, Step.ALERT, *_as_alerted(connection, candidate))
        return purchase

    def show(self, purchase: Purchase, review: Review, *, count_failure: bool) -> bool:
        """Records what the buyer is about to see. True if that counted as a failure."""
        refusal = " ".join(finding.text for finding in review.refusals)
        failure = count_failure and review.mode is Mode.ONE_CLICK and is_failure(review.refusals)
        page = review.page
        with self._records.writing() as connection:
            step, text = (Step.REFUSAL, refusal) if refusal else (Step.SHOWN, f"Prepared: {review.mode}.")
            self._audit.write(
                connection, purchase.trail, step, text, _details(review), page.screenshot if page else None
            )
            if page and review.rehearsed:
                self._switches.note_rehearsal(connection, purchase.listing.site, page.recipe_version)
            if failure:
                self._switches.note_failure(connection, refusal)
            note = "The rehearsal passed. Nothing was ordered." if review.rehearsed else refusal
            if (stored := existing(connection, purchase.id)).state is State.PREPARED:
                purchases.change(connection, replace(stored, note=note, total=page.total if page else None))
        return failure

    def approve(self, purchase: Purchase, terms: Terms, by: Confirmer) -> Approval:
        approval = self._approvals.grant(terms, by, purchase.trail)
        with self._records.writing() as connection:
            prepared = _in_state(connection, purchase.id, State.PREPARED)
            purchases.change(
                connection, replace(prepared, state=State.APPROVED, terms=terms, total=terms.amount)
            )
        return approval

    def submit(
        self,
        purchase: Purchase,
        approval: Approval,
        offer: Offer,
        last_guard: Callable[[Connection], Finding] | None = None,
    ) -> Permit:
        """Uses up the approval and reserves the budget, unless a cross-post came first. All or nothing."""
        terms = approval.terms
        assert terms.amount is not None
        with self._records.writing() as connection:
            approved = _in_state(connection, purchase.id, State.APPROVED)
            insist([last_guard(connection)] if last_guard else [])
            commitment = self._budget.reserve(connection, Deed.PURCHASE, offer, terms.amount)
            permit = self._approvals.use(connection, approval, terms)
            text = "Handing over to you." if purchase.mode is Mode.GUIDED else "Submitting the payment."
            self._audit.write(connection, purchase.trail, Step.SUBMIT, text, {"reserved": terms.amount})
            purchases.change(connection, replace(approved, state=State.SUBMITTING, commitment=commitment))
        return permit

    def conclude(self, purchase_id: int, ending: Ending) -> Purchase:
        """The first ending stands."""
        with self._records.writing() as connection:
            purchase = existing(connection, purchase_id)
            return self._end(connection, purchase, ending) if purchase.state in UNFINISHED else purchase

    def abandon(self, purchase_id: int) -> Purchase:
        with self._records.writing() as connection:
            purchase = existing(connection, purchase_id)
            return self._abandon(connection, purchase, "You left without saying how it ended.")

    def note_own_press(self, purchase_id: int, offer: Offer) -> Purchase:
        """The buyer pressed the site's button in Scout's window, so nobody may call it "not paid"."""
        with self._records.writing() as connection:
            purchase = existing(connection, purchase_id)
            if purchase.state not in UNFINISHED:
                return purchase
            cost = offer.verdict.cost
            total = purchase.total or (cost.total if cost else offer.listing.price)
            if purchase.commitment is None and total:
                purchase = replace(purchase, commitment=self._budget.record(connection, offer, total))
            purchase = replace(purchase, mode=Mode.GUIDED, total=total)
            return self._end(connection, purchase, unknown("You pressed the site's own button."))

    def recover(self, connection: Connection) -> None:
        for purchase in purchases.every(connection, *UNFINISHED):
            self._abandon(connection, purchase, "Scout was interrupted during the purchase.")

    def settle(self, purchase_id: int, paid: bool, total: Money | None, order_number: str) -> Purchase:
        if total and total.amount <= 0:
            raise InvalidInput("The total you paid has to be above zero.")
        with self._records.writing() as connection:
            purchase = existing(connection, purchase_id)
            guiding = purchase.mode is Mode.GUIDED and purchase.state is State.SUBMITTING
            if not guiding and purchase.state is not State.UNKNOWN:
                raise InvalidInput(f"There is nothing to settle: this purchase is {purchase.state}.")
            state = State.PAID if paid else State.NOT_PAID
            ending = Ending(
                state, f"You recorded it as {state}.", total=total, order_number=order_number.strip()
            )
            return self._end(connection, purchase, ending, by_buyer=True)

    def _abandon(self, connection: Connection, purchase: Purchase, cause: str) -> Purchase:
        if purchase.state not in UNFINISHED:
            return purchase
        if purchase.state is State.SUBMITTING:
            return self._end(connection, purchase, unknown(cause))
        return self._end(connection, purchase, replace(CANCELLED, note=purchase.note or CANCELLED.note))

    def _end(
        self, connection: Connection, purchase: Purchase, ending: Ending, *, by_buyer: bool = False
    ) -> Purchase:
        headline = ending.state.wording.capitalize()
        details = {"order": ending.order_number, "total": ending.total}
        self._audit.write(connection, purchase.trail, Step.OUTCOME, f"{headline}. {ending.note}", details)
        if purchase.commitment is not None:
            self._account_for(connection, purchase.commitment, ending)
            if not by_buyer:
                paid, total = ending.state is State.PAID, ending.total or purchase.total
                order = f", order {ending.order_number}" if ending.order_number else ""
                receipt = f"\n{money_text(total)}{order}" if paid and total else ""
                text = f"{purchase.listing.title}: {ending.note}{receipt}"
                clean = paid and not ending.mismatch
                self._records.notify(connection, AlertKind.PURCHASE, headline, text, all_clear=clean)
        if purchase.mode is Mode.ONE_CLICK and not by_buyer:
            self._tell_breaker(connection, ending)
        if ending.state is State.PAID:
            self._take_off_the_grid(connection, purchase)
        ended = replace(
            purchase,
            state=ending.state,
            note=ending.note,
            refusals=ending.refusals,
            total=ending.total or purchase.total,
            order_number=ending.order_number,
            ended_at=self._records.now(),
        )
        return purchases.change(connection, ended)

    def _take_off_the_grid(self, connection: Connection, purchase: Purchase) -> None:
        """No scan would say that it has sold, as the site just stops listing it."""
        ids = [each.id for each in listings.known(connection, [purchase.listing.key]).values()]
        for id_, listing in listings.load(connection, ids).items():
            listings.change(connection, id_, replace(listing, availability=Availability.SOLD), None)
        self._records.redraw_boards(connection)

    def _account_for(self, connection: Connection, commitment: int, ending: Ending) -> None:
        if ending.state is State.PAID:
            self._budget.spend(connection, commitment, ending.total)
        elif ending.state is State.UNKNOWN:
            self._budget.doubt(connection, commitment)
        else:
            self._budget.release(connection, commitment)

    def _tell_breaker(self, connection: Connection, ending: Ending) -> None:
        if ending.mismatch:
            self._switches.trip(connection, ending.note)
        elif ending.failure:
            self._switches.note_failure(connection, ending.note)
        elif ending.state is State.PAID:
            self._switches.note_success(connection)


def existing(connection: Connection, purchase_id: int) -> Purchase:
    purchase = purchases.find(connection, purchase_id)
    if purchase is None:
        raise InvalidInput(f"There is no purchase {purchase_id}.")
    return purchase


def _in_state(connection: Connection, purchase_id: int, state: State) -> Purchase:
    purchase = existing(connection, purchase_id)
    if purchase.state is not state:
        raise Refused.by(Guard.APPROVAL, NO_LONGER_OPEN)
    return purchase


def _as_alerted(connection: Connection, candidate: Candidate) -> tuple[str, dict[str, object]]:
    offer = candidate.before
    alert = alerts.latest_about(connection, groups.members(connection, offer.id))
    details: dict[str, object] = {
        "watch": candidate.watch.name,
        "title": offer.listing.title,
        "url": offer.listing.url,
        "price": offer.listing.price,
        "delivered": offer.verdict.cost and offer.verdict.cost.total,
        "raised at": alert and alert.raised_at.isoformat(timespec="seconds"),
    }
    return f"{alert.title}\n{alert.text}" if alert else "Chosen from the grid, without an alert.", details


def _details(review: Review) -> dict[str, object]:
    cost, page = review.offer.verdict.cost, review.page
    details: dict[str, object] = {
        "estimate": cost and cost.total,
        "rise": review.rise,
        "warnings": "; ".join(review.warnings),
        "budget left": review.budget_left,
    }
    if page is None:
        return details
    return details | {
        "item": page.item,
        "seller": page.seller,
        "costs": "; ".join(f"{line.label}: {line.amount}" for line in page.lines),
        "total": page.total,
        "payment method": page.payment_method,
        "recipe": page.recipe_version,
    }
