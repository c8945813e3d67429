"""The one widget: it centres a canvas in the terminal, and repaints only the cells that change."""

import os

from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from hearts_tui.handheld.canvas import Action, Canvas
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.themes import Depth, Ink

_WORTH_A_JUMP = 12


def depth_of(color_system: str | None) -> Depth:
    if os.environ.get("NO_COLOR") or color_system is None:
        return "none"
    known: dict[str, Depth] = {"truecolor": "truecolor", "256": "256"}
    return known.get(color_system, "16")


class Display(Widget, inherit_css=False):
    def __init__(self, look: Capabilities) -> None:
        super().__init__()
        self._look = look
        self._theme = "lcd"
        self.canvas = Canvas(0, 0)
        self._drawn_for = Size()
        self._rows: dict[int, Strip] = {}

    @property
    def corner(self) -> Offset:
        width, height = self.app.size
        return Offset((width - self.canvas.width) // 2, (height - self.canvas.height) // 2)

    def show(self, canvas: Canvas, theme: str, look: Capabilities) -> None:
        old, self.canvas = self.canvas, canvas
        is_resized = (old.width, old.height) != (canvas.width, canvas.height)
        if is_resized or (theme, look) != (self._theme, self._look):
            self._theme, self._look, self._rows = theme, look, {}
            self.refresh()
            return
        left, top = self.corner
        changed = [
            Region(left + start, top + y, end - start, 1)
            for y in range(canvas.height)
            if old.text[y] != canvas.text[y] or old.inks[y] != canvas.inks[y]
            for start, end in _changes(old, canvas, y)
        ]
        for region in changed:
            self._rows.pop(region.y, None)
        if changed:
            self.refresh(*changed)

    def action_at(self, point: Offset) -> Action | None:
        return self.canvas.action_at(*(point - self.corner))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks for every row at every change, and has no border or tint to add to them."""
        if self.app.size != self._drawn_for:
            self._drawn_for, self._rows = self.app.size, {}
        return [self._rows.get(y) or self._draw_row(y) for y in crop.line_range]

    def _draw_row(self, y: int) -> Strip:
        width, (left, top) = self._drawn_for.width, self.corner
        runs = [(" " * width, Ink.DESK)]
        if 0 <= y - top < self.canvas.height:
            right = width - left - self.canvas.width
            runs = [(" " * left, Ink.DESK), *self.canvas.runs(y - top), (" " * right, Ink.DESK)]
        segments = [self._look.segment(text, ink, self._theme) for text, ink in runs if text]
        self._rows[y] = Strip(segments, max(width, self.canvas.width))
        return self._rows[y]


def _changes(old: Canvas, new: Canvas, y: int) -> list[list[int]]:
    """The stretches of a row that differ. Near ones join, and none ends inside a wide character."""
    spans: list[list[int]] = []
    cells = zip(old.text[y], new.text[y], old.inks[y], new.inks[y], strict=True)
    for x, (was, text, was_ink, ink) in enumerate(cells):
        if was != text or was_ink is not ink:
            end = x + 1 + (new.text[y][x + 1 : x + 2] == [""])
            if spans and x - spans[-1][1] < _WORTH_A_JUMP:
                spans[-1][1] = end
            else:
                spans.append([x - (text == ""), end])
    return spans
