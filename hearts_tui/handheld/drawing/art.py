"""Pictures that several pages share: bitmaps, frames, bars and the logo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count

from rich.cells import cell_len

from hearts_tui.handheld.artwork import bitmaps
from hearts_tui.handheld.artwork.sheets import Bitmap
from hearts_tui.handheld.drawing.box import Box, Place
from hearts_tui.handheld.drawing.canvas import Canvas, Sprite
from hearts_tui.handheld.drawing.themes import RAISED, Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import wrap
from hearts_tui.text.glyphs import BARS, QUARTERS


@cache
def _block(pixels: str) -> tuple[str, str, str]:
    """Return the block character for four pixels, and its foreground and background.

    Those are the two commonest kinds of pixel. The blank is never the foreground, unless all four
    are blank.
    """
    kinds = [kind for kind, _ in Counter(pixels).most_common(2)]
    back, fore = sorted((kinds[0], kinds[-1]), key=lambda kind: kind != ".")
    bits = sum(1 << place for place, kind in enumerate(pixels) if kind == fore)
    return QUARTERS[bits], fore, "." if fore == back else back


def bitmap(canvas: Canvas, x: int, y: int, picture: Bitmap, tones: Mapping[str, Tone]) -> None:
    holds = canvas.open_region.box.holds
    for row, upper, lower in zip(count(y), picture[::2], picture[1::2]):
        for column, at in enumerate(range(0, len(upper), 2), x):
            block, fore, back = _block(upper[at : at + 2] + lower[at : at + 2])
            if fore != "." and holds(column, row):
                canvas.text[row][column] = block
                canvas.inks[row][column] = mix(tones[fore], tones[back])
            elif fore != ".":
                canvas.lost.append(f"a pixel at {column}, {row}")


def fine_picture(canvas: Canvas, box: Box, picture: Bitmap, name: str = "") -> None:
    """Lay a picture in fine dots over the box. One that has a name slides when it moves."""
    place = box.fitting(len(picture[0]), len(picture))
    canvas.sprites.append(Sprite(name or f"picture at {box[:2]}", box, place, picture))


def label(canvas: Canvas, box: Box, text: str, ink: Ink) -> None:
    """Write the text in the middle of the box. A browser centres it exactly, as a tile."""
    if canvas.is_fine:
        place = Place(box.x + 0.05, box.y + 0.05, box.width - 0.1, box.height - 0.1)
        canvas.sprites.append(Sprite(f"label at {box[:2]}", box, place, (), ink, text, text))
    else:
        canvas.write(box.middle - cell_len(text) // 2, box.y, text, ink)


def frame(canvas: Canvas, box: Box) -> None:
    """Draw an empty panel with a shadow. A click on it does not reach what lies beneath."""
    if box.width < canvas.width:
        for y in range(max(box.y, 0), min(box.bottom + 1, canvas.height)):
            _rub_out(canvas, y, range(box.x if y == box.bottom else box.x - 1, -1, -1))
            _rub_out(canvas, y, range(box.right + 1 if y > box.y else box.right, canvas.width))
        canvas.fill(Box(box.right, box.y + 1, 1, box.height - 1), "█", Ink.SHADOW)
        canvas.write(box.x + 1, box.bottom, "▀" * box.width, Ink.SHADOW)
    inside = box.width - 2
    canvas.cover(box)
    canvas.write(box.x, box.y, f"╭{'─' * inside}╮")
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, f"│{' ' * inside}│")
    canvas.write(box.x, box.bottom - 1, f"╰{'─' * inside}╯")
    canvas.on_click(box, lambda: None)


def title_bar(lcd: Canvas, title: str, air: int = 0) -> Box:
    """Draw a title across the top of a page that fills the LCD, and return the rest of the LCD."""
    lines = wrap(title, lcd.width - 2)
    bar, rest = lcd.box.cut_top(len(lines) + 2 * air)
    with lcd.region("title", bar):
        lcd.fill(bar, " ", Ink.INVERSE)
        for y, line in enumerate(lines, air):
            lcd.centre(bar.middle, y, line, Ink.INVERSE)
    return rest


def thicken(canvas: Canvas, row: Box) -> None:
    """Add half a row above and beneath a line of inverse text, so that it looks a finger high."""
    for y, half in ((row.y - 1, "▄"), (row.bottom, "▀")):
        if all(canvas.is_blank(x, y) for x in range(row.x, row.right)):
            canvas.write(row.x, y, half * row.width)


def _rub_out(canvas: Canvas, y: int, columns: range) -> None:
    """Take away the words that run on from under a frame, up to the first wide gap."""
    gap = 0
    for x in columns:
        text, ink = canvas.text[y][x], canvas.inks[y][x]
        gap = gap + 1 if text == " " else 0
        if gap > 1 or text == "│" or ink.back not in (Tone.GLASS, Tone.INK) or ink.fore in RAISED:
            return
        canvas.write(x, y, " ")


def bars(canvas: Canvas, box: Box, values: Sequence[float], top: float, ink: Ink) -> None:
    """Draw a bar for each value, or for an even sample of them if there are too many."""
    step = -(-len(values) // box.width)
    values = values[::-step][::-1]
    width = min(box.width // len(values), max(box.height // 3, 3))
    for column, value in enumerate(values):
        eighths = max(round(8 * box.height * value / max(top, 1)), 1)
        for row in range(box.height):
            block = BARS[min(max(eighths - 8 * row, 0), 8)]
            bar = block * (width - 1 if width > 2 else width)
            canvas.write(box.x + column * width, box.bottom - 1 - row, bar, ink)


def progress(done: float, width: int) -> str:
    return ("█" * int(done * width)).ljust(width, "░")


def logo(canvas: Canvas, middle: int, y: int, scale: int = 1) -> None:
    """Draw the logo, three rows high times the scale. In ASCII it is just the word."""
    if not canvas.has_pixels:
        canvas.centre(middle, y + 1, "<3  H E A R T S", Ink.BOLD)
        return
    heart = bitmaps.enlarged(bitmaps.LOGO_HEART, scale, scale)
    word = bitmaps.enlarged(bitmaps.LOGO_WORD, 2 * scale, scale)
    gap = 2 * scale
    if len(heart[0]) + len(word[0]) + 2 * gap > 2 * (canvas.width - 8):
        word, gap = bitmaps.LOGO_WORD, 1
    x = middle - (len(heart[0]) + len(word[0]) + 2 * gap) // 4
    bitmap(canvas, x, y, heart, {".": Tone.GLASS, "#": Tone.RED})
    bitmap(canvas, x + len(heart[0]) // 2 + gap, y, word, {".": Tone.GLASS, "#": Tone.INK})
