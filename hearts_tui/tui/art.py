"""Pictures that several pages share: cards, frames, bars and the logo."""

from collections.abc import Sequence

from hearts_tui.rules.cards import Card
from hearts_tui.text.glyphs import BARS
from hearts_tui.tui.canvas import Box, Canvas
from hearts_tui.tui.themes import Ink, on_card

CARD_WIDTH, CARD_HEIGHT = 5, 4

_HEART = (
    " ##  ## ",
    "########",
    "########",
    " ###### ",
    "  ####  ",
    "   ##   ",
)
_WORD = (
    "##  ##  ######   ####   #####   ######   #####",
    "##  ##  ##      ##  ##  ##  ##    ##    ##    ",
    "######  #####   ##  ##  ##  ##    ##     #### ",
    "##  ##  ##      ######  #####     ##        ##",
    "##  ##  ##      ##  ##  ##  ##    ##        ##",
    "##  ##  ######  ##  ##  ##  ##    ##    ##### ",
)


def card(canvas: Canvas, x: int, y: int, which: Card, *, grey: bool = False, tag: str = "") -> None:
    """A grey card also has a broken outline, for those who cannot see the grey."""
    edge, across, down = (Ink.GREY_CARD, "┄", "┆") if grey else (Ink.CARD, "─", "│")
    canvas.write(x, y, f"╭{across * 3}╮", edge)
    canvas.write(x, y + 1, f"{down}   {down}", edge)
    canvas.write(x, y + 2, f"{down}   {down}", edge)
    canvas.write(x, y + 3, f"╰{tag or across * 3}╯", edge)
    ink = edge if grey else on_card(which.suit)
    canvas.write(x + 1, y + 1, which.index_mark, ink)
    canvas.write(x + 2, y + 2, which.suit.symbol, ink)


def frame(canvas: Canvas, box: Box) -> None:
    """An empty panel with a shadow. A click on it goes no further."""
    canvas.fill(Box(box.right, box.y + 1, 1, box.height), "▒", Ink.SHADOW)
    canvas.fill(Box(box.x + 1, box.bottom, box.width, 1), "▒", Ink.SHADOW)
    inside = box.width - 2
    canvas.write(box.x, box.y, f"╭{'─' * inside}╮")
    for y in range(box.y + 1, box.bottom - 1):
        canvas.write(box.x, y, f"│{' ' * inside}│")
    canvas.write(box.x, box.bottom - 1, f"╰{'─' * inside}╯")
    canvas.on_click(box, lambda: None)


def bars(canvas: Canvas, box: Box, values: Sequence[float], top: float, ink: Ink) -> None:
    """A bar for each value, or for an even sample of them if there are too many."""
    step = -(-len(values) // box.width)
    values = values[::-step][::-1]
    width = min(box.width // len(values), 3)
    for column, value in enumerate(values):
        eighths = max(round(8 * box.height * value / max(top, 1)), 1)
        for row in range(box.height):
            block = BARS[min(max(eighths - 8 * row, 0), 8)]
            bar = block * (width - (width > 2))
            canvas.write(box.x + column * width, box.bottom - 1 - row, bar, ink)


def progress(done: float, width: int) -> str:
    return ("█" * int(done * width)).ljust(width, "░")


def logo(canvas: Canvas, middle: int, y: int, *, ascii_only: bool) -> None:
    """Three rows of half blocks or, in ASCII, the bare word."""
    if ascii_only:
        canvas.centre(middle, y + 1, "<3  H E A R T S", Ink.BOLD)
        return
    x = middle - (len(_HEART[0]) + 3 + len(_WORD[0])) // 2
    for pixels, ink in ((_HEART, Ink.RED), (_WORD, Ink.TEXT)):
        for row in range(3):
            pairs = zip(pixels[2 * row], pixels[2 * row + 1], strict=True)
            blocks = (" ▄▀█"[2 * (upper == "#") + (lower == "#")] for upper, lower in pairs)
            canvas.write(x, y + row, "".join(blocks), ink)
        x += len(pixels[0]) + 3
