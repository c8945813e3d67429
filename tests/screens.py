"""The app under Textual's pilot."""

import asyncio
import functools
import time
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

from textual import events

from hearts_tui.handheld.core import frame, taps
from hearts_tui.handheld.pages.busy import Busy
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.terminal.app import HeartsApp
from tests.helpers import advance

PATIENCE = 60


def table_app(profile, resumed=True, seat=None, **options):
    seat = seat or profile.solo.seat
    return HeartsApp(
        profile, lambda handheld: show_table(handheld, seat, resumed=resumed), **options
    )


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


class Player:
    waits_for_disk = True

    def __init__(self, pilot, stack=None):
        self.pilot, self.app, self.stack = pilot, pilot.app, stack
        self.handheld = self.app.handheld
        self.profile = self.handheld.profile

    @property
    def canvas(self):
        return self.app.terminal.shown.canvas

    @property
    def lines(self):
        """The rows of the terminal, with the picture in its place."""
        shown, (width, height) = self.app.terminal.shown, self.app.size
        canvas, adapt = shown.canvas, self.handheld.capabilities.adapt
        rows = ("".join(adapt(*run)[0] for run in canvas.runs(y)) for y in range(canvas.height))
        lines = [" " * shown.left + row + " " * (width - shown.left - canvas.width) for row in rows]
        return ([" " * width] * shown.top + lines + [" " * width] * height)[:height]

    @property
    def text(self):
        return "\n".join(self.lines)

    def drawn_at(self, width, height, touch=False, is_browser=False):
        """The picture at another size, without the cost of resizing the terminal."""
        usual = self.handheld.capabilities
        self.handheld.capabilities = usual._replace(touch=touch, is_browser=touch or is_browser)
        self.handheld.resize(width, height)
        canvas = frame.draw(self.handheld)
        self.handheld.capabilities = usual
        self.handheld.resize(*self.app.size)
        return canvas

    async def _handled(self):
        """Quicker than the pilot's own waits, which sleep until the processor looks idle."""
        for _ in range(2):
            done = asyncio.Event()
            if self.app.call_later(done.set):
                while not done.is_set() and self.app.is_running:
                    await asyncio.sleep(0)
            if self.waits_for_disk:
                await self.profile.saver.writer.until_done()
            while self.waits_for_disk and isinstance(self.handheld.top, Busy):
                await asyncio.sleep(0.002)

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            await self._handled()
        if not keys:
            await self._handled()

    async def type(self, text):
        await self.press(*text)

    async def click(self, text, down=0):
        y, line = next((y, s) for y, s in reversed([*enumerate(self.lines)]) if text in s)
        await self.click_at(line.index(text), y + down)

    async def click_card(self, card):
        shown = self.app.terminal.shown
        box = next(spot.box for spot in self.canvas.spots if spot.name == card.spoken)
        await self.click_at(shown.left + box.middle, shown.top + box.bottom - 1)

    async def click_at(self, x, y):
        """Click as someone who has had time to see what is there."""
        with patch.object(taps, "REACTION_SECONDS", 0):
            await self.click_blindly(x, y)

    async def click_blindly(self, x, y):
        self.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self._handled()
        await self._handled()

    async def until(self, *wanted):
        deadline = time.monotonic() + PATIENCE
        while (shown := self.text) and not any(text in shown for text in wanted):
            assert self.app.error is None
            assert time.monotonic() < deadline, f"no {wanted} in\n{shown}"
            await asyncio.sleep(0.002)
        return shown

    async def menu(self, title, item):
        await self.press("m")
        await self.click_at(self.lines[2].index(title), 2)
        await self.click_at(
            self.lines[2].index(title),
            next(y for y, s in enumerate(self.lines) if y > 2 and f"│ {item}" in s),
        )


@asynccontextmanager
async def playing(profile, size=(80, 24), **options):
    app = table_app(profile, **options)
    async with app.run_test(size=size) as pilot, AsyncExitStack() as stack:
        yield Player(pilot, stack)


def at_turn(profile):
    """Plays the others' moves until it is the human's turn."""
    while profile.next_turn().view.seat:
        advance(profile, 1)
    return profile
