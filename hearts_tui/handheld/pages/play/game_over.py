"""The end of a game: who won and how, with the scores and the coach's verdict one press away."""

import asyncio
import time
from collections.abc import Mapping

from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.handheld.artwork.block_faces import REGULARS
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.pages.play.scores import ScoresPage
from hearts_tui.handheld.pages.play.verdict import Verdict
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.handheld.result.confetti import draw_confetti
from hearts_tui.handheld.result.emblems import Faces
from hearts_tui.handheld.result.picture import ResultPicture
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.moods import cast_at, mood
from hearts_tui.text.story import Story, as_told

READING_SECONDS = 2.0
CONFETTI_SECONDS, CONFETTI_FRAME = 2.0, 0.07


def _faces_at(seat: Seat) -> Faces:
    """Return the faces of the cast in their last moods, and those of the regular opponents."""
    seats, cast = seat.participants, cast_at(seat.participants)
    regulars = {
        number: (REGULARS[other.name], "plain")
        for number, other in enumerate(seats)
        if other.name in REGULARS and not other.person
    }
    return regulars | {n: (name, mood(seat.view, seat.finished, n)) for n, name in cast.items()}


class GameOver(Page):
    layer = Layer.SCREEN
    tip = ""
    """A line that points to something else to try."""
    figures = ""
    """Words about the ratings, in a game with other people."""

    def __init__(self, handheld: Handheld, seat: Seat, play_again: Callback) -> None:
        super().__init__(handheld)
        self._seat, self._play_again = seat, play_again
        self._last_press = time.monotonic()
        self._review = Review.at_table(self.profile, seat)
        self._analysing = Analysing(self, self._review)
        told = as_told(seat)
        self._title, self._story = wording.game_result(*told), Story(*told)
        self._faces = _faces_at(seat)
        self._confetti: float | None = None
        """How far the confetti has fallen, while it falls."""

    def opened(self) -> None:
        self._analysing.start()
        story = self._story
        if (story.is_won or story.has_own_moon) and self.handheld.has_motion:
            self.handheld.start(self._celebrate(), self)

    async def _celebrate(self) -> None:
        handheld, clock = self.handheld, asyncio.get_running_loop().time
        await handheld.until_in_view(self)
        start = clock()
        while handheld.top is self and (share := (clock() - start) / CONFETTI_SECONDS) < 1:
            self._confetti = share
            handheld.redraw()
            await asyncio.sleep(CONFETTI_FRAME)
        self._confetti = None
        handheld.redraw()

    def _enter(self) -> None:
        """Start the next game, unless the press may have run on from the last trick.

        Such presses must not sweep the result away unread.
        """
        rested, self._last_press = time.monotonic() - self._last_press, time.monotonic()
        if rested > READING_SECONDS:
            self._play_again()
        else:
            self.handheld.flash(
                f"{self.next_game().instruction(touch=self.touch)} for the next game"
            )

    def news(self) -> str:
        """Return any words to stand at the foot of the page."""
        return ""

    def next_game(self) -> Action:
        return Action("N", "New game", self._play_again, about="Start the next game")

    def exit_actions(self) -> list[Action]:
        """Return the actions that lead elsewhere, whose buttons come last."""
        return [self.handheld.shortcuts.quit]

    def _open_review(self) -> None:
        self._analysing.put_off()
        self._last_press = 0
        open_review(self.handheld, self._review, Place(0))

    def _open_verdict(self) -> None:
        self._analysing.put_off()
        self._last_press = 0
        self.handheld.open(Verdict(self.handheld, self._review, had_help=self._seat.is_assisted))

    def _open_scores(self) -> None:
        self.handheld.open(ScoresPage(self.handheld, self._seat))

    def draw(self, lcd: Lcd) -> None:
        device = self.handheld.capabilities
        foot = self.news(), self.tip, self.figures
        ResultPicture(self._title, self._story, self._faces, device, *foot).draw(lcd)
        if self._confetti is not None:
            draw_confetti(lcd, self._confetti)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {"enter": self._enter}

    def actions(self) -> list[Action]:
        about = "Hear from the coach what went well, and what did not"
        coach = [Action("H", "Coach", self._open_verdict, about=about)]
        about = "Go through the game card by card"
        review = Action("R", "Review", self._open_review, menu="View", about=about, gives_way=1)
        if self.touch and self._review.is_coached:  # the coach's page has a button for it
            review = review._replace(offered=Offered.IN_MENU)
        return [
            self.next_game()._replace(is_main=True),
            Action("S", "Scores", self._open_scores, menu="View", about="Show each hand's scores"),
            *(coach if self._review.is_coached else []),
            review,
            *self.exit_actions(),
        ]
