"""The one owner of a live game, whoever sits at it and wherever it is stored.

It has no thread of its own. Whoever is waiting for news calls `step`, so a table goes at the pace
of its quickest seat, and stands still while its only person has a menu open.
"""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from threading import Lock, RLock
from typing import Any

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand, Move
from hearts_tui.players.thinking import Player, Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.table.events import Event, Finished, Kind, Terms, Turn

Store = Callable[[Game, Terms], Game]
"""Gives back the game that stands, which is another if the stored one has moved on elsewhere."""
REMEMBERED = 200
"""Events kept. A seat that is further behind takes the game up as it stands."""


class Table:
    """`players` are the programs, by seat; people hold the other seats. Any thread may call."""

    def __init__(
        self,
        game: Game,
        seed: int,
        players: Mapping[int, Player] | None = None,
        terms: Terms | None = None,
        store: Store = lambda game, terms: game,
    ) -> None:
        self.seed, self.terms = seed, terms or Terms()
        self.players = dict(players or {})
        self.listeners: dict[object, Callable[[], object]] = {}
        self.plays_forced: set[int] = set()
        self.finishing: set[int] = set()
        """The people whose forced cards, and whose decided hands, are played for them."""
        self._store, self._ready = store, set[int]()
        self._log: deque[tuple[int, Kind, Game, Move | None]] = deque(maxlen=REMEMBERED)
        self._log.append((0, Kind.RESUMED, game, None))
        self._lock, self._thinking = RLock(), Lock()
        self._line, self._is_closed = object(), False

    @property
    def game(self) -> Game:
        """That of the last event, so that nobody is asked to move before being told why."""
        return self._log[-1][2]

    def event_after(self, number: int | None, seat: int) -> Event | None:
        """The next event as one seat may know it; after `None`, the game as it stands."""
        log = self._log.copy()
        if number is None or number + 1 < log[0][0]:
            number, kind, game, move = log[-1][0], Kind.RESUMED, log[-1][2], None
        elif number < log[-1][0]:
            number, kind, game, move = log[number + 1 - log[0][0]]
        else:
            return None
        cards = move.cards if move and (move.seat == seat or not move.is_pass) else ()
        actor = move.seat if move else None
        return Event(number, kind, game.hand.view(seat), Finished(game.finished), actor, cards)

    def turn(self, seat: int) -> Turn | None:
        hand = self.game.hand
        is_due = seat in hand.due and not self._is_closed
        return Turn(hand.view(seat), self._line) if is_due else None

    def player_for(self, turn: Turn) -> Player | None:
        """Who answers this turn, unless a person must."""
        view = turn.view
        is_forced = view.seat in self.plays_forced and len(view.legal) == 1
        if is_forced or (view.seat in self.finishing and view.is_decided):
            return lambda view, stop: view.legal[:1]
        return self.players.get(view.seat)

    @property
    def is_thinking(self) -> bool:
        return self._thinking.locked()

    def step(self, stop: Stop = never) -> bool:
        """Make one move that needs no person. False if none is due, or another thread is at it."""
        if self._is_closed or not self._thinking.acquire(blocking=False):
            return False
        turn = player = None
        try:
            for seat in self.game.hand.due:
                if (turn := self.turn(seat)) and (player := self.player_for(turn)):
                    self.submit(turn, player(turn.view, stop))
                    break
        finally:
            self._thinking.release()
            if player:
                self.wake()
        return player is not None

    def submit(self, turn: Turn, cards: Cards) -> bool:
        """Make a move. A late answer is dropped; an illegal one raises `IllegalMoveError`."""
        with self._lock:
            if turn != self.turn(seat := turn.view.seat):
                return False
            move = Move(seat, tuple(sorted(cards)), self.game.hand.is_passing)
            game = self.game.after(seat, cards)
            return self._become(game, _what_happened(game, move), move)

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
        return set(range(self.game.rules.seats)) - self._ready - self.players.keys()

    def deal(self) -> None:
        with self._lock:
            if self.game.hand.is_over and not self.game.is_over:
                self._ready.clear()
                self._become(self.game.with_next_hand(self.seed), [Kind.DEALT])

    def can_undo(self, seat: int) -> bool:
        """A finished hand is closed, since its review shows all; so is one shared with others."""
        hand, people = self.game.hand, self.game.rules.seats - len(self.players)
        is_open = people == 1 and not self.terms.with_friends and not hand.is_over
        return is_open and (
            bool(hand.passes[seat]) or any(_chose(seat, *s) for s in hand.history())
        )

    def undo(self, seat: int) -> None:
        """Take back the seat's last choice in this hand, and all since."""
        with self._lock:
            if self.can_undo(seat):
                before, move = [s for s in self.game.hand.history() if _chose(seat, *s)][-1]
                self.terms, self._line = replace(self.terms, assisted=True), object()
                self._become(self.game.with_hand(before), [Kind.TAKEN_BACK], move)

    def amend(self, **terms: Any) -> None:
        """If the game turns out to have moved on, the change goes to the one caught up with."""
        with self._lock:
            self.terms = replace(self.terms, **terms)
            if not self._become(self.game, []):
                self._become(self.game, [])

    def close(self) -> None:
        """Nothing more is stored, not even a move that is being thought about."""
        with self._lock:
            self._is_closed = True

    def wake(self) -> None:
        for listener in list(self.listeners.values()):
            listener()

    def _become(self, game: Game, kinds: list[Kind], move: Move | None = None) -> bool:
        """Store first, and announce afterwards."""
        if self._is_closed:
            return False
        stored = self._store(game, self.terms)
        if not (stands := stored is game):
            kinds, move, self._line = [Kind.RESUMED], None, object()
        first = self._log[-1][0] + 1
        self._log.extend([(n, kind, stored, move) for n, kind in enumerate(kinds, first)])
        self.wake()
        return stands


def _chose(seat: int, before: Hand, move: Move) -> bool:
    return move.seat == seat and len(before.view(seat).legal) > 1


def _what_happened(game: Game, move: Move) -> list[Kind]:
    if move.is_pass:
        return [Kind.PASSED] if game.hand.is_passing else [Kind.PASSED, Kind.RECEIVED]
    kinds = [Kind.PLAYED, Kind.TRICK_TAKEN] if game.hand.tricks[-1].is_complete else [Kind.PLAYED]
    if game.hand.is_over:
        kinds.append(Kind.GAME_OVER if game.is_over else Kind.HAND_SCORED)
    return kinds
