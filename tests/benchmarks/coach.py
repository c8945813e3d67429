"""How right and how quick the coach is: python -m tests.benchmarks.coach."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, stdev

from hearts_tui.ai.levels import player
from hearts_tui.coach.grading import grade
from hearts_tui.coach.hints import hint
from hearts_tui.engine.game import Game
from hearts_tui.engine.record import Record
from hearts_tui.rules.house import Rules
from hearts_tui.rules.names import DEFAULT_NAMES
from hearts_tui.session import Session
from hearts_tui.storage.games import GameStore
from hearts_tui.study import Study
from tests.benchmarks.tactics import stored_positions
from tests.helpers import whole_game


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def tactics():
    positions = [(view, avoid) for _, view, avoid in stored_positions()]
    flags = [bool(grade(view, (card,)).better) for view, avoid in positions for card in avoid]
    print(f"The grader flags {sum(flags)} of {len(flags)} cards to avoid ({fmean(flags):.1%})")
    print(
        f"The slowest hint takes {max(timed(hint, v, DEFAULT_NAMES) for v, _ in positions):.2f} s"
    )


def experts_own_moves(store, hands):
    """The expert, with a seed that the coach never uses, sits against three of `hard`."""
    analyses, gaps, seed = [], [], 900
    while len(analyses) < hands:
        session = Session(Game(Rules()), seed := seed + 1)
        while not session.game.is_over and len(analyses) + len(session.game.hands) < hands:
            session.deal()
            session.play_hand([player("expert", 77), *[player("hard")] * 3])
        study = Study(Record(session.game, level="hard"), store)
        for index, hand in enumerate(study.hands):
            study.analyse(index)
            analyses.append(study.analyses[index])
            gaps.append(hand.scores[0] - analyses[-1].par)
    flags = [bool(grade.better) for analysis in analyses for grade in analysis.grades]
    print(f"The grader flags {sum(flags)} of {len(flags)} expert moves ({fmean(flags):.1%})")
    print(
        f"The expert scores {fmean(gaps):+.2f} ± {stdev(gaps) / len(gaps) ** 0.5:.2f} against par"
    )


def speed(store):
    """Bad play takes longest to grade, and trained opponents longest to replay for par."""
    for level, opponents in (("random", "hard"), ("normal", "normal")):
        study = Study(Record(whole_game(Rules(), 1, level), level=opponents), store)
        times = [timed(study.analyse, index) for index in range(len(study.hands))]
        print(
            f"A game of {len(times)} hands played by {level}: {sum(times):.1f} s, "
            f"the slowest hand {max(times):.1f} s, {len(study.mistakes())} mistakes"
        )


def main(hands=50):
    tactics()
    with tempfile.TemporaryDirectory() as folder:
        store = GameStore(Path(folder), print)
        speed(store)
        experts_own_moves(store, hands)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
