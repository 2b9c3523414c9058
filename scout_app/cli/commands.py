"""Every command of `scout`, and the options that they share."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from scout_app.cli import (
    audit,
    buying,
    data,
    finding,
    hunting,
    inspecting,
    market,
    querying,
    searching,
    self_test,
    settings,
    sources,
    watch,
)
from scout_app.cli.output import ExitCode
from scout_app.cli.window import open_window
from scout_app.cli.wiring import Options
from scout_app.model.errors import InvalidInput

_FLAGS = ("--demo",)
_OPTIONS_WITH_A_VALUE = ("--data-dir", "--now")

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.add_typer(watch.commands, name="watch")
app.add_typer(settings.commands, name="settings")
app.add_typer(buying.commands, name="buying")
app.add_typer(audit.commands, name="audit")
app.add_typer(market.commands, name="market")
app.add_typer(data.commands)
for group in (hunting, searching, finding, sources, inspecting, querying, self_test):
    app.add_typer(group.commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Scout {version('scout')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def scout(
    context: typer.Context,
    data_dir: Annotated[Path | None, typer.Option(help="Where everything is stored; or SCOUT_HOME.")] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Use the practice marketplace and its own data.")
    ] = False,
    now: Annotated[str | None, typer.Option(metavar="ISO", help="The time to judge listings by.")] = None,
    minimised: Annotated[
        bool, typer.Option("--minimised", "--minimized", help="Start in the tray, without the window.")
    ] = False,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Watches second-hand marketplaces and ranks what fits. With no command it opens the window."""
    context.obj = Options(data_dir, demo, None if now is None else _time(now))
    if context.invoked_subcommand is None:
        open_window(context.obj, minimised=minimised)


def _time(text: str) -> datetime:
    from scout_app.hunt.typed_input import read_time

    return read_time(text)


def run(arguments: Sequence[str]) -> int:
    return int(
        app(_shared_options_first(arguments), prog_name="scout", standalone_mode=False) or ExitCode.DONE
    )


def _shared_options_first(arguments: Sequence[str]) -> list[str]:
    """So that `scout deals --demo` means what `scout --demo deals` does."""
    shared: list[str] = []
    rest: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if not argument.isascii() and any("\ud800" <= character <= "\udfff" for character in argument):
            raise InvalidInput("An argument is not valid text in this terminal's encoding.")
        if argument == "--":
            rest += [argument, *remaining]
        elif argument in _OPTIONS_WITH_A_VALUE:
            value = next(remaining, None)
            if value is None:
                return [argument]  # for the parser to complain of
            shared += [argument, value]
        elif argument in _FLAGS or argument.partition("=")[0] in _OPTIONS_WITH_A_VALUE:
            shared.append(argument)
        else:
            rest.append(argument)
    return shared + rest
