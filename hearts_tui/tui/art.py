"""Pictures that several pages share: bitmaps, frames, bars and the logo."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from hearts_tui.text.glyphs import BARS, QUARTERS
from hearts_tui.tui import bitmaps
from hearts_tui.tui.canvas import Box, Canvas
from hearts_tui.tui.themes import Ink, Tone, mix


@cache
def _cells(picture: bitmaps.Bitmap) -> list[tuple[int, int, str, str, str]]:
    """Each cell's place, its block and its two kinds of pixel. The blank kind is never in front."""
    cells = []
    for y in range(len(picture) // 2):
        for x in range(len(picture[0]) // 2):
            pixels = "".join(row[2 * x : 2 * x + 2] for row in picture[2 * y : 2 * y + 2])
            kinds = [kind for kind, _ in Counter(pixels).most_common(2)]
            back, fore = sorted((kinds[0], kinds[-1]), key=lambda kind: kind != ".")
            if fore == back:
                back = "."
            bits = sum(1 << place for place, kind in enumerate(pixels) if kind == fore != ".")
            cells += [(x, y, QUARTERS[bits], fore, back)] * bool(bits)
    return cells


def bitmap(
    canvas: Canvas, x: int, y: int, picture: bitmaps.Bitmap, tones: Mapping[str, Tone]
) -> None:
    for across, down, block, fore, back in _cells(picture):
        canvas.write(x + across, y + down, block, mix(tones[fore], tones[back]))


def frame(canvas: Canvas, box: Box) -> None:
    """An empty panel with a shadow. A click on it goes no further."""
    for y in range(max(box.y, 0), min(box.bottom + 1, canvas.height)):
        _rub_out(canvas, y, range(box.x - 1 + (y == box.bottom), -1, -1))
        _rub_out(canvas, y, range(box.right + (y > box.y), canvas.width))
    canvas.fill(Box(box.right, box.y + 1, 1, box.height - 1), "█", Ink.SHADOW)
    canvas.write(box.x + 1, box.bottom, "▀" * box.width, Ink.SHADOW)
    inside = box.width - 2
    canvas.write(box.x, box.y, f"╭{'─' * inside}╮")
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, f"│{' ' * inside}│")
    canvas.write(box.x, box.bottom - 1, f"╰{'─' * inside}╯")
    canvas.on_click(box, lambda: None)


def _rub_out(canvas: Canvas, y: int, columns: range) -> None:
    """Take away the words that run on from under a frame, up to the first wide gap."""
    gap = 0
    for x in columns:
        text, ink = canvas.text[y][x], canvas.inks[y][x]
        gap = gap + 1 if text == " " else 0
        if (
            gap > 1
            or text == "│"
            or ink.back not in (Tone.GLASS, Tone.INK)
            or ink.fore is Tone.FACE
        ):
            return
        canvas.write(x, y, " ")


def bars(canvas: Canvas, box: Box, values: Sequence[float], top: float, ink: Ink) -> None:
    """A bar for each value, or for an even sample of them if there are too many."""
    step = -(-len(values) // box.width)
    values = values[::-step][::-1]
    width = min(box.width // len(values), max(box.height // 3, 3))
    for column, value in enumerate(values):
        eighths = max(round(8 * box.height * value / max(top, 1)), 1)
        for row in range(box.height):
            block = BARS[min(max(eighths - 8 * row, 0), 8)]
            bar = block * (width - (width > 2))
            canvas.write(box.x + column * width, box.bottom - 1 - row, bar, ink)


def progress(done: float, width: int) -> str:
    return ("█" * int(done * width)).ljust(width, "░")


def logo(canvas: Canvas, middle: int, y: int, *, ascii_only: bool, scale: int = 1) -> None:
    """Three rows of blocks, times the scale, or in ASCII the bare word."""
    if ascii_only:
        canvas.centre(middle, y + 1, "<3  H E A R T S", Ink.BOLD)
        return
    heart = bitmaps.enlarged(bitmaps.LOGO_HEART, scale, scale)
    word = bitmaps.enlarged(bitmaps.LOGO_WORD, 2 * scale, scale)
    x = middle - (len(heart[0]) + len(word[0]) + 4 * scale) // 4
    bitmap(canvas, x, y, heart, {".": Tone.GLASS, "#": Tone.RED})
    bitmap(canvas, x + len(heart[0]) // 2 + 2 * scale, y, word, {".": Tone.GLASS, "#": Tone.INK})
