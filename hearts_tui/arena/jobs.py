"""Shares the rounds of a match among processes, and leaves none behind."""

import multiprocessing
import signal
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from hearts_tui.arena.match import Match, Round, play_rounds
from hearts_tui.players.thinking import CancelledError, never
from hearts_tui.rules.errors import HeartsError


def play_match(match: Match, rounds: int, jobs: int) -> Generator[Round, None, None]:
    """Yield the rounds as they finish. Closing the generator ends every process."""
    jobs = min(jobs, rounds)
    if jobs == 1:
        yield from play_rounds(match, range(rounds), never)
        return
    context = multiprocessing.get_context("spawn")
    workers = []
    pipes: list[Any] = []
    try:
        for job in range(jobs):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            worker = context.Process(target=_work, args=(match, range(job, rounds, jobs), theirs))
            _start_ignoring_ctrl_c(worker)
            workers.append(worker)
            theirs.close()
        yield from _collect(list(pipes))
    finally:
        for pipe in pipes:
            pipe.close()
        for worker in workers:
            worker.join()


def _start_ignoring_ctrl_c(worker: multiprocessing.process.BaseProcess) -> None:
    """Start a worker that ignores ctrl+c from the outset, so that it is quiet as it starts."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, handler)


def _collect(pipes: list[Any]) -> Generator[Round, None, None]:
    while pipes:
        pipe: Any = wait(pipes)[0]
        try:
            message = pipe.recv()
        except (EOFError, OSError):
            raise HeartsError("a worker process died") from None
        if message is None:
            pipes.remove(pipe)
        elif isinstance(message, str):
            raise HeartsError(message)
        else:
            yield message


def _work(match: Match, numbers: range, pipe: Connection) -> None:
    """Play some rounds, and send each to the parent.

    The parent never writes, so the pipe becomes readable only when the parent has closed it or
    died. That is the signal to stop.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), _give_up)
    with suppress(CancelledError, OSError):
        try:
            for result in play_rounds(match, numbers, pipe.poll):
                pipe.send(result)
        except HeartsError as error:
            pipe.send(str(error))
        else:
            pipe.send(None)


def _give_up(*_: object) -> None:
    raise CancelledError
