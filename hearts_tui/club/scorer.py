"""The club's scorer, who keeps the season up to date while the club runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from hearts_tui.app.daily import DailySeries
from hearts_tui.app.thinking import Thinker
from hearts_tui.club.seasons import Report, Seasons
from hearts_tui.rules.errors import HeartsError
from hearts_tui.tasks import wait_for_news

REST_SECONDS = 600.0
"""How long the scorer waits for news before looking anyway."""


class Scorer:
    """Holds the `latest` state of the season, and calls `changed` when it is new.

    That is given the season, and the one before it if that has only just ended.
    """

    def __init__(
        self, seasons: Seasons, changed: Callable[[Report, Report | None], object]
    ) -> None:
        self._seasons, self._changed, self._lock = seasons, changed, asyncio.Lock()
        self._news, self._has_scored = asyncio.Event(), asyncio.Event()
        self.latest: Report | None = None

    def note_news(self) -> None:
        self._news.set()

    async def score(self) -> Report:
        """Return the season as it stands."""
        async with self._lock:
            before, report = self.latest, await asyncio.to_thread(self._seasons.current)
            is_next = before and before.name != report.name
            past = await asyncio.to_thread(self._seasons.past) if is_next else []
            self.latest = report
        if report != before:
            self._changed(report, past[0] if past else None)
        self._has_scored.set()
        return report

    async def keep_scoring(self) -> None:
        while True:
            self._news.clear()
            with suppress(HeartsError):
                await self.score()
            await wait_for_news(self._news, REST_SECONDS)

    async def keep_levels_playing(self, series: DailySeries, thinker: Thinker) -> None:
        """Have the levels finish every daily deal in the league.

        Otherwise a member could leave before the strong ones had played, and meet only the weak.
        """
        while await self._has_scored.wait():
            self._has_scored.clear()
            for day in self._seasons.scores.levels_wanted:
                games = series.level_games(series.seed(day))
                with suppress(HeartsError):
                    await asyncio.to_thread(games.load)
                    await games.play(thinker)
                    await asyncio.to_thread(self._seasons.current)
