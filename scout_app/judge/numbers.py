"""The figures Scout judges by. Their values are data: `numbers.yaml`, which a user may override."""

from decimal import Decimal
from functools import cache
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from scout_resources import shipped_yaml

Count = Annotated[int, Field(ge=1, le=1_000_000)]
Days = Annotated[float, Field(gt=0, le=36_500)]
Size = Annotated[float, Field(ge=0, le=1_000_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Percent = Annotated[float, Field(ge=0, le=100)]
Amount = Annotated[Decimal, Field(ge=0, le=10**9)]
MoneyShare = Annotated[Decimal, Field(gt=0, le=1)]


class Table(BaseModel):
    """Figures read from a data file."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class TypicalNumbers(Table):
    window_days: Days
    half_life_days: Days
    early_offers: Count
    ready_offers: Count
    ready_hours: Size
    variant_offers: Count
    least_spread: Annotated[float, Field(gt=0, le=1)]
    recent_days: Days
    recent_offers: Count
    target_share: MoneyShare


class TierNumbers(Table):
    strength: Size
    percent: Percent


class StrengthNumbers(Table):
    anchor_eur: Annotated[Decimal, Field(gt=0)]
    strong: TierNumbers
    very_strong: TierNumbers
    exceptional: TierNumbers


class AlertNumbers(Table):
    percent: Percent
    unusual_percent: Percent
    unusual_z: Size
    recent_percent: Percent
    drop_percent: Annotated[Decimal, Field(gt=0, le=100)]


class BaitNumbers(Table):
    share: MoneyShare
    unprotected_share: MoneyShare
    pickup_km: Size


class TrustWeights(Table):
    good_record: float
    short_record: float
    poor_record: float
    no_record: float
    new_account: float
    protected: float
    pickup: float
    unprotected: float
    tested: float
    untested: float
    matched_pair: float
    label_photo: float
    no_photo: float
    contact: float
    borrowed_photo: float
    caution: float
    scam: float


class TrustNumbers(Table):
    start: Share
    lowest: Share
    highest: Share
    good_rating: Share
    poor_rating: Share
    many_reviews: Count
    new_account_days: Days
    weights: TrustWeights


class AuctionNumbers(Table):
    share: MoneyShare


class ShippingNumbers(Table):
    domestic_eur: Amount
    europe_eur: Amount
    overseas_eur: Amount


class PlaceholderNumbers(Table):
    up_to: Amount
    amounts: tuple[Amount, ...]
    from_amount: Annotated[Decimal, Field(gt=0, le=10**15)]
    nines_from_eur: Amount


class BoardNumbers(Table):
    stale_days: Days
    pairs: Count


class CrossPostNumbers(Table):
    photo_distance: Annotated[int, Field(ge=0, le=256)]
    stock_sellers: Annotated[int, Field(ge=2)]
    same_place_km: Size
    place_price_share: MoneyShare
    text_price_share: MoneyShare
    title_similarity: Percent


class Numbers(Table):
    typical: TypicalNumbers
    strength: StrengthNumbers
    alert: AlertNumbers
    bait: BaitNumbers
    trust: TrustNumbers
    auction: AuctionNumbers
    shipping: ShippingNumbers
    placeholders: PlaceholderNumbers
    board: BoardNumbers
    crossposts: CrossPostNumbers


@cache
def shipped_numbers() -> Numbers:
    return Numbers.model_validate(shipped_yaml("numbers.yaml"))
