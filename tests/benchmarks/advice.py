"""Whether the coach's words are true: python -m tests.benchmarks.advice JOB [COUNT].

facts   checks every sentence said about COUNT decisions of real play against the four hands
read    prints COUNT hints beside their positions, for someone to read
puzzles tries every puzzle that ships again, with another seed and COUNT deals
"""

import sys
from collections import Counter
from itertools import count, islice
from random import Random

from hearts_tui.coach.hints import hint
from hearts_tui.coach.ideas import advise, explain
from hearts_tui.coach.puzzles import shipped
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import candidates
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.text import aids
from hearts_tui.text.commentary import advice
from hearts_tui.training.puzzles.choosing import coach_agrees
from hearts_tui.training.puzzles.trials import Trial
from hearts_tui.training.puzzles.without import answer_without
from tests.facts import NAMES, untrue


def decisions(rule_sets, seed):
    """Half of seat 0's decisions that matter, in games between `normal` and `hard`."""
    random = Random(seed)
    for number in count(seed):
        game = Game(rule_sets[number % len(rule_sets)])
        while not game.is_over:
            game = game.with_next_hand(number)
            while due := game.hand.due:
                view = game.hand.view(due[0])
                matters = view.seat == 0 and len(view.legal) > 1 and not view.is_decided
                if matters and random.random() < 0.5:
                    yield game.hand
                game = game.after(view.seat, choose(view, ("hard", "normal")[view.seat % 2]))


def facts(wanted=2000):
    """The best move is explained against each other one, and as a hint. A few deals rank them."""
    tally = Counter()
    for hand in islice(decisions([Rules(), *PRESETS.values(), Rules()], 7000), wanted):
        view = hand.view(0)
        moves = [(card,) for card in view.legal]
        if view.must_pass:
            moves = {*list(candidates(view))[:3], choose(view, "normal"), choose(view, "easy")}
        trial = Trial(view, sorted(moves), deals=12, seed=1)
        best, *others = map(trial.choice, trial.ranked)
        for other in others:
            said = {*explain(view, best, other), *advise(view, best, other)}
            tally.update(sentences=len(said), comparisons=1)
            for words in untrue(hand, 0, best, other, said):
                tally["untrue"] += 1
                print(words, view)
    print(
        f"{wanted} decisions, {tally['comparisons']} comparisons, "
        f"{tally['sentences']} sentences, {tally['untrue']} untrue"
    )


def read(wanted=200):
    views = (hand.view(0) for hand in decisions([Rules()], 8000))
    hints = ((view, found) for view in views if not (found := hint(view)).all_equal)
    for view, found in islice(hints, wanted):
        trick = aids.plays(view.trick, NAMES) if view.trick else "none"
        print(f"Hand: {write_cards(view.hand)}. Trick: {trick}. Points: {view.points}.")
        if view.passed:
            print(f"Passed to {NAMES[view.receiver]}: {write_cards(view.passed)}.")
        if not view.must_pass:
            print("; ".join(aids.still_out(view) + aids.voids(view, NAMES)))
        print(*advice(view, found, NAMES), "", sep="\n")


def puzzles(deals=512):
    tally = Counter()
    for mined in shipped():
        view, moves, good = mined.puzzle.view, mined.puzzle.offered, mined.puzzle.good
        trial = Trial(view, moves, deals, seed=777)
        checks = {
            "keep their answer": trial.ranked[0] in good,
            "keep the whole gap": trial.is_clear(good),
            "need their idea": bool(answer_without(mined.idea, view, moves, good, deals, 777)),
            "agree with the hint and the review": coach_agrees(mined.puzzle),
        }
        tally.update(name for name, holds in checks.items() if holds)
        if failed := [name for name, holds in checks.items() if not holds]:
            print(mined.key, mined.idea, "does not:", *failed, flush=True)
    print(f"Of {len(shipped())} puzzles:", *(f"{n} {name}" for name, n in tally.items()), sep="\n")


if __name__ == "__main__":
    {"facts": facts, "read": read, "puzzles": puzzles}[sys.argv[1]](*map(int, sys.argv[2:]))
