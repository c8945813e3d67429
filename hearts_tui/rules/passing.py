"""The pass. Where a direction leads depends on the number of seats, so `Rules` is asked that."""

from enum import StrEnum

from hearts_tui.rules.errors import HeartsError, quoted

PASS_SIZE = 3


class Direction(StrEnum):
    """Where the three passed cards go, in the order of a rotating game."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    HOLD = "hold"


def parse_direction(text: object) -> Direction:
    try:
        return Direction(str(text).strip().lower())
    except ValueError:
        raise HeartsError(f"must be left, right, across or hold, not {quoted(text)}") from None
