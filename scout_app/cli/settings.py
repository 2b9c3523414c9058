"""`settings get|set|key`."""

import sys
from decimal import Decimal
from typing import Annotated

import typer

from scout_app.cli.output import Format, FormatOption, print_json, print_table, print_text, say
from scout_app.cli.wiring import options_of
from scout_app.model.errors import InvalidInput

commands = typer.Typer(help="Country, currency, postcode, sites and the rest.")


@commands.command("get")
def get_settings(
    context: typer.Context,
    key: Annotated[str | None, typer.Argument()] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Print one setting, or all."""
    from scout_app.hunt.preferences import KEYS, known_key

    settings = options_of(context).call(lambda scout: scout.preferences.get())
    chosen = {name: getattr(settings, name) for name in (KEYS if key is None else [known_key(key)])}
    if format_ is Format.JSON:
        print_json(
            {name: str(value) if isinstance(value, Decimal) else value for name, value in chosen.items()}
        )
    elif key is None:
        print_table(("Setting", "Value"), ((name, _as_typed(value)) for name, value in chosen.items()), "")
    else:
        print_text(_as_typed(chosen[known_key(key)]))


@commands.command("set", context_settings={"ignore_unknown_options": True})  # a latitude may begin with "-"
def set_setting(context: typer.Context, key: str, value: str) -> None:
    """Change a setting."""
    options_of(context).call(lambda scout: scout.preferences.change({key: value}))


@commands.command("key")
def set_key(context: typer.Context, name: str) -> None:
    """Put a key in the system's keyring. It is asked for, or read from stdin; an empty one removes it."""
    from getpass import getpass

    from scout_app.system.secrets import SECRET_TITLES

    if name not in SECRET_TITLES:
        raise InvalidInput(f"There is no key “{name}”. There are: {', '.join(SECRET_TITLES)}.")
    if options_of(context).demo:
        raise InvalidInput("The demo keeps no keys and needs none. Leave out --demo to store one.")
    value = getpass(f"{SECRET_TITLES[name]}: ") if sys.stdin.isatty() else sys.stdin.readline(5000)
    options_of(context).call(lambda scout: scout.sources.save_key(name, value))
    say(f"The {SECRET_TITLES[name]} is {'in' if value.strip() else 'out of'} the keyring.")


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return "" if value is None else str(value)
