"""A page that is a list: a title, rows of columns under a cursor, and a foot of a few lines."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.scrolling import Window
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of, shorten, wrap

_GAP = 2
_WIDEST, _WIDEST_OF_FEW = 84, 68
"""The greatest width of a list with many columns, and of one with up to three."""
_PAGE = 10
_SCROLL_MARK = 9
_Row = TypeVar("_Row")


class Column(NamedTuple):
    """A column of a list. Figures stand to the right, and are never shortened.

    Where the list is too wide, the `spare` columns move to a second line, the last one first.
    """

    heading: str = ""
    is_figure: bool = False
    spare: bool = False


class Entry(NamedTuple):
    """A row: a text for each column, and what Enter or a tap on it does."""

    cells: Sequence[str]
    do: Callback | None = None
    ink: Ink = Ink.TEXT


class Entries(Sequence[Entry], Generic[_Row]):
    """The entries of a long list. Each is made from its row only when it is wanted."""

    def __init__(self, rows: Sequence[_Row], entry_for: Callable[[_Row], Entry]) -> None:
        self._rows, self._entry_for = rows, entry_for

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Entry:  # type: ignore[override]
        return self._entry_for(self._rows[index])


class ListPage(Page):
    """A page that shows a list.

    A subclass supplies `title`, `columns` and `entries`, which are read at every drawing.
    """

    layer = Layer.LIST
    title: str
    columns: Sequence[Column]
    verb = "Open"
    """The label of the Enter button."""
    when_empty = "There is none."
    least_rows = 0
    """The rows that a long foot leaves to the list, where it can."""

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self._window = Window()

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def widest_entries(self) -> Sequence[Entry]:
        """Return entries that hold the widest cell of every column, for the list to be measured."""
        return self.entries()

    def head(self) -> str:
        """Return any question that the list answers, to show above it."""
        return ""

    def foot(self) -> Sequence[str]:
        """Return the paragraphs for the bottom of the page. They get up to half of it."""
        return ()

    @property
    def cursor(self) -> int:
        return max(min(self._window.cursor, len(self.entries()) - 1), 0)

    def go(self, index: int) -> None:
        self._window.cursor = max(min(index, len(self.entries()) - 1), 0)

    def move(self, step: int) -> None:
        if self.touch:
            self._window.slide(step)
        self.go(self.cursor + step)

    def _choose(self, index: int, entry: Entry) -> None:
        self.go(index)
        if entry.do:
            entry.do()

    def draw(self, lcd: Lcd) -> None:
        air, widest = lcd.layout.air, _WIDEST if len(self.columns) > 3 else _WIDEST_OF_FEW
        room = art.title_bar(lcd, self.title, air).inset(max((lcd.width - widest) // 2, 1))
        gap, room = room.cut_bottom(air)[1].cut_top(1)
        lcd.notice_rooms = *lcd.notice_rooms, gap.cut_left(gap.width - _SCROLL_MARK)[0]
        self.draw_list(lcd, self.draw_foot(lcd, self.draw_head(lcd, room)))

    def draw_head(self, lcd: Lcd, room: Box) -> Box:
        """Draw what stands above the list, and return the room that is left beneath it."""
        if not (head := self.head()):
            return room
        words = for_reading(lcd, room)
        box = words.cut_top(min(len(lines_of(head, words.width)), room.height // 3))[0]
        with lcd.region("head", box):
            lcd.paragraph(box, head, Ink.BOLD)
        return room.below(box.bottom + 1)

    def draw_foot(self, lcd: Lcd, room: Box) -> Box:
        """Draw what stands beneath the list, and return the room that is left above it."""
        text = "\n".join(filter(None, self.foot()))
        most = min(room.height // 2, max(room.height - self.least_rows - 1, 2))
        if not (rows := min(len(lines_of(text, for_reading(lcd, room).width)), most)):
            return room
        foot, room = room.cut_bottom(rows + 1)
        with lcd.region("foot", foot):
            rule, words = foot.cut_top(1)
            lcd.fill(rule, "─", Ink.SHADOW)
            lcd.paragraph(for_reading(lcd, words), text)
        return room

    def draw_list(self, lcd: Lcd, room: Box) -> None:
        """Draw the rows that fit. The two rows above the room must have no spot."""
        if not (entries := self.entries()):
            with lcd.region("list", room):
                middle = room.below(room.y + room.height // 3)
                lcd.paragraph(middle, self.when_empty, Ink.FAINT, centred=True)
            return
        widths = _widths(self.columns, widest := self.widest_entries(), room.width - 3)
        has_headings = any(column.heading for column in self.columns)
        headings, rows = room.cut_top(1 if has_headings else 0)
        lines = 1 + max(len(self._moved(entry, widths, rows.width)) for entry in widest)
        pitch = max(lines + 1 if len(entries) * (lines + 1) <= rows.height else lines, lcd.pitch)
        if lcd.touch and len(entries) * pitch > rows.height:
            rows, room = rows.cut_bottom(2)[1], room.cut_bottom(2)[1]
        shown = self._window.shown(len(entries), rows.height // pitch)
        with lcd.region("list", room.below(room.y - 1)):  # a row that is tapped looks thicker
            cells = [column.heading for column in self.columns]
            self._draw_cells(lcd, room.x + 2, headings.y, cells, widths, Ink.FAINT)
            for place, index in enumerate(shown):
                box = Box(rows.x, rows.y + place * pitch, rows.width, pitch)
                self._draw_entry(lcd, box, index, entries[index], widths)
        marks = room if lcd.touch else rows._replace(width=rows.width - 1)
        self._window.draw_marks(lcd, marks, shown, len(entries), self.go)

    def _indent(self, widths: Mapping[int, int]) -> int:
        return widths[0] + _GAP + 2 if self.columns[0].is_figure and 0 in widths else 2

    def _moved(self, entry: Entry, widths: Mapping[int, int], width: int) -> list[str]:
        """Return the lines beneath an entry, with the cells that do not fit on its first."""
        if len(widths) == len(self.columns):
            return []
        lines, room = list[str](), width - self._indent(widths)
        for number, (column, cell) in enumerate(zip(self.columns, entry.cells, strict=True)):
            if cell and number not in widths:
                text = f"{column.heading} {cell}".strip() if column.is_figure else cell
                if lines and cell_len(joined := f"{lines[-1]} · {text}") <= room:
                    lines[-1] = joined
                else:
                    lines += wrap(text, room)
        return lines

    def _draw_entry(
        self, lcd: Lcd, box: Box, index: int, entry: Entry, widths: Mapping[int, int]
    ) -> None:
        is_here = index == self._window.cursor
        ink = Ink.INVERSE if is_here else entry.ink
        moved = self._moved(entry, widths, box.width)
        if is_here:
            bar = box._replace(height=1 + len(moved))
            lcd.fill(bar, " ", ink)
            lcd.write(box.x, box.y, "▶", ink)
            if lcd.touch and not moved:
                art.thicken(lcd, bar)
        self._draw_cells(lcd, box.x + 2, box.y, entry.cells, widths, ink)
        for y, line in enumerate(moved, box.y + 1):
            lcd.prose(box.x + self._indent(widths), y, line, ink if is_here else Ink.FAINT)
        name = ", ".join(filter(None, entry.cells))
        lcd.on_click(box, partial(self._choose, index, entry), name)

    def _draw_cells(
        self, lcd: Lcd, x: int, y: int, cells: Sequence[str], widths: Mapping[int, int], ink: Ink
    ) -> None:
        for number, width in widths.items():
            text = shorten(cells[number], width)
            if self.columns[number].is_figure:
                lcd.right(x + width, y, text, ink)
            else:
                lcd.write(x, y, text, ink)
            x += width + _GAP

    def cursor_keys(self) -> Mapping[str, Callback]:
        steps = {
            "up": -1,
            "shift+tab": -1,
            "down": 1,
            "tab": 1,
            "pageup": -_PAGE,
            "pagedown": _PAGE,
        }
        keys: dict[str, Callback] = {key: partial(self.move, step) for key, step in steps.items()}
        return keys | {"home": partial(self.go, 0), "end": partial(self.go, len(self.entries()))}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if self.touch:
            return (("A list", "Tap a row to choose it. Drag the list to see more"),)
        return ("↑ ↓", "Move the cursor"), ("Enter", "Choose the row under the cursor")

    def choose_action(self) -> Action:
        """Return the action of Enter. It needs no button where a tap on the row does the same."""
        entries = self.entries()
        do = entries[self.cursor].do if entries else None
        has_button = not self.touch and any(entry.do for entry in entries)
        return Action(
            "Enter",
            self.verb,
            do or (lambda: None),
            unless(do, "There is nothing to open here"),
            also=("space",),
            offered=Offered.ON_CASE if has_button else Offered.BY_KEY,
        )

    def actions(self) -> list[Action]:
        return [*super().actions(), self.choose_action()]


def for_reading(lcd: Lcd, box: Box) -> Box:
    """Return the part of a box that is far enough from the edges for a text that is read."""
    return box.within(lcd.box.inset(lcd.layout.text_margin))


def _widths(columns: Sequence[Column], entries: Sequence[Entry], room: int) -> dict[int, int]:
    """Return the width of each column that stays on the first line.

    The text columns shrink or grow so that the row fills the room.
    """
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
