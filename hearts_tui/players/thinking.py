"""What a player has besides its view: a random stream, and a way to be told to stop."""

from collections.abc import Callable
from random import Random
from time import monotonic

from hearts_tui.rules.cards import Cards, write_cards
from hearts_tui.rules.tricks import cards_played
from hearts_tui.rules.view import SeatView

Stop = Callable[[], bool]
Player = Callable[[SeatView, Stop], Cards]


class CancelledError(Exception):
    """Nobody wants the answer any more."""


_rest_until = 0.0


def give_way(seconds: float = 0.03) -> None:
    """A key has come or a picture is due: work that nobody waits for should rest a moment."""
    global _rest_until
    _rest_until = monotonic() + seconds


def should_rest() -> bool:
    return monotonic() < _rest_until


def never() -> bool:
    return False


def check(stop: Stop) -> None:
    if stop():
        raise CancelledError


def stream_for(view: SeatView, seed: int) -> Random:
    """Randomness made from the cards that the seat has seen: not from its number, or the deal."""
    return Random(f"{seed}/{write_cards(view.hand)}/{write_cards(cards_played(view.tricks))}")
