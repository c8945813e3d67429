"""The directions of the pass. `Rules` says which seat each one leads to."""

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
