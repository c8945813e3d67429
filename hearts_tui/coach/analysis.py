"""The results of analysing a hand, as plain values that can be stored."""

from typing import Self

import msgspec

from hearts_tui.rules.cards import Cards

REVISION = 3
"""Raised by any change to grading or par, so that stored analyses are made again."""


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

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()

    @classmethod
    def from_text(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)
