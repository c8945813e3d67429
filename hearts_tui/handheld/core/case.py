"""The case around the LCD."""

from functools import lru_cache

from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Canvas, Spot
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix

_RIM = mix(Tone.CASE, Tone.DESK)
_BRAND = mix(Tone.LETTERING, Tone.CASE, bold=True)


class Case(Canvas):
    """The case with the LCD in it, and no buttons yet.

    Its spots and sprites are placed on the case. Its cards and regions keep their places on the
    LCD, whose top left corner is that of `glass`. `outlined` draws the case in lines, for terminals
    that cannot fill it with a dark grey.
    """

    def __init__(self, lcd: Lcd, motto: str, *, outlined: bool) -> None:
        super().__init__(0, 0)
        empty, self.glass = _empty_case(lcd.layout, motto, outlined), lcd.layout.lcd
        self.width, self.height, self.box = empty.width, empty.height, empty.box
        self.open_region, (x, y, *_) = empty.open_region, self.glass
        self.text, self.inks = list(map(list.copy, empty.text)), list(map(list.copy, empty.inks))
        self.paste(lcd, x, y)
        self.spots = [Spot(box.moved(x, y), do, name) for box, do, name in lcd.spots]
        self.sprites = [sprite.moved(x, y) for sprite in lcd.sprites] if x or y else lcd.sprites
        self.cards, self.regions, self.lost = lcd.cards, lcd.regions, lcd.lost


@lru_cache(maxsize=16)
def _empty_case(layout: Layout, motto: str, outlined: bool) -> Canvas:
    case, glass = Canvas(layout.width, layout.height, Ink.CASE), layout.lcd
    if layout.rim:
        if outlined:
            _outline(case, glass)
        else:
            _mould(case)
        end = case.write(glass.x + 1, 1, "H E A R T S", _BRAND)
        case.write(end, 1, "  pocket series", Ink.CASE)
        case.right(glass.right - 1, 1, motto, Ink.CASE)
    return case


def _mould(case: Canvas) -> None:
    case.write(0, 0, f" {'▄' * (case.width - 2)} ", _RIM)
    case.write(0, case.height - 1, f" {'▀' * (case.width - 2)} ", _RIM)


def _outline(case: Canvas, glass: Box) -> None:
    for x in (0, case.width - 1):
        case.fill(Box(x, 0, 1, case.height), "│", Ink.CASE)
    for y, (left, right) in ((0, "╭╮"), (glass.bottom, "├┤"), (case.height - 1, "╰╯")):
        case.write(0, y, left + "─" * (case.width - 2) + right, Ink.CASE)
