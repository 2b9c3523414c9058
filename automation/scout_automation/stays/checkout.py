"""A purchase, from the listing to the receipt."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from scout_app.model.money import Money
from scout_app.model.permit import NotPressed, Permit
from scout_app.model.site_pages import CheckoutPage, Choice, Halted, Obstacle, Purpose, Receipt, Screenshot
from scout_app.system.clock import Clock
from scout_app.trade.buying.page_guards import terms_of
from scout_app.trade.storefront import Progress
from scout_automation.stays.aftermath import await_receipt
from scout_automation.stays.counter import Counter
from scout_automation.stays.last_press import press_binding, require_unspent
from scout_automation.stays.obstacles import require_clear, require_signed_in
from scout_automation.stays.own_press import listen_for_presses, may_pay
from scout_automation.stays.stay import BrowserStay
from scout_automation.stays.walker import Walker
from scout_automation.steps.choices import unticked_protection
from scout_automation.steps.costs import total_by_wording
from scout_automation.steps.finding import find_all, find_one
from scout_automation.steps.outline import Outline
from scout_automation.steps.recipe import Part

_log = logging.getLogger(__name__)
_NO_SCREENSHOT = Screenshot(b"", b"")


class BrowserCheckout(BrowserStay):
    """Implements `scout_app.trade.storefront.Checkout`."""

    def __init__(self, counter: Counter, clock: Clock) -> None:
        super().__init__(counter)
        self._clock = clock
        self._walker: Walker | None = None
        self._item = ""  # as the page named it at the end of the walk
        self._pay_button = ""  # its name there
        self._pressed = False
        self._tell_of_own_press: Callable[[], None] = lambda: None

    def on_own_press(self, tell: Callable[[], None]) -> None:
        self._tell_of_own_press = tell

    async def walk(self, choices: Mapping[Choice, str], progress: Progress) -> CheckoutPage:
        self._require_unpressed()
        recipe = self._errand.whole_recipe(Purpose.CHECKOUT)
        self._counter.fence.open = False
        is_first = self._walker is None
        self._walker = walker = Walker(self._counter, recipe, Purpose.CHECKOUT, choices, progress)
        with self._halting():
            if is_first:
                await listen_for_presses(self.page, self._hear_press)
            await walker.approach()
            await walker.until(lambda outline: find_one(outline, recipe.ways(Part.TOTAL), Part.TOTAL))
            await walker.adjust()
            await self._counter.once_only.begin()  # for a press of the buyer's own too
        await progress("Reading the checkout")
        page = await self.read()
        self._item = page.item
        return page

    async def read(self) -> CheckoutPage:
        with self._halting():
            page, outline = await self._walking.until(lambda outline: (self._read(outline), outline))
            button = self._summary(outline, self._walking.recipe).button
            self._pay_button = button.name
            await self._counter.call("show", button.id)
        return replace(page, screenshot=await self.screenshot())

    async def pay(self, permit: Permit, progress: Progress, bank_step: Callable[[], None]) -> Receipt:
        self._require_unpressed()
        require_unspent(permit)
        await progress("Pressing the pay button")
        with self._halting():
            await require_signed_in(self._counter)
            before = await self._walking.look()
            try:
                await self._press(before, permit)
            except Exception:
                if not permit.spent:
                    self._counter.fence.open = self._pressed
                    await require_clear(self._counter, before)
                    raise
                _log.warning("The pay button may have been pressed", exc_info=True)
            finally:
                self._pressed |= permit.spent
        return await self._receipt(before, progress, bank_step)

    async def show_listing(self) -> None:
        self._counter.fence.open = True  # the buyer goes on to their bank
        with self._halting():
            await self._counter.go(self._errand.listing_url)
            await self._counter.come_forward()

    async def total_shown(self) -> Money | None:
        recipe = self._checkout_recipe()
        with self._halting():
            outline = await self._counter.look(recipe.selectors, await self._counter.front_page())
        if not self._errand.site.owns(outline.url):
            return None
        with suppress(Halted):
            return self._summary(outline, recipe).total
        return total_by_wording(outline, self._listing, self._errand.currency)

    @property
    def _walking(self) -> Walker:
        if self._walker is None:
            raise Halted(Obstacle.BROWSER, "The checkout has not been opened yet.")
        return self._walker

    def _hear_press(self, labels: list[str]) -> None:
        if not self._pressed and may_pay(labels, self._pay_button):
            self._pressed = self._counter.fence.open = True  # the buyer goes on to their bank
            self._tell_of_own_press()

    def _require_unpressed(self) -> None:
        if self._pressed:
            raise Halted(Obstacle.REFUSED, "The pay button of this checkout has been pressed already.")

    def _read(self, outline: Outline) -> CheckoutPage:
        recipe = self._walking.recipe
        summary = self._summary(outline, recipe)
        total = summary.total
        find_one(outline, recipe.ways(recipe.button), recipe.button)
        if unticked_protection(outline):
            raise Halted(Obstacle.REFUSED, "The site's buyer protection is not ticked.")
        groups = {**self._walking.groups, **summary.groups}
        return CheckoutPage(
            total=total,
            item=summary.item,
            seller=summary.seller,
            item_price=summary.item_price,
            lines=summary.lines,
            payment_method=summary.payment_method,
            destination=summary.destination,
            chosen={choice: group.chosen for choice, group in groups.items() if group.chosen},
            options={choice: tuple(group.options) for choice, group in groups.items()},
            recipe_version=recipe.version,
            screenshot=_NO_SCREENSHOT,
        )

    async def _press(self, outline: Outline, permit: Permit) -> None:
        recipe, page = self._walking.recipe, self._read(outline)
        if page.item != self._item or not self._errand.site.owns(outline.url):
            raise NotPressed("The page no longer shows the item that you confirmed.")
        found = terms_of(self._listing, page)
        button = self._summary(outline, recipe).button
        shown = find_all(outline, recipe.ways(Part.TOTAL))
        self._counter.fence.open = True  # a bank may have its say
        self._require_unpressed()
        await press_binding(self._counter, recipe.button, button, shown, found, permit, self._clock)

    async def _receipt(self, before: Outline, progress: Progress, bank_step: Callable[[], None]) -> Receipt:
        """Never raises: by now, a failure does not mean that nothing was paid."""
        receipt = Receipt()
        try:
            receipt = await await_receipt(self._counter, before, progress, bank_step)
            return replace(receipt, screenshot=await self.screenshot())
        except Exception:
            _log.warning("The page after the payment could not be read", exc_info=True)
            return receipt
