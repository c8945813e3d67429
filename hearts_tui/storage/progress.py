"""What the player has learnt: first attempts at puzzles, drills, and how each hand was played."""

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf


class Drill(msgspec.Struct, frozen=True):
    """`view` is a request of the bot protocol. `due` is the ordinal of a day; `None` once cured."""

    view: str
    grade: dict[str, object]
    loss: float
    due: int | None
    right_in_a_row: int = 0
    times_shown: int = 0
    edition: int = 0
    """Of the coach that graded it."""


class HandPlayed(msgspec.Struct, frozen=True):
    """`losses` has the idea, or "", and the cost of each mistake, on the standard game's scale."""

    decisions: int
    losses: tuple[tuple[str, float], ...]
    assisted: bool = False
    edition: int = 0
    """Of the coach that graded it, or 0 if that was not stored."""
    is_misjudged: bool = False
    """It counts for nothing until it has been judged again."""


class PuzzleTried(msgspec.Struct, frozen=True):
    """The first answer to a puzzle. It names its idea, so it counts even if the puzzle goes."""

    idea: str
    is_right: bool
    was_in_lesson: bool


class Progress:
    """The keys of drills and hands start with the time of their game, and so sort by it."""

    def __init__(self, database: Database, person: str) -> None:
        self.attempts = Shelf(database, "attempts", bool, person)
        """Whether each daily puzzle was solved, and that the guided hand was finished."""
        self.puzzles = Shelf(database, "puzzles", PuzzleTried, person)
        self.drills = Shelf(database, "drills", Drill, person)
        self.hands = Shelf(database, "hands played", HandPlayed, person)
        self.counting = Shelf(database, "counting", bool, person)
        """Whether each answer in counting practice was right, by its time."""
