"""The review: step through finished hands with every card open and the coach's grades beside."""

from collections.abc import Callable, Mapping
from functools import partial

from hearts_tui.app.review import Place, Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.puzzles.demonstration import DemonstrationPage
from hearts_tui.handheld.pages.puzzles.puzzle import PuzzlePage
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.table.practice import PracticeTable
from hearts_tui.handheld.review.picture import ReviewPicture
from hearts_tui.handheld.table.cards import HandOrder
from hearts_tui.rules.house import Rules
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording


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

    def keys(self) -> Mapping[str, Action]:
        cursor = self._cursor
        steps = {
            "left": (cursor.by_card, -1),
            **dict.fromkeys(("right", "enter", "space"), (cursor.by_card, 1)),
            "up": (cursor.by_trick, -1),
            "down": (cursor.by_trick, 1),
            **dict.fromkeys(("<", ",", "pageup"), (cursor.by_hand, -1)),
            **dict.fromkeys((">", ".", "pagedown"), (cursor.by_hand, 1)),
        }
        keys: dict[str, Action] = {key: partial(self._step, *step) for key, step in steps.items()}
        if cursor.step.seat != cursor.step.before.reader:
            keys["d"] = lambda: self.handheld.start(self._decide_again(cursor.place), self)
        if cursor.is_at_mistake:
            keys["t"] = self._try_again
        if cursor.is_hidden:
            keys |= dict.fromkeys(("enter", "space"), cursor.reveal)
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
        review, cursor, hand = self._review, self._cursor, self._cursor.place.hand
        text = f"{cursor.move_made} {cursor.comment}".strip()
        if cursor.is_hidden:
            how = "Try again, or tap here" if lcd.touch else "Press T to try again, or Enter"
            text += f"\n{how} to see better."
        summary = []
        if analysis := review.analyses.get(hand):
            mistakes = wording.counted(len(analysis.mistakes), "mistake")
            summary = [f"Score {review.score(hand)}, par {analysis.par:.1f}", f"with {mistakes}"]
        picture = ReviewPicture(
            heading=f"Hand {hand + 1}/{len(review.hands)}",
            step=cursor.step,
            names=review.names,
            summary=summary,
            progress=self._analysing.bar if self._analysing.is_running else None,
            grade=cursor.grade,
            text=self._remark or text,
            keys=self.keys(),
        )
        picture.draw(lcd, self.handheld.layout, HandOrder.of(self.profile.settings))
