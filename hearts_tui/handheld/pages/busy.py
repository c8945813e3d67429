"""Reads from the disk without holding up the keys."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar

from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Canvas
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.wording import sentence

UNNOTICED = 0.02
"""Seconds. A read that is this quick is waited for, which saves a flicker."""
_Result = TypeVar("_Result")


def after_reading(
    handheld: Handheld, read: Callable[[], _Result], then: Callable[[_Result], object]
) -> None:
    """`read` runs on a thread, and `then` only if the player still waits. An error is flashed."""
    future: Future[_Result] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(read())
        except Exception as error:
            future.set_exception(error)

    Thread(target=work, daemon=True).start()  # so that a stuck disk cannot hold up quitting
    page = Busy(handheld, future, then)
    if wait([future], UNNOTICED).done:
        page.deliver()
    else:
        handheld.open(page)


class Busy(Page, Generic[_Result]):
    def __init__(
        self, handheld: Handheld, future: Future[_Result], then: Callable[[_Result], object]
    ) -> None:
        super().__init__(handheld)
        self._future, self._then = future, then

    def opened(self) -> None:
        self.handheld.start(self._wait(), self)

    async def _wait(self) -> None:
        while not self._future.done() or self.handheld.top is not self:
            await asyncio.sleep(UNNOTICED)
        self.close()
        self.deliver()

    def deliver(self) -> None:
        try:
            result = self._future.result()
        except HeartsError as error:
            self.handheld.flash(sentence(error).removesuffix("."))
        else:
            self._then(result)

    def draw(self, lcd: Canvas) -> None:
        lcd.write(0, lcd.height - 1, " Busy ", Ink.INVERSE)

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Cancel", self.close)]
