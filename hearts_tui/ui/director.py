"""Paces the table: lets the computer players move, and shows each move for long enough.

A move is stored first and shown afterwards, so the director can be restarted at any moment from
the game as it stands. Thinking runs during the pause that shows the move before.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Protocol

from hearts_tui import wording
from hearts_tui.ai import levels
from hearts_tui.engine.hand import Move
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards
from hearts_tui.rules.seats import HUMAN, Direction
from hearts_tui.session import Turn
from hearts_tui.sitting import Play
from hearts_tui.ui.handheld import Page, in_thread
from hearts_tui.ui.scene import AT_SEAT, ON_TABLE, Point, Scene, place_in_hand
from hearts_tui.ui.sound import Sound


class Pace(NamedTuple):
    """Seconds before an opponent's card, on a finished trick, and for a card to travel."""

    card: float
    trick: float
    motion: float


PACES = {
    "slow": Pace(0.9, 2.2, 0.2),
    "normal": Pace(0.4, 1.2, 0.14),
    "fast": Pace(0.12, 0.55, 0.08),
    "instant": Pace(0, 0, 0),
}
FRAME = 0.02
SETTLE = 0.3
"""After a key that skipped a pause, the next this soon was meant for the pause too."""


class Stage(Protocol):
    """What the director tells the table."""

    def turn_opened(self, turn: Turn) -> None: ...
    def hand_ended(self) -> None: ...


class Director:
    def __init__(self, page: Page, stage: Stage, play: Play) -> None:
        self._page, self._stage, self._play = page, stage, play
        self._handheld = page.handheld
        self._task: asyncio.Task[None] | None = None
        self._skip = asyncio.Event()
        self._guard_until = 0.0
        self._finishing = False
        self.turn: Turn | None = None
        """The player's turn, once the screen has caught up with it."""
        self.busy = False
        self.scene = self._present()

    @property
    def _pace(self) -> Pace:
        return PACES["instant" if self._finishing else self._page.sitting.settings.speed]

    def is_stray_press(self) -> bool:
        """Whether this press runs on from those that skipped the pause, as from a held key."""
        stray = time.monotonic() < self._guard_until
        if stray:
            self.skip()
        return stray

    def note_attention(self) -> None:
        """The player has seen that the turn is open."""
        self._guard_until = 0

    def restart(self, shown_next: Move | None = None) -> None:
        """Carry on from the game as it stands, first showing a move that was just stored."""
        if self._task:
            self._task.cancel()
        self.turn, self.busy, self._finishing = None, False, False
        if shown_next is None:
            self.scene = self._present()
        self._task = self._handheld.start(self._run(shown_next), self._page)
        if shown_next is None and (turn := self._play.session.next_turn()):
            self._open_if_players(turn)

    def finish(self) -> None:
        """Play out a decided hand with no pauses."""
        if not self._play.session.game.hand.is_decided:
            return
        if self._task:
            self._task.cancel()
        self.turn, self._finishing = None, True
        self._task = self._handheld.start(self._run(None), self._page)

    def skip(self) -> None:
        self._skip.set()
        if self._pace.card:
            self._guard_until = time.monotonic() + SETTLE

    def _present(self) -> Scene:
        game = self._play.session.game
        view = game.hand.view(HUMAN)
        banner = ""
        if view.received and not view.tricks:
            banner = wording.received(view, self._play.names)
        elif view.direction is Direction.HOLD and not view.tricks:
            banner = "No pass this hand."
        return Scene(view, len(game.hands), view.trick, banner)

    def _open_if_players(self, turn: Turn) -> bool:
        if self.turn != turn and turn.view.seat == HUMAN and not self._is_automatic(turn):
            self.turn = turn
            self._stage.turn_opened(turn)
        return self.turn is not None

    def _is_automatic(self, turn: Turn) -> bool:
        """Whether to play for the player, who has nothing to decide."""
        forced = len(turn.view.legal) == 1 and self._page.sitting.settings.play_forced
        return forced or self._finishing

    async def _run(self, move: Move | None) -> None:
        while True:
            turn = self._play.session.next_turn()
            thought = None
            if turn and turn.view.seat != HUMAN:
                thought = self._handheld.start(self._think(turn), self._page)
            try:
                if move:
                    await self._show(move)
                if self._page.sitting.settings.finish_early:
                    self._finishing |= self._play.session.game.hand.is_decided
                if turn is None or self._open_if_players(turn):
                    break
                if not turn.view.must_pass:
                    await self._rest(self._pace.trick if self.scene.banner else self._pace.card)
                cards = await self._wait_for(thought) if thought else turn.view.legal[:1]
            finally:
                if thought:
                    thought.cancel()
            await self._handheld.until_in_view(self._page)
            move = Move(turn.view.seat, cards) if self._play.submit(turn, cards) else None
            if move is None:
                self.scene = self._present()
        self._handheld.redraw()
        if turn is None:
            await self._handheld.until_in_view(self._page)
            self._stage.hand_ended()

    async def _think(self, turn: Turn) -> Cards:
        level = self._play.level
        try:
            return await in_thread(lambda stop: levels.choose(turn.view, level, stop=stop))
        except levels.WeightsError as error:
            self._play.do_without(error)
            return await self._think(turn)

    async def _wait_for(self, thought: asyncio.Task[Cards]) -> Cards:
        if not thought.done() and not (await asyncio.wait([thought], timeout=2 * FRAME))[0]:
            self.busy = True
            self._handheld.redraw()
        cards = await thought
        self.busy = False
        self._handheld.redraw()
        return cards

    async def _show(self, move: Move) -> None:
        before, self.scene = self.scene, self._present()
        self._skip.clear()
        self._handheld.redraw()
        if move.is_pass:
            return
        view, (card,) = self.scene.view, move.cards
        trick = self.scene.trick = view.tricks[-1]
        if not self._finishing:
            self._sound("card")
        start = place_in_hand(before.view.hand, card) if move.seat == HUMAN else AT_SEAT[move.seat]
        await self._fly({move.seat: (start, ON_TABLE[move.seat])})
        self._skip.clear()
        if not trick.is_complete:
            return
        self.scene.banner = wording.trick_result(view.rules, trick, self._play.names)
        if QUEEN_OF_SPADES in trick.cards:
            self._sound("queen")
        await self._rest(self._pace.trick)
        await self._fly(
            {seat: (ON_TABLE[seat], AT_SEAT[trick.winner]) for seat, _ in trick.plays()}
        )
        self.scene = replace(self.scene, trick=None, banner="")
        self._skip.clear()

    def _sound(self, sound: Sound) -> None:
        self._handheld.speaker.play(sound, self._page.sitting.settings)

    async def _fly(self, routes: dict[int, tuple[Point, Point]]) -> None:
        frames = round(self._pace.motion / FRAME) * self._page.sitting.settings.motion
        for frame in range(1, frames):
            if self._skip.is_set():
                break
            share = 1 - (1 - frame / frames) ** 2
            self.scene.flying = {
                seat: (round(x + (to_x - x) * share), round(y + (to_y - y) * share))
                for seat, ((x, y), (to_x, to_y)) in routes.items()
            }
            self._handheld.redraw()
            await asyncio.sleep(FRAME)
        self.scene.flying = {}

    async def _rest(self, seconds: float) -> None:
        """A key cuts it short, and a dialog over the table holds it."""
        self._handheld.redraw()
        if seconds:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._skip.wait()
        await self._handheld.until_in_view(self._page)
