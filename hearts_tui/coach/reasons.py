"""Why one move is better than another, as a value. `text.reasons` puts it into words."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from hearts_tui.rules.cards import Card, Cards


class Idea(StrEnum):
    """In the order of the lessons."""

    DUCK = "duck-high"
    SPEND = "spend-high-cards"
    DISCARD = "discard-danger"
    SPADES = "pass-high-spades"
    VOID = "empty-a-suit"
    SMOKE = "smoke-out-the-queen"
    GUARD = "guard-the-queen"
    EXIT = "lose-the-lead"
    COUNT = "count-the-cards"
    STOP = "stop-a-moon"
    SHOOT = "shoot-the-moon"
    AIM = "aim-at-the-leader"


class Point(IntEnum):
    """What a reason says. Of those that hold for two moves, the first is given."""

    MOON_TAKE = auto()
    MOON_HOLD_POINTS = auto()
    MOON_LEAD_WINNER = auto()
    MOON_KEEP_WINNER = auto()
    MOON_ODDS = auto()
    STOP_TAKE = auto()
    STOP_GIVE = auto()
    STOP_KEEP_WINNER = auto()
    STOP_HOLD_POINTS = auto()
    STOP_ODDS = auto()
    STOP_EARLY = auto()
    AIM_SPARE = auto()
    AIM_DROP = auto()
    AIM_SMOKE = auto()
    AIM_WAIT = auto()
    TAKE_BONUS = auto()
    KEEP_BONUS = auto()
    SPARE_PARTNER = auto()
    NO_TRICKS = auto()
    QUEEN_UNDER = auto()
    QUEEN_LEAD = auto()
    QUEEN_WOULD_WIN = auto()
    PASS_QUEEN = auto()
    THROW_QUEEN = auto()
    KEEP_GUARDED_QUEEN = auto()
    PASS_CATCHER = auto()
    THROW_CATCHER = auto()
    DUCK_POINTS = auto()
    QUEEN_BEHIND = auto()
    DEAD_SUIT = auto()
    SMOKE_LAST = auto()
    SMOKE = auto()
    LEAD_CATCHER = auto()
    GUARD_QUEEN = auto()
    GUARD_CATCHER = auto()
    DUCK_HIGH = auto()
    SPEND_CATCHER = auto()
    SPEND_LAST = auto()
    SPEND_FIRST = auto()
    SPEND_ANYWAY = auto()
    HARMLESS = auto()
    EMPTY_FOR_DANGER = auto()
    VOID_BEHIND = auto()
    SURE_LOSER = auto()
    KEEP_LOW_SPADE = auto()
    SHED_HIGH = auto()
    EMPTY = auto()
    KEEP_LOW = auto()
    SPEND_EARLY = auto()
    KEEP_EXIT = auto()
    STAY_OFF_LEAD = auto()
    FEW_LEFT = auto()
    DUCK = auto()
    LIKELIER_LOSER = auto()
    SHED_HIGHER = auto()
    SHORTEN = auto()
    MOON_RISK = auto()


FAINT = Point.LIKELIER_LOSER
"""From here on, a point only says which way the odds lean."""


class Reason(NamedTuple):
    """`card` belongs to the better move and `other` to the worse. The point names the rest."""

    point: Point
    card: Card
    other: Card
    seat: int | None = None
    cards: Cards = ()
    numbers: tuple[int, ...] = ()
    idea: Idea | None = None
