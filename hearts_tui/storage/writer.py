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
    """Does jobs in the order in which they are asked for, and any thread may ask.

    Each job fails alone: its error goes to whoever asked, and the next job runs. Reads queue here
    too, so a read sees every write that was asked for before it.
    """

    def __init__(self) -> None:
        self._here = local()
        self._thread = ThreadPoolExecutor(1, "writer", setattr, (self._here, "is_writer", True))
        self.news: Future[None] = _promise()
        """It is done, and another takes its place, when a job has left something to tell."""

    def submit(self, job: Callable[[], _Result]) -> Future[_Result]:
        """Queue a job. It is then done even if nobody waits for it, or the program ends."""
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
        """Block until the job is done. A job that calls this has the other done at once."""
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
