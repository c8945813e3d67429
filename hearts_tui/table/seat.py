"""A place at a table: all that a front end holds of a game."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from hearts_tui.formats.names import Names
from hearts_tui.formats.record import Record
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import NO_HINTS, Conditions, Participants, lineup_against
from hearts_tui.table.credit import credits_of
from hearts_tui.table.driver import Driver, always
from hearts_tui.table.events import Event, Finished, Turn
from hearts_tui.table.foresight import Choose
from hearts_tui.table.table import Table
from hearts_tui.table.timing import OwnPace

_Advice = TypeVar("_Advice")


class Seat:
    """A seat at a table. Nothing that it returns depends on a card that the seat may not know.

    `number` is `None` for a watcher. Any number of these objects may share one seat, and each reads
    the events at its own pace.
    """

    def __init__(self, table: Table, number: int | None) -> None:
        self._table, self.number = table, number
        self._heard: int | None = None
        self._finishes: int | None = None
        self._pace = OwnPace(table)
        self._finished: tuple[object, Finished] | None = None

    @property
    def id(self) -> str:
        """The id of the game."""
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
        game = self._table.game
        if self._finished is None or self._finished[0] is not game:  # each picture asks for it
            self._finished = game, Finished(game.finished)
        return self._finished[1]

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place after the finished hands. A forfeit can change the final ones."""
        return tuple(c.place for c in credits_of(self.participants, self.finished.totals))

    @property
    def record(self) -> Record:
        """The record of the finished hands."""
        return self._table.contest.record_of(self.finished)

    def notifying(self, news: asyncio.Event) -> AbstractContextManager[None]:
        """Set the event whenever the table changes, for as long as the block lasts."""
        return self._table.notifying(news)

    def wake(self) -> None:
        """Have whoever waits for news of the table look at it again."""
        self._table.wake()

    def read_afresh(self) -> None:
        """Make the next event show the game as it stands, skipping any that are unread."""
        self._heard = None

    def next_event(self) -> Event | None:
        if event := self._table.event_after(self._heard, self.number):
            self._heard = event.number
        return event

    @property
    def unread(self) -> int:
        """How many events have still to be read."""
        return self._table.last_number - (self._heard or 0)

    async def drive(
        self,
        choose: Choose,
        tell: Callable[[str], object],
        thinks_ahead: Callable[[], bool] = always,
    ) -> None:
        """Move the table at this seat's pace, until cancelled. A shared table moves by itself."""
        if not self.conditions.with_friends:
            await Driver(self._table, self._pace, choose, tell).run(thinks_ahead)

    def let_others_play(self) -> bool:
        """Allow one move after the last event read. Return whether a computer player has one."""
        table = self._table
        if self.conditions.with_friends:
            return False
        self._pace.ask_after(self._heard)
        return any(map(table.player_for, filter(None, map(table.turn, table.due))))

    @property
    def turn(self) -> Turn | None:
        """The choice that the table is waiting for from this seat."""
        turn = None if self.number is None else self._table.turn(self.number)
        return turn if turn and not self._table.player_for(turn) else None

    def move(self, turn: Turn, cards: Cards) -> None:
        """Submit a move, or raise `IllegalMoveError`. A move for a past turn is dropped."""
        turn.view.check(cards)
        if turn.view.seat == self.number:
            self._table.submit(turn, cards)

    def preselect_card(self, hand: Cards, card: Card | None) -> None:
        """Choose a card to be played at the next turn with this hand, if it is legal then.

        A card of `None` cancels the choice.
        """
        if self.number is not None:
            self._table.cards_left.pop(self.number, None)
            self._table.cards_left |= {self.number: (hand, card)} if card else {}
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
        """Have the table play the rest of this hand for the seat. The hand must be decided."""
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
            self._table.go_on(self.number)

    @property
    def can_undo(self) -> bool:
        return self.number is not None and self._table.can_undo(self.number)

    def undo(self) -> None:
        if self.number is None:
            raise HeartsError("a watcher has no move to take back")
        self._table.undo(self.number)
        self._finishes = None

    async def until_stored(self) -> None:
        """Wait until every change so far is stored, and so can be read."""
        await self._table.announce()

    async def hint(self, advise: Callable[[SeatView], Awaitable[_Advice]]) -> _Advice:
        """Return advice on the open turn, if hints are allowed, and mark the seat as assisted."""
        if not self.conditions.hints:
            raise HeartsError(NO_HINTS)
        if (number := self.number) is None or not (view := self.view).legal:
            raise HeartsError("there is no move to make")
        advice = await advise(view)
        if not self.is_assisted:
            self._table.amend(lambda contest: contest.with_participant(number, assisted=True))
        return advice
