"""The one loop that moves computer players and stand-ins, and deals, at every kind of table."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from hearts_tui.players.levels import DEFAULT_LEVEL, TRAINED_LEVELS
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.players.thinking import Player
from hearts_tui.table.contest import Contest
from hearts_tui.table.events import Turn
from hearts_tui.table.foresight import Choose, Foresight
from hearts_tui.table.table import Table
from hearts_tui.table.timing import Timing
from hearts_tui.tasks import alongside, wait_for_news


def always() -> bool:
    return True


class _Answer(NamedTuple):
    """An open turn, and the computer player that is to answer it."""

    turn: Turn
    player: Player
    is_stand_in: bool


class Driver:
    """Keeps a table moving. `timing` says when each step is due, and `tell` shows a message."""

    def __init__(
        self, table: Table, timing: Timing, choose: Choose, tell: Callable[[str], object]
    ) -> None:
        self._table, self._timing, self._tell = table, timing, tell
        self._foresight = Foresight(table, choose)

    async def run(self, thinks_ahead: Callable[[], bool] = always) -> None:
        """Keep the table moving until this is cancelled."""
        table, news = self._table, asyncio.Event()
        with table.notifying(news, hears_early=True):
            async with alongside(self._keep_announcing, partial(self._foresight.run, thinks_ahead)):
                while True:
                    news.clear()
                    wait, answer = self._next()
                    if wait > 0:
                        await wait_for_news(news, wait)
                    elif answer:
                        await self._let_move(answer, news)
                    else:
                        table.deal()

    async def _keep_announcing(self) -> None:
        with self._table.notifying(news := asyncio.Event(), hears_early=True):
            while True:
                await self._table.announce()
                news.clear()
                await news.wait()

    def _answers(self) -> list[tuple[float, _Answer]]:
        """Return an answer for each open turn, with the seconds until it is due."""
        table, answers = self._table, []
        for turn in filter(None, map(table.turn, table.due)):
            if player := table.player_for(turn):
                answers.append((self._timing.until_computer(), _Answer(turn, player, False)))
            else:
                stand_in = table.contest.participants[turn.view.seat].opponent
                answers.append((self._timing.until_stand_in(turn), _Answer(turn, stand_in, True)))
        return answers

    def _next(self) -> tuple[float, _Answer | None]:
        """Return the seconds until the next step, and its answer, which is `None` for a deal."""
        if self._table.can_deal:
            return self._timing.until_deal(), None
        return min(self._answers(), key=lambda due: due[0], default=(inf, None))

    async def _let_move(self, answer: _Answer, news: asyncio.Event) -> None:
        """Let a computer player move. Stop if the turn is taken back or a person takes it over."""

        def is_wanted() -> bool:
            return any(wait <= 0 and other == answer for wait, other in self._answers())

        async def think() -> None:
            try:
                cards = await self._foresight.choose(answer.player, answer.turn.view)
            except WeightsError as error:
                lost = str(error).removeprefix("the ")
                self._tell(f"The {lost}. This game goes on at the {DEFAULT_LEVEL} level.")
                self._table.amend(_without_trained_players)
                await self._table.announce()
            else:
                if is_wanted():
                    self._table.submit(answer.turn, cards, by_stand_in=answer.is_stand_in)
            has_thought.set()
            news.set()

        has_thought = asyncio.Event()
        async with alongside(think):
            while await news.wait() and not has_thought.is_set() and is_wanted():
                news.clear()


def _without_trained_players(contest: Contest) -> Contest:
    """Replace the trained opponents with the default level.

    Their editions are kept, so that a review can say that they changed.
    """
    for seat, participant in enumerate(contest.participants):
        if participant.opponent.level in TRAINED_LEVELS:
            untrained = replace(participant.opponent, level=DEFAULT_LEVEL, character="")
            contest = contest.with_participant(seat, opponent=untrained)
    return contest
