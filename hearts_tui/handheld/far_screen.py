"""A handheld whose screen is at the far end of a connection, and when it is repainted.

All such screens of a process share one event loop. A key is answered at once. Any other change
waits in one queue, where frames of animation that cannot be drawn in time merge into one.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.canvas import Action, Canvas
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.sound import Speaker
from hearts_tui.handheld.switch_on import keep_saving, picture, switch_on

Begin = Callable[[Handheld], None]
ANSWER_SECONDS = 0.05
"""A change this soon after a key counts as its answer, and does not wait in the queue."""
RESIZE_SECONDS = 0.1
"""However often a screen changes size, it is redrawn for that no more often than this."""


@lru_cache(maxsize=1)
def _frame_queue(loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()


class FarScreen(ABC):
    """`begin` opens the first page. An error in a page ends this screen alone: `run` raises it."""

    def __init__(
        self,
        profile: Profile,
        begin: Begin,
        capabilities: Capabilities,
        speaker: Speaker,
        size: tuple[int, int],
    ) -> None:
        self.handheld = switch_on(self, profile, capabilities, speaker)
        self.size = self._next_size = size
        self._begin, self._loop = begin, asyncio.get_running_loop()
        self._inputs: deque[Action] = deque()
        self._stale, self._ended = asyncio.Event(), asyncio.Event()
        self._error: BaseException | None = None
        self._is_acting = True  # input waits for the first page
        self._is_resizing = False
        self._acted_at = 0.0

    @abstractmethod
    def show(self, canvas: Canvas) -> None: ...
    @abstractmethod
    def bell(self) -> None: ...
    @abstractmethod
    def copy_to_clipboard(self, text: str) -> None: ...
    @abstractmethod
    def announce(self, line: str) -> None: ...

    async def run(self) -> None:
        """Until the player quits, or `exit` is called."""
        chores = [asyncio.create_task(work) for work in (self._animate(), self._keep_saving())]
        try:
            self.handheld.resize(*self.size)
            self._inputs.appendleft(lambda: self._begin(self.handheld))
            self._act_once()
            await self._ended.wait()
        finally:
            self._ended.set()
            self.handheld.stop()
            for chore in chores:
                chore.cancel()
        if self._error:
            raise self._error

    def act(self, action: Action) -> None:
        """Carry out a key or a tap, and repaint. In a burst, other screens get a turn between."""
        self._inputs.append(action)
        if not self._is_acting:
            self._act_once()

    def _act_once(self) -> None:
        self._is_acting = bool(self._inputs) and not self._ended.is_set()
        if self._is_acting:
            self._acted_at = 0.0
            with self.contained():
                self._inputs.popleft()()
            self.repaint()
            self._acted_at = monotonic()
            self._loop.call_soon(self._act_once)

    def resize(self, width: int, height: int) -> None:
        self._next_size = width, height
        if not self._is_resizing:
            self._is_resizing = True
            self._loop.call_later(RESIZE_SECONDS, self.take_size)

    def take_size(self) -> None:
        self._is_resizing, self.size = False, self._next_size
        self.handheld.resize(*self.size)
        self.handheld.redraw()

    def redraw(self) -> None:
        if not self._stale.is_set() and monotonic() < self._acted_at + ANSWER_SECONDS:
            self._loop.call_soon(self.repaint)
        self._stale.set()

    def repaint(self) -> None:
        """Show any change now."""
        if self._stale.is_set() and not self._ended.is_set():
            with self.contained():
                canvas = picture(self.handheld)
                self._stale.clear()
                self.show(canvas)

    async def _animate(self) -> None:
        """Frames take at most half of the loop's time, which leaves the rest to keys and tables."""
        while await self._stale.wait() and not self._ended.is_set():
            if self._stale.is_set():
                async with _frame_queue(self._loop):
                    started = monotonic()
                    self.repaint()
                    await asyncio.sleep(monotonic() - started)

    async def _keep_saving(self) -> None:
        with self.contained():
            await keep_saving(self.handheld)

    @contextmanager
    def contained(self) -> Iterator[None]:
        """An error in the block ends this screen, and nothing else."""
        try:
            yield
        except Exception as error:
            self.crash(error)

    def crash(self, error: BaseException) -> None:
        self._error = self._error or error
        self.exit()

    def exit(self) -> None:
        self._ended.set()
