"""The moods of the cast, which their faces show. They depend only on cards that all have seen."""

from hearts_tui.engine.game import Game
from hearts_tui.players.cast import CAST
from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.tricks import cards_taken, complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Participants

MOODS = ("plain", "queen", "moon", "won")
"""A character's moods: as usual, took the queen, shot the moon, and won the game."""


def cast_at(participants: Participants) -> dict[int, str]:
    """Return the character in each seat that one of the cast holds."""
    return {
        seat: participant.opponent.character
        for seat, participant in enumerate(participants)
        if participant.opponent.character in CAST and not participant.person
    }


def is_the_end(view: SeatView, finished: Game) -> bool:
    """Return whether the view shows the last card of the game."""
    is_played_out = len(complete_tricks(view.tricks)) == view.rules.hand_size
    return is_played_out and len(finished.hands) == view.number and finished.is_over


def mood(view: SeatView, finished: Game, seat: int) -> str:
    """Return the mood of the character in `seat` at the moment of `view`.

    The view may be anyone's. `finished` may run ahead of it: no later hand is read.
    """
    rules, tricks = view.rules, complete_tricks(view.tricks)
    if is_the_end(view, finished) and finished.places[seat] == 1:
        return "won"
    if rules.can_shoot(seat) and rules.penalty_cards.issubset(cards_taken(rules, tricks)[seat]):
        return "moon"
    earlier = finished.hands[: view.number - 1]
    if not view.tricks and earlier and seat in earlier[-1].shooters:
        return "moon"
    queens = set(stakes_of(rules).queens)
    has_queen = any(trick.winner == seat and queens.intersection(trick.cards) for trick in tricks)
    return "queen" if has_queen else "plain"
