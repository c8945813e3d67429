"""A dialog of rows, each a label and a value: left and right change a choice, and text is typed."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.field import TextField
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.dialog import most_rows, panel, scroll_marks
from hearts_tui.handheld.themes import Ink
from hearts_tui.storage.settings import KEYS


class Row(NamedTuple):
    """`note` is a line of help, or one for each choice."""

    key: str
    label: str
    choices: Sequence[Any] = (False, True)
    note: str | Mapping[Any, str] = ""


class Form(Page):
    """Nothing changes until Enter. A row whose key is in `fields` is typed."""

    title: str
    rows: Sequence[Row]
    answer = "Save"
    value_width = 17
    least_rows = 0
    """Room is kept for this many, so that the dialog stands still while rows come and go."""

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self.values = {key: getattr(self.profile.settings, key) for key in KEYS}
        self._as_opened = dict(self.values)
        self.fields: dict[str, TextField] = {}
        self.cursor = self._first = 0
        self.complaint = ""
        """Shown in place of the note until the next change."""

    @property
    def field(self) -> TextField | None:
        return self.fields.get(self.rows[self.cursor].key)

    def opened(self) -> None:
        self.go(self.cursor)

    def value(self, key: str) -> Any:
        return self.values[key]

    def set(self, key: str, value: Any) -> None:
        self.values[key] = value
        self.handheld.preview_theme = self.values["theme"]

    def go(self, index: int) -> None:
        self.cursor, self.complaint = index % len(self.rows), ""
        self.takes_text = self.field is not None
        if self.field:
            self.field.select()

    def turn(self, index: int, step: int) -> None:
        self.go(index)
        if step and not self.field:
            row = self.rows[index]
            now = self.value(row.key)
            choices = row.choices if now in row.choices else sorted([now, *row.choices])
            self.set(row.key, choices[(choices.index(now) + step) % len(choices)])

    def move(self, step: int) -> None:
        self.go(self.cursor + step)

    def type(self, text: str) -> None:
        if self.field:
            self.complaint = ""
            self.field.type(text)

    def save(self) -> None:
        self.close()
        values, before = self.values, self._as_opened
        self.profile.change(**{key: values[key] for key in KEYS if values[key] != before[key]})

    def closed(self) -> None:
        self.handheld.preview_theme = None

    def shown(self, row: Row) -> str:
        value = self.value(row.key)
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value)

    def note(self, row: Row) -> str:
        return row.note if isinstance(row.note, str) else row.note.get(self.value(row.key), "")

    def draw(self, lcd: Canvas) -> None:
        count = max(len(self.rows), self.least_rows)
        gap = int(count + 4 <= most_rows(lcd))
        room = panel(lcd, self.title, 54, count + 3 + gap, self.buttons())
        rows = Box(room.x, room.y + gap, room.width, min(room.height - 3 - gap, len(self.rows)))
        first = min(self._first, self.cursor, len(self.rows) - rows.height)
        self._first = first = max(first, self.cursor - rows.height + 1)
        for index in range(first, first + rows.height):
            self._draw_row(lcd, Box(rows.x, rows.y + index - first, rows.width), index)
        below = first + rows.height
        up, down = partial(self.go, first - 1), partial(self.go, below)
        scroll_marks(lcd, rows, up if first else None, down if below < len(self.rows) else None)
        note = self.complaint or self.note(self.rows[self.cursor])
        foot = Box(room.x, room.bottom - 2, room.width, 2)
        lcd.paragraph(foot, note, Ink.RED if self.complaint else Ink.FAINT, centred=True)

    def _draw_row(self, lcd: Canvas, box: Box, index: int) -> None:
        row, here, y = self.rows[index], index == self.cursor, box.y
        x = box.right - self.value_width - 4
        label = shorten(f"{'▶' if here else ' '} {row.label}", x - box.x - 1)
        lcd.prose(box.x, y, label, Ink.BOLD if here else Ink.TEXT)
        lcd.on_click(box, partial(self.turn, index, 0))
        if field := self.fields.get(row.key):
            field.draw(lcd, Box(x, y, self.value_width + 4), is_active=here)
            return
        value = shorten(self.shown(row), self.value_width)
        lcd.write(x, y, f"◀{' ' * (self.value_width + 2)}▶", Ink.INVERSE if here else Ink.FAINT)
        at = x + 2 + (self.value_width - cell_len(value)) // 2
        lcd.write(at, y, value, Ink.INVERSE if here else Ink.TEXT)
        lcd.on_click(Box(x, y, self.value_width + 4), partial(self.turn, index, 1))
        lcd.on_click(Box(x - 1, y, 3), partial(self.turn, index, -1))

    def keys(self) -> Mapping[str, Action]:
        return {
            "escape": self.close,
            "enter": self.save,
            **dict.fromkeys(("up", "shift+tab"), partial(self.move, -1)),
            **dict.fromkeys(("down", "tab"), partial(self.move, 1)),
            "left": partial(self.turn, self.cursor, -1),
            **dict.fromkeys(("right", "space"), partial(self.turn, self.cursor, 1)),
            **(self.field.keys() if self.field else {}),
        }

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Cancel", self.close), Button("Enter", self.answer, self.save)]
