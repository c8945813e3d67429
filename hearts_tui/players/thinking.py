"""What a player has besides its view: a random stream, and a way to be told to stop."""

from collections.abc import Callable
from random import Random

from hearts_tui.rules.cards import Cards, write_cards
from hearts_tui.rules.tricks import cards_played
from hearts_tui.rules.view import SeatView

Stop = Callable[[], bool]
Player = Callable[[SeatView, Stop], Cards]


class CancelledError(Exception):
    """Nobody wants the answer any more."""


def never() -> bool:
    return False


def check(stop: Stop) -> None:
    if stop():
        raise CancelledError


def stream_for(view: SeatView, seed: int) -> Random:
    """Randomness made from the cards that the seat has seen: not from its number, or the deal."""
    return Random(f"{seed}/{write_cards(view.hand)}/{write_cards(cards_played(view.tricks))}")
