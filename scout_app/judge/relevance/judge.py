"""Labels a listing against all that a watch asks for."""

from collections.abc import Sequence
from dataclasses import replace

from scout_app.judge.relevance.grammar import is_added
from scout_app.judge.relevance.phrase import PhraseJudge
from scout_app.judge.relevance.verdicts import certain
from scout_app.judge.text import words
from scout_app.model.listing import Listing
from scout_app.model.relevance import Confidence, Label, Relevance

# Of the answers for several phrases, the one nearest to the item stands.
_NEAREST_FIRST = (
    Label.MATCH,
    Label.BROKEN,
    Label.WANTED,
    Label.CONTAINER,
    Label.ACCESSORY,
    Label.OTHER_MODEL,
    Label.UNRELATED,
)


class RelevanceJudge:
    """A listing matches if it is what any phrase asks for.

    `containers` names devices that may hold the part. With `specs_decide`, speeds, forms and sizes
    of memory in the phrases are left to the watch's fit profile; other capacities still count.
    """

    def __init__(
        self, phrases: Sequence[str], *, containers: Sequence[str] = (), specs_decide: bool = False
    ) -> None:
        asked = [phrase for phrase in phrases if words(phrase)] or [""]
        self._phrases = [PhraseJudge(phrase, specs_decide=specs_decide) for phrase in asked]
        self._devices = [PhraseJudge(device) for device in containers if words(device)]

    def judge(self, listing: Listing) -> Relevance:
        if listing.wanted:
            return certain(Label.WANTED, "The site marks it as a wanted ad")
        relevance = self._by_phrases(listing)
        if device := self._device(listing, relevance):
            return certain(Label.CONTAINER, f"A device that you named: “{device}”")
        # Once the page is read there is nothing more to learn.
        return replace(relevance, settled=True) if listing.detailed and not relevance.settled else relevance

    def named_container(self, listing: Listing) -> bool:
        """Whether the listing sells one of the watch's `containers`, in working order."""
        if not self._devices or listing.wanted:
            return False
        return self._device(listing, self._by_phrases(listing)) is not None

    def _by_phrases(self, listing: Listing) -> Relevance:
        if len(self._phrases) == 1:
            return self._phrases[0].judge(listing)
        answers = [phrase.judge(listing) for phrase in self._phrases]
        best = min(answers, key=_nearness)
        if best.label is not Label.MATCH and not all(answer.settled for answer in answers):
            return replace(best, settled=best.settled and best.label in (Label.BROKEN, Label.WANTED))
        return best

    def _device(self, listing: Listing, relevance: Relevance) -> str | None:
        for device in self._devices:
            if device.judge(listing).label is not Label.MATCH:
                continue
            if relevance.label is not Label.MATCH or self._comes_inside(device, listing.title):
                return device.phrase
        return None

    def _comes_inside(self, device: PhraseJudge, title: str) -> bool:
        """The device is for sale in "NAS with WD Red", but not in "NAS WD Red"."""
        mention = device.mention(title)
        part = min(phrase.mention(title).start for phrase in self._phrases)
        return mention.start < part and is_added(mention.title, mention.end, part)


def _nearness(relevance: Relevance) -> tuple[int, int]:
    return _NEAREST_FIRST.index(relevance.label), -list(Confidence).index(relevance.confidence)
