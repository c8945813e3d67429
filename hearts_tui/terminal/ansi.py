"""Pictures as the escape sequences that paint them on a terminal."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.canvas import Canvas, Spot
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.changes import Span, changed_rows, changed_spans
from hearts_tui.handheld.drawing.themes import Depth, Ink, style

CLICKS_ON, CLICKS_OFF = "\x1b[?1000h", "\x1b[?1003l\x1b[?1000l"
"""The codes that turn mouse reports on and off. While they are on, dragging selects no text."""
_UNSURE = re.compile("[^ -¬®-˿Ͱ-҂‐-‧←-⇿─-◼★♠-♧]")
"""A pattern for characters whose width differs between terminals.

They all agree that European letters, arrows, blocks and suits are one cell wide.
"""


def has_unsure_width(cells: list[str]) -> bool:
    return _UNSURE.search("".join(cells)) is not None


class _Pen(NamedTuple):
    """The codes that select an ink on a terminal."""

    manner: str
    fore: str
    back: str


_NO_PEN = _Pen("", "", "")
_REVERSE = ";7"
_WORTH_A_JUMP = 2
"""Over more unchanged cells than this, moving the cursor takes fewer bytes than painting them."""


@cache
def _pen(theme: str, depth: Depth, ink: Ink) -> _Pen:
    look = style(theme, depth, ink)
    manners = (look.bold, ";1"), (look.dim, ";2"), (look.reverse, _REVERSE)
    return _Pen(
        "0" + "".join(code for is_on, code in manners if is_on),
        ";".join(look.color.get_ansi_codes()) if look.color else "39",
        ";".join(look.bgcolor.get_ansi_codes(foreground=False)) if look.bgcolor else "49",
    )


class TerminalScreen:
    """What a terminal is showing, so that it is sent only what changes."""

    def __init__(self) -> None:
        self.shown: Painter | None = None
        self._hears_clicks: bool | None = None

    def forget(self) -> None:
        """Have everything sent again, as the terminal may have lost or moved its rows."""
        self.shown = self._hears_clicks = None

    def update(self, handheld: Handheld, canvas: Canvas, size: tuple[int, int]) -> str:
        """Return the escape sequences that make the terminal show this picture of the handheld."""
        painter = Painter(canvas, size, handheld.theme, handheld.capabilities)
        text, self.shown = painter.after(self.shown), painter
        if self._hears_clicks is not (hears := not handheld.top.selectable):
            self._hears_clicks = hears
            text = (CLICKS_ON if hears else CLICKS_OFF) + text
        return text and f"{text}\x1b[0m"  # whatever is written next is not in the game's colours

    def spot_at(self, x: int, y: int) -> Spot | None:
        shown = self.shown
        return shown.canvas.spot_at(x - shown.left, y - shown.top) if shown else None


class Painter:
    """Paints a canvas in the middle of a terminal of this size."""

    def __init__(
        self, canvas: Canvas, size: tuple[int, int], theme: str, capabilities: Capabilities
    ) -> None:
        self.canvas = canvas
        self._size, self._theme, self._capabilities = size, theme, capabilities
        self.left, self.top = (size[0] - canvas.width) // 2, (size[1] - canvas.height) // 2
        self._current_pen = _NO_PEN

    def after(self, old: "Painter | None") -> str:
        """Return the escape sequences that turn the old picture into this one."""
        self._current_pen = _NO_PEN
        if old is None or old.setting != self.setting:
            return "".join(map(self._whole_row, range(self._size[1])))
        parts = []
        for y in changed_rows(old.canvas, self.canvas):
            if has_unsure_width(old.canvas.text[y] + self.canvas.text[y]):
                parts.append(self._row(y))
            else:
                parts += map(self._span, changed_spans(old.canvas, self.canvas, y, _WORTH_A_JUMP))
        return "".join(parts)

    @property
    def setting(self) -> object:
        """The sizes, theme and capabilities. If any of them changes, every cell is repainted."""
        return self.canvas.box, self._size, self._theme, self._capabilities

    def _whole_row(self, y: int) -> str:
        """Return a row of the terminal: the desk, and then the canvas if it reaches this row."""
        if not 0 <= y - self.top < self.canvas.height:
            return self._desk(y, 0)
        desk = self._desk(y, 0) if self.canvas.width < self._size[0] else ""
        return desk + self._row(y - self.top)

    def _row(self, y: int) -> str:
        """Paint a whole row so that a name moves nothing, however wide the terminal draws it.

        The row is first painted without such names. Each then goes in its place, where it may run
        on into the blanks after it, and whatever follows is put back at its own column.
        """
        canvas, whole = self.canvas, Span(y, 0, self.canvas.width)
        if not has_unsure_width(canvas.text[y]):
            return self._span(whole)
        blanks = [self._text(" " * len(cells), ink) for cells, ink in whole.runs(canvas)]
        pieces = [self._span(piece) for piece in self._pieces(y)]
        desk = self._desk(self.top + y, self.left + canvas.width)
        return "".join([self._move(y, 0), *blanks, *pieces, desk])

    def _pieces(self, y: int) -> Iterator[Span]:
        """Yield a row in pieces, cut after each word of unsure width.

        Of the blanks after such a word, only the last is included.
        """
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
        """Return what paints the desk on a row of the terminal, from this column on."""
        if x >= self._size[0]:
            return ""
        return f"\x1b[{y + 1};{x + 1}H{self._text(' ' * (self._size[0] - x), Ink.DESK)}"

    def _move(self, y: int, x: int) -> str:
        return f"\x1b[{self.top + y + 1};{self.left + x + 1}H"

    def _text(self, text: str, ink: Ink) -> str:
        """Return the text, after only those codes that differ from the text before it."""
        text, ink = self._capabilities.adapt(text, ink)
        pen, last = _pen(self._theme, self._capabilities.depth, ink), self._current_pen
        if last.manner and _REVERSE not in pen.manner + last.manner and text.isspace():
            pen = _Pen(last.manner, last.fore, pen.back)  # a blank shows only its background
        if pen == last:
            return text
        self._current_pen = pen
        codes = pen if pen.manner != last.manner else [new for new in pen if new not in last]
        return f"\x1b[{';'.join(codes)}m{text}"
