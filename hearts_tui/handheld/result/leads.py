"""A chart of who was in the lead after each hand, with a row for each side."""

from collections.abc import Sequence

from rich.cells import cell_len

from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.text.story import Side

_TITLE, _HAND = "Ahead after each hand", "Hand"
_FEWEST_HANDS, _WIDEST_HAND, _WIDEST_NAME = 3, 6, 8


def rows_for_leads(sides: Sequence[Side], width: int) -> int:
    """Return the rows of the chart with a blank one beneath.

    That is 0 if only one side ever led, or if the hands are too few or too many for a chart.
    """
    fits = _FEWEST_HANDS <= len(sides[0].leads) <= width - _indent(sides)
    return len(sides) + 3 if fits and any(any(side.leads) for side in sides[1:]) else 0


def _label(side: Side) -> str:
    return " & ".join(shorten(name, _WIDEST_NAME) for name in side.names)


def _indent(sides: Sequence[Side]) -> int:
    return max(len(_HAND), *(cell_len(_label(side)) for side in sides)) + 1


def draw_leads(lcd: Lcd, box: Box, sides: Sequence[Side]) -> None:
    indent, hands = _indent(sides), len(sides[0].leads)
    pitch = min((box.width - indent) // hands, _WIDEST_HAND)
    left = box.x + (box.width - indent - pitch * hands) // 2
    lcd.centre(box.middle, box.y, _TITLE, Ink.FAINT)
    for y, side in enumerate(sides, box.y + 1):
        lcd.write(left, y, _label(side), Ink.RED if side.place == 1 else Ink.TEXT)
        bar = mix(Tone.RED if side.place == 1 else Tone.SHADOW)
        for hand, leads in enumerate(side.leads):
            mark = "▆" * pitch if leads else "·".center(pitch)
            lcd.write(left + indent + hand * pitch, y, mark, bar if leads else Ink.SHADOW)
    foot = box.y + 1 + len(sides)
    lcd.write(left, foot, _HAND, Ink.FAINT)
    every = 1 if pitch > len(str(hands)) else 2 if pitch > 1 else 5
    for number in range(hands, 0, -every):
        end = left + indent + number * pitch - (pitch - len(str(number)) + 1) // 2
        lcd.right(end, foot, str(number), Ink.FAINT)
