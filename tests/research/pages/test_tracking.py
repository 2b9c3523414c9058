from dataclasses import replace
from decimal import Decimal

import pytest

from scout_app.hunt.events import Topic
from scout_app.model.errors import InvalidInput, SourceFailed
from scout_app.model.shop_page import AlertOn, ReadBy
from scout_app.practice.markup import json_script, page
from scout_app.practice.new_shops import HOST
from scout_app.store import price_pages
from tests.support.hunt import euros

RAM, SSD = f"https://{HOST}/ram-32gb", f"https://{HOST}/ssd-1tb"


async def track(pages, url=RAM, **choices):
    return pages.book.save(replace(await pages.look(url), **choices))


async def day_later(hunt, pages, hours=24):
    hunt.clock.advance(hours=hours)
    await pages.check_due()
    return pages.book.all()[0]


def told(hunt):
    return [
        (alert.title, alert.text.splitlines()[0].rpartition(": ")[2]) for alert in hunt.scout.outbox.history()
    ]


def new_prices(hunt, watch):
    with hunt.scout.database.reading() as connection:
        return [each.price for each in price_pages.new_prices(connection, watch.id)]


async def test_a_drop_is_kept_and_told_once_and_a_rise_only_kept(hunt, pages, wares):
    await track(pages)
    wares["/ram-32gb"].euros = Decimal(117)
    assert (await day_later(hunt, pages, hours=23)).followed[0].price.money == euros("129.90")
    await day_later(hunt, pages, hours=1)
    await day_later(hunt, pages)
    wares["/ram-32gb"].euros = Decimal(120)
    await day_later(hunt, pages)
    assert told(hunt) == [("Price drop: bitladen.example", "€117, was €129.90 (−10%)")]
    ((_, history),) = pages.book.histories()
    assert [each.price.money for each in history] == [euros("129.90"), euros(117), euros(120)]


async def test_a_pause_stops_a_round_that_is_under_way(hunt, pages):
    for url in (RAM, f"https://{HOST}/sd-card"):
        await track(pages, url)

    def pause(change):
        if change.topic is Topic.PRICE_PAGES:
            hunt.scout.preferences.change({"paused": "yes"})

    hunt.scout.events.subscribe(pause)
    await day_later(hunt, pages)
    assert sum(page.record.tried_at == hunt.clock.now() for page in pages.book.all()) == 1


async def test_a_leap_waits_an_hour_for_its_second_reading(hunt, pages, wares):
    await track(pages, alert_on=AlertOn.CHANGES)
    wares["/ram-32gb"].euros, wares["/ram-32gb"].name = Decimal(200), "Crucial 32GB Kit DDR4-3200 SO-DIMM"
    assert (await day_later(hunt, pages)).followed[0].price.money == euros("129.90")
    assert told(hunt) == []
    await day_later(hunt, pages, hours=1)
    assert told(hunt) == [("Price rise: bitladen.example", "€200, was €129.90 (+54%)")]


async def test_a_failure_or_another_product_keeps_the_last_price(hunt, pages, wares):
    known = (await track(pages)).record.known
    wares["/ram-32gb"] = wares["/nas-4tb"]
    page = await day_later(hunt, pages)
    assert page.record.known == known
    assert "something else" in page.record.problem
    del wares["/ram-32gb"]
    page = await day_later(hunt, pages)
    assert (page.record.known, page.record.problem) == (
        known,
        "bitladen.example says that there is no such page.",
    )


async def test_a_tied_page_is_the_new_price_while_in_stock_and_outlives_its_watch(hunt, pages, wares):
    watch, ware = hunt.watch(), wares["/ram-32gb"]
    await track(pages, watch_id=watch.id)
    assert new_prices(hunt, watch) == [euros("129.90")]
    ware.in_stock = False
    await day_later(hunt, pages)
    assert new_prices(hunt, watch) == []
    ware.in_stock = True
    await day_later(hunt, pages)
    assert told(hunt) == [("Back in stock: bitladen.example", "€129.90, back in stock")]
    hunt.scout.watches.remove(watch.id)
    assert pages.book.all()[0].watch_id is None


async def test_only_the_chosen_variant_counts(hunt, pages):
    sizes = {"1 l": 40, "2 l": 50}

    def kettles(_visit):
        offers = [{"name": f"Kettle {size}", "price": n, "priceCurrency": "EUR"} for size, n in sizes.items()]
        markup = json_script({"@type": "Product", "name": "Kettle", "offers": offers}, "application/ld+json")
        return page("Kettle", head=markup)

    hunt.server.other_hosts["shop.example"] = kettles
    await track(pages, "shop.example/kettle", plan="Kettle 2 l")
    sizes |= {"1 l": 35, "2 l": 45}
    await day_later(hunt, pages)
    assert told(hunt) == [("Price drop: shop.example", "€45, was €50 (−10%)")]
    del sizes["2 l"]
    later = await day_later(hunt, pages)
    assert (later.followed[0].price.money, later.record.problem) == (
        euros(45),
        "The page no longer lists “Kettle 2 l”.",
    )


async def test_an_edit_does_not_undo_a_reading_made_meanwhile(hunt, pages, wares):
    stale = await track(pages)
    wares["/ram-32gb"].euros = Decimal(120)
    await day_later(hunt, pages)
    assert pages.book.save(replace(stale, every_hours=6)).followed[0].price.money == euros(120)


async def test_nothing_is_read_while_scout_is_paused(hunt, pages):
    tried_at = (await track(pages)).record.tried_at
    hunt.scout.preferences.change({"paused": "yes"})
    assert (await day_later(hunt, pages)).record.tried_at == tried_at


async def test_what_cannot_be_tracked_is_refused_with_its_cause(pages):
    await track(pages)
    for url, kind, cause in (
        (RAM, InvalidInput, "already tracked"),
        (SSD, InvalidInput, "no price"),
        (f"https://{HOST}/members/offer", SourceFailed, "robots.txt"),
        (f"https://{HOST}/nothing", SourceFailed, "no such page"),
        ("https://www.ebay.de/itm/123456789012", InvalidInput, "a watch follows better"),
    ):
        with pytest.raises(kind, match=cause):
            await track(pages, url)


async def test_claude_reads_only_a_page_without_markup_and_an_unchanged_one_once(hunt, pages, claude):
    claude.answer = {"price": "79,90 €", "sold_out": ""}
    await pages.look(RAM)
    page = await track(pages, SSD)
    assert (page.read_by, page.quote, page.followed[0].price.money) == (
        ReadBy.CLAUDE,
        "79,90 €",
        euros("79.90"),
    )
    await day_later(hunt, pages)
    (call,) = claude.calls
    assert "99,90" not in call.material["page"]


@pytest.mark.parametrize("quote", ["69,90 €", "9,90 €", "99,90 €", "980", "79,90 $"])
async def test_a_quote_that_the_page_does_not_show_is_dropped(pages, claude, quote):
    claude.answer = {"price": quote, "sold_out": ""}
    draft = await pages.look(SSD)
    assert not draft.record.known
    assert "dropped" in draft.record.problem
