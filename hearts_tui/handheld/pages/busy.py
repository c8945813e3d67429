"""A page that waits for the disk or the coach without holding up the keys."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.notice import draw_notice

UNNOTICED = 0.1
"""A wait of fewer seconds than this shows nothing. Keys pressed during it are obeyed after it."""
_Result = TypeVar("_Result")


def after_reading(
    handheld: Handheld, read: Callable[[], _Result], then: Callable[[_Result], object]
) -> None:
    """Run `read` on a thread, and pass its result to `then` unless the player has cancelled."""
    after_waiting(handheld, lambda: asyncio.to_thread(read), then)


def after_waiting(
    handheld: Handheld, work: Callable[[], Awaitable[_Result]], then: Callable[[_Result], object]
) -> None:
    handheld.open(Busy(handheld, work, then))


class Busy(Page, Generic[_Result]):
    is_a_wait = True

    def __init__(
        self,
        handheld: Handheld,
        work: Callable[[], Awaitable[_Result]],
        then: Callable[[_Result], object],
    ) -> None:
        super().__init__(handheld)
        self._work, self._then, self._beneath = work, then, handheld.top
        self._is_noticed = False
        self._keys_ahead: list[str] = []

    def opened(self) -> None:
        self.handheld.start(self._wait(), self)

    async def _wait(self) -> None:
        timer = asyncio.get_running_loop().call_later(UNNOTICED, self._notice)
        try:
            result = await self._work()
            await self.handheld.until_in_view(self)
        finally:
            timer.cancel()
            self.close()
        self._then(result)
        for key in self._keys_ahead:
            self.handheld.press(key, key if len(key) == 1 else None)

    def _notice(self) -> None:
        self._is_noticed, self._keys_ahead = True, []
        self.handheld.redraw()

    def draw(self, lcd: Lcd) -> None:
        if self._is_noticed:
            draw_notice(lcd, "Busy", at_left=True)

    def actions(self) -> list[Action]:
        return [Action("Esc", "Cancel", self.close)]

    def other_key(self, key: str) -> None:
        if not self._is_noticed:
            self._keys_ahead.append(key)

    def buttons(self) -> list[Action]:
        """Return the buttons of the page beneath, which do nothing, until the wait is shown."""
        if self._is_noticed:
            return super().buttons()
        return [action._replace(do=lambda: None) for action in self._beneath.buttons()]
