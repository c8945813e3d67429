"""Points for a hand, and places for a game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import Tricks, cards_taken

Scores = tuple[int, ...]

NO_TRICKS_BONUS = -5


class Moon(NamedTuple):
    """A moon that was shot.

    Its `points` were added to the other seats if `is_added`, or else taken off the shooters.
    """

    shooters: tuple[int, ...]
    points: int
    is_sun: bool
    is_added: bool


class Result(NamedTuple):
    scores: Scores
    moon: Moon | None


def checked_scores(rules: Rules, scores: Sequence[int]) -> Scores:
    if len(scores) != rules.seats or not all(hasattr(score, "__index__") for score in scores):
        raise HeartsError(f"the scores must be {rules.seats} whole numbers, not {quoted(scores)}")
    return tuple(scores)


def points(rules: Rules, seat: int, cards: Iterable[Card]) -> int:
    """Return what the cards cost the seat that takes them, ignoring moons."""
    return sum([rules.value(card, seat) for card in cards])


def bonus_at_stake(rules: Rules, tricks: Tricks, seat: int) -> int:
    """Return the bonus for no tricks that the seat would lose by taking a trick now."""
    return -NO_TRICKS_BONUS if rules.no_tricks_bonus and not cards_taken(rules, tricks)[seat] else 0


def score_hand(rules: Rules, totals: Scores, taken: Sequence[Cards], number: int) -> Result:
    """Score a finished hand. The earlier totals and the hand's number decide a safety moon."""
    plain = [points(rules, seat, cards) for seat, cards in enumerate(taken)]
    shooters = tuple(
        seat
        for seat, cards in enumerate(taken)
        if rules.penalty_cards.issubset(cards) and rules.can_shoot(seat)
    )
    if not shooters:
        bonus = NO_TRICKS_BONUS if rules.no_tricks_bonus else 0
        return Result(tuple(plain[s] if cards else bonus for s, cards in enumerate(taken)), None)
    is_sun = rules.sun and len(taken[shooters[0]]) == len(rules.pack)
    worth = 2 * rules.moon_points if is_sun else rules.moon_points
    subtracted = tuple(
        p - rules.moon_points - worth if s in shooters else p for s, p in enumerate(plain)
    )
    added = tuple(score + worth for score in subtracted)
    after = totals_after(rules, totals, added)
    loses = ends_game(rules, after, number) and places(after)[shooters[0]] > 1
    is_added = rules.moon == "add" or (rules.moon == "safety" and not loses)
    return Result(added if is_added else subtracted, Moon(shooters, worth, is_sun, is_added))


def totals_after(rules: Rules, totals: Scores, scores: Scores) -> Scores:
    sums = (total + score for total, score in zip(totals, scores, strict=True))
    return tuple(t // 2 if rules.exact_reset and t == rules.end_score else t for t in sums)


def halved_totals(rules: Rules, totals: Scores, scores: Scores) -> Scores:
    """Return the change that the rule `exact_reset` makes to each total: 0 or less."""
    after = totals_after(rules, totals, scores)
    return tuple(new - old - score for new, old, score in zip(after, totals, scores, strict=True))


def ends_game(rules: Rules, totals: Scores, number: int) -> bool:
    """Return whether the game ends with these totals after the hand with this number."""
    is_tied = totals.count(min(totals)) > len(rules.side(0))
    is_due = max(totals) >= rules.end_score or 0 < rules.max_hands <= number
    return is_due and not (rules.play_on_ties and is_tied)


def places(totals: Scores) -> tuple[int, ...]:
    """Return each seat's place. Equal totals share a place."""
    return tuple(1 + sum(other < total for other in totals) for total in totals)
