"""The results of analysing a hand, as plain values that can be stored."""

from typing import TYPE_CHECKING

import msgspec

from hearts_tui.rules.cards import Cards

if TYPE_CHECKING:
    from hearts_tui.coach.reasons import Explanation

EDITION = 2
"""The coach's edition. Raise it with any change that alters how a position is judged."""
LEAST_LOSS = 1.0
CLEAR = 2.5
"""A mistake loses a point in 26 or more, by at least this many standard errors."""
LARGE_LOSS = 3.0
"""A move that may lose this many points in 26 is never called fine."""


class Choice(msgspec.Struct, frozen=True):
    """A move with its expected points, and its chances of the queen and of either side's moon."""

    cards: Cards
    points: float = 0
    queen: float = 0
    own_moon: float = 0
    other_moon: float = 0
    leader: float = 0
    """The points that the opponent in first place can expect, if one is well ahead."""
    game: float = 0
    """What the move costs beyond its points, as the totals stand, compared with the best move."""
    error: float = 0
    """The standard error of the gap between this move and the best."""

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
