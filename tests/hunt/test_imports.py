import json
from email.message import EmailMessage

import pytest

from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Request
from scout_app.practice.photos import Photo, Subject, jpeg
from tests.support.hunt import KIT, euros


def table(path, *rows):
    path.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    return path


def alert_mail(*adverts):
    mail = EmailMessage()
    mail["From"] = "Kleinanzeigen <noreply@kleinanzeigen.de>"
    mail["Subject"] = "Neue Treffer zu deiner Suche „ddr4“"
    blocks = (
        f'<table><tr><td><img src="none.png" alt="Bild zur Anzeige {title}"></td>'
        f"<td><b>{title}</b></td><td><b>{price} €</b></td></tr></table>"
        f'<a href="https://www.kleinanzeigen.de/s-anzeige/{id_}?utm_source=x">Anzeige ansehen</a>'
        for id_, title, price in adverts
    )
    mail.set_content(f"<html><body>{''.join(blocks)}</body></html>", subtype="html")
    return mail.as_bytes()


def connect_mailbox(hunt, imap_server, password):
    account = imap_server.account
    where = {"mail_host": account.host, "mail_port": str(account.port), "mail_username": account.username}
    hunt.scout.preferences.change(where | {"mail_security": "none"})
    hunt.scout.sources.save_key("mail_password", password)


async def saved_search(hunt, path):
    page = await hunt.web.fetch(
        Request("https://www.kleinanzeigen.de/s-k0?keywords=ddr4"), ("kleinanzeigen.de",)
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page.body)
    return path


async def test_an_import_goes_through_the_whole_pipeline_and_a_second_adds_nothing(hunt, tmp_path):
    (tmp_path / "large.jpg").write_bytes(jpeg(Photo(Subject.SODIMM_KIT, 3)))
    (tmp_path / "small.jpg").write_bytes(jpeg(Photo(Subject.SODIMM_KIT, 3), 400))
    file = table(
        tmp_path / "finds.jsonl",
        {"title": KIT, "price": 80, "site": "ebay", "id": 1, "seller": "kiste", "photos": ["large.jpg"]},
        {
            "title": f"Biete {KIT}",
            "price": 95,
            "site": "vinted",
            "id": 2,
            "seller": "kiste",
            "photos": "small.jpg",
        },
        {"title": "Corsair Vengeance LPX 2x16GB DDR4-3200", "price": 50},
    )
    watch = hunt.watch()

    first = await hunt.scout.imports.any_file(file, watch.id)
    second = await hunt.scout.imports.any_file(file, watch.id)

    (deal,) = hunt.board(watch).deals
    assert (deal.listing.id, [other.listing.id for other in deal.also_at]) == ("1", ["2"])
    assert (
        hunt.scout.photos.stored(deal.listing.photos[0]).read_bytes() == (tmp_path / "large.jpg").read_bytes()
    )
    assert (first.new, second.new) == (3, 0)
    assert hunt.kinds() == ["summary"]


async def test_old_rows_teach_the_typical_price_but_never_alert(hunt, tmp_path):
    watch = hunt.watch(target=euros(70))
    await hunt.scout.imports.any_file(table(tmp_path / "a.jsonl", {"title": KIT, "price": 99}), watch.id)
    history = [{"title": KIT, "price": 60 + day, "date": f"2026-11-{day:02}"} for day in range(1, 11)]

    await hunt.scout.imports.any_file(table(tmp_path / "b.jsonl", *history), watch.id)

    assert hunt.board(watch).typicals[0].offers == 11
    assert hunt.kinds() == ["summary"]


async def test_an_older_sighting_never_overwrites_a_newer_one(hunt, tmp_path):
    watch = hunt.watch()
    for price, day in ((90, 17), (120, 10)):
        row = {"title": KIT, "id": "a", "price": price, "date": f"2026-11-{day}"}
        await hunt.scout.imports.any_file(table(tmp_path / "a.jsonl", row), watch.id)

    (deal,) = hunt.board(watch).deals
    assert (deal.delivered, deal.offer.first_seen.day) == (euros(90), 10)


async def test_a_limit_keeps_its_currency_when_the_home_currency_changes(hunt, tmp_path):
    watch = hunt.watch(phrases=("rtx 3080",), profile="", max_price=euros(300))
    limit = hunt.scout.rates.current().convert(euros(300), "PLN").amount
    rows = (
        {"title": "RTX 3080", "id": name, "price": f"{limit + off} zł"}
        for name, off in (("in", -9), ("out", 9))
    )
    await hunt.scout.imports.any_file(table(tmp_path / "a.jsonl", *rows), watch.id)
    assert hunt.shown(watch) == ["in"]

    hunt.scout.preferences.change({"currency": "PLN"})

    assert hunt.shown(watch) == ["in"]
    assert hunt.board(watch).deals[0].delivered.amount == limit - 9


async def test_variants_are_proposed_from_a_watch_s_titles_and_a_listing_can_be_moved(hunt, tmp_path):
    watch = hunt.watch(phrases=("iphone 13",), profile="")
    rows = [
        {"title": f"Apple iPhone 13 {size}GB", "id": f"{size}-{n}", "price": price + n}
        for size, price in ((128, 300), (512, 500))
        for n in range(13)
    ]
    await hunt.scout.imports.any_file(table(tmp_path / "a.jsonl", *rows), watch.id)

    small, large = sorted(variant.name for variant in hunt.scout.watches.get(watch.id).variants)
    deal = next(deal for deal in hunt.board(watch).deals if deal.listing.id == "128-0")
    assert (deal.offer.verdict.variant, deal.typical.price) == (small, euros(306))

    hunt.scout.boards.move_to_variant(watch.id, deal.offer.id, large)
    hunt.scout.preferences.change({"postcode": "10115"})
    best = hunt.board(watch).deals[0]
    assert (best.listing.id, best.offer.verdict.variant) == ("128-0", large)


async def test_a_saved_page_goes_to_the_watches_it_concerns(hunt, tmp_path):
    ad = hunt.post()
    ram, bike = hunt.watch(), hunt.watch("Bike", phrases=("rennrad",), profile="")

    imported = await hunt.scout.imports.any_file(await saved_search(hunt, tmp_path / "page.html"))

    assert (imported.read, imported.new) == (1, 1)
    assert hunt.shown(ram) == [ad.id]
    assert hunt.board(bike).filtered == ()


async def test_a_page_from_an_unknown_site_is_refused(hunt, tmp_path):
    (tmp_path / "page.html").write_text("<html><a href='https://example.org/'>shop</a></html>")

    with pytest.raises(InvalidInput, match="no site that Scout knows"):
        await hunt.scout.imports.any_file(tmp_path / "page.html")


async def test_a_replay_fetches_nothing_and_leaves_health_alone(hunt, tmp_path):
    ad = hunt.post(photos=(Photo(Subject.SODIMM_KIT, 3),))
    await saved_search(hunt, tmp_path / "captures" / "kleinanzeigen" / "search.html")
    (tmp_path / "captures" / "kleinanzeigen" / "notes.txt").write_text("nothing")
    watch = hunt.watch(target=euros(150))
    asked = len(hunt.server.requests)

    replayed = await hunt.scout.replay.scan(tmp_path / "captures")

    assert hunt.shown(watch) == [ad.id]
    assert [name.partition(":")[0] for name in replayed.skipped] == ["kleinanzeigen/notes.txt"]
    assert len(hunt.server.requests) == asked
    assert hunt.status().health.outcome is None


async def test_a_mailed_listing_meets_the_scanned_one(hunt, tmp_path):
    watch = hunt.watch(target=euros(80))
    await hunt.scan()
    ad = hunt.post(price=60)
    (tmp_path / "alert.eml").write_bytes(alert_mail((ad.id, KIT, 60)))

    await hunt.scout.imports.any_file(tmp_path / "alert.eml")
    await hunt.scan()

    assert hunt.shown(watch) == [ad.id]
    assert hunt.kinds() == ["summary", "target"]


async def test_a_watch_whose_profile_is_gone_keeps_no_mail_from_the_others(hunt, tmp_path):
    own = hunt.scout.profiles.all()["laptop-ram-ddr4"].model_copy(update={"name": "mine"})
    hunt.scout.profiles.save(own)
    broken, well = hunt.watch("A broken one", profile="mine"), hunt.watch("Well")
    (hunt.folder.profiles / "mine.yaml").unlink()
    (mail := tmp_path / "alert.eml").write_bytes(alert_mail(("3000000001", KIT, 90)))

    await hunt.scout.imports.any_file(mail, fetch=False)

    assert hunt.shown(well) == ["3000000001"]
    with pytest.raises(InvalidInput, match="mine"):
        await hunt.scout.imports.any_file(mail, broken.id)
    hunt.scout.profiles.save(own)
    assert "mine" in hunt.scout.scan_history(broken.id).scans[0][0].problem


async def test_the_mailbox_is_read_from_where_it_was_left(hunt, imap_server):
    watch = hunt.watch()
    hunt.scout.preferences.turn_site("kleinanzeigen", False)
    connect_mailbox(hunt, imap_server, "not this one")
    imap_server.deliver(alert_mail(("3000000001", KIT, 90)))

    assert await hunt.scout.mail.collect() == 0
    assert hunt.alerts()[-1].title == "Alert e-mail needs you to sign in"

    hunt.scout.sources.save_key("mail_password", imap_server.password)
    assert await hunt.scout.mail.collect() == 1

    await hunt.restart()
    imap_server.deliver(alert_mail(("3000000002", KIT, 95), ("3000000003", "Sofa, drei Sitze", 40)))
    assert await hunt.scout.mail.collect() == 1
    assert hunt.shown(watch) == ["3000000001", "3000000002"]
    assert len(hunt.scout.scan_history(watch.id).scans[0][0].offer_ids) == 1
    assert hunt.requests() == []


async def test_alert_mails_that_cannot_be_read_warn_once_until_one_can(hunt, imap_server):
    hunt.watch()
    connect_mailbox(hunt, imap_server, imap_server.password)

    for mails in ([alert_mail()], [], [alert_mail()], [alert_mail(("3000000001", "Sofa", 90))]):
        imap_server.deliver(*mails)
        await hunt.scout.mail.collect()

    assert [alert.title for alert in hunt.alerts()] == [
        "Alert e-mail has changed",
        "Alert e-mail works again",
    ]
