"""Rectangles of cells, and ways to cut one into parts that cannot overlap."""

from typing import NamedTuple

Cell = tuple[int, int]
"""A column and a row."""
FINGER = 4, 2
"""The columns and rows of the smallest spot that a finger can hit."""


class Place(NamedTuple):
    """A rectangle that is measured in cells, but need not keep to their edges."""

    x: float
    y: float
    width: float
    height: float

    def moved(self, across: float, down: float) -> "Place":
        x, y, width, height = self
        return Place(x + across, y + down, width, height)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2

    def below(self, y: int) -> "Box":
        """Return the box with its top moved to this row."""
        return Box(self.x, y, self.width, max(self.bottom - y, 0))

    def above(self, y: int) -> "Box":
        """Return the box with its bottom moved so that it ends before this row."""
        return Box(self.x, self.y, self.width, max(y - self.y, 0))

    def inset(self, columns: int) -> "Box":
        """Return the box without this many columns at each side."""
        return Box(self.x + columns, self.y, self.width - 2 * columns, self.height)

    def cut_top(self, rows: int) -> tuple["Box", "Box"]:
        """Return the top rows, or as many of them as there are, and the rest of the box."""
        y = self.y + max(min(rows, self.height), 0)
        return self.above(y), self.below(y)

    def cut_bottom(self, rows: int) -> tuple["Box", "Box"]:
        """Return the bottom rows, or as many of them as there are, and the rest of the box."""
        rest, foot = self.cut_top(self.height - rows)
        return foot, rest

    def cut_left(self, columns: int) -> tuple["Box", "Box"]:
        """Return the left columns, or as many of them as there are, and the rest of the box."""
        x, y, width, height = self
        columns = max(min(columns, width), 0)
        return Box(x, y, columns, height), Box(x + columns, y, width - columns, height)

    def within(self, other: "Box") -> "Box":
        """Return the part of the box that lies inside the other, which may have no cells."""
        (x, y, width, height), (left, top, wide, high) = self, other
        if left <= x <= x + width <= left + wide and top <= y <= y + height <= top + high:
            return self
        x, y = max(x, left), max(y, top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def meets(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, wide, high) = self, other
        is_level = y < top + high and top < y + height and height > 0 < high
        return is_level and x < left + wide and left < x + width and width > 0 < wide

    def fitting(self, across: int, down: int) -> Place:
        """Return the largest place of these proportions, in the middle of the box's foot."""
        width = min(self.width, 2 * self.height * across / down)  # a cell is twice as tall as wide
        height = width * down / across / 2
        return Place(self.x + (self.width - width) / 2, self.bottom - height, width, height)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def moved(self, across: int, down: int) -> "Box":
        x, y, width, height = self
        return Box(x + across, y + down, width, height)
