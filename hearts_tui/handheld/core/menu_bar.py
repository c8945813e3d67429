"""The menu bar, and the open menu beneath it."""

from collections.abc import Callable, Sequence
from functools import partial

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Box, Canvas, shorten
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.themes import Ink


def draw_bar(lcd: Canvas, titles: Sequence[str], chosen: int, show: Callable[[int], object]) -> int:
    """Gives the column at which the chosen title begins."""
    bar = Box(0, 0, lcd.width, 3 if lcd.touch and lcd.is_narrow else lcd.pitch)
    spare = (lcd.width - sum(map(len, titles))) // len(titles)
    margin = spare if lcd.touch or lcd.is_narrow else 2
    gap = 0 if lcd.touch or lcd.is_narrow else 1
    lcd.fill(bar, " ", Ink.INVERSE)
    x = start = gap
    for number, title in enumerate(titles):
        tab = Box(x, 0, len(title) + margin, bar.height)
        ink = Ink.BOLD if number == chosen else Ink.INVERSE
        lcd.fill(tab, " ", ink)
        lcd.write(x + margin // 2, bar.height // 2, title, ink)
        lcd.on_click(tab, partial(show, number), f"{title} menu")
        x, start = tab.right + gap, x if number == chosen else start
    return start


def draw_items(lcd: Canvas, x: int, items: Sequence[Button], cursor: int) -> None:
    """They drop from their title. For a finger they fill the LCD, in columns if they must."""
    if lcd.touch:
        room = lcd.box.inset(1).below(4 if lcd.is_narrow else 3)
        lcd.fill(lcd.box.below(room.y - 1))
        columns = -(-2 * len(items) // (room.height // 2 * 2))
        rows = -(-len(items) // columns)
        width, pitch = room.width // columns, 2
    else:
        width, rows, pitch = max(len(item.label) for item in items) + 6, len(items), 1
        room = Box(min(x, lcd.width - width - 3) + 1, 2, width, rows)
        art.frame(lcd, Box(room.x - 1, 1, width + 2, rows + 2))
    for number, item in enumerate(items):
        box = Box(room.x + number // rows * width, room.y + number % rows * pitch, width, pitch)
        _draw_item(lcd, box, item, is_here=number == cursor and not lcd.touch)


def _draw_item(lcd: Canvas, box: Box, item: Button, *, is_here: bool) -> None:
    ink = Ink.INVERSE if is_here else Ink.TEXT if item.action else Ink.FAINT
    label = shorten(item.label if item.action else f"({item.label})", box.width - 3)
    key = "" if not item.action else "▸" if lcd.touch else item.key
    lcd.write(box.x, box.y, f" {label:{box.width - 3}}{key:2}", ink)
    if lcd.touch:
        lcd.write(box.x + 1, box.y + 1, "─" * (box.width - 2), Ink.SHADOW)
    if item.action:
        lcd.on_click(box, item.action, item.label)
