"""The player's statistics, for each set of rules and each level, with a trend."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.handheld import art
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.handheld.handheld import Handheld
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import Dialog, panel
from hearts_tui.handheld.themes import Ink
from hearts_tui.storage.statistics import Statistics, Tally
from hearts_tui.text import statistics
from hearts_tui.text.statistics import NO_GAMES
from hearts_tui.text.wording import counted


def show_statistics(handheld: Handheld) -> None:
    def show(figures: Statistics) -> None:
        handheld.open(StatisticsPage(handheld, figures))

    after_reading(handheld, handheld.profile.statistics, show)


class StatisticsPage(Dialog):
    """It opens on the rules of the game in view."""

    def __init__(self, handheld: Handheld, figures: Statistics) -> None:
        super().__init__(handheld)
        self._sheets, played = figures.sheets, handheld.rules_in_view()
        alike = [bool(sheet.rules and sheet.rules.plays_like(played)) for sheet in self._sheets]
        self._shown = alike.index(True) if any(alike) else 0

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % max(len(self._sheets), 1)

    def _show_skill(self) -> None:
        from hearts_tui.handheld.pages.learn.course import show_skill

        self.close()
        show_skill(self.handheld)

    def draw(self, lcd: Canvas) -> None:
        if not self._sheets:
            room = panel(lcd, "Statistics", 44, 4, self.buttons())
            for y, line in enumerate(wrap(NO_GAMES, 33), room.y + 1):
                lcd.centre(room.middle, y, line)
            return
        sheet = self._sheets[self._shown]
        rows = statistics.rows(sheet)
        width, height = max(70, lcd.width * 3 // 4), max(11, lcd.height // 2)
        title = shorten(f"Statistics: {sheet.heading}", min(width, lcd.width - 5))
        room = panel(lcd, title, width, height, self.buttons())
        step = 2 if room.height > 2 * len(rows) else 1
        for place, (label, value) in enumerate(rows.items()):
            lcd.write(room.x, room.y + 1 + place * step, label, Ink.FAINT)
            lcd.write(room.x + 16, room.y + 1 + place * step, value, Ink.BOLD)
        left = room.x + max(18 + max(map(len, rows.values())), room.width // 2)
        if not sheet.rules:
            lcd.write(room.x, room.bottom - 2, "Each set of rules has its own points: →", Ink.FAINT)
        elif room.right - left >= 14:
            _draw_trend(lcd, Box(left, room.y + 1, room.right - left, room.height - 2), sheet.tally)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            "k": self._show_skill,
            **dict.fromkeys(("left", "<"), partial(self._turn, -1)),
            **dict.fromkeys(("right", ">"), partial(self._turn, 1)),
        }

    def buttons(self) -> list[Button]:
        turn = Button("→", "By rules and level", partial(self._turn, 1))
        skill = Button("K", "Skill", self._show_skill)
        return [*super().buttons(), skill, *[turn] * (len(self._sheets) > 1)]


def _draw_trend(lcd: Canvas, room: Box, tally: Tally) -> None:
    trend = tally.trend[-room.width :]
    top = max(trend)
    lcd.write(room.x, room.y, "Points a hand")
    lcd.write(room.x, room.y + 1, f"at most {top:.1f}", Ink.FAINT)
    chart = Box(room.x, room.y + 2, room.width, room.height - 4)
    art.bars(lcd, chart, trend, top, Ink.TEXT)
    lcd.write(room.x, chart.bottom, "─" * room.width, Ink.FAINT)
    lcd.write(room.x, chart.bottom + 1, f"last {counted(len(trend), 'game')}", Ink.FAINT)
