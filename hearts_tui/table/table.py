"""The one owner of a live game, whoever sits at it and wherever it is stored.

It has no lock and no thread. A change is accepted at once and handed to the store, and nobody is
told of it until the store has answered. `table/driver.py` makes the moves that need no person.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand, Move
from hearts_tui.formats.record import StandIn
from hearts_tui.players.thinking import Player, Stop
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import NO_UNDO, Contest, Participant
from hearts_tui.table.events import Event, Finished, Kind, Turn

Store = Callable[[Contest], Future[Contest]]
"""A function that begins to store a game.

Its future holds the game as stored, which may have been played further elsewhere.
"""
Amendment = Callable[[Contest], Contest]
REMEMBERED = 200
"""How many events are kept. A seat that is further behind takes the game up as it stands."""


def unstored(contest: Contest) -> Future[Contest]:
    """Store nothing and answer at once. This is the `Store` for practice games."""
    answer = Future[Contest]()
    answer.set_result(contest)
    return answer


class _Entry(NamedTuple):
    number: int
    kind: Kind
    game: Game
    move: Move | None = None
    by_stand_in: bool = False


class _Change(NamedTuple):
    stored: Future[Contest]
    game: Game
    kinds: Sequence[Kind]
    move: Move | None
    by_stand_in: bool
    amendment: Amendment | None


@dataclass(frozen=True)
class _Plays:
    card: Card

    def __call__(self, view: SeatView, stop: Stop) -> Cards:
        return (self.card,)


class Table:
    """A live game.

    `contest` and `game` are as last announced. `players`, if given, are the computer players by
    seat, in place of those of the participants.
    """

    def __init__(
        self, contest: Contest, store: Store = unstored, players: Mapping[int, Player] | None = None
    ) -> None:
        self.contest = self._accepted = contest
        self._store, self._players = store, players
        self.plays_forced: set[int] = set()
        self.finishing: set[int] = set()
        """The seats whose forced cards, and those whose decided hands, are played for them."""
        self.cards_left: dict[int, tuple[Cards, Card]] = {}
        """The card that each absent person chose ahead, with the hand that they then held."""
        self.next_to_sit: dict[int, Participant] = {}
        """The people who take these seats when the next hand is dealt."""
        self.ready: set[int] = set()
        """The seats that have dismissed the scores."""
        self.is_paused = self._is_closed = False
        self._log = deque([_Entry(0, Kind.RESUMED, contest.game)], maxlen=REMEMBERED)
        self._unannounced: deque[_Change] = deque()
        self._listeners: dict[asyncio.Event, bool] = {}
        self._version = object()

    @property
    def game(self) -> Game:
        return self.contest.game

    @property
    def last_number(self) -> int:
        """The number of the latest event, even if it is still being stored."""
        return self._log[-1].number + sum(len(change.kinds) for change in self._unannounced)

    def event_after(self, number: int | None, seat: int | None) -> Event | None:
        """Return the event after this number, as a seat or a watcher may know it.

        If the number is `None` or too old, the event shows the game as it stands.
        """
        log = self._log
        if number == log[-1].number:
            return None
        if number is None or number + 1 < log[0].number:
            entry = _Entry(log[-1].number, Kind.RESUMED, log[-1].game)
        else:
            entry = log[number + 1 - log[0].number]
        number, kind, game, move, by_stand_in = entry
        cards = move.cards if move and (move.seat == seat or not move.is_pass) else ()
        view, actor = game.hand.view(seat), move.seat if move else None
        return Event(number, kind, view, Finished(game.finished), actor, cards, by_stand_in)

    @property
    def due(self) -> list[int]:
        """The seats whose turns are open. One closes as soon as its answer is accepted."""
        if self._is_closed or self.is_paused or not self.game.hands:
            return []
        if any(Kind.TAKEN_BACK in change.kinds for change in self._unannounced):
            return []
        answered = {change.move.seat for change in self._unannounced if change.move}
        return [seat for seat in self.game.hand.due if seat not in answered]

    def turn(self, seat: int) -> Turn | None:
        return Turn(self.game.hand.view(seat), self._version) if seat in self.due else None

    def computer(self, seat: int) -> Player | None:
        """Return the computer player who holds a seat, or `None` if a person does."""
        if self._players is not None:
            return self._players.get(seat)
        participant = self._accepted.participants[seat]
        return None if participant.person else participant.opponent

    def player_for(self, turn: Turn) -> Player | None:
        """Return whoever answers this turn, or `None` if a person must."""
        view = turn.view
        hand, card = self.cards_left.get(view.seat, ((), None))
        if card and hand == view.hand and card in view.legal:
            return _Plays(card)
        is_forced = view.seat in self.plays_forced and len(view.legal) == 1
        if is_forced or (view.seat in self.finishing and view.is_decided):
            return _Plays(view.legal[0])
        return self.computer(view.seat)

    def submit(self, turn: Turn, cards: Cards, *, by_stand_in: bool = False) -> bool:
        """Accept a move. A late answer is dropped, and an illegal one raises `IllegalMoveError`."""
        if turn != self.turn(seat := turn.view.seat):
            return False
        before = self._accepted
        move = Move(seat, tuple(sorted(cards)), before.game.hand.is_passing)
        game, stand_ins = before.game.after(seat, cards), before.stand_ins
        if by_stand_in:
            stand_ins += (StandIn(game.hand.number, seat, len(game.hand.tricks)),)
        contest = replace(before, game=game, stand_ins=stand_ins)
        self._accept(contest, _what_happened(game, move), move, by_stand_in=by_stand_in)
        return True

    def go_on(self, seat: int) -> None:
        """Note that a seat has seen the scores."""
        if self.game.hand.is_over:
            self.ready.add(seat)
            self.wake()

    @property
    def not_ready(self) -> set[int]:
        seats = range(self.game.rules.seats)
        return {seat for seat in seats if not self.computer(seat)} - self.ready

    @property
    def can_deal(self) -> bool:
        game = self._accepted.game
        is_between_hands = game is self.game and (not game.hands or game.hand.is_over)
        return is_between_hands and not (game.is_over or self.is_paused or self._is_closed)

    def deal(self) -> None:
        if self.can_deal:
            contest = replace(self._accepted, game=self.game.with_next_hand(self.contest.seed))
            while self.next_to_sit:
                contest = with_newcomer(contest, *self.next_to_sit.popitem())
            self._accept(contest, [Kind.DEALT])

    def can_undo(self, seat: int) -> bool:
        """Return whether the seat has a choice that it may take back.

        A finished hand cannot be taken back, since its review shows every card.
        """
        hand = self._accepted.game.hand
        if not self.contest.conditions.undo or hand.is_over:
            return False
        return bool(hand.passes[seat]) or any(_chose(seat, *step) for step in hand.history())

    def undo(self, seat: int) -> None:
        """Take back the seat's last choice in this hand, and every move since."""
        if not self.contest.conditions.undo:
            raise HeartsError(NO_UNDO)
        if not self.can_undo(seat):
            raise HeartsError("there is no move to take back")
        contest = self._accepted.with_participant(seat, assisted=True)
        before, move = [step for step in contest.game.hand.history() if _chose(seat, *step)][-1]
        self._accept(replace(contest, game=contest.game.with_hand(before)), [Kind.TAKEN_BACK], move)

    def amend(self, change: Amendment = lambda contest: contest) -> None:
        """Make a change that is not a move, and store it.

        If the game turns out to have been played further elsewhere, the change is made again there.
        """
        self._accept(change(self._accepted), [], amendment=change)

    def close(self) -> None:
        """Accept nothing more. What has been accepted is still stored."""
        self._is_closed = True
        self.wake()

    def _accept(
        self,
        contest: Contest,
        kinds: Sequence[Kind],
        move: Move | None = None,
        *,
        by_stand_in: bool = False,
        amendment: Amendment | None = None,
    ) -> None:
        if not self._is_closed:
            self._accepted, stored = contest, self._store(contest)
            change = _Change(stored, contest.game, kinds, move, by_stand_in, amendment)
            self._unannounced.append(change)
            for news, hears_early in list(self._listeners.items()):
                if hears_early:
                    news.set()
            self.announce_stored()

    async def announce(self) -> None:
        """Wait until every change so far is stored, and announce each in order."""
        while self._unannounced:
            await asyncio.wrap_future(self._unannounced[0].stored)
            self.announce_stored()

    def announce_stored(self) -> None:
        """Announce the changes that the store has answered by now."""
        while self._unannounced and self._unannounced[0].stored.done():
            stored, game, kinds, move, by_stand_in, _ = change = self._unannounced.popleft()
            self.contest, overtaken = stored.result(), []
            if self.game is not game:
                overtaken, kinds, move = [change, *self._unannounced], [Kind.RESUMED], None
                self._unannounced.clear()
            if not self._unannounced:
                self._accepted = self.contest
            if kinds and kinds[0] in (Kind.RESUMED, Kind.TAKEN_BACK, Kind.DEALT):
                self._version, self.ready = object(), set()
            numbered = enumerate(kinds, self._log[-1].number + 1)
            self._log += [_Entry(n, kind, self.game, move, by_stand_in) for n, kind in numbered]
            self.wake()
            for amendment in (change.amendment for change in overtaken if change.amendment):
                self._accept(amendment(self._accepted), [])

    @contextmanager
    def notifying(self, news: asyncio.Event, *, hears_early: bool = False) -> Iterator[None]:
        """Set the event at each announcement, and with `hears_early` at each acceptance too."""
        self._listeners[news] = hears_early
        try:
            yield
        finally:
            self._listeners.pop(news, None)

    def wake(self) -> None:
        for news in list(self._listeners):
            news.set()


def with_newcomer(contest: Contest, seat: int, newcomer: Participant) -> Contest:
    """Seat a newcomer, and mark every earlier move in that seat as a stand-in's."""
    earlier = [move for move in contest.stand_ins if move.seat != seat]
    theirs = []
    for hand in contest.game.hands:
        if hand.passes[seat]:
            theirs.append(StandIn(hand.number, seat, 0))
        for number, trick in enumerate(hand.tricks, 1):
            if seat in dict(trick.plays()):
                theirs.append(StandIn(hand.number, seat, number))
    return replace(contest, stand_ins=(*earlier, *theirs)).with_participant(
        seat, name=newcomer.name, person=newcomer.person, assisted=False, came_late=bool(theirs)
    )


def _chose(seat: int, before: Hand, move: Move) -> bool:
    return move.seat == seat and len(before.view(seat).legal) > 1


def _what_happened(game: Game, move: Move) -> list[Kind]:
    if move.is_pass:
        return [Kind.PASSED] if game.hand.is_passing else [Kind.PASSED, Kind.RECEIVED]
    kinds = [Kind.PLAYED, Kind.TRICK_TAKEN] if game.hand.tricks[-1].is_complete else [Kind.PLAYED]
    if game.hand.is_over:
        kinds.append(Kind.GAME_OVER if game.is_over else Kind.HAND_SCORED)
    return kinds
