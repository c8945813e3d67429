"""The `expert` level: the policy, overruled where look-ahead shows a better way to win the game.

The policy's odds are a prior on each move's gain over the favourite. Rounds of imagined deals
sharpen that belief, and a move drops out once it has no real prospect of being best.
"""

from collections.abc import Mapping, Sequence
from math import inf, log, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from hearts_tui.players.neural.bits import Floats
from hearts_tui.players.neural.budget import Budget
from hearts_tui.players.neural.hard import any_equal
from hearts_tui.players.neural.lookahead import Outcomes, candidates, try_moves, worth
from hearts_tui.players.sense import sensible
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

GAIN_PER_LOG_ODDS = 0.12
DOUBT_BY_CARDS_LEFT = {32: 0.12, 52: 0.075, 64: 0.045}
"""How wrong the policy tends to be about a gain, as a share of the gain's spread over deals."""
LEAST_LOG_ODDS_BY_CARDS_LEFT = {16: -20.0, 40: -8.0, 64: -5.0}
"""Less likely moves are not tried, except for the policy's second choice."""
PROSPECT = 1.3
NEGLIGIBLE = 0.02
"""A move stays in while that many standard errors would put it more than this above the best."""


class Belief(NamedTuple):
    """A move's gain over the policy's favourite, in points of the standard game."""

    gain: float
    error: float


RULED_OUT = Belief(-inf, 0)


def choose(view: SeatView, among: Cards, seed: int, stop: Stop) -> Cards:
    beliefs = weigh(view, stream_for(view, seed), stop, among)
    best = max(beliefs, key=lambda move: beliefs[move].gain)
    return best if view.must_pass else any_equal(view, best[0], seed)


def weigh(view: SeatView, stream: Random, stop: Stop, among: Cards = ()) -> dict[Cards, Belief]:
    """What the search came to believe of each move that it tried, by default the sensible ones."""
    odds, budget = candidates(view), Budget(view)
    ruled_out = set(view.legal) - set(among or sensible(view))
    beliefs = {move: RULED_OUT for move in odds if not ruled_out.isdisjoint(move)}
    odds = {move: chance for move, chance in odds.items() if move not in beliefs}
    rng = np.random.default_rng(stream.getrandbits(64))
    favourite, *rivals = list(odds)[: budget.most_moves]
    log_odds = {move: log(odds[move] / odds[favourite]) for move in rivals}
    least = _by_cards_left(LEAST_LOG_ODDS_BY_CARDS_LEFT, budget)
    rivals[1:] = [move for move in rivals[1:] if log_odds[move] > least]
    doubt = _by_cards_left(DOUBT_BY_CARDS_LEFT, budget)
    scale = stakes_of(view.rules).scale
    beliefs[favourite] = Belief(0, 0)
    tried: dict[Cards, Outcomes] = {}
    deals = budget.first_round(1 + len(rivals))
    while rivals and deals:
        for move, more in try_moves(view, [favourite, *rivals], deals, rng, stop).items():
            tried[move] = tried[move] + more if move in tried else more
        baseline = worth(view, tried[favourite])
        for move in rivals:
            prior = GAIN_PER_LOG_ODDS * log_odds[move]
            beliefs[move] = _believe(prior, doubt, (worth(view, tried[move]) - baseline) / scale)
        bar = max(beliefs[move].gain for move in (favourite, *rivals)) + NEGLIGIBLE
        rivals = [m for m in rivals if beliefs[m].gain + PROSPECT * beliefs[m].error > bar]
        left = [beliefs[move] for move in (favourite, *rivals)]
        deals = budget.next_round(len(left), stake(left))
    return beliefs


def stake(beliefs: Sequence[Belief]) -> float:
    """About what knowing each move's true gain would add to that of the move which now leads."""
    best, *others = sorted(beliefs, reverse=True)
    normal, total = NormalDist(), 0.0
    for other in others:
        if error := max(best.error, other.error):
            behind = (best.gain - other.gain) / error
            total += error * (normal.pdf(behind) - behind * normal.cdf(-behind))
    return total


def _by_cards_left(table: Mapping[int, float], budget: Budget) -> float:
    return float(np.interp(budget.cards_left, [*table], [*table.values()]))


def _believe(prior: float, doubt: float, gains: Floats) -> Belief:
    """The prior weighs as much as a fixed number of deals, or less where deals hardly differ."""
    spread = float(gains.std())
    prior_deals = (spread / (doubt * spread + 0.1)) ** 2
    deals = len(gains) + prior_deals
    return Belief((float(gains.sum()) + prior * prior_deals) / deals, spread / sqrt(deals))
