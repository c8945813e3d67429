"""The review: step through finished hands with every card open and the coach's grades beside."""

from collections.abc import Callable, Sequence
from functools import partial

from hearts_tui.app.review import Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.app.steps import Place
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.puzzles.demonstration import DemonstrationPage
from hearts_tui.handheld.pages.puzzles.puzzle import PuzzlePage
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.table.practice import PracticeTable
from hearts_tui.handheld.review.picture import ReviewPicture, Stepper
from hearts_tui.handheld.table.hand import HandOrder
from hearts_tui.rules.house import Rules
from hearts_tui.table.seat import Seat


def review_game(handheld: Handheld, game: Seat | str, place: Place | None = None) -> None:
    """Open the review of the game at a seat, or of a stored game given by its id."""

    def read() -> Review:
        if isinstance(game, str):
            return Review.stored(handheld.profile, game)
        return Review.at_table(handheld.profile, game)

    def show(review: Review) -> None:
        open_review(handheld, review, place or Place(len(review.hands) - 1))

    after_reading(handheld, read, show)


def open_review(handheld: Handheld, review: Review, place: Place) -> None:
    kinds = ReviewPage, PracticeTable, PuzzlePage, DemonstrationPage
    earlier = [page for page in handheld.pages if isinstance(page, kinds)]
    handheld.open(ReviewPage(handheld, review, place))
    for page in earlier:
        page.close()


class ReviewPage(Page):
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, review: Review, place: Place) -> None:
        super().__init__(handheld)
        self._review, self._cursor = review, ReviewCursor(review, place)
        self._analysing, self._remark = Analysing(self, review), ""
        self._analysing.first = place.hand

    @property
    def rules(self) -> Rules:
        return self._review.hands[0].rules

    def opened(self) -> None:
        self._analysing.start()

    def _step(self, move: Callable[[int], None], way: int) -> None:
        move(way)
        self._moved()

    def _moved(self) -> None:
        self._remark, self._analysing.first = "", self._cursor.place.hand
        self.handheld.device.announce(f"{self._cursor.move_made} {self._cursor.comment}".strip())

    def _try_again(self) -> None:
        self.handheld.open(PuzzlePage(self.handheld, self._cursor.try_again()))

    def _next_mistake(self) -> None:
        if place := self._cursor.next_mistake():
            self._cursor.place = place
            self._moved()
        else:
            self.handheld.flash(f"No mistake found{'' if self._review.is_analysed else ' so far'}")

    def _practise(self) -> None:
        place, review = self._cursor.place, self._review
        self.handheld.open(
            PracticeTable(self.handheld, review.practice(place), review.score(place.hand))
        )

    async def _decide_again(self, place: Place) -> None:
        remark = await self._review.decide_again(place)
        if place == self._cursor.place:
            self._remark = remark
            self.handheld.redraw()

    def _steppers(self) -> list[Stepper]:
        cursor = self._cursor

        def step(key: str, move: Callable[[int], None], way: int, unit: str, *also: str) -> Action:
            label = f"{'Previous' if way < 0 else 'Next'} {unit}"
            return Action(
                key, label, partial(self._step, move, way), also=also, offered=Offered.ON_LCD
            )

        ways = (
            ("card", cursor.by_card, ("←",), ("→",)),
            ("trick", cursor.by_trick, ("↑",), ("↓",)),
            ("hand", cursor.by_hand, ("<", ",", "pageup"), (">", ".", "pagedown")),
        )
        return [
            (unit, step(back[0], move, -1, unit, *back[1:]), step(on[0], move, 1, unit, *on[1:]))
            for unit, move, back, on in ways
        ]

    @property
    def _go_on(self) -> Action:
        """The action that reveals the better move if it is hidden, or else steps on a card."""
        cursor = self._cursor
        do = cursor.reveal if cursor.is_hidden else partial(self._step, cursor.by_card, 1)
        offered = Offered.ON_LCD if self.touch else Offered.BY_KEY
        return Action("Enter", "Go on", do, also=("space",), offered=offered)

    @property
    def _second_try(self) -> Action:
        """The action that retries the player's mistake, or has an opponent decide again."""
        cursor = self._cursor
        if cursor.is_at_mistake:
            return Action(
                "T",
                "Try again",
                self._try_again,
                about="Try this move again as a puzzle",
                longest_label="Decide again",
            )
        return Action(
            "D",
            "Decide again",
            lambda: self.handheld.start(self._decide_again(cursor.place), self),
            unless(cursor.step.cards, "Nobody has moved yet")
            or unless(cursor.step.seat != cursor.step.before.reader, "This move was your own"),
            about="Have an opponent choose again from only what it could see",
        )

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if self.touch:
            return (("◀ ▶", "Step by a card, a trick or a hand"),)
        return [
            (f"{back.key} {on.key}", f"Step by a {unit}") for unit, back, on in self._steppers()
        ]

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("N", "Next mistake", self._next_mistake, about="Go to your next mistake"),
            self._second_try,
            Action("P", "Practise", self._practise, about="Play on from here. It does not count"),
            *self._analysing.actions(),
            self._go_on,
            *(action for _, *pair in self._steppers() for action in pair),
        ]

    def draw(self, lcd: Lcd) -> None:
        review, cursor, hand = self._review, self._cursor, self._cursor.place.hand
        text = f"{cursor.move_made} {cursor.comment}".strip()
        if cursor.is_hidden:
            how = "Try again, or tap here"
            if not self.touch:
                how = f"Press {self._second_try.key} to try again, or {self._go_on.key}"
            text += f"\n{how} to see the better move."
        summary = {}
        if analysis := review.analyses.get(hand):
            summary = {
                "Your score": str(review.score(hand)),
                "An expert's": f"{analysis.par:.1f}",
                "Your mistakes": str(len(analysis.mistakes)),
            }
        picture = ReviewPicture(
            heading=f"Hand {hand + 1} of {len(review.hands)}",
            step=cursor.step,
            names=review.names,
            summary=summary,
            progress=self._analysing.bar if self._analysing.is_running else None,
            grade=cursor.grade,
            text=self._remark or text,
            steppers=self._steppers(),
            go_on=self._go_on,
        )
        picture.draw(lcd, HandOrder.of(self.profile.settings))
