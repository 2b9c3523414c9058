"""A watch's verdicts, with what Claude, the sellers and the buyer have said of each listing."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from sqlalchemy import Connection

from scout_app.judge.context import Context
from scout_app.judge.opinions import Question, content_key
from scout_app.judge.overruling import corrected, from_blocked_seller
from scout_app.judge.profile import Profile
from scout_app.judge.replies import verdict_with
from scout_app.judge.variants import VariantSorter
from scout_app.judge.verdicts import Judge
from scout_app.model.listing import Listing
from scout_app.model.verdict import Verdict
from scout_app.model.watch import Watch
from scout_app.store import conversations, listings, marks, opinions, verdicts


def verdicts_on(
    connection: Connection,
    due: Mapping[int, Listing],
    chosen_variants: Mapping[int, str | None],
    watch: Watch,
    profile: Profile | None,
    context: Context,
) -> list[tuple[int, Verdict]]:
    judge = Judge(watch, profile, context)
    read = opinions.about(connection, Question.of(watch, profile).key, due, content_key)
    replies = conversations.replies(connection, due)
    blocked, wrong = marks.blocked(connection), marks.corrected(connection, watch.id)

    def ruling(id_: int, listing: Listing) -> Verdict:
        ruled = judge.verdict(listing, variant=chosen_variants.get(id_), opinion=read.get(id_))
        return corrected(ruled, wrong[id_], listing, watch, context) if id_ in wrong else ruled

    def verdict(id_: int, listing: Listing) -> Verdict:
        ruled = verdict_with(replies.get(id_, ()), listing, partial(ruling, id_))
        return from_blocked_seller(ruled) if any(seller.sells(listing) for seller in blocked) else ruled

    return [(id_, verdict(id_, listing)) for id_, listing in due.items()]


def sort_into_variants(connection: Connection, watch: Watch, ids: Sequence[int]) -> None:
    """For verdicts made before the watch had any. Without capacities, nothing else in one turns on them."""
    sorter, by_variant = VariantSorter(watch.variants), defaultdict(list)
    for listing_id, title in listings.titles(connection, ids).items():
        if variant := sorter.variant_of(title):
            by_variant[variant].append(listing_id)
    for variant, members in by_variant.items():
        verdicts.fill_in_variant(connection, watch.id, members, variant)
