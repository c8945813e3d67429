"""The daily deals of a month, with their points and the streak."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial

from hearts_tui.app.daily import FIRST_DAY
from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Box, Canvas, lines_of
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink, Tone, mix
from hearts_tui.storage.days import Calendar
from hearts_tui.text import daily as words

_WEEKDAYS = "Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"
_WEEKS, _WIDEST_DAY = 6, 12
_ON_TIME, _LATE = mix(Tone.HEART_PIP, Tone.FACE), mix(Tone.SPADE_PIP, Tone.PALE_FACE)
OpenDay = Callable[[date], object]


class CalendarPage(Page):
    """`look` shows the members' results of a day that is over, without playing it."""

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
        """The same day of the month before or after, or its last."""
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

    def draw(self, lcd: Canvas) -> None:
        air = self.handheld.layout.air
        top = art.title_bar(lcd, f"Daily deals · {self._day:%B %Y}", air) + air
        room = lcd.box.below(top).above(lcd.height - air)
        foot = 3 if lcd.is_narrow else 2
        wide = min(room.width // 7, _WIDEST_DAY)
        high = max(min((room.height - foot - 1) // _WEEKS, 4), 2)
        weeks = calendar.Calendar().monthdatescalendar(self._day.year, self._day.month)
        spare = room.height - foot - 1 - high * len(weeks)
        left, y = (room.width - 7 * wide + 1) // 2, room.y + (1 if spare > 1 else 0)
        for column, weekday in enumerate(_WEEKDAYS):
            lcd.centre(left + column * wide + (wide - 1) // 2, y, weekday, Ink.FAINT)
        for row, week in enumerate(weeks):
            for column, day in enumerate(week):
                if day.month == self._day.month:
                    self._draw_day(
                        lcd, Box(left + column * wide, y + 1 + row * high, wide, high), day
                    )
        self._draw_foot(lcd, room.inset(1).below(y + 1 + len(weeks) * high))

    def _draw_foot(self, lcd: Canvas, room: Box) -> None:
        lines = [(line, Ink.TEXT) for line in lines_of(self._about_the_day, room.width)]
        lines = [*lines, (words.streaks(self._days), Ink.BOLD)][: room.height]
        lcd.centre_lines(room.middle, min(room.bottom - len(lines), room.y + 2), lines)

    def _draw_day(self, lcd: Canvas, box: Box, day: date) -> None:
        """A day that was played is a card with its points on it: in brackets if they came late."""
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

    def keys(self) -> Mapping[str, Action]:
        steps = {"left": -1, "right": 1, "up": -7, "down": 7}
        days = {key: self._day + timedelta(days=step) for key, step in steps.items()}
        days |= dict.fromkeys(("<", ",", "pageup"), self._month(-1))
        days |= dict.fromkeys((">", ".", "pagedown"), self._month(1))
        keys: dict[str, Action] = {key: partial(self._go, day) for key, day in days.items()}
        if self._look and self._day < self._days.today:
            keys["t"] = partial(self._open, self._look)
        opening = dict.fromkeys(("enter", "space"), partial(self._open, self._play))
        return {**keys, **opening, "escape": self.close}

    def buttons(self) -> list[Button]:
        keys, is_latest = self.keys(), self._month(1).replace(day=1) > self._days.today
        return [
            Button("Esc", "Back", self.close),
            Button(
                "Enter", "Result" if self._day in self._days.results else "Play  ", keys["enter"]
            ),
            Button("<", "Earlier", keys["<"]),
            Button(">", "Later", None if is_latest else keys[">"]),
            *([Button("T", "Table", keys.get("t"))] if self._look else []),
        ]
