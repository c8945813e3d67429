"""Where a dialog stands on the LCD, and its frame: a centred title, a rule and the answers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import answers_width, draw_answers
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrap

_FRAME = 4
"""The columns, and the rows, that the frame of a dialog takes with a title of one line."""


def _shadow(lcd: Lcd) -> int:
    return 0 if lcd.layout.is_upright else 1


def most_rows(lcd: Lcd) -> int:
    return lcd.height - _FRAME - _shadow(lcd)


def most_width(lcd: Lcd) -> int:
    return lcd.width - _FRAME - _shadow(lcd)


def inner_width(lcd: Lcd, wanted: int) -> int:
    """Return the width of the room in a dialog, for a page that must wrap its text first."""
    return most_width(lcd) if lcd.layout.is_upright else min(wanted, most_width(lcd))


@contextmanager
def dialog_box(
    lcd: Lcd,
    title: str,
    width: int,
    rows: int,
    answers: Sequence[Action],
    *,
    spares_page: bool = False,
) -> Iterator[Box]:
    """Draw an empty dialog, no larger than the LCD, and yield the box for its contents.

    Drawing is confined to the dialog until the block ends. On an upright LCD the dialog is as wide
    as the LCD, and stands just above the case's buttons, which hold its answers. There, and with
    `spares_page`, it clears no more of the page beneath than it must.
    """
    is_upright, shadow = lcd.layout.is_upright, _shadow(lcd)
    answers = () if is_upright or lcd.touch else answers
    width = inner_width(lcd, max(width, cell_len(title), answers_width(lcd, answers)))
    titles = wrap(title, width)
    height = min(rows + len(titles) - 1, most_rows(lcd)) + _FRAME
    rooms = lcd.dialog_rooms if spares_page or is_upright else ()
    fitting = (r for r in rooms if min(r.width - width - _FRAME, r.height - height) >= shadow)
    if (within := next(fitting, lcd.box)) == lcd.box:
        _clear(lcd)
    else:
        lcd.cover(within)
    spare = within.height - height - shadow
    top = spare if is_upright else (spare + 1) * 2 // 5
    box = Box(within.x + (within.width - width - _FRAME) // 2, within.y + top, width + 4, height)
    lcd.dialog_rooms = ()
    if is_upright:
        lcd.notice_rooms = (Box(0, box.y, lcd.width),)
    else:
        lcd.notice_rooms = (lcd.box.cut_bottom(1)[0],)
    art.frame(lcd, box)
    with lcd.region("dialog", box):
        for y, line in enumerate(titles, box.y + 1):
            lcd.centre(box.middle, y, line, Ink.BOLD)
        lcd.write(box.x, rule := box.y + 1 + len(titles), f"├{'─' * (width + 2)}┤")
        draw_answers(lcd, box.middle, box.bottom - 1, answers)
        yield box.inset(2).below(rule + 1).above(box.bottom - 1)


def _clear(lcd: Lcd) -> None:
    """Clear the page, so that nothing is left half covered.

    A large or tall LCD gets a pattern of dots, so that it does not look bare.
    """
    foot = lcd.height if lcd.touch else lcd.first_kept_row
    lcd.cover(lcd.box.above(foot))
    for y in range(1, foot - 1, 2) if lcd.layout.is_upright or lcd.layout.air else ():
        x = 3 + y % 4 // 2 * 4
        lcd.write(x, y, ("·       " * (lcd.width // 8))[: lcd.width - x], Ink.SHADOW)
