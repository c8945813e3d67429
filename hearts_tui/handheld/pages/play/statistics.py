"""The player's statistics, for each set of rules and each level, with a trend."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.dialog import Dialog, draw_figures, figure_rows
from hearts_tui.storage.statistics import Statistics, Tally
from hearts_tui.text import statistics
from hearts_tui.text.statistics import NO_GAMES

_LEAST_BESIDE = 50
"""The columns that the figures need with the trend beside them."""
_LEAST_FIGURES = 38


def show_statistics(handheld: Handheld) -> None:
    def show(figures: Statistics) -> None:
        handheld.open(StatisticsPage(handheld, figures))

    after_reading(handheld, handheld.profile.statistics, show)


class StatisticsPage(Dialog):
    """The statistics dialog, which opens on the rules of the game in view."""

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

    def draw(self, lcd: Lcd) -> None:
        if not self._sections:
            with dialog_box(lcd, "Statistics", 44, 4, self.buttons()) as room:
                middle = room.inset(max(room.width - 34, 0) // 2).below(room.y + 1)
                lcd.paragraph(middle, NO_GAMES, centred=True)
            return
        section = self._sections[self._shown]
        rows, width = statistics.rows(section), inner_width(lcd, max(70, lcd.width * 3 // 4))
        title, heading = f"Statistics: {section.heading}", ""
        if cell_len(title) > width:
            title, heading = "Statistics", section.heading
        heading_rows = min(len(lines_of(heading, width)), 2)
        is_stacked = width < _LEAST_BESIDE
        is_beside = bool(section.rules) and not is_stacked
        left = max(width * 3 // 5, _LEAST_FIGURES) if is_beside else width
        lines = figure_rows(rows, left - 2 * is_beside)
        needed = heading_rows + lines + 2
        height = needed + 9 if is_stacked else max(needed, 11, lcd.height // 2)
        with dialog_box(lcd, title, width, height, self.buttons()) as room:
            head, room = room.cut_top(heading_rows)
            with lcd.region("heading", head):
                lcd.paragraph(head, heading, centred=True)
            room = room.cut_top(1 if room.height >= needed - heading_rows - 1 else 0)[1]
            pitch = 2 if room.height > lines + len(rows) and not is_stacked else 1
            figures, chart = room.cut_top(lines + (pitch - 1) * len(rows))
            chart = chart.cut_top(1)[1]
            if is_beside:
                figures, chart = room.cut_left(left - 2)[0], room.cut_left(left)[1]
            with lcd.region("figures", figures):
                draw_figures(lcd, figures, rows, pitch)
            with lcd.region("trend", chart):
                if section.rules and chart.width >= 14 and chart.height > 5:
                    _draw_trend(lcd, chart.cut_bottom(0 if is_stacked else 1)[1], section.tally)
                elif not section.rules and chart.height > 1:
                    lcd.paragraph(chart, "Each set of rules has its own points.", Ink.FAINT)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return dict.fromkeys(("left", "<"), partial(self._turn, -1))

    def actions(self) -> list[Action]:
        turn = Action("→", "More figures", partial(self._turn, 1), also=(">",))
        skill = Action("K", "Skill", self._show_skill)
        return [*super().actions(), skill, *([turn] if len(self._sections) > 1 else [])]


def _draw_trend(lcd: Lcd, room: Box, tally: Tally) -> None:
    trend = tally.trend[-room.width :]
    top = max(trend)
    lcd.write(room.x, room.y, "Points a hand")
    lcd.write(room.x, room.y + 1, f"worst {top:.1f}", Ink.FAINT)
    chart = Box(room.x, room.y + 2, room.width, room.height - 4)
    art.bars(lcd, chart, trend, top, Ink.TEXT)
    lcd.write(room.x, chart.bottom, "─" * room.width, Ink.FAINT)
    lcd.write(room.x, chart.bottom + 1, "a bar a game", Ink.FAINT)
