"""What to believe of a move's gain over another, from the policy's odds and some imagined deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from hearts_tui.players.neural.bits import Floats

GAIN_PER_LOG_ODDS = 0.12
DOUBT_BY_CARDS_LEFT = {32: 0.12, 52: 0.075, 64: 0.045}
"""How wrong the policy tends to be about a gain, as a share of the gain's spread over deals."""
PROSPECT = 1.3
"""A move may yet be the best while this many standard errors would make it so."""


class Belief(NamedTuple):
    """A move's gain over another, in points of the standard game, and its standard error."""

    gain: float
    error: float


def doubt_of(cards_left: int) -> float:
    return float(np.interp(cards_left, [*DOUBT_BY_CARDS_LEFT], [*DOUBT_BY_CARDS_LEFT.values()]))


def believe(log_odds: float, doubt: float, gains: Floats, *, is_open: bool = False) -> Belief:
    """Combine the policy's odds with the gains on imagined deals into a belief about a move.

    The odds weigh as much as a number of deals, or less where the deals hardly differ. They are a
    good guide to which move is best, but a poor one to the size of a large gap. With `is_open` they
    weigh less where they are long, or where the deals plainly disagree with them.
    """
    prior, spread = GAIN_PER_LOG_ODDS * log_odds, float(gains.std())
    prior_error = doubt * spread + 0.1
    if is_open:
        surprise = (float(gains.mean()) - prior) ** 2 - 3 * spread**2 / len(gains)
        prior_error = sqrt((prior_error + abs(prior) / 2) ** 2 + max(surprise, 0))
    prior_deals = (spread / prior_error) ** 2
    deals = len(gains) + prior_deals
    return Belief((float(gains.sum()) + prior * prior_deals) / deals, spread / sqrt(deals))


def stake(beliefs: Sequence[Belief]) -> float:
    """Estimate how much better the choice would be if each move's true gain were known."""
    best, *others = sorted(beliefs, reverse=True)
    normal, total = NormalDist(), 0.0
    for other in others:
        if error := max(best.error, other.error):
            behind = (best.gain - other.gain) / error
            total += error * (normal.pdf(behind) - behind * normal.cdf(-behind))
    return total
