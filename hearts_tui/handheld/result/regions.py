"""Where the parts of a result stand: in one column, or in two on a wide LCD."""

from hearts_tui.handheld.drawing.box import Box

_PARTS = "banner", "moon", "words", "podium", "leads"
"""The parts, from the top down."""
_TWO_COLUMNS = 68
"""From this width, the charts stand beside the story."""
_BETWEEN_COLUMNS = 3
_WIDEST_GAP = 2


class Column:
    """A box whose rows are given out to parts that stand one above another."""

    def __init__(self, box: Box) -> None:
        self.box, self._rows = box, dict.fromkeys(_PARTS, 0)
        self.keeps_gaps = False
        """Whether a blank row above each part comes before any more rows for the parts."""

    def _spare(self, rows: dict[str, int]) -> int:
        gaps = sum(map(bool, rows.values())) if self.keeps_gaps else 0
        return self.box.height - sum(rows.values()) - gaps

    def most_for(self, part: str) -> int:
        """Return the most rows that a part could be given."""
        return max(self._spare(self._rows | {part: 1}) + 1, self._rows[part])

    def give(self, part: str, rows: int) -> bool:
        """Let a part grow to this many rows if there is room. Return whether it has them."""
        return rows <= self._rows[part] or self.give_each(**{part: rows})

    def give_each(self, **rows: int) -> bool:
        """Set the rows of several parts if there is room for all, and return whether there is."""
        if has_room := self._spare(self._rows | rows) >= 0:
            self._rows |= rows
        return has_room

    def boxes(self) -> dict[str, Box]:
        """Return the box of each part that has rows, with the spare rows spread around them."""
        parts = {part: rows for part, rows in self._rows.items() if rows}
        spare = self.box.height - sum(parts.values())
        gap = min(spare // len(parts), _WIDEST_GAP)
        spare -= gap * (len(parts) - 1)
        # With too few rows for a gap everywhere, the lowest parts get them.
        first_parted = len(parts) if gap else len(parts) - spare
        rest, boxes = self.box.cut_top((spare + 1) // 2 if gap else 0)[1], {}
        for number, (part, rows) in enumerate(parts.items()):
            boxes[part], rest = rest.cut_top(int(number >= first_parted))[1].cut_top(rows)
            rest = rest.cut_top(gap)[1]
        return boxes


def columns_of(room: Box) -> tuple[Column, Column]:
    """Return the column for the story and the one for the charts, which may be the same."""
    if room.width < _TWO_COLUMNS:
        return (column := Column(room)), column
    left, right = room.cut_left((room.width - _BETWEEN_COLUMNS) // 2)
    return Column(left), Column(right.cut_left(_BETWEEN_COLUMNS)[1])
