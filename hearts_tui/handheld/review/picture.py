"""A moment of the review: the open table, ways to step on, the coach's figures and its words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.app.review import Step
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, lines_of, shorten
from hearts_tui.handheld.core.layout import Layout
from hearts_tui.handheld.core.lcd_buttons import draw_button
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.review.hands import draw_step
from hearts_tui.handheld.table.cards import HandOrder
from hearts_tui.text import wording

_STEPS = {"card": ("left", "right"), "trick": ("up", "down"), "hand": ("<", ">")}
_KEY_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "<": "<", ">": ">"}


class ReviewPicture(NamedTuple):
    """`progress` gives the analysis's bar at a width. Taps do what these `keys` do."""

    heading: str
    step: Step
    names: Names
    summary: Sequence[str]
    progress: Callable[[int], str] | None
    grade: Grade | None
    text: str
    keys: Mapping[str, Action]

    def draw(self, lcd: Canvas, layout: Layout, order: HandOrder) -> None:
        room, side = lcd.box.inset(1 + layout.air), layout.panel
        if lcd.touch:
            self._draw_touch_steppers(lcd, room.below(room.bottom - 2))
            room = room.above(room.bottom - 2)
        usual = max(lcd.height // 4, 4) if lcd.is_narrow else 3 if lcd.touch else 5 - layout.air
        most = room.height - 2 * len(self.names) - (3 if lcd.is_narrow else 2)  # two for each hand
        rows = min(max(usual, len(lines_of(self.text, room.width))), most)
        words = room.below(room.bottom - rows)
        table = room.above(words.y - 1)
        if side:
            table = table.below(side.y)._replace(width=side.x - 3 - table.x)
            self._draw_panel(lcd, side.above(table.bottom))
        else:
            if lcd.is_narrow:
                self._draw_heading(lcd, table)
                table = table.below(table.y + 1)
            table = table.above(table.bottom - 1)
            self._draw_choices_in_a_row(lcd, Box(table.x, table.bottom, table.width))
        draw_step(lcd, table, self.step, self.names, order)
        self._draw_words(lcd, words, has_heading=bool(side) or lcd.is_narrow)

    def _draw_words(self, lcd: Canvas, words: Box, *, has_heading: bool) -> None:
        """Under a rule. If they are very long they reach up over the table."""
        rows = max(len(lines_of(self.text, words.width)), words.height)
        words = Box(words.x, words.bottom - rows, words.width, rows)
        lcd.fill(Box(0, words.y, lcd.width, rows))
        lcd.fill(Box(0, words.y - 1, lcd.width), "─", Ink.SHADOW)
        lcd.paragraph(words, self.text)
        end = 0
        if lcd.touch:
            lcd.on_click(words, self.keys["enter"], "Go on")
        else:
            end = self._draw_key_steppers(
                lcd, words.y - 1, 2 if has_heading and not lcd.is_narrow else 0
            )
        if not has_heading:
            where = f" {self.heading}, {self.step.moment} "
            lcd.right(lcd.width, words.y - 1, shorten(where, lcd.width - end), Ink.BOLD)

    def _draw_heading(self, lcd: Canvas, box: Box) -> None:
        lcd.write(box.x, box.y, self.heading, Ink.BOLD)
        lcd.right(box.right, box.y, self.step.moment)

    def _draw_panel(self, lcd: Canvas, box: Box) -> None:
        lcd.fill(Box(box.x - 2, box.y, 1, box.height), "│", Ink.SHADOW)
        self._draw_heading(lcd, box)
        y = lcd.paragraph(box.below(box.y + 1), "\n".join(self.summary))
        if self.progress:
            lcd.write(box.x, max(y, box.y + 3), self.progress(box.width), Ink.FAINT)
        if self.grade:
            _draw_choices(lcd, box.below(max(y, box.y + 3) + 1), self.grade)

    def _draw_choices_in_a_row(self, lcd: Canvas, box: Box) -> None:
        if grade := self.grade:
            rows = (_in_a_row(grade, most) for most in range(5, 0, -1))
            lcd.prose(box.x, box.y, next((row for row in rows if cell_len(row) <= box.width), ""))
        elif self.progress:
            lcd.write(box.x, box.y, self.progress(box.width), Ink.FAINT)

    def _draw_key_steppers(self, lcd: Canvas, y: int, gap: int) -> int:
        """Gives the column after them."""
        x = gap
        for unit, keys in _STEPS.items():
            for way, key in zip(("Previous", "Next"), keys, strict=True):
                lcd.on_click(Box(x, y, 3), self.keys[key], f"{way} {unit}")
                x = lcd.write(x, y, f" {_KEY_CAPS[key]}", Ink.BOLD)
            x = lcd.write(x, y, f" {unit} ", Ink.FAINT) + gap
        return x

    def _draw_touch_steppers(self, lcd: Canvas, box: Box) -> None:
        """A pair of buttons for each size of step, beneath its name."""
        width = (lcd.width + 1) // len(_STEPS)
        wide = (width - 2) // 2
        for x, (unit, keys) in zip(range(0, lcd.width, width), _STEPS.items(), strict=False):
            for n, (way, mark) in enumerate((("Previous", "◀"), ("Next", "▶"))):
                label, name = mark.center(wide), f"{way} {unit}"
                draw_button(lcd, x + n * (wide + 1), box.y + 1, label, self.keys[keys[n]], name)
            lcd.write(x, box.y, unit.center(2 * wide + 1), Ink.FAINT)


def _in_a_row(grade: Grade, most: int) -> str:
    cells = (
        f"{_mark(grade, choice)}{wording.faces(choice.cards)} {choice.points:.1f}"
        for choice in _as_many_as_fit(grade, most)
    )
    return f"Expect {' '.join(cells)}"


def _mark(grade: Grade, choice: Choice) -> str:
    return "▶" if choice == grade.played else "★" if choice == grade.better else " "


def _as_many_as_fit(grade: Grade, most: int) -> list[Choice]:
    """The best few, always with the one that was played."""
    kept = sorted(grade.choices, key=lambda choice: _mark(grade, choice) == " ")[:most]
    return [choice for choice in grade.choices if choice in kept]


def _draw_choices(lcd: Canvas, box: Box, grade: Grade) -> None:
    """Where there is room, each has a bar as long as its cost."""
    lcd.write(box.x, box.y, "Expected points", Ink.FAINT)
    choices = _as_many_as_fit(grade, box.height - 1)
    labels = [wording.faces(choice.cards) for choice in choices]
    indent = max(map(len, labels)) + 1
    figure = max(len(f"{choice.points:.1f}") for choice in choices)
    room, worst = box.width - indent - figure - 2, max(1, *(choice.points for choice in choices))
    for y, (choice, label) in enumerate(zip(choices, labels, strict=True), box.y + 1):
        mark = _mark(grade, choice)
        ink = Ink.TEXT if mark == " " else Ink.BOLD
        lcd.write(box.x - 1, y, mark, Ink.RED if grade.better else ink)
        lcd.prose(box.x, y, shorten(label, box.width - figure - 1), ink)
        bar = "━" * round(room * choice.points / worst) if room > 4 else ""
        lcd.write(box.x + indent, y, bar, Ink.SHADOW if mark == " " else Ink.TEXT)
        lcd.right(box.right, y, f"{choice.points:.1f}", ink)
