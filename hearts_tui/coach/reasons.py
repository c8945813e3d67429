"""Why one move is better than another, as a value. `text.reasons` puts it into words."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from hearts_tui.coach.analysis import Part
from hearts_tui.rules.cards import Card, Cards


class Idea(StrEnum):
    """The ideas that the coach teaches, in the order of the lessons."""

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


class Motif(IntEnum):
    """The kinds of sentence that advice is made of. Of those that fit the cause, the first is said.

    A name starts with that of the idea which it teaches. `HOUSE` is for rules that have no lesson,
    and `COST` only says what the play-outs found.
    """

    SHOOT_PASS_LONG = auto()
    SHOOT_PASS_WINNERS = auto()
    SHOOT_PASS_LOSERS = auto()
    SHOOT_TAKE = auto()
    SHOOT_HOLD_POINTS = auto()
    SHOOT_WITH_WINNER = auto()
    SHOOT_LOSER_FIRST = auto()
    SHOOT_LOSER_GOES = auto()
    SHOOT_RUN_SUIT = auto()
    SHOOT_KEEP_HIGH = auto()
    SHOOT_WITH_HIGHER = auto()
    SHOOT_NOW = auto()
    SHOOT_WEAK_SPOT = auto()
    SHOOT_ODDS = auto()
    STOP_PASS = auto()
    STOP_PASS_HIGH = auto()
    STOP_TAKE = auto()
    STOP_GIVE = auto()
    STOP_ONLY_STOPPER = auto()
    STOP_KEEP_WINNER = auto()
    STOP_HOLD_POINTS = auto()
    STOP_TAKE_LEAD = auto()
    STOP_KEEP_GUARD = auto()
    STOP_NOW = auto()
    STOP_WITH = auto()
    STOP_THROW = auto()
    STOP_ODDS = auto()
    AIM_SPARE = auto()
    AIM_FINISH = auto()
    AIM_SHIELD = auto()
    AIM_SHELTER = auto()
    AIM_DROP = auto()
    AIM_SMOKE = auto()
    AIM_WAIT = auto()
    AIM_ODDS = auto()
    HOUSE_TAKE_BONUS = auto()
    HOUSE_KEEP_BONUS = auto()
    HOUSE_SPARE_PARTNER = auto()
    SPADES_PASS_QUEEN = auto()
    SPADES_PASS_CATCHER = auto()
    GUARD_PASS_QUEEN_STAYS = auto()
    VOID_PASS = auto()
    SPADES_PASS_CATCHER_STAYS = auto()
    SPADES_PASS_KEEP_LOW = auto()
    DISCARD_PASS_HIGH = auto()
    VOID_PASS_NEARLY = auto()
    SPEND_PASS_CLUB_STAYS = auto()
    EXIT_PASS_COVERED = auto()
    EXIT_PASS_KEEP_LOW = auto()
    DUCK_QUEEN = auto()
    COUNT_QUEEN_LEAD = auto()
    GUARD_QUEEN_WOULD_WIN = auto()
    DISCARD_QUEEN = auto()
    DISCARD_CATCHER = auto()
    COUNT_PASSED_QUEEN_UNDER = auto()
    COUNT_PASSED_QUEEN_THROWN = auto()
    DUCK_POINTS = auto()
    COUNT_DEAD_SUIT = auto()
    SMOKE_LAST = auto()
    SMOKE_PASSED = auto()
    SMOKE_OUT = auto()
    COUNT_QUEEN_UNDER = auto()
    COUNT_HEARTS_ARE_CHEAP = auto()
    VOID_FOR_DANGER = auto()
    GUARD_QUEEN = auto()
    GUARD_CATCHER = auto()
    DUCK_HIGH = auto()
    SPEND_CATCHER_PASSED = auto()
    SPEND_CATCHER = auto()
    SPEND_LAST = auto()
    SPEND_FIRST = auto()
    SPEND_ANYWAY = auto()
    COUNT_HARMLESS = auto()
    COUNT_VOID = auto()
    COUNT_FEW_LEFT = auto()
    VOID_SHORTEN = auto()
    DISCARD_HIGH_HEART = auto()
    EXIT_KEEP_ONLY = auto()
    DISCARD_HIGHER = auto()
    DISCARD_BARE = auto()
    VOID_EMPTY = auto()
    SPEND_CHEAP_POINTS = auto()
    SPEND_EARLY = auto()
    SPEND_QUEEN_GONE = auto()
    SPEND_QUEEN_HELD = auto()
    SPEND_QUEEN_PASSED = auto()
    SPEND_NO_QUEEN = auto()
    SPEND_LOW_RISK = auto()
    SPEND_WHILE_COVERED = auto()
    EXIT_SURE = auto()
    SMOKE_SAFE = auto()
    EXIT_COVER = auto()
    EXIT_KEEP = auto()
    EXIT_STAY_OFF_LEAD = auto()
    DUCK_UNDER = auto()
    DUCK_RISK = auto()
    SPEND_FOR_THE_LEAD = auto()
    DISCARD_HIGH = auto()
    COUNT_LIVE_SUIT = auto()
    DISCARD_COVERED = auto()
    DISCARD_LOW_HEART = auto()
    COUNT_ALL_FOLLOW = auto()
    EXIT_LIKELIER = auto()
    EXIT_FIRST_LEAD = auto()
    EXIT_LOW_ENOUGH = auto()
    EXIT_HIGH_LEAD = auto()
    EXIT_KEEP_LOWER = auto()
    COST_NOW = auto()
    COST_KEPT = auto()
    COST_KEPT_RISKS_MORE = auto()
    COST_OWN_QUEEN = auto()
    COST_SUIT = auto()
    COST_CARD = auto()
    COST_LATER = auto()
    COST_HEARTS_TOO = auto()
    COST_PASS = auto()
    COST_BONUS = auto()
    COST_PASS_ODDS = auto()

    @property
    def idea(self) -> Idea | None:
        return Idea.__members__.get(self.name.partition("_")[0])


class Fact(NamedTuple):
    """One sentence of advice: `card` is the better one, `other` the worse. See `text.reasons`."""

    motif: Motif
    card: Card
    other: Card
    cards: Cards = ()
    seat: int | None = None
    number: int = 0
    parts: tuple[Part, ...] = ()
    """The parts of the gap that the sentence is said to explain."""


Explanation = tuple[Fact, ...]
"""The facts for one move over another, with the one that decides first. It may be empty."""
