"""The results of analysing a hand, as plain values that can be stored."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Self

import msgspec

from hearts_tui.rules.cards import Card, Cards

EDITION = 3
"""The coach's edition. Raise it with any change that alters how a position is judged."""
LEAST_LOSS = 1.0
CLEAR = 2.5
"""A mistake loses a point in 26 or more, by at least this many standard errors."""
LARGE_LOSS = 3.0
"""A move that may lose this many points in 26 is never called fine."""
LEVEL = 0.25
"""Two moves are level if their gap is less than this many points in 26."""


class Part(StrEnum):
    """The parts that add up to the gap between two moves."""

    QUEEN = auto()
    HEARTS = auto()
    BONUS = auto()
    OWN_MOON = auto()
    OTHER_MOON = auto()
    STANDING = auto()
    """What the others' scores do to the player's chance of winning the game."""


PENALTIES = Part.QUEEN, Part.HEARTS


class Way(StrEnum):
    """The trick in which a part of a gap mostly comes about."""

    NOW = auto()
    WINNING = auto()
    """A later trick, which the cause's card wins."""
    LOSING = auto()
    """A later trick, which the cause's card is played to and does not win."""
    LATER = auto()
    """Later tricks, with no one card to blame."""


class Cause(msgspec.Struct, frozen=True, omit_defaults=True):
    """The largest part of the gap between a move and the best, and how it comes about.

    For the standing, `seat` is the rival who matters, and the best move gives them `points` more.
    """

    part: Part
    way: Way
    card: Card | None = None
    seat: int | None = None
    points: int = 0
    is_shared: bool = False
    """Whether the queen and the hearts make up the gap between them, so that both are named."""
    is_clear: bool = True
    """Whether there were deals enough to say that what is named makes up half of the gap."""

    @property
    def parts(self) -> tuple[Part, ...]:
        return PENALTIES if self.is_shared else (self.part,)


class Choice(msgspec.Struct, frozen=True):
    """A move with its expected points, and its chances of the queen and of either side's moon."""

    cards: Cards
    points: float = 0
    queen: float = 0
    own_moon: float = 0
    other_moon: float = 0
    game: float = 0
    """What the move costs beyond its points, as the totals stand, compared with the best move."""
    error: float = 0
    """The standard error of the gap between this move and the best."""
    cause: Cause | None = None
    """Why the move is worse than the best, if it is."""

    @property
    def cost(self) -> float:
        return self.points + self.game

    @property
    def order(self) -> tuple[float, int]:
        """A sort key that puts the best move first, and the highest of equal cards, as taught."""
        return round(self.cost, 2), -self.cards[-1].rank

    def loss_beside(self, best: "Choice") -> float:
        """Return the points that the move loses, or its whole cost if it mostly harms the game."""
        points, cost = self.points - best.points, self.cost - best.cost
        return points if 2 * points >= cost else cost

    def is_mistake_beside(self, best: "Choice", scale: float) -> bool:
        """Return whether the move is clearly worse than the best.

        `scale` is the points at stake, as a multiple of the standard game's.
        """
        return self.cost - best.cost >= max(LEAST_LOSS * scale, CLEAR * self.error)

    def is_level_with(self, best: "Choice", scale: float) -> bool:
        gap = max(self.cost - best.cost, abs(self.points - best.points))
        return gap < LEVEL * scale and not self.is_in_doubt_beside(best, scale)

    def is_in_doubt_beside(self, best: "Choice", scale: float) -> bool:
        """Return whether the move is no clear mistake, and yet cannot be called fine."""
        gap = self.cost - best.cost
        may_matter = gap >= LEAST_LOSS * scale or gap + 2 * self.error >= LARGE_LOSS * scale
        return may_matter and not self.is_mistake_beside(best, scale)


class Grade(msgspec.Struct, frozen=True):
    """One decision of the player's. `step` counts the hand's moves; `choices` go best first."""

    step: int
    played: Choice
    choices: tuple[Choice, ...]
    better: Choice | None = None
    """The best choice if the move is a mistake beyond the sampling error, and otherwise `None`."""
    is_unlisted: bool = False
    """Whether the move is a pass that the coach tried only because it was made."""

    @classmethod
    def of(
        cls, played: Cards, judged: Sequence[Choice], scale: float, unlisted: Choice | None = None
    ) -> Self:
        """Grade one of the moves that were judged, or else the `unlisted` pass."""
        own, best = unlisted or next(c for c in judged if c.cards == played), judged[0]
        choices = sorted((*judged, own), key=lambda choice: choice.order) if unlisted else judged
        better = best if own.is_mistake_beside(best, scale) else None
        return cls(0, own, tuple(choices), better, unlisted is not None)

    @property
    def judged(self) -> tuple[Choice, ...]:
        """The choices as they stood before the move was made, which are all that a hint reads."""
        return tuple(c for c in self.choices if not (self.is_unlisted and c == self.played))

    @property
    def loss(self) -> float:
        return self.played.loss_beside(self.better) if self.better else 0


class Analysis(msgspec.Struct, frozen=True):
    grades: tuple[Grade, ...]
    par: float
    edition: int = 0
    """The edition of the coach that made this analysis."""

    @property
    def is_current(self) -> bool:
        return self.edition == EDITION

    @property
    def mistakes(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.better]
