"""The periods that the standings can cover: all time, tonight, and any month."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from math import inf

from hearts_tui.rules.errors import HeartsError, quoted

PERIODS = TONIGHT, THIS_MONTH, EVER = "tonight", "this month", "ever"
"""Any other period is a month, written as in `2026-11`."""
DAWN = time(6)
"""The time at which one day's play ends and the next begins."""
_YEARS = range(2000, 3000)


def evening_of(moment: datetime) -> date:
    """Return the day whose evening a moment belongs to."""
    return (moment - timedelta(hours=DAWN.hour)).date()


def _first_day(period: str) -> date:
    if period in (TONIGHT, THIS_MONTH):
        tonight = evening_of(datetime.now())
        return tonight if period == TONIGHT else tonight.replace(day=1)
    return date.fromisoformat(f"{period}-01")


def span_of(period: str) -> tuple[float, float]:
    """Return the times at which a period begins and ends."""
    if period == EVER:
        return 0, inf
    first = _first_day(period)
    next_month = (first + timedelta(days=31)).replace(day=1)
    after = first + timedelta(days=1) if period == TONIGHT else next_month
    return datetime.combine(first, DAWN).timestamp(), datetime.combine(after, DAWN).timestamp()


def read_month(typed: str) -> str:
    """Return the period of a month that is typed as its year and its number."""
    if parts := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})", typed.strip()):
        with suppress(ValueError):
            if int(parts[1]) in _YEARS:
                return f"{date(int(parts[1]), int(parts[2]), 1):%Y-%m}"
    raise HeartsError(f"{quoted(typed)} is not a month such as {_first_day(THIS_MONTH):%Y-%m}")


def months_since(first_game: float) -> list[str]:
    """Return the months before this one, back to that of a game, with the latest first."""
    first = evening_of(datetime.fromtimestamp(first_game)).replace(day=1)
    months, month = [], _first_day(THIS_MONTH)
    while (month := (month - timedelta(days=1)).replace(day=1)) >= first and month.year in _YEARS:
        months.append(f"{month:%Y-%m}")
    return months


def period_in_words(period: str) -> str:
    if period in PERIODS:
        return "all time" if period == EVER else period
    return f"{_first_day(period):%B %Y}"
