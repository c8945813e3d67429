"""Learn: the list of all that there is to do, a lesson's opening words, and the player's skill."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hearts_tui.app.after_answer import review_of
from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.puzzles import Origin
from hearts_tui.app.misjudged import mend
from hearts_tui.coach.reasons import Idea
from hearts_tui.coach.skill import BLOCK
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width, most_rows
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.handheld.pages.busy import after_reading, after_waiting
from hearts_tui.handheld.pages.dialog import Dialog, Message, draw_figures, figure_rows
from hearts_tui.handheld.pages.learn.counting import CountingTable, QuestionPage
from hearts_tui.handheld.pages.learn.guided import GuidedTable, first_table
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.handheld.pages.puzzles.demonstration import DemonstrationPage
from hearts_tui.handheld.pages.puzzles.puzzle import PuzzlePage
from hearts_tui.handheld.pages.review.review import ReviewPage
from hearts_tui.text import lessons, skill

_LIST_WIDTH = 58
_EXTRAS = 5


def _with_course(handheld: Handheld, then: Callable[[Course], object]) -> None:
    if page := handheld.find(LearnPage):
        then(page.course)
    else:
        after_reading(handheld, partial(Course, handheld.profile), then)


def _open_instead(page: Page, *kinds: type[Page]) -> None:
    earlier = [other for other in page.handheld.pages if isinstance(other, kinds)]
    page.handheld.open(page)
    for other in earlier:
        other.close()


def show_course(handheld: Handheld) -> None:
    kinds = LearnPage, PuzzlePage, DemonstrationPage, GuidedTable, CountingTable, QuestionPage
    _with_course(handheld, lambda course: _open_instead(LearnPage(handheld, course), *kinds))


def show_guided_hand(handheld: Handheld) -> None:
    _with_course(handheld, lambda c: _open_instead(first_table(handheld, c), GuidedTable))


def show_skill(handheld: Handheld) -> None:
    _with_course(handheld, lambda course: handheld.open(SkillPage(handheld, course)))


class _Row(NamedTuple):
    number: str
    title: str
    state: str
    about: tuple[str, ...]
    do: Callback


class LearnPage(ListPage):
    layer = Layer.SCREEN
    title = "Learn Hearts"
    columns = Column(is_figure=True), Column(), Column(is_figure=True, spare=True)

    def __init__(self, handheld: Handheld, course: Course) -> None:
        super().__init__(handheld)
        self.course, self._next = course, course.next_lesson
        is_begun = course.guided_hand_state or course.lesson_state(Idea.DUCK)
        self._window.cursor = self._row_of(self._next) if is_begun else 0

    def opened(self) -> None:
        self.handheld.start(mend(self.profile, self.course, self.handheld.redraw), self)

    @staticmethod
    def _row_of(idea: Idea | None) -> int:
        return _EXTRAS + [*Idea].index(idea) if idea else 1

    def refresh(self) -> None:
        """Move the cursor on from a lesson that has just been finished."""
        if self._next and self.course.is_learnt(self._next):
            was_there = self.cursor == self._row_of(self._next)
            self._next = self.course.next_lesson
            self.go(self._row_of(self._next) if was_there else self.cursor)

    def _rows(self) -> list[_Row]:
        handheld, course = self.handheld, self.course
        extras: dict[str, tuple[str, Callback]] = {
            lessons.GUIDED: (course.guided_hand_state, partial(show_guided_hand, handheld)),
            lessons.DAILY: (course.daily_state, self._daily),
            lessons.DRILLS: (course.drills_state, self._drills),
            lessons.COUNTING: (course.counting_state, self._counting),
            lessons.SKILL: (skill.headline(course.skill), partial(show_skill, handheld)),
        }
        rows = [_Row("", t, state, (lessons.ABOUT[t],), act) for t, (state, act) in extras.items()]
        for number, idea in enumerate(Idea, 1):
            begin = partial(_begin_lesson, handheld, course, idea)
            title, state = lessons.TITLES[idea], course.lesson_state(idea)
            rows.append(_Row(str(number), title, state, lessons.LESSONS[idea], begin))
        return rows

    def _daily(self) -> None:
        self.handheld.open(PuzzlePage(self.handheld, self.course.daily()))

    def _drills(self) -> None:
        handheld = self.handheld
        after_waiting(
            handheld,
            self.course.drills,
            lambda run: handheld.open(PuzzlePage(handheld, run, self._review)),
        )

    def _review(self, origin: Origin) -> None:
        """Open the review of the hand that a drill came from. The drills stay open beneath it."""
        handheld = self.handheld
        read = partial(review_of, self.profile, origin)
        after_reading(handheld, read, lambda found: handheld.open(ReviewPage(handheld, *found)))

    def _counting(self) -> None:
        self.handheld.open(CountingTable(self.handheld, self.course.counting()))

    def entries(self) -> list[Entry]:
        return [Entry((row.number, row.title, row.state), row.do) for row in self._rows()]

    def draw(self, lcd: Lcd) -> None:
        if not lcd.layout.second_pane:
            super().draw(lcd)
            return
        room = art.title_bar(lcd, self.title, air=1).inset((lcd.width - 100) // 4 + 1)
        rows, side = room.cut_top(1)[1].cut_bottom(1)[1].cut_left(_LIST_WIDTH)
        self.draw_list(lcd, rows)
        row, (rule, side) = self._rows()[self.cursor], side.cut_left(2)[1].cut_left(3)
        lcd.fill(rule.cut_left(1)[0], "│", Ink.SHADOW)
        with lcd.region("about", side.cut_left(60)[0]) as box:
            lcd.write(box.x, box.y, row.title, Ink.BOLD)
            lcd.paragraph(box.cut_top(2)[1], "\n\n".join(row.about))


def _begin_lesson(handheld: Handheld, course: Course, idea: Idea) -> None:
    handheld.open(LessonPage(handheld, course, idea))


class LessonPage(Message):
    WIDTH = 62

    def __init__(self, handheld: Handheld, course: Course, idea: Idea) -> None:
        title = f"Lesson {[*Idea].index(idea) + 1}: {lessons.TITLES[idea]}"
        super().__init__(handheld, title, lessons.LESSONS[idea])
        self._run = course.lesson(idea)

    def _start(self) -> None:
        self.handheld.open(PuzzlePage(self.handheld, self._run))
        self.close()

    def actions(self) -> list[Action]:
        start = Action("Enter", "Puzzles", self._start, also=("space",))
        return [Action("Esc", "Back", self.close), start]


class SkillPage(Dialog):
    def __init__(self, handheld: Handheld, course: Course) -> None:
        super().__init__(handheld)
        self._course, self._begin = course, partial(_begin_lesson, handheld, course)
        self.refresh()

    def opened(self) -> None:
        if not self.handheld.find(LearnPage):
            self.handheld.start(mend(self.profile, self._course, self.handheld.redraw), self)

    def refresh(self) -> None:
        self._skill = self._course.skill
        leaks = self._skill.leaks[: skill.LEAKS_SHOWN]
        self._leaks = {str(key): leak for key, leak in enumerate(leaks, 1)}

    def draw(self, lcd: Lcd) -> None:
        if not self._skill.hands:
            with dialog_box(lcd, lessons.SKILL, 44, 5, self.buttons()) as room:
                lcd.paragraph(room.below(room.y + 1), skill.not_measured(self._skill), centred=True)
            return
        rows, trend, air = skill.rows(self._skill), self._skill.trend, lcd.layout.air
        width, pitch = inner_width(lcd, 60 + 10 * air), lcd.layout.entry_rows
        leak_rows = max(pitch * len(self._leaks) + 1, len(lines_of(skill.NO_LEAKS, width)))
        height = figure_rows(rows, width) + leak_rows + 1 + 2 * air
        chart = min(5 + 6 * air, most_rows(lcd) - height - 1) if len(trend) > 1 else 0
        chart = chart if chart > 1 else 0
        with dialog_box(lcd, lessons.SKILL, width, height + chart + 1, self.buttons()) as room:
            most = min(figure_rows(rows, width), room.height - leak_rows)
            figures, rest = room.cut_top(air)[1].cut_top(most)
            with lcd.region("figures", figures):
                draw_figures(lcd, figures, rows)
            box, rest = rest.cut_top(chart)
            if chart:
                with lcd.region("trend", box):
                    key, bars = box.cut_left(13)
                    art.bars(lcd, bars, [100 * loss for loss in trend], 100 * max(trend), Ink.FAINT)
                    lcd.paragraph(
                        key.cut_bottom(2)[0].cut_left(11)[0], f"a bar is {BLOCK} hands", Ink.FAINT
                    )
            with lcd.region("leaks", rest.cut_top(1 if rest.height > leak_rows else 0)[1]) as box:
                self._draw_leaks(lcd, box, pitch)

    def _draw_leaks(self, lcd: Lcd, room: Box, pitch: int) -> None:
        y = lcd.paragraph(room, skill.LEAKS if self._leaks else skill.NO_LEAKS, Ink.FAINT)
        for action, leak in zip(self._lessons(), self._leaks.values(), strict=True):
            lcd.write(room.x, y, " ▸ " if lcd.touch else f" {action.key} ", Ink.INVERSE)
            lcd.write(room.x + 4, y, lessons.TITLES[leak.idea])
            lcd.right(room.right, y + pitch - 1, skill.cost(leak), Ink.FAINT)
            lcd.on_click(Box(room.x, y, room.width, pitch), action.do, action.label)
            y += pitch

    def _lessons(self) -> list[Action]:
        return [
            Action(
                key,
                f"Lesson: {lessons.TITLES[leak.idea]}",
                partial(self._begin, leak.idea),
                offered=Offered.ON_LCD,
            )
            for key, leak in self._leaks.items()
        ]

    def actions(self) -> list[Action]:
        return [*super().actions(), *self._lessons()]
