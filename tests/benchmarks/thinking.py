"""CPU time for a choice: python -m tests.benchmarks.thinking [HANDS [PRESET...]].

Every level meets the same positions, from hands played by `hard`. Forced cards are left out.
"""

import sys
import time
from statistics import quantiles

from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.rules.house import Rules


def positions(rules, hands):
    for number in range(1, hands + 1):
        hand = Game(rules).with_deal(deal(rules, 2031, number), rules.direction(number)).hand
        while not hand.is_over:
            view = hand.view(hand.due[0])
            if len(view.legal) > 1:
                yield view
            hand = hand.after(view.seat, choose(view, "hard"))


def milliseconds(view, level):
    start = time.process_time()
    choose(view, level)
    return 1000 * (time.process_time() - start)


def main(hands=8, *presets):
    for preset in presets or ("standard", "black-maria", "five", "partners"):
        views = list(positions(Rules(preset), int(hands)))
        for level in LEVELS:
            choose(views[0], level)
            marks = quantiles([milliseconds(view, level) for view in views], n=20)
            figures = f"median {marks[9]:.2f} ms, 95th percentile {marks[18]:.2f} ms"
            print(f"{preset}, {level}, {len(views)} choices: {figures}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
