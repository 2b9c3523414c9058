"""`alerts list|channels|set|test|pair|unpair`."""

from typing import TYPE_CHECKING, Annotated

import typer

from scout_app.cli.output import Format, FormatOption, local_time, print_json, print_table, say
from scout_app.cli.rows import Row, alert_row, moment
from scout_app.cli.wiring import options_of
from scout_app.model.errors import InvalidInput
from scout_app.model.tier import Tier

if TYPE_CHECKING:
    from scout_app.alerts.channel_book import ChannelBook
    from scout_app.hunt.scout import Scout

commands = typer.Typer(help="What you have been told, and where.")

ChannelArgument = Annotated[str, typer.Argument(help="desktop, telegram, ntfy, discord or email.")]
_FIELDS = "ntfy has server; email has to, host, security, port and username."


@commands.command("list")
def list_alerts(context: typer.Context, format_: FormatOption = Format.TEXT) -> None:
    """Every alert raised, oldest first."""
    alerts, dispatches = options_of(context).call(lambda s: (s.outbox.history(), s.outbox.dispatches()))
    if format_ is Format.JSON:
        states = {id_: {each.channel: each.state for each in its} for id_, its in dispatches.items()}
        print_json([alert_row(alert) | {"delivery": states.get(alert.id, {})} for alert in alerts])
    else:
        rows = (
            (
                local_time(alert.raised_at),
                alert.kind,
                alert.title,
                ", ".join(f"{each.channel} {each.state}" for each in dispatches.get(alert.id, ())),
                " · ".join(alert.text.splitlines()),
            )
            for alert in alerts
        )
        print_table(("When", "Kind", "Alert", "Delivery", "Text"), rows, "No alerts yet.")


@commands.command("channels")
def list_channels(context: typer.Context, format_: FormatOption = Format.TEXT) -> None:
    """Each channel, what it is sent, and how it is doing."""
    rows = options_of(context).call(lambda s: [_row(s.outbox.channels, name) for name in s.outbox.couriers])
    if format_ is Format.JSON:
        print_json(rows)
    else:
        cells = (
            (r["channel"], "on" if r["on"] else "off", r["min_tier"], r["digest"], r["waiting"], r["problem"])
            for r in rows
        )
        print_table(("Channel", "State", "Minimum tier", "Digest", "Waiting", "Problem"), cells, "")


@commands.command("set")
def set_channel(
    context: typer.Context,
    channel: ChannelArgument,
    fields: Annotated[list[str] | None, typer.Argument(metavar="[FIELD=VALUE]...", help=_FIELDS)] = None,
    on: Annotated[bool | None, typer.Option("--on/--off", show_default=False)] = None,
    min_tier: Annotated[Tier | None, typer.Option(case_sensitive=False, help="none: every alert.")] = None,
    digest: Annotated[str | None, typer.Option(metavar="HH:MM|off", help="One message a day.")] = None,
) -> None:
    """Set a channel up. Its secrets go in with `settings key`."""
    from scout_app.alerts.channel_book import read_hour

    if not all("=" in pair for pair in fields or ()):
        raise InvalidInput("Give each field as FIELD=VALUE, such as host=smtp.example.org.")
    typed = dict(pair.split("=", 1) for pair in fields or ())
    hour = None if digest is None or digest.lower() == "off" else read_hour(digest)
    daily = None if digest is None else hour is not None

    def work(scout: "Scout") -> str:
        book = scout.outbox.channels
        for field in book.named(channel).fields:
            if field.secret and field.name in typed:
                raise InvalidInput(f"Your shell would remember that. Use: scout settings key {field.secret}")
        book.change(channel, on=on, min_tier=min_tier, digest=daily, digest_at=hour, typed=typed)
        status = book.status(channel)
        if not status.settings.on:
            return f"{status.title} is off."
        if steps := _next_steps(book, channel):
            return "\n  ".join([f"{status.title} is on, but not set up yet. Next:", *steps])
        return f"{status.title} is on."

    say(options_of(context).call(work))


@commands.command("test")
def send_test(context: typer.Context, channel: ChannelArgument) -> None:
    """Send a test message."""
    options_of(context).run(lambda scout: scout.outbox.send_test(channel))
    say("Sent. See that it has arrived.")


@commands.command("pair")
def pair(context: typer.Context) -> None:
    """Show a code that pairs a phone with your Telegram bot."""
    invitation = options_of(context).run(lambda scout: scout.pairing.invite())
    say(f"Within ten minutes, send this code to @{invitation.bot}, or open {invitation.link}")
    say("Scout's window or “scout run” has to be running to hear it.")
    typer.echo(invitation.shown)


@commands.command("unpair")
def unpair(context: typer.Context) -> None:
    """Stop obeying the paired phone."""
    options_of(context).call(lambda scout: scout.pairing.unpair())
    say("No phone is paired now.")


def _next_steps(book: "ChannelBook", name: str) -> list[str]:
    """The commands that would give it what it lacks."""
    setup = book.setup(name)
    missing = [field for field in book.named(name).fields if field.required and not setup[field.name]]
    typed = " ".join(f"{field.name}=…" for field in missing if field.entered and not field.secret)
    return [
        *(f"scout settings key {field.secret}" for field in missing if field.secret),
        *([f"scout alerts set {name} {typed}"] if typed else []),
        *("scout alerts pair" for field in missing if not field.entered),
    ]


def _row(book: "ChannelBook", name: str) -> Row:
    status = book.status(name)
    settings = status.settings
    return {
        "channel": status.name,
        "on": settings.on,
        "min_tier": settings.min_tier,
        "digest": f"{settings.digest_at:%H:%M}" if settings.digest else None,
        "fields": dict(settings.options),
        "waiting": status.waiting,
        "problem": status.health.problem or (book.lacks(name) if settings.on else "") or None,
        "last_sent": moment(status.health.last_sent),
    }
