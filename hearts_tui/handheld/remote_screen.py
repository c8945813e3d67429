"""The screen at the far end of one connection, which a handheld is plugged into.

The handheld outlives it, as a tmux session does a terminal. All such screens of a process share one
event loop. The answer to a key is shown as soon as it is ready, and so is a turn, since a whole
table waits for it. Any other change waits in one queue, where frames of animation that cannot be
drawn in time merge.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.canvas import Callback, Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.startup import picture

Ended = Callable[[BaseException | None], object]
"""A function that is called with `None` when the player quits, or with the handheld's error."""
ANSWER_SECONDS = 0.05
"""The first change this soon after a key counts as its answer, and does not wait in the queue."""
RESIZE_SECONDS = 0.1
"""However often a screen changes size, it is redrawn for that no more often than this."""


class FrameQueue:
    """The screens that are waiting to be redrawn.

    Drawing takes at most half of the event loop's time, which leaves the rest for keys and tables.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._is_running = loop, False
        self._screens: dict[RemoteScreen, None] = {}

    def add(self, screen: "RemoteScreen") -> None:
        self._screens[screen] = None
        if not self._is_running:
            self._is_running = True
            self._loop.call_soon(self._draw_next)

    def _draw_next(self) -> None:
        self._is_running = bool(self._screens)
        if self._is_running:
            del self._screens[screen := next(iter(self._screens))]
            started = monotonic()
            screen.repaint()
            self._loop.call_later(monotonic() - started, self._draw_next)


_frame_queue = lru_cache(maxsize=1)(FrameQueue)


class Unplugged:
    """The device of a handheld that has no screen."""

    def __init__(self, ended: Ended) -> None:
        self._ended = ended

    def crash(self, error: BaseException | None) -> None:
        self._ended(error)

    def exit(self) -> None:
        self.crash(None)

    def redraw(self) -> None: ...
    def bell(self) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def announce(self, line: str) -> None: ...


class RemoteScreen(ABC):
    """A screen that a handheld can be plugged into.

    Input waits until a handheld is plugged in, and is dropped once it has been unplugged.
    """

    handheld: Handheld
    save_file: Callable[[str, str], object] | None = None

    def __init__(self, capabilities: Capabilities, speaker: Speaker, size: tuple[int, int]) -> None:
        self.capabilities, self.speaker = capabilities, speaker
        self.size = self._next_size = size
        self._loop = asyncio.get_running_loop()
        self._inputs: deque[Callback] = deque()
        self._ended: Ended | None = None
        self._is_stale = self._is_acting = self._is_resizing = self._is_waiting = False
        self._acted_at = 0.0
        self._turn_due: object = None

    @abstractmethod
    def show(self, canvas: Canvas) -> None: ...
    @abstractmethod
    def bell(self) -> None: ...
    @abstractmethod
    def copy_to_clipboard(self, text: str) -> None: ...
    @abstractmethod
    def announce(self, line: str) -> None: ...

    def plug_in(self, handheld: Handheld, ended: Ended, first: Callback = lambda: None) -> None:
        """Wake the handheld and show it. `first` opens the first page of a new one."""
        self.handheld, self._ended = handheld, ended
        handheld.device, handheld.speaker, handheld.save_file = self, self.speaker, self.save_file
        handheld.capabilities = self.capabilities
        handheld.resize(*self.size)
        self._is_stale = True
        self._inputs.appendleft(first)
        self._act_once()

    def unplug(self) -> None:
        if self._ended:
            self.handheld.device, self._ended = Unplugged(self._ended), None
            self.handheld.speaker, self.handheld.save_file = Speaker(None), None

    def lose_sight(self) -> None:
        """Put the handheld to sleep, as the player has looked away. Any input wakes it."""
        if self._ended and (self.handheld.is_awake or self._inputs):
            self.act(self.handheld.sleep)

    def act(self, action: Callback = lambda: None) -> None:
        """Carry out a key or a tap, and repaint. In a burst, other screens get a turn between."""
        self._inputs.append(action)
        if not self._is_acting:
            self._act_once()

    def _act_once(self) -> None:
        self._is_acting = bool(self._inputs and self._ended)
        if self._is_acting:
            self._acted_at = 0.0
            with self.contained():
                if not self.handheld.is_awake:
                    self.handheld.wake()
                    self.repaint()  # the person must be here before anything is done in their name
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
        if self._ended:
            self.handheld.resize(*self.size)
            self.handheld.redraw()

    def redraw(self) -> None:
        if not self.handheld.is_awake:
            return
        was_stale, self._is_stale = self._is_stale, True
        top = self.handheld.top if self.handheld.pages else None
        turn = top.open_turn if top else None
        is_new_turn, self._turn_due = turn is not None and turn is not self._turn_due, turn
        was_waiting, self._is_waiting = self._is_waiting, bool(top and top.is_a_wait)
        is_answer = not was_stale and monotonic() < self._acted_at + ANSWER_SECONDS
        if is_new_turn or is_answer or (was_waiting and not self._is_waiting):
            self._acted_at = 0.0
            self._loop.call_soon(self.repaint)
        elif not was_stale:
            _frame_queue(self._loop).add(self)

    def repaint(self) -> None:
        """Show any change now."""
        if self._is_stale and self._ended and self.handheld.is_awake:
            with self.contained():
                self.show(picture(self.handheld))
        self._is_stale = False

    @contextmanager
    def contained(self) -> Iterator[None]:
        """Catch any error in the block, so that it ends this handheld and nothing else."""
        try:
            yield
        except Exception as error:
            self.crash(error)

    def crash(self, error: BaseException | None) -> None:
        if self._ended:
            self._ended(error)

    def exit(self) -> None:
        self.crash(None)
