"""The player's statistics, for all games or one level or preset, with a trend."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.storage.statistics import Statistics
from hearts_tui.text import statistics
from hearts_tui.text.statistics import NO_GAMES
from hearts_tui.text.wording import counted
from hearts_tui.tui import art
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas, shorten
from hearts_tui.tui.handheld import Handheld
from hearts_tui.tui.pages.busy import after_reading
from hearts_tui.tui.pages.dialog import Dialog, panel
from hearts_tui.tui.themes import Ink


def show_statistics(handheld: Handheld) -> None:
    def show(figures: Statistics) -> None:
        handheld.open(StatisticsPage(handheld, figures))

    after_reading(handheld, handheld.profile.statistics, show)


class StatisticsPage(Dialog):
    def __init__(self, handheld: Handheld, figures: Statistics) -> None:
        super().__init__(handheld)
        self._tallies = figures.tallies
        self._shown = 0

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % len(self._tallies)

    def draw(self, lcd: Canvas) -> None:
        heading, tally = self._tallies[self._shown]
        if not tally.games:
            room = panel(lcd, "Statistics", len(NO_GAMES), 3, self.buttons())
            lcd.write(room.x, room.y + 1, NO_GAMES)
            return
        rows = statistics.rows(tally)
        room = panel(lcd, shorten(f"Statistics: {heading}", 54), 70, len(rows) + 2, self.buttons())
        for y, (label, value) in enumerate(rows.items(), room.y + 1):
            lcd.write(room.x, y, label, Ink.FAINT)
            lcd.write(room.x + 16, y, value, Ink.BOLD)
        chart = Box(room.right - 30, room.y + 3, 30, room.height - 5)
        lcd.write(chart.x, room.y + 1, f"Points a hand, last {counted(len(tally.trend), 'game')}")
        lcd.write(chart.x, room.y + 2, f"lower is better; top is {max(tally.trend):.1f}", Ink.FAINT)
        art.bars(lcd, chart, tally.trend, max(tally.trend), Ink.TEXT)
        lcd.write(chart.x, chart.bottom, "─" * chart.width, Ink.FAINT)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            **dict.fromkeys(("left", "<"), partial(self._turn, -1)),
            **dict.fromkeys(("right", ">"), partial(self._turn, 1)),
        }

    def buttons(self) -> list[Button]:
        turn = Button("→", "By level and rules", partial(self._turn, 1))
        return [*super().buttons(), *[turn] * (len(self._tallies) > 1)]
