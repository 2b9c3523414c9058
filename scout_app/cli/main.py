"""The `scout` command: its options, its exit codes, and never a traceback."""

import atexit
import gc
import os
import sys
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
from scout_app.cli.output import ExitCode, say, use_utf8
from scout_app.cli.wiring import Options
from scout_app.model.errors import InvalidInput, ScoutError, SignInNeeded, SourceFailed
from scout_app.model.guard import Refused

_FLAGS = ("--demo",)
_OPTIONS_WITH_A_VALUE = ("--data-dir", "--now")
_EXIT_CODES = {
    SignInNeeded: ExitCode.SIGN_IN_NEEDED,
    SourceFailed: ExitCode.SOURCE_FAILED,
    Refused: ExitCode.REFUSED,
}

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
        from scout_app.cli.window import open_window

        open_window(context.obj, minimised=minimised)


def _time(text: str) -> datetime:
    from scout_app.hunt.typed_input import read_time

    return read_time(text)


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8()
    start_lightly()
    try:
        given = _shared_options_first(sys.argv[1:] if arguments is None else arguments)
        return int(app(given, prog_name="scout", standalone_mode=False) or ExitCode.DONE)
    except typer.TyperException as error:
        say(f"{error.format_message()} “scout --help” lists the commands and their options.")
        return ExitCode.USAGE
    except ScoutError as error:
        say(str(error))
        return next(
            (code for kind, code in _EXIT_CODES.items() if isinstance(error, kind)), ExitCode.INVALID_INPUT
        )
    except (KeyboardInterrupt, typer.Abort):
        return ExitCode.INTERRUPTED
    except BrokenPipeError:  # such as `scout deals | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ExitCode.DONE
    except OSError as error:
        say(f"Scout cannot use {error.filename or 'a file'}: {error.strerror}.")
        return ExitCode.INVALID_INPUT
    except Exception as error:
        say(f"Scout met a fault of its own ({type(error).__name__}). The logs in its data folder say more.")
        return ExitCode.USAGE


def start_lightly() -> None:
    # A full collection stops every thread for as long as the boards are large, and they hold no cycles.
    gc.set_threshold(2000, 10, 1000)
    atexit.register(gc.freeze)  # the last collection would only free what ending frees
    # Importing httpx would load its own command line, and with it Rich, Click and Pygments.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]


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
