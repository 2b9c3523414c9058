"""Finds the listings that are one item: posted on several sites, or posted again."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from scout_app.judge.numbers import Numbers, shipped_numbers
from scout_app.judge.owners import name_key, same_place, same_seller
from scout_app.judge.photo_index import PhotoIndex
from scout_app.judge.text import words
from scout_app.judge.traits import conflict, traits_of
from scout_app.model.listing import Listing, Place, Seller

_DIGITS = re.compile(r"\d+")
# Bounds the work for a shop with thousands of like listings.
LATEST_SIMILAR = 200


@dataclass(frozen=True, slots=True)
class Placement:
    group: int | None  # the group it belongs to; None: its own
    borrowed_from: tuple[int, ...] = ()  # offers of other sellers that show one of its photos
    released: tuple[int, ...] = ()  # offers, perhaps this one, whose photos undo a fold by title


@dataclass(slots=True)
class _Post:
    """As much of a listing as folding needs."""

    id: int
    group: int
    site: str
    title: str
    attributes: tuple[tuple[str, str], ...]
    seller: Seller
    place: Place
    price: Decimal | None
    alone: bool
    hashes: tuple[bytes, ...]
    keys: tuple[int, ...]


@dataclass(slots=True)
class _PhotoMatches:
    offers: set[int] = field(default_factory=set)
    stock: set[int] = field(default_factory=set)  # offers with which it shares a stock photo
    own_photos: int = 0  # its photos that are no stock photos


class CrossPostFinder:
    """A group is named after its first offer, with which alone newcomers are compared."""

    def __init__(self, numbers: Numbers | None = None) -> None:
        self._numbers = (numbers or shipped_numbers()).crossposts
        self._photos = PhotoIndex(self._numbers.photo_distance)
        self._posts: dict[int, _Post] = {}
        self._members: dict[int, list[int]] = defaultdict(list)
        self._by_text: dict[int, list[int]] = defaultdict(list)

    def remember(
        self,
        offer_id: int,
        listing: Listing,
        group: int,
        hashes: Sequence[bytes],
        price_eur: Decimal | None = None,
        *,
        alone: bool = False,
    ) -> None:
        """Takes note of a stored listing. `alone`: the buyer split it off, so it is never folded again."""
        known = self._posts.get(offer_id)
        if known:
            self._members[known.group].remove(offer_id)
        old_hashes = known.hashes if known else ()
        new_hashes = tuple(each for each in dict.fromkeys(hashes) if each not in old_hashes)
        for photo_hash in new_hashes:
            self._photos.add(offer_id, photo_hash)
        post = self._posts[offer_id] = _Post(
            offer_id,
            group,
            listing.site,
            listing.title,
            listing.attributes,
            listing.seller,
            listing.place,
            price_eur,
            alone,
            old_hashes + new_hashes,
            tuple(key for key in title_keys(listing) if key is not None),
        )
        self._members[group].append(offer_id)
        for key in post.keys:
            if known is None or key not in known.keys:
                self._by_text[key].append(offer_id)

    def place(
        self, offer_id: int, listing: Listing, hashes: Sequence[bytes], price_eur: Decimal | None
    ) -> Placement:
        """Finds a listing's group and remembers it. Call it again when more is known, such as its photos."""
        known = self._posts.get(offer_id)
        group, alone = (known.group, known.alone) if known else (offer_id, False)
        gained_photos = known is not None and not known.hashes and bool(hashes)
        self.remember(offer_id, listing, group, hashes, price_eur, alone=alone)
        post = self._posts[offer_id]
        photos = self._match_photos(post)
        released: tuple[int, ...] = ()
        if gained_photos:
            released = self._release_others(post, photos)
        if len(self._members[post.group]) == 1 and not alone and (found := self._find_group(post, photos)):
            self._move(post, found)
            released = tuple(other for other in released if other != offer_id)
        borrowed = tuple(
            sorted(other for other in photos.offers if self._are_strangers(post, self._posts[other]))
        )
        return Placement(None if post.group == offer_id else post.group, borrowed, released)

    def _match_photos(self, post: _Post) -> _PhotoMatches:
        found = _PhotoMatches()
        for photo_hash in post.hashes:
            others = [key for key in self._photos.matches(photo_hash) if key != post.id]
            if self._is_stock([post, *(self._posts[key] for key in others)]):
                found.stock.update(others)
            else:
                found.offers.update(others)
                found.own_photos += 1
        return found

    def _is_stock(self, showing: Iterable[_Post]) -> bool:
        sellers: list[_Post] = []
        for post in showing:
            is_somebody = post.keys or post.place != Place()
            if is_somebody and all(self._are_strangers(post, seller) for seller in sellers):
                sellers.append(post)
            if len(sellers) >= self._numbers.stock_sellers:
                return True
        return False

    def _release_others(self, post: _Post, photos: _PhotoMatches) -> tuple[int, ...]:
        """A fold by title gives way to photos that differ."""
        first = self._first_of(post.group)
        if first is not post:
            if _show_different_things(post, first, photos):
                self._move(post, post.id)
                return (post.id,)
            return ()
        members = [self._posts[member] for member in self._members[post.group] if member != post.id]
        released = [member for member in members if _show_different_things(post, member, photos)]
        for member in released:
            self._move(member, member.id)
        return tuple(member.id for member in released)

    def _find_group(self, post: _Post, photos: _PhotoMatches) -> int | None:
        for first in self._firsts(photos.offers, post):
            if self._same_by_photo(post, first):
                return first.group
        similar = {other for key in post.keys for other in self._by_text[key][-LATEST_SIMILAR:]}
        for first in self._firsts(similar, post):
            if not _show_different_things(post, first, photos) and self._same_by_text(post, first):
                return first.group
        return None

    def _firsts(self, offer_ids: Iterable[int], newcomer: _Post) -> list[_Post]:
        posts = (self._posts[offer_id] for offer_id in sorted(offer_ids) if offer_id != newcomer.id)
        return [post for post in posts if not post.alone and self._first_of(post.group) is post]

    def _first_of(self, group: int) -> _Post:
        named = self._posts.get(group)
        return named if named and named.group == group else self._posts[min(self._members[group])]

    def _move(self, post: _Post, group: int) -> None:
        self._members[post.group].remove(post.id)
        self._members[group].append(post.id)
        post.group = group

    def _same_by_photo(self, one: _Post, other: _Post) -> bool:
        seller, place = self._agreement(one, other)
        if self._are_strangers(one, other) or not (seller or place):
            return False
        if not seller and _prices_differ(one, other, self._numbers.place_price_share):
            return False
        # A shop's logo stands on all its listings.
        if one.site == other.site and set(words(one.title)).isdisjoint(words(other.title)):
            return False
        return not _conflict(one, other)

    def _same_by_text(self, one: _Post, other: _Post) -> bool:
        if (
            one.price is None
            or other.price is None
            or _prices_differ(one, other, self._numbers.text_price_share)
        ):
            return False
        from rapidfuzz.fuzz import token_sort_ratio

        similarity = token_sort_ratio(" ".join(words(one.title)), " ".join(words(other.title)))
        if similarity < self._numbers.title_similarity:
            return False
        seller, place = self._agreement(one, other)
        same_account = one.site == other.site and bool(one.seller.id and other.seller.id)
        return bool(seller) and (same_account or place is not False) and not _conflict(one, other)

    def _are_strangers(self, one: _Post, other: _Post) -> bool:
        """People change names between sites, but two accounts on one site are two sellers in any town."""
        seller, place = self._agreement(one, other)
        if seller is False and one.site and one.site == other.site:
            return True
        return not (seller or place) and False in (seller, place)

    def _agreement(self, one: _Post, other: _Post) -> tuple[bool | None, bool | None]:
        return (
            same_seller(one.seller, other.seller, same_site=one.site == other.site),
            same_place(one.place, other.place, self._numbers.same_place_km),
        )


def title_keys(listing: Listing) -> tuple[int | None, int | None]:
    """Titles are compared only if they share a key: the same numbers, under one account or under one name.

    The keys are stored, so another recipe needs a migration that empties their table.
    """
    seller = listing.seller
    digits = " ".join(sorted(set(_DIGITS.findall(listing.title))))

    def key(owner: str) -> int | None:
        return zlib.crc32(f"{owner} {digits}".encode(errors="replace")) if owner else None

    return key(seller.id and f"{listing.site}:{seller.id}"), key(seller.name and name_key(seller.name))


def _show_different_things(post: _Post, other: _Post, photos: _PhotoMatches) -> bool:
    shared = other.id in photos.offers or (other.id in photos.stock and len(other.hashes) == 1)
    return bool(photos.own_photos and other.hashes) and not shared


def _prices_differ(one: _Post, other: _Post, share: Decimal) -> bool:
    if one.price is None or other.price is None:
        return False
    return abs(one.price - other.price) > share * max(one.price, other.price)


def _conflict(one: _Post, other: _Post) -> bool:
    return conflict(traits_of(one.title, one.attributes), traits_of(other.title, other.attributes))
