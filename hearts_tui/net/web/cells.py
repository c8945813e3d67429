"""Conversion of a canvas's cells to the form that the web page draws."""

from functools import cache

from rich.color import Color

from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.changes import Span, changed_rows, changed_spans
from hearts_tui.handheld.drawing.themes import Ink, style
from hearts_tui.net.web.messages import Pen, Run

_LIGHT, _DIM, _DARK = "#e8e8e8", "#a6abb0", "#101112"
"""The colours used for a theme that leaves its colours to the terminal."""
_GAP = 11
"""Up to this many unchanged cells are sent again, since a new run would cost more."""


@cache
def pen_of(theme: str, ink: Ink) -> Pen:
    manner = style(theme, "truecolor", ink)
    fore, back = _hex(manner.color, _DIM if manner.dim else _LIGHT), _hex(manner.bgcolor, _DARK)
    return (back, fore, ink.bold) if manner.reverse else (fore, back, ink.bold)


def _hex(colour: Color | None, usual: str) -> str:
    return colour.triplet.hex if colour and colour.triplet else usual


def changes(old: Canvas | None, new: Canvas, theme: str) -> tuple[list[Pen], list[Run]]:
    """Return the pens and runs for the cells that changed, or for all if `old` is `None`."""
    if old is None:
        spans = [Span(y, 0, new.width) for y in range(new.height)]
    else:
        spans = [span for y in changed_rows(old, new) for span in changed_spans(old, new, y, _GAP)]
    inks: dict[Ink, int] = {}
    runs: list[Run] = []
    for span in spans:
        x = span.start
        for cells, ink in span.runs(new):
            text = "".join(cells)
            is_simple = len(text) == len(cells) and all(cells)
            runs.append((x, span.y, inks.setdefault(ink, len(inks)), text if is_simple else cells))
            x += len(cells)
    return [pen_of(theme, ink) for ink in inks], runs
