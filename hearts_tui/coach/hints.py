"""The expert's choice for the player's own view.

The expert tries only its likeliest moves. The grader tries them all, and has the last word, so that
the review does not call a hint a mistake.
"""

from hearts_tui.coach.analysis import Hint
from hearts_tui.coach.grading import grade, plays_for_moon
from hearts_tui.players.neural import expert
from hearts_tui.players.thinking import Stop, never, stream_for
from hearts_tui.rules.view import SeatView

ABOUT_EQUAL = 0.12
"""A gap in points that is too small to care about."""


def hint(view: SeatView, stop: Stop = never) -> Hint:
    if len(view.legal) == 1 or view.is_decided:
        return Hint(view.legal[:1])
    beliefs = expert.weigh(view, stream_for(view, 0), stop)
    best, *others = sorted(beliefs, key=lambda move: -beliefs[move].gain)
    graded = grade(view, best, stop=stop)
    choice = graded.better or graded.played
    close = [move for move in others if beliefs[best].gain - beliefs[move].gain < ABOUT_EQUAL]
    rival = close[0] if close and not graded.better else ()
    return Hint(choice.cards, rival, not others, plays_for_moon(view, choice))
