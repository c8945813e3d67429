"""The table of a daily deal. It lies over the game in play, or over the club's room."""

import asyncio
from datetime import date
from functools import partial

from hearts_tui.app.daily import DailyDeal, DailySeries, read_calendar
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.daily.calendar import CalendarPage
from hearts_tui.handheld.pages.daily.result import DayResultPage
from hearts_tui.handheld.pages.play.live import SETTLING, LiveTable
from hearts_tui.storage.days import Calendar
from hearts_tui.text import daily as words


def show_day(
    handheld: Handheld, series: DailySeries, day: date | None = None, *, plays: bool = True
) -> None:
    """Open a day's deal, or its result if it is finished or `plays` is false."""
    read = partial(DailyDeal, handheld.profile, series, day)
    after_reading(handheld, read, partial(open_deal, handheld, plays=plays))


def open_deal(handheld: Handheld, deal: DailyDeal, *, plays: bool = True) -> None:
    """Open the deal in place of any other day's, and of whatever is open over that."""
    kinds = DailyTable | DayResultPage
    earlier = next((n for n, page in enumerate(handheld.pages) if isinstance(page, kinds)), None)
    replaced = [] if earlier is None else handheld.pages[earlier:]
    is_played = plays and not deal.is_finished
    handheld.open(DailyTable(handheld, deal) if is_played else _result(handheld, deal))
    for page in reversed(replaced):
        handheld.close(page)


def _result(handheld: Handheld, deal: DailyDeal) -> DayResultPage:
    return DayResultPage(handheld, deal, partial(show_calendar, handheld, deal.series, deal.day))


def show_calendar(handheld: Handheld, series: DailySeries, day: date | None = None) -> None:
    def show(calendar: Calendar) -> None:
        play = partial(show_day, handheld, series)
        look = partial(play, plays=False) if series.is_shared else None
        handheld.open(CalendarPage(handheld, calendar, day or calendar.today, play, look))

    after_reading(handheld, partial(read_calendar, handheld.profile, series), show)


class DailyTable(LiveTable):
    def __init__(self, handheld: Handheld, deal: DailyDeal) -> None:
        self._deal = deal
        super().__init__(handheld, deal.sit())

    async def _keep_analysing(self) -> None:
        """Play the levels' games before analysing, because the result waits for them."""
        await asyncio.sleep(SETTLING)
        await self._deal.play_levels()
        await super()._keep_analysing()

    def closed(self) -> None:
        super().closed()
        self._deal.leave(self.seat)

    def result_page(self) -> Page | None:
        self.handheld.start(self._show_result(), self)
        return None

    async def _show_result(self) -> None:
        await self._deal.finish(self.seat)
        self.handheld.open_above(self, _result(self.handheld, self._deal))
        self.handheld.hold_off_enter()
        self.close()

    def aside(self) -> str:
        view = self.pacer.shown.view
        is_untouched = view.number == 1 and view.must_pass and not self.chooser.picked
        return words.ABOUT if is_untouched else ""

    def terms(self) -> list[str]:
        return [f"daily · {words.short_date(self._deal.day)}"]

    def exit_actions(self) -> list[Action]:
        leave = Action("Esc", "Leave", self.close, about="Leave the deal for later")
        return [*([leave] if self.handheld.pages[0] is not self else []), *super().exit_actions()]
