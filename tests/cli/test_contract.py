import io
import json
import subprocess
import sys

import pytest

from tests.support.hunt import KIT
from tests.support.shared import SHARED, needs_shared

JSON = ("--format", "json")


def test_settings_are_checked_stored_and_printed(scout):
    assert scout("settings", "set", "country", "poland").code == 0
    assert scout("settings", "set", "coordinates", "-33.9, 18.4").code == 0
    assert scout("settings", "set", "sites", "olx.pl, Vinted").code == 0

    assert scout("settings", "get", "country").out == "PL\n"
    settings = scout("settings", "get", *JSON).json
    assert (settings["coordinates"], settings["sites"]) == ([-33.9, 18.4], ["olx", "vinted"])


def test_a_watch_is_added_listed_and_removed(scout):
    options = ("--query", "ddr4 32gb", "--site", "ebay:de", "--target", "79,90", "--max", "450 zł")
    assert scout("watch", "add", "Pamięć 🔥", *options, "--profile", "Laptop-RAM-DDR4").code == 0

    (watch,) = scout("watch", "list", *JSON).json
    assert (watch["name"], watch["sites"], watch["profile"]) == ("Pamięć 🔥", ["ebay:de"], "laptop-ram-ddr4")
    assert (watch["target"], watch["max"], watch["currencies"]["max"]) == ("79.90", "450.00", "PLN")
    assert scout("settings", "get", "sites").out == "ebay\n"

    assert scout("watch", "remove", "pamięć 🔥").code == 0
    assert scout("watch", "list", *JSON).json == []


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("bogus", 1, "No such command"),
        ("watch add x", 1, "--query"),
        ("deals --limit many", 1, "--limit"),
        ("--data-dir", 1, "--data-dir"),
        ("--now yesterday deals", 2, "not a date"),
        ("settings set colour red", 2, "no setting"),
        ("settings set currency XYZ", 2, "no exchange rate"),
        ("settings set country Atlantis", 2, "not a country"),
        ("watch add x --query y --site amazon", 2, "no site"),
        ("watch add x --query y --site ebay:xx", 2, "no edition"),
        ("watch add x --query y --profile nope", 2, "no profile"),
        ("watch add x --query y --max -5", 2, "not an amount"),
        ("watch add x --query y --min 9 --max 5", 2, "above the highest"),
        ("watch add x --query y --interval 1", 2, "2 minutes"),
        ("watch add x --query https://example.org/", 2, "example.org"),
        ("watch remove nope", 2, "no watch named"),
        ("scan", 2, "no watch to scan"),
        ("parse missing.html --site ebay", 2, "cannot be read"),
        ("check missing.jsonl", 2, "missing.jsonl"),
        ("settings key password", 2, "no key"),
    ],
)
def test_bad_input_has_its_exit_code_and_names_the_cause(scout, arguments, code, cause):
    result = scout(*arguments.split())

    assert (result.code, result.out) == (code, "")
    assert cause in result.err


def test_ingest_fills_deals_with_the_promised_fields(scout, tmp_path):
    file = tmp_path / "finds.csv"
    file.write_text(
        f"title,price,id\n{KIT},100,a\n{KIT} \x1b[2J,77,b\n,5,c\nSuche {KIT},1,d\n", encoding="utf-8"
    )
    scout("watch", "add", "ram", "--query", "ddr4", "--profile", "laptop-ram-ddr4", "--typical", "110")

    assert "Line 4" in scout("ingest", file, "--watch", "ram").err

    best, _ = scout("deals", *JSON).json
    promised = {
        "site": None,
        "id": "b",
        "url": None,
        "price": "77.00",
        "currency": "EUR",
        "delivered": "77.00",
        "typical": "110.00",
        "home_currency": "EUR",
        "discount": 0.3,
        "tier": "exceptional",
        "label": "match",
        "fit": "fits",
        "action": "alert",
        "variant": "32 GB",
        "also_at": [],
    }
    assert {name: best[name] for name in promised} == promised
    assert [row["label"] for row in scout("deals", "--all", *JSON).json] == ["match", "match", "wanted"]
    assert len(scout("deals", "--limit", 1, *JSON).json) == 1
    assert "\x1b" not in scout("deals").out
    (summary,) = scout("alerts", "list", *JSON).json
    assert (summary["kind"], summary["watch"], summary["site"], summary["id"]) == (
        "summary",
        "ram",
        None,
        None,
    )


def test_check_answers_each_line_in_order_and_stores_nothing(scout, monkeypatch, tmp_path):
    lines = [
        json.dumps({"title": KIT, "price": "1.234,56 € VB", "site": "anywhere"}),
        "{broken",
        json.dumps({"title": "Hülle für iPhone 12", "query": "iphone 12"}),
    ]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\r\n".join(lines).encode("utf-8-sig"))))

    result = scout("check", "--profile", "laptop-ram-ddr4")

    kit, broken, case = map(json.loads, result.out.splitlines())
    assert (kit["fit"], kit["specs"]["module_gb"], kit["price"], kit["price_kind"]) == (
        "fits",
        16,
        "1234.56",
        "negotiable",
    )
    assert (broken["label"], case["label"]) == (None, "accessory")
    assert (result.code, result.err) == (2, "Line 2: it is not JSON.\n")
    assert not (tmp_path / "scout-home").exists()


def test_offline_a_scan_says_so_once_and_fails(scout):
    scout("watch", "add", "x", "--query", "rennrad", "--site", "kleinanzeigen", "--site", "marktplaats")

    result = scout("scan")

    assert (result.code, result.err.count("SCOUT_OFFLINE")) == (3, 1)
    assert scout("alerts", "list", *JSON).json == []


def test_without_a_keyring_a_key_is_refused_with_what_to_do(scout, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("my-secret\n"))

    result = scout("settings", "key", "ebay_app_id")

    assert result.code == 2
    assert "SCOUT_EBAY_APP_ID" in result.err
    assert "my-secret" not in result.err
    assert "The demo keeps no keys" in scout("--demo", "settings", "key", "ebay_app_id").err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_without_a_display_the_window_says_what_to_do(scout, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)

    assert "scout run" in scout().err


def test_a_setting_of_zero_is_printed(scout):
    scout("settings", "set", "archive_mb", "0")

    assert scout("settings", "get", "archive_mb").out == "0\n"


def test_a_command_loads_only_what_it_needs():
    heavy = {"PySide6", "playwright", "anthropic", "numpy", "httpx", "keyring"}
    program = (
        "import sys; from scout_app.cli.main import main; main(['deals']);"
        "early = {'scout_app.hunt.scout'} & set(sys.modules); main(['health']);"
        f"sys.exit(', '.join(early | {heavy} & set(sys.modules)) or 0)"
    )

    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, encoding="utf-8")

    assert result.returncode == 0, result.stderr


@needs_shared
def test_a_replay_of_real_captures_fills_deals_and_a_second_adds_nothing(scout):
    scout("watch", "add", "iphone", "--query", "iphone", "--site", "ebay")
    scout("watch", "add", "rennrad", "--query", "rennrad", "--site", "kleinanzeigen")

    def replay():
        scans = scout("scan", "--replay", SHARED / "recorded", *JSON).json
        rows = scout("deals", "--all", *JSON).json
        return sum(scan["new"] for scan in scans), len(rows), len(scout("alerts", "list", *JSON).json)

    new, rows, alerts = replay()
    assert replay() == (0, rows, alerts)
    assert new >= rows > 500
    assert alerts == 2
    assert {row["site"] for row in scout("deals", *JSON).json} == {"ebay", "kleinanzeigen"}
