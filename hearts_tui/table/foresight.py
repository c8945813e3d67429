"""Has an `expert` think of its next choices while a person thinks, or while the cards move.

A choice depends on the seat's view alone, so one that was made early is the same as one made in
turn. An answer to a card that the person does not play is thrown away.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from hearts_tui.engine.hand import Hand
from hearts_tui.players import levels
from hearts_tui.players.opponents import Opponent
from hearts_tui.players.thinking import Player
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView
from hearts_tui.table.table import Table
from hearts_tui.tasks import alongside

SETTLING = 0.5
"""Seconds that a table has to itself first."""
MOST_GUESSES = 5
"""How many of a person's cards are answered in advance."""


class Choose(Protocol):
    """Asks a computer player for its cards without holding up the keyboard.

    A guess may never be wanted, so it gives way to all other work. To ask a question that is
    still being guessed at hurries that work on.
    """

    async def __call__(
        self, player: Player, view: SeatView, *, is_guess: bool = False
    ) -> Cards: ...


class _Question(NamedTuple):
    player: Player
    view: SeatView


class Foresight:
    def __init__(self, table: Table, choose: Choose) -> None:
        self._table, self._choose = table, choose
        self._answers: dict[_Question, Cards] = {}
        self._in_turn: _Question | None = None
        self._news = asyncio.Event()

    async def choose(self, player: Player, view: SeatView) -> Cards:
        """Return the cards for a turn that has come, at once if they were thought of before."""
        if cards := self._answers.get(question := _Question(player, view)):
            return cards
        try:
            self._in_turn = question
            self._news.set()
            self._remember(question, cards := await self._choose(player, view))
            return cards
        finally:
            self._in_turn = None
            self._news.set()

    async def run(self, is_allowed: Callable[[], bool]) -> None:
        """Think ahead until cancelled. An error is left for the real turn to report."""

        def wanted() -> _Question | None:
            return self._next_question() if is_allowed() else None

        await asyncio.sleep(SETTLING)
        with self._table.notifying(self._news):
            while True:
                question = wanted()
                async with alongside(*([partial(self._guess, question)] if question else [])):
                    while await self._news.wait() and wanted() == question:
                        self._news.clear()

    async def _guess(self, question: _Question) -> None:
        with suppress(HeartsError):
            self._remember(question, await self._choose(*question, is_guess=True))
            self._news.set()

    def _remember(self, question: _Question, cards: Cards) -> None:
        number = question.view.number
        self._answers = {q: a for q, a in self._answers.items() if q.view.number == number}
        self._answers[question] = cards

    def _next_question(self) -> _Question | None:
        table = self._table
        players = map(table.computer, range(table.game.rules.seats))
        is_slow = any(isinstance(each, Opponent) and each.level == "expert" for each in players)
        if not (is_slow and table.due) or self._in_turn:
            return None
        hand, question = self._follow(table.game.hand)
        if question or hand.is_passing or not hand.due:
            return question
        return next(filter(None, (self._follow(line)[1] for line in _likely_lines(hand))), None)

    def _follow(self, hand: Hand) -> tuple[Hand, _Question | None]:
        """Play the computer players' known moves. Return the hand, and the first unknown one."""
        while due := [(s, player) for s in hand.due if (player := self._table.computer(s))]:
            seat, player = due[0]
            question = _Question(player, view := hand.view(seat))
            if not (cards := view.legal if len(view.legal) == 1 else self._answers.get(question)):
                return hand, question
            hand = hand.after(seat, cards)
        return hand, None


def _likely_lines(hand: Hand) -> Iterator[Hand]:
    """Yield the hand after each card that the person on turn is likely to play."""
    view = hand.view(hand.due[0])
    usual = [levels.choose(view, level)[0] for level in ("normal", "easy")]
    cards = dict.fromkeys([*usual, *sorted(view.legal, key=lambda card: -card.rank)])
    return (hand.after(view.seat, (card,)) for card in list(cards)[:MOST_GUESSES])
