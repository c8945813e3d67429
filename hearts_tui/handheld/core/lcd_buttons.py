"""Buttons that stand on the LCD itself."""

from collections.abc import Sequence

from rich.cells import cell_len

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.themes import Ink


def caption(lcd: Canvas, button: Button) -> str:
    """A finger needs no key."""
    return f"  {button.label}  " if lcd.touch else f" {button.key} {button.label} "


def draw_answer(lcd: Canvas, x: int, y: int, button: Button) -> int:
    """Gives the column after it."""
    return draw_button(lcd, x, y, caption(lcd, button), button.action, button.label)


def draw_button(
    lcd: Canvas, x: int, y: int, label: str, action: Action | None, name: str = ""
) -> int:
    """Inverse text to click. By touch it needs a blank row above and beneath it."""
    row = Box(x, y, cell_len(label))
    if action:
        top = min(y, lcd.height - lcd.pitch)
        lcd.on_click(Box(x, top, row.width, lcd.pitch), action, name or label.strip())
    if action and lcd.touch:
        art.thicken(lcd, row)
    return lcd.write(x, y, label, Ink.INVERSE if action else Ink.FAINT)


def answers_width(lcd: Canvas, answers: Sequence[Button]) -> int:
    return sum(len(caption(lcd, answer)) + 1 for answer in answers) - 1


def draw_answers(lcd: Canvas, middle: int, y: int, answers: Sequence[Button]) -> None:
    x = middle - answers_width(lcd, answers) // 2
    for answer in answers:
        x = draw_answer(lcd, x, y, answer) + 1


def draw_flowing(lcd: Canvas, room: Box, buttons: Sequence[Button]) -> int:
    """From the left, on as many rows as they need. Gives the row after them."""
    x, y = room.x, room.y
    for button in buttons:
        if x > room.x and x + len(caption(lcd, button)) > room.right:
            x, y = room.x, y + (2 if lcd.height > 20 else 1)
        x = draw_answer(lcd, x, y, button) + 1
    return y + 1
