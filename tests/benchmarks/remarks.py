"""How much the cast say at each table of the ladder: python -m tests.benchmarks.remarks [GAMES].

The real players are slow, so `casual` plays every seat, in the style of its character. The
greetings and the word on the result are left out of the remarks a hand.
"""

import sys
from collections import Counter
from itertools import pairwise
from statistics import fmean

from hearts_tui.engine.game import Game
from hearts_tui.players import levels
from hearts_tui.players.cast import LADDER
from hearts_tui.players.styles import STYLES, choose_in_style
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import QUEEN_OF_SPADES
from hearts_tui.rules.house import Rules
from hearts_tui.text.table_talk import GREETINGS
from tests.talk import heard, table_of

SEED = 2035
NOT_COUNTED = {*GREETINGS.values(), "won", "you_won"}


def played(characters, seed):
    game = Game(Rules())
    while not game.is_over:
        hand = (game := game.with_next_hand(seed)).hand
        while hand.due:
            view = hand.view(seat := hand.due[0])
            if seat and len(view.legal) > 1:
                cards = choose_in_style(view, STYLES[characters[seat - 1]], "casual", 0, never)
            else:
                cards = levels.choose(view, "casual")
            hand = hand.after(seat, cards)
        game = game.with_hand(hand)
    return game


def queens_given(game):
    """The hands, but for the last, in which the player's queen went to someone else."""
    return {
        hand.number
        for hand in game.hands[:-1]
        for trick in hand.tricks
        if (0, QUEEN_OF_SPADES) in trick.plays() and trick.winner
    }


def measure(rung, games):
    counts, lines, repeats, answered = [], [], 0, []
    for game in games:
        said = heard(game, table_of("you", *rung.characters))
        counted = [(number, r) for number, r in said if r.occasion not in NOT_COUNTED]
        by_hand = Counter(number for number, _ in counted)
        counts += [by_hand[hand.number] for hand in game.hands]
        lines.append({remark.line for _, remark in counted})
        repeats += len(said) - len({remark.line for _, remark in said})
        about = {n for n, r in counted if r.to == 0 and r.occasion == "given_queen"}
        about |= {n - 1 for n, r in counted if r.to == 0 and r.occasion == "grudge"}
        answered += [number in about for number in queens_given(game)]
    shared = fmean(len(one & other) / len(other) for one, other in pairwise(lines))
    print(
        f"| {rung.name} | {len(counts):,} | {fmean(counts):.2f} | {max(counts)} "
        f"| {counts.count(0) / len(counts):.0%} | {repeats} | {fmean(answered):.0%} "
        f"| {shared:.0%} |"
    )


def main(games=100):
    print(
        "| Table | Hands | Remarks a hand | Most | Hands with none | Repeated lines "
        "| Player's queens answered | Lines heard in the game before |"
    )
    for rung in LADDER:
        measure(rung, (played(rung.characters, SEED + n) for n in range(int(games))))


if __name__ == "__main__":
    main(*sys.argv[1:])
