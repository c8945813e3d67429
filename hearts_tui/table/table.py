"""The one owner of a live game, whoever sits at it and wherever it is stored.

It has no thread of its own. Alone, the person's front end lets each computer player move, so the
table stands still while a menu is open. A shared table is moved by its clock.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from threading import RLock
from typing import NamedTuple

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand, Move
from hearts_tui.formats.record import StandIn
from hearts_tui.players.levels import DEFAULT_LEVEL, TRAINED_LEVELS
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.players.thinking import Player, Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.contest import Contest, Participant
from hearts_tui.table.events import Event, Finished, Kind, Turn

Choose = Callable[[Player, SeatView], Awaitable[Cards]]
"""Puts a view to a computer player, somewhere that holds up no key."""
REMEMBERED = 200
"""Events kept. A seat that is further behind takes the game up as it stands."""


class Keeper:
    """Where a table's game is kept. This one keeps nothing, which suits practice.

    `tell` hears of anything gone wrong that the people should know of.
    """

    def __init__(self, tell: Callable[[str], object] = lambda notice: None) -> None:
        self.tell = tell

    def store(self, contest: Contest) -> Contest:
        """Gives back the game that stands, which is another if it has moved on elsewhere."""
        return contest

    def in_order(self, change: Callable[[], object]) -> None:
        """Make a change that may wait for the disk, after all that were asked for before it."""
        change()

    async def caught_up(self) -> None:
        """Wait until all the changes that have been asked for so far are made."""


class _Entry(NamedTuple):
    number: int
    kind: Kind
    game: Game
    move: Move | None = None
    by_stand_in: bool = False


class Table:
    """`players`, by seat, take the place of the participants' own. Any thread may call."""

    def __init__(
        self,
        contest: Contest,
        keeper: Keeper | None = None,
        players: Mapping[int, Player] | None = None,
    ) -> None:
        self.contest, self.keeper, self._players = contest, keeper or Keeper(), players
        self.listeners: set[Callable[[], object]] = set()
        self.plays_forced: set[int] = set()
        self.finishing: set[int] = set()
        """The people whose forced cards, and whose decided hands, are played for them."""
        self.next_to_sit: dict[int, Participant] = {}
        """Those who take these seats as the next hand is dealt."""
        self.is_paused = self._is_closed = False
        self._ready = set[int]()
        self._log = deque([_Entry(0, Kind.RESUMED, contest.game)], maxlen=REMEMBERED)
        self._lock, self._version = RLock(), object()

    @property
    def game(self) -> Game:
        """That of the last event, so that nobody is asked to move before being told why."""
        return self._log[-1].game

    def event_after(self, number: int | None, seat: int | None) -> Event | None:
        """The next event as a seat or a watcher may know it. After `None`, the game as it is."""
        if number == self._log[-1].number:
            return None
        log = self._log.copy()
        if number is None or number + 1 < log[0].number:
            entry = _Entry(log[-1].number, Kind.RESUMED, log[-1].game)
        else:
            entry = log[number + 1 - log[0].number]
        number, kind, game, move, by_stand_in = entry
        cards = move.cards if move and (move.seat == seat or not move.is_pass) else ()
        view, actor = game.hand.view(seat), move.seat if move else None
        return Event(number, kind, view, Finished(game.finished), actor, cards, by_stand_in)

    def turn(self, seat: int) -> Turn | None:
        hand = self.game.hand
        is_due = seat in hand.due and not (self._is_closed or self.is_paused)
        return Turn(hand.view(seat), self._version) if is_due else None

    def _computer(self, seat: int) -> Player | None:
        if self._players is not None:
            return self._players.get(seat)
        participant = self.contest.participants[seat]
        return None if participant.person else participant.opponent

    def player_for(self, turn: Turn) -> Player | None:
        """Who answers this turn, unless a person must."""
        view = turn.view
        is_forced = view.seat in self.plays_forced and len(view.legal) == 1
        if is_forced or (view.seat in self.finishing and view.is_decided):
            return _first_legal_card
        return self._computer(view.seat)

    @property
    def computer_to_move(self) -> tuple[Turn, Player] | None:
        for seat in self.game.hand.due:
            if (turn := self.turn(seat)) and (player := self.player_for(turn)):
                return turn, player
        return None

    def step(self, stop: Stop = never) -> bool:
        """Make one move that needs no person, on this thread. False if none is due."""
        if due := self.computer_to_move:
            turn, player = due
            self.submit(turn, player(turn.view, stop))
        return due is not None

    async def let_move(
        self, turn: Turn, player: Player, choose: Choose, *, by_stand_in: bool = False
    ) -> None:
        """If the trained weights are lost, the turn stays open for a player that needs none."""
        try:
            cards = await choose(player, turn.view)
        except WeightsError as error:
            lost = str(error).removeprefix("the ")
            self.keeper.tell(f"The {lost}. This game goes on at the {DEFAULT_LEVEL} level.")
            await asyncio.to_thread(self.amend, _without_trained_players)
        else:
            await asyncio.to_thread(self._submit_for_computer, turn, cards, by_stand_in)

    def _submit_for_computer(self, turn: Turn, cards: Cards, by_stand_in: bool) -> None:
        with self._lock:
            if by_stand_in or self.player_for(turn):  # a person may have sat down meanwhile
                self.submit(turn, cards, by_stand_in=by_stand_in)

    def submit(self, turn: Turn, cards: Cards, *, by_stand_in: bool = False) -> bool:
        """Make a move. A late answer is dropped; an illegal one raises `IllegalMoveError`."""
        with self._lock:
            if turn != self.turn(seat := turn.view.seat):
                return False
            move = Move(seat, tuple(sorted(cards)), self.game.hand.is_passing)
            game, stand_ins = self.game.after(seat, cards), self.contest.stand_ins
            if by_stand_in:
                stand_ins += (StandIn(game.hand.number, seat, len(game.hand.tricks)),)
            contest = replace(self.contest, game=game, stand_ins=stand_ins)
            return self._become(contest, _what_happened(game, move), move, by_stand_in)

    def go_on(self, seat: int) -> None:
        """The next hand is dealt once every person has seen the scores."""
        with self._lock:
            if self.game.hand.is_over:
                self._ready.add(seat)
            if self.not_ready:
                self.wake()
            else:
                self.deal()

    @property
    def not_ready(self) -> set[int]:
        seats = range(self.game.rules.seats)
        return {seat for seat in seats if not self._computer(seat)} - self._ready

    def deal(self) -> None:
        with self._lock:
            if self.game.hand.is_over and not (self.game.is_over or self.is_paused):
                self._ready.clear()
                contest = replace(self.contest, game=self.game.with_next_hand(self.contest.seed))
                while self.next_to_sit:
                    contest = with_newcomer(contest, *self.next_to_sit.popitem())
                self._become(contest, [Kind.DEALT])

    def can_undo(self, seat: int) -> bool:
        """A finished hand is closed, since its review shows all."""
        hand = self.game.hand
        if not self.contest.conditions.undo or hand.is_over:
            return False
        return bool(hand.passes[seat]) or any(_chose(seat, *step) for step in hand.history())

    def check_undo(self, seat: int) -> None:
        if not self.contest.conditions.undo:
            raise HeartsError("there is no undo in this game")
        if not self.can_undo(seat):
            raise HeartsError("there is no move to take back")

    def undo(self, seat: int) -> None:
        """Take back the seat's last choice in this hand, and all since."""
        with self._lock:
            self.check_undo(seat)
            before, move = [s for s in self.game.hand.history() if _chose(seat, *s)][-1]
            contest, self._version = self.contest.with_participant(seat, assisted=True), object()
            game = self.game.with_hand(before)
            self._become(replace(contest, game=game), [Kind.TAKEN_BACK], move)

    def amend(self, change: Callable[[Contest], Contest] = lambda contest: contest) -> None:
        """If the game turns out to have moved on, the change goes to the one caught up with."""
        with self._lock:
            if not self._become(change(self.contest), []):
                self._become(change(self.contest), [])

    def close(self) -> None:
        """Nothing more is stored, not even a move that is being thought about."""
        with self._lock:
            self._is_closed = True

    def wake(self) -> None:
        for listener in self.listeners.copy():
            listener()

    def _become(
        self,
        contest: Contest,
        kinds: list[Kind],
        move: Move | None = None,
        by_stand_in: bool = False,
    ) -> bool:
        """Store first, and announce afterwards."""
        if self._is_closed:
            return False
        self.contest = self.keeper.store(contest)
        if not (stands := (game := self.contest.game) is contest.game):
            kinds, move, self._version = [Kind.RESUMED], None, object()
        numbered = enumerate(kinds, self._log[-1].number + 1)
        self._log.extend([_Entry(n, kind, game, move, by_stand_in) for n, kind in numbered])
        self.wake()
        return stands


def with_newcomer(contest: Contest, seat: int, newcomer: Participant) -> Contest:
    """None of the moves made in the seat so far are theirs."""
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


def _first_legal_card(view: SeatView, stop: Stop) -> Cards:
    return view.legal[:1]


def _without_trained_players(contest: Contest) -> Contest:
    """The editions stay, so a review owns up to the change."""
    for seat, participant in enumerate(contest.participants):
        if participant.opponent.level in TRAINED_LEVELS:
            untrained = replace(participant.opponent, level=DEFAULT_LEVEL, character="")
            contest = contest.with_participant(seat, opponent=untrained)
    return contest


def _chose(seat: int, before: Hand, move: Move) -> bool:
    return move.seat == seat and len(before.view(seat).legal) > 1


def _what_happened(game: Game, move: Move) -> list[Kind]:
    if move.is_pass:
        return [Kind.PASSED] if game.hand.is_passing else [Kind.PASSED, Kind.RECEIVED]
    kinds = [Kind.PLAYED, Kind.TRICK_TAKEN] if game.hand.tricks[-1].is_complete else [Kind.PLAYED]
    if game.hand.is_over:
        kinds.append(Kind.GAME_OVER if game.is_over else Kind.HAND_SCORED)
    return kinds
