"""The levels, and the one way to get a player."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from hearts_tui.players.neural.weights import HOUSE_WEIGHTS_FILE, WEIGHTS_FILE
from hearts_tui.players.thinking import Player, Stop, never, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView

LEVELS = ("easy", "casual", "normal", "club", "hard", "expert")
TRAINED_LEVELS = ("club", "hard", "expert")
DEFAULT_LEVEL = "normal"
REVISIONS = {"easy": 3, "casual": 2, "normal": 5, "club": 4, "hard": 6, "expert": 9}
"""Each level's revision. Raise it with any change to the code that alters the level's choices."""


def choose(view: SeatView, level: str = DEFAULT_LEVEL, seed: int = 0, stop: Stop = never) -> Cards:
    """Return the three cards to pass, or the one to play.

    The same view and seed give the same cards. A search raises `CancelledError` as soon as `stop()`
    is true.
    """
    legal = view.legal
    if not legal:
        raise HeartsError(f"seat {view.seat} has no move to make")
    if len(legal) == 1:
        return legal
    # Each level is imported when first used: the trained ones bring NumPy with them.
    from hearts_tui.players.plain_errors import prudent, sensible
    from hearts_tui.rules.counting import Count

    match level:
        case "random":
            cards = stream_for(view, seed).sample(legal, PASS_SIZE if view.must_pass else 1)
            return tuple(sorted(cards))
        case "easy":
            from hearts_tui.players import easy

            return easy.choose(view, legal, stream_for(view, seed))
        case "casual":
            from hearts_tui.players import casual

            return casual.choose(view, stream_for(view, seed))
        case "normal":
            from hearts_tui.players import normal

            return normal.choose(Count(view), prudent(view))
        case "club":
            from hearts_tui.players.neural import club

            return club.choose(view, sensible(view), seed)
        case "hard":
            from hearts_tui.players.neural import hard

            return hard.choose(view, sensible(view), seed)
        case "expert":
            from hearts_tui.players.neural import expert

            return expert.choose(view, sensible(view), seed, stop)
    raise HeartsError(f"unknown level {quoted(level)}; the levels are {', '.join(LEVELS)}")


def player(level: str, seed: int = 0) -> Player:
    return lambda view, stop: choose(view, level, seed, stop)


@cache
def edition(level: str) -> str:
    """Return a label that changes whenever a level's revision or its weights do."""
    revision = str(REVISIONS.get(level, 0))
    is_trained = level in TRAINED_LEVELS
    return f"{revision}-{_digest(WEIGHTS_FILE, HOUSE_WEIGHTS_FILE)}" if is_trained else revision


@cache
def _digest(*files: Path) -> str:
    try:
        return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]
    except OSError:
        return "missing"
