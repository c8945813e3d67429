"""How true the coach's odds of a moon are: python -m tests.benchmarks.odds [POSITIONS [RULES]].

Four of `hard` play. In each hand where one side alone gets a third of the penalty cards, a few of
the decisions made while it has them are reviewed. The chance of a moon that the review gives for
the card played is set against how the hand ended.
"""

import sys
from itertools import count, islice
from random import Random
from statistics import fmean

from hearts_tui.coach.grading import grade
from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import choose
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules

SEED = 2041
FROM_A_HAND = 3


def penalties_of_runner(view):
    """How many penalty cards one side has, if it has all so far."""
    counted = Count(view)
    return 0 if counted.moon_runner is None else counted.penalties[counted.moon_runner]


def positions(rules, seed=SEED):
    """Each as the view, the card played, and whether the moon was then shot."""
    for number in count(1):
        hand = Game(rules).with_deal(deal(rules, seed, number), rules.direction(number)).hand
        found = []
        while hand.due:
            view = hand.view(hand.due[0])
            if sum(points > 0 for points in view.points) > 2 and not found:
                break
            cards = choose(view, "hard")
            in_sight = 3 * penalties_of_runner(view) >= len(rules.penalty_cards)
            if in_sight and len(view.legal) > 1 and not view.is_decided:
                found.append((view, cards))
            hand = hand.after(view.seat, cards)
        for view, cards in Random(number).sample(found, min(len(found), FROM_A_HAND)):
            yield view, cards, bool(hand.shooters)


def report(title, results):
    print(f"{title}: Brier score {fmean((stated - shot) ** 2 for stated, shot in results):.4f}")
    for fifth in range(5):
        if part := [result for result in results if min(int(result[0] * 5), 4) == fifth]:
            stated, shot = map(fmean, zip(*part, strict=True))
            figures = f"stated {stated:.0%}, happened {shot:.0%}, in {len(part)} positions"
            print(f"  {20 * fifth}–{20 * fifth + 20}%: {figures}")


def main(wanted=2000, preset="standard"):
    own, others = [], []
    for view, cards, shot in islice(positions(Rules(preset)), int(wanted)):
        played = grade(view, cards).played
        results = own if Count(view).moon_runner == view.seat else others
        results.append((played.own_moon + played.other_moon, shot))
    report("All", own + others)
    report("The player's own moon", own)
    report("An opponent's moon", others)


if __name__ == "__main__":
    main(*sys.argv[1:])
