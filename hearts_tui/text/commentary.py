"""What the coach says about a move, for every front end."""

from hearts_tui.coach.analysis import LEAST_LOSS, Choice, Grade, Hint
from hearts_tui.formats.names import Names
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import faces

NOTABLE_CHANCE_GAP = 0.08
"""The smallest difference between two chances that is worth a sentence."""
CLOSE = 0.3
"""The difference in points below which two moves count as about equal."""
ROOM = 160
"""The number of characters that the smallest screen has for a reason."""


def advice(view: SeatView, hint: Hint, names: Names) -> tuple[str, str]:
    """Return the heading of a hint, which names its cards, and the reason for them."""
    from hearts_tui.text.reasons import in_words  # not needed for the first frame

    heading = f"Hint: {faces(hint.cards)}"
    if len(view.legal) == 1:
        return heading, "It is the only card that you may play."
    if view.is_decided:
        return heading, "The hand is decided, so any card will do."
    if hint.all_equal:
        return heading, "Your choices are equal: no card still out lies between them."
    if hint.in_doubt:
        heading += f" (cannot tell it from {faces(hint.in_doubt)})"
    elif hint.rival:
        heading += f" ({faces(hint.rival)} is about equal)"
    elif hint.equals:
        heading += f" ({faces(hint.equals)} would do the same)"
    best, against = hint.choice, hint.against
    is_close = against is None or _is_close(view, against, best)
    if hint.reason:
        opening = "It is close. " if against and is_close else ""
        return heading, opening + in_words(view, hint.reason, names)
    if against and not is_close:
        return heading, found(best, against)
    other = faces(against.cards if against else hint.rival)
    expected = f"Expect about {round(best.points)} in this hand."
    return heading, f"Played out, it comes to much the same as {other}. {expected}"


def _is_close(view: SeatView, choice: Choice, best: Choice) -> bool:
    scale = stakes_of(view.rules).scale
    gap = max(choice.cost - best.cost, abs(choice.points - best.points))
    return gap < CLOSE * scale and not choice.is_in_doubt_beside(best, scale)


def reason_for(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    from hearts_tui.coach.ideas import explain
    from hearts_tui.text.reasons import in_words

    reason = explain(view, good, bad)
    return in_words(view, reason, names) if reason else found(good, bad)


def why(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    """Return the reason for one move over another, and the odds too if there is room."""
    words = reason_for(view, good, bad, names)
    with_odds = f"{words} {_odds(good, bad)}".strip()
    return words if "%" in words or len(with_odds) > ROOM else with_odds


def found(good: Choice, bad: Choice) -> str:
    """Describe what the look-ahead found, for use when no idea explains the difference."""
    if bad.game > max(bad.points - good.points, 0):
        return f"As the totals stand, {faces(good.cards)} gives you a better chance of the game."
    saves = f"{faces(good.cards)} saves {bad.points - good.points:.1f} points"
    return f"Played out, {saves} against {faces(bad.cards)}. {_odds(good, bad)}".strip()


def _odds(good: Choice, bad: Choice) -> str:
    """Describe the chance in which two moves differ most. A moon counts twice the queen."""
    events = (
        (1, "you take the queen", bad.queen, good.queen),
        (2, "someone shoots the moon", bad.other_moon, good.other_moon),
        (-2, "you shoot the moon", bad.own_moon, good.own_moon),
    )
    weight, event, now, instead = max(events, key=lambda e: e[0] * (e[2] - e[3]))
    if weight * (now - instead) < NOTABLE_CHANCE_GAP:
        return ""
    return f"After {faces(bad.cards)} {event} {now:.0%} of the time, against {instead:.0%}."


def verdict(view: SeatView, grade: Grade, names: Names) -> str:
    best, played, scale = grade.choices[0], grade.played, stakes_of(view.rules).scale
    if grade.better:
        reason = why(view, grade.better, played, names)
        return f"{challenge(grade)} {faces(grade.better.cards)} was better. {reason}"
    other, points = faces(best.cards), played.points - best.points
    if played.is_in_doubt_beside(best, scale):
        most = played.loss_beside(best) + 2 * played.error
        return f"The coach cannot tell. {other} may save nothing, or up to {most:.0f} points."
    if points >= LEAST_LOSS * scale:
        return f"{other} saves {points:.1f} points, but does no more for your chance of the game."
    if played.cost - best.cost < CLOSE * scale:
        return "A good choice."
    return f"Fine: {other} may be a little better."


def challenge(grade: Grade) -> str:
    """Return what is said of a mistake before the player tries again or asks for the answer."""
    if grade.better and grade.loss > grade.played.points - grade.better.points:
        return f"A mistake, as bad for your game as {grade.loss:.1f} points."
    return f"A mistake, costing about {grade.loss:.1f} points."


def costliest(moment: str, grade: Grade) -> str:
    move = f"{faces(grade.played.cards)} at {moment}"
    return f"Your costliest move: {move}, about {grade.loss:.1f} points"
