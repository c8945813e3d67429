"""The picture of a review: the open table, the step buttons, and the coach's figures and words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hearts_tui.app.steps import Step
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.formats.names import Names
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import draw_button
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import FINGER, Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of, shorten
from hearts_tui.handheld.review.hands import draw_step
from hearts_tui.handheld.review.regions import review_regions
from hearts_tui.handheld.table.hand import HandOrder
from hearts_tui.text import wording

_EXPECT = "Points to expect"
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
    summary: Mapping[str, str]
    progress: Callable[[int], str] | None
    grade: Grade | None
    text: str
    steppers: Sequence[Stepper]
    go_on: Action

    def draw(self, lcd: Lcd, order: HandOrder) -> None:
        rows = len(lines_of(self.text, lcd.width - 2 * lcd.layout.text_margin))
        regions = review_regions(lcd.layout, self.step.after.rules, rows)
        if regions.heading:
            with lcd.region("heading", regions.heading) as box:
                lcd.write(box.x + 1, box.y, f"Review: {self.heading.lower()}", Ink.BOLD)
                lcd.right(box.right - 1, box.y, self.step.moment)
        draw_step(lcd, regions.table, self.step, self.names, order)
        if panel := regions.panel:
            with lcd.region("panel", Box(panel.x - 2, panel.y, panel.width + 2, panel.height)):
                self._draw_panel(lcd, panel)
        with lcd.region("rule", regions.rule) as box:
            self._draw_rule(lcd, box, has_heading=bool(regions.heading))
        with lcd.region("words", regions.words) as box:
            rest = box.below(lcd.paragraph(box, self.text))
            if not regions.panel:
                self._draw_figures_in_words(lcd, rest)
            if lcd.touch:  # the right of a long text turns its pages
                place = box.cut_left(box.width // 2)[0] if lcd.long_texts else box
                lcd.on_click(place, self.go_on.do, self.go_on.label)
        if regions.steppers:
            with lcd.region("steppers", regions.steppers) as box:
                self._draw_touch_steppers(lcd, box)
        if lcd.touch:  # the left of the rule is bare
            lcd.notice_rooms = regions.rule.cut_left(lcd.width // 2)[0], regions.rule

    def _draw_rule(self, lcd: Lcd, box: Box, *, has_heading: bool) -> None:
        lcd.fill(box, "─", Ink.SHADOW)
        end = 0 if lcd.touch else self._draw_key_steppers(lcd, box.y, 2 if lcd.layout.panel else 0)
        if not has_heading:
            where = f" {self.heading}, {self.step.moment} "
            lcd.right(box.right, box.y, shorten(where, box.width - end), Ink.BOLD)

    def _draw_panel(self, lcd: Lcd, box: Box) -> None:
        lcd.fill(Box(box.x - 2, box.y, 1, box.height), "│", Ink.SHADOW)
        for y, (label, figure) in enumerate(self.summary.items(), box.y):
            lcd.write(box.x, y, label)
            lcd.right(box.right, y, figure, Ink.BOLD)
        if self.progress:
            lcd.write(box.x, box.y + 3, self.progress(box.width), Ink.FAINT)
        if self.grade:
            _draw_choices(lcd, box.below(box.y + 4), self.grade)

    def _draw_figures_in_words(self, lcd: Lcd, box: Box) -> None:
        """Give as many of the coach's figures as fit in the rows that the words leave."""
        if grade := self.grade:
            texts = (_in_words(grade, most) for most in range(4, 1, -1))
            fitting = (text for text in texts if len(lines_of(text, box.width)) <= box.height)
            lcd.paragraph(box, next(fitting, ""), Ink.FAINT)
        elif self.progress and box.height:
            lcd.write(box.x, box.bottom - 1, self.progress(box.width), Ink.FAINT)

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
            name = Box(x, box.y, 2 * wide + 1) if y > box.y else Box(x + wide, y, between, 2)
            art.label(lcd, name, unit, Ink.FAINT)
            draw_button(lcd, x, y, "◀".center(wide), back)
            draw_button(lcd, x + wide + between, y, "▶".center(wide), on)


def _in_words(grade: Grade, most: int) -> str:
    parts = []
    for choice in _as_many_as_fit(grade, most):
        whose = "your " if choice == grade.played else ""
        parts.append(f"{choice.points:.1f} with {whose}{wording.faces(choice.cards)}")
    return f"{_EXPECT}: {', '.join(parts)}"


def _tag(grade: Grade, choice: Choice) -> str:
    return "yours" if choice == grade.played else "better" if choice == grade.better else ""


def _as_many_as_fit(grade: Grade, most: int) -> list[Choice]:
    """Return the best few choices, with the tagged ones kept before any other."""
    order = "yours", "better", ""
    kept = sorted(grade.choices, key=lambda choice: order.index(_tag(grade, choice)))[:most]
    return [choice for choice in grade.choices if choice in kept]


def _draw_choices(lcd: Lcd, box: Box, grade: Grade) -> None:
    """List the choices and their expected points, with a bar for each where there is room.

    A tag that does not fit beside its cards stands beneath them.
    """
    lcd.write(box.x, box.y, _EXPECT, Ink.FAINT)
    indent = max(len(wording.faces(choice.cards)) for choice in grade.choices) + 1
    figure = max(len(f"{choice.points:.1f}") for choice in grade.choices)
    tags = [tag for choice in grade.choices if (tag := _tag(grade, choice))]
    room = box.width - indent - len("better ") - figure
    choices = _as_many_as_fit(grade, max(box.height - 1 - (len(tags) if room < 0 else 0), 0))
    worst, y = max([1, *(choice.points for choice in choices)]), box.y + 1
    for choice in choices:
        tag = _tag(grade, choice)
        ink = Ink.BOLD if tag else Ink.TEXT
        lcd.prose(box.x, y, shorten(wording.faces(choice.cards), box.width - figure - 1), ink)
        lcd.right(box.right, y, f"{choice.points:.1f}", ink)
        if room > 5:
            bar = "━" * round((room - 1) * choice.points / worst)
            lcd.write(box.right - figure - room, y, bar, Ink.TEXT if tag else Ink.SHADOW)
        if tag and room < 0:
            y += 1
        lcd.write(box.x + (1 if room < 0 else indent), y, tag)
        y += 1
