"""The results of analysing a hand, as plain values that can be stored."""

from typing import TYPE_CHECKING

import msgspec

from hearts_tui.rules.cards import Cards

if TYPE_CHECKING:
    from hearts_tui.coach.reasons import Explanation

EDITION = 2
"""Raised by any change that makes the coach judge a position otherwise."""
LEAST_LOSS = 1.0
CLEAR = 2.5
"""A mistake loses a point in 26 or more, by at least this many standard errors."""
LARGE_LOSS = 3.0
"""A move that may lose this many points in 26 is never called fine."""


class Choice(msgspec.Struct, frozen=True):
    """A move with its expected points, and how often it ends in each of three big events."""

    cards: Cards
    points: float = 0
    queen: float = 0
    own_moon: float = 0
    other_moon: float = 0
    leader: float = 0
    """The points that the opponent in first place can expect, if one is well ahead."""
    game: float = 0
    """What it costs beyond its points, as the totals stand, compared with the best move."""
    error: float = 0
    """The standard error of its gap to the best move."""

    @property
    def cost(self) -> float:
        return self.points + self.game

    @property
    def order(self) -> tuple[float, int]:
        """Best first; and of equal cards the highest, as the lessons would have it."""
        return round(self.cost, 2), -self.cards[-1].rank

    def loss_beside(self, best: "Choice") -> float:
        """The points that it loses; or, where it mostly harms the game, what that is worth."""
        points, cost = self.points - best.points, self.cost - best.cost
        return points if 2 * points >= cost else cost

    def is_mistake_beside(self, best: "Choice", scale: float) -> bool:
        """`scale` is the points at stake, as a multiple of the standard game's."""
        return self.cost - best.cost >= max(LEAST_LOSS * scale, CLEAR * self.error)

    def is_in_doubt_beside(self, best: "Choice", scale: float) -> bool:
        """Whether it is no clear mistake, and yet cannot be called fine."""
        gap = self.cost - best.cost
        may_matter = gap >= LEAST_LOSS * scale or gap + 2 * self.error >= LARGE_LOSS * scale
        return may_matter and not self.is_mistake_beside(best, scale)


class Grade(msgspec.Struct, frozen=True):
    """One decision of the player's. `step` counts the hand's moves; `choices` go best first."""

    step: int
    played: Choice
    choices: tuple[Choice, ...]
    better: Choice | None = None
    """Set only for a mistake: the best choice, clear of the sampling error."""

    @property
    def loss(self) -> float:
        return self.played.loss_beside(self.better) if self.better else 0


class Analysis(msgspec.Struct, frozen=True):
    grades: tuple[Grade, ...]
    par: float
    edition: int = 0
    """Of the coach that made it."""

    @property
    def is_current(self) -> bool:
        return self.edition == EDITION

    @property
    def mistakes(self) -> list[Grade]:
        return [grade for grade in self.grades if grade.better]


class Hint(msgspec.Struct, frozen=True):
    """The best choice, with the reason for it over `against`.

    `rival` is about as good, `in_doubt` could not be told from it, and `equals` play as it does.
    """

    choice: Choice
    reason: "Explanation" = ()
    against: Choice | None = None
    rival: Cards = ()
    in_doubt: Cards = ()
    equals: Cards = ()
    all_equal: bool = False

    @property
    def cards(self) -> Cards:
        return self.choice.cards
