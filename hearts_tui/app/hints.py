"""The hint for a turn, made from the same judgements that the review will read."""

from typing import NamedTuple

from hearts_tui.app.grades import as_judged, decisions, judged
from hearts_tui.app.profile import Profile
from hearts_tui.app.thinking import Urgency
from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.hints import hint
from hearts_tui.coach.plans import Plan, is_settled, outlook
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView
from hearts_tui.table.seat import Seat
from hearts_tui.text.commentary import advice, no_choice


class Advice(NamedTuple):
    cards: Cards
    heading: str
    reason: str


async def advice_on(profile: Profile, seat: Seat, view: SeatView) -> Advice:
    if words := no_choice(view):
        return Advice(view.legal[:1], *words)
    now, choices, before = await look_at(profile, seat, view, Urgency.AWAITED)
    given = hint(now, choices, outlook(now, choices, before))
    return Advice(given.choice.cards, *advice(view, given, seat.names))


async def look_at(
    profile: Profile, seat: Seat, view: SeatView, urgency: Urgency
) -> tuple[SeatView, tuple[Choice, ...], Plan | None]:
    """Return the view as it is judged, its choices, and the plan at the decision before it."""
    seen = [*(then for then, _ in decisions(view)), view]
    *earlier, now = (as_judged(each, is_daily=seat.conditions.rehearses_daily) for each in seen)
    return now, await judged(profile, now, urgency), await _last_plan(profile, earlier, urgency)


async def _last_plan(profile: Profile, views: list[SeatView], urgency: Urgency) -> Plan | None:
    """Return the plan at the last of these decisions, looking no further back than it must."""
    if not views:
        return None
    *earlier, last = views
    choices = await judged(profile, last, urgency)
    before = None if is_settled(last, choices) else await _last_plan(profile, earlier, urgency)
    return outlook(last, choices, before).plan
