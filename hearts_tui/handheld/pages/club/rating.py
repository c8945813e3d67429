"""A member's rating over time."""

from functools import partial

from hearts_tui.club.members import Member
from hearts_tui.club.standings import RatedResult
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import Dialog
from hearts_tui.text import season as words

_STEP = 50
"""The chart's scale runs between multiples of this."""
_LEAST_CHART = 4


def show_rating(handheld: Handheld, visit: Visit, member: Member) -> None:
    read = partial(visit.club.standings.history, member.id)
    after_reading(handheld, read, lambda past: handheld.open(RatingChart(handheld, member, past)))


class RatingChart(Dialog):
    def __init__(self, handheld: Handheld, member: Member, history: list[RatedResult]) -> None:
        super().__init__(handheld)
        self._title, self._history = f"Rating: {member.name}", history
        self._ratings = [rating for _, rating in history]

    def draw(self, lcd: Lcd) -> None:
        text, width = words.rating_so_far(self._ratings), inner_width(lcd, max(56, lcd.width // 2))
        rows = len(lines_of(text, width))
        chart_rows = max(lcd.height // 3, 8) if self._ratings else 0
        with dialog_box(lcd, self._title, width, rows + chart_rows + 1, self.buttons()) as room:
            head, chart = room.cut_top(rows)
            with lcd.region("words", head):
                lcd.paragraph(head, text, centred=True)
            if self._ratings and chart.height > _LEAST_CHART:
                with lcd.region("chart", chart):
                    self._draw_chart(lcd, chart.cut_top(1)[1])

    def _draw_chart(self, lcd: Lcd, room: Box) -> None:
        """Draw a bar for each game, with the scale beside them and the dates beneath."""
        low = (min(self._ratings) - _STEP // 2) // _STEP * _STEP
        high = -(-max(self._ratings) // _STEP) * _STEP
        dates, room = room.cut_bottom(1)
        scale, bars = room.cut_left(max(len(str(low)), len(str(high))) + 1)
        lcd.write(scale.x, scale.y, str(high), Ink.FAINT)
        lcd.write(scale.x, scale.bottom - 1, str(low), Ink.FAINT)
        art.bars(lcd, bars, [rating - low for rating in self._ratings], high - low, Ink.TEXT)
        days = dict.fromkeys(words.day_of(self._history[end].dated) for end in (0, -1))
        lcd.centre(dates.middle, dates.y, " to ".join(days), Ink.FAINT)
