"""The expert's choice for the player's own view, set against the move that most tempts.

The expert tries only its likeliest moves. The grader tries them all, and has the last word, so that
the review does not call a hint a mistake.
"""

from msgspec.structs import replace

from hearts_tui.coach.analysis import Choice, Hint
from hearts_tui.coach.grading import grade
from hearts_tui.coach.ideas import explain, reasons
from hearts_tui.coach.reasons import Idea, Reason
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

ABOUT_EQUAL = 0.12
"""A gap in points that is too small to care about."""
WORSE = 0.25


def hint(view: SeatView, stop: Stop = never) -> Hint:
    if len(view.legal) == 1 or view.is_decided:
        return Hint(Choice(view.legal[:1]))
    beliefs = expert.weigh(view, stream_for(view, 0), stop)
    best, *others = sorted(beliefs, key=lambda move: -beliefs[move].gain)
    graded = grade(view, best, stop=stop, also=[choose(view, "easy")])
    choice = graded.better or graded.played
    close = [move for move in others if beliefs[best].gain - beliefs[move].gain < ABOUT_EQUAL]
    close = [] if graded.better else close
    rest = [c for c in graded.choices if c != choice and c.cards not in close]
    worse = [c for c in rest if c.points - choice.points >= WORSE]
    found = _for_pass(view, choice, worse) if view.must_pass else _for_card(view, choice, rest)
    return Hint(choice, found, worse[0] if worse else None, close[0] if close else (), not others)


def _for_card(view: SeatView, choice: Choice, rest: list[Choice]) -> Reason | None:
    """Against what a weaker level would play if that is worse, or else the most telling."""
    tempting = [choose(view, level) for level in ("easy", "normal")]
    found = [
        (other.cards not in tempting, reason.point, -other.points, reason)
        for other in rest
        if (reason := explain(view, choice, other))
        if other.points - choice.points >= WORSE or reason.idea is Idea.AIM
    ]
    return min(found, key=lambda row: row[:3])[-1] if found else None


def _for_pass(view: SeatView, choice: Choice, worse: list[Choice]) -> Reason | None:
    """Against the passes that came out worse, and against passing the lowest cards instead."""
    kept = sorted((card for card in view.hand if card not in choice.cards), key=lambda c: c.rank)
    lowest = replace(choice, cards=tuple(kept[:PASS_SIZE]))
    found = [reason for other in (*worse, lowest) for reason in reasons(view, choice, other)]
    return min(found, key=lambda reason: reason.point, default=None)
