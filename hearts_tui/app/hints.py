"""The hint for a turn, made from the same judgements that the review will read."""

from typing import NamedTuple

from hearts_tui.app.grades import as_judged, decisions, judged
from hearts_tui.app.profile import Profile
from hearts_tui.app.thinking import Urgency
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


async def advice_on(profile: Profile, seat: Seat, view: SeatView, urgency: Urgency) -> Advice:
    if words := no_choice(view):
        return Advice(view.legal[:1], *words)
    seen = [*(then for then, _ in decisions(view)), view]
    *earlier, now = (as_judged(each, is_daily=seat.conditions.rehearses_daily) for each in seen)
    choices = await judged(profile, now, urgency)
    given = hint(now, choices, outlook(now, choices, await _last_plan(profile, earlier, urgency)))
    return Advice(given.choice.cards, *advice(view, given, seat.names))


async def _last_plan(profile: Profile, views: list[SeatView], urgency: Urgency) -> Plan | None:
    """Return the plan at the last of these decisions, looking no further back than it must."""
    if not views:
        return None
    *earlier, last = views
    choices = await judged(profile, last, urgency)
    before = None if is_settled(last, choices) else await _last_plan(profile, earlier, urgency)
    return outlook(last, choices, before).plan
