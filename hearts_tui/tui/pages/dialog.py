"""Dialogs in the handheld's manner: a centred title, a rule, and the answers along the bottom."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from hearts_tui.tui import art
from hearts_tui.tui.bezel import LCD, Button
from hearts_tui.tui.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.tui.handheld import Handheld, Page
from hearts_tui.tui.themes import Ink

MOST_ROWS = LCD.height - 5


def panel(lcd: Canvas, title: str, width: int, rows: int, answers: Sequence[Button]) -> Box:
    """Draw an empty dialog, and give the room inside it."""
    labels = [f" {answer.key} {answer.label} " for answer in answers]
    answers_width = sum(len(label) + 1 for label in labels) - 1
    width = min(max(width, cell_len(title), answers_width), LCD.width - 5)
    box = Box((LCD.width - width - 4) // 2, (MOST_ROWS - rows + 1) // 2, width + 4, rows + 4)
    art.frame(lcd, box)
    lcd.centre(box.middle, box.y + 1, shorten(title, width), Ink.BOLD)
    lcd.write(box.x, box.y + 2, f"├{'─' * (width + 2)}┤")
    x = box.middle - answers_width // 2
    for answer, label in zip(answers, labels, strict=True):
        lcd.on_click(Box(x, box.bottom - 1, len(label)), answer.action)
        x = lcd.write(x, box.bottom - 1, label, Ink.INVERSE) + 1
    return Box(box.x + 2, box.y + 3, width, rows)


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
        blocks = [_lines(paragraph, self.WIDTH) for paragraph in paragraphs]
        gap = [""] * (sum(map(len, blocks)) + len(blocks) - 1 <= MOST_ROWS - 2)
        self._title, self._scrolled = title, 0
        self._lines = [line for block in blocks for line in (*gap, *block)] + gap

    def draw(self, lcd: Canvas) -> None:
        shown = self._lines[self._scrolled :][:MOST_ROWS]
        width = max(map(cell_len, self._lines))
        room = panel(lcd, self._title, width, len(shown), self.buttons())
        for y, line in enumerate(shown, room.y):
            lcd.prose(room.x, y, line)
        more = self._scrolled + MOST_ROWS < len(self._lines)
        up, down = lambda: self._scroll(-MOST_ROWS), lambda: self._scroll(MOST_ROWS)
        scroll_marks(lcd, room, up if self._scrolled else None, down if more else None)

    def _scroll(self, lines: int) -> None:
        self._scrolled = max(min(self._scrolled + lines, len(self._lines) - MOST_ROWS), 0)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            "up": lambda: self._scroll(-1),
            "down": lambda: self._scroll(1),
        }


def _lines(paragraph: str, width: int) -> list[str]:
    if not paragraph.startswith("· "):
        return wrap(paragraph, width)
    first, *rest = wrap(paragraph[2:], width - 2)
    return [f"· {first}", *(f"  {line}" for line in rest)]
