"""Pictures as the escape sequences that paint them on a terminal."""

import re
from collections.abc import Iterator
from functools import cache

from hearts_tui.handheld.core.canvas import Canvas
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.changes import Span, changed_rows, changed_spans
from hearts_tui.handheld.core.themes import Depth, Ink, style

CLICKS_ON, CLICKS_OFF = "\x1b[?1000h", "\x1b[?1003l\x1b[?1000l"
"""While a terminal reports the mouse, dragging selects no text."""
_UNSURE = re.compile("[^ -¬®-˿Ͱ-҂‐-‧←-⇿─-◼★♠-♧]")
"""Terminals agree that all else is one cell wide: European letters, arrows, blocks and suits."""


def has_unsure_width(cells: list[str]) -> bool:
    return _UNSURE.search("".join(cells)) is not None


@cache
def _pen(theme: str, depth: Depth, ink: Ink) -> str:
    return "\x1b[0m" + style(theme, depth, ink).render(" ").partition(" ")[0]


class Painter:
    """Paints a canvas in the middle of a terminal of this size."""

    def __init__(
        self, canvas: Canvas, size: tuple[int, int], theme: str, capabilities: Capabilities
    ) -> None:
        self.canvas = canvas
        self._size, self._theme, self._capabilities = size, theme, capabilities
        self.left, self.top = (size[0] - canvas.width) // 2, (size[1] - canvas.height) // 2

    def after(self, old: "Painter | None") -> str:
        """What turns the old picture into this one."""
        if old is None or old.setting != self.setting:
            desk = (self._desk(y, 0) for y in range(self._size[1]))
            return "".join([*desk, *map(self._row, range(self.canvas.height))])
        parts = []
        for y in changed_rows(old.canvas, self.canvas):
            if has_unsure_width(old.canvas.text[y] + self.canvas.text[y]):
                parts.append(self._row(y))
            else:
                parts += map(self._span, changed_spans(old.canvas, self.canvas, y))
        return "".join(parts)

    @property
    def setting(self) -> object:
        """If any of it changes, every cell is painted again."""
        return self.canvas.box, self._size, self._theme, self._capabilities

    def unsure_rows(self) -> str:
        """Every row that a terminal may have shifted when it was painted in one piece."""
        rows = enumerate(self.canvas.text)
        return "".join(self._row(y) for y, cells in rows if has_unsure_width(cells))

    def _row(self, y: int) -> str:
        """A whole row, in which a name moves nothing, however wide the terminal draws it.

        The row is first painted without such names. Each then goes in its place, where it may run
        on into the blanks after it, and whatever follows is put back at its own column.
        """
        canvas, whole = self.canvas, Span(y, 0, self.canvas.width)
        if not has_unsure_width(canvas.text[y]):
            return self._span(whole)
        blanks = (self._text(" " * len(cells), ink) for cells, ink in whole.runs(canvas))
        desk = self._desk(self.top + y, self.left + canvas.width)
        return "".join([self._move(y, 0), *blanks, *map(self._span, self._pieces(y)), desk])

    def _pieces(self, y: int) -> Iterator[Span]:
        """A row cut after each word of unsure width, less all but the last blank after it."""
        row, inks = self.canvas.text[y], self.canvas.inks[y]
        start = x = 0
        while x < len(row):
            if not has_unsure_width([row[x]]):
                x += 1
                continue
            while x < len(row) and (row[x] == "" or has_unsure_width([row[x]])):
                x += 1
            yield Span(y, start, x)
            while row[x : x + 2] == [" ", " "] and inks[x + 1].back is inks[x - 1].back:
                x += 1
            start = x
        if start < len(row):
            yield Span(y, start, len(row))

    def _span(self, span: Span) -> str:
        runs = [self._text("".join(cells), ink) for cells, ink in span.runs(self.canvas)]
        return self._move(span.y, span.start) + "".join(runs)

    def _desk(self, y: int, x: int) -> str:
        """The terminal's row from this column on."""
        if x >= self._size[0]:
            return ""
        return f"\x1b[{y + 1};{x + 1}H{self._text(' ' * (self._size[0] - x), Ink.DESK)}"

    def _move(self, y: int, x: int) -> str:
        return f"\x1b[{self.top + y + 1};{self.left + x + 1}H"

    def _text(self, text: str, ink: Ink) -> str:
        text, ink = self._capabilities.adapt(text, ink)
        return _pen(self._theme, self._capabilities.depth, ink) + text
