"""The `scout` command: its exit codes, and never a traceback."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

import typer

from scout_app.cli.output import ExitCode, say, use_utf8
from scout_app.cli.window import open_window
from scout_app.cli.wiring import Options
from scout_app.model.errors import ScoutError, SignInNeeded, SourceFailed
from scout_app.model.guard import Refused

_EXIT_CODES = {
    SignInNeeded: ExitCode.SIGN_IN_NEEDED,
    SourceFailed: ExitCode.SOURCE_FAILED,
    Refused: ExitCode.REFUSED,
}


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8()
    start_lightly()
    try:
        if given := sys.argv[1:] if arguments is None else arguments:
            from scout_app.cli.commands import run

            return run(given)
        open_window(Options())  # a double click need not wait for the commands to be built
        return ExitCode.DONE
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
