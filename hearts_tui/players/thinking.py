"""What a player has besides its view: a random stream, and a way to be told to stop."""

from collections.abc import Callable
from random import Random
from time import monotonic, sleep

from hearts_tui.rules.cards import Cards, write_cards
from hearts_tui.rules.tricks import cards_played
from hearts_tui.rules.view import SeatView

Stop = Callable[[], bool]
Player = Callable[[SeatView, Stop], Cards]


class CancelledError(Exception):
    """Raised to stop a player's thinking when its answer is no longer wanted."""


# Thinking and every screen of this process share one interpreter, so thinking makes room.
KEY_SECONDS, PICTURE_SECONDS = 0.008, 0.03
_last_key = _last_picture = 0.0


def note_redraw(*, to_key: bool = False) -> None:
    """Note that a screen is about to be drawn, so that background work rests.

    With `to_key`, a key was pressed, and all thinking also pauses at its next `check`.
    """
    global _last_key, _last_picture
    _last_picture = monotonic()
    _last_key = _last_picture if to_key else _last_key


def should_rest() -> bool:
    """Return whether background work should pause because a screen is being drawn."""
    return monotonic() < _last_picture + PICTURE_SECONDS


def never() -> bool:
    return False


def check(stop: Stop) -> None:
    if (pause := _last_key + KEY_SECONDS - monotonic()) > 0:
        sleep(pause)
    if stop():
        raise CancelledError


def stream_for(view: SeatView, seed: int) -> Random:
    """Return a generator seeded by the cards that the seat has seen, not its number or the deal."""
    return Random(f"{seed}/{write_cards(view.hand)}/{write_cards(cards_played(view.tricks))}")
