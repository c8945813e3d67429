"""The end of a game: the places, a chart of the totals, par, and the costliest decisions."""

import time
from collections.abc import Mapping
from functools import partial

from hearts_tui.app.review import Place, Review
from hearts_tui.handheld.cast.faces import FACE_SIZES, TINY, draw_face
from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, InkedText, shorten, wrap, wrapped
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.handheld.table.score_pad import ScorePad
from hearts_tui.handheld.table.seats import draw_silhouette
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.remarks import expressions

READING_SECONDS = 2.0


class GameOver(Page):
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, seat: Seat, play_again: Action) -> None:
        super().__init__(handheld)
        self._seat, self._play_again = seat, play_again
        self._last_press = time.monotonic()
        self._review = Review.at_table(self.profile, seat)
        self._analysing = Analysing(self, self._review)
        self._pad = ScorePad(seat.finished, self._review.names)

    def opened(self) -> None:
        self._analysing.start()

    def _enter(self) -> None:
        """Presses that run on from the last trick must not sweep the result away unread."""
        rested, self._last_press = time.monotonic() - self._last_press, time.monotonic()
        if rested > READING_SECONDS:
            self._play_again()
        else:
            self.handheld.flash(f"Press {self.next_game().key} for the next game")

    def news(self) -> str:
        return wording.moon(self._seat.finished, self._review.names, self._seat.number) or ""

    def next_game(self) -> Button:
        return Button("N", "New game", self._play_again)

    def way_out(self) -> Button:
        return Button("Q", "Quit", self.handheld.quit)

    def _open_review(self, place: Place | None = None) -> None:
        self._analysing.stop()
        self._last_press = 0
        open_review(self.handheld, self._review, place or Place(0, 0))

    def draw(self, lcd: Canvas) -> None:
        game, names, me = self._seat.finished, self._review.names, self._seat.number
        air, margin = self.handheld.layout.air, 1 + max(lcd.width - 60, 0) // 7
        top = art.title_bar(lcd, wording.game_result(game, names, me), air)
        room = lcd.box.inset(margin).above(lcd.height - air)
        news = wrapped([(self.news(), Ink.RED)], room.width)
        lcd.centre_lines(room.middle, top, news)
        room = self._draw_seed(lcd, room.below(top + max(len(news), 1) + air))
        room = self._draw_coach(lcd, room, keep=len(names) + 3)
        legend = wrapped([(self._pad.legend, Ink.FAINT)], room.width)
        y = self._pad.draw(lcd, room.above(room.bottom - len(legend)))
        lcd.centre_lines(room.middle, y, legend)
        self._draw_chart(lcd, room.below(y + max(len(legend), 1) + air).above(room.bottom - 1))

    def _draw_seed(self, lcd: Canvas, room: Box) -> Box:
        """At the foot of the room, if it fits: the help has it too. Gives what is left."""
        seed = f"Seed {self._seat.record.seed}"
        assisted = "  (assisted)" if self._seat.is_assisted else ""
        lines = wrap((seed if len(seed) <= room.width else "") + assisted, room.width)
        foot = room.below(room.bottom - len(lines))
        lcd.paragraph(foot, "\n".join(lines), Ink.FAINT)
        return room.above(foot.y)

    def _draw_chart(self, lcd: Canvas, box: Box) -> None:
        """Each player's total, hand by hand, above their face and name."""
        game, width = self._seat.finished, (box.width + 2) // len(self._review.names)
        history = [*(hand.before for hand in game.hands[1:]), game.totals]
        lowest, highest = min(0, *map(min, history)), max(map(max, history))
        cast = expressions(self._seat.view, game, self._seat.participants)
        fitting = (s for s in FACE_SIZES if s.width < width and 2 * s.height <= box.height)
        size = next(fitting, None) if cast else None
        for seat, name in enumerate(self._review.names) if box.height > 1 else ():
            column = Box(box.x + width * seat, box.y, width - 2, box.height)
            bars = column.above(column.bottom - size.height) if size else column
            ink = Ink.RED if game.places[seat] == 1 else Ink.FAINT
            art.bars(lcd, bars, [after[seat] - lowest for after in history], highest - lowest, ink)
            if size and seat in cast:
                face = self._seat.participants[seat].opponent.character, cast[seat].mood
                draw_face(lcd, bars.x, bars.bottom, *face, size, self.handheld.capabilities)
            elif size and size != TINY:
                draw_silhouette(lcd, Box(bars.x, bars.bottom, *size))
            lcd.write(column.x, column.bottom, shorten(name, width - 1))

    def _verdict(self, width: int) -> InkedText:
        if not self._review.is_coached:
            return "", Ink.TEXT
        if self._analysing.is_running:
            bar = self._analysing.bar(min(width, max(width - 37, 16), 30))
            return f"The coach is going through the game  {bar.replace(' ', '')}", Ink.TEXT
        if not self._review.is_analysed:
            return "Analyse the game for your par and costliest decisions.", Ink.TEXT
        faultless = "" if self._review.mistakes() else "\nThe coach found no clear mistake."
        return self._review.par_line() + faultless, Ink.BOLD

    def _draw_coach(self, lcd: Canvas, room: Box, keep: int) -> Box:
        """At the foot of the room, of which it leaves `keep` rows. Gives what is left."""
        verdict, pitch = 2 if lcd.is_narrow else 1, 2 if lcd.is_narrow else lcd.pitch
        most = max(min((room.height - keep - verdict - 1) // pitch, 3), 0)
        box = room.below(room.bottom - 1 - most * pitch - verdict)
        y = lcd.paragraph(box, *self._verdict(box.width))
        for place, line in list(self._review.costliest().items())[:most]:
            lcd.write(box.x, y, "·")
            lcd.paragraph(Box(box.x + 2, y, box.width - 2, pitch), line)
            lcd.on_click(Box(box.x, y, box.width, pitch), partial(self._open_review, place), line)
            y += pitch
        return room.above(box.y - 1)

    def keys(self) -> Mapping[str, Action]:
        own = {
            "escape" if b.key == "Esc" else b.key.lower(): b.action
            for b in self.buttons()
            if b.action
        }
        return {**self._pad.keys(), **own, "enter": self._enter}

    def buttons(self) -> list[Button]:
        review = Button("R", "Review", self._open_review)
        return [self.next_game(), review, *self._analysing.buttons(), self.way_out()]
