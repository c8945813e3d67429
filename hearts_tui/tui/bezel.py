"""The case around the LCD, and its row of buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts_tui.tui.canvas import Action, Box, Canvas
from hearts_tui.tui.themes import Ink

WIDTH, HEIGHT = 80, 24
LCD = Box(2, 2, 76, 19)
_BUTTON_ROW = 22


class Button(NamedTuple):
    key: str
    label: str
    action: Action


def encase(lcd: Canvas, buttons: Sequence[Button], motto: str, *, outlined: bool) -> Canvas:
    """`outlined` draws the case in lines, for terminals that cannot fill it with a dark grey."""
    case = Canvas(WIDTH, HEIGHT, Ink.CASE)
    inside = WIDTH - 2
    if outlined:
        case.fill(Box(0, 0, 1, HEIGHT), "│", Ink.CASE)
        case.fill(Box(WIDTH - 1, 0, 1, HEIGHT), "│", Ink.CASE)
        case.write(0, 0, f"╭{'─' * inside}╮", Ink.CASE)
        case.write(0, LCD.bottom, f"├{'─' * inside}┤", Ink.CASE)
        case.write(0, HEIGHT - 1, f"╰{'─' * inside}╯", Ink.CASE)
    else:
        case.write(0, 0, f" {'▄' * inside} ", Ink.RIM)
        case.write(0, HEIGHT - 1, f" {'▀' * inside} ", Ink.RIM)
    case.write(case.write(LCD.x + 1, 1, "H E A R T S", Ink.BRAND), 1, "  pocket series", Ink.CASE)
    case.right(LCD.right - 1, 1, motto, Ink.CASE)
    case.paste(lcd, LCD.x, LCD.y)
    _draw_buttons(case, buttons)
    return case


def _draw_buttons(case: Canvas, buttons: Sequence[Button]) -> None:
    needed = sum(len(button.key) + len(button.label) + 4 for button in buttons) - 1
    pad = " " if needed <= LCD.width else ""
    x = LCD.x
    for button in buttons:
        start = x
        x = case.write(x, _BUTTON_ROW, pad + button.key, Ink.BUTTON_KEY)
        x = case.write(x, _BUTTON_ROW, f" {button.label}{pad}", Ink.BUTTON)
        case.on_click(Box(start, _BUTTON_ROW, x - start), button.action)
        x += 1
