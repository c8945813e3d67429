"""Whether the coach's words hold: python -m tests.benchmarks.advice JOB [COUNT].

facts    checks every sentence said about COUNT decisions of real play against the four hands
causes   checks on fresh deals that each reason is the cause, for the puzzles and COUNT decisions
read     prints the whole hands of tests/cases/whole-hands.jsonl, coached, for someone to read
puzzles  tries every puzzle that ships again, with another seed and COUNT deals
"""

import json
import sys
from collections import Counter
from itertools import count, islice
from random import Random

from hearts_tui.app import grades
from hearts_tui.coach.grading import grade
from hearts_tui.coach.hints import hard_to_find, hint
from hearts_tui.coach.ideas import explain
from hearts_tui.coach.plans import in_turn
from hearts_tui.coach.puzzles import shipped
from hearts_tui.coach.reasons import Motif
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.formats.record import read_record
from hearts_tui.players.levels import choose
from hearts_tui.players.neural.lookahead import candidates
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.text import aids
from hearts_tui.text.commentary import advice, verdict
from hearts_tui.text.hand_story import story
from hearts_tui.text.wording import faces
from hearts_tui.training.puzzles.choosing import coach_agrees
from hearts_tui.training.puzzles.trials import Trial
from hearts_tui.training.puzzles.without import answer_without
from tests.facts import untrue
from tests.helpers import cases

FRESH_DEALS, FRESH_SEED = 600, 777
RULE_SETS = [rules for preset in PRESETS.values() for rules in (Rules(), preset)]


def hands(seed):
    """Some hands of games under every preset, over half of them standard.

    Seat 0 is `normal`, `easy` and `hard` by turns, against `normal` and `hard`.
    """
    random = Random(seed)
    for number in count(seed):
        game = Game(RULE_SETS[number % len(RULE_SETS)])
        levels = ("normal", "easy", "hard")[random.randrange(3)], *("normal", "hard") * 2
        while not game.is_over:
            game = game.with_next_hand(number)
            while due := game.hand.due:
                game = game.after(due[0], choose(game.hand.view(due[0]), levels[due[0]]))
        yield from random.sample(game.hands, min(len(game.hands), 3))


def matters(view):
    return len(view.legal) > 1 and not view.is_decided


def coached(hand):
    made = grades.decisions(hand.view(0))
    return list(in_turn((view, grade(view, cards)) for view, cards in made))


def facts(wanted=2000):
    """The best move is explained against each other one. A few deals rank them."""
    turns = (then for hand in hands(7000) for then, move in hand.history() if move.seat == 0)
    tally = Counter()
    for hand in islice((hand for hand in turns if matters(hand.view(0))), wanted):
        view = hand.view(0)
        moves = [(card,) for card in view.legal]
        if view.must_pass:
            moves = {*list(candidates(view))[:3], choose(view, "normal"), choose(view, "easy")}
        trial = Trial(view, sorted(moves), deals=12, seed=1)
        best, *others = map(trial.choice, trial.ranked)
        for other in others:
            tally["sentences"] += len(said := explain(view, best, other))
            for words in untrue(hand, 0, best, other, said):
                tally["untrue"] += 1
                print(words, view)
    print(f"{wanted} decisions, {tally['sentences']} sentences, {tally['untrue']} untrue")


def is_the_cause(view, good, bad):
    """On fresh deals the bad move is worse, and without the part named half the gap is gone."""
    gap = Trial(view, [good.cards, bad.cards], FRESH_DEALS, FRESH_SEED).gap(good.cards, bad.cards)
    named = sum(gap.parts[part].mean() for part in bad.cause.parts)
    return 0 < gap.whole.mean() <= 2 * named


def reasons_given(decision):
    """Each as where it is said, and the good and the bad move."""
    view, graded, outlook = decision
    given = hint(view, graded.judged, outlook)
    for reason in given.reasons:
        yield (
            "hints for a pass" if view.must_pass else "hints for a card",
            given.choice,
            reason.against,
        )
    if graded.better and graded.played.cause:
        yield "mistakes", graded.better, graded.played
    elif missed := hard_to_find(decision):
        yield "praise", graded.played, missed


def causes(wanted=6000):
    held, said, used = Counter(), Counter(), Counter()

    def check(place, view, good, bad):
        kinds = place, "all", *(["those that name two parts"] if bad.cause.is_shared else [])
        said.update(kinds)
        held.update(kinds if is_the_cause(view, good, bad) else ())

    def note(view, good, mistakes):
        used.update(fact.motif for bad in mistakes for fact in explain(view, good, bad))

    for puzzle in (mined.puzzle for mined in shipped()):
        check("puzzles", puzzle.view, *puzzle.pair(puzzle.trap))
        note(puzzle.view, puzzle.choices[0], puzzle.choices[len(puzzle.good) :])
    decisions = (each for hand in hands(8000) for each in coached(hand) if matters(each.view))
    hints = Counter()
    for decision in islice(decisions, wanted):
        view, (best, *others) = decision.view, decision.grade.choices
        for place, good, bad in reasons_given(decision):
            check(place, view, good, bad)
            note(view, good, [bad])
        note(view, best, [other for other in others if other.is_mistake_beside(best, 1)])
        given = hint(view, decision.grade.judged, decision.outlook)
        hints["a reason" if given.reasons else "level cards" if given.level else "close"] += 1
    for kind, total in said.items():
        print(f"{kind}: {held[kind]} of {total} ({held[kind] / total:.1%})")
    print("Hints with:", dict(hints))
    print("Never said, even of a mistake not made:", *(m.name for m in Motif if not used[m]))


def read():
    names = DEFAULT_NAMES

    def by_seat(figures):
        return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=False))

    def say(decision):
        view, graded, outlook = decision
        words = ". ".join(advice(view, hint(view, graded.judged, outlook), names))
        print(f"    held {faces(view.hand)}\n    {words}")
        print(f"    Review of {faces(graded.played.cards)}: {verdict(decision, names)}")

    for number, case in enumerate(cases("whole-hands"), 1):
        hand = read_record(json.dumps(case["record"])).game.hand
        print(
            f"\n## Hand {number}. Pass: {hand.direction}. Totals before it: {by_seat(hand.before)}"
        )
        for name, dealt, passed in zip(names, hand.deal, hand.passes, strict=False):
            print(f"{name} dealt {faces(dealt)}" + (f"; passed {faces(passed)}" if passed else ""))
        decisions = coached(hand)
        tricks = (f"{aids.plays(t, names)}; won by {names[t.winner]}" for t in hand.tricks)
        for trick, line in enumerate(["The pass", *tricks]):
            print(f"Trick {trick}: {line}" if trick else line)
            for decision in decisions:
                if decision.trick == trick and matters(decision.view):
                    say(decision)
        print(f"Scores: {by_seat(hand.scores)}\nStory: {story(hand, 0, decisions, names)}")


def puzzles(deals=512):
    tally = Counter()
    for mined in shipped():
        view, moves, good = mined.puzzle.view, mined.puzzle.offered, mined.puzzle.good
        trial = Trial(view, moves, deals, FRESH_SEED)
        checks = {
            "keep their answer": trial.ranked[0] in good,
            "keep the whole gap": trial.is_clear(good),
            "need their idea": bool(
                answer_without(mined.idea, view, moves, good, deals, FRESH_SEED)
            ),
            "agree with the hint and the review": coach_agrees(mined.puzzle),
        }
        tally.update(name for name, holds in checks.items() if holds)
        if failed := [name for name, holds in checks.items() if not holds]:
            print(mined.key, mined.idea, "does not:", *failed, flush=True)
    print(f"Of {len(shipped())} puzzles:", *(f"{n} {name}" for name, n in tally.items()), sep="\n")


if __name__ == "__main__":
    jobs = {"facts": facts, "causes": causes, "read": read, "puzzles": puzzles}
    jobs[sys.argv[1]](*map(int, sys.argv[2:]))
