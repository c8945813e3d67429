"""The whole picture: the pages on the LCD, a passing notice, and the case around them."""

from rich.cells import cell_len

from hearts_tui.handheld.core.canvas import Box, Canvas, wrap
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.case import Button, encase
from hearts_tui.handheld.core.layout import SMALLEST, Layout
from hearts_tui.handheld.core.themes import Ink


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
    if notice := notice or ("" if layout.rim else trouble):
        _draw_notice(lcd, notice)
    outlined = capabilities.ascii_only or capabilities.depth in ("16", "none") or theme == "clear"
    return encase(lcd, layout, buttons, trouble or "every card is saved", outlined=outlined)


def _draw_notice(lcd: Canvas, text: str) -> None:
    """At the bottom right. It takes the whole row sooner than cover half of what is there."""
    lines = wrap(text, lcd.width - 2)[:3]
    y, x = lcd.height - len(lines), lcd.width - max(map(cell_len, lines)) - 2
    is_in_the_way = "".join(lcd.text[y][max(x - 1, 0) : x + 1]).strip()
    left = 0 if is_in_the_way or len(lines) > 1 else x
    lcd.fill(Box(left, y, lcd.width - left, len(lines)), " ", Ink.INVERSE)
    for row, line in enumerate(lines, y):
        lcd.write(x + 1, row, line, Ink.INVERSE)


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
