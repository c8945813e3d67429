"""The end of a game: the places, a chart of the totals, par, and the costliest decisions."""

import time
from collections.abc import Mapping
from functools import partial

from hearts_tui.app.review import Place, Review
from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.play.scores import Sheet
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.handheld.themes import Ink
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

READING_SECONDS = 0.7


class GameOver(Page):
    fills_lcd = stays = holds_on = True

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
        game, names, me = self._seat.finished, self._review.names, self._seat.number
        is_large, middle = self.handheld.layout.is_large, lcd.box.middle
        margin = 1 + (lcd.width - 60) // 7
        room = Box(margin, 0, lcd.width - 2 * margin, lcd.height - is_large)
        result, y = shorten(wording.game_result(game, names, me), lcd.width - 2), int(is_large)
        lcd.fill(Box(0, 0, lcd.width, 1 + 2 * y), " ", Ink.INVERSE)
        lcd.centre(middle, y, result, Ink.INVERSE)
        lcd.centre(
            middle, 2 * y + 1, shorten(wording.moon(game, names, me) or "", lcd.width), Ink.RED
        )
        self._sheet.draw(lcd, middle, 3 * y + 2, names)
        lcd.centre(middle, 3 * y + len(names) + 3, self._sheet.footnote, Ink.FAINT)
        top, coach = 4 * y + len(names) + 4, room.bottom - 6 - y
        self._draw_chart(lcd, Box(room.x, top, room.width, coach - top - 2))
        self._draw_coach(lcd, room.below(coach))
        y = room.bottom - 1
        lcd.write(room.x, y, shorten(f"Seed {self._seat.record.seed}", room.width - 9), Ink.FAINT)
        lcd.right(room.right, y, "assisted" * self._seat.terms.assisted, Ink.FAINT)

    def _draw_chart(self, lcd: Canvas, box: Box) -> None:
        """Each player's total, hand by hand, with the name beneath."""
        game, width = self._seat.finished, (box.width + 2) // len(self._review.names)
        highest = max(*game.totals, *(max(hand.before) for hand in game.hands))
        for seat, name in enumerate(self._review.names):
            totals = [*(hand.before[seat] for hand in game.hands[1:]), game.totals[seat]]
            bars = Box(box.x + width * seat, box.y, width - 2, box.height)
            ink = Ink.RED if game.places[seat] == 1 else Ink.FAINT
            art.bars(lcd, bars, totals, highest, ink)
            total = f" {game.totals[seat]}"
            lcd.write(bars.x, bars.bottom, shorten(name, bars.width - len(total)) + total)

    def _draw_coach(self, lcd: Canvas, box: Box) -> None:
        x, y = box.x, box.y
        if self._analysing.is_running:
            bar = self._analysing.bar(min(box.width - 37, 30))
            lcd.write(x, y, f"The coach is going through the game  {bar}")
        elif not self._review.is_analysed:
            lcd.write(x, y, "Press A for your par and your costliest decisions.")
        else:
            lcd.write(x, y, self._review.par_line(), Ink.BOLD)
            if not self._review.mistakes():
                lcd.write(x, y + 1, "The coach found no clear mistake.")
        for row, (place, line) in enumerate(self._review.costliest().items(), y + 1):
            lcd.prose(x, row, shorten(f"· {line}", box.width))
            lcd.on_click(Box(x, row, box.width), partial(self._open_review, place))

    def keys(self) -> Mapping[str, Action]:
        commands = {"enter": self._enter, "r": self._open_review}
        return {**self._sheet.keys(), **self._analysing.keys(), **commands}

    def buttons(self) -> list[Button]:
        again = "Rematch" if self._seat.terms.with_friends else "New game"
        return [
            Button("Enter", again, self._play_again),
            Button("R", "Review", self._open_review),
            *self._analysing.buttons(),
            Button("Q", "Quit", self.handheld.device.exit),
        ]
