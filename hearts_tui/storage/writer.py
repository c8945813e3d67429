"""The one thread that touches a data folder, and the queue of jobs that wait for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import local
from typing import TypeVar

_Result = TypeVar("_Result")


def _promise() -> Future[_Result]:
    """Return a future that cannot be cancelled, whoever gives up waiting for it."""
    future = Future[_Result]()
    future.set_running_or_notify_cancel()
    return future


class Writer:
    """A thread that runs jobs in the order in which they are submitted, from any thread.

    A job's error goes to whoever submitted it, and the next job still runs. Reads queue here too,
    so a read sees every write that was submitted before it.
    """

    def __init__(self) -> None:
        self._here = local()
        self._thread = ThreadPoolExecutor(1, "writer", setattr, (self._here, "is_writer", True))
        self.news: Future[None] = _promise()
        """A future that completes, and is replaced, whenever a job has something to report."""

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        """Queue a job. It runs even if nobody waits for it, or the program is exiting."""
        future: Future[_Result] = _promise()

        def work() -> None:
            try:
                future.set_result(job())
            except BaseException as error:
                future.set_exception(error)

        self._thread.submit(work)
        return future

    async def run(self, job: Callable[[], _Result]) -> _Result:
        return await asyncio.wrap_future(self.submit(job))

    def call(self, job: Callable[[], _Result]) -> _Result:
        """Run a job and block until it is done. Called from another job, run it at once."""
        return job() if hasattr(self._here, "is_writer") else self.submit(job).result()

    def flush(self) -> None:
        """Block until every job so far is done."""
        self.call(lambda: None)

    async def until_done(self) -> None:
        """Wait until every job so far is done."""
        await self.run(lambda: None)

    def signal_news(self) -> None:
        def signal() -> None:
            news, self.news = self.news, _promise()
            news.set_result(None)

        self.submit(signal)
