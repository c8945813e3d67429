"""The networks know four places at a table: their own, left, across and right.

With three seats nobody sits across, and with five the two far seats share that place.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

SLOT_OF_SEAT = {3: np.array([0, 1, 3]), 4: np.arange(4), 5: np.array([0, 1, 2, 2, 3])}
"""The slot of each seat, counting from the one on turn, for each number of seats."""
SEAT_IN_SLOT = {3: np.array([0, 1, 2, 2]), 4: np.arange(4), 5: np.array([0, 1, 2, 4])}
PLACE_IN_TRICK = {3: (0, 2, 3), 4: (0, 1, 2, 3), 5: (0, 1, 1, 2, 3)}
"""For each place in a trick, the place among four seats that has the same slots still to play."""

_Bits = TypeVar("_Bits", np.uint64, np.bool_)


def in_slots(by_seat: NDArray[_Bits]) -> NDArray[_Bits]:
    """Convert the second axis of sets or flags from seats, counted from the turn, to slots."""
    seats = by_seat.shape[1]
    if seats == 4:
        return by_seat
    by_slot = by_seat.take(SEAT_IN_SLOT[seats], axis=1)
    by_slot[:, 2] = by_seat[:, 2] | by_seat[:, 3] if seats == 5 else 0
    return by_slot
