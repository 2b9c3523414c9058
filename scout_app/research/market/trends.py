"""A watch's prices over time and by country, made ready for charts and tables."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, time, timedelta

from scout_app.hunt.preferences import countries as country_names
from scout_app.hunt.scout import Scout
from scout_app.judge import countries
from scout_app.judge.market_bands import names_of, recent_sales, sale_bands
from scout_app.judge.market_days import days_of, outlook, spreads_of
from scout_app.judge.profile import Profile
from scout_app.model.countries import Countries
from scout_app.model.errors import InvalidInput
from scout_app.model.market import SPANS, Amount, Trend
from scout_app.research.market.checks import is_researched
from scout_app.store import market_sales_files, market_series

EVERY_VARIANT = "all"


def variants_among(variants: Iterable[str | None], profile: Profile | None) -> tuple[str, ...]:
    """The commonest first."""
    counts = Counter(name for variant in variants for name in names_of(variant, profile) if name)
    return tuple(sorted(counts, key=lambda name: (-counts[name], name)))


def chosen_variant(asked: str | None, variants: tuple[str, ...], profile: Profile | None) -> str | None:
    """Unasked, capacities are never mixed: their median would be that of no item."""
    if not asked:
        return variants[0] if variants and profile and profile.capacities_are_variants else None
    named = next((name for name in variants if name.casefold() == asked.casefold()), None)
    if named is None and asked.casefold() != EVERY_VARIANT:
        raise InvalidInput(
            f"There is no variant “{asked[:60]}”. Choose: {', '.join((EVERY_VARIANT, *variants))}."
        )
    return named


def trend_of(
    scout: Scout, watch_id: int, span: int, variant: str | None, amount: Amount, series_id: int | None
) -> Trend:
    if span not in SPANS:
        raise InvalidInput(f"A trend covers {SPANS[0]}, {SPANS[1]} or {SPANS[2]} days.")
    scout.pipeline.intake.refresh(watch_id)
    watch, settings = scout.watches.get(watch_id), scout.rulebook.settings()
    profile, context, now = scout.rulebook.profile_of(watch), scout.rulebook.context(), scout.now()
    with scout.database.reading() as connection:
        every = market_series.every(connection, watch)
        sales_file = market_sales_files.latest_name(connection, watch_id)
        series = next((each for each in every if each.id == series_id), None)
        if series is None:
            raise InvalidInput(f"“{watch.name}” has no such series.")
        if series.id is None:
            whole = market_series.present(connection, watch_id, context, now)
        else:
            whole = market_series.ended(connection, series.id)

    end, zone = series.until or now, settings.zone
    last = end.astimezone(zone).date()
    first = last - timedelta(days=span - 1)
    start = datetime.combine(first, time(), zone).astimezone(zone)
    variants = variants_among(
        [*(s.variant for s in whole.stints), *(s.variant for s in whole.sales)], profile
    )
    variant = chosen_variant(variant, variants, profile)
    part = replace(
        whole,
        stints=tuple(stint for stint in whole.stints if variant in names_of(stint.variant, profile)),
        sales=tuple(sale for sale in whole.sales if variant in names_of(sale.variant, profile)),
    )
    days, bands = days_of(part, amount, first, last, zone), sale_bands(whole, profile, end)
    return Trend(
        watch=watch.name,
        series=series,
        every_series=every,
        variant=variant,
        variants=variants,
        amount=amount,
        currency=whole.currency,
        days=days,
        spreads=spreads_of(whole, amount, start, end, bands),
        sales=tuple(sale for sale in reversed(part.sales) if sale.paid.at >= start),
        bands=bands.get(variant),
        sales_in_window=len(recent_sales(part.sales, end)),
        leaving=whole.leaving,
        checked=is_researched(watch, settings),
        outlook="This series ended when the watch's criteria changed." if series.until else outlook(days),
        sales_file="" if series.until else sales_file,
    )


def countries_of(scout: Scout, watch_id: int, variant: str | None) -> Countries:
    watch, context = scout.watches.get(watch_id), scout.rulebook.context()
    profile = scout.rulebook.profile_of(watch)
    offers = list(countries.comparable(scout.boards.of_watch(watch_id), watch, context, scout.now()))
    variants = variants_among((offer.variant for offer in offers), profile)
    variant = chosen_variant(variant, variants, profile)
    alike = [offer for offer in offers if variant in names_of(offer.variant, profile)]
    origins = countries.origins(alike, context, country_names())
    return Countries(
        watch=watch.name,
        home=context.home.country,
        variant=variant,
        variants=variants,
        origins=origins,
        summary=countries.summary(origins, context.home.country),
    )
