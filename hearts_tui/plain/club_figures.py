"""What can be looked up in a club: its standings, seasons and results."""

import asyncio
import re

from hearts_tui.club.periods import EVER, THIS_MONTH, TONIGHT, period_in_words, read_month
from hearts_tui.club.results import Result
from hearts_tui.club.seasons import Ranking, Report
from hearts_tui.club.standings import HEADINGS, notes_on
from hearts_tui.club.visit import Visit
from hearts_tui.plain.commands import Command
from hearts_tui.plain.console import Console
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import season as words
from hearts_tui.text.statistics import last_played
from hearts_tui.text.wording import counted

HELP = (
    "standings [tonight|month|ever|YYYY-MM] [PRESET].",
    "record [NAME]: head to head.  rating [NAME]: how it has changed.",
)
SEASON_HELP = (
    "season [NAME]: its table and daily league.  seasons: the past ones.  scoring: how they work.",
    "results [PAGE]: the club's latest games.",
)
LISTED = 10
_PERIODS = {"tonight": TONIGHT, "month": THIS_MONTH, "ever": EVER}


class ClubFigures:
    def __init__(self, visit: Visit, console: Console) -> None:
        self._visit, self._club, self._say = visit, visit.club, console.say
        self.commands: dict[str, Command] = {
            "standings": self._standings,
            "record": self._record,
            "rating": self._rating,
        }
        if self._club.policy.has_room:
            self.commands |= {
                "season": self._season,
                "seasons": self._seasons,
                "scoring": lambda _: self._say(
                    *words.HOW_IT_IS_SCORED, *words.HOW_THE_LEAGUE_IS_SCORED
                ),
                "results": self._results,
            }

    async def _standings(self, typed: str) -> None:
        word, _, rest = typed.removeprefix("this ").partition(" ")
        period, name = self._club.policy.usual_period, typed
        if word.lower() in _PERIODS or re.match(r"\d{4}[-/.]\d", word):
            period, name = _PERIODS.get(word.lower()) or read_month(word), rest
        rules = self._visit.profile.settings.rules_named(name) if name else None
        table = await asyncio.to_thread(self._club.standings.table, period, rules)
        self._say(f"Standings: {period_in_words(period)}{f', {name}' if name else ''}.")
        for standing in table:
            (member, *cells), rank = standing.cells, f"{standing.rank}. " if standing.rank else ""
            figures = (f"{h} {f.strip()}" for h, f in zip(HEADINGS, cells, strict=True) if f)
            self._say(f"{rank}{member}: {', '.join(figures)}")
        self._say(*notes_on(table) if table else ["No game has been finished."])

    async def _record(self, name: str) -> None:
        member = self._club.roster.named(name) if name else self._visit.member
        records = await asyncio.to_thread(self._club.standings.head_to_head, member.id)
        for other, (ahead, behind, level) in records:
            self._say(
                f"{member.name} against {other.name}: {ahead} ahead, {behind} behind, {level} level"
            )
        if not records:
            self._say("No game with another member yet.")

    async def _rating(self, name: str) -> None:
        member = self._club.roster.named(name) if name else self._visit.member
        history = await asyncio.to_thread(self._club.standings.history, member.id)
        self._say(f"{member.name}: {words.rating_so_far([rating for _, rating in history])}")
        by_day = {words.day_of(dated): rating for dated, rating in history}
        self._say(*[f"{day}: {rating}" for day, rating in by_day.items()][-2 * LISTED :])

    async def _season(self, name: str) -> None:
        named = self._club.seasons.named
        report = await (asyncio.to_thread(named, name) if name else self._club.scorer.score())
        self._say(report.headline, *_lines(report.games, "game") or [words.NO_GAMES])
        self._say(*report.games.notes(words.how_scored))
        self._say("The daily league:", *_lines(report.daily, "day") or [words.NO_DAYS])
        self._say(*report.daily.notes(words.how_days_are_scored))

    async def _seasons(self, _: str) -> None:
        past: list[Report] = await asyncio.to_thread(self._club.seasons.past)
        self._say(*[report.headline for report in past] or [words.NO_PAST_SEASON])

    async def _results(self, page: str) -> None:
        if not re.fullmatch("[1-9][0-9]{0,5}", page := page or "1"):
            raise HeartsError("give 1 for the latest results, 2 for those before, and so on")
        start = LISTED * (int(page) - 1)
        games = await asyncio.to_thread(self._club.games.club_results, start, LISTED)
        for game in games:
            result = Result.stored(game)
            friendly = "" if result.is_rated else ", a friendly"
            self._say(f"{last_played(game)}{friendly}.", *(f"  {f}" for f in result.finishers))
        if not games:
            self._say(f"No {'earlier ' if start else ''}game has been finished.")


def _lines(ranking: Ranking, unit: str) -> list[str]:
    lines = []
    for member, line in ranking.rows:
        figures = f"{counted(line.played, unit)}, {line.wins} won, average {line.average}%"
        place = f"{line.rank}. {member.listed_name}: score {line.score}%"
        lines.append(f"{place if line.rank else f'{member.listed_name}: not ranked'}, {figures}")
    return lines
