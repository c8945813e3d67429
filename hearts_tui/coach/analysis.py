"""The results of analysing a hand, as plain values that can be stored."""

import msgspec

from hearts_tui.rules.cards import Cards


class Choice(msgspec.Struct, frozen=True):
    """A move with its expected points, and how often it ends in each of three big events."""

    cards: Cards
    points: float
    queen: float
    own_moon: float
    other_moon: float


class Grade(msgspec.Struct, frozen=True):
    """One decision of the player's. `step` counts the hand's moves; `choices` go best first."""

    step: int
    played: Choice
    choices: tuple[Choice, ...]
    better: Choice | None = None
    """Set only for a mistake: a choice that beats the one played, clear of the sampling error."""
    for_moon: bool = False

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
    """`rival` is another choice that is about as good."""

    cards: Cards
    rival: Cards = ()
    all_equal: bool = False
    for_moon: bool = False
