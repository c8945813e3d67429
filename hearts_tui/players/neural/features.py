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
    NO_CARD,
    NOTHING,
    SUIT,
    Ints,
    Words,
    below_top,
    suits,
)
from hearts_tui.players.neural.feature_bits import OTHERS, SPARE_BITS, clock, feature_bits_of
from hearts_tui.players.neural.simulator import Pile, Tables
from hearts_tui.players.neural.slots import PLACE_IN_TRICK, SEAT_IN_SLOT, SLOT_OF_SEAT, in_slots
from hearts_tui.players.neural.tallies import count, gauge, pack

TABLE_BITS = 9 * 64
CARD_BITS = 64
CLUE_BITS = TABLE_BITS + 8 * 64

_Number = TypeVar("_Number", bound=np.generic)
_SLOTS = np.arange(4)
_FROM_TURN = {seats: np.add.outer(range(seats), range(seats)) % seats for seats in SLOT_OF_SEAT}
_PASS_ROLES = (np.array([_SLOTS, -_SLOTS & 3])[:, :, None] == _SLOTS) & (_SLOTS != 0)
"""Which slot is the receiver and which the giver, indexed by the slot that is passed to."""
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
    """Return a table of seven bits of cards with the gaps outside `among` closed up.

    It is indexed by `among << 7 | cards`.
    """
    among, cards = np.divmod(np.arange(1 << 14), 1 << 7)
    moved = [(cards >> b & among >> b & 1) << count(among & ((1 << b) - 1)) for b in range(7)]
    return np.asarray(sum(moved), np.uint16)


_SQUEEZE = _squeeze_table()


def standing(cards: Words, among: Words) -> Words:
    """Return which of each suit's eight lowest and eight highest cards in play are in `cards`."""
    mine, live = suits(cards), suits(among)
    low = _SQUEEZE.take((live & 127) << 7 | mine & 127)
    high = _SQUEEZE.take(live & 0x3F80 | mine >> 7)
    packed = low | high << count(live & 127)
    ends = packed & 255 | packed << (16 - count(live)) & 0xFF00
    return np.asarray(ends.astype(np.uint16).view(np.uint64)[..., 0])


def _each_seat(column: NDArray[_Number]) -> NDArray[_Number]:
    """Repeat each table's value four times. Broadcasting to so short a row is much slower."""
    return column.repeat(4).reshape(-1, 4)


class Encoder:
    """What the seat on turn can see at each table, with the seats in the networks' four slots."""

    def __init__(self, tables: Tables) -> None:
        self.tables, seats = tables, tables.bit_rules.seats
        self.feature_bits = feature_bits_of(tables.bit_rules)
        self.clockwise = _FROM_TURN[seats].take(tables.turn, axis=0)
        self.seats = self.clockwise.take(SEAT_IN_SLOT[seats], axis=1)
        self.place = PLACE_IN_TRICK[seats][tables.place]
        first = np.arange(0, self.clockwise.size, seats)
        flat = first.repeat(seats).reshape(-1, seats) + self.clockwise
        piles = tables.piles.reshape(-1, len(Pile)).take(flat, axis=0)
        self._taken = piles[:, :, Pile.TAKEN]
        self.public = np.ascontiguousarray(in_slots(piles).transpose(2, 0, 1))
        self.handicapped = in_slots(tables.handicapped.take(flat))
        self.style = tables.styles.take(flat[:, 0])
        self.held, self.passed = self.public[: Pile.TAKEN, :, 0].copy()
        self.received = piles[:, :, Pile.PASSED].take(first + -tables.offset % seats)
        self.public[: Pile.TAKEN] = 0
        self.out = ALL & ~(self.held | tables.gone)

        receiver = SLOT_OF_SEAT[seats].take(tables.offset)
        if tables.step < 0:
            self.received[:] = 0
        else:
            receiver = np.where(self.passed, receiver, 0)
        self.is_receiver, self.is_giver = _PASS_ROLES.take(receiver, axis=1)
        passed = _each_seat(self.passed)
        ruled_out = self.public[Pile.VOID] | np.where(self.is_receiver, NOTHING, passed)
        self.possible = _each_seat(self.out) & ~ruled_out
        self.possible[:, 0] = 0
        self.known = self.possible & passed
        self.likely = self.possible & ~self.public[Pile.DOUBTED] | self.known
        self.sets = self._sets()

    def _sets(self) -> dict[str, Words]:
        """Return the sets of cards that the tallies count."""
        tables, held = self.tables, self.held
        leads, follows, beats, ducks = AGAINST_BEST.take(tables.best, axis=1)
        behind = reduce(or_, self.possible.T[: 4 - self.place]).copy()
        return {
            "held": held,
            "out": self.out,
            "passed": self.passed & self.out,
            "received": self.received,
            "received and held": self.received & held,
            "trick": tables.trick,
            "breakers": tables.gone & tables.bit_rules.breakers,
            "leads": leads,
            "follows": follows,
            "beats": beats,
            "sure to win": beats & ~below_top(behind),
            "highest duck": ducks & ~below_top(held & ducks),
            **{f"likely {seat}": self.likely[:, seat] for seat in OTHERS},
            **{f"possible {seat}": self.possible[:, seat] for seat in OTHERS},
        }

    def table(self) -> Words:
        """Return the features of the position."""
        held, out = self.held, self.out
        lengths = LENGTHS[0].take(count(held.view(np.uint16)))
        lengths |= LENGTHS[1].take(count(out.view(np.uint16)))
        words = [
            held,
            out,
            self.sets["passed"] | self.house(),
            standing(held, held | out),
            lengths.view(np.uint64),
            self._suit_history(),
            self._suit_threats(),
            self._players(),
            self._moment(),
        ]
        return np.array(words).T.copy()

    def house(self) -> Words | np.uint64:
        """Return spare bits that say how the rules differ from the classic, and what follows."""
        tables, bit_rules = self.tables, self.tables.bit_rules
        if bit_rules.is_classic:
            return NOTHING
        value = bit_rules.value(tables.trick & bit_rules.hearts)
        usual = bit_rules.stakes.heart_value * count(tables.trick & bit_rules.hearts)
        flags = [
            bit_rules.allies[tables.turn, tables.winner] & (tables.place > 0),
            value > usual,
            value < usual,
            bit_rules.earns_bonus(self._taken[:, 0]),
            np.full(len(tables), bit_rules.seats == 5 and tables.place == 2),
        ]
        return np.asarray(SPARE_BITS[-len(flags) :] @ np.array(flags) | self.feature_bits.house)

    def _suit_history(self) -> Words:
        given = np.where(self.is_giver, _each_seat(self.received), NOTHING)
        given[:, 0] = self.passed
        sets = self.possible, self.public[Pile.LED], self.public[Pile.DISCARDED], given
        return pack(np.array(sets).view(np.uint16).astype(np.bool_))

    def _suit_threats(self) -> Words:
        likely, mine = self.likely.view(np.uint16), _each_seat(self.held).view(np.uint16)
        under_top = _each_seat(below_top(self.out)).view(np.uint16)
        return pack(
            [likely != 0, likely > mine, likely & (mine - 1) & ~mine != 0, likely > under_top]
        )

    def _players(self) -> Words:
        tables, bit_rules, taken = self.tables, self.tables.bit_rules, self.public[Pile.TAKEN]
        hearts = count(taken & bit_rules.hearts)
        all_points = (tables.gone & ~tables.trick & bit_rules.penalties)[:, None]
        alone = in_slots(self._taken & bit_rules.penalties == all_points)
        winner = SLOT_OF_SEAT[bit_rules.seats].take(tables.winner - tables.turn)
        return pack(
            [
                *(hearts >= _HEARTS_TAKEN),
                taken & bit_rules.queens != 0,
                taken & self.feature_bits.jacks != 0,
                alone,
                alone & (all_points != 0),
                np.maximum(winner, 4 - self.place)[:, None] == _SLOTS,
                self.is_receiver,
                self.is_giver,
                self.handicapped,
                self.likely & bit_rules.queens != 0,
                self.known & bit_rules.queens != 0,
                count(taken) >= 3 * bit_rules.seats,
            ]
        )

    def _moment(self) -> Words:
        """Return the features of the trick, the style, the switches and the time in the hand.

        Every trick but the first is numbered by how many are left.
        """
        tables, bit_rules = self.tables, self.tables.bit_rules
        done = max(tables.step, 0) // bit_rules.seats
        trick = done and max(1, done + 13 - bit_rules.rules.hand_size)
        setting = np.uint64(self.feature_bits.switches | clock(tables.step, self.place, trick))
        return np.asarray(self.feature_bits.trick.of(self.sets, tables.best) | self.style | setting)

    def cards(self, row: Ints, card: Ints) -> Words:
        """Return the features of each card on offer; `row` says at which table."""
        return self.feature_bits.card.of(self.sets, card, row)

    def clues(self) -> Words:
        """Return the guesser's input: the table's features, and the others' play card by card."""
        led = np.bitwise_or.reduce(self.public[Pile.LED], axis=1)
        played, doubted, next_up = self.public[[Pile.PLAYED, Pile.DOUBTED, Pile.NEXT_UP], :, 1:]
        likely = self.likely[:, 1:] & ~next_up | self.known[:, 1:]
        # A seat that keeps showing cards which it seemed not to hold should not be read that way.
        surprises = gauge(count(played & (doubted | next_up)), 1, 2, 3)
        table = self.table()
        table[:, -1] |= np.bitwise_or.reduce(surprises << _SURPRISE_SHIFTS, axis=1)
        return np.column_stack([table, played, likely, led, self.received])
