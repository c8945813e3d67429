"""The daily deal as lines of text: its cards, its result and the calendar."""

import asyncio
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from hearts_tui.app.daily import DailyDeal, DailySeries, read_calendar, read_day
from hearts_tui.app.profile import Profile
from hearts_tui.app.steps import Place
from hearts_tui.plain import game
from hearts_tui.plain.commands import Command, Commands, obey, with_initials
from hearts_tui.plain.console import Console
from hearts_tui.plain.game import PlainGame
from hearts_tui.plain.review import PlainReview
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import daily as words

HELP = "daily: today's deal.  daily YYYY-MM-DD: an earlier one.  calendar: your days and streak."
LISTED = 14


async def _try_levels(deal: DailyDeal) -> None:
    """Play the levels' games. Errors are ignored: the result meets them and reports them."""
    with suppress(HeartsError):
        await deal.play_levels()


class PlainDaily:
    """The daily deal in plain mode. `more` has the commands of the place that `back` returns to."""

    def __init__(
        self, profile: Profile, console: Console, series: DailySeries, more: Commands | None = None
    ) -> None:
        self._profile, self._console, self._series, self._more = profile, console, series, more
        self._is_wanted = False
        self.commands: dict[str, Command] = {"daily": self._open, "calendar": self._say_calendar}

    async def _open(self, typed: str) -> None:
        await self.run(await self._read(read_day(typed) if typed else None))

    async def _read(self, day: date | None) -> DailyDeal:
        return await asyncio.to_thread(DailyDeal, self._profile, self._series, day)

    async def run(self, deal: DailyDeal) -> None:
        """Run the deal until the person quits, or goes back to where they came from."""
        self._is_wanted = True
        if deal.is_finished or await self._play(deal):
            await self._say_result(deal)
            await self._afterwards(deal)

    def _back(self, _: str) -> None:
        self._is_wanted = False

    def _commands_here(self, help_lines: list[str]) -> dict[str, Command]:
        commands: dict[str, Command] = {"calendar": self._say_calendar}
        if self._more is not None:
            commands |= {**self._more, "back": self._back, "leave": self._back}
            help_lines.append("back: leave the daily deal, which is saved.")
        lines = [*help_lines, "calendar: your days and streak.  quit (q): it is already saved."]
        return commands | dict.fromkeys(("help", "menu"), lambda _: self._console.say(*lines))

    async def _play(self, deal: DailyDeal) -> bool:
        resumed, seat = deal.is_begun, deal.sit()
        usual = [line for line in game.HELP if not line.startswith("hint")]
        current = PlainGame(self._profile, self._console, seat, self._commands_here(usual))
        current.greet(f"{deal.title}. {words.ABOUT}", resumed=resumed)
        try:
            if is_over := await current.play(lambda: self._is_wanted, partial(_try_levels, deal)):
                await deal.finish(seat)
            return is_over
        finally:
            deal.leave(seat)

    async def _wait_for_levels(self, deal: DailyDeal) -> None:
        if not deal.level_games.is_complete:
            self._console.say(words.WAITING)
        await deal.play_levels()

    async def _say_result(self, deal: DailyDeal) -> None:
        await self._wait_for_levels(deal)
        self._say_table(deal)
        self._console.say(
            *deal.differences().values(), "A line for your friends:", deal.line_to_paste
        )

    def _say_table(self, deal: DailyDeal) -> None:
        self._console.say("", f"{deal.title}: the points of each hand, in the same seat.")
        for line in deal.table():
            hands, late = " + ".join(map(str, line.hands)), " (late)" if line.is_late else ""
            name = f"{line.name} level" if line.is_level and deal.series.is_shared else line.name
            self._console.say(f"{name}: {hands} = {sum(line.hands)}{late}")

    async def _afterwards(self, deal: DailyDeal) -> None:
        async def review(level: str) -> None:
            if level and level.lower() not in LEVELS:
                raise HeartsError("type review for your own play, or review expert for a level's")
            start = Place(0) if level else next(iter(deal.differences()), Place(0))
            await PlainReview(self._profile, self._console, deal.review(level.lower())).run(start)

        lines = ["review (r): your play, with the coach.  review LEVEL: how that level played."]
        commands = self._commands_here(lines) | with_initials({"review": review})
        way_out = "quit" if self._more is None else "back"
        while self._is_wanted:
            answer = await self._console.ask(f"Type review, review expert, calendar or {way_out}.")
            if not await obey(self._console, commands, answer or "") and self._more is not None:
                self._console.typed.extendleft([answer] if answer else [])  # pass it on
                return

    async def _say_calendar(self, typed: str) -> None:
        """List the days up to the one typed, and that day's results too if they may be shown."""
        days = await asyncio.to_thread(read_calendar, self._profile, self._series)
        deal = await self._read(read_day(typed)) if typed else None
        last = deal.day if deal else days.today
        first = min([last, *days.results, *days.begun])
        for back in reversed(range(min(LISTED, (last - first).days + 1))):
            day = last - timedelta(days=back)
            self._console.say(f"{day:%a} {day}: {words.state(day, days)}")
        self._console.say(f"{words.streaks(days)}.")
        if deal and deal.has_results:
            await self._wait_for_levels(deal)
            self._say_table(deal)
