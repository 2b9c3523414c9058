"""`health`, `doctor` and `login`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scout_app.cli.hunting import exit_on_failure
from scout_app.cli.output import (
    ExitCode,
    Format,
    FormatOption,
    local_time,
    print_json,
    print_table,
    print_text,
    say,
)
from scout_app.cli.rows import Row, moment
from scout_app.cli.wiring import options_of
from scout_app.model.exchange import Outcome
from scout_app.model.scan import Health

if TYPE_CHECKING:
    from scout_app.hunt.scout import Scout
    from scout_app.hunt.sources.status import SourceStatus

commands = typer.Typer()


@commands.command()
def health(context: typer.Context, format_: FormatOption = Format.TEXT) -> None:
    """Each site's state, route, last success, next try and quota, and each watch's funnel."""

    def work(scout: "Scout") -> None:
        statuses = scout.sources.statuses()
        mail = scout.mail.health() if scout.mail.account() else None
        funnels = {
            watch.name: {step: len(ids) for step, ids in scout.scan_history(watch.id).total.items()}
            for watch in scout.watches.all()
        }
        if format_ is Format.JSON:
            watches = [{"watch": name, "funnel": funnel} for name, funnel in funnels.items()]
            sites = [_status_row(status) for status in statuses]
            print_json({"sites": sites, "mail": mail and _health_row(mail), "watches": watches})
            return
        print_table(
            ("Site", "State", "Route", "Last success", "Next try", "Requests"), map(_cells, statuses), ""
        )
        for status in statuses:
            for remark in filter(None, (status.health.problem if status.on else "", *status.warnings)):
                print_text(f"{status.title}: {remark}")
        if mail:
            print_text(f"Alert e-mail: {mail.problem or mail.outcome or 'not read yet'}")
        for name, funnel in funnels.items():
            print_text(f"{name}: {' → '.join(f'{count:,} {step}' for step, count in funnel.items())}")

    options_of(context).call(work)


@commands.command()
def doctor(
    context: typer.Context,
    report: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the findings and failing replies there.")
    ] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Try each site that is on, the browser, the keyring and each key once."""
    from scout_app.hunt.sources.doctor import save_report, verdict_word

    findings = options_of(context).run(lambda scout: scout.ownership.ask(scout.doctor.examine))
    if format_ is Format.JSON:
        print_json(
            [
                {"subject": f.subject, "site": f.site or None, "works": f.works, "text": f.text}
                for f in findings
            ]
        )
    else:
        print_table(
            ("Part", "Result", "Details"), ((f.subject, verdict_word(f), f.text) for f in findings), ""
        )
    if report:
        say(f"The report is in {save_report(findings, report)}")
    failed = [finding.outcome for finding in findings if finding.works is False]
    exit_on_failure([outcome if outcome is Outcome.SIGN_IN_NEEDED else Outcome.ERROR for outcome in failed])


@commands.command()
def login(context: typer.Context, site: str) -> None:
    """Open a site's sign-in page in Scout's browser profile. Close the window when you are done."""
    from scout_app.hunt.sources.accounts import SIGN_IN_WARNING

    async def work(scout: "Scout") -> bool | None:
        choice = scout.catalogue.choose(site)
        say(SIGN_IN_WARNING)
        return await scout.ownership.ask(scout.accounts.sign_in, choice.site, choice.edition)

    signed_in = options_of(context).run(work)
    say(
        {
            True: "Signed in.",
            False: "Not signed in.",
            None: "The page does not tell whether you are signed in.",
        }[signed_in]
    )
    if signed_in is False:
        raise typer.Exit(ExitCode.SIGN_IN_NEEDED)


def _health_row(health: Health) -> Row:
    return {
        "status": health.outcome,
        "problem": health.problem or None,
        "route": health.route or None,
        "read_by": health.fallback or None,
        "last_success": moment(health.last_success),
        "paused_until": moment(health.paused_until),
        "signed_in": health.signed_in,
    }


def _status_row(status: "SourceStatus") -> Row:
    quota = status.quota
    return {
        "site": status.site,
        "on": status.on,
        "state": status.standing,
        **_health_row(status.health),
        "warnings": status.warnings,
        "next_try": moment(status.next_try),
        "requests_this_hour": status.requests_this_hour,
        "hourly_budget": status.hourly_budget,
        "quota": quota
        and {"limit": quota.limit, "remaining": quota.remaining, "resets_at": moment(quota.resets_at)},
        "overridden": status.overridden,
    }


def _cells(status: "SourceStatus") -> tuple[str, ...]:
    if not status.on:
        return (status.title, "off", "", "", "", "")
    health, quota = status.health, status.quota
    requests = f"{status.requests_this_hour} of {status.hourly_budget} this hour"
    return (
        status.title,
        health.outcome or status.summary,
        health.route,
        local_time(health.last_success) or "never",
        local_time(status.next_try),
        f"{requests}; {quota.remaining:,} of {quota.limit:,} left today" if quota else requests,
    )
