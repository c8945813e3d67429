"""The one widget: it centres a canvas in the terminal, and repaints only the rows that change."""

import os
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from hearts_tui.text.glyphs import to_ascii
from hearts_tui.tui.canvas import Action, Canvas
from hearts_tui.tui.themes import Depth, Ink, styles


class Look(NamedTuple):
    """What the terminal can show. `encoding` is set when it cannot carry every character."""

    depth: Depth = "truecolor"
    ascii_only: bool = False
    encoding: str | None = None

    def spell(self, text: str) -> str:
        text = to_ascii(text) if self.ascii_only else text
        if self.encoding and not text.isascii():
            kept = (c if c.encode(self.encoding, "ignore") else "?" * cell_len(c) for c in text)
            return "".join(kept)
        return text


def depth_of(color_system: str | None) -> Depth:
    if os.environ.get("NO_COLOR") or color_system is None:
        return "none"
    known: dict[str, Depth] = {"truecolor": "truecolor", "256": "256"}
    return known.get(color_system, "16")


class Display(Widget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._theme = "lcd"
        self.canvas = Canvas(0, 0)

    @property
    def corner(self) -> Offset:
        width, height = self.app.size
        return Offset((width - self.canvas.width) // 2, (height - self.canvas.height) // 2)

    def show(self, canvas: Canvas, theme: str) -> None:
        old, self.canvas = self.canvas, canvas
        if (theme, old.width, old.height) != (self._theme, canvas.width, canvas.height):
            self._theme = theme
            self.refresh()
            return
        left, top = self.corner
        changed = [
            Region(left, top + y, canvas.width, 1)
            for y in range(canvas.height)
            if old.text[y] != canvas.text[y] or old.inks[y] != canvas.inks[y]
        ]
        if changed:
            self.refresh(*changed)

    def action_at(self, point: Offset) -> Action | None:
        return self.canvas.action_at(*(point - self.corner))

    def render_line(self, y: int) -> Strip:
        inks, width = styles(self._theme, self._look.depth), self.size.width
        left, top = self.corner
        if not 0 <= y - top < self.canvas.height:
            return Strip.blank(width, inks[Ink.DESK])
        runs = [
            (" " * left, Ink.DESK),
            *self.canvas.runs(y - top),
            (" " * (width - left - self.canvas.width), Ink.DESK),
        ]
        return Strip([Segment(self._look.spell(text), inks[ink]) for text, ink in runs if text])
