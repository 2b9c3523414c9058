"""What to ask: a net amount that the market suggests, and the price on each site that leaves it."""

from dataclasses import dataclass

from scout_app.hunt.scout import Scout
from scout_app.judge.fit import FitJudge
from scout_app.judge.variants import VariantSorter
from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import Item
from scout_app.model.market import Band
from scout_app.model.money import Money
from scout_app.model.sale_draft import SaleDraft
from scout_app.resale.drafts.facts import as_listing
from scout_app.resale.drafts.sites import SellingSite
from scout_app.resale.ledger.fees import FeeTable
from scout_app.research.market.market import Market
from scout_app.research.market.trends import EVERY_VARIANT

_FEWEST_OFFERS = 4


@dataclass(frozen=True, slots=True)
class Suggestion:
    band: Band
    from_sales: bool  # else from what is asked now
    variant: str | None  # None: all of the watch's together


@dataclass(frozen=True, slots=True, kw_only=True)
class SitePrice:
    price: Money | None  # None without a net amount, or without an exchange rate
    fee: str  # in words; empty where it is not known
    leaves: Money | None
    own: bool  # typed for this site
    under_floor: bool


def price_on(site: SellingSite, draft: SaleDraft, item: Item, fees: FeeTable) -> SitePrice:
    fee, own = fees.on(site.key, item.category), draft.prices.get(site.key)
    fee = fee if fee and fee.is_known_in(site.currency) else None
    wanted = own or draft.net
    price = fees.rates.convert(wanted, site.currency) if wanted else None
    if price and fee and not own:
        price = fee.gross(price)
    floor = fees.rates.convert(item.floor, site.currency) if item.floor else None
    return SitePrice(
        price=price,
        fee=fee.text if fee else "",
        leaves=fee.net(price) if fee and price else None,
        own=own is not None,
        under_floor=bool(price and floor and price < floor),
    )


def suggestion_for(item: Item, watch_id: int | None, scout: Scout, market: Market) -> Suggestion | None:
    """Blocks. A known variant is never priced by another's sales."""
    watch = next((each for each in scout.watches.all() if each.id == watch_id), None)
    if watch is None:
        return None
    if item.variant and item.watch_id == watch.id:
        variant: str | None = item.variant
    elif profile := scout.rulebook.profile_of(watch):
        variant = FitJudge(profile).judge(as_listing(item), item.specs).variant
        if variant is None and profile.capacities_are_variants:
            return None
    else:
        variant = VariantSorter(watch.variants).variant_of(item.title)
    if sold := market.bands(watch.id).get(variant):
        return Suggestion(sold.price, True, variant)
    try:
        days = market.trend(watch.id, days=30, variant=variant or EVERY_VARIANT).days
    except InvalidInput:  # the watch has seen none of this variant
        return None
    asking = days[-1].asking if days else None
    return Suggestion(asking, False, variant) if asking and asking.count >= _FEWEST_OFFERS else None
