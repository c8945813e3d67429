"""The whole picture: the pages on the LCD, a passing notice, and the case around them."""

from rich.cells import cell_len

from hearts_tui.handheld.bezel import Button, encase
from hearts_tui.handheld.canvas import Box, Canvas, shorten, wrap
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.layout import SMALLEST, Layout
from hearts_tui.handheld.themes import Ink


def framed(
    lcd: Canvas,
    layout: Layout,
    capabilities: Capabilities,
    theme: str,
    buttons: list[Button],
    notice: str,
    *,
    is_saved: bool,
) -> Canvas:
    trouble = "" if is_saved else "NOT SAVED"
    if notice := notice or ("" if layout.has_case else trouble):
        _draw_notice(lcd, f" {shorten(notice, lcd.width - 2)} ")
    outlined = capabilities.ascii_only or capabilities.depth in ("16", "none") or theme == "clear"
    return encase(lcd, layout, buttons, trouble or "every card is saved", outlined=outlined)


def _draw_notice(lcd: Canvas, text: str) -> None:
    """It takes the whole row sooner than cut a sentence in two."""
    y, x = lcd.height - 1, lcd.width - cell_len(text)
    if "".join(lcd.text[y][max(x - 1, 0) : x + 1]).strip():
        lcd.fill(Box(0, y, x), " ", Ink.INVERSE)
    lcd.write(x, y, text, Ink.INVERSE)


def too_small(width: int, height: int, *, is_guest: bool) -> Canvas:
    plain = "come back with ssh -T" if is_guest else "run hearts --plain"
    canvas = Canvas(width, height, Ink.DESK)
    notice = (
        f"This terminal is too small: it is {width}x{height}, and Hearts needs "
        f"{SMALLEST[0]}x{SMALLEST[1]}. Make it larger, or press q and {plain}."
    )
    lines = wrap(notice, max(min(width - 2, 50), 2))
    for row, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
        canvas.centre(width // 2, row, line, Ink.DESK)
    return canvas
