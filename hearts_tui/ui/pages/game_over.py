"""The end of a game: the places, a chart of the totals, par, and the costliest decisions."""

import time
from collections.abc import Mapping
from functools import partial
from itertools import accumulate

from hearts_tui import wording
from hearts_tui.rules.seats import SEATS
from hearts_tui.study import Place, Study
from hearts_tui.ui import art
from hearts_tui.ui.canvas import Action, Box, Canvas, shorten
from hearts_tui.ui.case import Button
from hearts_tui.ui.handheld import WHOLE_LCD, Handheld, Page
from hearts_tui.ui.pages.analysing import Analysing
from hearts_tui.ui.pages.review import open_review
from hearts_tui.ui.pages.scores import Sheet
from hearts_tui.ui.themes import Ink

READING_SECONDS = 0.7
_CHART = 18


class GameOver(Page):
    fills_lcd = stays = True

    def __init__(self, handheld: Handheld, play_again: Action) -> None:
        super().__init__(handheld)
        self._saved, self._play_again = self.sitting.saved, play_again
        self._last_press = time.monotonic()
        self._study = Study.of(self._saved, self.sitting.games)
        self._analysing = Analysing(self, self._study)
        self._sheet = Sheet(self._saved.game)

    def opened(self) -> None:
        self._analysing.start()

    def _enter(self) -> None:
        """Presses that run on from the last trick must not sweep the result away unread."""
        rested = time.monotonic() - self._last_press
        self._last_press = time.monotonic()
        if rested > READING_SECONDS:
            self._play_again()

    def _review(self, place: Place | None = None) -> None:
        self._analysing.stop()
        open_review(self.handheld, self._study, place or Place(0, 0))

    def draw(self, lcd: Canvas) -> None:
        game, names, middle = self._saved.game, self.sitting.names, WHOLE_LCD.middle
        lcd.fill(Box(0, 0, lcd.width), " ", Ink.INVERSE)
        lcd.centre(middle, 0, shorten(wording.game_result(game, names), 74), Ink.INVERSE)
        lcd.centre(middle, 1, wording.moon(game.hand, names) or "", Ink.RED)
        self._sheet.draw(lcd, middle, 2, names)
        for seat in SEATS:
            totals = list(accumulate(hand.scores[seat] for hand in game.hands))
            box = Box(3 + _CHART * seat, 8, _CHART - 2, 3)
            art.bars(
                lcd, box, totals, max(game.totals), Ink.RED if game.places[seat] == 1 else Ink.FAINT
            )
            lcd.write(box.x, box.bottom, shorten(names[seat], box.width))
        self._draw_coach(lcd)
        lcd.write(3, 18, shorten(f"Seed {self._saved.seed}", 60), Ink.FAINT)
        lcd.right(lcd.width - 3, 18, "assisted" * self._saved.assisted, Ink.FAINT)

    def _draw_coach(self, lcd: Canvas) -> None:
        if self._analysing.is_running:
            lcd.write(3, 13, f"The coach is going through the game  {self._analysing.bar(30)}")
        elif not self._study.is_analysed:
            lcd.write(3, 13, "Press A for your par and your costliest decisions.")
        else:
            lcd.write(3, 13, self._study.par_line(), Ink.BOLD)
            if not self._study.mistakes():
                lcd.write(3, 14, "The coach found no clear mistake.")
        for y, (place, line) in enumerate(self._study.costliest().items(), 14):
            lcd.prose(3, y, f"· {line}")
            lcd.on_click(Box(3, y, lcd.width - 6), partial(self._review, place))

    def keys(self) -> Mapping[str, Action]:
        commands = {"enter": self._enter, "r": self._review}
        return {**self._sheet.keys(), **self._analysing.keys(), **commands}

    def buttons(self) -> list[Button]:
        return [
            Button("Enter", "New game", self._play_again),
            Button("R", "Review", self._review),
            *self._analysing.buttons(),
            Button("Q", "Quit", self.handheld.host.exit),
        ]
