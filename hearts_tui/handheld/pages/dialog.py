"""Dialogs in the handheld's manner: a centred title, a rule, and the answers along the bottom."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.layout import HANDHELD
from hearts_tui.handheld.themes import Ink


def most_rows(lcd: Canvas) -> int:
    return lcd.height - 5


def most_width(lcd: Canvas) -> int:
    return lcd.width - 5


def panel(lcd: Canvas, title: str, width: int, rows: int, answers: Sequence[Button]) -> Box:
    """Draw an empty dialog, no larger than the LCD, and give the room inside it."""
    labels = [f" {answer.key} {answer.label} " for answer in answers]
    answers_width = sum(len(label) + 1 for label in labels) - 1
    width = min(max(width, cell_len(title), answers_width), most_width(lcd))
    rows = min(rows, most_rows(lcd))
    y = (most_rows(lcd) - rows + 1) * 2 // 5
    box = Box((lcd.width - width - 4) // 2, y, width + 4, rows + 4)
    _clear(lcd)
    art.frame(lcd, box)
    lcd.centre(box.middle, box.y + 1, shorten(title, width), Ink.BOLD)
    lcd.write(box.x, box.y + 2, f"├{'─' * (width + 2)}┤")
    x = box.middle - answers_width // 2
    for answer, label in zip(answers, labels, strict=True):
        x = draw_button(lcd, x, box.bottom - 1, label, answer.action) + 1
    return Box(box.x + 2, box.y + 3, width, rows)


def _clear(lcd: Canvas) -> None:
    """Nothing is left half covered. A large LCD gets a lattice, so as not to look bare."""
    lcd.fill(Box(0, 0, lcd.width, lcd.status_row))
    for y in range(1, lcd.status_row - 1, 2) if lcd.width > HANDHELD[0] else ():
        lcd.write(3 + y % 4 // 2 * 4, y, "·       " * (lcd.width // 8), Ink.SHADOW)


def draw_button(lcd: Canvas, x: int, y: int, label: str, action: Action | None) -> int:
    """A button on the LCD itself. Gives the column after it."""
    if action:
        lcd.on_click(Box(x, y, cell_len(label)), action)
    return lcd.write(x, y, label, Ink.INVERSE if action else Ink.FAINT)


def scroll_marks(lcd: Canvas, room: Box, up: Action | None, down: Action | None) -> None:
    """Arrows on a dialog's right edge, for each way that there is more to see."""
    for y, mark, action in ((room.y, "▲", up), (room.bottom - 1, "▼", down)):
        if action:
            lcd.write(room.right + 1, y, mark, Ink.INVERSE)
            lcd.on_click(Box(room.right, y, 3), action)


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
        """A paragraph that starts with a dot is a list item; others stand apart if they can."""
        self._title, self._paragraphs, self._scrolled = title, paragraphs, 0

    def draw(self, lcd: Canvas) -> None:
        most, width = most_rows(lcd), min(self.WIDTH + max(lcd.width - 90, 0) // 3, most_width(lcd))
        blocks = [_lines(paragraph, width) for paragraph in self._paragraphs]
        gap = [""] * (sum(map(len, blocks)) + len(blocks) + 1 <= most)
        lines = [line for block in blocks for line in (*gap, *block)] + gap
        self._scrolled = first = max(min(self._scrolled, len(lines) - most), 0)
        room = panel(lcd, self._title, max(map(cell_len, lines)), len(lines), self.buttons())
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


def _lines(paragraph: str, width: int) -> list[str]:
    """A list item hangs from its dot, and a row of a table from its second column."""
    lead = match[0] if (match := re.match(r"· |\S.{0,12}?  +", paragraph)) else ""
    first, *rest = wrap(paragraph[len(lead) :], width - cell_len(lead))
    return [lead + first, *(" " * cell_len(lead) + line for line in rest)]
