"""The policy's features for one view, in plain integers.

`Sight` gives the same bits for many tables at once, and a test holds the two together. For a
single table its hundreds of NumPy calls take several times as long as the network does.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from hearts_tui.ai.learned import bits, features
from hearts_tui.ai.learned.bits import NO_CARD, NUMBER, mask
from hearts_tui.ai.learned.network import Offer
from hearts_tui.ai.learned.position import marks_of
from hearts_tui.ai.learned.simulator import FIRST_PICK, switches_of
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.scoring import is_handicapped
from hearts_tui.rules.seats import SEATS
from hearts_tui.rules.view import SeatView

_ALL, _HEARTS, _QUEEN, _JACK, _PENALTIES = map(
    int, (bits.ALL, bits.HEARTS, bits.QUEEN, bits.JACK, bits.PENALTIES)
)
_ABOVE: list[int] = bits.ABOVE.tolist()
_BELOW: list[int] = bits.BELOW.tolist()
_SUITS: list[int] = bits.SUIT[::16].tolist()
_AGAINST_BEST = features.AGAINST_BEST.T.tolist()
_HELD_LENGTH, _OUT_LENGTH = features.LENGTHS.tolist()


class _Marks(NamedTuple):
    """A seat's piles, from `Pile.TAKEN` on."""

    taken: int
    played: int
    led: int
    discarded: int
    void: int
    doubted: int
    next_up: int


def _flags(flags: Iterable[object]) -> int:
    return sum([1 << place for place, flag in enumerate(flags) if flag])


def _suits_in(cards: int) -> int:
    """Every fourth bit says whether there is a card of the next suit."""
    clubs, diamonds, spades, hearts = _SUITS
    black = (cards & clubs != 0) | (cards & spades != 0) << 8
    return black | (cards & diamonds != 0) << 4 | (cards & hearts != 0) << 12


def _below_top(cards: int) -> int:
    """In each suit, all that is lower than the highest of the cards."""
    return sum([_BELOW[some.bit_length() - 1] for suit in _SUITS if (some := cards & suit)])


class Glance:
    """What the seat on turn sees. Seats count from it; `picked` is its pass so far."""

    def __init__(self, view: SeatView, picked: Cards = ()) -> None:
        self._view, trick = view, view.trick
        marks = marks_of(view.tricks).tolist()
        self._marks = [_Marks._make(row) for row in marks[view.seat :] + marks[: view.seat]]
        self._gone = sum([seat.played for seat in self._marks])
        self._step = FIRST_PICK + len(picked) if view.must_pass else self._gone.bit_count()
        self._trick = mask(trick.cards) if trick else 0
        self._best = NUMBER[trick.best] if trick else NO_CARD
        self._winner = (trick.winner - view.seat) % 4 if trick else None
        self._cards = [card for card in view.hand if card not in picked]
        self._held, self._passed = mask(self._cards), mask(view.passed or picked)
        self._received, self._out = mask(view.received), _ALL & ~(self._held | self._gone)
        self._receiver = view.direction.offset or None
        self._giver = -view.direction.offset % 4 or None
        self._possible, self._likely = [0], [0]
        for seat, seen in enumerate(self._marks[1:], 1):
            possible = self._out & ~seen.void & ~(0 if seat == self._receiver else self._passed)
            self._possible.append(possible)
            self._likely.append(possible & (~seen.doubted | self._passed))

    def runs(self) -> list[Cards]:
        """The legal cards in runs of equals. In a pass, each card stands alone."""
        if self._step < 0:
            return [(card,) for card in self._cards]
        plain = ~(_QUEEN | _JACK * self._view.rules.jack_of_diamonds)
        in_play = _ALL & ~self._gone | 1 << self._best
        runs: list[Cards] = []
        next_up = 0
        for card in self._view.legal:
            bit, higher = 1 << NUMBER[card], _ABOVE[NUMBER[card]] & in_play
            runs.append((*runs.pop(), card) if bit & next_up & plain else (card,))
            next_up = higher & -higher if bit & plain else 0
        return runs

    def points_left(self) -> bool:
        """Whether any card that scores is still to be taken."""
        scoring_cards = _PENALTIES | _JACK * self._view.rules.jack_of_diamonds
        return bool(scoring_cards & (~self._gone | self._trick))

    def offer(self, cards: Iterable[Card]) -> Offer:
        numbers, sets = [NUMBER[card] for card in cards], self._sets()
        table = [self._held, self._out, sets["passed"], self._standing(), self._lengths()]
        for part in self._suit_history, self._suit_threats, self._player:
            table.append(sum([part(seat) << 16 * seat for seat in SEATS]))
        (trick,) = features.TRICK.of_one(sets, [self._best])
        switches = _flags(switches_of(self._view.rules)) << features.SWITCH_SHIFT
        table.append(trick | switches | features.clock(self._step))
        return Offer(
            np.array([table], np.uint64),
            np.zeros(len(numbers), np.intp),
            np.array(numbers),
            np.array(features.CARD.of_one(sets, numbers), np.uint64),
        )

    def _sets(self) -> dict[str, int]:
        leads, follows, beats, ducks = _AGAINST_BEST[self._best]
        behind = 0
        for possible in self._possible[: 4 - self._trick.bit_count()]:
            behind |= possible
        return {
            "held": self._held,
            "out": self._out,
            "passed": self._passed & self._out,
            "received": self._received,
            "received and held": self._received & self._held,
            "trick": self._trick,
            "breakers": self._gone & (_HEARTS | _QUEEN * self._view.rules.queen_breaks_hearts),
            "leads": leads,
            "follows": follows,
            "beats": beats,
            "sure to win": beats & ~_below_top(behind),
            "highest duck": ducks & ~_below_top(self._held & ducks),
            **{f"likely {seat}": self._likely[seat] for seat in SEATS[1:]},
            **{f"possible {seat}": self._possible[seat] for seat in SEATS[1:]},
        }

    def _standing(self) -> int:
        word, in_play = 0, self._held | self._out
        for card in self._cards:
            lower = (in_play & _BELOW[NUMBER[card]]).bit_count()
            higher = (in_play & _ABOVE[NUMBER[card]]).bit_count()
            word |= (1 << lower & 0xFF | 0x8000 >> higher & 0xFF00) << 16 * card.suit
        return word

    def _lengths(self) -> int:
        word = 0
        for number, suit in enumerate(_SUITS):
            held, out = (self._held & suit).bit_count(), (self._out & suit).bit_count()
            word |= (_HELD_LENGTH[held] | _OUT_LENGTH[out]) << 16 * number
        return word

    def _suit_history(self, seat: int) -> int:
        seen = self._marks[seat]
        given = self._received if seat == self._giver else 0 if seat else self._passed
        sets = self._possible[seat], seen.led, seen.discarded, given
        return sum([_suits_in(cards) << place for place, cards in enumerate(sets) if cards])

    def _suit_threats(self, seat: int) -> int:
        """In each suit: whether the seat is likely to hold any, a higher, a lower, and the top."""
        word = 0
        for number, suit in enumerate(_SUITS):
            if likely := self._likely[seat] & suit:
                mine, top = self._held & suit, (self._out & suit).bit_length()
                higher, lower = likely > mine, likely & (mine - 1) & ~mine != 0
                flags = 1 | higher << 1 | lower << 2 | (likely.bit_length() == top) << 3
                word |= flags << 4 * number
        return word

    def _player(self, seat: int) -> int:
        view, taken = self._view, self._marks[seat].taken
        hearts, all_points = (taken & _HEARTS).bit_count(), self._gone & ~self._trick & _PENALTIES
        alone = taken & _PENALTIES == all_points
        return _flags(
            (
                *[hearts >= mark for mark in features.HEARTS_TAKEN],
                taken & _QUEEN,
                taken & _JACK,
                alone,
                alone and all_points,
                seat == self._winner,
                seat == self._receiver,
                seat == self._giver,
                is_handicapped(view.rules, (view.seat + seat) % 4),
                self._likely[seat] & _QUEEN,
                self._possible[seat] & self._passed & _QUEEN,
                taken.bit_count() >= 12,
            )
        )
