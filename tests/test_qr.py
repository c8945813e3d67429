"""QR codes, read back from pictures of the screen."""

import asyncio
import json
import re
import sys

import pyte
import pytest
import zxingcpp
from PIL import Image

from hearts_tui.handheld.core.layout import HANDHELD, fit
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.qr import qr_code, qr_lines
from hearts_tui.handheld.drawing.themes import PALETTES
from hearts_tui.terminal.ansi import Painter
from tests.browsers import Phone, serving
from tests.guests import HOST
from tests.helpers import hearts
from tests.screens import in_loop

LINK = "http://192.168.100.200:2324/#k7mq-x2vd-9pwe"
LONG_LINK = "https://hearts.a-rather-long-name.example.org/thursday/#k7mq-x2vd-9pwe"
LIGHT, DARK = ("black", "white"), ("white", "black")
NAMED = {"brightwhite": "white", "white": "silver", "brown": "olive", "brightblack": "gray"}


def shown(output):
    screen = pyte.Screen(*HANDHELD)
    pyte.Stream(screen).feed(output)
    return screen


def scan(screen, own_colours=DARK):
    """What a phone reads from a picture of a terminal."""
    picture = Image.new("RGB", (screen.columns * 6, screen.lines * 12))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            fore, back = map(_colour, (cell.fg, cell.bg), own_colours)
            picture.paste(back, (6 * x, 12 * y, 6 * x + 6, 12 * y + 12))
            if cell.data == "▄":
                picture.paste(fore, (6 * x, 12 * y + 6, 6 * x + 6, 12 * y + 12))
    return [found.text for found in zxingcpp.read_barcodes(picture, try_invert=False)]


def _colour(name, own):
    return own if name == "default" else NAMED.get(name, name if name == "black" else f"#{name}")


@pytest.mark.parametrize("theme", PALETTES)
@pytest.mark.parametrize("depth", ["truecolor", "256", "16"])
def test_a_code_on_the_handheld_scans_in_every_theme(theme, depth):
    room = fit(*HANDHELD).lcd
    for link, terminal in ((LINK, LIGHT), (LONG_LINK, DARK)):
        lcd = Canvas(room.width, room.height)
        lcd.paste(qr_code(link, lcd.box), 0, 0)
        painter = Painter(lcd, HANDHELD, theme, Capabilities(depth))
        assert scan(shown(painter.after(None)), terminal) == [link]


@pytest.mark.parametrize("terminal", [LIGHT, DARK])
def test_a_printed_code_scans_on_a_light_or_a_dark_terminal(terminal):
    assert scan(shown("\r\n".join(qr_lines(LINK))), terminal) == [LINK]


def test_a_code_is_left_out_sooner_than_cut():
    assert qr_code(LINK, Box(0, 0, 60, 16)) is None


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("theme", ["lcd", "backlit"])
@pytest.mark.real_reactions
@in_loop
async def test_a_friend_scans_the_hosts_screen_and_comes_in(theme):
    from tests.terminal import RIGHT, Terminal

    with Terminal(*HOST, "--web", "0", "--theme", theme) as terminal:
        terminal.until("works only on this computer")
        terminal.send("\r")
        links = re.findall(r"http://\S+", terminal.until("QR code"))
        terminal.send(f"b{RIGHT}")
        terminal.until("Invitation: Across")
        terminal.settle()
        assert (len(links), scan(terminal.screen)) == (3, links[1:2])
        port, code = re.fullmatch(r"http://127.0.0.1:(\d+)/#(.+)", links[1]).groups()
        await (await Phone.join(port, code)).give_name("Ada")
        await asyncio.to_thread(terminal.until, "Ada has come in")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@in_loop
async def test_a_clubs_invitation_has_a_link_and_its_code_once_the_page_is_served(home):
    from tests.terminal import Terminal

    assert json.loads(hearts("club", "invite", "Bo", "--json")[1])["link"] is None
    async with serving(home) as served:
        facts = json.loads(hearts("club", "invite", "Cy", "--json")[1])
        assert facts["link"] == f"http://127.0.0.1:{served.web_port}/#{facts['code']}"
    with Terminal("club", "line", "Cy") as terminal:
        assert (terminal.wait(), scan(terminal.screen)) == (0, [facts["link"]])
