"""The daily deals of a month, with their points and the streak."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from hearts_tui.app.daily import FIRST_DAY
from hearts_tui.handheld.core.actions import Action, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.drawing.wrapping import wrapped
from hearts_tui.storage.days import Calendar
from hearts_tui.text import daily as words

_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_WEEKS, _WIDEST_DAY = 6, 12
_ON_TIME, _LATE = mix(Tone.HEART_PIP, Tone.FACE), mix(Tone.SPADE_PIP, Tone.PALE_FACE)
OpenDay = Callable[[date], object]


class CalendarPage(Page):
    """A month of daily deals.

    `look` shows the members' results of a day that is over, without playing it.
    """

    layer = Layer.LIST

    def __init__(
        self, handheld: Handheld, days: Calendar, day: date, play: OpenDay, look: OpenDay | None
    ) -> None:
        super().__init__(handheld)
        self._days, self._day, self._play, self._look = days, day, play, look

    def _go(self, day: date) -> None:
        self._day = min(max(day, FIRST_DAY), self._days.today)
        self.handheld.device.announce(self._about_the_day)

    def _month(self, step: int) -> date:
        """Return the same day of the month before or after, or the last day of a shorter one."""
        year, month = divmod(self._day.year * 12 + self._day.month - 1 + step, 12)
        return date(year, month + 1, min(self._day.day, calendar.monthrange(year, month + 1)[1]))

    def _open(self, how: OpenDay) -> None:
        self.close()
        how(self._day)

    def _tap(self, day: date) -> None:
        if day == self._day:
            self._open(self._play)
        else:
            self._go(day)

    @property
    def _about_the_day(self) -> str:
        return f"{words.short_date(self._day)}: {words.state(self._day, self._days)}"

    def draw(self, lcd: Lcd) -> None:
        air = lcd.layout.air
        room = art.title_bar(lcd, f"Daily deals · {self._day:%B %Y}", air)
        room = room.cut_top(air)[1].cut_bottom(air)[1]
        texts = [(self._about_the_day, Ink.TEXT), (words.streaks(self._days), Ink.BOLD)]
        legend = f"{words.CALENDAR_MARKS} {words.STARS if air else ''}", Ink.FAINT
        foot, wide = 1 + lcd.layout.lines_per_entry, min(room.width // 7, _WIDEST_DAY)
        foot += len(wrapped([legend], room.inset(lcd.layout.text_margin).width)) + 1
        high = max(min((room.height - foot - 1) // _WEEKS, 4), 2)
        weeks = calendar.Calendar().monthdatescalendar(self._day.year, self._day.month)
        spare = room.height - foot - 1 - high * len(weeks)
        month, rest = room.cut_top(1 if spare > 1 else 0)[1].cut_top(1 + high * len(weeks))
        left = (room.width - 7 * wide + 1) // 2
        with lcd.region("month", month):
            for column, weekday in enumerate(_WEEKDAYS):
                lcd.centre(left + column * wide + (wide - 1) // 2, month.y, weekday, Ink.FAINT)
            for y, week in zip(range(month.y + 1, month.bottom, high), weeks, strict=True):
                for column, day in enumerate(week):
                    if day.month == self._day.month:
                        self._draw_day(lcd, Box(left + column * wide, y, wide, high), day)
        rest = rest.inset(lcd.layout.text_margin)
        if self._days.results and len(wrapped([legend, *texts], rest.width)) <= rest.height:
            texts = [legend, *texts]
        rest = rest.cut_top(min(rest.height - len(wrapped(texts, rest.width)), 2))[1]
        with lcd.region("foot", rest):
            lcd.paragraphs(rest, texts, centred=True)

    def _draw_day(self, lcd: Lcd, box: Box, day: date) -> None:
        """Draw a day. One that was played is a card with its points, in brackets if late."""
        days, result = self._days, self._days.results.get(day)
        tile = Box(box.x, box.y, box.width - 1, min(box.height, 3))
        lines, ink = [str(day.day), "…" if day in days.begun else ""], Ink.FAINT
        if result:
            heart = "♥" if tile.width < 6 else "♥ "
            lines[1] = f"({result.points})" if result.is_late else f"{heart}{result.points}"
            ink = _LATE if result.is_late else _ON_TIME
            if result.has_levels and tile.height > 2 and tile.width > 6:
                lines.append(words.stars(result))
        if day == self._day:
            ink = Ink.INVERSE
        lcd.fill(tile, " ", ink)
        for y, text in enumerate(lines, tile.y):
            lcd.write(tile.x + (tile.width - len(text) + 1) // 2, y, text, ink)
        if day <= days.today:
            name = f"{words.short_date(day)}: {words.state(day, days)}"
            lcd.on_click(box, partial(self._tap, day), name)

    def cursor_keys(self) -> Mapping[str, Callback]:
        steps = {"left": -1, "right": 1, "up": -7, "down": 7}
        return {key: partial(self._go, self._day + timedelta(step)) for key, step in steps.items()}

    def actions(self) -> list[Action]:
        day, today, later = self._day, self._days.today, self._month(1)
        verb = "Result" if day in self._days.results else "Play"
        why_not_later = unless(later.replace(day=1) <= today, "This is the latest month")
        actions = [
            *super().actions(),
            Action(
                "Enter",
                verb,
                partial(self._open, self._play),
                also=("space",),
                longest_label="Result",
            ),
            Action("<", "Earlier", partial(self._go, self._month(-1)), also=(",", "pageup")),
            Action(">", "Later", partial(self._go, later), why_not_later, also=(".", "pagedown")),
        ]
        if self._look:
            why_not = unless(day < today, "The day is not over yet")
            actions.append(Action("T", "Everyone", partial(self._open, self._look), why_not))
        return actions
