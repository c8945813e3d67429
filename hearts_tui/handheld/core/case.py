"""The case around the LCD."""

from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix

_RIM = mix(Tone.CASE, Tone.DESK)
_BRAND = mix(Tone.LETTERING, Tone.CASE, bold=True)


def encase(lcd: Lcd, motto: str, *, outlined: bool) -> Canvas:
    """Return the case with the LCD in it, and no buttons yet.

    `outlined` draws it in lines, for terminals that cannot fill it with a dark grey.
    """
    layout = lcd.layout
    case, glass = Canvas(layout.width, layout.height, Ink.CASE), layout.lcd
    if layout.rim:
        if outlined:
            _outline(case, glass)
        else:
            _mould(case)
        end = case.write(glass.x + 1, 1, "H E A R T S", _BRAND)
        case.write(end, 1, "  pocket series", Ink.CASE)
        case.right(glass.right - 1, 1, motto, Ink.CASE)
    case.adopt(lcd, glass.x, glass.y)
    return case


def _mould(case: Canvas) -> None:
    case.write(0, 0, f" {'▄' * (case.width - 2)} ", _RIM)
    case.write(0, case.height - 1, f" {'▀' * (case.width - 2)} ", _RIM)


def _outline(case: Canvas, glass: Box) -> None:
    for x in (0, case.width - 1):
        case.fill(Box(x, 0, 1, case.height), "│", Ink.CASE)
    for y, (left, right) in ((0, "╭╮"), (glass.bottom, "├┤"), (case.height - 1, "╰╯")):
        case.write(0, y, left + "─" * (case.width - 2) + right, Ink.CASE)
