"""The case around the LCD, and its row of buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from hearts_tui.handheld.canvas import Action, Box, Canvas
from hearts_tui.handheld.layout import Layout
from hearts_tui.handheld.themes import Ink, Tone, mix

_RIM = mix(Tone.CASE, Tone.DESK)
_BRAND = mix(Tone.LETTERING, Tone.CASE, bold=True)
_KEY = mix(Tone.BUTTON_TEXT, Tone.BUTTON, bold=True)
_LABEL = mix(Tone.BUTTON_TEXT, Tone.BUTTON)


class Button(NamedTuple):
    """With no action it is dimmed, and keeps its place."""

    key: str
    label: str
    action: Action | None


def encase(
    lcd: Canvas, layout: Layout, buttons: Sequence[Button], motto: str, *, outlined: bool
) -> Canvas:
    """`outlined` draws the case in lines, for terminals that cannot fill it with a dark grey."""
    case, glass = Canvas(layout.width, layout.height, Ink.CASE), layout.lcd
    if layout.has_case:
        (_outline if outlined else _mould)(case, glass)
        end = case.write(glass.x + 1, 1, "H E A R T S", _BRAND)
        case.write(end, 1, "  pocket series", Ink.CASE)
        case.right(glass.right - 1, 1, motto, Ink.CASE)
    case.paste(lcd, glass.x, glass.y)
    _draw_buttons(case, Box(glass.x, glass.bottom + layout.has_case, glass.width), buttons)
    return case


def _mould(case: Canvas, glass: Box) -> None:
    case.write(0, 0, f" {'▄' * (case.width - 2)} ", _RIM)
    case.write(0, case.height - 1, f" {'▀' * (case.width - 2)} ", _RIM)


def _outline(case: Canvas, glass: Box) -> None:
    for x in (0, case.width - 1):
        case.fill(Box(x, 0, 1, case.height), "│", Ink.CASE)
    for y, (left, right) in ((0, "╭╮"), (glass.bottom, "├┤"), (case.height - 1, "╰╯")):
        case.write(0, y, left + "─" * (case.width - 2) + right, Ink.CASE)


def _draw_buttons(case: Canvas, row: Box, buttons: Sequence[Button]) -> None:
    """In a tight row they lose their margins, and then all but the first word of each label."""
    spare = row.width + 1 - sum(len(button.key) + len(button.label) + 2 for button in buttons)
    pad = " " * max(min(spare // (2 * len(buttons)), 1 + (row.width > 100)), 0)
    x = row.x
    for key, label, action in buttons:
        start, label = x, label if spare >= 0 else label.split()[0]
        x = case.write(x, row.y, pad + key, _KEY if action else Ink.CASE)
        x = case.write(x, row.y, f" {label}{pad}", _LABEL if action else Ink.CASE)
        if action:
            case.on_click(Box(start, row.y, x - start), action)
        x += 1
