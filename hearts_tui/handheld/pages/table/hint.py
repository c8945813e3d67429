"""A hint at the table: the wait for the coach, and then its words."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText
from hearts_tui.rules.cards import Cards

if TYPE_CHECKING:
    from hearts_tui.app.hints import Advice


class Hint:
    def __init__(self, page: Page, playing: Playing) -> None:
        self._page, self._playing = page, playing
        self._task: asyncio.Task[None] | None = None
        self.advice: Advice | None = None

    @property
    def is_awaited(self) -> bool:
        return self._task is not None

    @property
    def texts(self) -> list[InkedText]:
        advice = self.advice
        return [(advice.heading, Ink.BOLD), (advice.reason, Ink.TEXT)] if advice else []

    def ask(self, arrived: Callable[[Cards], object]) -> None:
        """Ask the coach, unless it is at work already, and call `arrived` with its cards."""
        if not self._task:
            self._task = self._page.handheld.start(self._wait(arrived), self._page)

    async def _wait(self, arrived: Callable[[Cards], object]) -> None:
        try:
            self.advice = advice = await self._playing.hint()
        finally:
            if self._task is asyncio.current_task():
                self._task = None
            self._page.handheld.redraw()
        arrived(advice.cards)
        self._page.handheld.device.announce(f"{advice.heading}. {advice.reason}")

    def drop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.advice = None
