"""The levels, and the one way to get a player."""

from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from hearts_tui.ai.thinking import Stop, never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.view import SeatView

LEVELS = ("easy", "normal", "hard", "expert")
DEFAULT_LEVEL = "normal"
WEIGHTS_FILE = Path(__file__).parent / "learned" / "weights.npz"
REVISIONS = {"easy": 3, "normal": 3, "hard": 3, "expert": 4}
"""A level's is raised by any change to the code that makes it choose another card."""

Player = Callable[[SeatView], Cards]


class WeightsError(HeartsError):
    """The trained players cannot be used."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)

    def __str__(self) -> str:
        path, fault = self.args
        return f"the trained weights are {fault} ({path}); reinstall to get them back"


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
            cards = stream_for(view, seed).sample(legal, 3 if view.must_pass else 1)
            return tuple(sorted(cards))
        case "easy":
            from hearts_tui.ai import easy

            return easy.choose(view, stream_for(view, seed))
        case "normal":
            from hearts_tui.ai import normal

            return normal.choose(view)
        case "hard":
            from hearts_tui.ai.learned import hard

            return hard.choose(view, seed)
        case "expert":
            from hearts_tui.ai.learned import expert

            return expert.choose(view, seed, stop)
    raise HeartsError(f"unknown level {quoted(level)}; the levels are {', '.join(LEVELS)}")


def player(level: str, seed: int = 0, stop: Stop = never) -> Player:
    return partial(choose, level=level, seed=seed, stop=stop)


@cache
def edition(level: str) -> str:
    """Names the code and the weights behind a level, so that a change in either shows."""
    revision = REVISIONS.get(level, 0)
    if level not in ("hard", "expert"):
        return str(revision)
    try:
        return f"{revision}-{sha256(WEIGHTS_FILE.read_bytes()).hexdigest()[:8]}"
    except OSError:
        return f"{revision}-missing"
