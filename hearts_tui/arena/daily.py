"""The daily deal, and the levels' games: each level plays the same cards in the player's seat."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.players import levels
from hearts_tui.players.thinking import Stop, check, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.view import SeatView

DAILY_HANDS = 4
DAILY_RULES = Rules(max_hands=DAILY_HANDS)
"""A daily deal has one hand for each direction. Nobody can reach 100 before the fourth."""
DAILY_LEVEL = "hard"
DAILY_SEAT = 0
_OUT_OF_REACH = 100_000


def seed_of(day: date, secret: str = "") -> int:
    """Return a day's seed, which is the same for everyone, or for everyone with a club's secret."""
    return int.from_bytes(sha256(f"daily/{secret}/{day.isoformat()}".encode()).digest()[:16])


def for_own_points(view: SeatView) -> SeatView:
    """Return the view changed so that the coach judges it by the seat's own points alone.

    It becomes the last hand of a game whose places are settled, where nothing else counts.
    """
    totals = tuple(0 if seat == view.seat else _OUT_OF_REACH for seat in range(view.rules.seats))
    return replace(view, scores=totals, number=DAILY_HANDS)


def with_hand_played(game: Game, seed: int, level: str, stop: Stop = never) -> Game:
    """Return the game with one more hand played, with `level` in the player's seat.

    Playing one hand at a time keeps each turn on a shared processor short. `expert` is the one
    level that plays for first place, so it is told that only its points count.
    """
    game = game.with_next_hand(seed)
    while due := game.hand.due:
        check(stop)
        view, player = game.hand.view(due[0]), level if due[0] == DAILY_SEAT else DAILY_LEVEL
        seen = for_own_points(view) if player == "expert" else view
        game = game.after(view.seat, levels.choose(seen, player, stop=stop))
    return game


class FirstDifference(NamedTuple):
    """The first choice in which two plays of one hand differ. `trick` is 0 for the pass."""

    step: int
    trick: int
    own: Cards
    other: Cards


def first_difference(own: Hand, other: Hand) -> FirstDifference | None:
    """Return the player's first choice that differs between two plays of a hand.

    `step` counts the moves before it. Return `None` if the plays are the same, or if an opponent's
    move differs first.
    """
    for step, ((before, move), theirs) in enumerate(zip(own.history(), other.moves, strict=True)):
        if move != theirs:
            if move.seat != DAILY_SEAT:  # a release has changed the opponents between the two
                return None
            played = sum(len(trick.cards) for trick in before.tricks)
            trick = 0 if move.is_pass else played // own.rules.seats + 1
            return FirstDifference(step, trick, move.cards, theirs.cards)
    return None
