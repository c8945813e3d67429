"""The expert's choice for the player's own view, with a reason.

The expert tries only its likeliest moves. The grader tries them all, and has the last word, so that
the review does not call a hint a mistake.
"""

from typing import NamedTuple

from hearts_tui.ai.learned import expert
from hearts_tui.ai.thinking import Stop, never, stream_for
from hearts_tui.coach.grading import grade, plays_for_moon
from hearts_tui.coach.reasons import reason
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.names import Names
from hearts_tui.rules.view import SeatView
from hearts_tui.wording import faces

ABOUT_EQUAL = 0.12
"""A gap in points that is too small to care about."""


class Hint(NamedTuple):
    """`advice` names the cards, and any others that are about as good."""

    cards: Cards
    advice: str
    reason: str


def hint(view: SeatView, names: Names, stop: Stop = never, *, decided: bool = False) -> Hint:
    """`decided` says that the table has announced that no choice can change the scores."""
    if len(view.legal) == 1:
        return Hint(view.legal, f"Hint: {faces(view.legal)}", reason(view, view.legal, names))
    if decided:
        cards = view.legal[:1]
        return Hint(cards, f"Hint: {faces(cards)}", "The hand is decided, so any card will do.")
    beliefs = expert.weigh(view, stream_for(view, 0), stop)
    best, *others = sorted(beliefs, key=lambda move: -beliefs[move].gain)
    graded = grade(view, best, stop=stop)
    choice = graded.better or graded.played
    advice = f"Hint: {faces(choice.cards)}"
    if not others:
        advice += " (all your choices are equal)"
    elif not graded.better and beliefs[best].gain - beliefs[others[0]].gain < ABOUT_EQUAL:
        advice += f" ({faces(others[0])} is about equal)"
    why = reason(view, choice.cards, names, for_moon=plays_for_moon(view, choice))
    return Hint(choice.cards, advice, why)
