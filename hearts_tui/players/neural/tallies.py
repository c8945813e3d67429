"""Turns counts and flags into the bits of a word, in as few NumPy calls as will do."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from hearts_tui.players.neural.bits import Flags, Ints, Words

count = np.bitwise_count
ANY = (1,)


@cache
def _gauge(*marks: int) -> Words:
    reached = (np.arange(65)[:, None] >= np.array(marks)).sum(axis=1)
    return np.asarray((1 << reached) - 1, np.uint64)


def gauge(values: Ints, *marks: int) -> Words:
    """Return one bit for each mark that a count reaches."""
    return _gauge(*marks).take(values)


def pack(flags: Sequence[Flags] | Flags) -> Words:
    """Pack sixty-four flags, given as arrays of the same shape, into one word for each row."""
    grid = np.empty((*flags[0].shape, len(flags)), np.bool_)
    for place, flag in enumerate(flags):
        grid[..., place] = flag
    return np.packbits(grid, bitorder="little").view(np.uint64)


class Tallies:
    """Gauges laid side by side in a word, from bit `start` up.

    Each is the name of a set of cards, a mask for it, and the marks for the count of what is
    left. A mask is one word, or a word for each card number. The set "all" is the whole pack.
    """

    def __init__(
        self, *gauges: tuple[str, Words | np.uint64, tuple[int, ...]], start: int = 0
    ) -> None:
        self._names, self._fixed = [], np.zeros(64, np.uint64)
        masks, bits = [], []
        for name, mask, marks in gauges:
            shifted, start = _gauge(*marks) << np.uint64(start), start + len(marks)
            if name == "all":
                self._fixed |= shifted[count(mask)]
            else:
                self._names.append(name)
                masks.append(np.broadcast_to(mask, 64))
                bits.append(shifted)
        self._masks, self._bits = np.array(masks), np.array(bits)
        self._starts = np.arange(len(bits), dtype=np.uint16)[:, None] * self._bits.shape[1]

    def of(self, sets: Mapping[str, Words], card: Ints, row: Ints | None = None) -> Words:
        """Return a word for each card, from the sets in its own row or the one given by `row`."""
        cards = np.array([sets[name] for name in self._names])
        if row is not None:
            cards = cards.take(row, axis=1)
        cards &= self._masks.take(card, axis=1)
        self._bits.take(count(cards) + self._starts, out=cards, mode="clip")
        return np.asarray(np.bitwise_or.reduce(cards) | self._fixed.take(card))
