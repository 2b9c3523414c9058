"""`scan`, `ingest`, `deals` and `run`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scout_app.cli import alerts
from scout_app.cli.deal_tables import print_deals
from scout_app.cli.output import ExitCode, Format, FormatOption, print_json, print_table, say
from scout_app.cli.rows import scan_row
from scout_app.cli.wiring import options_of
from scout_app.model.errors import InvalidInput
from scout_app.model.exchange import Outcome
from scout_app.model.scan import Scan

if TYPE_CHECKING:
    from scout_app.hunt.findings import Findings
    from scout_app.hunt.scout import Scout

WatchOption = Annotated[str | None, typer.Option("--watch", metavar="NAME", help="Only this watch.")]

commands = typer.Typer()
commands.add_typer(alerts.commands, name="alerts")


@commands.command()
def scan(
    context: typer.Context,
    watch: WatchOption = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Take the captures in DIR/<site>/ as the replies.")
    ] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Scan now."""

    async def work(scout: "Scout") -> Sequence[Scan]:
        watch_id = scout.watches.named(watch).id if watch is not None else None
        _require_something_to_scan(scout, watch_id)
        if replay is None:
            scans: Sequence[Scan] = await scout.ownership.ask(scout.scanner.scan_now, watch_id)
        else:
            replayed = await scout.replay.scan(replay, watch_id)
            for skipped in replayed.skipped:
                say(f"Skipped {skipped}")
            scans = replayed.scans
        _print_scans(scans, watch_names(scout), format_)
        return scans

    exit_on_failure([scan.outcome for scan in options_of(context).run(work)])


@commands.command()
def ingest(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="JSON Lines or CSV; or a saved page or .eml.")],
    watch: Annotated[str, typer.Option(metavar="NAME", help="The watch to judge them for.")],
    sold: Annotated[bool, typer.Option("--sold", help="The table's rows are completed sales.")] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Feed listings from a file through the whole pipeline."""

    async def work(scout: "Scout") -> None:
        watch_id = scout.watches.named(watch).id
        imported = await scout.imports.any_file(file, watch_id, fetch=scout.ownership.try_take(), sold=sold)
        for problem in imported.problems:
            say(problem)
        say(imported.summary)
        if format_ is Format.JSON:
            print_json({"read": imported.read, "new": imported.new, "problems": imported.problems})
        if imported.problems and not imported.read:
            raise typer.Exit(ExitCode.INVALID_INPUT)

    options_of(context).run(work)


@commands.command()
def deals(
    context: typer.Context,
    watch: WatchOption = None,
    all_: Annotated[bool, typer.Option("--all", help="Add what was filtered out, with the reason.")] = False,
    limit: Annotated[int | None, typer.Option(min=0, metavar="N", help="Only the first N.")] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """The grid's rows in the grid's order."""

    def work(scout: "Findings | Scout") -> None:
        boards, count = scout.boards, None if all_ else limit
        if watch is None:
            board = boards.of_all(count)
        else:
            watch_id = scout.watches.named(watch).id
            board = boards.of_watch(watch_id) if count is None else boards.top(watch_id, count)
        rows = (board.deals + board.filtered if all_ else board.deals)[:limit]
        print_deals(rows, scout.rulebook.settings().currency, watch_names(scout), format_)
        if format_ is Format.TEXT and board.readiness:
            say(board.readiness)

    options_of(context).read(work)


@commands.command()
def run(context: typer.Context) -> None:
    """Hunt with no window, printing each alert, until stopped."""
    from scout_app.cli.headless import hunt_until_stopped

    options_of(context).run(hunt_until_stopped, log_name="run")


def watch_names(scout: "Findings | Scout") -> dict[int, str]:
    return {watch.id: watch.name for watch in scout.watches.all()}


def exit_on_failure(outcomes: Sequence[Outcome]) -> None:
    failures = {outcome for outcome in outcomes if not outcome.healthy}
    if failures:
        raise typer.Exit(
            ExitCode.SIGN_IN_NEEDED if failures == {Outcome.SIGN_IN_NEEDED} else ExitCode.SOURCE_FAILED
        )


def _require_something_to_scan(scout: "Scout", watch_id: int | None) -> None:
    if not scout.watches.all():
        raise InvalidInput("There is no watch to scan. Add one with “scout watch add”.")
    if not scout.planner.jobs(watch_id):
        raise InvalidInput(
            "There is nothing to scan: the watches are paused, or none of their sites is on. "
            "Turn sites on with “scout settings set sites ebay,kleinanzeigen”."
        )


def _print_scans(scans: Sequence[Scan], names: dict[int, str], format_: Format) -> None:
    for remark in dict.fromkeys(remark for scan in scans for remark in (scan.problem, *scan.notes) if remark):
        say(remark)
    if format_ is Format.JSON:
        print_json([scan_row(scan, names.get(scan.watch_id)) for scan in scans])
    else:
        rows = ((names.get(s.watch_id), s.site, s.phrase, s.outcome, len(s.offer_ids), s.new) for s in scans)
        print_table(("Watch", "Site", "Search", "Outcome", "Listings", "New"), rows, "Nothing was scanned.")
