"""The review: step through finished hands with every card open and the coach's grades beside."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.app.learning import Sitting
from hearts_tui.app.review import Place, Review
from hearts_tui.coach.analysis import Grade
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Canvas
from hearts_tui.handheld.handheld import Handheld, Page, in_thread
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.learn.puzzle import PuzzlePage
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.practice import PracticeTable
from hearts_tui.handheld.review_picture import ReviewPicture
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
        review, hand = self._review, self._place.hand
        step, grade = review.at(self._place), review.grade(self._place)
        text = wording.move_made(step.after, step.seat, step.cards, review.names)
        if grade and self._grade:
            text += f" {commentary.verdict(step.before, grade, review.names)}"
        elif grade:
            how = "Try again, or tap here" if lcd.touch else "Press T to try again, or Enter"
            text += f" {commentary.challenge(grade)}\n{how} to see better."
        summary = []
        if analysis := review.analyses.get(hand):
            mistakes = wording.counted(len(analysis.mistakes), "mistake")
            summary = [f"Score {review.score(hand)}, par {analysis.par:.1f}", f"with {mistakes}"]
        picture = ReviewPicture(
            heading=f"Hand {hand + 1}/{len(review.hands)}",
            step=step,
            names=review.names,
            summary=summary,
            progress=self._analysing.bar if self._analysing.is_running else None,
            grade=self._grade,
            text=self._remark or text,
            keys=self.keys(),
        )
        picture.draw(lcd, self.handheld.layout)
