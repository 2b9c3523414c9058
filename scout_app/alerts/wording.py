"""What each alert says. All of it is plain text; a channel escapes it as it needs."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from scout_app.alerts import layout
from scout_app.alerts.finds import find_of
from scout_app.markets.catalogue import Catalogue
from scout_app.model.alert import Alert, AlertKind, Find
from scout_app.model.deal import Board, Deal
from scout_app.model.exchange import Outcome
from scout_app.model.formatting import age_text, counted, money_text
from scout_app.model.scan import Health
from scout_app.model.tier import Tier
from scout_app.model.watch import Watch

BEST_IN_A_SUMMARY = 3
_MOST_TOGETHER = 10
_HEADLINES = {
    AlertKind.TARGET: "Target price reached",
    AlertKind.DROP: "Price drop",
    AlertKind.CHEAPEST: "Cheapest so far",
    AlertKind.SUSPICIOUS: "Suspiciously cheap",
}
_DEAL_HEADLINES = {Tier.VERY_STRONG: "Very strong deal", Tier.EXCEPTIONAL: "Exceptional deal"}
_TROUBLES = {
    Outcome.BLOCKED: "is turning Scout away",
    Outcome.SIGN_IN_NEEDED: "needs you to sign in",
    Outcome.UNREADABLE: "can no longer be read",
}


def offer_alert(
    kind: AlertKind, deal: Deal, watch: Watch, catalogue: Catalogue, now: datetime, *, caveat: str = ""
) -> Alert:
    find = find_of(deal, catalogue, caveat)
    headline = _HEADLINES.get(kind) or _DEAL_HEADLINES.get(deal.tier, "Strong deal")
    if deal.unconfirmed:
        headline += " (unconfirmed)"
    facts = layout.dotted(layout.comparison(find), layout.facts_line(find, now))
    return Alert(
        kind=kind,
        title=f"{headline}: {layout.cost(find)} · {watch.name}",
        text=_lines(layout.short(find.title, 90), facts, *layout.remarks(find)),
        raised_at=now,
        watch_id=watch.id,
        watch=watch.name,
        offer_id=deal.offer.id,
        site=deal.listing.site or None,
        listing_id=deal.listing.id,
        finds=(find,),
    )


def overview(watch: Watch, board: Board, due: Sequence[Deal], catalogue: Catalogue, now: datetime) -> Alert:
    """After a first scan or an edit."""
    found = counted(len(board.deals), "offer") if board.deals else "nothing fits yet"
    title = f"{watch.name}: {found}" + (f", {len(due)} worth a look" if due else "")
    best = due or [deal for deal in board.deals if deal.delivered and not deal.bait][:BEST_IN_A_SUMMARY]
    finds = [find_of(deal, catalogue) for deal in best]
    return _summary(watch, title, finds, board.readiness if finds and not board.ready else "", now)


def catch_up(watch: Watch, due: Sequence[Deal], catalogue: Catalogue, now: datetime) -> Alert:
    finds = [find_of(deal, catalogue) for deal in due]
    return _summary(watch, f"{watch.name}: {counted(len(due), 'offer')} worth a look", finds, "", now)


def several(alerts: Sequence[Alert]) -> Alert:
    """One message for alerts that came at once, or were held back."""
    latest = {find.offer_ids[0]: find for alert in alerts for find in alert.every_find}
    finds = sorted(latest.values(), key=lambda find: (not find.on_target, -find.rank))
    of_one_watch = len({alert.watch_id for alert in alerts}) == 1
    singles = all(alert.find for alert in alerts) or not finds
    without_finds = [alert.title for alert in alerts if not alert.finds]
    return Alert(
        kind=AlertKind.SUMMARY,
        title=counted(len(alerts), "new alert") if singles else counted(len(finds), "new find"),
        watch_id=alerts[0].watch_id if of_one_watch else None,
        watch=alerts[0].watch if of_one_watch else None,
        text=_lines(_listing(finds[:BEST_IN_A_SUMMARY], alerts), *without_finds),
        raised_at=alerts[-1].raised_at,
        finds=tuple(finds[:_MOST_TOGETHER]),
        unlisted=tuple(finds[_MOST_TOGETHER:]),
        note=layout.dotted(*without_finds) if finds else "",
    )


def without(alert: Alert, gone: Collection[int]) -> Alert | None:
    """What is left of an alert about finds once these offers are gone."""
    left = [find for find in alert.every_find if any(id_ not in gone for id_ in find.offer_ids)]
    if len(left) == len(alert.every_find):
        return alert
    if not left:
        return None
    best = tuple(left[:BEST_IN_A_SUMMARY])
    return replace(
        alert,
        title=f"{alert.watch}: {counted(len(left), 'offer')} still for sale",
        text=_lines(*map(_line, best), alert.note),
        finds=best,
        unlisted=tuple(left[BEST_IN_A_SUMMARY:]),
    )


def digest(
    deals: Sequence[Find],
    bids: Sequence[Find],
    questions: Sequence[Find],
    now: datetime,
    in_place_of: Sequence[Alert] = (),
) -> Alert:
    counts = ((len(deals), "find"), (len(bids), "auction"), (len(questions), "open question"))
    listed = (*deals[:_MOST_TOGETHER], *bids, *questions)
    return Alert(
        kind=AlertKind.DIGEST,
        title=f"Your digest: {', '.join(counted(number, noun) for number, noun in counts if number)}",
        text=_listing(listed, in_place_of),
        raised_at=now,
        finds=listed,
        unlisted=tuple(deals[_MOST_TOGETHER:]),
    )


def test(channel_title: str, now: datetime) -> Alert:
    text = f"{channel_title} is set up. Alerts will arrive like this one."
    return Alert(kind=AlertKind.HEALTH, title="A test from Scout", text=text, raised_at=now, all_clear=True)


def paused_for_a_game(titles: Sequence[str], now: datetime) -> Alert:
    text = "Scout would need a browser window for that, so it catches up there when the game is over."
    title = f"Game mode has paused {', '.join(titles)}"
    return Alert(kind=AlertKind.GAME, title=title, text=text, raised_at=now)


def channel_down(channel: str, title: str, problem: str, now: datetime) -> Alert:
    heading = f"Alerts are not getting through by {title}"
    return Alert(kind=AlertKind.HEALTH, title=heading, text=problem, raised_at=now, about_channel=channel)


def channel_back(channel: str, title: str, now: datetime) -> Alert:
    notice = channel_down(channel, title, "Alerts are getting through as usual.", now)
    return replace(notice, title=f"{title} works again", all_clear=True)


def source_down(source: str, title: str, health: Health, now: datetime) -> Alert:
    trouble = _TROUBLES.get(health.outcome or Outcome.ERROR, "is not answering")
    last = f"It last worked {age_text(now - health.last_success)}." if health.last_success else ""
    return _notice(source, f"{title} {trouble}", f"{health.problem} {last}".strip(), now)


def source_makeshift(source: str, title: str, health: Health, now: datetime) -> Alert:
    return _notice(source, f"{title} has changed", " ".join(health.notes[:1]), now)


def source_back(source: str, title: str, now: datetime) -> Alert:
    notice = _notice(source, f"{title} works again", "Scout is reading it as usual.", now)
    return replace(notice, all_clear=True)


def search_failing(watch: Watch, source: str, title: str, problem: str, now: datetime) -> Alert:
    return _notice(source, f"{watch.name} cannot search {title}", problem, now)


def gap_note(phrase: str) -> str:
    return (
        f"More was posted for “{phrase}” than Scout reads in one scan, so some may have been missed. "
        "Narrower words, a category or a shorter interval would close the gap."
    )


def _summary(watch: Watch, title: str, finds: Sequence[Find], note: str, now: datetime) -> Alert:
    best = tuple(finds[:BEST_IN_A_SUMMARY])
    return Alert(
        kind=AlertKind.SUMMARY,
        title=title,
        text=_lines(*map(_line, best), note) or "Scout will tell you when something turns up.",
        raised_at=now,
        watch_id=watch.id,
        watch=watch.name,
        finds=best,
        unlisted=tuple(finds[BEST_IN_A_SUMMARY:]),
        note=note,
    )


def _notice(source: str, title: str, text: str, now: datetime) -> Alert:
    return Alert(kind=AlertKind.HEALTH, title=title, text=text, raised_at=now, site=source)


def _listing(finds: Sequence[Find], in_place_of: Sequence[Alert]) -> str:
    """Bait keeps its headline, or it would pass for the best of the finds."""
    latest = {alert.offer_id: alert.kind for alert in in_place_of}
    bait = {offer_id for offer_id, kind in latest.items() if kind is AlertKind.SUSPICIOUS}
    warning = _HEADLINES[AlertKind.SUSPICIOUS]
    return _lines(*(layout.dotted(warning if bait & {*f.offer_ids} else "", _line(f)) for f in finds))


def _line(find: Find) -> str:
    price = f"Bid up to {money_text(find.suggested_bid)}" if find.suggested_bid else layout.cost(find)
    return f"{price} · {layout.short(find.title, 60)}{' (not checked by Claude)' if find.unchecked else ''}"


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
