"""`backup`, `restore` and `export`."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

from scout_app.cli.output import Format, FormatOption, local_time, print_json, print_table, print_text, say
from scout_app.cli.wiring import options_of
from scout_app.model.errors import InvalidInput
from scout_app.model.formatting import counted
from scout_app.model.progress import Progress
from scout_app.system.spreadsheets import CsvStyle

if TYPE_CHECKING:
    from scout_app.hunt.scout import Scout
    from scout_app.system.backup_files import Backup

commands = typer.Typer()

SeparatorOption = Annotated[
    str | None,
    typer.Option(metavar=", or ;", help="For CSV. By default, what this computer's Excel expects."),
]


class ExportFormat(StrEnum):
    JSON = "json"
    CSV = "csv"


@commands.command()
def backup(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="A .zip or a folder; else among the backups.")] = None,
    only_list: Annotated[bool, typer.Option("--list", help="Print the backups there are.")] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Back up now. Keys and sign-ins are never in a backup."""
    options = options_of(context)
    if not only_list:
        made = options.call(lambda scout: scout.keeper.back_up(_progress(), file))
        print_json(_row(made)) if format_ is Format.JSON else print_text(str(made.path))
        return
    backups = options.call(lambda scout: scout.keeper.backups())
    if format_ is Format.JSON:
        print_json([_row(each) for each in backups])
    else:
        rows = ((local_time(each.made_at), each.kind, each.path) for each in backups)
        print_table(("Made", "Kind", "File"), rows, "There are no backups yet.")


@commands.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="One that “scout backup --list” names, or any other.")],
    only_check: Annotated[bool, typer.Option("--check", help="Only say whether it is sound.")] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Go back to a backup. It is checked first, what it replaces is kept, and buying turns off."""

    def work(scout: "Scout") -> dict[str, object]:
        shelved = scout.keeper.folder / file
        source = shelved if shelved.exists() and not file.exists() else file
        if only_check:
            contents, replaced = scout.keeper.examine(source, _progress()), None
            say(f"{file.name} is sound. It holds {contents.summary}.")
        else:
            restored = scout.keeper.restore(source, _progress())
            contents, replaced = restored.contents, str(restored.replaced.path)
            say(f"{restored.summary} Then run “scout buying enable --resume”.")
        counts = {"watches": contents.watches, "listings": contents.listings, "purchases": contents.purchases}
        return {"made_at": contents.made_at.isoformat(), **counts, "replaced": replaced}

    result = options_of(context).call(work)
    if format_ is Format.JSON:
        print_json(result)


@commands.command()
def export(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="Ending in .csv or .json; else stdout.")] = None,
    watch: Annotated[str | None, typer.Option(metavar="NAME", help="For CSV: only its listings.")] = None,
    format_: Annotated[ExportFormat | None, typer.Option("--format", case_sensitive=False)] = None,
    separator: SeparatorOption = None,
) -> None:
    """Write the listings as CSV for Excel, or everything but secrets as JSON."""
    from scout_app.hunt.keeping.exports import export_everything, export_listings

    kind = file.suffix.lower()[1:] if file else format_ or (ExportFormat.CSV if watch else ExportFormat.JSON)
    if kind not in tuple(ExportFormat):
        raise InvalidInput("The file's name has to end in .csv for listings, or in .json for everything.")
    if watch and kind == ExportFormat.JSON:
        raise InvalidInput(
            "JSON holds everything. For one watch, export CSV or use “scout deals --format json”."
        )
    style = style_for(separator)

    def work(scout: "Scout") -> str:
        watch_id = scout.watches.named(watch).id if watch else None
        with output_to(file) as target:
            if kind == ExportFormat.CSV:
                return counted(export_listings(scout, target, _progress(), watch_id, style), "listing")
            return counted(export_everything(scout, target, _progress()), "record")

    written = options_of(context).call(work)
    if file:
        say(f"Wrote {written} to {file}.")


@contextmanager
def output_to(file: Path | None) -> Iterator[TextIO]:
    from scout_app.system.whole_files import whole_text

    if file:
        with whole_text(file) as target:
            yield target
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # Windows would double a CSV's carriage returns
    yield sys.stdout


def style_for(separator: str | None) -> CsvStyle | None:
    if separator not in (None, ",", ";"):
        raise InvalidInput("The separator is a comma or a semicolon.")
    return CsvStyle.for_decimal("," if separator == ";" else ".") if separator else None


def _progress() -> Progress:
    watched = sys.stderr is not None and sys.stderr.isatty()
    return Progress(lambda stage: say(f"{stage}…")) if watched else Progress()


def _row(made: "Backup") -> dict[str, object]:
    return {
        "path": str(made.path),
        "made_at": made.made_at.isoformat(),
        "kind": made.kind,
        "bytes": made.size,
    }
