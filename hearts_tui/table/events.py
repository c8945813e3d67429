"""What a table tells its seats."""

from enum import Enum, auto
from typing import NamedTuple, NewType

from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView

Finished = NewType("Finished", Game)
"""A game without its hand in play. It is the only form in which a whole game leaves the table."""


class Kind(Enum):
    RESUMED = auto()
    """The game as it stands, for a seat that has just sat down or has missed something."""
    DEALT = auto()
    PASSED = auto()
    RECEIVED = auto()
    PLAYED = auto()
    TRICK_TAKEN = auto()
    HAND_SCORED = auto()
    GAME_OVER = auto()
    TAKEN_BACK = auto()


class Event(NamedTuple):
    """Something that happened at the table, as one seat may know it.

    `view` and `finished` are as they stood just after `actor` moved.
    """

    number: int
    kind: Kind
    view: SeatView
    finished: Finished
    actor: int | None = None
    cards: Cards = ()
    by_stand_in: bool = False

    @property
    def is_result(self) -> bool:
        """Whether this is the moment to show the scores of a hand."""
        is_last_card = self.kind in (Kind.PLAYED, Kind.TRICK_TAKEN)
        return len(self.finished.hands) == self.view.number and not is_last_card


class Turn(NamedTuple):
    """A question put to one seat. Its answer counts only while the question is still open."""

    view: SeatView
    version: object
    """A token that changes after an undo, so that the same position is a new question."""
