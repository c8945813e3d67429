"""A page that is a list: a title, rows of columns under a cursor, and a foot of a few lines."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, lines_of, shorten
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import Window

_GAP = 2
_WIDEST, _WIDEST_OF_FEW = 84, 68
"""Of a list with many columns, and of one with up to three."""
_PAGE = 10


class Column(NamedTuple):
    """Figures stand to the right, and are never shortened.

    Where the list is too wide, the `spare` columns move to a second line, the last one first.
    """

    heading: str = ""
    is_figure: bool = False
    spare: bool = False


class Entry(NamedTuple):
    """A row: a text for each column, and what Enter or a tap on it does."""

    cells: Sequence[str]
    action: Action | None = None
    ink: Ink = Ink.TEXT


class ListPage(Page):
    """Give it a `title`, `columns` and `entries`. They are read at every drawing."""

    layer = Layer.LIST
    title: str
    columns: Sequence[Column]
    verb = "Open"
    """The label of the Enter button."""
    when_empty = "There is none."

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self._window = Window()

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def head(self) -> str:
        """A question that the list answers."""
        return ""

    def foot(self) -> Sequence[str]:
        """Paragraphs for the bottom of the page. They get up to half of it."""
        return ()

    @property
    def cursor(self) -> int:
        return max(min(self._window.cursor, len(self.entries()) - 1), 0)

    def go(self, index: int) -> None:
        self._window.cursor = max(min(index, len(self.entries()) - 1), 0)

    def move(self, step: int) -> None:
        if self.handheld.capabilities.touch:
            self._window.slide(step)
        self.go(self.cursor + step)

    def _choose(self, index: int, entry: Entry) -> None:
        self.go(index)
        if entry.action:
            entry.action()

    def draw(self, lcd: Canvas) -> None:
        air = self.handheld.layout.air
        top = art.title_bar(lcd, self.title, air)
        widest = _WIDEST if len(self.columns) > 3 else _WIDEST_OF_FEW
        room = lcd.box.inset(max((lcd.width - widest) // 2, 1)).below(top + 1)
        if head := self.head():
            room = room.below(lcd.paragraph(room, head, Ink.BOLD) + 1)
        self.draw_list(lcd, self.draw_foot(lcd, room.above(room.bottom - air)))

    def draw_foot(self, lcd: Canvas, room: Box) -> Box:
        """Gives the room that is left above it."""
        text = "\n".join(filter(None, self.foot()))
        rows = min(len(lines_of(text, room.width)), room.height // 2)
        if not rows:
            return room
        foot = room.below(room.bottom - rows)
        lcd.fill(Box(room.x, foot.y - 1, room.width), "─", Ink.SHADOW)
        lcd.paragraph(foot, text)
        return room.above(foot.y - 1)

    def draw_list(self, lcd: Canvas, room: Box) -> None:
        """It needs two rows above the room that have no spot."""
        if not (entries := self.entries()):
            middle = room.below(room.y + room.height // 3)
            lcd.paragraph(middle, self.when_empty, Ink.FAINT, centred=True)
            return
        widths = _widths(self.columns, entries, room.width - 3)
        rows = room
        if any(column.heading for column in self.columns):
            headings = [column.heading for column in self.columns]
            self._draw_cells(lcd, room.x + 2, room.y, headings, widths, Ink.FAINT)
            rows = room.below(room.y + 1)
        pitch = self._pitch(lcd, rows, len(entries), is_wrapped=len(widths) < len(self.columns))
        if lcd.touch and len(entries) * pitch > rows.height:
            rows, room = rows.above(rows.bottom - 2), room.above(room.bottom - 2)
        shown = self._window.shown(len(entries), rows.height // pitch)
        for place, index in enumerate(shown):
            box = Box(rows.x, rows.y + place * pitch, rows.width, pitch)
            self._draw_entry(lcd, box, index, entries[index], widths)
        marks = room if lcd.touch else rows._replace(width=rows.width - 1)
        self._window.draw_marks(lcd, marks, shown, len(entries), self.go)

    def _pitch(self, lcd: Canvas, rows: Box, count: int, *, is_wrapped: bool) -> int:
        """The rows that an entry takes, with a blank one after it if all then still show."""
        lines = 2 if is_wrapped else 1
        return max(lines + 1 if count * (lines + 1) <= rows.height else lines, lcd.pitch)

    def _draw_entry(
        self, lcd: Canvas, box: Box, index: int, entry: Entry, widths: Mapping[int, int]
    ) -> None:
        is_here = index == self._window.cursor
        ink = Ink.INVERSE if is_here else entry.ink
        cells = list(zip(self.columns, entry.cells, strict=True))
        moved = " · ".join(
            f"{column.heading} {cell}".strip() if column.is_figure else cell
            for number, (column, cell) in enumerate(cells)
            if cell and number not in widths
        )
        if is_here:
            bar = box._replace(height=2 if moved else 1)
            lcd.fill(bar, " ", ink)
            lcd.write(box.x, box.y, "▶", ink)
            if lcd.touch and not moved:
                art.thicken(lcd, bar)
        self._draw_cells(lcd, box.x + 2, box.y, entry.cells, widths, ink)
        indent = widths[0] + _GAP + 2 if self.columns[0].is_figure and 0 in widths else 2
        beneath = shorten(moved, box.width - indent)
        lcd.prose(box.x + indent, box.y + 1, beneath, ink if is_here else Ink.FAINT)
        name = ", ".join(filter(None, entry.cells))
        lcd.on_click(box, partial(self._choose, index, entry), name)

    def _draw_cells(
        self, lcd: Canvas, x: int, y: int, cells: Sequence[str], widths: Mapping[int, int], ink: Ink
    ) -> None:
        for number, width in widths.items():
            text = shorten(cells[number], width)
            if self.columns[number].is_figure:
                lcd.right(x + width, y, text, ink)
            else:
                lcd.write(x, y, text, ink)
            x += width + _GAP

    def _enter(self) -> Action | None:
        entries = self.entries()
        return entries[self.cursor].action if entries else None

    def keys(self) -> Mapping[str, Action]:
        steps = {
            "up": -1,
            "shift+tab": -1,
            "down": 1,
            "tab": 1,
            "pageup": -_PAGE,
            "pagedown": _PAGE,
        }
        keys: dict[str, Action] = {key: partial(self.move, step) for key, step in steps.items()}
        keys |= {"home": partial(self.go, 0), "end": partial(self.go, len(self.entries()))}
        if action := self._enter():
            keys |= dict.fromkeys(("enter", "space"), action)
        return keys | {"escape": self.close}

    def buttons(self) -> list[Button]:
        back = Button("Esc", "Back", self.close)
        if self.handheld.capabilities.touch or not any(entry.action for entry in self.entries()):
            return [back]
        return [back, Button("Enter", self.verb, self._enter())]


def _widths(columns: Sequence[Column], entries: Sequence[Entry], room: int) -> dict[int, int]:
    """The width of each column that stays on the first line. The texts give or take the rest."""
    widths = {
        number: max(cell_len(column.heading), *(cell_len(e.cells[number]) for e in entries))
        for number, column in enumerate(columns)
    }

    def excess() -> int:
        return sum(widths.values()) + _GAP * (len(widths) - 1) - room

    for number in reversed(range(len(columns))):
        if columns[number].spare and excess() > 0:
            del widths[number]
    texts = [number for number in widths if not columns[number].is_figure]
    if texts:
        for _ in range(excess()):
            widths[max(texts, key=widths.__getitem__)] -= 1
        share, odd = divmod(-excess(), len(texts))
        widths |= {number: widths[number] + share for number in texts}
        widths[texts[0]] += odd
    return widths
