"""A brief notice: one row of inverse text, which never hides a card or a button."""

import asyncio

from rich.cells import cell_len

from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrap

SECONDS = 3.0


class Notice:
    """The current notice. One that is longer than its row is shown a line at a time."""

    def __init__(self, changed: Callback) -> None:
        self._changed = changed
        self._timer: asyncio.TimerHandle | None = None
        self.clear()

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.text, self._line, self._lines = "", 0, 1

    def show(self, text: str) -> None:
        self.clear()
        self.text = text
        self._wait()

    def _wait(self) -> None:
        if self.text:
            self._timer = asyncio.get_running_loop().call_later(SECONDS, self._move_on)
        self._changed()

    def _move_on(self) -> None:
        self._line += 1
        if self._line >= self._lines:
            self.clear()
        self._wait()

    def draw(self, lcd: Lcd) -> None:
        lines = wrap(self.text, lcd.spare_row.width - 2)
        self._lines = len(lines)
        draw_notice(lcd, lines[min(self._line, len(lines) - 1)])


def draw_notice(lcd: Lcd, line: str, *, at_left: bool = False) -> None:
    """Draw a notice in a bottom corner if that is empty, or else in the page's spare row."""
    width = cell_len(line) + 2
    place = Box(0 if at_left else lcd.width - width, lcd.height - 1, width)
    if not _is_empty(lcd, place):
        place = Box(
            lcd.spare_row.x if at_left else lcd.spare_row.right - width, lcd.spare_row.y, width
        )
    # The notice clears the whole row rather than cover half of what is there.
    is_roomy = _is_empty(lcd, place) or lcd.text[place.y][place.x + 1] == "─"
    with lcd.region("notice", place if is_roomy else lcd.spare_row) as box:
        lcd.fill(box)
        lcd.write(place.x, place.y, f" {line} ", Ink.INVERSE)


def _is_empty(lcd: Lcd, place: Box) -> bool:
    box = place.inset(-1).within(lcd.box)
    is_blank = all(lcd.is_blank(x, box.y) for x in range(box.x, box.right))
    return is_blank and not any(spot.name and spot.box.meets(box) for spot in lcd.spots)
