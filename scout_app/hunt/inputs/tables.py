"""Rows from CSV or JSON Lines, as spreadsheets save them and as people type them."""

import csv
import io
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from scout_app.markets.toolkit.charsets import decoded
from scout_app.model.errors import InvalidInput
from scout_app.system.spreadsheets import as_it_was

MAX_TABLE_BYTES = 200 * 2**20
_PIECE_BYTES = 2**20
_MAX_LINES = 5_000_000  # each takes memory, however short
_SEPARATORS = ",;\t|"
_LINES_ABOVE_THE_HEADER = 30
_LINES_IN_A_CELL = 500
_SPREADSHEET_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BLANKS = " \t\r\n\u00a0\u200b\ufeff\x1a"
_CODE_FENCE = re.compile(r"```\w{0,10}\s{0,5}")  # round a table copied from a chat
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class TableRow:
    line: int
    fields: dict[str, Any] = field(default_factory=dict)  # names in lower case, with underscores
    problem: str = ""


def read_table(path: Path) -> str:
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_TABLE_BYTES:
                raise InvalidInput(
                    f"{path.name} is over the limit of {MAX_TABLE_BYTES // 2**20} MB for an import."
                )
            # In pieces: one read of "up to 200 MB" would take all of that at once, and a pipe has no size.
            pieces = iter(partial(file.read, _PIECE_BYTES), b"")
            return text_of_table(b"".join(islice(pieces, MAX_TABLE_BYTES // _PIECE_BYTES + 1)))
    except OSError as error:
        raise InvalidInput(f"{path} cannot be read: {error.strerror}.") from error


def text_of_table(content: bytes) -> str:
    if len(content) > MAX_TABLE_BYTES:
        raise InvalidInput(f"The file is over the limit of {MAX_TABLE_BYTES // 2**20} MB for an import.")
    if content.startswith(_SPREADSHEET_MARKS):
        raise InvalidInput("That is a spreadsheet or an archive. Save it as CSV first.")
    text = decoded(content)
    if "\0" in text[:10_000]:
        raise InvalidInput("That is not a text file. Scout reads CSV and JSON Lines.")
    if max(text.count("\n"), text.count("\r")) > _MAX_LINES:
        raise InvalidInput(f"The file has over {_MAX_LINES // 10**6} million lines. Split it.")
    return text


def table_rows(text: str, *needed: str) -> Iterator[TableRow]:
    """A header is known by any one of the `needed` columns."""
    lines = _lines(text)
    if not any(line.strip(_BLANKS) for line in lines):
        raise InvalidInput("The file is empty.")
    if text.lstrip(_BLANKS).startswith("[") or any(_opens_an_object(line) for line in lines[:5]):
        return json_rows(text)
    return _csv_rows(lines, needed)


def json_rows(text: str) -> Iterator[TableRow]:
    """One object a line. A whole-file array, or one object over many lines, is read too."""
    try:
        whole = json.loads(text.strip(_BLANKS), parse_float=Decimal)
    except (ValueError, RecursionError):
        for number, line in enumerate(_lines(text), start=1):
            if line.strip(_BLANKS):
                yield _json_row(number, line)
    else:
        for number, item in enumerate(whole if isinstance(whole, list) else [whole], start=1):
            yield _object_row(number, item)


def _lines(text: str) -> list[str]:
    """Not `splitlines`, which also breaks at characters that a title may hold."""
    lines = io.StringIO(text, newline=None).readlines()
    return ["\n" if _CODE_FENCE.fullmatch(line) else line for line in lines]


def _opens_an_object(line: str) -> bool:
    return line.lstrip(_BLANKS).startswith("{")


def _json_row(number: int, line: str) -> TableRow:
    try:
        return _object_row(number, json.loads(line.strip(_BLANKS).removesuffix(","), parse_float=Decimal))
    except (ValueError, RecursionError):
        return TableRow(number, problem="it is not JSON")


def _object_row(number: int, item: object) -> TableRow:
    if not isinstance(item, dict):
        return TableRow(number, problem="it is not a JSON object")
    return TableRow(number, {_column(name): _whole_characters(value) for name, value in item.items()})


def _whole_characters(value: object) -> object:
    """JSON can spell half an emoji, as a title that was cut short does; nothing can store that."""
    if isinstance(value, list):
        return [_HALF_CHARACTER.sub("", item) if isinstance(item, str) else item for item in value]
    return _HALF_CHARACTER.sub("", value) if isinstance(value, str) else value


def _column(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip(_BLANKS).casefold()).replace("seenat", "seen_at")


def _csv_rows(lines: Sequence[str], needed: Sequence[str]) -> Iterator[TableRow]:
    position, separator, columns = _header(lines, needed)
    position += 1
    while position < len(lines):
        cells, used = _record(lines, position, separator)
        number, position = position + 1, position + used
        filled = [as_it_was(cell.strip(_BLANKS)) for cell in cells or ()]
        if cells is None:
            yield TableRow(number, problem="a cell is too long, or a quotation mark is never closed")
        elif any(filled[len(columns) :]):
            yield TableRow(
                number, problem=f"it has more cells than the header; quote those that hold “{separator}”"
            )
        elif any(filled) and list(map(_column, filled[: len(columns)])) != columns:
            yield TableRow(number, dict(zip(columns, filled, strict=False)))


def _header(lines: Sequence[str], needed: Sequence[str]) -> tuple[int, str, list[str]]:
    """Of the first lines that name the needed column, the one with the most columns."""
    found = []
    for position in range(min(len(lines), _LINES_ABOVE_THE_HEADER)):
        for separator in _SEPARATORS:
            columns = [
                _column(cell) for cell in _record(lines[position : position + 1], 0, separator)[0] or ()
            ]
            if any(name in columns for name in needed):
                found.append((position, separator, columns))
    if not found:
        raise InvalidInput(
            f"The file has no column named “{needed[0]}”. Its first row must name the columns."
        )
    position, separator, columns = max(found, key=lambda header: sum(map(bool, header[2])))
    while not columns[-1]:
        columns.pop()
    if twice := [name for name, count in Counter(columns).items() if name and count > 1]:
        raise InvalidInput(f"Line {position + 1}: there are two columns named “{twice[0]}”. Rename one.")
    # With one column, a comma in a title separates nothing.
    return position, separator if separator in lines[position] else "\x1f", columns


def _record(lines: Sequence[str], start: int, separator: str) -> tuple[list[str] | None, int]:
    """The cells that begin on a line, and how many lines they take."""
    following = (lines[index] for index in range(start, min(start + _LINES_IN_A_CELL, len(lines))))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # As typed by hand: `"Like new" laptop,120`. An odd mark would swallow the rows after it.
        if lines[start].count('"') % 2 or len(lines[start]) > csv.field_size_limit():
            return None, 1
        return next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True)), 1
