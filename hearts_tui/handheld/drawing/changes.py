"""Which cells differ between two pictures of one size, so that a device sends only those."""

from collections.abc import Iterator
from itertools import compress, count, groupby
from operator import is_not, ne, or_
from typing import NamedTuple

from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink


class Span(NamedTuple):
    """A stretch of one row."""

    y: int
    start: int
    end: int

    def runs(self, canvas: Canvas) -> Iterator[tuple[list[str], Ink]]:
        """Yield the span's cells in stretches of one ink."""
        x, row = self.start, canvas.text[self.y]
        for ink, same in groupby(canvas.inks[self.y][self.start : self.end]):
            start, x = x, x + len(list(same))
            yield row[start:x], ink


def changed_rows(old: Canvas, new: Canvas) -> list[int]:
    return [
        y for y in range(new.height) if old.text[y] != new.text[y] or old.inks[y] != new.inks[y]
    ]


def changed_spans(old: Canvas, new: Canvas, y: int, gap: int) -> list[Span]:
    """Return the stretches of a row that differ. None begins or ends inside a wide character.

    Two that have no more than `gap` cells between them are joined.
    """
    row = new.text[y]
    differs = map(or_, map(ne, old.text[y], row), map(is_not, old.inks[y], new.inks[y]))
    edges: list[list[int]] = []
    for x in compress(count(), differs):
        if edges and x - edges[-1][1] <= gap + 1:
            edges[-1][1] = x
        else:
            edges.append([x, x])
    return [
        Span(
            y,
            first - 1 if row[first] == "" else first,
            last + 2 if row[last + 1 : last + 2] == [""] else last + 1,
        )
        for first, last in edges
    ]
