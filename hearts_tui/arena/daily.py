"""The field of a daily deal: what each level does in the player's seat, with the same cards."""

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
"""One hand for each way of passing. Nobody can reach 100 before the fourth."""
DAILY_LEVEL = "hard"
DAILY_SEAT = 0
_OUT_OF_REACH = 100_000


def seed_of(day: date, secret: str = "") -> int:
    """The same for everyone on that date, or for everyone in the club whose secret it is."""
    return int.from_bytes(sha256(f"daily/{secret}/{day.isoformat()}".encode()).digest()[:16])


def for_own_points(view: SeatView) -> SeatView:
    """Gives the position as the coach should judge it when only the seat's own points count.

    That is so in the last hand of a game whose places are settled, so this makes it one.
    """
    totals = tuple(0 if seat == view.seat else _OUT_OF_REACH for seat in range(view.rules.seats))
    return replace(view, scores=totals, number=DAILY_HANDS)


def with_hand_played(game: Game, seed: int, level: str, stop: Stop = never) -> Game:
    """The game one hand further on. A hand at a time keeps a turn on a shared processor short."""
    game = game.with_next_hand(seed)
    while due := game.hand.due:
        check(stop)
        view, player = game.hand.view(due[0]), level if due[0] == DAILY_SEAT else DAILY_LEVEL
        game = game.after(view.seat, levels.choose(view, player, stop=stop))
    return game


class FirstDifference(NamedTuple):
    """The first choice in which two plays of one hand differ. `trick` is 0 for the pass."""

    step: int
    trick: int
    own: Cards
    other: Cards


def first_difference(own: Hand, other: Hand) -> FirstDifference | None:
    """`step` counts the moves before it. There is none if they are alike, card for card."""
    for step, ((before, move), theirs) in enumerate(zip(own.history(), other.moves, strict=True)):
        if move != theirs:
            if move.seat != DAILY_SEAT:  # a release has changed the opponents between the two
                return None
            played = sum(len(trick.cards) for trick in before.tricks)
            trick = 0 if move.is_pass else played // own.rules.seats + 1
            return FirstDifference(step, trick, move.cards, theirs.cards)
    return None
