"""The words for a plan: what it is, its odds, and why it has changed."""

from hearts_tui.coach.analysis import Cause, Choice
from hearts_tui.coach.plans import GIVEN_UP, TAKEN_UP, Outlook, Plan
from hearts_tui.formats.names import Names
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView

ALL_BUT_CERTAIN = 0.95
A_SLIP = 0.15
"""The risk after a slip is given too, if it is this much greater."""


def percent(chance: float) -> str:
    """Give a chance to the nearest five in a hundred, since the play-outs know it no better."""
    fives = min(round(20 * chance), 19)
    return f"{5 * fives}%" if fives else "under 5%"


def side_of(rules: Rules, seat: int, names: Names) -> str:
    return f"{names[seat]}'s side" if rules.partners else names[seat]


def plan_in_words(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    """Return the sentences that open a hint."""
    if outlook.plan is Plan.SHOOT:
        words = _shooting(view, outlook, best)
    elif outlook.plan is Plan.STOP:
        words = _stopping(view, outlook, best, names)
    elif outlook.plan is Plan.AIM and outlook.at_stake and outlook.at_stake.cause:
        words = "{} {}, who {}".format(*_rival(view, outlook.at_stake.cause, names))
    else:
        why = _why_stay_low(view, outlook, best, names)
        return f"{why}, so stay low." if why else "Stay low."
    if not outlook.is_new:
        return f"{words[0].upper()}{words[1:]}."
    is_off = outlook.before is Plan.SHOOT and _other_runner(view) is not None
    return f"{'Your moon is off. ' if is_off else ''}New plan: {words}."


def _other_runner(view: SeatView) -> int | None:
    return None if (runner := Count(view).moon_runner) == view.seat else runner


def _shooting(view: SeatView, outlook: Outlook, best: Choice) -> str:
    has_points, odds = any(Count(view).penalties), f"({percent(best.own_moon)} chance)"
    if best.own_moon > ALL_BUT_CERTAIN:
        return "finish the moon, which is all but certain"
    if best.own_moon < TAKEN_UP and (outlook.is_new or not has_points):
        return f"keep the moon within reach {odds}"
    why = "you have every point" if has_points else "your cards are strong enough"
    return f"{why}, so play for the moon {odds}" if outlook.is_new else f"play for the moon {odds}"


def _stopping(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    slip, risk = (outlook.at_stake or best).other_moon, f"{percent(best.other_moon)} risk"
    if slip - best.other_moon >= A_SLIP or (outlook.at_stake and best.other_moon < GIVEN_UP):
        risk += f", or {percent(slip)} if you slip"
    if (runner := _other_runner(view)) is None:
        words = "a moon could be coming, so guard against it" if outlook.is_new else ""
        return f"{words or 'guard against a moon'} ({risk})"
    side = side_of(view.rules, runner, names)
    if best.other_moon > ALL_BUT_CERTAIN:
        return f"stop the moon if you can, but {side} is all but sure of it"
    if outlook.is_new:
        return f"{side} has every point, so stop the moon ({risk})"
    whose = "their" if view.rules.partners else f"{names[runner]}'s"
    return f"stop {whose} moon ({risk})"


def _why_stay_low(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    """Say why the plan has changed, or why a moon that is in sight is no worry, if either is so."""
    count, runner, rules = Count(view), _other_runner(view), view.rules
    takers = [s for s in count.others if count.penalties[s] and s not in rules.side(view.seat)]
    if outlook.before is Plan.SHOOT and takers:
        return f"{side_of(rules, takers[0], names)} has a point and your moon is off"
    if outlook.before is Plan.SHOOT:
        return f"Your chance of the moon is now {percent(best.own_moon)}"
    if runner is not None and 2 * view.points[runner] > rules.moon_points:
        odds = percent(best.other_moon)
        return f"{side_of(rules, runner, names)} has every point, but the risk of a moon is {odds}"
    if outlook.before is Plan.STOP and any(count.penalties) and runner is None:
        return "The threat of a moon is over"
    if outlook.before is Plan.STOP:
        return f"The risk of a moon is now {percent(best.other_moon)}"
    return "No card here does much to a rival" if outlook.before is Plan.AIM else ""


def _rival(view: SeatView, cause: Cause, names: Names) -> tuple[str, str, str]:
    """Return what to do to the rival whom a cause names, their name, and how they stand."""
    seat = cause.seat or 0
    so_far, own = (view.scores[each] + view.points[each] for each in (seat, view.seat))
    if cause.points < 0:
        return "spare", names[seat], f"is already on {so_far}"
    if view.scores[seat] == min(view.scores) < view.scores[view.seat]:
        return "aim at", names[seat], f"leads the game on {view.scores[seat]}"
    return "aim at", names[seat], f"is on {so_far} to your {own}"


def setting(view: SeatView, cause: Cause, names: Names) -> str:
    """Return the sentence that a reason needs before it when no plan has been told, if any."""
    runner = Count(view).moon_runner
    match Plan.served_by(cause):
        case Plan.SHOOT:
            return "You still have a chance of the moon."
        case Plan.STOP if runner is not None and runner != view.seat:
            return f"{side_of(view.rules, runner, names)} has every point so far."
        case Plan.STOP:
            return "Anyone could still shoot the moon."
        case Plan.AIM:
            _, whom, standing = _rival(view, cause, names)
            return f"{whom} {standing}."
    return ""
