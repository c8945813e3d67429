"""The `hearts daily` command, which plays the daily deal or prints its result."""

import asyncio
import json
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from hearts_tui.app.daily import DailyDeal, DailySeries, read_calendar, read_day
from hearts_tui.app.profile import Profile
from hearts_tui.cli.choices import UsageError
from hearts_tui.cli.front import keyboard, open_profile, require_terminal, run_plain, run_screen
from hearts_tui.rules.errors import HeartsError

if TYPE_CHECKING:
    from hearts_tui.plain.console import Console


def run(options: Namespace) -> int:
    try:
        day = None if options.date is None else read_day(options.date)
    except HeartsError as error:
        raise UsageError(f"--date: {error}") from None
    profile = open_profile(options)
    deal = DailyDeal(profile, DailySeries(profile.saver), day)
    if options.json:
        print(json.dumps(_figures(profile, deal)))
        return 0
    if options.plain:
        return run_plain(options, profile, lambda console: _in_lines(profile, console, deal))
    require_terminal()
    from hearts_tui.handheld.pages.daily.table import open_deal

    status = run_screen(options, profile, lambda handheld: open_deal(handheld, deal))
    if status == 0 and deal.line_to_paste:
        keyboard(options, profile).say(deal.line_to_paste)
    return status


async def _in_lines(profile: Profile, console: "Console", deal: DailyDeal) -> None:
    from hearts_tui.plain.console import QuitError
    from hearts_tui.plain.daily import PlainDaily

    with suppress(QuitError):
        await PlainDaily(profile, console, deal.series).run(deal)


def _figures(profile: Profile, deal: DailyDeal) -> dict[str, object]:
    if deal.is_finished:
        asyncio.run(deal.play_levels())
    result = deal.result
    return {
        "date": deal.day.isoformat(),
        "points": result.points if result else None,
        "field": result.levels if result else None,
        "late": result.is_late if result else None,
        "line": deal.line_to_paste or None,
        "streak": read_calendar(profile, deal.series).streak,
    }
