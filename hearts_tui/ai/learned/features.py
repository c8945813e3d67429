"""What the networks are told. Training and play share this one encoder.

Every feature is a bit, and most are relative: seats count from the one on turn, and ranks among
the cards still in play. `Sight` reads the secrets of no other seat; a test rearranges them.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from hearts_tui.ai.learned.bits import (
    ABOVE,
    ALL,
    BELOW,
    BIT,
    HEARTS,
    JACK,
    NO_CARD,
    PENALTIES,
    QUEEN,
    SUIT,
    Flags,
    Ints,
    Words,
    suits,
)
from hearts_tui.ai.learned.simulator import FIRST_PICK, SEATS, Pile, Tables

TABLE_BITS = 9 * 64
CARD_BITS = 64
CLUE_BITS = TABLE_BITS + 8 * 64

count = np.bitwise_count
_POWERS = 1 << np.arange(8, dtype=np.uint8)


@cache
def _gauge(*marks: int) -> Words:
    """Maps a count to one bit for each mark that it reaches."""
    reached = (np.arange(65)[:, None] >= np.array(marks)).sum(axis=1)
    return np.asarray((1 << reached) - 1, np.uint64)


def gauge(values: Ints, *marks: int) -> Words:
    return _gauge(*marks).take(values)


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


def pack(flags: Sequence[Flags]) -> Words:
    """One word a row from sixty-four flags, given as equally shaped arrays."""
    return np.packbits(np.array(flags).reshape(len(flags), -1).T, None, "little").view(np.uint64)


def _join(*parts: tuple[Ints | Flags, int]) -> Words:
    """Lay fields of the given widths side by side in one word."""
    fields, widths = zip(*parts, strict=True)
    return np.asarray(np.bitwise_or.reduce(np.array(fields, np.uint64) << _shifts(widths)))


@cache
def _shifts(widths: tuple[int, ...]) -> Words:
    return np.array(sum(widths) - np.cumsum(widths), np.uint64).reshape(-1, 1)


def _as_number(flags: Flags) -> Ints:
    """Rows of up to eight flags as small numbers."""
    return np.asarray(flags @ _POWERS[: flags.shape[1]])


class Sight:
    """What the seat on turn can see at each table."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        rows = np.arange(len(tables))
        self.seats = (tables.turn[:, None] + SEATS) & 3
        flat = rows[:, None] * 4 + self.seats
        piles = tables.piles.reshape(-1, len(Pile)).take(flat, axis=0)
        self.public = np.ascontiguousarray(piles.transpose(2, 0, 1))
        self.handicapped = tables.handicapped.take(flat)
        self.held = self.public[Pile.HELD, :, 0].copy()
        self.passed = self.public[Pile.PASSED, :, 0].copy()
        self.received = piles[rows, -tables.offset & 3, Pile.PASSED] * np.uint64(tables.step >= 0)
        self.public[: Pile.TAKEN] = 0
        self.out = ALL & ~(self.held | tables.gone)

        told = self.passed != 0 if tables.step >= 0 else tables.offset != 0
        self.is_receiver = (tables.offset[:, None] == SEATS) & told[:, None]
        self.is_giver = self.is_receiver[:, -SEATS]
        self.possible = self.out[:, None] & ~self.public[Pile.VOID]
        self.possible &= ~(self.passed[:, None] * ~self.is_receiver)
        self.possible[:, 0] = 0
        self.known = self.possible & self.passed[:, None]
        self.likely = self.possible & ~self.public[Pile.DOUBTED] | self.known

    def table(self) -> Words:
        """The features of the position."""
        held, out = self.held, self.out
        lengths = gauge(count(suits(held)), 1, 2, 3, 4, 5, 6, 7) << np.uint64(9)
        lengths |= gauge(count(suits(out)), 1, 2, 3, 4, 5, 6, 7, 8, 10)
        words = [
            held,
            out,
            self.passed & out,
            standing(held, held | out),
            lengths.astype(np.uint16).view(np.uint64)[:, 0],
            self._suit_history(),
            self._suit_threats(),
            self.players(),
            self.moment(),
        ]
        return np.array(words).T.copy()

    def _suit_history(self) -> Words:
        given = self.received[:, None] * self.is_giver
        given[:, 0] = self.passed
        sets = self.possible, self.public[Pile.LED], self.public[Pile.DISCARDED], given
        return pack([suits(cards) != 0 for cards in sets])

    def _suit_threats(self) -> Words:
        likely, mine = suits(self.likely), suits(self.held)[:, None]
        top = suits(self.out)[:, None]
        return pack(
            [
                likely != 0,
                likely > mine,
                likely & (mine - 1) & ~mine != 0,
                likely > _BELOW_TOP.take(top),
            ]
        )

    def players(self) -> Words:
        tables, taken = self.tables, self.public[Pile.TAKEN]
        hearts = count(taken & HEARTS)
        all_points = (tables.gone & ~tables.trick & PENALTIES)[:, None]
        alone = taken & PENALTIES == all_points
        return pack(
            [
                *(hearts >= mark for mark in (1, 2, 4, 6, 9)),
                taken & QUEEN != 0,
                taken & JACK != 0,
                alone,
                alone & (all_points != 0),
                (self.seats == tables.winner[:, None]) & (tables.best != NO_CARD)[:, None],
                self.is_receiver,
                self.is_giver,
                self.handicapped,
                self.likely & QUEEN != 0,
                self.known & QUEEN != 0,
                count(taken) >= 12,
            ]
        )

    def moment(self) -> Words:
        tables, step = self.tables, self.tables.step
        best, trick = tables.best, tables.trick
        clock = 1 << (step - FIRST_PICK) % 3 if step < 0 else 8 << step % 4
        clock |= ((1 << max(step, 0) // 4) - 1) << 7 | (step < 0) << 19
        styles = tables.styles[np.arange(len(tables)), tables.turn].astype(np.uint64)
        return _join(
            (np.full(len(tables), clock, np.uint64), 20),
            (_LED_SUIT.take(best), 4),
            (gauge(count(self.out & ABOVE[best]), 1, 2, 3, 5), 4),
            (gauge(count(self.out & BELOW[best]), 1, 2, 3, 5), 4),
            (gauge(count(self.held & ABOVE[best]), 1, 2), 2),
            (gauge(count(self.held & BELOW[best]), 1, 2), 2),
            (gauge(count(BELOW[best]), 3, 6, 9, 11), 4),
            (gauge(count(trick & HEARTS), 1, 2, 3), 3),
            (trick & QUEEN != 0, 1),
            (trick & JACK != 0, 1),
            (self.received & self.held & QUEEN != 0, 1),
            (tables.broken, 1),
            (_as_number(tables.switches), 5),
            (styles, 2),
        )

    def cards(self, row: Ints, card: Ints) -> Words:
        """The features of each card on offer; `row` says at which table."""
        held, out, best = self.held[row], self.out[row], self.tables.best[row]
        bit, above, below, suit = BIT[card], ABOVE[card], BELOW[card], SUIT[card]
        possible, likely = self.possible[row, 1:], self.likely[row, 1:]
        beats = (bit & ABOVE[best] != 0) | (best == NO_CARD)
        behind = np.bitwise_or.reduce(self.possible[:, : 4 - max(self.tables.step, 0) % 4], axis=1)
        return _join(
            (_FACE.take(card), 19),
            (gauge(count(out & above), 1, 2, 3, 4, 6), 5),
            (gauge(count(out & below), 1, 2, 3, 4, 5, 7), 6),
            (gauge(count(held & above), 1, 2, 3), 3),
            (gauge(count(held & below), 1, 2, 3, 4), 4),
            (gauge(count(out & suit), 1, 2, 3, 4, 6, 8), 6),
            (_as_number(possible & suit[:, None] != 0), 3),
            (_as_number(likely & above[:, None] != 0), 3),
            (_as_number(likely & below[:, None] != 0), 3),
            (beats, 1),
            (beats & (behind[row] & above == 0), 1),
            (bit & SUIT[best] != 0, 1),
            (best == NO_CARD, 1),
            ((bit & BELOW[best] != 0) & (held & above & BELOW[best] == 0), 1),
            (self.received[row] & bit != 0, 1),
            (self.passed[row] & out & above != 0, 1),
            (self.passed[row] & out & below != 0, 1),
            (out & above & QUEEN != 0, 1),
            (out & below & QUEEN != 0, 1),
            (held & suit & QUEEN != 0, 1),
            (out & below & JACK != 0, 1),
        )

    def clues(self) -> Words:
        """The table's features and the others' play card by card, to guess who holds what."""
        led = np.bitwise_or.reduce(self.public[Pile.LED], axis=1)
        played, likely = self.public[Pile.PLAYED, :, 1:], self.likely[:, 1:]
        return np.column_stack([self.table(), played, likely, led, self.received])


_NUMBERS = np.arange(64, dtype=np.uint64)
_SUIT_BIT = np.uint64(1) << (_NUMBERS >> np.uint64(4))
_LED_SUIT = _SUIT_BIT * (SUIT != 0)
_FACE = _join(
    (_SUIT_BIT, 4),
    (gauge(count(BELOW), *range(1, 13)), 13),
    (BIT == QUEEN, 1),
    (BIT == JACK, 1),
)
