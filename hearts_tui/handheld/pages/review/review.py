"""The review: step through finished hands with every card open and the coach's grades beside."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.app.learning import Sitting
from hearts_tui.app.review import Place, Review, Step
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.handheld import Handheld, Page, in_thread
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.learn.puzzle import PuzzlePage
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.practice import PracticeTable
from hearts_tui.handheld.review_picture import draw_step
from hearts_tui.handheld.themes import Ink
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.seat import Seat
from hearts_tui.text import commentary, wording


def review_game(handheld: Handheld, game: Seat | str, place: Place | None = None) -> None:
    """The game at a table, or a stored one by its id."""

    def read() -> Review:
        if isinstance(game, str):
            return Review.stored(handheld.profile, game)
        return Review.at_table(handheld.profile, game)

    def show(review: Review) -> None:
        open_review(handheld, review, place or Place(len(review.hands) - 1, 0))

    after_reading(handheld, read, show)


def open_review(handheld: Handheld, review: Review, place: Place) -> None:
    earlier = [
        page for page in handheld.pages if isinstance(page, ReviewPage | PracticeTable | PuzzlePage)
    ]
    handheld.open(ReviewPage(handheld, review, place))
    for page in earlier:
        page.close()


class ReviewPage(Page):
    fills_lcd = stays = holds_on = True

    def __init__(self, handheld: Handheld, review: Review, place: Place) -> None:
        super().__init__(handheld)
        self._review, self._analysing = review, Analysing(self, review)
        self._revealed: set[Place] = set()
        self._go(place)

    @property
    def _grade(self) -> Grade | None:
        """That of a mistake is kept back until the player has tried again, or asks for it."""
        grade = self._review.grade(self._place)
        return None if grade and grade.better and self._place not in self._revealed else grade

    def _reveal(self) -> str:
        self._revealed.add(self._place)
        return ""

    def _try_again(self) -> None:
        exercise = self._review.try_again(self._place)._replace(record=lambda _: self._reveal())
        self.handheld.open(PuzzlePage(self.handheld, Sitting("Try again", [exercise])))

    @property
    def rules(self) -> Rules:
        return self._review.hands[0].rules

    def opened(self) -> None:
        self._analysing.start()

    def _go(self, place: Place) -> None:
        self._place, self._remark = place, ""
        self._analysing.first = place.hand

    def _next_mistake(self) -> None:
        if place := self._review.next_mistake(self._place):
            self._go(place)
        else:
            self.handheld.flash(f"No mistake found{'' if self._review.is_analysed else ' so far'}")

    def _practise(self) -> None:
        seat, score = self._review.practice(self._place), self._review.score(self._place.hand)
        self.handheld.open(PracticeTable(self.handheld, seat, score))

    async def _decide_again(self, place: Place) -> None:
        try:
            remark = await in_thread(partial(self._review.decide_again, place))
        except WeightsError as error:
            remark = wording.sentence(error)
        if place == self._place:
            self._remark = remark
            self.handheld.redraw()

    def keys(self) -> Mapping[str, Action]:
        review, place = self._review, self._place
        steps = {
            "left": partial(review.by_card, place, -1),
            **dict.fromkeys(("right", "enter", "space"), partial(review.by_card, place, 1)),
            "up": partial(review.by_trick, place, -1),
            "down": partial(review.by_trick, place, 1),
            **dict.fromkeys(("<", ",", "pageup"), partial(review.by_hand, place, -1)),
            **dict.fromkeys((">", ".", "pagedown"), partial(review.by_hand, place, 1)),
        }
        keys: dict[str, Action] = {key: partial(self._go, step()) for key, step in steps.items()}
        if review.at(place).seat != review.seat:
            keys["d"] = lambda: self.handheld.start(self._decide_again(place), self)
        if place in review.mistakes():
            keys["t"] = self._try_again
            keys |= {} if self._grade else dict.fromkeys(("enter", "space"), self._reveal)
        commands = {"escape": self.close, "n": self._next_mistake, "p": self._practise}
        return keys | commands | self._analysing.keys()

    def buttons(self) -> list[Button]:
        keys = self.keys()
        decide = Button("D", "Decide again", keys.get("d"))
        return [
            Button("Esc", "Back", self.close),
            Button("N", "Next mistake", self._next_mistake),
            Button("P", "Play on", self._practise),
            Button("T", "Try again   ", keys["t"]) if "t" in keys else decide,
            *self._analysing.buttons(),
        ]

    def draw(self, lcd: Canvas) -> None:
        review, layout = self._review, self.handheld.layout
        step, grade = review.at(self._place), review.grade(self._place)
        margin = 1 + layout.is_large
        words = Box(margin, lcd.height - 5 + layout.is_large, lcd.width - 2 * margin, 5)
        rule, side = words.y - 1, layout.panel
        width = (side.x - 3 if side else words.right) - margin
        table = Box(margin, side.y if side else 0, width)
        draw_step(lcd, table._replace(height=rule - table.y - (not side)), step, review.names)
        end = self._draw_steppers(lcd, rule)
        if side:
            self._draw_panel(lcd, side._replace(height=rule - side.y), step)
        else:
            where = f" Hand {self._place.hand + 1}/{len(review.hands)}, {step.moment} "
            lcd.right(lcd.width, rule, shorten(where, lcd.width - end), Ink.BOLD)
            self._draw_choices_in_a_row(lcd, Box(1, rule - 1, words.width))
        text = wording.move_made(step.after, step.seat, step.cards, review.names)
        if grade and self._grade:
            text += f" {commentary.verdict(step.before, grade, review.names)}"
        elif grade:
            text += f" {commentary.challenge(grade)}\nPress T to try again, or Enter to see better."
        lcd.paragraph(words._replace(height=lcd.height - words.y), self._remark or text)

    def _draw_panel(self, lcd: Canvas, box: Box, move: Step) -> None:
        review, index = self._review, self._place.hand
        lcd.fill(Box(box.x - 2, box.y, 1, box.height), "│", Ink.SHADOW)
        lcd.write(box.x, box.y, f"Hand {index + 1}/{len(review.hands)}", Ink.BOLD)
        lcd.right(box.right, box.y, move.moment)
        if analysis := review.analyses.get(index):
            lcd.write(box.x, box.y + 1, f"Score {review.score(index)}, par {analysis.par:.1f}")
            lcd.write(
                box.x, box.y + 2, f"with {wording.counted(len(analysis.mistakes), 'mistake')}"
            )
        if self._analysing.is_running:
            lcd.write(box.x, box.y + 3, self._analysing.bar(box.width), Ink.FAINT)
        if grade := self._grade:
            _draw_choices(lcd, box.below(box.y + 4), grade)

    def _draw_choices_in_a_row(self, lcd: Canvas, box: Box) -> None:
        if grade := self._grade:
            cells = [
                f"{_mark(grade, choice)}{wording.faces(choice.cards)} {choice.points:.1f}"
                for choice in _as_many_as_fit(grade, 5 if len(grade.played.cards) == 1 else 3)
            ]
            lcd.prose(box.x, box.y, shorten(f"Expect {' '.join(cells)}", box.width))
        elif self._analysing.is_running:
            lcd.write(box.x, box.y, self._analysing.bar(box.width), Ink.FAINT)

    def _draw_steppers(self, lcd: Canvas, y: int) -> int:
        keys, is_roomy = self.keys(), self.handheld.layout.panel is not None
        lcd.fill(Box(0, y, lcd.width), "─", Ink.SHADOW)
        steppers = (
            ("card", ("←", "left"), ("→", "right")),
            ("trick", ("↑", "up"), ("↓", "down")),
            ("hand", ("<", "<"), (">", ">")),
        )
        x = 2 * is_roomy
        for label, *ways in steppers:
            for mark, key in ways:
                lcd.on_click(Box(x, y, 3), keys[key])
                x = lcd.write(x, y, f" {mark}", Ink.BOLD)
            x = lcd.write(x, y, f" {label} ", Ink.FAINT) + 2 * is_roomy
        return x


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
    room, worst = box.width - indent - 6, max(1, *(choice.points for choice in choices))
    for y, (choice, label) in enumerate(zip(choices, labels, strict=True), box.y + 1):
        mark = _mark(grade, choice)
        ink = Ink.TEXT if mark == " " else Ink.BOLD
        lcd.write(box.x - 1, y, mark, Ink.RED if grade.better else ink)
        lcd.prose(box.x, y, label, ink)
        bar = "━" * round(room * choice.points / worst) * (room > 4)
        lcd.write(box.x + indent, y, bar, Ink.SHADOW if mark == " " else Ink.TEXT)
        lcd.right(box.right, y, f"{choice.points:.1f}", ink)
