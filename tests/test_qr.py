"""QR codes, read back from pictures of the screen."""

import pyte
import pytest
import zxingcpp
from PIL import Image

from hearts_tui.handheld.canvas import Box, Canvas
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.layout import HANDHELD, fit
from hearts_tui.handheld.qr import qr_code, qr_lines
from hearts_tui.handheld.themes import PALETTES
from hearts_tui.terminal.ansi import Painter

LINK = "http://192.168.100.200:2324/#k7mq-x2vd-9pwe"
LONG_LINK = "https://hearts.a-rather-long-name.example.org/thursday/#k7mq-x2vd-9pwe"
LIGHT, DARK = ("black", "white"), ("white", "black")
NAMED = {"brightwhite": "white", "white": "silver", "brown": "olive", "brightblack": "gray"}


def scan(output, own_colours=DARK):
    """What a phone reads from an 80x24 terminal that has been sent this."""
    screen = pyte.Screen(*HANDHELD)
    pyte.Stream(screen).feed(output)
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
        assert scan(Painter(lcd, HANDHELD, theme, Capabilities(depth)).after(None), terminal) == [
            link
        ]


@pytest.mark.parametrize("terminal", [LIGHT, DARK])
def test_a_printed_code_scans_on_a_light_or_a_dark_terminal(terminal):
    assert scan("\r\n".join(qr_lines(LINK)), terminal) == [LINK]


def test_a_code_is_left_out_sooner_than_cut():
    assert qr_code(LINK, Box(0, 0, 60, 16)) is None
