"""The menu bar, and the open menu beneath it."""

from collections.abc import Callable, Sequence
from functools import partial

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrap


def draw_bar(lcd: Lcd, titles: Sequence[str], chosen: int, show: Callable[[int], object]) -> int:
    """Draw the titles, and return the column at which the chosen one begins."""
    bar = Box(0, 0, lcd.width, lcd.layout.menu_bar_rows)
    spare = (lcd.width - sum(map(len, titles))) // len(titles)
    margin, gap = (spare, 0) if lcd.touch or spare < 4 else (2, 1)
    x = start = gap
    with lcd.region("menu bar", bar):
        lcd.cover(bar, Ink.INVERSE)
        for number, title in enumerate(titles):
            tab = Box(x, 0, len(title) + margin, bar.height)
            ink = Ink.BOLD if number == chosen and len(titles) > 1 else Ink.INVERSE
            lcd.fill(tab, " ", ink)
            lcd.write(x + margin // 2, bar.height // 2, title, ink)
            lcd.on_click(tab, partial(show, number), f"{title} menu")
            x, start = tab.right + gap, x if number == chosen else start
    return start


def draw_items(
    lcd: Lcd, x: int, items: Sequence[Action], cursor: int, choose: Callable[[Action], object]
) -> None:
    """Draw the items beneath their title. For a finger they fill the LCD, in columns if need be."""
    last_row, beneath = lcd.box.cut_bottom(1)
    lcd.notice_rooms = (last_row,)
    beneath = beneath.below(lcd.layout.menu_bar_rows)
    if lcd.touch:
        lcd.cover(lcd.box.below(beneath.y))
        room, pitch = beneath.inset(1).cut_top(1)[1], lcd.pitch
        columns = -(-len(items) // (room.height // pitch))
        width, rows = room.width // columns, -(-len(items) // columns)
    else:
        width, rows, pitch = max(len(item.label) for item in items) + 6, len(items), 1
        room = Box(min(x, lcd.width - width - 3) + 1, beneath.y + 1, width, rows)
        art.frame(lcd, Box(room.x - 1, beneath.y, width + 2, rows + 2))
    with lcd.region("menu", room):
        for number, item in enumerate(items):
            box = Box(room.x + number // rows * width, room.y + number % rows * pitch, width, pitch)
            _draw_item(lcd, box, item, is_here=number == cursor and not lcd.touch)
            if not item.why_not:
                lcd.on_click(box, partial(choose, item), item.label)


def _draw_item(lcd: Lcd, box: Box, item: Action, *, is_here: bool) -> None:
    ink = Ink.INVERSE if is_here else Ink.FAINT if item.why_not else Ink.TEXT
    label, *more = wrap(f"({item.label})" if item.why_not else item.label, box.width - 3)
    key = "" if item.why_not else "▸" if lcd.touch else item.key
    lcd.write(box.x, box.y, f" {label:{box.width - 3}}{key:2}", ink)
    if more:
        lcd.write(box.x + 1, box.y + 1, " ".join(more), ink)
    elif lcd.touch:
        lcd.write(box.x + 1, box.y + 1, "─" * (box.width - 2), Ink.SHADOW)
