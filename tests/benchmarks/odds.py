"""How true the coach's odds of a moon are: python -m tests.benchmarks.odds [POSITIONS [RULES]].

Four of `hard` play. Of the decisions made while one side alone has a third of the penalty cards or
more, each is reviewed with the same chance: a fixed number from each hand would favour the moons
that were stopped early. The review's chance of a moon, for the card played, is set against how the
hand ended.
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
SHARE_REVIEWED = 0.4


def positions(rules, seed=SEED):
    """Each as the view, the card played, and whether the moon was then shot."""
    for number in count(1):
        hand = Game(rules).with_deal(deal(rules, seed, number), rules.direction(number)).hand
        found, luck = [], Random(number)
        while hand.due:
            view = hand.view(hand.due[0])
            taken = Count(view).penalties
            if sum(map(bool, taken)) > len(rules.side(0)):
                break
            cards = choose(view, "hard")
            is_open = len(view.legal) > 1 and not view.is_decided
            is_in_sight = 3 * max(taken) >= len(rules.penalty_cards)
            if is_open and is_in_sight and luck.random() < SHARE_REVIEWED:
                found.append((view, cards))
            hand = hand.after(view.seat, cards)
        yield from ((view, cards, bool(hand.shooters)) for view, cards in found)


def report(title, results):
    print(f"{title}: Brier score {fmean((stated - shot) ** 2 for stated, shot in results):.4f}")
    for fifth in range(5):
        if part := [result for result in results if min(int(result[0] * 5), 4) == fifth]:
            stated, shot = map(fmean, zip(*part, strict=True))
            figures = f"stated {stated:.0%}, happened {shot:.0%}, in {len(part)} positions"
            print(f"  {20 * fifth}–{20 * fifth + 20}%: {figures}")


def main(wanted=10_000, preset="standard"):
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
