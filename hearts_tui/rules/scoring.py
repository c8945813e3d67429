"""Points for a hand, and places for a game."""

from collections.abc import Iterable, Sequence

from hearts_tui.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts_tui.rules.house import Rules
from hearts_tui.rules.seats import HUMAN, SEATS

Scores = tuple[int, ...]

NO_SCORES: Scores = (0, 0, 0, 0)
PENALTY_CARDS = 14
QUEEN_POINTS = 13
HANDICAP_QUEEN_POINTS = 75
JACK_POINTS = -10
MOON_POINTS = 26


def is_handicapped(rules: Rules, seat: int) -> bool:
    return rules.handicap and seat == HUMAN


def points(rules: Rules, seat: int, cards: Iterable[Card]) -> int:
    """What the cards cost the seat that takes them, moons aside."""
    total = 0
    for card in cards:
        if card.suit is Suit.HEARTS:
            total += 1
        elif card == QUEEN_OF_SPADES:
            total += HANDICAP_QUEEN_POINTS if is_handicapped(rules, seat) else QUEEN_POINTS
        elif card == JACK_OF_DIAMONDS and rules.jack_of_diamonds:
            total += JACK_POINTS
    return total


def shooter(rules: Rules, taken: Sequence[Cards]) -> int | None:
    """The seat that shot the moon."""
    for seat in SEATS:
        if sum(card.is_penalty for card in taken[seat]) == PENALTY_CARDS:
            return None if is_handicapped(rules, seat) else seat
    return None


def score_hand(rules: Rules, totals: Scores, taken: Sequence[Cards]) -> Scores:
    """The scores of a finished hand. The totals before it matter to the safety moon."""
    plain = tuple(points(rules, seat, taken[seat]) for seat in SEATS)
    moon = shooter(rules, taken)
    if moon is None:
        return plain
    subtracted = tuple(plain[s] - 2 * MOON_POINTS * (s == moon) for s in SEATS)
    added = tuple(score + MOON_POINTS for score in subtracted)
    if rules.moon == "safety":
        after = add_scores(totals, added)
        return subtracted if ends_game(rules, after) and places(after)[moon] > 1 else added
    return added if rules.moon == "add" else subtracted


def add_scores(totals: Scores, scores: Scores) -> Scores:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def ends_game(rules: Rules, totals: Scores) -> bool:
    return max(totals) >= rules.end_score


def places(totals: Scores) -> tuple[int, ...]:
    """Each seat's place; equal totals share one."""
    return tuple(1 + sum(other < total for other in totals) for total in totals)
