"""The one widget: it centres a canvas in the terminal, and repaints only the cells that change."""

import os

from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.changes import changed_rows, changed_spans
from hearts_tui.handheld.core.themes import Depth, Ink
from hearts_tui.terminal.ansi import Painter, has_unsure_width


def depth_of(color_system: str | None) -> Depth:
    if os.environ.get("NO_COLOR") or color_system is None:
        return "none"
    known: dict[str, Depth] = {"truecolor": "truecolor", "256": "256"}
    return known.get(color_system, "16")


class Display(Widget, inherit_css=False):
    def __init__(self, capabilities: Capabilities) -> None:
        super().__init__()
        self._capabilities = capabilities
        self._theme = "lcd"
        self.canvas = Canvas(0, 0)
        self._drawn_for = Size()
        self._rows: dict[int, Strip] = {}

    @property
    def corner(self) -> Offset:
        width, height = self.app.size
        return Offset((width - self.canvas.width) // 2, (height - self.canvas.height) // 2)

    def show(self, canvas: Canvas, theme: str, capabilities: Capabilities) -> None:
        old, self.canvas = self.canvas, canvas
        is_resized = (old.width, old.height) != (canvas.width, canvas.height)
        if is_resized or (theme, capabilities) != (self._theme, self._capabilities):
            self._theme, self._capabilities, self._rows = theme, capabilities, {}
            self.refresh()
            return
        left, top = self.corner
        changed = []
        for y in changed_rows(old, canvas):
            if has_unsure_width(old.text[y]):  # it may have run on into unchanged cells
                changed.append(Region(0, top + y, self.app.size.width, 1))
            else:
                spans = changed_spans(old, canvas, y)
                changed += [Region(left + x, top + y, end - x, 1) for _, x, end in spans]
        for region in changed:
            self._rows.pop(region.y, None)
        if changed:
            self.refresh(*changed)

    def unsure_rows(self) -> str:
        """Escape sequences that mend Textual's painting, which trusts the width of every name."""
        return Painter(self.canvas, self.app.size, self._theme, self._capabilities).unsure_rows()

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
        segments = [
            self._capabilities.segment(text, ink, self._theme) for text, ink in runs if text
        ]
        self._rows[y] = Strip(segments, max(width, self.canvas.width))
        return self._rows[y]
