"""The results of analysing a hand, as plain values that can be stored."""

from typing import TYPE_CHECKING

import msgspec

from hearts_tui.rules.cards import Cards

if TYPE_CHECKING:
    from hearts_tui.coach.reasons import Explanation


class Choice(msgspec.Struct, frozen=True):
    """A move with its expected points, and how often it ends in each of three big events."""

    cards: Cards
    points: float = 0
    queen: float = 0
    own_moon: float = 0
    other_moon: float = 0
    leader: float = 0
    """The points that the opponent in first place can expect, if one is well ahead."""

    @property
    def order(self) -> tuple[float, int]:
        """Best first; and of equal cards the highest, as the lessons would have it."""
        return self.points, -self.cards[-1].rank


class Grade(msgspec.Struct, frozen=True):
    """One decision of the player's. `step` counts the hand's moves; `choices` go best first."""

    step: int
    played: Choice
    choices: tuple[Choice, ...]
    better: Choice | None = None
    """Set only for a mistake: a choice that beats the one played, clear of the sampling error."""

    @property
    def loss(self) -> float:
        return self.played.points - self.better.points if self.better else 0


class Analysis(msgspec.Struct, frozen=True):
    grades: tuple[Grade, ...]
    par: float

    @property
    def mistakes(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.better]


class Hint(msgspec.Struct, frozen=True):
    """It clearly beats `worse`. `rival` is about as good, and `equals` play just as it does."""

    choice: Choice
    reason: "Explanation" = ()
    worse: Choice | None = None
    rival: Cards = ()
    equals: Cards = ()
    all_equal: bool = False

    @property
    def cards(self) -> Cards:
        return self.choice.cards
