"""The edge of `normal` at each table of the ladder: python -m tests.benchmarks.ladder [HANDS].

Every table meets the same deals. One with an `expert` is slow, and plays the first quarter of them.
"""

import sys
from statistics import fmean, stdev

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.players import cast, levels
from hearts_tui.players.cast import CAST, LADDER
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules

SEED = 2034


def edge(players, number):
    rules = Rules()
    hand = Hand.dealt(rules, rules.direction(number), deal(rules, SEED, number))
    while hand.due:
        seat = hand.due[0]
        hand = hand.after(seat, players[seat](hand.view(seat), never))
    own, *others = hand.scores
    return fmean(others) - own


def main(hands=12000):
    for rung in LADDER:
        players = [levels.player("normal"), *map(cast.player, rung.characters)]
        is_slow = any(CAST[name].level == "expert" for name in rung.characters)
        count = int(hands) // 4 if is_slow else int(hands)
        edges = [edge(players, number) for number in range(1, count + 1)]
        error = stdev(edges) / len(edges) ** 0.5
        print(f"| {rung.name} | {fmean(edges):+.1f} ± {error:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
