"""The words for a plan: what it is, its odds, and why it has changed."""

from hearts_tui.coach.analysis import Cause, Choice
from hearts_tui.coach.plans import TAKEN_UP, WORTH_A_CARD, Outlook, Plan
from hearts_tui.formats.names import Names
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

ALL_BUT_CERTAIN = 0.95
A_SLIP = 0.15
"""The risk after a slip is given too, if it is this much greater."""


def percent(chance: float) -> str:
    """Give a chance to the nearest five in a hundred, since the play-outs know it no better."""
    fives = min(round(20 * chance), 19)
    return f"{5 * fives}%" if fives else "under 5%"


def _side(view: SeatView, seat: int, names: Names) -> str:
    return f"{names[seat]}'s side" if view.rules.partners else names[seat]


def plan_in_words(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    """Return the sentences that open a hint."""
    match outlook.plan:
        case Plan.SHOOT:
            return _shooting(view, outlook, best)
        case Plan.STOP:
            return _stopping(view, outlook, best, names)
        case Plan.AIM if outlook.at_stake and outlook.at_stake.cause:
            verb, whom, standing = _rival(view, outlook.at_stake.cause, names)
            verb = f"New plan: {verb}" if outlook.is_new else verb.capitalize()
            return f"{verb} {whom}, who {standing}."
    return (
        f"{_why_given_up(view, outlook, best, names)}, so stay low."
        if outlook.is_new
        else "Stay low."
    )


def _shooting(view: SeatView, outlook: Outlook, best: Choice) -> str:
    if best.own_moon > ALL_BUT_CERTAIN:
        return (
            f"{'New plan: f' if outlook.is_new else 'F'}inish the moon, which is all but certain."
        )
    odds = f"({percent(best.own_moon)} chance)"
    if best.own_moon < TAKEN_UP and not (
        outlook.before is Plan.SHOOT and any(Count(view).penalties)
    ):
        return f"{'New plan: k' if outlook.is_new else 'K'}eep the moon within reach {odds}."
    if not outlook.is_new:
        return f"Play for the moon {odds}."
    why = "you have every point" if any(Count(view).penalties) else "your cards are strong enough"
    return f"New plan: {why}, so play for the moon {odds}."


def _stopping(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    slip, risk = (outlook.at_stake or best).other_moon, f"{percent(best.other_moon)} risk"
    if slip - best.other_moon >= A_SLIP:
        risk += f", or {percent(slip)} if you slip"
    news = "Your moon is off. " if outlook.before is Plan.SHOOT else ""
    if (runner := Count(view).moon_runner) is None or runner == view.seat:
        if outlook.is_new:
            return (
                f"{news}New plan: anyone could still shoot the moon, so guard against it ({risk})."
            )
        return f"Guard against a moon ({risk})."
    side = _side(view, runner, names)
    if best.other_moon > ALL_BUT_CERTAIN:
        return f"{news}{side} has every point, and the moon is all but certain."
    if outlook.is_new:
        return f"{news}New plan: {side} has every point, so stop the moon ({risk})."
    return f"Stop {names[runner]}'s moon ({risk})."


def _why_given_up(view: SeatView, outlook: Outlook, best: Choice, names: Names) -> str:
    count = Count(view)
    rivals = [seat for seat in count.others if seat not in view.rules.side(view.seat)]
    takers = [seat for seat in rivals if count.penalties[seat]]
    if outlook.before is Plan.SHOOT:
        if takers:
            return f"{_side(view, takers[0], names)} has a point and your moon is off"
        return f"Your chance of the moon is now {percent(best.own_moon)}"
    if outlook.before is Plan.STOP:
        if any(count.penalties) and count.moon_runner in (None, view.seat):
            return "The threat of a moon is over"
        return (
            "A moon is unlikely now"
            if best.other_moon < WORTH_A_CARD
            else "No card here bears on a moon"
        )
    return "No card here does much to a rival"


def _rival(view: SeatView, cause: Cause, names: Names) -> tuple[str, str, str]:
    """Return what to do to the rival whom a cause names, their name, and how they stand."""
    seat = cause.seat or 0
    total, so_far = view.scores[seat], view.scores[seat] + view.points[seat]
    if cause.points < 0:
        return "spare", names[seat], f"is already on {so_far}"
    if total == min(view.scores) < view.scores[view.seat]:
        return "aim at", names[seat], f"leads the game on {total}"
    return (
        "aim at",
        names[seat],
        f"is on {so_far} to your {view.scores[view.seat] + view.points[view.seat]}",
    )


def setting(view: SeatView, cause: Cause, names: Names) -> str:
    """Return the sentence that a reason needs before it when no plan has been told, if any."""
    runner = Count(view).moon_runner
    match Plan.served_by(cause):
        case Plan.SHOOT:
            return "You can shoot the moon."
        case Plan.STOP if runner is not None and runner != view.seat:
            return f"{_side(view, runner, names)} has every point so far."
        case Plan.STOP:
            return "Anyone could still shoot the moon."
        case Plan.AIM:
            _, whom, standing = _rival(view, cause, names)
            return f"{whom} {standing}."
    return ""
