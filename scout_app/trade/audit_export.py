"""The audit log as a file to keep, or to hand to a site or a bank."""

import json
import zipfile
from collections.abc import Sequence
from pathlib import Path

from scout_app.model.errors import InvalidInput
from scout_app.system.spreadsheets import CsvStyle, write_csv
from scout_app.system.whole_files import whole_file, whole_text
from scout_app.trade.audit import Audit, Entry

_COLUMNS = ("id", "at", "about", "step", "text", "details", "screenshot")


def as_row(entry: Entry) -> dict[str, object]:
    at, details = entry.at.isoformat(timespec="milliseconds"), dict(entry.details)
    cells = (entry.id, at, entry.trail, entry.step.value, entry.text, details, entry.screenshot or None)
    return dict(zip(_COLUMNS, cells, strict=True))


def export_audit(audit: Audit, file: Path, trail: str | None = None) -> int:
    """As JSON, CSV, or a ZIP with the screenshots, by the file's ending. Returns the number of entries."""
    entries, kind = audit.entries(trail), file.suffix.lower()
    if kind not in (".json", ".csv", ".zip"):
        raise InvalidInput(f"“{file.name}” has to end in .json, .csv or .zip.")
    if kind == ".zip":
        with whole_file(file) as draft:
            _write_archive(audit, entries, draft)
        return len(entries)
    with whole_text(file) as text:
        if kind == ".json":
            text.write(_as_json(entries))
        else:
            write_csv(text, _COLUMNS, map(_as_cells, entries), CsvStyle())
    return len(entries)


def _write_archive(audit: Audit, entries: Sequence[Entry], file: Path) -> None:
    pictures = {entry.screenshot: audit.screenshot(entry) for entry in entries if entry.screenshot}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("audit.json", _as_json(entries))
        for digest, picture in pictures.items():
            if picture:
                archive.write(picture, f"screenshots/{picture.name}")
            else:
                archive.writestr(f"screenshots/{digest}.txt", "This screenshot was removed or altered.\n")


def _as_json(entries: Sequence[Entry]) -> str:
    return json.dumps([as_row(entry) for entry in entries], ensure_ascii=False, indent=2) + "\n"


def _as_cells(entry: Entry) -> list[str]:
    row = as_row(entry) | {"details": json.dumps(dict(entry.details), ensure_ascii=False)}
    return [str(cell or "") for cell in row.values()]
