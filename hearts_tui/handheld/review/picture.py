"""The picture of a review: the open table, the step buttons, and the coach's figures and words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.app.review import Step
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import draw_button
from hearts_tui.handheld.drawing.box import FINGER, Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of, shorten
from hearts_tui.handheld.review.hands import draw_step
from hearts_tui.handheld.review.regions import review_regions
from hearts_tui.handheld.table.hand import HandOrder
from hearts_tui.text import wording

Stepper = tuple[str, Action, Action]
"""A size of step, such as "trick", and the actions that go back and on by it."""


class ReviewPicture(NamedTuple):
    """Everything that one picture of the review shows.

    `progress` returns the analysis's progress bar at a given width. A tap on the words does
    `go_on`.
    """

    heading: str
    step: Step
    names: Names
    summary: Sequence[str]
    progress: Callable[[int], str] | None
    grade: Grade | None
    text: str
    steppers: Sequence[Stepper]
    go_on: Action

    def draw(self, lcd: Lcd, order: HandOrder) -> None:
        rows = len(lines_of(self.text, lcd.width - 2 - 2 * lcd.layout.air))
        regions = review_regions(lcd.layout, len(self.names), rows)
        if regions.heading:
            with lcd.region("heading", regions.heading) as box:
                self._draw_heading(lcd, box.inset(1))
        draw_step(lcd, regions.table, self.step, self.names, order)
        if panel := regions.panel:
            with lcd.region("panel", Box(panel.x - 2, panel.y, panel.width + 2, panel.height)):
                self._draw_panel(lcd, panel)
        if regions.choices:
            with lcd.region("choices", regions.choices) as box:
                self._draw_choices_in_a_row(lcd, box.inset(1))
        with lcd.region("rule", regions.rule) as box:
            self._draw_rule(lcd, box, has_heading=bool(regions.heading or regions.panel))
        with lcd.region("words", regions.words) as box:
            lcd.paragraph(box, self.text)
            if lcd.touch:  # the right of a long text turns its pages
                place = box.cut_left(box.width // 2)[0] if lcd.long_texts else box
                lcd.on_click(place, self.go_on.do, self.go_on.label)
        if regions.steppers:
            with lcd.region("steppers", regions.steppers) as box:
                self._draw_touch_steppers(lcd, box)
        if lcd.touch:  # the left of the rule is bare
            lcd.notice_rooms = regions.rule.cut_left(lcd.width // 2)[0], regions.rule
        elif regions.choices:
            lcd.notice_rooms = (regions.choices,)

    def _draw_rule(self, lcd: Lcd, box: Box, *, has_heading: bool) -> None:
        lcd.fill(box, "─", Ink.SHADOW)
        end = 0 if lcd.touch else self._draw_key_steppers(lcd, box.y, 2 if lcd.layout.panel else 0)
        if not has_heading:
            where = f" {self.heading}, {self.step.moment} "
            lcd.right(box.right, box.y, shorten(where, box.width - end), Ink.BOLD)

    def _draw_heading(self, lcd: Lcd, box: Box) -> None:
        lcd.write(box.x, box.y, self.heading, Ink.BOLD)
        lcd.right(box.right, box.y, self.step.moment)

    def _draw_panel(self, lcd: Lcd, box: Box) -> None:
        lcd.fill(Box(box.x - 2, box.y, 1, box.height), "│", Ink.SHADOW)
        self._draw_heading(lcd, box)
        y = lcd.paragraph(box.below(box.y + 1), "\n".join(self.summary))
        if self.progress:
            lcd.write(box.x, max(y, box.y + 3), self.progress(box.width), Ink.FAINT)
        if self.grade:
            _draw_choices(lcd, box.below(max(y, box.y + 3) + 1), self.grade)

    def _draw_choices_in_a_row(self, lcd: Lcd, box: Box) -> None:
        if grade := self.grade:
            rows = (_in_a_row(grade, most) for most in range(5, 0, -1))
            lcd.prose(box.x, box.y, next((row for row in rows if cell_len(row) <= box.width), ""))
        elif self.progress:
            lcd.write(box.x, box.y, self.progress(box.width), Ink.FAINT)

    def _draw_key_steppers(self, lcd: Lcd, y: int, gap: int) -> int:
        """Name the keys for each size of step, and return the column after them."""
        x = gap
        for unit, *actions in self.steppers:
            for action in actions:
                lcd.on_click(Box(x + 1, y, 2), action.do, action.label)
                x = lcd.write(x, y, f" {action.key}", Ink.BOLD)
            x = lcd.write(x, y, f" {unit} ", Ink.FAINT) + gap
        return x

    def _draw_touch_steppers(self, lcd: Lcd, box: Box) -> None:
        """Draw a pair of buttons for each size of step, with its name above or between them."""
        width, y = box.width // len(self.steppers), box.bottom - FINGER[1]
        between = 1 if y > box.y else len(" trick ")
        wide = min((width - between - 2) // 2, 7)
        for number, (unit, back, on) in enumerate(self.steppers):
            x = box.x + number * width + (width - 2 * wide - between + 1) // 2
            lcd.write(x + wide + (between - len(unit)) // 2, box.y, unit, Ink.FAINT)
            draw_button(lcd, x, y, "◀".center(wide), back)
            draw_button(lcd, x + wide + between, y, "▶".center(wide), on)


def _in_a_row(grade: Grade, most: int) -> str:
    cells = (
        f"{_mark(grade, choice)}{wording.faces(choice.cards)} {choice.points:.1f}"
        for choice in _as_many_as_fit(grade, most)
    )
    return f"Expect {' '.join(cells)}"


def _mark(grade: Grade, choice: Choice) -> str:
    return "▶" if choice == grade.played else "★" if choice == grade.better else " "


def _as_many_as_fit(grade: Grade, most: int) -> list[Choice]:
    """Return the best few choices, with the marked ones kept before any other."""
    kept = sorted(grade.choices, key=lambda choice: "▶★ ".index(_mark(grade, choice)))[:most]
    return [choice for choice in grade.choices if choice in kept]


def _draw_choices(lcd: Lcd, box: Box, grade: Grade) -> None:
    """List the choices and their expected points, with a bar for each where there is room."""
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
