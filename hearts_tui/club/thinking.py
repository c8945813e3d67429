"""A server's computer players and coach, in other processes, so that no key ever waits for them.

Quick moves have a process to themselves. Searches and analyses share the others by turns, and
yield the processor to the server.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Hashable, Iterator, MutableSequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr
from dataclasses import dataclass, field
from functools import partial
from threading import Thread
from typing import Any

from hearts_tui.app.thinking import Errand, Errands, Result, Urgency
from hearts_tui.club.limits import WORK_EACH
from hearts_tui.players.levels import TRAINED_LEVELS
from hearts_tui.players.opponents import Opponent
from hearts_tui.players.thinking import CancelledError, Player, Stop, never
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.view import SeatView

NICENESS = 10
MOST_SEARCHERS = 8
ORDER = Urgency.AWAITED, Urgency.BACKGROUND, Urgency.AHEAD, Urgency.GUESS
"""A server is shared, so work that is sure to be needed goes before a hint that may never be."""
GIVES_WAY = Urgency.AHEAD, Urgency.GUESS
_unwanted: list[MutableSequence[int]] = []
"""In a worker process, a flag for each place in its pool, set when the work there must stop."""


def _start_worker(unwanted: MutableSequence[int], niceness: int) -> None:
    def leave_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    _unwanted.append(unwanted)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    Thread(target=leave_with_server, daemon=True).start()


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Block ctrl+z and hang-up signals in any process that is started inside the block.

    Both go to the server's whole process group, and the server outlives them.
    """
    if sys.platform == "win32":
        yield
    else:
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTSTP, signal.SIGHUP})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _do(work: Callable[[Stop], Result], place: int) -> Result:
    return work(lambda: bool(_unwanted[0][place]))


@dataclass(eq=False)
class _Job:
    owner: object
    errand: Errand
    work: Callable[[Stop], Any]
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    task: asyncio.Task[None] | None = None
    is_retry: bool = False
    is_displaced: bool = False

    @property
    def urgency(self) -> Urgency:
        return self.errand.urgency

    @property
    def rank(self) -> int:
        return ORDER.index(self.urgency)

    @property
    def kind(self) -> tuple[object, Urgency]:
        return self.owner, self.urgency


class Pool:
    """A pool of worker processes, which start when they are needed.

    Work runs by its place in `ORDER` and then by arrival, but an owner has at most one piece of
    each urgency under way. Work that is not awaited leaves a process free. Thinking ahead is also
    stopped whenever other work is kept waiting, and begins again afterwards.
    """

    def __init__(self, size: int, niceness: int = 0) -> None:
        self._size, self._niceness = size, niceness
        self._executor: ProcessPoolExecutor | None = None
        self._waiting: list[_Job] = []
        self._running: dict[int, _Job] = {}
        self._errands = Errands(hurried=self._hand_out)

    def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            with redirect_stderr(
                sys.__stderr__
            ):  # a child process needs a real stderr, which Textual's is not
                self._unwanted = context.RawArray("b", self._size)
                start = self._unwanted, self._niceness
                self._executor = ProcessPoolExecutor(self._size, context, _start_worker, start)
        return self._executor

    def waiting_for(self, owner: object) -> int:
        return sum(job.owner == owner and job.urgency not in GIVES_WAY for job in self._waiting)

    async def run(
        self, owner: object, work: Callable[[Stop], Result], urgency: Urgency, key: Hashable = None
    ) -> Result:
        start = partial(self._queue, owner, work)
        return await self._errands.share((owner, key or object()), urgency, start)

    async def _queue(self, owner: object, work: Callable[[Stop], Result], errand: Errand) -> Result:
        self._waiting.append(job := _Job(owner, errand, work))
        try:
            self._hand_out()
            result: Result = await job.result
            return result
        finally:
            self._waiting = [other for other in self._waiting if other is not job]
            for place, running in self._running.items():
                if running is job:
                    self._stop(place)

    def _hand_out(self) -> None:
        for place in set(range(self._size)) - self._running.keys():
            has_room = sum(bool(job.urgency) for job in self._running.values()) < self._size - 1
            ready = (job for job in self._in_line() if has_room or not job.urgency)
            if job := next(ready, None):
                self._waiting.remove(job)
                self._running[place] = job
                job.is_displaced = False
                job.task = asyncio.create_task(self._carry_out(job, place))
        least_first = sorted(self._running.items(), key=lambda run: (-run[1].rank, run[0]))
        for waiting, (place, job) in zip(self._in_line(), least_first, strict=False):
            if job.urgency in GIVES_WAY and job.rank > waiting.rank:
                job.is_displaced = True
                self._stop(place)

    def _in_line(self) -> list[_Job]:
        """Return the jobs that wait only for a process, in the order in which they get one."""
        busy = {job.kind for job in self._running.values()}
        ready = (job for job in self._waiting if job.kind not in busy)
        return sorted(ready, key=lambda job: job.rank)

    def _stop(self, place: int) -> None:
        if self._executor:
            self._unwanted[place] = True

    async def _carry_out(self, job: _Job, place: int) -> None:
        """Run a job in a worker. If the process dies, try once more in a new one."""
        executor = None
        try:
            with _starting_workers():
                executor = self._started()
                self._unwanted[place] = job.result.done() or job.is_displaced
                submitted = executor.submit(_do, job.work, place)
            result = await asyncio.wrap_future(submitted)
            if not job.result.done():
                job.result.set_result(result)
        except CancelledError:
            if not job.result.done():  # it gave way to other work
                self._waiting.append(job)
        except Exception as error:
            is_broken = isinstance(error, BrokenExecutor)
            if is_broken and executor is self._executor:
                self._executor = None
            if is_broken and not (job.is_retry or job.result.done()):
                job.is_retry = True
                self._waiting.insert(0, job)
            elif not job.result.done():
                why, is_process = f"no process could think: {error}", isinstance(error, OSError)
                job.result.set_exception(HeartsError(why) if is_process or is_broken else error)
        finally:
            del self._running[place]
        self._hand_out()

    def close(self) -> None:
        self._size, self._waiting = 0, []
        if self._executor:
            self._unwanted[:] = [True] * len(self._unwanted)
            self._executor.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self) -> None:
        self.quick = Pool(1)
        self.searching = Pool(min(max((os.cpu_count() or 1) - 1, 2), MOST_SEARCHERS), NICENESS)

    def close(self) -> None:
        self.quick.close()
        self.searching.close()


@dataclass(frozen=True)
class PoolThinker:
    """Thinks for one member, or one table. `until_here` waits while that member is away."""

    workers: Workers
    owner: object
    until_here: Callable[[], Awaitable[object]] | None = None

    async def until_wanted(self) -> None:
        if self.until_here:
            await self.until_here()

    async def run(
        self,
        work: Callable[[Stop], Result],
        urgency: Urgency = Urgency.AWAITED,
        key: Hashable = None,
    ) -> Result:
        if self.workers.searching.waiting_for(self.owner) >= WORK_EACH:
            raise HeartsError(f"the coach has {WORK_EACH} things of yours waiting already")
        return await self.workers.searching.run(self.owner, work, urgency, key)

    async def choose(self, player: Player, view: SeatView, *, is_guess: bool = False) -> Cards:
        """Choose a move. Untrained levels and forced moves are quicker to do here than to send."""
        if not (isinstance(player, Opponent) and player.level in TRAINED_LEVELS and view.legal[1:]):
            return player(view, never)
        is_slow = is_guess or player.level == "expert"
        pool = self.workers.searching if is_slow else self.workers.quick
        urgency = Urgency.GUESS if is_guess else Urgency.AWAITED
        return await pool.run(self.owner, partial(player, view), urgency, (player, view))
