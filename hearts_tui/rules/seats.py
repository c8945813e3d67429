"""The four seats, numbered clockwise from the human, and the directions of the pass."""

from enum import StrEnum

SEATS = (0, 1, 2, 3)
HUMAN = 0
HAND_SIZE = 13
PASS_SIZE = 3


class Direction(StrEnum):
    """Where the three passed cards go, in the order of a rotating game."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    HOLD = "hold"

    @property
    def offset(self) -> int:
        """How many seats clockwise the cards travel."""
        return _OFFSETS[self]

    def receiver(self, seat: int) -> int:
        return (seat + self.offset) % 4

    def giver(self, seat: int) -> int:
        return (seat - self.offset) % 4


_OFFSETS = {Direction.LEFT: 1, Direction.ACROSS: 2, Direction.RIGHT: 3, Direction.HOLD: 0}
