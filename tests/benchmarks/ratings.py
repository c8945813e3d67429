"""The levels' points on the club's scale: python -m tests.benchmarks.ratings EDGE [GAMES].

Whole games under the standard rules, with a level drawn at random for each seat, give who finishes
ahead of whom. The expert is too slow for so many, so it is placed by EDGE, its points a hand over
`hard` in the arena, at the rate at which points turn into rating among the other five.

Then newcomers who play as `normal` and as `hard` are rated on games drawn from the same ones, to
find how many it takes to tell the two apart.
"""

import math
import sys
from itertools import combinations
from random import Random
from statistics import fmean, linear_regression, stdev

from hearts_tui.club import rating
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.rules.house import Rules

QUICK = LEVELS[:-1]
SCALE = 400 / math.log(10)
NEWCOMERS, LONGEST, SURE = 300, 60, 0.95


def played(seed):
    """Each seat's level, place and points a hand."""
    levels, game = Random(seed).choices(QUICK, k=4), Game(Rules())
    while not game.is_over:
        game = game.with_next_hand(seed)
        while due := game.hand.due:
            game = game.after(due[0], choose(game.hand.view(due[0]), levels[due[0]]))
    return [*zip(levels, game.places, (t / len(game.hands) for t in game.totals), strict=True)]


def fitted(games, outcome, expected, rate):
    """The figure for each level at which every pair of seats comes out as expected, on average."""
    pairs, figures = {}, dict.fromkeys(QUICK, 0.0)
    for game in games:
        for one, other in combinations(game, 2):
            pairs.setdefault((one[0], other[0]), []).append(outcome(one, other))
    totals = {pair: (sum(outcomes), len(outcomes)) for pair, outcomes in pairs.items()}
    for _ in range(300):
        for (one, other), (total, count) in totals.items():
            step = rate * (total - count * expected(figures[one] - figures[other])) / len(games)
            figures[one] += step
            figures[other] -= step
    return {level: figure - figures["normal"] for level, figure in figures.items()}


def ratings_of(games):
    def ahead(one, other):
        return 0.5 if one[1] == other[1] else one[1] < other[1]

    return fitted(games, ahead, lambda gap: 1 / (1 + math.exp(-gap / SCALE)), 30)


def career(games, level, random):
    """A newcomer's rating after each game."""
    own, found = rating.NEWCOMER, []
    for game, seat in random.choices(games[level], k=LONGEST):
        before = [own if n == seat else rating.of_level(row[0]) for n, row in enumerate(game)]
        after = rating.after_game(Rules(), before, [row[1] for row in game])[seat]
        own = rating.within_reach(own, after, [row[0] for n, row in enumerate(game) if n != seat])
        found.append(own.mean)
    return found


def main(edge, count="2000"):
    games, random = [played(seed) for seed in range(int(count))], Random(1)
    points = ratings_of(games)
    again = [ratings_of(random.choices(games, k=len(games))) for _ in range(30)]
    edges = fitted(games, lambda one, other: other[2] - one[2], lambda gap: gap, 0.05)
    slope = linear_regression([*edges.values()], [*points.values()]).slope
    for level in QUICK:
        error = stdev(other[level] for other in again)
        print(f"{level}: {1500 + points[level]:.0f} ± {error:.0f}, {edges[level]:+.2f} a hand")
    print(f"expert: {1500 + points['hard'] + slope * float(edge):.0f}, at {slope:.0f} a point")

    rating.LEVEL_RATINGS |= {level: 1500 + figure for level, figure in points.items()}
    seats = {lv: [(g, n) for g in games for n, row in enumerate(g) if row[0] == lv] for lv in QUICK}
    normal, hard = (
        [career(seats, lv, random) for _ in range(NEWCOMERS)] for lv in ("normal", "hard")
    )
    told = [fmean(h[n] > m[n] for h in hard for m in normal) for n in range(LONGEST)]
    print(
        "Told apart after",
        ", ".join(f"{n + 1} games: {told[n]:.1%}" for n in (4, 9, 14, 19, 29, 59)),
    )
    print(
        f"{SURE:.0%} is first reached after {next(n + 1 for n, s in enumerate(told) if s >= SURE)}"
    )
    for level, careers in (("normal", normal), ("hard", hard)):
        last = [found[-1] for found in careers]
        print(f"After {LONGEST} games as {level}: {fmean(last):.0f} ± {stdev(last):.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
