"""Converts a seat's view to a simulator table, in which that seat is always seat 0."""

from functools import lru_cache

import numpy as np

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bit_rules import BitRules
from hearts_tui.players.neural.bits import ABOVE, BIT, NO_CARD, NUMBER, Ints, Words
from hearts_tui.players.neural.simulator import Pile, Tables, traces
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


def relative(view: SeatView, values: tuple[int, ...]) -> Ints:
    """Return the seats' values in clockwise order, starting from the view's own seat."""
    return np.array(values[view.seat :] + values[: view.seat])


@lru_cache(maxsize=64)
def marks_of(bit_rules: BitRules, tricks: tuple[Trick, ...]) -> Words:
    """Return what the tricks leave in each seat's piles, from `TAKEN` on."""
    if not tricks:
        return np.zeros((bit_rules.seats, len(Pile) - Pile.TAKEN), np.uint64)
    marks, trick, best = marks_of(bit_rules, tricks[:-1]).copy(), tricks[-1], NO_CARD
    gone = bit_rules.removed | np.uint64(sum(marks[:, 1].tolist()))
    for place, (seat, card) in enumerate(trick.plays()):
        number = NUMBER[card]
        marks[seat, 1:] |= traces(place == bit_rules.seats - 1, best, number, gone)
        gone |= BIT[number]
        if place == 0 or BIT[number] & ABOVE[best]:
            best = number
    if trick.is_complete:
        marks[bit_rules.allies[trick.winner], 0] |= bits.word(trick.cards)
    return marks


def table_of(view: SeatView) -> Tables:
    """Return one table with all that the seat on turn knows. The other hands are empty."""
    me, rules, offset = view.seat, view.rules, view.rules.pass_offset(view.direction)
    hands = np.zeros((1, rules.seats), np.uint64)
    hands[0, 0], opener = bits.word(view.hand), ((view.opener or 0) - me) % rules.seats
    table = Tables.deal(rules, hands, np.array([offset]), np.array([opener]), first=me)
    if view.must_pass:
        return table
    piles = table.piles[0]
    piles[0, Pile.PASSED] = bits.word(view.passed)
    piles[-offset, Pile.PASSED] = bits.word(view.received)
    piles[:, Pile.TAKEN :] = marks_of(table.bit_rules, view.tricks).take(
        rules.clockwise(me), axis=0
    )
    table.gone |= np.uint64(sum(piles[:, Pile.PLAYED].tolist()))
    table.step = sum(len(trick.cards) for trick in view.tricks)
    if trick := view.trick:
        table.trick[0] = bits.word(trick.cards)
        table.best[0] = NUMBER[trick.best]
        table.winner[0] = (trick.winner - me) % rules.seats
    return table
