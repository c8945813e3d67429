"""What the player has learnt: first attempts at puzzles, drills, and how each hand was played."""

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf


class Drill(msgspec.Struct, frozen=True):
    """A mistake from the player's own game, to be asked again as a puzzle.

    `view` is a request in the bot protocol. `due` is the ordinal of the day on which it is next
    asked, or `None` once it is cured.
    """

    view: str
    grade: dict[str, object]
    loss: float
    due: int | None
    right_in_a_row: int = 0
    times_shown: int = 0
    edition: int = 0
    """The edition of the coach that graded it."""


class HandPlayed(msgspec.Struct, frozen=True):
    """How well one hand was played.

    `losses` has each mistake's idea (or "") and its cost on the scale of the standard game.
    """

    decisions: int
    losses: tuple[tuple[str, float], ...]
    assisted: bool = False
    edition: int = 0
    """The edition of the coach that graded it, or 0 if that was not stored."""
    is_misjudged: bool = False
    """Whether it is left out of the measure of skill until it has been judged again."""


class PuzzleTried(msgspec.Struct, frozen=True):
    """The first answer to a puzzle. It names the idea, so it counts if the puzzle is dropped."""

    idea: str
    is_right: bool
    was_in_lesson: bool


class Progress:
    """The shelves that hold one person's learning.

    The keys of drills and hands start with the time of their game, so they sort by time.
    """

    def __init__(self, database: Database, person: str) -> None:
        self.attempts = Shelf(database, "attempts", bool, person)
        """Whether each daily puzzle was solved, and that the guided hand was finished."""
        self.puzzles = Shelf(database, "puzzles", PuzzleTried, person)
        self.drills = Shelf(database, "drills", Drill, person)
        self.hands = Shelf(database, "hands played", HandPlayed, person)
        self.counting = Shelf(database, "counting", bool, person)
        """Whether each answer in counting practice was right, keyed by the time of the answer."""
