"""A dialog of rows, each a label and a value: left and right change a choice, and text is typed."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width, most_rows
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.scrolling import Window
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.box import FINGER, Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText, shorten, wrap
from hearts_tui.storage.settings import KEYS


class Row(NamedTuple):
    """A row of a form. `note` is a line of help, or a mapping with one for each choice."""

    key: str
    label: str
    choices: Sequence[Any] = (False, True)
    note: str | Mapping[Any, str] = ""


class Form(Page):
    """A form, which changes nothing until Enter. A row whose key is in `fields` is typed."""

    title: str
    rows: Sequence[Row]
    answer = "Save"
    value_width = 17
    least_rows = 0
    """The rows to keep room for, so that the dialog stands still while rows come and go."""

    def __init__(self, handheld: Handheld) -> None:
        super().__init__(handheld)
        self.values = {key: getattr(self.profile.settings, key) for key in KEYS}
        self._as_opened = dict(self.values)
        self.fields: dict[str, TextField] = {}
        self._window = Window()
        self.complaint = ""
        """An error to show in place of the note until the next change."""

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
        """Move the cursor, wrapping at the ends. A drag scrolls too, and stops at the ends."""
        if not self.touch:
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

    def draw(self, lcd: Lcd) -> None:
        count, width = max(len(self.rows), self.least_rows), inner_width(lcd, 54)
        note_rows = 2 * lcd.layout.lines_per_entry if lcd.height > 20 else 2
        pitch = lcd.layout.entry_rows
        gap = 1 if count * pitch + note_rows + 2 <= most_rows(lcd) or lcd.touch else 0
        wanted = gap + count * pitch + (1 if pitch == 1 else 0) + note_rows
        with dialog_box(lcd, self.title, width, wanted, self.buttons()) as room:
            foot, rows = room.below(room.y + gap).cut_bottom(note_rows)
            rows = rows.cut_bottom(1 if pitch == 1 else 0)[1]
            shown = self._window.shown(len(self.rows), rows.height // pitch)
            with lcd.region("rows", rows):
                for place, index in enumerate(shown):
                    self._draw_row(
                        lcd, Box(rows.x, rows.y + place * pitch, rows.width, pitch), index
                    )
            with lcd.region("note", foot):
                lcd.paragraph(foot, *self._note_for(lcd, rows), centred=True)
        self._window.draw_marks(lcd, room if lcd.touch else rows, shown, len(self.rows), self.go)

    def _note_for(self, lcd: Lcd, rows: Box) -> InkedText:
        """Return any complaint, or else the row's note, which repeats a value that was cut."""
        if complaint := self.complaint or (self.field.complaint if self.field else ""):
            return complaint, Ink.RED
        row = self.rows[self.cursor]
        value, note = "" if self.field else self.shown(row), self.note(row)
        is_cut = cell_len(value) > self._value_width(lcd, rows, row) - 4
        return f"{value}. {note}" if is_cut and value not in note else note, Ink.FAINT

    def _value_width(self, lcd: Lcd, box: Box, row: Row) -> int:
        """Return the columns for the row's value. It leaves the label room for its lines."""
        if (lines := lcd.layout.lines_per_entry) == 1:
            return min(self.value_width + 4, box.width - 12)
        if row.key not in self.fields and self.shown(row) in ("yes", "no"):
            return len("◀ yes ▶")
        longest = max(cell_len(other.label) for other in self.rows)
        widest = min(self.value_width + 4, box.width - min(longest, 12) - 3)
        while len(wrap(row.label, box.width - widest - 3)) > lines and widest > box.width // 2:
            widest -= 1
        return widest

    def _draw_row(self, lcd: Lcd, box: Box, index: int) -> None:
        row, here = self.rows[index], index == self.cursor
        wide = self._value_width(lcd, box, row)
        value, name = Box(box.right - wide, box.y, wide), row.label.strip()
        ink, indent = Ink.BOLD if here else Ink.TEXT, 2 + len(row.label) - len(row.label.lstrip())
        lcd.write(box.x, box.y, "▶" if here else "", ink)
        label = Box(box.x + indent, box.y, value.x - box.x - indent - 1, box.height)
        fits = len(wrap(name, label.width)) <= label.height  # a player's name may not
        lcd.paragraph(label, name if fits else shorten(name, label.width), ink)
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

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {
            **dict.fromkeys(("up", "shift+tab"), partial(self.move, -1)),
            **dict.fromkeys(("down", "tab"), partial(self.move, 1)),
            "left": partial(self.turn, self.cursor, -1),
            **dict.fromkeys(("right", "space"), partial(self.turn, self.cursor, 1)),
            **(self.field.keys() if self.field else {}),
        }

    def cancel(self) -> None:
        self.close()

    def actions(self) -> list[Action]:
        return [Action("Esc", "Cancel", self.cancel), Action("Enter", self.answer, self.save)]
