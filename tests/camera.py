"""Turns a screen into a picture. It needs Pillow and the DejaVu Sans Mono font."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from hearts_tui.text.glyphs import BARS, QUARTERS

WIDTH, HEIGHT = 10, 20
_STRIPS = {"▏": 1 / 8, "▊": 3 / 4}


@cache
def _font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16.6)


@cache
def _cell(text, fore, back, bold):
    """Blocks and lines are drawn to the edges of the cell, as terminals draw them."""
    cell = Image.new("RGB", (WIDTH, HEIGHT), back)
    if text in QUARTERS:
        for corner in range(4):
            x, y = corner % 2 * WIDTH // 2, corner // 2 * HEIGHT // 2
            if QUARTERS.index(text) >> corner & 1:
                cell.paste(fore, (x, y, x + WIDTH // 2, y + HEIGHT // 2))
    elif text in BARS:
        cell.paste(fore, (0, HEIGHT - HEIGHT * BARS.index(text) // 8, WIDTH, HEIGHT))
    elif text in _STRIPS:
        cell.paste(fore, (0, 0, round(WIDTH * _STRIPS[text]), HEIGHT))
    else:
        ImageDraw.Draw(cell).text((0, 0), text, fore, _font(bold))
    return cell


def photograph(rows):
    """Each cell of the rows is its text, its two colours and whether it is bold."""
    picture = Image.new("RGB", (len(rows[0]) * WIDTH, len(rows) * HEIGHT))
    for y, row in enumerate(rows):
        for x, (text, *manner) in enumerate(row):
            picture.paste(_cell(text or " ", *manner), (x * WIDTH, y * HEIGHT))
    return picture
