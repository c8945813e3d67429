"""A brief notice: one row of inverse text, which never hides a card or a button."""

import asyncio

from rich.cells import cell_len

from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink, Tone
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
        lines = wrap(self.text, max(room.width for room in lcd.notice_rooms) - 2)
        self._lines = len(lines)
        draw_notice(lcd, lines[min(self._line, len(lines) - 1)])


def draw_notice(lcd: Lcd, line: str, *, at_left: bool = False) -> None:
    """Draw a notice in a bottom corner if that is empty, or else in a room that the page lends."""
    width = cell_len(line) + 2

    def place_in(room: Box) -> Box:
        return Box(room.x if at_left else room.right - width, room.y, width)

    def is_in_the_way(room: Box) -> bool:
        beside = place_in(room).inset(-1).within(room)
        return bool("".join(lcd.text[room.y][beside.x : beside.right]).strip(" ─╭╮▄"))

    room = lcd.box.cut_bottom(1)[0]
    if not _is_empty(lcd, place_in(room)):
        widest = max(lcd.notice_rooms, key=lambda room: room.width)
        fitting = [room for room in lcd.notice_rooms if room.width >= width]
        room = min(fitting, key=is_in_the_way, default=widest)
    # The whole room is cleared, rather than leave half of what is written there.
    (x, y, *_), clears_room = place_in(room), is_in_the_way(room)
    with lcd.region("notice", room if clears_room else place_in(room)) as box:
        is_on_bar = not clears_room and lcd.inks[y][x].back is Tone.INK
        lcd.fill(box)
        lcd.write(x, y, f" {line} ", Ink.BOLD if is_on_bar else Ink.INVERSE)


def _is_empty(lcd: Lcd, place: Box) -> bool:
    box = place.inset(-1).within(lcd.box)
    is_blank = all(lcd.is_blank(x, box.y) for x in range(box.x, box.right))
    return is_blank and not any(spot.name and spot.box.meets(box) for spot in lcd.spots)
