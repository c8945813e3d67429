"""What each level loses to mistakes, and how many of those get an idea.

python -m tests.benchmarks.skill HANDS [FILE]   FILE keeps the grades, so that a run can be resumed
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import fmean, stdev

import msgspec

from hearts_tui.app.grades import decisions
from hearts_tui.coach.analysis import Grade
from hearts_tui.coach.grading import grade
from hearts_tui.coach.ideas import idea_of
from hearts_tui.engine.game import Game
from hearts_tui.formats.protocol import read_request, write_request
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.rules.house import Rules

Line = tuple[str, int, list[tuple[str, Grade]]]


def graded_hand(level, number):
    """From games of eight hands against three of `normal`. Every level has the same deals."""
    game = Game(Rules(end_score=200))
    for last in range(number % 8, -1, -1):
        game = game.with_next_hand(5000 + number // 8)
        while game.hand.due:
            seat = game.hand.due[0]
            chooser = "normal" if seat or last else level
            game = game.after(seat, choose(game.hand.view(seat), chooser, seed=77))
    return [
        (write_request(view), grade(view, cards)) for view, cards in decisions(game.hand.view(0))
    ]


def report(lines):
    for level in LEVELS:
        hands = [graded for name, _, graded in lines if name == level]
        losses, size = [sum(g.loss for _, g in hand) for hand in hands], fmean(map(len, hands))
        ideas = Counter(
            idea_of(read_request(view), g.better, g.played)
            for hand in hands
            for view, g in hand
            if g.better
        )
        print(
            f"{level:7}{fmean(losses) / size:.3f} ± {stdev(losses) / size / len(hands) ** 0.5:.3f} "
            f"a decision, of {sum(map(len, hands))} in {len(hands)} hands; "
            f"{ideas.total() - ideas[None]} of {ideas.total()} mistakes get an idea"
        )


def main(hands, file):
    def read():
        return msgspec.json.Decoder(Line).decode_lines(file.read_bytes()) if file.exists() else []

    done = {line[:2] for line in read()}
    for number in range(hands):
        for level in LEVELS:
            if (level, number) not in done:
                line = msgspec.json.encode((level, number, graded_hand(level, number)))
                with file.open("ab") as kept:
                    kept.write(line + b"\n")
    report([line for line in read() if line[1] < hands])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]), Path([*sys.argv, f"{folder}/grades.jsonl"][2]))
