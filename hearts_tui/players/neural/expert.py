"""The `expert` level: the policy, overruled where look-ahead shows a better way to win the game.

The policy's odds are a prior on each move's gain over the favourite. Rounds of imagined deals
sharpen that belief, and a move drops out once it has no real prospect of being best.
"""

from math import inf, log
from random import Random

import numpy as np

from hearts_tui.players.neural.beliefs import PROSPECT, Belief, believe, doubt_of, stake
from hearts_tui.players.neural.budget import Budget
from hearts_tui.players.neural.hard import any_equal
from hearts_tui.players.neural.lookahead import Playouts, candidates, try_moves
from hearts_tui.players.neural.worth import worth
from hearts_tui.players.plain_errors import sensible
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

BUDGET = 64_000
HARD_BUDGET = 160_000
"""The cards played in imagination for a usual decision, and for a hard one."""
PASS_SHARE = 0.25
"""A pass gets this share of them, since the player would wait for three passes in a row."""
MOST_DEALS = 3200
LOW_STAKE = 0.02
HIGH_STAKE = 0.5
"""The search ends at `LOW_STAKE` or below. Above `HIGH_STAKE`, the decision is a hard one."""
LEAST_LOG_ODDS = {16: -20.0, 40: -8.0, 64: -5.0}
"""The least log odds at which a move is tried, by the number of cards left.

The policy's second choice is tried whatever its odds.
"""
NEGLIGIBLE = 0.02
"""A move stays in while it has a prospect of being more than this above the best."""
RULED_OUT = Belief(-inf, 0)


def choose(view: SeatView, among: Cards, seed: int, stop: Stop) -> Cards:
    beliefs = weigh(view, stream_for(view, seed), stop, among)
    best = max(beliefs, key=lambda move: beliefs[move].gain)
    return best if view.must_pass else any_equal(view, best[0], seed)


def weigh(view: SeatView, stream: Random, stop: Stop, among: Cards = ()) -> dict[Cards, Belief]:
    """Search, and return the belief about each move. By default only sensible moves are tried."""
    odds, share = candidates(view), PASS_SHARE if view.must_pass else 1
    budget = Budget(view, int(share * BUDGET), int(share * HARD_BUDGET), MOST_DEALS)
    ruled_out = set(view.legal) - set(among or sensible(view))
    beliefs = {move: RULED_OUT for move in odds if not ruled_out.isdisjoint(move)}
    odds = {move: chance for move, chance in odds.items() if move not in beliefs}
    rng = np.random.default_rng(stream.getrandbits(64))
    favourite, *rivals = list(odds)[: budget.most_moves]
    log_odds = {move: log(odds[move] / odds[favourite]) for move in rivals}
    least = np.interp(budget.cards_left, [*LEAST_LOG_ODDS], [*LEAST_LOG_ODDS.values()])
    rivals[1:] = [move for move in rivals[1:] if log_odds[move] > least]
    doubt, scale = doubt_of(budget.cards_left), stakes_of(view.rules).scale
    beliefs[favourite] = Belief(0, 0)
    tried: dict[Cards, Playouts] = {}
    deals = budget.first_round(1 + len(rivals))
    while rivals and deals:
        for move, more in try_moves(view, [favourite, *rivals], deals, rng, stop).items():
            tried[move] = tried[move] + more if move in tried else more
        baseline = worth(view, tried[favourite])
        for move in rivals:
            gains = (worth(view, tried[move]) - baseline) / scale
            beliefs[move] = believe(log_odds[move], doubt, gains)
        bar = max(beliefs[move].gain for move in (favourite, *rivals)) + NEGLIGIBLE
        rivals = [m for m in rivals if beliefs[m].gain + PROSPECT * beliefs[m].error > bar]
        at_stake = stake([beliefs[move] for move in (favourite, *rivals)])
        if at_stake <= LOW_STAKE:
            break
        deals = budget.next_round(1 + len(rivals), is_hard=at_stake > HIGH_STAKE)
    return beliefs
