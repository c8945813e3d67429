"""The levels, and the one way to get a player."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from itertools import cycle

from hearts_tui.players.neural.weights import WEIGHTS_FILE
from hearts_tui.players.thinking import Player, Stop, never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

LEVELS = ("easy", "normal", "hard", "expert")
DEFAULT_LEVEL = "normal"
REVISIONS = {"easy": 3, "normal": 3, "hard": 3, "expert": 4}
"""A level's is raised by any change to the code that makes it choose another card."""


def choose(view: SeatView, level: str = DEFAULT_LEVEL, seed: int = 0, stop: Stop = never) -> Cards:
    """The three cards to pass, or the one to play. The same view and seed give the same cards.

    A search gives up with `CancelledError` as soon as `stop()` is true.
    """
    legal = view.legal
    if not legal:
        raise HeartsError(f"seat {view.seat} has no move to make")
    if len(legal) == 1:
        return legal
    # Each level is imported when first used: the trained ones bring NumPy with them.
    match level:
        case "random":
            cards = stream_for(view, seed).sample(legal, PASS_SIZE if view.must_pass else 1)
            return tuple(sorted(cards))
        case "easy":
            from hearts_tui.players import easy

            return easy.choose(view, stream_for(view, seed))
        case "normal":
            from hearts_tui.players import normal

            return normal.choose(view)
        case "hard":
            from hearts_tui.players.neural import hard

            return hard.choose(view, seed)
        case "expert":
            from hearts_tui.players.neural import expert

            return expert.choose(view, seed, stop)
    raise HeartsError(f"unknown level {quoted(level)}; the levels are {', '.join(LEVELS)}")


def player(level: str, seed: int = 0) -> Player:
    return lambda view, stop: choose(view, level, seed, stop)


def is_lineup(text: str | None) -> bool:
    """Whether it is one level, or several parted by commas."""
    return set((text or "").split(",")) <= set(LEVELS)


def lineup(levels: str, seats: Sequence[int]) -> dict[int, str]:
    """The level of each of these seats."""
    return dict(zip(seats, cycle(levels.split(",")), strict=False))


@cache
def edition(level: str) -> str:
    """Names the code and the weights behind a level, so that a change in either shows."""
    if "," in level:
        return ",".join(map(edition, level.split(",")))
    revision = REVISIONS.get(level, 0)
    if level not in ("hard", "expert"):
        return str(revision)
    try:
        return f"{revision}-{sha256(WEIGHTS_FILE.read_bytes()).hexdigest()[:8]}"
    except OSError:
        return f"{revision}-missing"
