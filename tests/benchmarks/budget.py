"""What more thought buys `expert`: python -m tests.benchmarks.budget [HANDS [FACTOR...]].

`hard` plays every seat. At each of seat 0's choices, `expert` chooses with its budget multiplied by
each factor. Where it departs from `hard`, the two moves are played out on many fresh imagined
deals, and on the real one. The imagined gain is precise but trusts the expert's own picture of the
table. The real gain trusts nothing, and is much noisier.
"""

import sys
import time
from statistics import fmean, stdev
from unittest.mock import patch

import numpy as np

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.players.neural.lookahead import stand_in, try_moves
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules

SEED = 2051
FRESH_DEALS = 1500


def with_budget(view, factor):
    names = "BUDGET", "HARD_BUDGET", "MOST_DEALS"
    with patch.multiple(expert, **{name: int(factor * getattr(expert, name)) for name in names}):
        return tried_as(view, choose(view, "expert"))


def tried_as(view, move):
    return move if view.must_pass else (stand_in(view, move[0]),)


def lead(scores):
    return np.mean(np.mean(scores[..., 1:], axis=-1) - scores[..., 0])


def real_lead(hand, move):
    hand = hand.after(0, move)
    while hand.due:
        hand = hand.after(hand.due[0], choose(hand.view(hand.due[0]), "hard"))
    return lead(np.array(hand.scores))


def gains_in(hand, factors, times):
    """The imagined and the real gain over `hard` of each factor, summed over one hand."""
    gains = np.zeros((len(factors), 2))
    while hand.due:
        view = hand.view(hand.due[0])
        usual = choose(view, "hard")
        if view.seat == 0 and len(view.legal) > 1 and not view.is_decided:
            moves = [tried_as(view, usual)]
            for factor in factors:
                start = time.process_time()
                moves.append(with_budget(view, factor))
                times[factor].append(time.process_time() - start)
            if len(distinct := [*dict.fromkeys(moves)]) > 1:
                fresh = try_moves(view, distinct, FRESH_DEALS, np.random.default_rng(SEED), never)
                leads = {move: (lead(fresh[move].scores), real_lead(hand, move)) for move in fresh}
                gains += np.array([leads[move] for move in moves[1:]]) - leads[moves[0]]
        hand = hand.after(view.seat, usual)
    return gains


def figure(samples):
    return f"{fmean(samples):+.2f} ± {stdev(samples) / len(samples) ** 0.5:.2f}"


def main(hands=200, *factors):
    rules, factors = Rules(), factors or (0.25, 1)
    times = {factor: [] for factor in factors}
    dealt = (
        Hand.dealt(rules, rules.direction(n), deal(rules, SEED, n))
        for n in range(1, int(hands) + 1)
    )
    gains = np.array([gains_in(hand, factors, times) for hand in dealt])
    for place, factor in enumerate(factors):
        own, more = gains[:, place], gains[:, place] - gains[:, 0]
        print(
            f"× {factor:g}: {1000 * fmean(times[factor]):.0f} ms a choice. A hand over hard: "
            f"{figure(own[:, 0])} imagined, {figure(own[:, 1])} real. Over the first: "
            f"{figure(more[:, 0])} imagined, {figure(more[:, 1])} real"
        )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
