"""Each style against its level's plain play: python -m tests.benchmarks.cast [SEED [NAME...]].

It is the arena's match, with one more figure taken from each side's hands. Standard errors are
over rounds, whose hands share their cards.
"""

import sys
import time
from functools import lru_cache
from itertools import pairwise
from statistics import fmean, stdev
from unittest.mock import patch

from hearts_tui.arena.match import Match, play_rounds
from hearts_tui.arena.report import report
from hearts_tui.players import levels
from hearts_tui.players.cast import CAST
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import ACE, QUEEN_OF_SPADES, Suit
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import cards_played, cards_taken


def own_cards(hand, seat):
    return [dict(trick.plays())[seat] for trick in hand.tricks]


def early_tricks(hand, seat):
    return [sum(trick.winner == seat for trick in hand.tricks[:6])]


def heart_leads(hand, seat):
    return [100 * (trick.suit is Suit.HEARTS) for trick in hand.tricks if trick.leader == seat]


def tricks_of_aces(hand, seat):
    return [number for number, card in enumerate(own_cards(hand, seat), 1) if card.rank == ACE]


def trick_of_queen(hand, seat):
    return [n for n, card in enumerate(own_cards(hand, seat), 1) if card == QUEEN_OF_SPADES]


def spade_leads(hand, seat):
    return [
        100 * (trick.suit is Suit.SPADES)
        for number, trick in enumerate(hand.tricks[1:], 1)
        if trick.leader == seat
        and QUEEN_OF_SPADES not in (*cards_played(hand.tricks[:number]), *own_cards(hand, seat))
    ]


def suits_emptied(hand, seat):
    left = {card.suit for card in hand.deal[seat] if card not in hand.passes[seat]}
    return [100 * any(c.suit not in left for c in hand.passes[seat])] if hand.passes[seat] else []


def thrown_to_the_leader(hand, seat):
    lowest = min(total for rival, total in enumerate(hand.before) if rival != seat)
    return [
        100 * (hand.before[trick.winner] == lowest)
        for trick, card in zip(hand.tricks, own_cards(hand, seat), strict=True)
        if trick.winner != seat and hand.number > 1
        for _ in range(hand.rules.value(card))
    ]


def ducks(hand, seat):
    """Of the tricks on which the seat holds both a card that goes over and one that goes under."""
    held, seen = set(own_cards(hand, seat)), []
    for trick, card in zip(hand.tricks, own_cards(hand, seat), strict=True):
        before = [c for c in trick.cards[: trick.cards.index(card)] if c.suit is trick.suit]
        if before and len({c < max(before) for c in held if c.suit is trick.suit}) == 2:
            seen.append(100 * (card < max(before)))
        held.remove(card)
    return seen


def moons(hand, seat):
    return [100 * (seat in hand.shooters)]


def early_hearts(hand, seat):
    taken = cards_taken(hand.rules, hand.tricks[:8])[seat]
    return [100 * any(card.suit is Suit.HEARTS for card in taken)]


def repeated_leads(hand, seat):
    return [
        100 * (trick.suit is last.suit)
        for last, trick in pairwise(hand.tricks)
        if trick.leader == seat and all(card.suit is last.suit for card in last.cards)
    ]


def queens_passed(hand, seat):
    could = hand.passes[seat] and QUEEN_OF_SPADES in hand.deal[seat]
    return [100 * (QUEEN_OF_SPADES in hand.passes[seat])] if could else []


FIGURES = {
    "pip": ("Tricks taken, of the first six", early_tricks, 150),
    "dot": ("% of leads that are hearts", heart_leads, 150),
    "gus": ("Trick on which an ace is played", tricks_of_aces, 100),
    "mabel": ("Trick on which the queen is played", trick_of_queen, 150),
    "rex": ("% of leads that are spades, while another has the queen", spade_leads, 100),
    "vera": ("% of passes that empty a suit", suits_emptied, 100),
    "robin": ("% of points thrown that go to the leading rival", thrown_to_the_leader, 25),
    "drake": ("% of tricks ducked, of those that he could go over or under", ducks, 80),
    "luna": ("% of hands with a moon", moons, 600),
    "hank": ("% of hands with a heart taken by trick 8", early_hearts, 40),
    "cog": ("% of leads in the last trick's suit, if all followed", repeated_leads, 80),
    "olive": ("% of queens dealt that are passed", queens_passed, 28),
}
"""Each figure's name, its observations in one seat's hand, and the rounds to play."""


def mean_and_residuals(rounds, observe, side):
    """The mean of all observations, and each round's part in its error."""
    seen = [
        [
            value
            for arrangement, hand in result.played
            for seat, sitter in enumerate(arrangement)
            if sitter == side
            for value in observe(hand, seat)
        ]
        for result in rounds
    ]
    mean, size = fmean(v for values in seen for v in values), fmean(map(len, seen))
    return mean, [(sum(values) - mean * len(values)) / size for values in seen]


def measure(name, seed):
    title, observe, count = FIGURES[name]
    level, start = CAST[name].level, time.process_time()
    # Robin needs totals to aim by, and single hands start level.
    match = Match((name, level), Rules(), seed, whole_games=name == "robin", keeps_cards=True)
    rounds = list(play_rounds(match, range(count), never))
    (own, ours), (plain, theirs) = (mean_and_residuals(rounds, observe, side) for side in (0, 1))
    error = stdev(a - b for a, b in zip(ours, theirs, strict=True)) / count**0.5
    result = report(match, rounds)
    print(
        f"| {CAST[name].name} | {title} | {own:.1f} | {plain:.1f} | {abs(own - plain) / error:.1f} "
        f"| {result.edge:+.2f} ± {result.standard_error:.2f} | {result.hands:,} |"
        f" {time.process_time() - start:.0f} s",
        flush=True,
    )


def main(seed=2033, *names):
    print("| Name | Figure | Own | Level's | Standard errors apart | Edge | Hands |")
    # Both sides ask the level the same questions, and it always gives the same answers.
    with patch.object(levels, "choose", lru_cache(maxsize=4096)(levels.choose)):
        for name in names or CAST:
            measure(name, int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
