"""Questions for counting practice: what a player who has followed the cards can answer."""

from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

OPTIONS = 5


class Topic(Enum):
    HOW_MANY = auto()
    """How many cards of the suit do the others hold? An option is a number."""
    QUEEN = auto()
    """Where is the queen? An option is the seat that must hold her, `PLAYED` or `SEVERAL`."""
    VOID = auto()
    """Who has shown that they lack the suit? An option is a seat, `NOBODY` or `SEVERAL`."""
    HIGHEST = auto()
    """What is the best card of the suit that the others hold? An option is a rank."""


PLAYED = NOBODY = -1
SEVERAL = -2


class Question(NamedTuple):
    topic: Topic
    suit: Suit
    options: tuple[int, ...]
    answer: int


def question(view: SeatView, topic: Topic, random: Random) -> Question:
    """Return a question on the topic, or on `HOW_MANY` if the position has none to ask."""
    count = Count(view)
    return _ASKERS[topic](count, random) or _how_many(count, random)


def _suits_seen(count: Count) -> list[Suit]:
    """Return the suits that have been led, or every suit if none has."""
    return sorted({trick.suit for trick in count.view.tricks}) or [*Suit]


def _around(answer: int, possible: list[int], random: Random) -> tuple[int, ...]:
    """Return a run of the possible values, with the answer anywhere in it."""
    start = min(possible.index(answer) - random.randrange(OPTIONS), len(possible) - OPTIONS)
    return tuple(possible[max(start, 0) :][:OPTIONS])


def _how_many(count: Count, random: Random) -> Question:
    suits = _suits_seen(count)
    queen_is_live = QUEEN_OF_SPADES in (*count.out, *count.view.hand)
    weights = [3 if suit is Suit.SPADES and queen_is_live else 1 for suit in suits]
    (suit,) = random.choices(suits, weights)
    answer = len(count.out_in(suit))
    return Question(Topic.HOW_MANY, suit, _around(answer, [*range(14)], random), answer)


def _queen(count: Count, random: Random) -> Question | None:
    view, holders = count.view, count.holders(QUEEN_OF_SPADES)
    if QUEEN_OF_SPADES in (*view.hand, *(view.trick.cards if view.trick else ())):
        return None
    answer = PLAYED if not holders else holders[0] if len(holders) == 1 else SEVERAL
    return Question(Topic.QUEEN, Suit.SPADES, (PLAYED, *count.others, SEVERAL), answer)


def _void(count: Count, random: Random) -> Question:
    suits = _suits_seen(count)
    lacking = {suit: [s for s in count.others if suit in count.voids[s]] for suit in suits}
    (suit,) = random.choices(suits, [5 if lacking[suit] else 1 for suit in suits])
    seats = lacking[suit]
    answer = NOBODY if not seats else seats[0] if len(seats) == 1 else SEVERAL
    return Question(Topic.VOID, suit, (NOBODY, *count.others, SEVERAL), answer)


def _highest(count: Count, random: Random) -> Question | None:
    if not (suits := [suit for suit in _suits_seen(count) if count.out_in(suit)]):
        return None
    suit, view = random.choice(suits), count.view
    unheld = [c for c in view.rules.pack if c.suit is suit and c not in view.hand]
    answer = count.out_in(suit)[-1].rank
    options = _around(answer, [card.rank for card in unheld], random)
    return Question(Topic.HIGHEST, suit, options, answer)


_ASKERS: dict[Topic, Callable[[Count, Random], Question | None]] = {
    Topic.HOW_MANY: _how_many,
    Topic.QUEEN: _queen,
    Topic.VOID: _void,
    Topic.HIGHEST: _highest,
}
