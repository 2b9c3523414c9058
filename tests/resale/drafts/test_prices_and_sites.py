from decimal import Decimal

import pytest

from scout_app.model.errors import InvalidInput
from scout_app.model.ledger import FeeRule, Item, Posting
from scout_app.model.money import Money
from scout_app.research.desk import Research
from tests.research.market.test_sales import check, offered, take_down
from tests.support.hunt import KIT

pytestmark = pytest.mark.selling


def zloty(amount):
    return Money.of(amount, "PLN")


async def test_each_sites_price_leaves_the_same_amount(drafts, begin):
    outlets = drafts.set_net(begin(Item(title=KIT)), zloty(200)).outlets
    prices = {site: outlet.price.price for site, outlet in outlets.items()}
    assert prices == {"allegro-lokalnie": zloty("210.30"), "olx": zloty(200), "vinted": zloty(200)}
    assert {outlet.price.leaves for outlet in outlets.values()} == {zloty(200)}


async def test_an_unknown_fee_stays_unknown_and_a_price_under_the_floor_is_marked(drafts, begin):
    item = begin(Item(title=KIT, asking=zloty(200), floor=zloty(180)))
    drafts.choose_site(item, "kleinanzeigen", True)
    sheet = drafts.set_price(item, "olx", zloty(170))
    abroad = sheet.outlets["kleinanzeigen"].price
    assert (abroad.price.currency, abroad.fee, abroad.leaves) == ("EUR", "", None)
    assert [site for site, outlet in sheet.outlets.items() if outlet.price.under_floor] == ["olx"]
    assert set(sheet.versions) == {"pl", "de"}


async def test_the_market_suggests_a_price_for_the_same_variant_only(hunt, drafts, begin):
    watch = hunt.watch()
    hunt.post_usual(8)
    await hunt.scan()

    item = begin(Item(title=KIT, watch_id=watch.id))

    suggestion = drafts.suggestion(item, watch.id)
    assert (suggestion.from_sales, suggestion.band.count) == (False, 8)
    assert drafts.sheet(item).draft.net == suggestion.band.median
    assert drafts.suggestion(begin(Item(title="Crucial 8GB DDR4 3200 SODIMM")), watch.id) is None
    assert drafts.suggestion(item, watch.id + 1) is None


async def test_any_site_can_be_added_and_the_ledger_hears_of_a_listing(resale, drafts, begin):
    item = begin(Item(title=KIT))
    drafts.add_site(item, " www.Bazar.example/sell?step=1 ", "nl", "EUR")
    job = drafts.job(item, "bazar.example")
    assert (job.site.form_url, job.title[:12]) == ("https://www.bazar.example/sell?step=1", "RAM-geheugen")
    assert "bazar.example" in drafts.sheet(begin(Item(title="Lamp"))).outlets

    drafts.published(item, "bazar.example", Money.of(50, "EUR"))

    assert resale.ledger.item(item).listed == (Posting("bazar.example", Money.of(50, "EUR")),)
    assert drafts.sheet(item).outlets["bazar.example"].listed


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("", "not a web"),
        ("my shop", "not a web"),
        ("http://bazar.example/", "secure"),
        ("bazar.example:8443/sell", "port number"),
        ("olx.pl/adding", "already"),
    ],
)
async def test_a_wrong_address_is_refused(drafts, begin, address, words):
    with pytest.raises(InvalidInput, match=words):
        drafts.add_site(begin(Item(title=KIT)), address, "en", "EUR")


async def test_ebays_form_is_never_opened(drafts, begin):
    item = begin(Item(title=KIT))
    drafts.choose_site(item, "ebay", True)
    job = drafts.job(item, "ebay")
    with pytest.raises(InvalidInput, match="forbids automation"):
        await drafts.fill(job, drafts.forms.window(job), print)


async def test_sales_come_before_asking_prices(hunt, drafts, begin):
    hunt.scout.preferences.change({"country": "DE", "currency": "EUR"})
    watch, ads = await offered(hunt, 90, 100, 110, 140, 300)
    await take_down(hunt, *ads[:4])
    await check(hunt, hunt.scout.attached(Research).market, 3)

    item = begin(Item(title=KIT, watch_id=watch.id))

    assert drafts.suggestion(item, watch.id).from_sales
    assert drafts.job(item, "vinted").price == Money.of(105, "EUR")


async def test_an_added_site_can_be_removed_from_every_draft(drafts, begin):
    first = begin(Item(title=KIT))
    drafts.add_site(first, "bazar.example/sell", "nl", "EUR")
    second = begin(Item(title="Lamp"))

    drafts.remove_site(first, "bazar.example")

    for item in (first, second, begin(Item(title="Desk"))):
        sheet = drafts.sheet(item)
        assert "bazar.example" not in (*sheet.draft.sites, *(site.key for site in sheet.other_sites))


async def test_a_fee_without_an_exchange_rate_is_unknown_and_the_draft_still_opens(resale, drafts, begin):
    resale.ledger.fee_book.save(FeeRule(site="olx", percent=Decimal(5), fixed=Money.of(10, "UAH")))
    price = drafts.sheet(begin(Item(title="Lamp", asking=Money.of(50, "PLN")))).outlets["olx"].price
    assert (price.price, price.fee, price.leaves) == (Money.of(50, "PLN"), "", None)
