"""Many hands played in step, as arrays.

This is the only second copy of the rules; a test compares it with the engine move by move.
The steps below zero are the pass, three picks by each seat in turn. Then each card is a step.
"""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bit_rules import BitRules, bit_rules_of
from hearts_tui.players.neural.bits import (
    ABOVE,
    ALL,
    BELOW,
    BIT,
    HEARTS,
    NO_CARD,
    NOTHING,
    QUEEN,
    SUIT,
    Flags,
    Ints,
    Words,
    narrowed,
)
from hearts_tui.rules.cards import QUEEN_OF_SPADES, TWO_OF_CLUBS
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE

_TWO = bits.word([TWO_OF_CLUBS])


class Pile(IntEnum):
    """The sets of cards kept for each seat. The first two are its secrets."""

    HELD = 0
    PASSED = 1
    TAKEN = 2
    """The cards in the tricks that the seat has won. Partners pool their tricks."""
    PLAYED = 3
    LED = 4
    DISCARDED = 5
    VOID = 6
    """Every card of the suits that the seat has failed to follow."""
    DOUBTED = 7
    """Cards that a player who sheds high cards would have played sooner, had it held them."""
    NEXT_UP = 8
    """The card just above each one played, which a seat that plays its highest equal lacks."""


class LearnedStyle(IntEnum):
    """The one network learns three ways to play, and is told which each seat uses."""

    MAIN = 0
    """This style plays for its lead over the others. `hard` and `expert` use it."""
    HUNTER = 1
    """This style also has a bonus for a moon, so it tries more often than is wise."""
    LONER = 2
    """This style only avoids points, like most people: it neither plans a moon nor stops one."""


def _traces() -> Words:
    last, best, card = np.indices((2, 64, 64))
    bit, leads = BIT[card], best == NO_CARD
    discards = (bit & SUIT[best] == 0) & ~leads
    ducks = bit & BELOW[best] != 0
    doubted = ABOVE[card] & BELOW[best] | ABOVE[card] * (discards | (~ducks & (last == 1)))
    queen_was_safe = discards | (ABOVE[bits.NUMBER[QUEEN_OF_SPADES]] & BIT[best] != 0)
    doubted = doubted | QUEEN * queen_was_safe
    marks = bit, bit * leads, bit * discards, SUIT[best] * discards, doubted, np.zeros_like(bit)
    return np.stack(marks, axis=-1).reshape(2, 64 * 64, -1)


_TRACES = _traces()
_MAY_EQUAL = ABOVE * (BIT & (QUEEN | _TWO) == 0)
_DOUBTED, _NEXT_UP = Pile.DOUBTED - Pile.PLAYED, Pile.NEXT_UP - Pile.PLAYED


def traces(is_last: bool, best: Ints | int, card: Ints | int, gone: Words | np.uint64) -> Words:
    """Return what a play, or each of many, adds to the piles from `PLAYED` on."""
    marks, in_play = _TRACES[int(is_last)].take(best * 64 + card, axis=0), ~gone
    higher = _MAY_EQUAL[card] & (in_play | BIT[best])
    marks.T[_NEXT_UP] = higher & np.negative(higher) & in_play & ~QUEEN
    marks.T[_DOUBTED] &= in_play
    return np.asarray(marks)


@dataclass(slots=True)
class Tables:
    """Many tables, one in each row. All have the same rules and step, but each has its own turn."""

    bit_rules: BitRules
    step: int
    piles: Words  # table, seat, Pile
    handicapped: Flags  # table, seat
    offset: Ints  # seats that the pass travels; 0 on a hold hand
    opener: Ints  # who leads first, where no card decides that
    turn: Ints
    gone: Words  # every card left out of the pack or played, the open trick included
    trick: Words
    best: Ints
    winner: Ints
    styles: NDArray[np.uint8]  # table, seat
    habits: Ints  # table, seat: which casual player sits there, or 0

    @classmethod
    def deal(cls, rules: Rules, hands: Words, offset: Ints, opener: Ints, first: int = 0) -> Self:
        """Return tables with these hands dealt. `first` is the real seat that is seat 0 here."""
        count, bit_rules = len(hands), bit_rules_of(rules)
        piles = np.zeros((*hands.shape, len(Pile)), np.uint64)
        piles[:, :, Pile.HELD] = hands
        handicapped = np.array([[rules.is_handicapped(seat) for seat in rules.clockwise(first)]])
        return cls(
            bit_rules,
            bit_rules.first_pick,
            piles,
            handicapped.repeat(count, axis=0),
            offset,
            opener,
            turn=np.zeros(count, np.intp),
            gone=np.full(count, bit_rules.removed),
            trick=np.zeros(count, np.uint64),
            best=np.full(count, NO_CARD),
            winner=np.zeros(count, np.intp),
            styles=np.zeros(hands.shape, np.uint8),
            habits=np.zeros(hands.shape, np.uint16),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> Self:
        """Return a copy of the tables in these rows. A row may be named many times."""
        arrays = (getattr(self, field.name).take(rows, axis=0) for field in fields(self)[2:])
        return type(self)(self.bit_rules, self.step, *arrays)

    def __add__(self, more: Self) -> Self:
        """Return these tables followed by more that are at the same step."""
        pairs = ((getattr(self, f.name), getattr(more, f.name)) for f in fields(self)[2:])
        return type(self)(self.bit_rules, self.step, *map(np.concatenate, pairs))

    @property
    def is_over(self) -> bool:
        return self.step >= self.bit_rules.end

    @property
    def place(self) -> int:
        """How many cards the trick has."""
        return max(self.step, 0) % self.bit_rules.seats

    @property
    def held(self) -> Words:
        """The cards of the seat on turn."""
        return np.asarray(self.piles[np.arange(len(self)), self.turn, Pile.HELD])

    def legal(self) -> Words:
        """Return the cards that may be picked or played. A hold hand has none to pick."""
        held, bit_rules, rules = self.held, self.bit_rules, self.bit_rules.rules
        if self.step < 0:
            return np.where(self.offset != 0, held, NOTHING)
        if self.step == 0 and bit_rules.opening:
            return held & bit_rules.opening
        left = narrowed(held, SUIT[self.best]) if self.place else held
        if self.step < bit_rules.seats and not rules.points_on_first_trick:
            left = narrowed(left, ~bit_rules.penalties)
        if not self.place and rules.must_break_hearts:
            free = self.gone & bit_rules.breakers != 0
            if rules.hearts_instead_of_queen:
                free |= held & ~HEARTS == QUEEN
            left = np.where(free, left, narrowed(left, ~HEARTS))
        return left

    def _plain_and_gaps(self, cards: Words) -> tuple[Words, Words]:
        """Return the cards that can have an equal, and those gone that cannot separate equals."""
        return cards & ~self.bit_rules.unique, self.gone & ~BIT[self.best]

    def choices(self) -> Words:
        """Return the legal cards, with only the lowest of each run of equals."""
        legal = self.legal()
        if self.step < 0:
            return legal
        plain, gaps = self._plain_and_gaps(legal)
        # Adding carries each card's bit up through the gap to the next card still in play.
        next_up = (gaps + (plain << np.uint64(1))) & ~gaps & ALL
        return np.asarray(legal & ~(next_up & plain))

    def equals(self, choice: Ints) -> Words:
        """Return the run of equal cards that one of the `choices` stands for, after the pass."""
        plain, gaps = self._plain_and_gaps(self.held)
        span, bit = plain | gaps, BIT[choice]
        return np.asarray(((span + bit) ^ span) & plain | bit)

    def play(self, card: Ints) -> None:
        """Take one step. On a hold hand the pick is ignored."""
        rows = np.arange(len(self))
        if self.step < 0:
            self._pick(rows, np.where(self.offset != 0, BIT[card], NOTHING))
            return
        bit, place, seats = BIT[card], self.place, self.bit_rules.seats
        is_last = place == seats - 1
        self.piles[rows, self.turn, Pile.HELD] ^= bit
        self.piles[rows, self.turn, Pile.PLAYED :] |= traces(is_last, self.best, card, self.gone)
        self.gone |= bit
        self.trick |= bit
        wins = (bit & ABOVE[self.best] != 0) | (place == 0)
        self.best = np.where(wins, card, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.turn = (self.turn + 1) % seats
        self.step += 1
        if is_last:
            self.piles[:, :, Pile.TAKEN] |= self.bit_rules.allies[self.winner] * self.trick[:, None]
            self.trick[:] = 0
            self.best[:] = NO_CARD
            self.turn = self.winner.copy()

    def _pick(self, rows: Ints, bit: Words) -> None:
        self.piles[rows, self.turn, Pile.HELD] ^= bit
        self.piles[rows, self.turn, Pile.PASSED] |= bit
        self.step += 1
        if self.step < 0:
            self.turn[:] = (self.step - self.bit_rules.first_pick) // PASS_SIZE
        else:
            self.piles[:, :, Pile.HELD] |= self.incoming()
            holder = (self.piles[:, :, Pile.HELD] & self.bit_rules.opening).argmax(axis=1)
            self.turn = holder if self.bit_rules.opening else self.opener.copy()

    def incoming(self) -> Words:
        """Return the cards passed to each seat so far."""
        givers = (np.arange(self.bit_rules.seats) - self.offset[:, None]) % self.bit_rules.seats
        return np.take_along_axis(self.piles[:, :, Pile.PASSED], givers, axis=1)

    def points_left(self) -> Flags:
        """Return whether anything that scores is still to be taken."""
        bit_rules = self.bit_rules
        scoring_cards = (
            bit_rules.pack
            if bit_rules.rules.tricks_score
            else bit_rules.penalties | bit_rules.jacks
        )
        if bit_rules.rules.handicap:
            scoring_cards |= QUEEN
        return np.not_equal(scoring_cards & (~self.gone | self.trick), 0)

    def matters(self, choices: Words) -> Flags:
        """Return whether there is a choice, and one that could change a score."""
        return np.asarray((np.bitwise_count(choices) > 1) & self.points_left())

    def points(self) -> Ints:
        """Return what each seat's cards cost it, ignoring moons."""
        return self.bit_rules.points(self.piles[:, :, Pile.TAKEN], self.handicapped)

    def moons(self) -> Flags:
        """Return whether each seat has shot the moon."""
        return self.bit_rules.moons(self.piles[:, :, Pile.TAKEN], self.handicapped)

    def scores(self, totals: Ints | None = None, number: int = 1) -> Ints:
        """Return the scores of finished hands. Without the totals before them, a moon is added."""
        return self.bit_rules.scores(self.piles[:, :, Pile.TAKEN], self.handicapped, totals, number)
