"""A place at a table: all that a front end holds of a game."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from hearts_tui.formats.names import Names
from hearts_tui.formats.record import Record
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Conditions, Participants, lineup_against
from hearts_tui.table.events import Event, Finished, Turn
from hearts_tui.table.table import Choose, Table

_Advice = TypeVar("_Advice")


class Seat:
    """Nothing that it gives depends on a card which the seat may not know.

    `number` is `None` for a watcher. A seat may be held any number of times, and each reads the
    events at its own pace.
    """

    def __init__(self, table: Table, number: int | None) -> None:
        self._table, self.number = table, number
        self._heard: int | None = None
        self._finishes: int | None = None
        self._answered: Turn | None = None

    @property
    def id(self) -> str:
        """That of the game."""
        return self._table.contest.id

    @property
    def began(self) -> float:
        return self._table.contest.began

    @property
    def conditions(self) -> Conditions:
        return self._table.contest.conditions

    @property
    def participants(self) -> Participants:
        return self._table.contest.participants

    @property
    def names(self) -> Names:
        return self._table.contest.names

    @property
    def lineup(self) -> Lineup:
        return lineup_against(self.participants, self.number or 0)

    @property
    def is_assisted(self) -> bool:
        return self.number is not None and self.participants[self.number].assisted

    @property
    def view(self) -> SeatView:
        return self._table.game.hand.view(self.number)

    @property
    def finished(self) -> Finished:
        return Finished(self._table.game.finished)

    @property
    def record(self) -> Record:
        """Of the finished hands."""
        return self._table.contest.record_of(self.finished)

    @contextmanager
    def setting_on_news(self, news: asyncio.Event) -> Iterator[None]:
        """For as long as the block lasts, whichever thread the news comes from."""
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(news.set)

        self._table.listeners.add(wake)
        try:
            yield
        finally:
            self._table.listeners.discard(wake)

    def read_afresh(self) -> None:
        """The next event is the game as it stands."""
        self._heard = None

    def next_event(self) -> Event | None:
        if event := self._table.event_after(self._heard, self.number):
            self._heard = event.number
        return event

    async def let_others_play(self, choose: Choose) -> bool:
        """One move. False if the table waits for a person, or has a clock to move it."""
        due = None if self.conditions.with_friends else self._table.computer_to_move
        if due:
            await self._table.let_move(*due, choose)
        return due is not None

    @property
    def turn(self) -> Turn | None:
        """The choice that the table is waiting for from this seat."""
        turn = None if self.number is None else self._table.turn(self.number)
        is_open = turn and turn != self._answered and not self._table.player_for(turn)
        return turn if is_open else None

    def move(self, turn: Turn, cards: Cards) -> None:
        """An illegal move raises `IllegalMoveError`. One for a turn that has passed is dropped."""
        turn.view.check(cards)
        if turn.view.seat == self.number:
            self._answered = turn
            self._table.keeper.in_order(partial(self._submit, turn, cards))

    def _submit(self, turn: Turn, cards: Cards) -> None:
        if not self._table.submit(turn, cards):  # after a pause, the turn is asked again
            self._answered = None
            self._table.wake()

    def prefer(self, *, play_forced: bool, finish_early: bool) -> None:
        """Say which cards the table may play for this seat."""
        table, number = self._table, self.number
        finish_early |= self._finishes == table.game.hand.number
        for wanted, seats in ((play_forced, table.plays_forced), (finish_early, table.finishing)):
            if number is not None and wanted != (number in seats):
                seats ^= {number}
                table.wake()

    def finish(self) -> None:
        """Have the rest of this hand played."""
        if self.number is None or not self.view.is_decided:
            raise HeartsError("the hand is not decided yet")
        self._finishes = self.view.number
        self._table.finishing.add(self.number)
        self._table.wake()

    @property
    def is_finishing(self) -> bool:
        return self.number in self._table.finishing

    def go_on(self) -> None:
        if self.number is not None:
            self._table.keeper.in_order(partial(self._table.go_on, self.number))

    @property
    def can_undo(self) -> bool:
        return self.number is not None and self._table.can_undo(self.number)

    def undo(self) -> None:
        if self.number is None:
            raise HeartsError("a watcher has no move to take back")
        table, number = self._table, self.number

        def take_back() -> None:
            with suppress(HeartsError):  # the hand has ended meanwhile
                table.undo(number)

        table.check_undo(number)
        table.keeper.in_order(take_back)
        self._finishes = None

    async def caught_up(self) -> None:
        """Wait until the table has done all that has been asked of it."""
        await self._table.keeper.caught_up()

    async def hint(self, advise: Callable[[SeatView], Awaitable[_Advice]]) -> _Advice:
        """Advice on the open turn, where the table allows it. The game then counts as assisted."""
        if not self.conditions.hints:
            raise HeartsError("there are no hints in this game")
        if (number := self.number) is None or not (view := self.view).legal:
            raise HeartsError("there is no move to make")
        advice, table = await advise(view), self._table
        if not self.is_assisted:
            table.keeper.in_order(
                lambda: table.amend(lambda contest: contest.with_participant(number, assisted=True))
            )
        return advice
