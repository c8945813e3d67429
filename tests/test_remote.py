"""A guest's terminal, driven with no connection."""

import asyncio
import shutil
import subprocess
import time
from contextlib import asynccontextmanager
from itertools import combinations
from random import Random

import pyte
import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.startup import new_handheld
from hearts_tui.handheld.table.hand import Selection, draw_hand
from hearts_tui.handheld.table.regions import Needs, table_regions
from hearts_tui.rules.cards import parse_cards
from hearts_tui.terminal.ansi import Painter
from hearts_tui.terminal.remote import RemoteTerminal
from tests.screens import in_loop

CLICKS = 1000 << 5  # as pyte keeps a private mode


class Notepad(Page):
    """Shows what it has heard."""

    def __init__(self, handheld):
        super().__init__(handheld)
        self.heard, self.drawn = [], 0

    def draw(self, lcd):
        self.drawn += 1
        lcd.write(0, 0, f"Heard: {' '.join(self.heard)}.")
        lcd.write(0, 2, "Here")
        lcd.on_click(Box(0, 2, 4), lambda: self.heard.append("click"))

    def cursor_keys(self):
        return {"!": lambda: 1 / 0}

    def actions(self):
        return []

    def other_key(self, key):
        self.heard.append(key)


class Guest:
    def __init__(self, home, size=(80, 24)):
        self.screen, self.sent = pyte.Screen(*size), ""
        self._stream = pyte.Stream(self.screen)
        self.terminal = RemoteTerminal(lambda: True, self._write, Capabilities(), size)
        self._profile, self.ended = HomeProfile(home), []

    def plug_in(self):
        handheld = new_handheld(self.terminal, self._profile, Capabilities(), Speaker(None))
        self.page = Notepad(handheld)
        self.terminal.plug_in(handheld, self.ended.append, lambda: handheld.open(self.page))

    def _write(self, text):
        self.sent += text
        self._stream.feed(text)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def until(self, wanted):
        async with asyncio.timeout(20):
            while wanted not in self.text:
                await asyncio.sleep(0.002)


@asynccontextmanager
async def guest(home):
    visitor = Guest(home)
    visitor.plug_in()
    await visitor.until("Heard")
    await asyncio.sleep(0)
    yield visitor
    visitor.terminal.unplug()


@in_loop
async def test_a_key_is_answered_before_anything_else_and_with_only_what_changed(home):
    async with guest(home) as visitor:
        visitor.sent = ""
        visitor.terminal.feed(b"x")
        assert "Heard: x." in visitor.text
        assert len(visitor.sent) < 70


@in_loop
async def test_keys_that_come_before_the_first_page_wait_for_it(home):
    visitor = Guest(home)
    visitor.terminal.feed(b"xy\x1az\x1b")
    visitor.plug_in()
    await visitor.until("Heard: x y z escape.")


@pytest.mark.parametrize("key", [b"\x03", b"\x11"])
@in_loop
async def test_quitting_gives_the_terminal_back(home, key):
    async with guest(home) as visitor:
        visitor.terminal.feed(key)
        assert visitor.ended == [None]
        visitor.terminal.stop("Goodbye")
        assert visitor.sent.endswith("\x1b[?1049lGoodbye\r\n")
        assert visitor.screen.mode == pyte.Screen(1, 1).mode


@in_loop
async def test_a_click_lands_where_it_is_seen_at_any_size(home):
    async with guest(home) as visitor:
        visitor.screen.resize(27, 95)
        visitor.screen.reset()
        visitor.terminal.resize(95, 27)
        await visitor.until("Here")
        y, line = next(row for row in enumerate(visitor.screen.display) if "Here" in row[1])
        for x in (line.index("Here"), line.index("Here") + 1):  # one just outside
            visitor.terminal.feed(f"\x1b[<0;{x};{y + 1}M\x1b[<0;{x};{y + 1}m".encode())
        visitor.terminal.feed(b"\x1b[<65;1;1M")
        await visitor.until("Heard: click down.")


@in_loop
async def test_the_mouse_is_left_to_the_terminal_while_there_is_text_to_select(home):
    async with guest(home) as visitor:
        assert CLICKS in visitor.screen.mode
        visitor.page.selectable = True
        visitor.terminal.feed(b"x")
        assert CLICKS not in visitor.screen.mode


@in_loop
async def test_an_error_ends_one_screen_and_no_other(home):
    async with guest(home) as unlucky, guest(home) as other:
        unlucky.terminal.feed(b"!")
        assert [type(error) for error in unlucky.ended] == [ZeroDivisionError]
        other.terminal.feed(b"x")
        assert "Heard: x." in other.text


@in_loop
async def test_frames_that_pile_up_merge_and_the_last_is_shown(home):
    async with guest(home) as visitor:
        for frame in range(200):
            visitor.page.heard = [str(frame)]
            visitor.terminal.redraw()
            if frame % 10 == 0:
                await asyncio.sleep(0)
        await visitor.until("Heard: 199.")
        assert visitor.page.drawn <= 22


def painted(canvas, size=(30, 3)):
    return Painter(canvas, size, "lcd", Capabilities())


def visible(screen):
    """A blank shows only its background."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in cells]


def test_painting_only_the_changes_gives_the_same_screen_as_painting_afresh():
    random, screen, old = Random(1), pyte.Screen(30, 3), None
    inks = Ink.RED, Ink.TEXT, Ink.INVERSE, Ink.FAINT
    for _ in range(200):
        canvas = Canvas(26, 3)
        if old:
            canvas.paste(old.canvas, 0, 0)
        word = random.choice(["Ada", "     ", "10♥", "王小明", "Zoë", " " * 20])
        canvas.write(random.randrange(26), random.randrange(3), word, random.choice(inks))
        fresh, new = pyte.Screen(30, 3), painted(canvas)
        pyte.Stream(screen).feed(new.after(old))
        pyte.Stream(fresh).feed(new.after(None))
        assert visible(screen) == visible(fresh)
        old = new


@pytest.mark.skipif(not shutil.which("tmux"), reason="it needs tmux")
def test_no_name_moves_what_stands_beside_it_in_tmux(tmp_path):
    names = ["Ada", "प्रिया", "Zoë ❤️", "👩‍👩‍👧 Bo", "🇳🇴 Kai", "王小明", "น้ำ"]
    canvas = Canvas(30, len(names))
    for y, name in enumerate(names):
        canvas.write(1, y, name)
        canvas.write(14, y, "|")
    painter = painted(canvas, (30, len(names)))
    # The probe overwrites the bar only if the bar is in its own column.
    probe = "".join(f"\x1b[{y + 1};15H#" for y in range(len(names)))
    (tmp_path / "picture").write_text(painter.after(None) + probe, "utf-8")
    tmux = "tmux", "-u", "-f", "/dev/null", "-S", str(tmp_path / "socket")
    subprocess.run(
        [*tmux, "new", "-d", "-x30", "-y9", "cat picture; sleep 20"], cwd=tmp_path, check=True
    )
    try:
        deadline, shown = time.monotonic() + 20, ""
        while shown.count("#") < len(names) and time.monotonic() < deadline:
            shown = subprocess.check_output([*tmux, "capture-pane", "-p"], encoding="utf-8")
    finally:
        subprocess.run([*tmux, "kill-server"], check=True)
    assert (shown.count("#"), shown.count("|")) == (len(names), 0)
    assert "प्रिया" in shown


@pytest.mark.parametrize("size", [(110, 32), (200, 60)])
def test_a_move_of_the_arrow_takes_under_3_kb_even_between_court_cards(size):
    layout, most = fit(*size), 0
    rack = table_regions(layout, Needs(4)).rack
    for pair in combinations(parse_cards("TS JC QC KC JD QD KD JS QS KS JH QH KH TH"), 2):
        painters = []
        for arrow in pair:
            draw_hand(lcd := Lcd(layout), rack, pair, Selection(arrow))
            painters.append(painted(lcd, size))
        most = max(most, len(painters[1].after(painters[0]).encode()))
    assert most <= 3000


@in_loop
async def test_each_picture_leaves_the_terminal_in_its_own_colours(home):
    async with guest(home) as visitor:
        visitor.terminal.feed(b"x")
        assert visitor.screen.cursor.attrs[1:3] == ("default", "default")
