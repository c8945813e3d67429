"""The pacer, which turns a seat's events into pictures and shows each for long enough.

A move is stored first and shown afterwards. The next opponent thinks during the pause.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import replace
from itertools import islice
from math import inf
from typing import Literal, NamedTuple, Protocol

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.core.sound import Sound
from hearts_tui.handheld.table.shown import Shown
from hearts_tui.rules.cards import QUEEN_OF_SPADES
from hearts_tui.rules.passing import Direction
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.tasks import wait_for_news
from hearts_tui.text import narration, wording


class Pace(NamedTuple):
    """The seconds to wait before an opponent's card and on a full trick, and for a card to move."""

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
FAR_BEHIND = 15
"""The most events from before the latest deal that are still shown when friends have played on."""
MISSED_EVENTS = 6
"""A player who comes back to more events than this goes straight to the game as it stands."""
SETTLE = 0.3
"""A key within this many seconds of one that skipped a pause was meant for the pause too."""


class Movement(NamedTuple):
    """An animation that is under way, and how much of it is done."""

    kind: Literal["deal", "queen", "moon"]
    share: float = 0
    news: str = ""


_LENGTHS = {"deal": 4, "queen": 4, "moon": 12}
"""The length of each animation, as a multiple of the time that a card takes to move."""


class Viewer(Protocol):
    def turn_opened(self, turn: Turn) -> None: ...
    def shown(self, event: Event) -> None: ...


class Pacer:
    shown: Shown

    def __init__(self, page: Page, viewer: Viewer, playing: Playing) -> None:
        self._page, self._viewer, self._playing, self._seat = page, viewer, playing, playing.seat
        self._handheld = page.handheld
        self._task: asyncio.Task[None] | None = None
        self._pending: deque[Event] = deque()
        self._skip, self._news = asyncio.Event(), asyncio.Event()
        self._guard_until = self._shown_at = 0.0
        self.turn: Turn | None = None
        """The player's turn, once the screen has caught up with it."""
        self.busy = False
        self.movement: Movement | None = None
        self._dealing: asyncio.Task[None] | None = None

    @property
    def _is_finishing(self) -> bool:
        return self._seat.is_finishing and self.shown.view.is_decided

    @property
    def _pace(self) -> Pace:
        return PACES["instant" if self._is_finishing else self._page.profile.settings.speed]

    def is_stray_press(self) -> bool:
        """Return whether this press follows on from those that skipped the pause.

        That happens when a key is held down. Such a press skips again.
        """
        stray = time.monotonic() < self._guard_until
        if stray:
            self.skip()
        return stray

    def note_attention(self) -> None:
        """Take note that the player has seen the open turn, so that their next press counts."""
        self._guard_until = 0
        self._end_deal()

    def start(self) -> None:
        self._seat.read_afresh()
        self._handheld.start(self._attend(), self._page)
        self._begin()

    async def _attend(self) -> None:
        """Listen to the table, and move it if it is the player's own, until the page closes."""
        with self._seat.notifying(self._news):
            await self._playing.drive()

    def jump(self) -> None:
        """Go straight to the latest event, once that is stored."""

        async def land() -> None:
            await self._seat.until_stored()
            self._begin()

        self._drop_picture()
        self._task = self._handheld.start(land(), self._page)

    def catch_up(self) -> None:
        """Skip what the others have played while the player was away, unless it is little."""
        missed = len(self._pending) + self._seat.unread
        if self._seat.conditions.with_friends and missed > MISSED_EVENTS:
            self._drop_picture()
            self._seat.read_afresh()
            self._begin()

    def _drop_picture(self) -> None:
        if self._task:
            self._task.cancel()
        self._end_deal()
        self.turn, self.busy, self.movement = None, False, None

    def _begin(self) -> None:
        turn, events = self._look()
        if events:
            self._present(events[-1])
        self._open(turn)
        self._pending = deque(events[-1:])
        self._task = self._handheld.start(self._run(), self._page)

    def deal(self) -> None:
        """Animate the deal a card at a time, while the game goes on. Any key brings the rest."""
        if self._pace.motion and self._handheld.has_motion:
            self.movement = Movement("deal")
            self._skip.clear()
            self._dealing = self._handheld.start(self._move(self.movement), self._page)

    def _end_deal(self) -> None:
        if self._dealing and self._dealing.cancel():
            self.movement = None

    def skip(self) -> None:
        self._skip.set()
        if self._pace.card:
            self._guard_until = time.monotonic() + SETTLE

    def _look(self) -> tuple[Turn | None, list[Event]]:
        seat = self._seat
        self._playing.follow_settings()
        self._news.clear()
        return seat.turn, list(iter(seat.next_event, None))

    def _present(self, event: Event) -> None:
        view, banner = event.view, ""
        if view.received and not view.tricks:
            banner = wording.received(view, self._seat.names)
        elif view.direction is Direction.HOLD and not view.tricks:
            banner = "No pass this hand."
        scores = event.finished.hand.scores if len(event.finished.hands) == view.number else None
        self.shown = Shown(view, scores or view.points, view.trick, banner)
        self._shown_at = time.monotonic()
        self._handheld.redraw()

    def _open(self, turn: Turn | None) -> None:
        if turn and turn.view == self.shown.view and turn != self.turn:
            self.turn = turn
            self._viewer.turn_opened(turn)
            if self.turn:  # or else a card chosen ahead has answered it
                self._handheld.device.announce(narration.question(turn.view, self._seat.names))
        elif self.turn and not turn:  # the table is paused
            self.turn = None
        self._handheld.redraw()

    async def _run(self) -> None:
        pending = self._pending
        while True:
            await self._handheld.until_awake()
            turn, events = self._look()
            pending += events
            while any(event.kind is Kind.DEALT for event in islice(pending, FAR_BEHIND, None)):
                pending.popleft()
            is_thinking = not turn and len(pending) <= 1 and self._seat.let_others_play()
            self.busy &= is_thinking and not pending
            if pending:
                await self._show(pending.popleft())
                continue
            self._open(turn)
            patience = self._pace.card + 2 * FRAME if is_thinking and not self.busy else inf
            if not await wait_for_news(self._news, patience):
                self.busy = True

    async def _show(self, event: Event) -> None:
        if self.turn and self.turn.view != event.view:
            self.turn = None
        for line in filter(None, narration.told(event, self.shown.view, self._seat.names)):
            self._handheld.device.announce(line)
        if event.kind is Kind.PLAYED and event.actor is not None:
            await self._show_card(event, event.actor)
        elif event.kind is Kind.TRICK_TAKEN:
            await self._show_trick()
        else:
            self._present(event)
        if event.kind is Kind.DEALT:
            self.deal()
        elif event.is_result and event.kind is not Kind.RESUMED:
            await self._show_moon(event)
        if event.is_result:
            await self._handheld.until_in_view(self._page)
        self._viewer.shown(event)

    async def _show_card(self, event: Event, seat: int) -> None:
        view, held = event.view, self.shown.view.hand
        if seat != view.reader:
            pause = self._pace.trick if self.shown.banner else self._pace.card
            await self._rest(self._shown_at + pause - time.monotonic())
        if not self._is_finishing:
            breaks_hearts = narration.breaks_hearts(self.shown.view, view)
            self._sound("broken" if breaks_hearts else "card")
            if breaks_hearts:
                self._handheld.flash("Hearts are broken: they may be led")
        self._end_deal()
        self._present(event)
        self.shown.trick, self.shown.held_before = view.tricks[-1], held
        self._skip.clear()
        async for share in self._slide():
            self.shown.arriving = 1 - (1 - share) ** 2
        self.shown.arriving = 1
        self._skip.clear()

    async def _show_moon(self, event: Event) -> None:
        if news := wording.moon(event.finished, self._seat.names, self._seat.number):
            self._sound("moon")
            await self._move(Movement("moon", news=news))
            self._skip.clear()

    async def _show_trick(self) -> None:
        view, trick = self.shown.view, self.shown.view.tricks[-1]
        self.shown.banner = wording.trick_result(view, trick, self._seat.names)
        until = time.monotonic() + self._pace.trick
        if QUEEN_OF_SPADES in view.rules.penalty_cards.intersection(trick.cards):
            self._sound("queen")
            await self._move(Movement("queen"))
        await self._rest(until - time.monotonic())
        async for share in self._slide():
            self.shown.leaving = share**2
        self.shown = replace(self.shown, trick=None, banner="", leaving=0)
        self._shown_at = time.monotonic()
        self._skip.clear()
        self._handheld.redraw()

    def _sound(self, sound: Sound) -> None:
        self._handheld.speaker.play(sound, self._page.profile.settings)

    async def _move(self, movement: Movement) -> None:
        await self._handheld.until_in_view(self._page)
        async for share in self._frames(_LENGTHS[movement.kind] * self._pace.motion, 2 * FRAME):
            self.movement = movement._replace(share=share)
        self.movement = None

    def _slide(self) -> AsyncIterator[float]:
        """Return the frames of a card's journey. A browser draws its own, and needs only one."""
        seconds = self._pace.motion
        if self._handheld.layout.is_fine:
            return self._frames(2 * seconds, seconds)
        return self._frames(seconds)

    async def _frames(self, seconds: float, frame: float = FRAME) -> AsyncIterator[float]:
        """Yield the share of an animation that is done, by the clock.

        A slow terminal just gets fewer frames.
        """
        start, seconds = time.monotonic() - frame, seconds * self._handheld.has_motion
        while not self._skip.is_set() and (passed := time.monotonic() - start) < seconds:
            yield passed / seconds
            self._handheld.redraw()
            await asyncio.sleep(frame)
        self._handheld.redraw()

    async def _rest(self, seconds: float) -> None:
        """Pause. A key cuts the pause short, and a dialog over the table prolongs it."""
        self._handheld.redraw()
        if seconds > 0:
            await wait_for_news(self._skip, seconds)
        await self._handheld.until_in_view(self._page)
