"""What the networks are told of many tables at once.

Every feature is a bit, and most are relative: seats count from the one on turn, and ranks among
the cards still in play. `Encoder` reads the secrets of no other seat; a test rearranges them.
"""

from functools import reduce
from operator import or_
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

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
    Ints,
    Words,
    suits,
)
from hearts_tui.players.neural.simulator import FIRST_PICK, SEATS, SWITCHES, Pile, Tables
from hearts_tui.players.neural.tallies import ANY, Tallies, count, gauge, pack

TABLE_BITS = 9 * 64
CARD_BITS = 64
CLUE_BITS = TABLE_BITS + 8 * 64

_Number = TypeVar("_Number", bound=np.generic)
_OTHERS = 1, 2, 3
_FROM_TURN = (SEATS[:, None] + SEATS) & 3
_GIVER = -SEATS & 3
_PASS_ROLES = (np.array([SEATS, _GIVER])[:, :, None] == SEATS) & (SEATS != 0)
"""By the offset of the pass: which seat is the receiver, and which the giver."""
CARD = Tallies(
    ("out", BELOW & JACK, ANY),
    ("held", SUIT & QUEEN, ANY),
    ("out", BELOW & QUEEN, ANY),
    ("out", ABOVE & QUEEN, ANY),
    ("passed", BELOW, ANY),
    ("passed", ABOVE, ANY),
    ("received", BIT, ANY),
    ("highest duck", BIT, ANY),
    ("leads", BIT, ANY),
    ("follows", BIT, ANY),
    ("sure to win", BIT, ANY),
    ("beats", BIT, ANY),
    *((f"likely {seat}", BELOW, ANY) for seat in _OTHERS),
    *((f"likely {seat}", ABOVE, ANY) for seat in _OTHERS),
    *((f"possible {seat}", SUIT, ANY) for seat in _OTHERS),
    ("out", SUIT, (1, 2, 3, 4, 6, 8)),
    ("held", BELOW, (1, 2, 3, 4)),
    ("held", ABOVE, (1, 2, 3)),
    ("out", BELOW, (1, 2, 3, 4, 5, 7)),
    ("out", ABOVE, (1, 2, 3, 4, 6)),
    ("all", BIT & JACK, ANY),
    ("all", BIT & QUEEN, ANY),
    ("all", BELOW, tuple(range(1, 14))),
    *(("all", BIT & SUIT[16 * suit], ANY) for suit in range(4)),
)
"""About a card on offer."""
TRICK = Tallies(
    ("breakers", ALL, ANY),
    ("received and held", QUEEN, ANY),
    ("trick", JACK, ANY),
    ("trick", QUEEN, ANY),
    ("trick", HEARTS, (1, 2, 3)),
    ("all", BELOW, (3, 6, 9, 11)),
    ("held", BELOW, (1, 2)),
    ("held", ABOVE, (1, 2)),
    ("out", BELOW, (1, 2, 3, 5)),
    ("out", ABOVE, (1, 2, 3, 5)),
    *(("all", BIT & SUIT[16 * suit], ANY) for suit in range(4)),
    start=7,
)
"""About the best card of the trick. The style and the switches lie below, and the clock above."""
SWITCH_SHIFT = 2
_SWITCH_BITS = np.uint64(1 << SWITCH_SHIFT) << np.arange(len(SWITCHES), dtype=np.uint64)
_CLOCK_SHIFT = 34
_SURPRISE_SHIFTS = np.array([54, 57, 60], np.uint64)
_LEADS = ALL * (np.arange(64) == NO_CARD)
AGAINST_BEST = np.array([_LEADS, SUIT, ABOVE | _LEADS, BELOW])
HEARTS_TAKEN = 1, 2, 4, 6, 9
_HEARTS_TAKEN = np.array(HEARTS_TAKEN, np.uint8)[:, None, None]
LENGTHS = np.array(
    [gauge(np.arange(14), *range(1, 8)) << np.uint64(9), gauge(np.arange(14), *range(1, 9), 10)],
    np.uint16,
)


def _squeeze_table() -> Ints:
    """`[among << 7 | cards]`: seven bits of cards with the gaps outside `among` closed up."""
    among, cards = np.divmod(np.arange(1 << 14), 1 << 7)
    moved = [(cards >> b & among >> b & 1) << count(among & ((1 << b) - 1)) for b in range(7)]
    return np.asarray(sum(moved), np.uint16)


_SQUEEZE = _squeeze_table()
_BELOW_TOP = np.array([(1 << max(s.bit_length() - 1, 0)) - 1 for s in range(1 << 13)], np.uint16)


def standing(cards: Words, among: Words) -> Words:
    """For each suit, which of the eight lowest and the eight highest in play are in `cards`."""
    mine, live = suits(cards), suits(among)
    low = _SQUEEZE.take((live & 127) << 7 | mine & 127)
    high = _SQUEEZE.take(live & 0x3F80 | mine >> 7)
    packed = low | high << count(live & 127)
    ends = packed & 255 | packed << (16 - count(live)) & 0xFF00
    return np.asarray(ends.astype(np.uint16).view(np.uint64)[..., 0])


def clock(step: int) -> int:
    """Which pick of the pass it is, or which place in which trick."""
    place = 1 << (step - FIRST_PICK) % 3 if step < 0 else 8 << step % 4
    return (place | ((1 << max(step, 0) // 4) - 1) << 7 | (step < 0) << 19) << _CLOCK_SHIFT


def _each_seat(column: NDArray[_Number]) -> NDArray[_Number]:
    """A value for each table, four times over. Broadcasting to so short a row is much slower."""
    return column.repeat(4).reshape(-1, 4)


def _below_top(cards: Words) -> Words:
    """In each suit, all that is lower than the highest of the cards."""
    return np.asarray(_BELOW_TOP.take(cards.view(np.uint16)).view(np.uint64))


class Encoder:
    """What the seat on turn can see at each table."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.seats = _FROM_TURN.take(tables.turn, axis=0)
        first = np.arange(0, self.seats.size, 4)
        flat = _each_seat(first) + self.seats
        piles = tables.piles.reshape(-1, len(Pile)).take(flat, axis=0)
        self.public = np.ascontiguousarray(piles.transpose(2, 0, 1))
        self.handicapped = tables.handicapped.take(flat)
        self.style = tables.styles.take(flat[:, 0])
        self.held, self.passed = self.public[: Pile.TAKEN, :, 0].copy()
        self.received = self.public[Pile.PASSED].take(first + _GIVER[tables.offset])
        self.public[: Pile.TAKEN] = 0
        self.out = ALL & ~(self.held | tables.gone)

        if tables.step < 0:
            self.received[:], receiver = 0, tables.offset
        else:
            receiver = np.where(self.passed, tables.offset, 0)
        self.is_receiver, self.is_giver = _PASS_ROLES.take(receiver, axis=1)
        passed = _each_seat(self.passed)
        ruled_out = self.public[Pile.VOID] | np.where(self.is_receiver, NOTHING, passed)
        self.possible = _each_seat(self.out) & ~ruled_out
        self.possible[:, 0] = 0
        self.known = self.possible & passed
        self.likely = self.possible & ~self.public[Pile.DOUBTED] | self.known
        self.sets = self._sets()

    def _sets(self) -> dict[str, Words]:
        """The sets of cards that the tallies count."""
        tables, held = self.tables, self.held
        leads, follows, beats, ducks = AGAINST_BEST.take(tables.best, axis=1)
        behind = reduce(or_, self.possible.T[: 4 - max(tables.step, 0) % 4]).copy()
        return {
            "held": held,
            "out": self.out,
            "passed": self.passed & self.out,
            "received": self.received,
            "received and held": self.received & held,
            "trick": tables.trick,
            "breakers": tables.breakers,
            "leads": leads,
            "follows": follows,
            "beats": beats,
            "sure to win": beats & ~_below_top(behind),
            "highest duck": ducks & ~_below_top(held & ducks),
            **{f"likely {seat}": self.likely[:, seat] for seat in _OTHERS},
            **{f"possible {seat}": self.possible[:, seat] for seat in _OTHERS},
        }

    def table(self) -> Words:
        """The features of the position."""
        held, out = self.held, self.out
        lengths = LENGTHS[0].take(count(held.view(np.uint16)))
        lengths |= LENGTHS[1].take(count(out.view(np.uint16)))
        words = [
            held,
            out,
            self.sets["passed"],
            standing(held, held | out),
            lengths.view(np.uint64),
            self._suit_history(),
            self._suit_threats(),
            self._players(),
            self._moment(),
        ]
        return np.array(words).T.copy()

    def _suit_history(self) -> Words:
        given = np.where(self.is_giver, _each_seat(self.received), NOTHING)
        given[:, 0] = self.passed
        sets = self.possible, self.public[Pile.LED], self.public[Pile.DISCARDED], given
        return pack(np.array(sets).view(np.uint16).astype(np.bool_))

    def _suit_threats(self) -> Words:
        likely, mine = self.likely.view(np.uint16), _each_seat(self.held).view(np.uint16)
        below_top = _each_seat(_below_top(self.out)).view(np.uint16)
        return pack(
            [likely != 0, likely > mine, likely & (mine - 1) & ~mine != 0, likely > below_top]
        )

    def _players(self) -> Words:
        tables, taken = self.tables, self.public[Pile.TAKEN]
        hearts = count(taken & HEARTS)
        all_points = _each_seat(tables.gone & ~tables.trick & PENALTIES)
        alone = taken & PENALTIES == all_points
        return pack(
            [
                *(hearts >= _HEARTS_TAKEN),
                taken & QUEEN != 0,
                taken & JACK != 0,
                alone,
                alone & (all_points != 0),
                self.seats == _each_seat(np.where(tables.best == NO_CARD, -1, tables.winner)),
                self.is_receiver,
                self.is_giver,
                self.handicapped,
                self.likely & QUEEN != 0,
                self.known & QUEEN != 0,
                count(taken) >= 12,
            ]
        )

    def _moment(self) -> Words:
        tables = self.tables
        setting = tables.switches @ _SWITCH_BITS | self.style | np.uint64(clock(tables.step))
        return np.asarray(TRICK.of(self.sets, tables.best) | setting)

    def cards(self, row: Ints, card: Ints) -> Words:
        """The features of each card on offer; `row` says at which table."""
        return CARD.of(self.sets, card, row)

    def clues(self) -> Words:
        """The table's features and the others' play card by card, to guess who holds what."""
        led = np.bitwise_or.reduce(self.public[Pile.LED], axis=1)
        played, doubted, next_up = self.public[[Pile.PLAYED, Pile.DOUBTED, Pile.NEXT_UP], :, 1:]
        likely = self.likely[:, 1:] & ~next_up | self.known[:, 1:]
        # A seat that keeps showing cards which it seemed not to hold should not be read that way.
        surprises = gauge(count(played & (doubted | next_up)), 1, 2, 3)
        table = self.table()
        table[:, -1] |= np.bitwise_or.reduce(surprises << _SURPRISE_SHIFTS, axis=1)
        return np.column_stack([table, played, likely, led, self.received])
