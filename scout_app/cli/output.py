"""Data on stdout, remarks on stderr, and a seller's text kept from steering the terminal."""

import io
import json
import re
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Annotated

import typer

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDEST_CELL = 70


class ExitCode(IntEnum):
    DONE = 0
    USAGE = 1
    INVALID_INPUT = 2
    SOURCE_FAILED = 3
    SIGN_IN_NEEDED = 4
    REFUSED = 5
    INTERRUPTED = 130


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to print it.")]


def use_utf8() -> None:
    """Windows would write a pipe in its legacy code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def say(remark: str) -> None:
    if sys.stderr:  # `scout-gui` has none
        print(_CONTROLS.sub("", remark), file=sys.stderr)


def local_time(time: datetime | None) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}" if time else ""


def print_text(text: str) -> None:
    print(_CONTROLS.sub("", text))


def print_json(data: object, *, one_line: bool = False) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=None if one_line else 2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], if_empty: str) -> None:
    from rich.cells import cell_len, set_cell_size

    cells = [[" ".join(str("" if cell is None else cell).split()) for cell in row] for row in rows]
    if not cells:
        say(if_empty)
        return
    widths = [min(max(map(cell_len, column)), _WIDEST_CELL) for column in zip(headings, *cells, strict=True)]
    for *first, last in (headings, *cells):
        print_text("  ".join([*map(set_cell_size, first, widths), last]).rstrip())
