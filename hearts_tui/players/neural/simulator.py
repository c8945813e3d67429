"""Many hands played in step, as arrays.

This is the only second copy of the rules; a test compares it with the engine move by move.
The pass takes twelve steps, three picks by each seat in turn, and the play fifty-two.
"""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import (
    ABOVE,
    ALL,
    BELOW,
    BIT,
    HEARTS,
    JACK,
    NO_CARD,
    NOTHING,
    PENALTIES,
    QUEEN,
    SUIT,
    Flags,
    Ints,
    Words,
)
from hearts_tui.rules.cards import QUEEN_OF_SPADES, TWO_OF_CLUBS
from hearts_tui.rules.house import HANDICAP_QUEEN, Rules

FIRST_PICK = -12
END = 52
SEATS = np.arange(4)
_TWO = bits.word([TWO_OF_CLUBS])

SWITCHES = (
    "points_on_first_trick",
    "must_break_hearts",
    "queen_breaks_hearts",
    "hearts_instead_of_queen",
    "jack_of_diamonds",
)
"""The house rules that bear on the play of a hand, as the columns of `Tables.switches`."""


class Pile(IntEnum):
    """The sets of cards kept for each seat. The first two are its secrets."""

    HELD = 0
    PASSED = 1
    TAKEN = 2
    PLAYED = 3
    LED = 4
    DISCARDED = 5
    VOID = 6
    """Every card of the suits that the seat has failed to follow."""
    DOUBTED = 7
    """Cards that a player who sheds high cards would have played sooner, had it held them."""
    NEXT_UP = 8
    """The card just above each one played. Who plays the highest of equals does not hold it."""


class Style(IntEnum):
    """The one network learns three ways to play, and is told which each seat uses."""

    MAIN = 0
    """Plays for its lead over the other three. The levels play in this style."""
    HUNTER = 1
    """The same, with a bonus for a moon: it tries more often than is wise."""
    LONER = 2
    """Only avoids points, like most people: it neither plans a moon nor stops one."""


def switches_of(rules: Rules) -> list[bool]:
    return [getattr(rules, name) for name in SWITCHES]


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


def traces(place: int, best: Ints | int, card: Ints | int, gone: Words | np.uint64) -> Words:
    """What a play, or each of many, adds to the piles from `PLAYED` on. `place` is in its trick."""
    marks, in_play = _TRACES[place // 3].take(best * 64 + card, axis=0), ~gone
    higher = _MAY_EQUAL[card] & (in_play | BIT[best])
    marks.T[_NEXT_UP] = higher & np.negative(higher) & in_play & ~QUEEN
    marks.T[_DOUBTED] &= in_play
    return np.asarray(marks)


@dataclass(slots=True)
class Tables:
    """One row for each table. All are at the same step, but each has its own rules and turn."""

    step: int
    piles: Words  # table, seat, Pile
    switches: Flags
    handicapped: Flags  # table, seat
    offset: Ints  # seats that the pass travels; 0 on a hold hand
    turn: Ints
    gone: Words  # every card played, the open trick included
    trick: Words
    best: Ints
    winner: Ints
    styles: NDArray[np.uint8]  # table, seat
    habits: Ints  # table, seat: which casual player sits there, or 0

    @classmethod
    def deal(cls, hands: Words, offset: Ints, switches: Flags, handicapped: Flags) -> Self:
        count = len(hands)
        piles = np.zeros((count, 4, len(Pile)), np.uint64)
        piles[:, :, Pile.HELD] = hands
        return cls(
            FIRST_PICK,
            piles,
            switches,
            handicapped,
            offset,
            turn=np.zeros(count, np.intp),
            gone=np.zeros(count, np.uint64),
            trick=np.zeros(count, np.uint64),
            best=np.full(count, NO_CARD),
            winner=np.zeros(count, np.intp),
            styles=np.zeros((count, 4), np.uint8),
            habits=np.zeros((count, 4), np.uint16),
        )

    def __len__(self) -> int:
        return len(self.turn)

    def take(self, rows: Ints) -> Self:
        """A copy of some tables; a row may be named many times."""
        arrays = (getattr(self, field.name).take(rows, axis=0) for field in fields(self)[1:])
        return type(self)(self.step, *arrays)

    def __add__(self, more: Self) -> Self:
        """These tables followed by more that are at the same step."""
        pairs = ((getattr(self, f.name), getattr(more, f.name)) for f in fields(self)[1:])
        return type(self)(self.step, *map(np.concatenate, pairs))

    def switch(self, name: str) -> Flags:
        return self.switches[:, SWITCHES.index(name)]

    @property
    def breakers(self) -> Words:
        """The cards played that have broken hearts."""
        return np.asarray(self.gone & (HEARTS | QUEEN * self.switch("queen_breaks_hearts")))

    @property
    def held(self) -> Words:
        """The cards of the seat on turn."""
        return np.asarray(self.piles[np.arange(len(self)), self.turn, Pile.HELD])

    def legal(self) -> Words:
        """The cards that may be picked or played. A hold hand has none to pick."""
        held = self.held
        if self.step < 0:
            return np.where(self.offset != 0, held, NOTHING)
        if self.step == 0:
            return held & _TWO
        if self.step % 4 == 0:
            allowed = held & ~HEARTS
            free = (self.breakers != 0) | ~self.switch("must_break_hearts")
            free |= self.switch("hearts_instead_of_queen") & (allowed == QUEEN)
            return np.where(free | (allowed == 0), held, allowed)
        allowed = held & SUIT[self.best]
        if self.step < 4:
            strict = (allowed == 0) & ~self.switch("points_on_first_trick")
            allowed = np.where(strict, held & ~PENALTIES, allowed)
        return np.where(allowed == 0, held, allowed)

    def _plain_and_gaps(self, cards: Words) -> tuple[Words, Words]:
        """Those of the cards that can have an equal, and the cards that no longer part equals."""
        plain = cards & ~(QUEEN | JACK * self.switch("jack_of_diamonds"))
        return plain, self.gone & ~BIT[self.best]

    def choices(self) -> Words:
        """The legal cards, with only the lowest of each run of equals."""
        legal = self.legal()
        if self.step < 0:
            return legal
        plain, gaps = self._plain_and_gaps(legal)
        # Adding carries each card's bit up through the gap to the next card still in play.
        next_up = (gaps + (plain << np.uint64(1))) & ~gaps & ALL
        return np.asarray(legal & ~(next_up & plain))

    def equals(self, choice: Ints) -> Words:
        """The run of cards for which one of the `choices` stands during the play."""
        plain, gaps = self._plain_and_gaps(self.held)
        span, bit = plain | gaps, BIT[choice]
        return np.asarray(((span + bit) ^ span) & plain | bit)

    def play(self, card: Ints) -> None:
        """Take one step. On a hold hand the pick is ignored."""
        rows = np.arange(len(self))
        if self.step < 0:
            self._pick(rows, BIT[card] * (self.offset != 0))
            return
        bit, place = BIT[card], self.step % 4
        self.piles[rows, self.turn, Pile.HELD] ^= bit
        self.piles[rows, self.turn, Pile.PLAYED :] |= traces(place, self.best, card, self.gone)
        self.gone |= bit
        self.trick |= bit
        wins = (bit & ABOVE[self.best] != 0) | (place == 0)
        self.best = np.where(wins, card, self.best)
        self.winner = np.where(wins, self.turn, self.winner)
        self.turn = (self.turn + 1) & 3
        self.step += 1
        if place == 3:
            self.piles[rows, self.winner, Pile.TAKEN] |= self.trick
            self.trick[:] = 0
            self.best[:] = NO_CARD
            self.turn = self.winner.copy()

    def _pick(self, rows: Ints, bit: Words) -> None:
        self.piles[rows, self.turn, Pile.HELD] ^= bit
        self.piles[rows, self.turn, Pile.PASSED] |= bit
        self.step += 1
        if self.step < 0:
            self.turn[:] = (self.step - FIRST_PICK) // 3
        else:
            self.piles[:, :, Pile.HELD] |= self.incoming()
            self.turn = (self.piles[:, :, Pile.HELD] & _TWO).argmax(axis=1)

    def incoming(self) -> Words:
        """The cards passed to each seat so far."""
        givers = (SEATS - self.offset[:, None]) & 3
        return np.take_along_axis(self.piles[:, :, Pile.PASSED], givers, axis=1)

    def points_left(self) -> Flags:
        """Whether any card that scores is still to be taken."""
        scoring_cards = PENALTIES | JACK * self.switch("jack_of_diamonds")
        return np.not_equal(scoring_cards & (~self.gone | self.trick), 0)

    def matters(self, choices: Words) -> Flags:
        """Whether there is a choice, and one that could change a score."""
        return np.asarray((np.bitwise_count(choices) > 1) & self.points_left())

    def points(self) -> Ints:
        """What each seat's cards cost it, moons aside."""
        taken = self.piles[:, :, Pile.TAKEN]
        queen = np.where(self.handicapped, HANDICAP_QUEEN, 13)
        jack = self.switch("jack_of_diamonds")[:, None] * -10
        hearts = np.bitwise_count(taken & HEARTS)
        return np.asarray(hearts + queen * (taken & QUEEN != 0) + jack * (taken & JACK != 0))

    def moons(self) -> Flags:
        """Whether each seat has shot the moon."""
        took_all = np.equal(self.piles[:, :, Pile.TAKEN] & PENALTIES, PENALTIES)
        return np.asarray(took_all & ~self.handicapped)

    def scores(self, rules: Rules | None = None, totals: Ints | None = None) -> Ints:
        """The scores of finished hands. Without the rules and totals, a moon is added."""
        moons = self.moons()
        subtracted = self.points() - 2 * 26 * moons
        added = subtracted + 26 * moons.any(axis=1, keepdims=True)
        if rules is None or totals is None or rules.moon == "add":
            return added
        if rules.moon == "subtract":
            return subtracted
        after = totals + added
        behind = (moons & (after > after.min(axis=1, keepdims=True))).any(axis=1)
        loses = behind & (after.max(axis=1) >= rules.end_score)
        return np.where(loses[:, None], subtracted, added)
