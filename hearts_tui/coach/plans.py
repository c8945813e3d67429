"""What a seat is playing for, read from the same play-outs that rank its moves."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from hearts_tui.coach.analysis import Cause, Choice, Grade, Part
from hearts_tui.coach.temptations import in_order_of_temptation
from hearts_tui.players.stakes import MOON_IN_SIGHT, stakes_of
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

TAKEN_UP, GIVEN_UP = 0.22, 0.08
"""A moon becomes the plan at the first of these chances, and stays so down to the second.

The second is enough, too, for a moon that is in sight or that makes the tempting card a mistake.
"""
WORTH_A_CARD = 0.15
"""From this chance on, a moon is also the plan wherever it decides which card is best."""


class Plan(StrEnum):
    LOW = auto()
    SHOOT = auto()
    STOP = auto()
    AIM = auto()

    @classmethod
    def served_by(cls, cause: Cause) -> "Plan":
        """Return the plan to which a reason about this cause belongs."""
        plans = {Part.OWN_MOON: cls.SHOOT, Part.OTHER_MOON: cls.STOP, Part.STANDING: cls.AIM}
        return plans.get(cause.part, cls.LOW)


class Outlook(NamedTuple):
    """The plan at a decision, and the plan at the one `before` it, if there was one.

    `at_stake` is the move that a person would most likely make and that would harm the plan.
    """

    plan: Plan
    before: Plan | None = None
    at_stake: Choice | None = None

    @property
    def is_new(self) -> bool:
        return self.before not in (None, self.plan)


def outlook(view: SeatView, choices: Sequence[Choice], before: Plan | None = None) -> Outlook:
    """Return the plan that a judgement shows. One that is under way is not lightly dropped."""
    best, scale = choices[0], stakes_of(view.rules).scale
    worse = [c for c in in_order_of_temptation(view, choices) if not c.is_level_with(best, scale)]
    harms: dict[Plan, Choice] = {}
    for choice in worse:
        if cause := choice.cause:
            is_enough = cause.is_clear and cause.part is not Part.STANDING
            if is_enough or choice.is_mistake_beside(best, scale):
                harms.setdefault(Plan.served_by(cause), choice)

    def is_on(plan: Plan, chance: float, *, is_under_way: bool) -> bool:
        decides = bool(worse) and harms.get(plan) == worse[0]
        is_much = decides and not view.must_pass and worse[0].is_mistake_beside(best, scale)
        least = GIVEN_UP if is_under_way or is_much else WORTH_A_CARD if decides else TAKEN_UP
        return chance >= least

    count, risk = Count(view), max(best.other_moon, harms.get(Plan.STOP, best).other_moon)
    run = 0 if (runner := count.moon_runner) in (None, view.seat) else count.penalties[runner or 0]
    is_in_sight = run >= MOON_IN_SIGHT * len(view.rules.penalty_cards)
    if is_on(Plan.SHOOT, best.own_moon, is_under_way=before is Plan.SHOOT):
        plan = Plan.SHOOT
    elif view.must_pass:
        plan = Plan.STOP if best.other_moon >= TAKEN_UP and Plan.STOP in harms else Plan.LOW
    elif is_on(Plan.STOP, risk, is_under_way=run > 0 and (is_in_sight or before is Plan.STOP)):
        plan = Plan.STOP
    elif (miss := harms.get(Plan.AIM)) and (before is Plan.AIM or miss == worse[0]):
        plan = Plan.AIM
    else:
        plan = Plan.LOW
    return Outlook(plan, before, harms.get(plan))


def is_settled(view: SeatView, choices: Sequence[Choice]) -> bool:
    """Return whether the plan is the same whatever it was before."""
    return len({outlook(view, choices, before).plan for before in (None, *Plan)}) == 1


class Decision(NamedTuple):
    """A move that the player made, as the coach saw it at the time."""

    view: SeatView
    grade: Grade
    outlook: Outlook

    @property
    def trick(self) -> int:
        """The number of the trick, or 0 for the pass."""
        view = self.view
        return 0 if view.must_pass else view.rules.hand_size + 1 - len(view.hand)


def in_turn(graded: Iterable[tuple[SeatView, Grade]]) -> Iterator[Decision]:
    """Yield a hand's decisions, each with the plan that follows from those before it."""
    before = None
    for view, grade in graded:
        yield (decision := Decision(view, grade, outlook(view, grade.judged, before)))
        before = decision.outlook.plan
