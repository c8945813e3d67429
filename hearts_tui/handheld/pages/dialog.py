"""The common kinds of dialog: one to look at, one to read and one that asks for agreement."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width, most_rows, most_width
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.scrolling import scroll_marks
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrap


def draw_figures(lcd: Lcd, box: Box, figures: Mapping[str, str], pitch: int = 1) -> int:
    """Draw each value after its label, wrapped if need be. Return the row after them."""
    if figure_rows(figures, box.width) > box.height:  # as plain lines, they can be paged
        return lcd.paragraph(
            box, "\n".join(f"{label}: {value}" for label, value in figures.items())
        )
    indent, y = max(map(len, figures)) + 2, box.y
    for label, value in figures.items():
        lcd.write(box.x, y, label, Ink.FAINT)
        room = Box(box.x + indent, y, box.width - indent, box.bottom - y)
        y = lcd.paragraph(room, value, Ink.BOLD) + pitch - 1
    return y


def figure_rows(figures: Mapping[str, str], width: int) -> int:
    """Return the number of rows that `draw_figures` takes."""
    room = width - max(map(len, figures)) - 2
    return sum(len(wrap(value, room)) for value in figures.values())


class Dialog(Page):
    """Something to look at and dismiss."""

    def actions(self) -> list[Action]:
        return [Action("Enter", "OK", self.close, also=("space", "escape"))]


class Message(Dialog):
    """Paragraphs to read, which scroll if need be. One that starts with a dot is a list item."""

    WIDTH = 68

    def __init__(self, handheld: Handheld, title: str, paragraphs: Sequence[str]) -> None:
        super().__init__(handheld)
        self._title, self._paragraphs, self._scrolled = title, paragraphs, 0

    def draw(self, lcd: Lcd) -> None:
        width = inner_width(lcd, self.WIDTH + max(lcd.width - 90, 0) // 3)
        blocks = [_lines(paragraph, width) for paragraph in self._paragraphs if paragraph]
        most = most_rows(lcd) + 1 - len(wrap(self._title, most_width(lcd)))
        gap = [""] if sum(map(len, blocks)) + len(blocks) + 1 <= most else []
        lines = [line for block in blocks for line in (*gap, *block)] + gap
        self._scrolled = first = max(min(self._scrolled, len(lines) - most), 0)
        up = partial(self._scroll, -most) if first else None
        down = partial(self._scroll, most) if first + most < len(lines) else None
        widest = max(map(cell_len, lines))
        with dialog_box(lcd, self._title, widest, len(lines), self.buttons()) as room:
            for y, line in enumerate(lines[first : first + most], room.y):
                lcd.prose(room.x, y, line)
        scroll_marks(lcd, room, up, down)

    def _scroll(self, lines: int) -> None:
        self._scrolled = max(self._scrolled + lines, 0)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {"up": partial(self._scroll, -1), "down": partial(self._scroll, 1)}


class Confirmation(Message):
    """A question that only the answer's own key agrees to, so that a stray Enter cannot."""

    def __init__(
        self, handheld: Handheld, title: str, paragraphs: Sequence[str], answer: Action
    ) -> None:
        super().__init__(handheld, title, paragraphs)
        self._answer = answer

    def _agree(self) -> None:
        self.close()
        self._answer.do()

    def actions(self) -> list[Action]:
        return [Action("Esc", "Cancel", self.close), self._answer._replace(do=self._agree)]


def _lines(paragraph: str, width: int) -> list[str]:
    """Wrap a paragraph. A list item hangs from its dot, and a table row from its second column."""
    lead = match[0] if (match := re.match(r"· |\S.{0,12}?  +", paragraph)) else ""
    first, *rest = wrap(paragraph[len(lead) :], width - cell_len(lead))
    return [lead + first, *(" " * cell_len(lead) + line for line in rest)]
