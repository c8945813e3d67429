"""Dialogs in the handheld's manner: a centred title, a rule, and the answers along the bottom."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layout import SIDEWAYS
from hearts_tui.handheld.core.lcd_buttons import answers_width, draw_answers
from hearts_tui.handheld.core.themes import Ink


def most_rows(lcd: Canvas) -> int:
    return lcd.height - (4 if lcd.is_narrow else 5)


def most_width(lcd: Canvas) -> int:
    return lcd.width - (4 if lcd.is_narrow else 5)


def inner_width(lcd: Canvas, wanted: int) -> int:
    """The width of the room that `panel` gives, for a page that must wrap its text first."""
    return most_width(lcd) if lcd.is_narrow else min(wanted, most_width(lcd))


def panel(
    lcd: Canvas,
    title: str,
    width: int,
    rows: int,
    answers: Sequence[Button],
    *,
    spares_page: bool = False,
) -> Box:
    """Draw an empty dialog, no larger than the LCD, and give the room inside it.

    An upright one is as wide as the LCD and stands on the buttons, which then hold its answers.
    It, and one that `spares_page`, clears no more of the page beneath than it must.
    """
    answers = () if lcd.is_narrow or lcd.touch else answers
    width = inner_width(lcd, max(width, cell_len(title), answers_width(lcd, answers)))
    rows = min(rows, most_rows(lcd))
    shadow = 0 if lcd.is_narrow else 1
    rooms = lcd.dialog_rooms if spares_page or lcd.is_narrow else ()
    fitting = (r for r in rooms if min(r.width - width, r.height - rows) >= 4 + shadow)
    if (within := next(fitting, lcd.box)) == lcd.box:
        _clear(lcd)
    else:
        lcd.fill(within)
    lcd.dialog_rooms = ()
    spare = within.height - rows - 4 - shadow
    top = spare if lcd.is_narrow else (spare + 1) * 2 // 5
    box = Box(within.x + (within.width - width - 4) // 2, within.y + top, width + 4, rows + 4)
    art.frame(lcd, box)
    lcd.centre(box.middle, box.y + 1, shorten(title, width), Ink.BOLD)
    lcd.write(box.x, box.y + 2, f"├{'─' * (width + 2)}┤")
    draw_answers(lcd, box.middle, box.bottom - 1, answers)
    return Box(box.x + 2, box.y + 3, width, rows)


def _clear(lcd: Canvas) -> None:
    """Nothing is left half covered. A large or tall LCD gets a lattice, so as not to look bare."""
    foot = lcd.height if lcd.touch else lcd.status_row
    lcd.fill(lcd.box.above(foot))
    for y in range(1, foot - 1, 2) if lcd.is_narrow or lcd.width > SIDEWAYS.most[0] else ():
        lcd.write(3 + y % 4 // 2 * 4, y, "·       " * (lcd.width // 8), Ink.SHADOW)


def draw_figures(lcd: Canvas, box: Box, figures: Mapping[str, str], pitch: int = 1) -> int:
    """Each value stands after its label, and wraps if it must. Gives the row after them."""
    indent, y = max(map(len, figures)) + 2, box.y
    for label, value in figures.items():
        lcd.write(box.x, y, label, Ink.FAINT)
        room = Box(box.x + indent, y, box.width - indent, 3)
        y = lcd.paragraph(room, value, Ink.BOLD) + pitch - 1
    return y


def figure_rows(figures: Mapping[str, str], width: int) -> int:
    """The rows that `draw_figures` takes."""
    room = width - max(map(len, figures)) - 2
    return sum(len(wrap(value, room)) for value in figures.values())


def scroll_marks(lcd: Canvas, room: Box, up: Action | None, down: Action | None) -> None:
    """A mark for each way that there is more to see.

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
        """The places that show, of a list of `count` with room for this many."""
        room = max(min(room, count), 0)
        self.cursor = max(min(self.cursor, count - 1), 0)
        first = min(self._first, self.cursor, count - room)
        self._first = first = max(first, self.cursor - room + 1, 0)
        return range(first, first + room)

    def draw_marks(
        self, lcd: Canvas, room: Box, shown: range, count: int, go: Callable[[int], object]
    ) -> None:
        """Scroll marks that `go` a screenful on."""
        up = partial(go, max(shown.start - len(shown), 0)) if shown.start else None
        down = partial(go, min(shown.stop + len(shown), count) - 1) if shown.stop < count else None
        scroll_marks(lcd, room, up, down)


class Dialog(Page):
    """Something to look at and dismiss."""

    def keys(self) -> Mapping[str, Action]:
        return dict.fromkeys(("enter", "space", "escape"), self.close)

    def buttons(self) -> list[Button]:
        return [Button("Enter", "OK", self.close)]


class Message(Dialog):
    """Paragraphs to read. They scroll if there are many."""

    WIDTH = 68

    def __init__(self, handheld: Handheld, title: str, paragraphs: Sequence[str]) -> None:
        super().__init__(handheld)
        self.show(title, paragraphs)

    def show(self, title: str, paragraphs: Sequence[str]) -> None:
        """A paragraph that starts with a dot is a list item. They stand apart if all then fit."""
        self._title, self._paragraphs, self._scrolled = title, paragraphs, 0

    def draw(self, lcd: Canvas) -> None:
        most, width = most_rows(lcd), inner_width(lcd, self.WIDTH + max(lcd.width - 90, 0) // 3)
        is_cut = cell_len(self._title) > most_width(lcd)
        title, _, subtitle = self._title.partition(": ") if is_cut else (self._title, "", "")
        blocks = [
            _lines(paragraph, width) for paragraph in (subtitle, *self._paragraphs) if paragraph
        ]
        gap = [""] if sum(map(len, blocks)) + len(blocks) + 1 <= most else []
        lines = [line for block in blocks for line in (*gap, *block)] + gap
        self._scrolled = first = max(min(self._scrolled, len(lines) - most), 0)
        room = panel(lcd, title, max(map(cell_len, lines)), len(lines), self.buttons())
        for y, line in enumerate(lines[first : first + most], room.y):
            lcd.prose(room.x, y, line)
        up, down = partial(self._scroll, -most), partial(self._scroll, most)
        scroll_marks(lcd, room, up if first else None, down if first + most < len(lines) else None)

    def _scroll(self, lines: int) -> None:
        self._scrolled = max(self._scrolled + lines, 0)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            "up": lambda: self._scroll(-1),
            "down": lambda: self._scroll(1),
        }


class Confirmation(Message):
    """Only the answer's own key agrees, so that no Enter which runs on can."""

    def __init__(
        self, handheld: Handheld, title: str, paragraphs: Sequence[str], answer: Button
    ) -> None:
        super().__init__(handheld, title, paragraphs)
        self._answer = answer

    def _agree(self) -> None:
        self.close()
        if self._answer.action:
            self._answer.action()

    def keys(self) -> Mapping[str, Action]:
        keys = {
            key: action for key, action in super().keys().items() if key not in ("enter", "space")
        }
        return keys | {self._answer.key.lower(): self._agree}

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Cancel", self.close), self._answer._replace(action=self._agree)]


def _lines(paragraph: str, width: int) -> list[str]:
    """A list item hangs from its dot, and a row of a table from its second column."""
    lead = match[0] if (match := re.match(r"· |\S.{0,12}?  +", paragraph)) else ""
    first, *rest = wrap(paragraph[len(lead) :], width - cell_len(lead))
    return [lead + first, *(" " * cell_len(lead) + line for line in rest)]
