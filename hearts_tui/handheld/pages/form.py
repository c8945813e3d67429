"""A dialog of rows, each a label and a value: left and right change a choice, and text is typed."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.core.canvas import FINGER, Action, Box, Canvas, shorten
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import Window, inner_width, most_rows, panel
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
        self._window = Window()
        self.complaint = ""
        """Shown in place of the note until the next change."""

    @property
    def cursor(self) -> int:
        return self._window.cursor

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
        self._window.cursor, self.complaint = index % len(self.rows), ""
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
        """The cursor wraps at the ends. A drag takes the rows along, and stops there."""
        if not self.handheld.capabilities.touch:
            self.go(self.cursor + step)
        elif self.cursor + step in range(len(self.rows)):
            self._window.slide(step)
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
        count, width = max(len(self.rows), self.least_rows), inner_width(lcd, 54)
        note_rows = 4 if lcd.is_narrow and lcd.height > 20 else 2
        pitch = 2 if lcd.is_narrow else lcd.pitch
        gap = 1 if count * pitch + note_rows + 2 <= most_rows(lcd) or lcd.touch else 0
        wanted = gap + count * pitch + (1 if pitch == 1 else 0) + note_rows
        room = panel(lcd, self.title, width, wanted, self.buttons())
        foot = room.below(room.bottom - note_rows)
        rows = room.below(room.y + gap).above(foot.y - 1 if pitch == 1 else foot.y)
        shown = self._window.shown(len(self.rows), rows.height // pitch)
        for place, index in enumerate(shown):
            box = Box(rows.x, rows.y + place * pitch, rows.width, pitch)
            self._draw_row(lcd, box, index)
        self._window.draw_marks(lcd, room if lcd.touch else rows, shown, len(self.rows), self.go)
        complaint = self.complaint or (self.field.complaint if self.field else "")
        note = complaint or self.note(self.rows[self.cursor])
        lcd.paragraph(foot, note, Ink.RED if complaint else Ink.FAINT, centred=True)

    def _value_width(self, lcd: Canvas, box: Box, row: Row) -> int:
        """On an upright LCD it leaves room for a label of two lines."""
        if not lcd.is_narrow:
            return min(self.value_width + 4, box.width - 12)
        if row.key not in self.fields and self.shown(row) in ("yes", "no"):
            return len("◀ yes ▶")
        longest = max(cell_len(other.label) for other in self.rows)
        return min(self.value_width + 4, box.width - min(longest, 12) - 3)

    def _draw_row(self, lcd: Canvas, box: Box, index: int) -> None:
        row, here = self.rows[index], index == self.cursor
        wide = self._value_width(lcd, box, row)
        value, name = Box(box.right - wide, box.y, wide), row.label.strip()
        ink, indent = Ink.BOLD if here else Ink.TEXT, 2 + len(row.label) - len(row.label.lstrip())
        lcd.write(box.x, box.y, "▶" if here else "", ink)
        label = Box(box.x + indent, box.y, value.x - box.x - indent - 1, box.height)
        lcd.paragraph(label, name, ink)
        stay, back, on = (partial(self.turn, index, step) for step in (0, -1, 1))
        if field := self.fields.get(row.key):
            lcd.on_click(box, stay, f"{name}: {field.text}" if field.text else name)
            field.draw(lcd, value, is_active=here)
            return
        shown = shorten(self.shown(row), wide - 4)
        lcd.write(value.x, value.y, f"◀{' ' * (wide - 2)}▶", Ink.INVERSE if here else Ink.FAINT)
        at = value.x + (wide - cell_len(shown)) // 2
        lcd.write(at, value.y, shown, Ink.INVERSE if here else Ink.TEXT)
        left, right = value.x - 1, value.x + (FINGER[0] - 1 if lcd.touch else 2)
        lcd.on_click(box._replace(width=left - box.x), stay, f"{name}: {self.shown(row)}")
        lcd.on_click(box._replace(x=left, width=right - left), back, f"{name}: previous")
        lcd.on_click(box._replace(x=right, width=box.right - right), on, f"{name}: next")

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
