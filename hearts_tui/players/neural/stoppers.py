"""Makes the policy stop a moon that is in sight, as a person does.

The policy learned to play for its lead over the others. A moon hurts two of them as well, so it
would often rather let one through than take the queen. These rules read only what the seat on turn
knows: its own cards and pass, the cards played, and the voids shown.
"""

import numpy as np

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import (
    ABOVE,
    ALL,
    BIT,
    NOTHING,
    SUIT,
    Flags,
    Words,
    below_top,
    narrowed,
    suits,
)
from hearts_tui.players.neural.simulator import Pile, Tables
from hearts_tui.players.stakes import MOON_IN_SIGHT

WORTH_A_QUEEN = 0.55
"""Once a side alone has this share of the penalty cards, it is worth a queen to stop it."""


def against_a_moon(tables: Tables, choices: Words) -> Words:
    """Narrow the choices of a seat that follows while another side's moon is in sight.

    A lead is left to the policy, which does as well there as any of these rules.
    """
    if not tables.place or not tables.bit_rules.rules.can_shoot(1):
        return choices
    penalties = tables.bit_rules.penalties
    taken = tables.gone & ~tables.trick & penalties
    progress = np.bitwise_count(taken) / np.bitwise_count(penalties)
    runners = (tables.piles[:, :, Pile.TAKEN] & penalties == taken[:, None]) & ~tables.handicapped
    is_another = runners.any(axis=1) & ~runners[np.arange(len(tables)), tables.turn]
    has_choice = np.bitwise_count(choices) > 1
    (rows,) = (is_another & has_choice & (progress >= MOON_IN_SIGHT)).nonzero()
    if not len(rows):
        return choices
    defence = _Defence(tables.take(rows), runners[rows], progress[rows] >= WORTH_A_QUEEN)
    left = narrowed(narrowed(choices[rows], defence.sure_stops()), defence.overtakes())
    choices = choices.copy()
    choices[rows] = narrowed(left, defence.keeping_a_stopper(left))
    return choices


def suits_stopped(held: Words, theirs: Words) -> Flags:
    """Return, by suit, whether the top card held outlasts their higher cards and beats a lower."""
    beaten = below_top(np.ascontiguousarray(held))
    is_guarded = np.bitwise_count(suits(held)) > np.bitwise_count(suits(theirs & ~beaten))
    return np.asarray(is_guarded & (suits(theirs & beaten) != 0))


class _Defence:
    """What the seat on turn knows of the runners, who alone have taken penalty cards."""

    def __init__(self, tables: Tables, runners: Flags, at_any_price: Flags) -> None:
        self._tables, self._at_any_price = tables, at_any_price
        rows, seats = np.arange(len(tables)), tables.bit_rules.seats
        after_turn = (np.arange(seats) - tables.turn[:, None]) % seats
        passed = tables.piles[rows, tables.turn, Pile.PASSED, None]
        passed_to_others = np.where(after_turn == tables.offset[:, None], NOTHING, passed)
        unseen = ALL & ~(tables.held | tables.gone)
        by_seat = unseen[:, None] & ~(tables.piles[:, :, Pile.VOID] | passed_to_others)
        is_behind = after_turn < seats - tables.place
        self._may_hold = np.bitwise_or.reduce(by_seat, axis=1, where=runners)
        may_follow = np.bitwise_or.reduce(by_seat, axis=1, where=runners & is_behind)
        self._higher = ABOVE[tables.best]
        self._out_of_reach = self._higher & ~below_top(may_follow)
        """The cards that would win the trick so far, and that no runner could then beat."""
        self._may_win = runners[rows, tables.winner] | (may_follow & self._higher != 0)

    def sure_stops(self) -> Words:
        """Return the cards that leave a penalty card in a trick which no runner can take."""
        trick, bit_rules = self._tables.trick, self._tables.bit_rules
        cards = np.where(self._may_win, self._out_of_reach, ALL)
        cards &= np.where(trick & bit_rules.penalties, ALL, bit_rules.penalties)
        take_a_queen = self._higher & np.where(trick & bit_rules.queens, ALL, bit_rules.queens)
        return np.where(self._at_any_price, cards, cards & ~take_a_queen)

    def overtakes(self) -> Words:
        """Return the cards that take the lead from a near moon, with a winner still in hand."""
        winners = self._tables.held & ~below_top(self._may_hold)
        is_time = self._at_any_price & self._may_win & (np.bitwise_count(winners) > 1)
        return np.where(is_time, self._out_of_reach, NOTHING)

    def keeping_a_stopper(self, choices: Words) -> Words:
        """Return the discards that leave some suit stopped, whatever the runner holds."""
        tables = self._tables
        row, card = bits.members(choices & ~SUIT[tables.best])
        keeps = suits_stopped(tables.held[row] ^ BIT[card], self._may_hold[row]).any(axis=1)
        cards = np.zeros(len(tables), np.uint64)
        np.bitwise_or.at(cards, row[keeps], BIT[card[keeps]])
        return cards
