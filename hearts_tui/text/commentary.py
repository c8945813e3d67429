"""What the coach says about a move, for every front end."""

from hearts_tui.coach.analysis import Choice, Grade, Hint
from hearts_tui.formats.names import Names
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import faces

TELLING = 0.08
"""A difference between two chances that is worth a sentence."""
CLOSE = 0.3
"""A difference in points that is not."""


def advice(view: SeatView, hint: Hint, names: Names) -> tuple[str, str]:
    """The hint's cards, and the reason for them."""
    from hearts_tui.text.reasons import in_words  # not needed for the first frame

    heading = f"Hint: {faces(hint.cards)}"
    if len(view.legal) == 1:
        return heading, "It is the only card that you may play."
    if view.is_decided:
        return heading, "The hand is decided, so any card will do."
    if hint.all_equal:
        return heading, "Your choices are equal: no card still out lies between them."
    if hint.rival:
        heading += f" ({faces(hint.rival)} is about equal)"
    elif hint.equals:
        heading += f" ({faces(hint.equals)} would do the same)"
    if hint.reason:
        return heading, ("" if hint.worse else "It is close. ") + in_words(view, hint.reason, names)
    if hint.worse:
        return heading, found(hint.choice, hint.worse)
    expected = f"Expect about {hint.choice.points:.0f} in this hand."
    return heading, f"Played out, your choices come to much the same. {expected}"


def reason_for(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    from hearts_tui.coach.ideas import explain
    from hearts_tui.text.reasons import in_words

    reason = explain(view, good, bad)
    return in_words(view, reason, names) if reason else found(good, bad)


def why(view: SeatView, good: Choice, bad: Choice, names: Names) -> str:
    """The reason for one move over another, and then what the look-ahead found."""
    words = reason_for(view, good, bad, names)
    return words if "%" in words else f"{words} {_odds(good, bad)}".strip()


def found(good: Choice, bad: Choice) -> str:
    """For when no idea fits."""
    saves = f"{faces(good.cards)} saves {bad.points - good.points:.1f} points"
    return f"Played out, {saves} against {faces(bad.cards)}. {_odds(good, bad)}".strip()


def _odds(good: Choice, bad: Choice) -> str:
    """The largest part of the difference between the two. A moon weighs twice the queen."""
    events = (
        (1, "you take the queen", bad.queen, good.queen),
        (2, "someone shoots the moon", bad.other_moon, good.other_moon),
        (-2, "you shoot the moon", bad.own_moon, good.own_moon),
    )
    weight, event, now, instead = max(events, key=lambda e: e[0] * (e[2] - e[3]))
    if weight * (now - instead) < TELLING:
        return ""
    return f"After {faces(bad.cards)} {event} {now:.0%} of the time, against {instead:.0%}."


def verdict(view: SeatView, grade: Grade, names: Names) -> str:
    best, played = grade.choices[0], grade.played
    if (better := grade.better) is None:
        if played.points - best.points < CLOSE:
            return "A good choice."
        return f"Fine: {faces(best.cards)} may be a little better, but not clearly."
    reason = why(view, better, played, names)
    return f"{challenge(grade)} {faces(better.cards)} was better. {reason}"


def challenge(grade: Grade) -> str:
    """All that is said of a mistake until the player has tried again, or asked for the answer."""
    return f"A mistake, costing about {grade.loss:.1f} points."


def costliest(moment: str, grade: Grade) -> str:
    return f"Costliest: {faces(grade.played.cards)} at {moment}, {grade.loss:.1f} points"
