"""The end of a game: the places, a chart of the totals, par, and the costliest decisions."""

import time
from collections.abc import Mapping
from functools import partial

from hearts_tui.app.review import Place, Review
from hearts_tui.handheld.cast.faces import FACE_SIZES, TINY, draw_face, draw_silhouette
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText, lines_of, shorten
from hearts_tui.handheld.pages.review.analysing import Analysing
from hearts_tui.handheld.pages.review.review import open_review
from hearts_tui.handheld.table.score_pad import ScorePad
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.remarks import expressions

READING_SECONDS = 2.0


class GameOver(Page):
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, seat: Seat, play_again: Callback) -> None:
        super().__init__(handheld)
        self._seat, self._play_again = seat, play_again
        self._last_press = time.monotonic()
        self._review = Review.at_table(self.profile, seat)
        self._analysing = Analysing(self, self._review)
        self._pad = ScorePad(seat.finished, self._review.names)

    def opened(self) -> None:
        self._analysing.start()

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
        return wording.moon(self._seat.finished, self._review.names, self._seat.number) or ""

    def next_game(self) -> Action:
        return Action("N", "New game", self._play_again, about="Start the next game")

    def exit_actions(self) -> list[Action]:
        """Return the actions that lead elsewhere, whose buttons come last."""
        return [self.handheld.shortcuts.quit]

    def _open_review(self, place: Place | None = None) -> None:
        self._analysing.stop()
        self._last_press = 0
        open_review(self.handheld, self._review, place or Place(0, 0))

    def draw(self, lcd: Lcd) -> None:
        """Draw the scores, and give other rows to the news, the coach and then the chart."""
        game, names, me = self._seat.finished, self._review.names, self._seat.number
        air, margin = lcd.layout.air, 1 + max(lcd.width - 60, 0) // 7
        room = art.title_bar(lcd, wording.game_result(game, names, me), air).inset(margin)
        room, legend = room.cut_bottom(air)[1], lines_of(self._pad.legend, room.width)
        keep = len(names) + 1 + max(len(legend), 1)
        rows = min(len(lines_of(self.news(), room.width)), (room.height - keep) // 2)
        news, room = room.cut_top(max(rows, 1) + air)
        with lcd.region("news", news):
            lcd.paragraph(news, self.news(), Ink.RED, centred=True)
        room = self._draw_coach(lcd, self._draw_seed(lcd, room), keep)
        rows = self._pad.size(lcd, room.width, room.height - len(legend))[1]
        with lcd.region("scores", room.cut_top(rows + len(legend))[0].inset(-1)):
            y = self._pad.draw(lcd, room.cut_bottom(len(legend))[1])
            lcd.paragraph(room.below(y), self._pad.legend, Ink.FAINT, centred=True)
        with lcd.region("chart", room.cut_top(rows + max(len(legend), 1) + air)[1]) as box:
            self._draw_chart(lcd, box)

    def _draw_seed(self, lcd: Lcd, room: Box) -> Box:
        """Write the seed at the foot if it fits, as Help has it too. Return the rest."""
        seed = f"Seed {self._seat.record.seed}"
        assisted = "  (assisted)" if self._seat.is_assisted else ""
        text = (seed if len(seed + assisted) <= room.width else "") + assisted
        foot, room = room.cut_bottom(1 if text else 0)
        with lcd.region("seed", foot):
            lcd.paragraph(foot, text, Ink.FAINT)
        return room

    def _draw_chart(self, lcd: Lcd, box: Box) -> None:
        """Draw a chart of each player's total, hand by hand, above their face and name."""
        game, width = self._seat.finished, (box.width + 2) // len(self._review.names)
        history = [*(hand.before for hand in game.hands[1:]), game.totals]
        lowest, highest = min(0, *map(min, history)), max(map(max, history))
        cast = expressions(self._seat.view, game, self._seat.participants)
        fitting = (s for s in FACE_SIZES if s.width < width - 1 and 2 * s.height < box.height)
        size = next(fitting, None) if cast else None
        for seat, name in enumerate(self._review.names) if box.height > 2 else ():
            column = Box(box.x + width * seat, box.y, width - 2, box.height - 1)
            bars = column.above(column.bottom - size.height) if size else column
            ink = Ink.RED if game.places[seat] == 1 else Ink.FAINT
            art.bars(lcd, bars, [after[seat] - lowest for after in history], highest - lowest, ink)
            if size and seat in cast:
                face = self._seat.participants[seat].opponent.character, cast[seat].mood
                draw_face(lcd, bars.x, bars.bottom, *face, size, self.handheld.capabilities)
            elif size and size != TINY:
                draw_silhouette(lcd, Box(bars.x, bars.bottom, *size))
            lcd.write(column.x, column.bottom, shorten(name, min(width - 1, box.right - column.x)))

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

    def _draw_coach(self, lcd: Lcd, room: Box, keep: int) -> Box:
        """Draw the verdict, and the mistakes that fit, at the foot. Return the rest of the room."""
        verdict, ink = self._verdict(room.width)
        pitch, usual = lcd.layout.entry_rows, lcd.layout.lines_per_entry
        needed = len(lines_of(verdict, room.width))
        # Room is kept for the mistakes before they are found, so that the scores stand still.
        box, rest = room.cut_bottom(min(max(usual + 3 * pitch + 1, needed), room.height - keep))
        with lcd.region("coach", box):
            y = lcd.paragraph(box, verdict, ink)
            for place, line in list(self._review.costliest().items())[:3]:
                entry = Box(box.x, y, box.width, max(len(lines_of(line, box.width - 2)), pitch))
                if entry.bottom > box.bottom:
                    break
                lcd.write(box.x, y, "·")
                lcd.paragraph(entry.cut_left(2)[1], line)
                lcd.on_click(entry, partial(self._open_review, place), line)
                y = entry.bottom
        return rest.cut_bottom(1 if rest.height > keep else 0)[1]

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {**self._pad.keys(), "enter": self._enter}

    def actions(self) -> list[Action]:
        review = Action(
            "R", "Review", self._open_review, about="Go through the game with the coach"
        )
        return [self.next_game(), review, *self._analysing.actions(), *self.exit_actions()]
