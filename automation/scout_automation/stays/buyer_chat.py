"""A conversation with someone who wants to buy from the user. The listing's address is the conversation's."""

from collections.abc import Sequence

from scout_app.model.buyers import InboxThread
from scout_app.model.site_pages import ChatLine, FilledForm, Halted, Obstacle, Purpose
from scout_automation.errand import Errand
from scout_automation.stays.chat import BrowserChat
from scout_automation.stays.walker import Walker
from scout_automation.steps.conversation import lines_on
from scout_automation.steps.finding import broken, find_one
from scout_automation.steps.inbox import entries_about, inbox_of, link_of
from scout_automation.steps.outline import Node, Outline
from scout_automation.steps.recipe import Part, StepRecipe


def conversation_recipe(errand: Errand) -> StepRecipe:
    """What was taught for buyers, else the way to sellers: a site has one chat for both."""
    taught = errand.recipe(Purpose.REPLY)
    return taught if taught.ways(Part.CONVERSATION) else errand.recipe(Purpose.MESSAGE)


class BuyerChat(BrowserChat):
    """Implements `scout_app.trade.storefront.ChatWithBuyers`. It never opens the user's own listing."""

    async def inbox(self, titles: Sequence[str], most: int) -> list[InboxThread]:
        recipe = conversation_recipe(self._errand)
        if not inbox_of(recipe):
            problem = f"Scout does not know {self._errand.site.title}'s inbox yet."
            raise Halted(Obstacle.REFUSED, f"{problem} Paste one conversation's address to show it.")
        inbox, walker = self._errand.address(inbox_of(recipe)), Walker(self._counter, recipe, Purpose.MESSAGE)
        threads = []
        with self._halting():
            await walker.open(inbox)
            listed = await walker.settled()
            entries = entries_about(listed, titles, inbox)
            for entry, title in list(entries.items())[:most]:
                if link := link_of(entry, listed):
                    await walker.open(link)
                else:
                    await _press_entry(walker, inbox, entry.text, title)
                lines = await _lines(walker) if recipe.ways(Part.CONVERSATION) else None
                address = link or ("" if self._counter.url in (inbox, listed.url) else self._counter.url)
                threads.append(InboxThread(title=title, entry=entry.text, address=address, lines=lines))
                if lines is None:
                    break
        return threads

    async def lines(self) -> tuple[ChatLine, ...] | None:
        recipe = conversation_recipe(self._errand)
        if not recipe.ways(Part.CONVERSATION):
            return None
        if not self._address:
            raise Halted(Obstacle.REFUSED, "Paste the conversation's address.")
        self._filled = None
        with self._halting():
            outline = await self._open_conversation(Walker(self._counter, recipe, Purpose.MESSAGE))
        return lines_on(outline, recipe) if outline else ()

    async def fill_message(self, text: str) -> FilledForm:
        recipe = conversation_recipe(self._errand)
        if not (self._address and recipe.ways(Part.REPLY_BOX)):
            problem = f"Scout has not been taught to reply on {self._errand.site.title}."
            raise Halted(Obstacle.STEP, problem, Part.REPLY_BOX)
        with self._halting():
            walker = Walker(self._counter, recipe.for_replies(), Purpose.MESSAGE)
            await walker.open(self._address)
            return await self._write_message(walker, text)


async def _press_entry(walker: Walker, inbox: str, text: str, title: str) -> None:
    def entry(outline: Outline) -> Node:
        alike = [node for node in entries_about(outline, [title], inbox) if node.text == text]
        if len(alike) != 1:
            raise broken(Part.CONVERSATION, "cannot be told from the others in the inbox")
        return alike[0]

    await walker.open(inbox)
    await walker.press(Part.CONVERSATION, entry)


async def _lines(walker: Walker) -> tuple[ChatLine, ...]:
    ways = walker.recipe.ways(Part.CONVERSATION)
    await walker.until(lambda outline: find_one(outline, ways, Part.CONVERSATION))
    return lines_on(await walker.settled(), walker.recipe)
