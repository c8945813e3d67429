"""The part of a long list that shows, and the marks that say there is more."""

from collections.abc import Callable
from functools import partial

from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink


def scroll_marks(lcd: Lcd, room: Box, up: Callback | None, down: Callback | None) -> None:
    """Draw a mark for each direction in which there is more to see.

    They stand on a dialog's right edge; by touch, in the two rows above and beneath the room.
    """
    if lcd.touch:
        x, low = room.right - 8, min(room.bottom, lcd.height - 2)
        places = (room.y - 1, Box(x, room.y - 2, 8, 2)), (room.bottom, Box(x, low, 8, 2))
        marks = " ▲ more ", " ▼ more "
    else:
        x, last = room.right + 1, room.bottom - 1
        places = (room.y, Box(room.right, room.y, 2)), (last, Box(room.right, last, 2))
        marks = "▲", "▼"
    ways = zip(places, marks, (up, down), ("Scroll up", "Scroll down"), strict=True)
    for (y, spot), mark, action, name in ways:
        if action:
            lcd.write(x, y, mark, Ink.INVERSE)
            lcd.on_click(spot, action, name)


class Window:
    """The part of a list that shows, and a cursor that is kept in it."""

    def __init__(self) -> None:
        self.cursor = self._first = 0

    def slide(self, step: int) -> None:
        """Move what shows, as a drag does. The caller moves the cursor as far."""
        self._first = max(self._first + step, 0)

    def shown(self, count: int, room: int) -> range:
        """Return the indices that show, of a list of `count` items with room for `room`."""
        room = max(min(room, count), 0)
        self.cursor = max(min(self.cursor, count - 1), 0)
        first = min(self._first, self.cursor, count - room)
        self._first = first = max(first, self.cursor - room + 1, 0)
        return range(first, first + room)

    def draw_marks(
        self, lcd: Lcd, room: Box, shown: range, count: int, go: Callable[[int], object]
    ) -> None:
        """Draw scroll marks that call `go` with the index a screenful up or down."""
        up = partial(go, max(shown.start - len(shown), 0)) if shown.start else None
        down = partial(go, min(shown.stop + len(shown), count) - 1) if shown.stop < count else None
        scroll_marks(lcd, room, up, down)
