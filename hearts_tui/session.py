"""The one owner of a live game. The full screen, plain mode and the arena all drive it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.seats import HUMAN
from hearts_tui.rules.view import SeatView


class Turn(NamedTuple):
    """A question put to one seat. Its answer counts only while the question is still open."""

    view: SeatView
    line: object


class Session:
    """`store` is called with each new state before it becomes the game; if it raises, none does."""

    def __init__(
        self, game: Game, seed: int, store: Callable[[Game], None] = lambda game: None
    ) -> None:
        self.game = game
        self._seed = seed
        self._store = store
        self._line = object()

    def _become(self, game: Game) -> None:
        self._store(game)
        self.game = game

    def deal(self) -> None:
        self._become(self.game.with_next_hand(self._seed))

    def turn(self, seat: int) -> Turn:
        return Turn(self.game.hand.view(seat), self._line)

    def next_turn(self) -> Turn | None:
        """The lowest seat with a move to make, so the human passes first."""
        due = self.game.hand.due
        return self.turn(due[0]) if due else None

    def submit(self, turn: Turn, cards: Cards) -> bool:
        """Make a move. A late answer is dropped; an illegal one raises `IllegalMoveError`."""
        if turn != self.turn(turn.view.seat):
            return False
        self._become(self.game.after(turn.view.seat, cards))
        return True

    def play_hand(self, players: Sequence[Callable[[SeatView], Cards]]) -> None:
        """Play to the end of the hand with a program in every seat."""
        while turn := self.next_turn():
            self.submit(turn, players[turn.view.seat](turn.view))

    @property
    def can_undo(self) -> bool:
        return _before_last_choice(self.game.hand) is not None

    def undo(self) -> Cards:
        """Take back the human's last choice in this hand, and all since. Gives its cards."""
        if (earlier := _before_last_choice(self.game.hand)) is None:
            return ()
        self._become(self.game.with_hand(earlier[0]))
        self._line = object()
        return earlier[1]


@lru_cache(maxsize=1)
def _before_last_choice(hand: Hand) -> tuple[Hand, Cards] | None:
    """A forced card was no choice. A finished hand is closed, since its review shows all."""
    for before, move in () if hand.is_over else reversed(list(hand.history())):
        if move.seat == HUMAN and before.offers_choice(HUMAN):
            return before, move.cards
    return None
