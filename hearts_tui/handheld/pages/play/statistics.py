"""The player's statistics, for each set of rules and each level, with a trend."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, wrapped
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import Dialog, draw_figures, figure_rows, inner_width, panel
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
        self._sections, played = figures.sections, handheld.rules_in_view()
        alike = [
            bool(section.rules and section.rules.plays_like(played)) for section in self._sections
        ]
        self._shown = alike.index(True) if any(alike) else 0

    def _turn(self, step: int) -> None:
        self._shown = (self._shown + step) % max(len(self._sections), 1)

    def _show_skill(self) -> None:
        from hearts_tui.handheld.pages.learn.course import show_skill

        self.close()
        show_skill(self.handheld)

    def draw(self, lcd: Canvas) -> None:
        if not self._sections:
            room = panel(lcd, "Statistics", 44, 4, self.buttons())
            lcd.paragraph(
                room.inset(max(room.width - 34, 0) // 2).below(room.y + 1), NO_GAMES, centred=True
            )
            return
        section = self._sections[self._shown]
        rows, width = statistics.rows(section), inner_width(lcd, max(70, lcd.width * 3 // 4))
        title, heading = f"Statistics: {section.heading}", []
        if cell_len(title) > width:
            title, heading = "Statistics", wrapped([(section.heading, Ink.TEXT)], width)[:2]
        needed = len(heading) + figure_rows(rows, width) + 2
        height = needed + 9 if lcd.is_narrow else max(needed, 11, lcd.height // 2)
        room = panel(lcd, title, width, height, self.buttons())
        lcd.centre_lines(room.middle, room.y, heading)
        room = room.below(room.y + len(heading) + (1 if room.height >= needed - 1 else 0))
        y = draw_figures(
            lcd, room, rows, 2 if room.height >= 2 * len(rows) and not lcd.is_narrow else 1
        )
        left = room.x + max(18 + max(map(len, rows.values())), room.width // 2)
        chart = (
            room.below(y + 1)
            if lcd.is_narrow
            else Box(left, room.y, room.right - left, room.height - 1)
        )
        if not section.rules:
            lcd.paragraph(room.below(y + 1), "Each set of rules has its own points.", Ink.FAINT)
        elif chart.width >= 14 and chart.height > 5:
            _draw_trend(lcd, chart, section.tally)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            "k": self._show_skill,
            **dict.fromkeys(("left", "<"), partial(self._turn, -1)),
            **dict.fromkeys(("right", ">"), partial(self._turn, 1)),
        }

    def buttons(self) -> list[Button]:
        turn = Button("→", "More figures", partial(self._turn, 1))
        skill = Button("K", "Skill", self._show_skill)
        return [*super().buttons(), skill, *([turn] if len(self._sections) > 1 else [])]


def _draw_trend(lcd: Canvas, room: Box, tally: Tally) -> None:
    trend = tally.trend[-room.width :]
    top = max(trend)
    lcd.write(room.x, room.y, "Points a hand")
    lcd.write(room.x, room.y + 1, f"at most {top:.1f}", Ink.FAINT)
    chart = Box(room.x, room.y + 2, room.width, room.height - 4)
    art.bars(lcd, chart, trend, top, Ink.TEXT)
    lcd.write(room.x, chart.bottom, "─" * room.width, Ink.FAINT)
    lcd.write(room.x, chart.bottom + 1, f"last {counted(len(trend), 'game')}", Ink.FAINT)
