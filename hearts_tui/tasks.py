"""Background tasks. Each lives in a `TaskGroup`, so none fails unnoticed or outlives its owner."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from math import inf

Work = Callable[[], Awaitable[object]]
RESTART_SECONDS = 3.0
"""How long a chore that has failed rests before it is started again."""


async def wait_for_news(news: asyncio.Event, seconds: float = inf) -> bool:
    """Wait until the event is set or the time is up, and return whether it is set."""
    with suppress(TimeoutError):
        async with asyncio.timeout(None if seconds == inf else seconds):
            await news.wait()
    return news.is_set()


@asynccontextmanager
async def _task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """Open a task group that raises its first error unwrapped, so callers need no `except*`."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as errors:
        first = errors.exceptions[0]
        raise first from first.__cause__


async def _do(work: Work) -> None:
    await work()


@asynccontextmanager
async def alongside(*chores: Work) -> AsyncIterator[None]:
    """Run the chores for as long as the block lasts. An error in one ends the block."""
    async with _task_group() as group:
        tasks = [group.create_task(_do(chore)) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()


class Tasks:
    """A server's tasks. Each fails alone, and `crashed` is given its error."""

    def __init__(self, crashed: Callable[[Exception], object]) -> None:
        self._crashed = crashed
        self._group: asyncio.TaskGroup | None = None
        self._running: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Allow tasks to be started inside the block, and cancel them at its end."""
        async with _task_group() as self._group:
            try:
                yield
            finally:
                self._group = None
                for task in self._running:
                    task.cancel()

    def start(self, work: Work, *, until_done: bool = False) -> Callable[[], object]:
        """Start the work, and return a function that cancels it.

        With `until_done`, work that fails is started again. Outside `running`, nothing is started.
        """

        async def attempt() -> None:
            while True:
                try:
                    return await _do(work)
                except Exception as error:
                    self._crashed(error)
                if not until_done:
                    return None
                await asyncio.sleep(RESTART_SECONDS)

        if self._group is None:
            return lambda: None
        self._running.add(task := self._group.create_task(attempt()))
        task.add_done_callback(self._running.discard)
        return task.cancel
