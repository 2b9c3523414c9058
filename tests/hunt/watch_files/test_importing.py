import io
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scout_app.hunt.watch_files import own
from scout_app.hunt.watch_files.importing import Standing, preview_import
from scout_app.hunt.watch_files.keyword_logic import TooIntricate, terms_against, terms_for
from scout_app.judge.terms import Terms
from scout_app.model.errors import InvalidInput
from scout_app.model.listing import Condition
from scout_app.model.money import Money
from scout_app.model.relevance import Confidence
from scout_app.model.watch import Check, Delivery, SellerKind, SiteChoice, Variant, Watch
from scout_app.system.spreadsheets import CsvStyle
from tests.support.hunt import euros
from tests.support.trade import buyer, trade

__all__ = ["buyer", "trade"]

SAMPLES = Path(__file__).parent / "samples"
EVERY_FIELD = Watch(
    name="=Zoë’s 🎮 żółć; “ram”",
    phrases=("ddr4 32gb", "007"),
    sites=(SiteChoice("vinted"), SiteChoice("ebay", "de", "170083", (("a", "b"),), ("speicher",))),
    require=("no", "3,5 zoll"),
    exclude=("-x", "yes"),
    profile="laptop-ram-ddr4",
    min_price=euros("1.20"),
    max_price=Money.of("1450.50", "PLN"),
    target=euros(80),
    typical=euros(1200),
    min_saving=euros(5),
    conditions=(Condition.NEW, Condition.USED),
    seller_kind=SellerKind.PRIVATE,
    delivery=Delivery.SHIPPED,
    min_confidence=Confidence.HIGH,
    containers=("laptop",),
    container_max=euros(300),
    variants=(Variant("RGB", ("rgb",)),),
    checks=(Check("has its box", required=False),),
    typos=True,
    interval_minutes=45,
    paused=True,
)


@pytest.fixture
def preview(hunt, tmp_path):
    def of(name, content=None):
        if content is None:
            return preview_import(hunt.scout, SAMPLES / name)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return preview_import(hunt.scout, tmp_path / name)

    return of


def test_every_field_survives_each_form_of_export(preview):
    for name, write in {
        "w.yaml": own.write_yaml,
        "w.json": own.write_json,
        "comma.csv": lambda watches, file: own.write_table(watches, file, CsvStyle()),
        "semicolon.csv": lambda watches, file: own.write_table(watches, file, CsvStyle(";", ",")),
    }.items():
        write([EVERY_FIELD], file := io.StringIO(newline=""))
        (found,) = preview(name, file.getvalue()).candidates
        assert (found.watch, found.notes) == (EVERY_FIELD, ()), name


def test_files_as_windows_excel_and_notepad_save_them_read_like_clean_ones(preview):
    for name in ("watches.yaml", "watches.csv", "wishlist.yaml", "monitor.toml"):
        text, clean = (SAMPLES / name).read_text(encoding="utf-8"), preview(name).chosen(False)
        assert len(clean) >= 2
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            saved = text.replace("\n", "\r\n").encode(encoding)
            assert preview(name.upper(), saved).chosen(False) == clean, (name, encoding)
            assert preview(f"{name}.txt", saved).chosen(False) == clean, (name, encoding)

    excel = "Meine Liste;;;\r\n;;;\r\nName;Query;Max;Paused\r\nVélo;vélo pliant;1.450,50 €;WAHR\r\n;;;\r\n"
    assert preview("excel.csv", excel.encode("cp1252")).chosen(False) == [
        Watch(name="Vélo", phrases=("vélo pliant",), max_price=euros("1450.50"), paused=True)
    ]


def test_a_salvager_wish_list_names_what_stays_behind(preview):
    drive, memory = preview("wishlist.yaml").candidates

    assert drive.watch == Watch(
        name="Seagate IronWolf 8TB (ST8000VN004)",
        phrases=("IronWolf 8TB", "disco duro 8TB", "ST8000VN004"),
        max_price=euros("110.50"),
        containers=("NAS", "estación de trabajo"),
        container_max=euros(240),
        min_confidence=Confidence.HIGH,
    )
    assert drive.gist.endswith("or inside NAS · or inside estación de trabajo · a whole device up to €240")
    assert "“phase2” is not carried over. An import never turns buying on." in drive.notes
    assert any("“type”" in note for note in drive.notes)
    assert (memory.watch.phrases, memory.watch.containers) == (("Kingston Fury 16GB", "KF432S20IB"), ())
    assert any("“container_keywords”" in note for note in memory.notes)


def test_a_monitor_file_keeps_the_meaning_of_its_keywords_and_shows_no_password(preview):
    found = preview("monitor.toml")
    camera, bike = found.chosen(False)

    assert (camera.min_price, camera.max_price) == (euros(50), Money.of(220, "USD"))
    terms = Terms(camera.require, camera.exclude)
    titles = ("GoPro 11", "Go Pro 11", "DJI Osmo", "GoPro Hero 4")
    assert [terms.objection(title) is None for title in titles] == [True, True, False, False]
    assert (bike.require, bike.exclude) == (("brompton",), ("enfant", "jouet"))
    assert (bike.max_price, bike.paused) == (euros(500), True)
    assert found.candidates[0].notes == ("“description” is not carried over.",)
    assert "marketplace.facebook" in found.notes[0]
    assert "correct-horse" not in repr(found)


EXPRESSIONS = st.recursive(
    st.sampled_from("abc"),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(["AND", "OR"]), inner)
        | st.builds("(NOT {})".format, inner)
    ),
    max_leaves=5,
)


@given(EXPRESSIONS, st.sets(st.sampled_from("abc")), st.booleans())
def test_translated_keywords_accept_exactly_what_the_expression_does(expression, said, against):
    try:
        required, excluded = (terms_against if against else terms_for)([expression])
    except TooIntricate:
        return
    holds = eval(expression.lower(), {word: word in said for word in "abc"})
    accepted = all(said & set(term.split(" OR ")) for term in required) and not said & set(excluded)
    assert accepted == (holds != against)


def test_a_bad_row_is_named_and_the_rest_are_kept(preview):
    rows = "name,query,max,site,maks\nA,kettle,cheap\nB,kettle,,nowhere\nC,kettle,1.200,,5\nc,pan\nD,,\n"
    found = preview("w.csv", rows)

    assert [watch.max_price for watch in found.chosen(True)] == [euros(1200)]
    said = [f"{each.title}: {' '.join(each.notes)}" for each in found.candidates]
    for line, words in zip(
        said,
        (
            "Line 2: Its max “cheap”",
            "no site “nowhere”",
            "read as 1200.00 EUR. “maks” is not",
            "same name",
            "Say what",
        ),
        strict=True,
    ):
        assert words in line


def test_an_import_neither_turns_buying_on_nor_changes_a_watch_that_may_buy(hunt, buyer, preview):
    other = hunt.watch("Kettle", phrases=("kettle",), profile="", sites=())
    found = preview("w.csv", "name,query,buying,ceiling\nRAM,anything\nkettle,teapot\nNew,pan,true,900\n")
    assert [each.standing for each in found.candidates] == [Standing.LEFT_OUT, Standing.DIFFERS, Standing.NEW]
    assert [watch.name for watch in found.chosen(False)] == ["New"]

    hunt.scout.watches.take_in(found.chosen(True))

    assert hunt.scout.watches.get(other.id).phrases == ("teapot",)
    assert list(buyer.trade.switches.ceilings()) == [buyer.watch.id]
    with pytest.raises(InvalidInput, match="may buy"):
        hunt.scout.watches.take_in(
            [Watch(name="Pot", phrases=("pot",)), replace(buyer.watch, exclude=("x",))]
        )
    assert len(hunt.scout.watches.all()) == 3


def test_what_is_past_a_limit_or_no_list_of_watches_is_refused_by_name(hunt, preview, tmp_path):
    hunt.watch()
    levels = "".join(f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]\n" for n in range(1, 12))
    many = [f"w{number}" for number in range(201)]
    for name, content, words in (
        ("bomb.yaml", f"l0: &l0 [ha]\n{levels}watches: *l11\n", "too many or nested"),
        ("loop.yaml", "watches: &w [*w]", "too many or nested"),
        ("deep.yaml", "watches: " + "[" * 100_000, "too many or nested"),
        ("code.yaml", "watches: !!python/object/apply:os.getcwd []", "line 1"),
        ("open.yaml", 'watches:\n  - name: "RAM\n', "line 2"),
        ("tab.yaml", "watches:\n\t- name: RAM\n", "line 2: this line holds a tab"),
        ("deep.toml", "[item.a]\nx = " + "[" * 100_000, "nested too deeply"),
        ("dots.toml", "a." * 100_000 + "a = 1", "nested too deeply"),
        ("many.csv", "\n".join(["query", *many]), "more than 200 watches"),
        ("many.yaml", "".join(f"- query: {each}\n" for each in many), "more than 200 watches"),
        ("more.csv", "\n".join(["query", *many[1:]]), "You have 1; the file would add 200"),
        ("long.yaml", "#" * 2_000_001, "over 2 MB"),
        ("other.yaml", "colour: red", "no list named"),
        ("empty.csv", "", "empty"),
        ("book.xlsx", b"PK\x03\x04", "Save it as CSV"),
    ):
        with pytest.raises(InvalidInput, match=words):
            preview(name, content)
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    with pytest.raises(InvalidInput, match="200 MB"):
        preview_import(hunt.scout, tmp_path / "huge.csv")
