"""The ratings that can be had by choosing games: python -m tests.benchmarks.farming [GAMES].

A member plays one kind of game that counts, over and over, against computers. Their rating is the
mean over the second half of 20 careers of 200 games, drawn from GAMES real ones.
"""

import sys
from random import Random
from statistics import fmean

from hearts_tui.club import rating
from hearts_tui.rules.house import PRESETS
from hearts_tui.rules.scoring import places
from tests.benchmarks import whole_games
from tests.benchmarks.whole_games import MINDLESS

CAREERS, LENGTH = 20, 200


def settles_at(rules, player, level, games):
    seats, random, found = (player, *[level] * (rules.seats - 1)), Random(1), []
    results = [places(whole_games.totals(rules, seats, seed)) for seed in range(games)]
    for _ in range(CAREERS):
        own, career = rating.NEWCOMER, []
        for result in random.choices(results, k=LENGTH):
            after = rating.after_game(rules, [own, *map(rating.of_level, seats[1:])], result)[0]
            own = rating.within_reach(own, after, [level])
            career.append(own.mean)
        found += career[LENGTH // 2 :]
    return fmean(found)


def main(games="100"):
    for name, rules in PRESETS.items():
        for player in () if rules.handicap else (MINDLESS, "normal"):
            found = (
                f"{settles_at(rules, player, level, int(games)):.0f} against {level}"
                for level in ("easy", "hard")
            )
            print(f"{name}, playing as {player}: {', '.join(found)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
