"""The expert's choice for the player's own view, with a reason."""

from typing import NamedTuple

import numpy as np

from hearts_tui.ai.counting import Count
from hearts_tui.ai.learned import expert
from hearts_tui.ai.learned.lookahead import Outcomes, try_moves
from hearts_tui.ai.thinking import Stop, never, stream_for
from hearts_tui.coach.reasons import reason
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.names import Names
from hearts_tui.rules.view import SeatView
from hearts_tui.wording import faces

ABOUT_EQUAL = 0.12
"""A gap in points that is too small to care about."""
MOON_PLAN = 0.3
"""A move plays for the moon if that is how this share of the imagined deals ends."""


class Hint(NamedTuple):
    """`advice` names the cards, and any others that are about as good."""

    cards: Cards
    advice: str
    reason: str


def plays_for_moon(view: SeatView, outcomes: Outcomes) -> bool:
    still_on = not any((count := Count(view)).penalties) or count.moon_runner == view.seat
    return still_on and bool(outcomes.moons[:, 0].mean() >= MOON_PLAN)


def hint(view: SeatView, names: Names, stop: Stop = never) -> Hint:
    if len(view.legal) == 1:
        return Hint(view.legal, f"Hint: {faces(view.legal)}", reason(view, view.legal, names))
    beliefs = expert.weigh(view, stream_for(view, 0), stop)
    best, *others = sorted(beliefs, key=lambda move: -beliefs[move].gain)
    outcomes = try_moves(view, [best], 64, np.random.default_rng(0), stop)[best]
    advice = f"Hint: {faces(best)}"
    if not others:
        advice += " (all your choices are equal)"
    elif beliefs[best].gain - beliefs[others[0]].gain < ABOUT_EQUAL:
        advice += f" ({faces(others[0])} is about equal)"
    return Hint(best, advice, reason(view, best, names, for_moon=plays_for_moon(view, outcomes)))
