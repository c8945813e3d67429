"""The `expert` level: the policy, overruled where look-ahead shows a better way to win the game.

The policy's odds are a prior on each move's gain over the favourite. Rounds of imagined deals
sharpen that belief, and a move drops out once it has no real prospect of being best.
"""

from math import log, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from hearts_tui.ai.learned.bits import Floats
from hearts_tui.ai.learned.hard import any_equal
from hearts_tui.ai.learned.imagination import cost_of_a_deal
from hearts_tui.ai.learned.lookahead import Outcomes, candidates, try_moves, worth
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.thinking import Stop, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

LEAST_CONTENDERS = 4
"""More moves are tried where half the budget pays for their first deals."""
FIRST_DEALS = 32
MOST_DEALS = 800
BUDGET = 22_000
"""Cards played in imagination for one decision. Search counts these, never seconds."""
ROUND_COST = 55
"""A round, however small, takes as long as this many more tables would."""
GAIN_PER_LOG_ODDS = 0.12
DOUBT_BY_CARDS_LEFT = {32: 0.12, 52: 0.075, 64: 0.045}
"""How wrong the policy tends to be about a gain, as a share of the gain's spread over deals."""
PROSPECT = 1.6
NEGLIGIBLE = 0.02
"""A move stays in while that many standard errors would put it more than this above the best."""


class Belief(NamedTuple):
    """A move's gain over the policy's favourite."""

    gain: float
    error: float


def choose(view: SeatView, seed: int, stop: Stop) -> Cards:
    beliefs = weigh(view, stream_for(view, seed), stop)
    best = max(beliefs, key=lambda move: beliefs[move].gain)
    return best if view.must_pass else (any_equal(view, table_of(view), best[0], seed),)


def weigh(view: SeatView, stream: Random, stop: Stop) -> dict[Cards, Belief]:
    """What the search came to believe of each move that it tried."""
    odds = candidates(view)
    rng = np.random.default_rng(stream.getrandbits(64))
    cards_left = 52 - sum(len(trick.cards) for trick in view.tricks) + 12 * view.must_pass
    doubt = float(np.interp(cards_left, [*DOUBT_BY_CARDS_LEFT], [*DOUBT_BY_CARDS_LEFT.values()]))
    budget, done, deals = BUDGET / cards_left, 0, FIRST_DEALS
    dealing = cost_of_a_deal(view) / cards_left
    contenders = int((budget / 2 - ROUND_COST) / FIRST_DEALS - dealing)
    moves = list(odds)[: max(LEAST_CONTENDERS, contenders)]
    favourite = moves[0]
    beliefs = {favourite: Belief(0, 0)}
    tried: dict[Cards, Outcomes] = {}
    while len(moves) > 1 and deals >= FIRST_DEALS:
        for move, more in try_moves(view, moves, deals, rng, stop).items():
            tried[move] = tried[move] + more if move in tried else more
        budget -= deals * (len(moves) + dealing) + ROUND_COST
        done += deals
        baseline = worth(view, tried[favourite])
        for move in moves[1:]:
            prior = GAIN_PER_LOG_ODDS * log(odds[move] / odds[favourite])
            beliefs[move] = _believe(prior, doubt, worth(view, tried[move]) - baseline)
        bar = max(beliefs[move].gain for move in moves) + NEGLIGIBLE
        moves[1:] = [m for m in moves[1:] if beliefs[m].gain + PROSPECT * beliefs[m].error > bar]
        affordable = int((budget - ROUND_COST) / (len(moves) + dealing))
        deals = min(3 * done, MOST_DEALS - done, affordable)
        if len(moves) == 2 and beliefs[moves[1]].gain > 2 * beliefs[moves[1]].error:
            break
    return beliefs


def _believe(prior: float, doubt: float, gains: Floats) -> Belief:
    """The prior weighs as much as a fixed number of deals, or less where deals hardly differ."""
    spread = float(gains.std())
    prior_deals = (spread / (doubt * spread + 0.1)) ** 2
    deals = len(gains) + prior_deals
    return Belief((float(gains.sum()) + prior * prior_deals) / deals, spread / sqrt(deals))
