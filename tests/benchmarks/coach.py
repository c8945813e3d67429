"""How right and how quick the coach is: python -m tests.benchmarks.coach."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, stdev

from hearts_tui.app.profile import HomeProfile
from hearts_tui.app.review import Review
from hearts_tui.coach.grading import grade, judge
from hearts_tui.engine.game import Game
from hearts_tui.formats.record import Record
from hearts_tui.players.levels import player
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Contest
from hearts_tui.table.table import Table
from tests.benchmarks.tactics import stored_positions
from tests.helpers import awaited, deal_next, make_move, whole_game


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def tactics():
    positions = [(view, avoid) for _, view, avoid in stored_positions()]
    flags = [bool(grade(view, (card,)).better) for view, avoid in positions for card in avoid]
    print(f"The grader flags {sum(flags)} of {len(flags)} cards to avoid ({fmean(flags):.1%})")
    print(f"The slowest judgement takes {max(timed(judge, v) for v, _ in positions):.2f} s")


def experts_own_moves(profile, hands):
    """The expert, with a seed that the coach never uses, sits against three of `hard`."""
    analyses, gaps, seed = [], [], 900
    while len(analyses) < hands:
        players = dict(enumerate([player("expert", 77), *[player("hard")] * 3]))
        table = Table(
            Contest(Game(Rules()).with_next_hand(seed := seed + 1), seed), players=players
        )
        while not table.game.is_over and len(analyses) + len(table.game.finished.hands) < hands:
            make_move(table) or deal_next(table)
        review = Review(profile, Record(table.game, level="hard"))
        for index, hand in enumerate(review.hands):
            awaited(review.analyse(index))
            analyses.append(review.analyses[index])
            gaps.append(hand.scores[0] - analyses[-1].par)
    flags = [bool(grade.better) for analysis in analyses for grade in analysis.grades]
    print(f"The grader flags {sum(flags)} of {len(flags)} expert moves ({fmean(flags):.1%})")
    print(
        f"The expert scores {fmean(gaps):+.2f} ± {stdev(gaps) / len(gaps) ** 0.5:.2f} against par"
    )


def speed(profile):
    """Bad play takes longest to grade, and trained opponents longest to replay for par."""
    for level, opponents in (("random", "hard"), ("normal", "normal")):
        review = Review(profile, Record(whole_game(Rules(), 1, level), level=opponents))
        times = [timed(awaited, review.analyse(index)) for index in range(len(review.hands))]
        print(
            f"A game of {len(times)} hands played by {level}: {sum(times):.1f} s, "
            f"the slowest hand {max(times):.1f} s, {len(review.mistakes())} mistakes"
        )


def main(hands=50):
    tactics()
    with tempfile.TemporaryDirectory() as folder:
        profile = HomeProfile(Path(folder))
        speed(profile)
        experts_own_moves(profile, hands)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
