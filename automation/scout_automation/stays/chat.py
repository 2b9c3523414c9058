"""Messages and offers to one listing's seller."""

import logging
from contextlib import suppress

from scout_app.model.errors import ScoutError
from scout_app.model.money import Money
from scout_app.model.permit import Deed, Permit, Terms
from scout_app.model.site_pages import ChatLine, FilledForm, Halted, Obstacle, Purpose
from scout_app.system.clock import Clock
from scout_automation.stays.counter import Counter
from scout_automation.stays.last_press import press_binding, require_unspent
from scout_automation.stays.obstacles import require_signed_in
from scout_automation.stays.stay import BrowserStay
from scout_automation.stays.walker import Walker
from scout_automation.steps.amounts import typed_number
from scout_automation.steps.conversation import complaint, lines_on, times_shown
from scout_automation.steps.finding import broken, find_one, titled
from scout_automation.steps.outline import Node, Outline
from scout_automation.steps.receipts import news
from scout_automation.steps.recipe import Part, StepRecipe

_log = logging.getLogger(__name__)
_SENDING_SECONDS = 20


class BrowserChat(BrowserStay):
    """Implements `scout_app.trade.storefront.Chat`."""

    def __init__(self, counter: Counter, clock: Clock, address: str) -> None:
        super().__init__(counter)
        self._clock = clock
        self._address = address
        self._filled: tuple[Walker, Deed] | None = None

    @property
    def address(self) -> str:
        return self._address

    async def lines(self) -> tuple[ChatLine, ...] | None:
        recipe = self._errand.recipe(Purpose.MESSAGE)
        if not recipe.ways(Part.CONVERSATION):
            return None
        self._filled = None
        with self._halting():
            outline = await self._open_conversation(Walker(self._counter, recipe, Purpose.MESSAGE))
        return lines_on(outline, recipe) if outline else ()

    async def fill_message(self, text: str) -> FilledForm:
        recipe = self._errand.whole_recipe(Purpose.MESSAGE)
        with self._halting():
            if self._address and recipe.ways(Part.REPLY_BOX):
                walker = Walker(self._counter, recipe.for_replies(), Purpose.MESSAGE)
                await walker.open(self._address)
            else:
                walker = Walker(self._counter, recipe, Purpose.MESSAGE)
                await walker.approach()
            return await self._write_message(walker, text)

    async def fill_offer(self, amount: Money) -> FilledForm:
        walker = Walker(self._counter, self._errand.whole_recipe(Purpose.OFFER), Purpose.OFFER)
        with self._halting():
            await walker.approach()
            found = await self._fill(walker, Deed.OFFER, amount.plain.removesuffix(".00"))
        if found.amount != amount:
            raise self._altered(str(found.amount))
        return FilledForm(recipient=found.seller, amount=found.amount, screenshot=await self.screenshot())

    async def send(self, permit: Permit) -> bool:
        require_unspent(permit)
        if self._filled is None:
            raise Halted(Obstacle.BROWSER, "There is no filled form to send.")
        (walker, deed), self._filled = self._filled, None
        try:
            with self._halting():
                await require_signed_in(self._counter)
                before = await walker.look()
                recipe, found = walker.recipe, self._terms(before, walker.recipe, deed)
                button = find_one(before, recipe.ways(recipe.button), recipe.button).control
                await press_binding(self._counter, recipe.button, button, [], found, permit, self._clock)
                await walker.await_reaction(before)
                await walker.settled(_SENDING_SECONDS)  # leaving the page sooner could cut it off
                return await self._read_back(walker, before, found.amount or found.text)
        except ScoutError:
            if not permit.spent:
                raise
            _log.warning("What was sent could not be read back", exc_info=True)
            return False

    async def _write_message(self, walker: Walker, text: str) -> FilledForm:
        found = await self._fill(walker, Deed.MESSAGE, text)
        if found.text != text:
            raise self._altered(found.text)
        return FilledForm(recipient=found.seller, text=found.text, screenshot=await self.screenshot())

    async def _fill(self, walker: Walker, deed: Deed, text: str) -> Terms:
        recipe, self._filled = walker.recipe, None
        box, before = await walker.until(lambda outline: (_box(outline, recipe), outline))
        self._note_address()
        if deed is Deed.OFFER and box["type"] != "number" and self._errand.writes_a_decimal_comma:
            text = text.replace(".", ",")
        await self._counter.enter(box, text)

        def ready(outline: Outline) -> Terms:
            if refusal := complaint(news(before, outline, self._listing.title)):
                raise Halted(Obstacle.REFUSED, f"{self._errand.site.title} says: “{refusal}”")
            if find_one(outline, recipe.ways(recipe.button), recipe.button).control.disabled:
                raise broken(recipe.button, "is greyed out")
            return self._terms(outline, recipe, deed)

        found = await walker.until(ready)
        self._filled = walker, deed
        return found

    def _terms(self, outline: Outline, recipe: StepRecipe, deed: Deed) -> Terms:
        value, key = _box(outline, recipe).value, self._listing.key
        named = self._summary(outline, recipe).seller if recipe.ways(Part.SELLER) else ""
        seller = named or self._listing.seller.name
        if deed is Deed.MESSAGE:
            return Terms(deed=deed, listing_key=key, seller=seller, text=value)
        number = typed_number(value)
        amount = None if number is None else Money.of(number, self._errand.currency)
        return Terms(deed=deed, listing_key=key, seller=seller, amount=amount)

    def _altered(self, held: str) -> Halted:
        self._filled = None
        problem = f"{self._errand.site.title}'s form did not take it as written. It holds: “{held[-80:]}”"
        return Halted(Obstacle.REFUSED, problem)

    async def _read_back(self, walker: Walker, before: Outline, sent: str | Money) -> bool:
        """From a page loaded anew: a chat also shows what never reached the site."""
        recipe = walker.recipe
        earlier = times_shown(before, recipe, sent)

        def shown(outline: Outline) -> bool:
            if times_shown(outline, recipe, sent) <= earlier:
                raise broken(Part.CONVERSATION, "does not show what was sent")
            return True

        self._note_address()
        if not self._address and not recipe.inbox:
            await walker.open(self._counter.url)
            with suppress(Halted):
                return await walker.until(shown)
            await walker.approach()
        else:
            await self._open_conversation(walker)
        return await walker.until(shown)

    async def _open_conversation(self, walker: Walker) -> Outline | None:
        """None where there is none yet."""
        recipe = walker.recipe
        if self._address:
            await walker.open(self._address)
        elif not recipe.inbox:
            await walker.approach()
        elif not await self._pick_from_inbox(walker):
            return None
        if ways := recipe.ways(Part.CONVERSATION):
            await walker.until(lambda outline: find_one(outline, ways, Part.CONVERSATION))
        outline = await walker.settled()
        self._note_address()
        return outline

    async def _pick_from_inbox(self, walker: Walker) -> bool:
        await walker.open(inbox := self._errand.address(walker.recipe.inbox))
        if not self._entries(await walker.settled()):
            return False
        await walker.press(Part.CONVERSATION, self._entry)
        if self._counter.url != inbox:
            self._address = self._counter.url
        return True

    def _entries(self, outline: Outline) -> list[Node]:
        controls = (node.control for node in titled(outline, self._listing.title))
        entries = [node for node in controls if node.is_button or node.clickable]
        return [node for node in entries if self._listing.seller.name in node.text] or entries

    def _entry(self, outline: Outline) -> Node:
        entries = self._entries(outline)
        if len(entries) != 1:
            raise broken(Part.CONVERSATION, "cannot be told from the others in the inbox")
        return entries[0]

    def _note_address(self) -> None:
        path = self._errand.recipe(Purpose.MESSAGE).conversation_path
        if path and path in self._counter.url:
            self._address = self._counter.url


def _box(outline: Outline, recipe: StepRecipe) -> Node:
    box = find_one(outline, recipe.ways(Part.BOX), Part.BOX)
    if box.role != "textbox" or box["type"] == "password":
        raise broken(Part.BOX, "is no field to write in")
    return box
