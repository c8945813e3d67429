"""The measure of skill: the points that clear mistakes cost, for each decision that was open."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

from hearts_tui.coach.reasons import Idea

RECENT = 50
"""Skill is measured over this many of the latest hands."""
ENOUGH = 5
"""The fewest hands for which a band is given."""
BLOCK, BLOCKS = 10, 20
"""The trend has a figure for each block of this many hands, and this many blocks."""


class Band(NamedTuple):
    """A band of skill, from its `least` loss up to the next band's. `level` plays in this band."""

    least: float
    name: str
    level: str


BANDS = (
    Band(0.50, "beginner", "easy"),
    Band(0.35, "improving", "casual"),
    Band(0.26, "steady", "normal"),
    Band(0.18, "sound", "club"),
    Band(0.07, "strong", "hard"),
    Band(0.00, "master", "expert"),
)


class Played(Protocol):
    @property
    def decisions(self) -> int: ...
    @property
    def losses(self) -> Sequence[tuple[str, float]]: ...
    @property
    def assisted(self) -> bool: ...
    @property
    def is_misjudged(self) -> bool: ...


class Leak(NamedTuple):
    idea: Idea
    mistakes: int
    points: float


def loss_per_decision(hands: Sequence[Played]) -> float:
    lost = sum(loss for hand in hands for _, loss in hand.losses)
    return round(lost / max(sum(hand.decisions for hand in hands), 1), 2)


class Skill(NamedTuple):
    """A player's skill over their latest hands.

    `before` is the loss over as many hands before these. `leaks` go costliest first.
    """

    hands: int
    assisted: int
    decisions: int
    loss: float
    before: float | None
    trend: tuple[float, ...]
    leaks: tuple[Leak, ...]
    waiting: int = 0
    """How many hands are left out until they have been judged again."""

    @classmethod
    def of(cls, played: Sequence[Played]) -> Self:
        """Measure skill from hands that are given in the order played."""
        hands = [hand for hand in played if not hand.is_misjudged]
        recent, earlier = hands[-RECENT:], hands[-2 * RECENT : -RECENT]
        losses = [loss for hand in recent for loss in hand.losses]
        times = Counter(idea for idea, _ in losses)
        leaks = [
            Leak(idea, times[idea], round(sum(cost for i, cost in losses if i == idea), 1))
            for idea in Idea
            if times[idea]
        ]
        ends = range(len(hands), BLOCK - 1, -BLOCK)[:BLOCKS][::-1]
        return cls(
            len(recent),
            sum(hand.assisted for hand in recent),
            sum(hand.decisions for hand in recent),
            loss_per_decision(recent),
            loss_per_decision(earlier) if len(earlier) >= BLOCK else None,
            tuple(loss_per_decision(hands[end - BLOCK : end]) for end in ends),
            tuple(sorted(leaks, key=lambda leak: -leak.points)),
            len(played) - len(hands),
        )

    @property
    def band(self) -> Band | None:
        return next(b for b in BANDS if self.loss >= b.least) if self.hands >= ENOUGH else None
