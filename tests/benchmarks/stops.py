"""How many moons each level stops: python -m tests.benchmarks.stops [MOONS [SEED [LEVEL...]]].

`hard` plays against three of `easy`, who never think of a moon. Each hand in which it shoots one
is played again from the trick in which it first took a point, with three of the level in their
place from the next trick on.
"""

import sys
from itertools import count, islice

from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import choose
from hearts_tui.rules.house import Rules


def after_a_move(hand, defenders):
    seat = hand.due[0]
    return hand.after(seat, choose(hand.view(seat), defenders if seat else "hard"))


def is_shot(hand, defenders):
    while hand.due and not any(hand.view(0).points[1:]):
        hand = after_a_move(hand, defenders)
    return 0 in hand.shooters


def moons(seed):
    """Each as it stood when the shooter had taken its first point."""
    rules = Rules()
    for number in count(1):
        hand = Game(rules).with_deal(deal(rules, seed, number), rules.direction(number)).hand
        while not any(hand.view(0).points):
            hand = after_a_move(hand, "easy")
        if is_shot(hand, "easy"):
            yield hand


def main(wanted=400, seed=2042, *levels):
    hands = list(islice(moons(int(seed)), int(wanted)))
    for level in levels or ("casual", "normal", "club", "hard"):
        stopped = sum(not is_shot(hand, level) for hand in hands)
        print(f"{level} stops {stopped} of {len(hands)} ({stopped / len(hands):.0%})", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
