"""The end of a game: the places, a chart of the totals, par, and the costliest decisions."""

import time
from collections.abc import Mapping
from functools import partial
from itertools import accumulate

from hearts_tui.app.review import Place, Review
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.tui import art
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas, shorten
from hearts_tui.tui.handheld import WHOLE_LCD, Handheld, Page
from hearts_tui.tui.pages.analysing import Analysing
from hearts_tui.tui.pages.review import open_review
from hearts_tui.tui.pages.scores import Sheet
from hearts_tui.tui.themes import Ink

READING_SECONDS = 0.7
_CHART = 18


class GameOver(Page):
    fills_lcd = stays = True

    def __init__(self, handheld: Handheld, seat: Seat, play_again: Action) -> None:
        super().__init__(handheld)
        self._seat, self._play_again = seat, play_again
        self._last_press = time.monotonic()
        self._review = Review.at_table(self.profile, seat)
        self._analysing = Analysing(self, self._review)
        self._sheet = Sheet(self._seat.finished)

    def opened(self) -> None:
        self._analysing.start()

    def _enter(self) -> None:
        """Presses that run on from the last trick must not sweep the result away unread."""
        rested = time.monotonic() - self._last_press
        self._last_press = time.monotonic()
        if rested > READING_SECONDS:
            self._play_again()

    def _open_review(self, place: Place | None = None) -> None:
        self._analysing.stop()
        open_review(self.handheld, self._review, place or Place(0, 0))

    def draw(self, lcd: Canvas) -> None:
        game, names, middle = self._seat.finished, self._review.names, WHOLE_LCD.middle
        lcd.fill(Box(0, 0, lcd.width), " ", Ink.INVERSE)
        lcd.centre(
            middle, 0, shorten(wording.game_result(game, names, self._seat.number), 74), Ink.INVERSE
        )
        lcd.centre(middle, 1, wording.moon(game, names, self._seat.number) or "", Ink.RED)
        self._sheet.draw(lcd, middle, 2, names)
        for seat in range(game.rules.seats):
            totals = list(accumulate(hand.scores[seat] for hand in game.hands))
            box = Box(3 + _CHART * seat, 8, _CHART - 2, 3)
            art.bars(
                lcd, box, totals, max(game.totals), Ink.RED if game.places[seat] == 1 else Ink.FAINT
            )
            lcd.write(box.x, box.bottom, shorten(names[seat], box.width))
        self._draw_coach(lcd)
        lcd.write(3, 18, shorten(f"Seed {self._seat.record.seed}", 60), Ink.FAINT)
        lcd.right(lcd.width - 3, 18, "assisted" * self._seat.terms.assisted, Ink.FAINT)

    def _draw_coach(self, lcd: Canvas) -> None:
        if self._analysing.is_running:
            lcd.write(3, 13, f"The coach is going through the game  {self._analysing.bar(30)}")
        elif not self._review.is_analysed:
            lcd.write(3, 13, "Press A for your par and your costliest decisions.")
        else:
            lcd.write(3, 13, self._review.par_line(), Ink.BOLD)
            if not self._review.mistakes():
                lcd.write(3, 14, "The coach found no clear mistake.")
        for y, (place, line) in enumerate(self._review.costliest().items(), 14):
            lcd.prose(3, y, f"· {line}")
            lcd.on_click(Box(3, y, lcd.width - 6), partial(self._open_review, place))

    def keys(self) -> Mapping[str, Action]:
        commands = {"enter": self._enter, "r": self._open_review}
        return {**self._sheet.keys(), **self._analysing.keys(), **commands}

    def buttons(self) -> list[Button]:
        return [
            Button("Enter", "New game", self._play_again),
            Button("R", "Review", self._open_review),
            *self._analysing.buttons(),
            Button("Q", "Quit", self.handheld.host.exit),
        ]
