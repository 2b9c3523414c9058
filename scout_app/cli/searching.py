"""`search` and `explain`: asking the sites without storing anything."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated

import typer

from scout_app.cli.deal_tables import print_deals
from scout_app.cli.hunting import exit_on_failure
from scout_app.cli.output import Format, FormatOption, print_json, print_text, say
from scout_app.cli.rows import deal_row, listing_row
from scout_app.cli.watch import MaxOption, ProfileOption, SitesOption, drafted
from scout_app.cli.wiring import options_of
from scout_app.model.formatting import counted, money_text

if TYPE_CHECKING:
    from scout_app.hunt.scout import Scout
    from scout_app.model.deal import Deal

commands = typer.Typer()


@commands.command()
def search(
    context: typer.Context,
    query: Annotated[list[str], typer.Argument(help="Words, or a site's search link.")],
    site: SitesOption = None,
    profile: ProfileOption = "",
    max_: MaxOption = None,
    pages: Annotated[int, typer.Option(min=1, max=5, help="Of each site's results.")] = 1,
    all_: Annotated[bool, typer.Option("--all", help="Add what was filtered out, with the reason.")] = False,
    format_: FormatOption = Format.TEXT,
) -> None:
    """Search every site that is on, judged like a watch."""
    from scout_app.hunt.typed_input import read_amount

    async def work(scout: "Scout") -> None:
        currency = scout.preferences.get().currency
        draft = replace(await drafted(scout, [" ".join(query)], site), profile=profile)
        if max_ is not None:
            draft = replace(draft, max_price=read_amount(max_, currency))
        result = await scout.ownership.ask(scout.explorer.search, draft, pages)
        for answer in result.answers:
            say(f"{answer.title}: {answer.problem or counted(answer.found, 'listing')}")
        deals = result.board.deals + result.board.filtered if all_ else result.board.deals
        print_deals(deals, currency, {}, format_)
        exit_on_failure([answer.outcome for answer in result.answers if answer.outcome])

    options_of(context).run(work)


@commands.command()
def explain(context: typer.Context, url: str, format_: FormatOption = Format.TEXT) -> None:
    """Show how each watch would treat one listing."""

    async def work(scout: "Scout") -> None:
        found = await scout.ownership.ask(scout.explorer.explain, url)
        if found.note:
            say(found.note)
        if format_ is Format.TEXT:
            print_text(found.listing.title)
            for watch, deal in found.treatments:
                print_text("\n".join(_account(watch, deal)))
            return
        currency = scout.preferences.get().currency
        rows = [
            deal_row(deal, currency, watch or None)
            | {"fit_points": [asdict(p) for p in fit.points] if (fit := deal.offer.verdict.fit) else []}
            for watch, deal in found.treatments
        ]
        print_json({"listing": listing_row(found.listing), "watches": rows, "note": found.note or None})

    options_of(context).run(work)


def _account(watch: str, deal: "Deal") -> list[str]:
    heading = f"\n{watch or 'With no watch'}: "
    if deal.rejection:
        return [f"{heading}filtered out. {deal.rejection.reason}"]
    verdict = deal.offer.verdict
    lines = [f"{heading}shown; Scout would {deal.action}"]
    if verdict.cost:
        for line in verdict.cost.lines:
            lines.append(
                f"  {line.label}: {money_text(line.amount)}{' (estimated)' if line.estimated else ''}"
            )
        lines.append(f"  Delivered: {money_text(verdict.cost.total)}")
    for point in verdict.fit.points if verdict.fit else ():
        lines.append(f"  {point.label}: needs {point.needed}, has {point.found or 'not said'} ({point.fit})")
    return lines + [f"  {reason}" for reason in deal.reasons] + [f"  Warning: {w}" for w in deal.warnings]
