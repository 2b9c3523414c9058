"""An offer as it stands now, and what that allows."""

import asyncio
from dataclasses import dataclass, replace

from scout_app.hunt.scout import Scout
from scout_app.model.deal import Deal, Offer
from scout_app.model.errors import InvalidInput
from scout_app.model.fit import Fit
from scout_app.model.guard import Finding, Guard
from scout_app.model.listing import Availability, PriceKind
from scout_app.model.verdict import Stage
from scout_app.model.watch import Watch
from scout_app.store import groups, purchases


@dataclass(frozen=True, slots=True)
class Candidate:
    watch: Watch
    deal: Deal  # the card it is on, perhaps as a cross-post
    offer: Offer
    before: Offer  # as it was when the buyer pressed Buy
    read_again: bool = False

    def findings(self) -> list[Finding]:
        """What rules out buying it in any way."""
        return [self._for_sale(), self._fits()]

    def doubt(self) -> str:
        """Why only the buyer may press the site's buttons; empty if there is no such reason."""
        listing, verdict = self.offer.listing, self.offer.verdict
        priced = listing.price_kind in (PriceKind.FIXED, PriceKind.NEGOTIABLE) and verdict.cost
        reasons = (
            (not priced, "It has no fixed price."),
            (listing.protected is False, "It cannot be paid through buyer protection."),
            (listing.availability is Availability.RESERVED, "It is reserved, perhaps for you."),
            (self.deal.bait, "It is suspiciously cheap."),
            (not self.read_again, "Scout could not read the listing again just now."),
        )
        return self.unconfirmed() or next((text for holds, text in reasons if holds), "")

    def unconfirmed(self) -> str:
        """Why it may not be the item that the watch asks for; empty if Scout is sure enough."""
        verdict = self.offer.verdict
        if verdict.fit and verdict.fit.fit is Fit.UNKNOWN:
            return "It is not known whether it fits."
        sure = verdict.confidence.reaches(self.watch.min_confidence) and not verdict.unread
        return "" if sure else "Scout is not sure enough that this is what you are after."

    def warnings(self) -> tuple[str, ...]:
        listing, verdict = self.offer.listing, self.offer.verdict
        found = [*(self.deal.warnings if self.deal.offer.id == self.offer.id else ()), *verdict.warnings]
        if listing.title != self.before.listing.title:
            found.append(f"Its title was “{self.before.listing.title}” when Scout last saw it")
        if listing.protected is False:
            found.append("No buyer protection: pay only when you hold the item")
        if verdict.rejection and verdict.rejection.stage is Stage.BUDGET:
            found.append(verdict.rejection.reason)
        return tuple(dict.fromkeys(found))

    def _for_sale(self) -> Finding:
        listing, seller = self.offer.listing, self.before.listing.seller
        if listing.availability in (Availability.SOLD, Availability.REMOVED):
            return Finding(Guard.LISTING, False, f"The listing has been {listing.availability}.")
        if seller.id and listing.seller.id and seller.id != listing.seller.id:
            return Finding(Guard.SELLER, False, "The listing has another seller than when Scout last saw it.")
        text = "The listing was read again." if self.read_again else "It was for sale when Scout last saw it."
        return Finding(Guard.LISTING, True, text)

    def _fits(self) -> Finding:
        verdict = self.offer.verdict
        if verdict.rejection and verdict.rejection.stage in (Stage.RELEVANCE, Stage.FIT):
            return Finding(Guard.FIT, False, f"It is not what the watch asks for: {verdict.rejection.reason}")
        fit = f"Fit: {verdict.fit.fit}. " if verdict.fit else ""
        return Finding(Guard.FIT, True, f"{fit}Confidence: {verdict.confidence}.")


class Candidates:
    def __init__(self, scout: Scout) -> None:
        self._scout = scout
        self._pages = scout.pipeline.pages

    def stored(self, watch_id: int, offer_id: int) -> Candidate:
        watch, board = self._scout.watches.get(watch_id), self._scout.boards.of_watch(watch_id)
        if held := board.holding(offer_id):
            deal, offer = held
            return Candidate(watch, deal, offer, offer)
        raise InvalidInput("That listing is no longer among this watch's finds.")

    def judged_again(self, earlier: Candidate) -> Candidate:
        """A scan, a seller's answer or an edit of the watch may have changed the verdict."""
        now = self.stored(earlier.watch.id, earlier.offer.id)
        return replace(now, before=earlier.before, read_again=earlier.read_again)

    async def read_again(self, earlier: Candidate) -> Candidate:
        was_read = bool(await self._pages.read([earlier.offer.id]))
        await self._scout.pipeline.fold_these(await asyncio.to_thread(self._unfolded, earlier.offer))
        return await asyncio.to_thread(self.judged_again, replace(earlier, read_again=was_read))

    def _unfolded(self, offer: Offer) -> list[int]:
        """A cross-post is known as one only once its photos were compared, which a scan may put off."""
        with self._scout.database.reading() as connection:
            others = purchases.offers_at_stake(connection) - {offer.id}
            waiting = groups.uncompared(connection, offer.watch_id, None, only_pending=False)
        return [id_ for id_ in waiting if id_ in others or id_ == offer.id] if others else []
