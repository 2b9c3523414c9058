import csv
import json
import zipfile

import pytest
from sqlalchemy.exc import IntegrityError

from scout_app.model.errors import InvalidInput
from scout_app.model.site_pages import Screenshot
from scout_app.trade.audit import Step
from scout_app.trade.audit_export import export_audit
from tests.support.trade import PICTURE


@pytest.mark.parametrize("statement", ["UPDATE audit SET text = 'nothing happened'", "DELETE FROM audit"])
async def test_the_log_cannot_be_changed(trade, statement):
    await trade.audit.note("purchase 1", Step.STEP, "Pressing")
    with pytest.raises(IntegrityError, match="append-only"), trade.records.writing() as connection:
        connection.exec_driver_sql(statement)
    assert [entry.text for entry in trade.audit.entries()] == ["Pressing"]


async def test_entries_come_oldest_first_by_trail_and_by_limit(trade):
    for number, trail in enumerate("aba"):
        await trade.audit.note(trail, Step.STEP, str(number), {"kept": 0, "empty": None})
    assert [entry.text for entry in trade.audit.entries("a")] == ["0", "2"]
    assert [(e.text, e.details) for e in trade.audit.entries(limit=2)] == [(n, {"kept": "0"}) for n in "12"]


async def test_a_screenshot_is_kept_masked_and_an_altered_one_is_not_shown(trade, tmp_path):
    await trade.audit.note("purchase 1", Step.SHOWN, "Prepared", screenshot=PICTURE)
    await trade.audit.note("purchase 1", Step.RECEIPT, "Thanks", screenshot=Screenshot(b"", b"receipt"))
    shown, receipt = trade.audit.entries()
    trade.audit.screenshot(receipt).write_bytes(b"forged")

    export_audit(trade.audit, tmp_path / "audit.zip")

    assert trade.audit.screenshot(receipt) is None
    with zipfile.ZipFile(tmp_path / "audit.zip") as archive:
        assert archive.read(f"screenshots/{shown.screenshot}.png") == PICTURE.masked
        assert b"altered" in archive.read(f"screenshots/{receipt.screenshot}.txt")
        assert json.loads(archive.read("audit.json"))[0]["screenshot"] == shown.screenshot


async def test_a_sellers_words_are_no_formula_in_csv_and_unchanged_in_json(trade, tmp_path):
    texts = ["=1+1", "\t+SUM(A1)", "-2", "@x", 'zł "a",\n=b']
    for text in texts:
        await trade.audit.note("purchase 1", Step.RECEIPT, text)

    assert (
        export_audit(trade.audit, tmp_path / "a.CSV") == export_audit(trade.audit, tmp_path / "a.json") == 5
    )

    with (tmp_path / "a.CSV").open(encoding="utf-8-sig", newline="") as file:
        cells = [row["text"] for row in csv.DictReader(file)]
    assert cells == ["'=1+1", "'\t +SUM(A1)", "'-2", "'@x", 'zł "a",\n =b']
    assert [row["text"] for row in json.loads((tmp_path / "a.json").read_bytes())] == texts


@pytest.mark.parametrize(("name", "cause"), [("audit.xls", "has to end in"), ("gone/a.json", "cannot write")])
async def test_an_export_that_cannot_be_written_names_the_cause(trade, tmp_path, name, cause):
    with pytest.raises(InvalidInput, match=cause):
        export_audit(trade.audit, tmp_path / name)
