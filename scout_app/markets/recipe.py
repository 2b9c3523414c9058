"""Everything about a site that may change without notice, as data."""

from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, coerce_numbers_to_str=True)


class ProtectionFee(_Data):
    """What the buyer pays on top of the item price, in the edition's currency."""

    fixed: Decimal = Decimal(0)
    percent: Decimal = Decimal(0)
    minimum: Decimal | None = None
    maximum: Decimal | None = None
    estimated: bool = False


class Edition(_Data):
    host: str
    country: str
    language: str
    currency: str
    title: str = ""  # where the edition has a name of its own
    usual_shipping: Decimal | None = None  # a small parcel at home, for estimates
    protection_fee: ProtectionFee | None = None  # None: not known
    ships_to: tuple[str, ...] = ()  # other countries that its checkout serves
    categories: dict[str, str] = {}  # id to name, beside the recipe's own
    values: dict[str, str] = {}  # whatever else the site's module needs for this edition


class Pacing(_Data):
    interval_minutes: int = Field(default=15, ge=2)
    gap_seconds: float = Field(default=2, ge=0)
    requests_per_hour: int = Field(default=120, ge=1)
    requests_per_day: int | None = Field(default=None, ge=1)


class Account(_Data):
    """How to tell in a browser whether the user is signed in. Addresses may hold `{host}`."""

    sign_in_url: str
    check_url: str
    signed_in: str = ""  # a selector; empty where none is known
    signed_out: str = ""
    sign_in_paths: tuple[str, ...] = ()  # pieces of the address of a sign-in page
    needed_to_search: bool = False


class Recipe(_Data):
    title: str
    terms: str  # one sentence on what the site's terms say about automation
    editions: dict[str, Edition]  # the first is the default
    domains: tuple[str, ...]  # requests go to these and their subdomains only
    photo_domains: tuple[str, ...]
    routes: tuple[Literal["http", "browser"], ...] = Field(min_length=1)
    needs_window: bool = False  # refuses a hidden browser
    keys: tuple[str, ...] = ()  # the names of the secrets that its API asks for
    pacing: Pacing = Pacing()
    account: Account | None = None
    categories: dict[str, str] = {}  # id to name
    urls: dict[str, str] = {}
    selectors: dict[str, str] = {}  # CSS for a page, a dotted path for JSON
    labels: dict[str, tuple[str, ...]] = {}  # the site's own wordings
    codes: dict[str, dict[str, str]] = {}  # tables that say what the site's own codes mean
