"""A place at a table: all that a front end holds of a game."""

from collections.abc import Callable

from hearts_tui.engine.deal import fingerprint
from hearts_tui.formats.record import Record
from hearts_tui.players.thinking import Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.view import SeatView
from hearts_tui.table.events import Event, Finished, Terms, Turn
from hearts_tui.table.table import Table


class Seat:
    """Nothing that it gives depends on a card which the seat may not know."""

    def __init__(self, table: Table, number: int) -> None:
        self._table, self.number = table, number
        self._heard: int | None = None
        self._finishes: int | None = None

    @property
    def terms(self) -> Terms:
        return self._table.terms

    @property
    def view(self) -> SeatView:
        return self._table.game.hand.view(self.number)

    @property
    def finished(self) -> Finished:
        return Finished(self._table.game.finished)

    @property
    def record(self) -> Record:
        """Of the finished hands. The seed is kept back until the game is over."""
        game, terms, seed = self.finished, self.terms, self._table.seed
        shown = seed if game.is_over else None
        return Record(game, terms.names, terms.level, terms.edition, fingerprint(seed), shown)

    def listen(self, listener: Callable[[], object]) -> None:
        """Start again from the game as it stands. `listener` hears of news, on any thread."""
        self._heard, self._table.listeners[self.number] = None, listener

    def watch(self, listener: Callable[[], object]) -> None:
        """Have one more listener hear of news. It takes no events."""
        self._table.listeners[listener] = listener

    @property
    def others_are_thinking(self) -> bool:
        return self._table.is_thinking

    def next_event(self) -> Event | None:
        if event := self._table.event_after(self._heard, self.number):
            self._heard = event.number
        return event

    def let_others_play(self, stop: Stop = never) -> bool:
        """Lend this thread to the table for one move. False if it is waiting for a person."""
        return self._table.step(stop)

    @property
    def turn(self) -> Turn | None:
        """The choice that the table is waiting for from this seat."""
        turn = self._table.turn(self.number)
        return None if turn is None or self._table.player_for(turn) else turn

    def move(self, turn: Turn, cards: Cards) -> None:
        self._table.submit(turn, cards)

    def prefer(self, *, play_forced: bool, finish_early: bool) -> None:
        """Say which cards the table may play for this seat."""
        forced, finishing = self._table.plays_forced, self._table.finishing
        finish_early |= self._finishes == self._table.game.hand.number
        (forced.add if play_forced else forced.discard)(self.number)
        (finishing.add if finish_early else finishing.discard)(self.number)

    def finish(self) -> None:
        """Have the rest of this hand played, for as long as it is decided."""
        if self.view.is_decided:
            self._finishes = self.view.number
            self._table.finishing.add(self.number)
            self._table.wake()

    @property
    def is_finishing(self) -> bool:
        return self.number in self._table.finishing

    def go_on(self) -> None:
        self._table.go_on(self.number)

    @property
    def can_undo(self) -> bool:
        return self._table.can_undo(self.number)

    def undo(self) -> None:
        self._finishes = None
        self._table.undo(self.number)

    def mark_assisted(self) -> None:
        if not self.terms.assisted:
            self._table.amend(assisted=True)
