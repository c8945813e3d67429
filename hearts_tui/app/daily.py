"""The daily deal for every front end: at home, and as duplicate Hearts in a club."""

import asyncio
import re
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakValueDictionary

from hearts_tui.app.level_games import LevelGames, level_games_shelf, points_by_hand
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.app.saving import SavedGame, Saver
from hearts_tui.app.steps import Place
from hearts_tui.arena.daily import DAILY_LEVEL, DAILY_RULES, DAILY_SEAT, first_difference, seed_of
from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.formats.record import Record
from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.scoring import Scores
from hearts_tui.storage.database import Database
from hearts_tui.storage.days import Calendar, DayResult
from hearts_tui.storage.moves import played_out
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import (
    GRACE_SECONDS,
    Conditions,
    Contest,
    GameKind,
    Participant,
    end_of,
)
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import unstored
from hearts_tui.text import daily as words

FIRST_DAY = date(2000, 1, 1)
_NEAR_DAYS = -2, -1, 1
"""The offsets from today of the days whose deal may still be on time.

That can happen after midnight, or after a change of time zone.
"""
_EVERY_DAY = 100_000


def today() -> date:
    return date.fromtimestamp(time.time())


def read_day(typed: str) -> date:
    with suppress(ValueError):
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", typed):
            return date.fromisoformat(typed)
    raise HeartsError(f"{quoted(typed)} is not a date such as {today()}")


class ResultRow(NamedTuple):
    """A row in the table of a day's results. A level that has not finished has no `hands`."""

    name: str
    hands: Scores
    is_level: bool = False
    is_own: bool = False
    is_late: bool = False


@lru_cache(maxsize=1024)
def _points_in(seed: int, moves: tuple[str, ...]) -> Scores:
    return points_by_hand(played_out(DAILY_RULES, seed, moves))


def club_secret(database: Database, new: str = "") -> str:
    """Return the secret behind a club's deals, after storing `new` if there is none yet."""
    shelf = Shelf(database, "daily", str)
    if new:
        shelf.add("secret", new)
    return shelf.get("secret") or new


class DailySeries:
    """A deal for every day. A club has its own, made from a secret and shared by its members.

    `names` returns the members' names by id, and `changed` is called when one of them finishes.
    """

    def __init__(
        self,
        saver: Saver,
        secret: str = "",
        names: Callable[[], Mapping[str, str]] = dict,
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        self._saver, self._secret, self._names, self.changed = saver, secret, names, changed
        self._level_games = WeakValueDictionary[int, LevelGames]()
        self._latest: tuple[date, set[str]] = today(), set()

    @property
    def is_shared(self) -> bool:
        return bool(self._secret)

    def seed(self, day: date) -> int:
        return seed_of(day, self._secret)

    def level_games(self, seed: int) -> LevelGames:
        return self._level_games.setdefault(seed, LevelGames(self._saver, seed))

    @property
    def finished_today(self) -> set[str]:
        """The ids of the members who have finished today's deal, as of the last `read_members`."""
        day, people = self._latest
        return people if day == today() else set()

    def read_members(self, day: date) -> dict[str, ResultRow]:
        """Return the rows of the members who have finished the day's deal, by id."""
        seed, names, lines = self.seed(day), self._names(), dict[str, ResultRow]()
        for game in self._saver.games.finished_on(seed) if self.is_shared else ():
            if (person := game.participants[DAILY_SEAT].person or "") in names:
                line = ResultRow(names[person], _points_in(seed, game.moves), is_late=game.is_late)
                lines.setdefault(person, line)
        if day == today():
            self._latest = day, {*self.finished_today, *lines}
        return lines


def read_calendar(profile: Profile, series: DailySeries) -> Calendar:
    games = profile.games.recent(profile.person, 0, _EVERY_DAY, kinds=[GameKind.DAILY])
    shelved, results, begun = level_games_shelf(profile.games.database).latest(), {}, set()
    for game in games:
        if (day := game.conditions.day) and game.over:
            level_games = shelved.get(fingerprint(series.seed(day)))
            totals = (
                {level: sum(hands) for level, hands in level_games.points.items()}
                if level_games
                else {}
            )
            results[day] = DayResult(game.totals[DAILY_SEAT], game.is_late, totals)
        elif day and _is_begun(profile.saver.load(game.id)):
            begun.add(day)
    return Calendar(today(), results, frozenset(begun))


def _is_begun(contest: Contest | None) -> bool:
    """Return whether the player has made their first pass. A look at the cards does not count."""
    return bool(contest and contest.game.hands[0].passes[DAILY_SEAT])


def _game_id(person: str, day: date) -> str:
    return sha256(f"daily/{person}/{day}".encode()).hexdigest()[:16]


def _day_in_play(profile: Profile) -> date:
    """Return today, or the day of a deal that is begun and can still be finished on time."""
    for day in (today() + timedelta(days=away) for away in _NEAR_DAYS):
        contest = profile.saver.load(_game_id(profile.person, day))
        is_open = contest and _is_begun(contest) and not contest.game.is_over
        if contest and is_open and time.time() <= contest.conditions.deadline:
            return day
    return today()


def _deadline(day: date, *, is_beginning: bool) -> float:
    """Return the time by which a day's deal must be finished, in the current time zone."""
    has_grace = is_beginning and day == today()
    return max(end_of(day), time.time() + GRACE_SECONDS if has_grace else 0)


class _SavedDeal(SavedGame):
    """Stores a deal from the player's first move on. Its deadline only ever moves later."""

    def __init__(self, saver: Saver, contest: Contest, day: date) -> None:
        super().__init__(saver, contest)
        self._day, self._deadline = day, contest.conditions.deadline
        self._is_begun = _is_begun(contest)

    def __call__(self, contest: Contest) -> Future[Contest]:
        if not _is_begun(contest):
            return unstored(contest)
        deadline = _deadline(self._day, is_beginning=not self._is_begun)
        self._is_begun = True
        self._deadline = max(deadline, self._deadline, contest.conditions.deadline)
        conditions = replace(contest.conditions, deadline=self._deadline)
        return super().__call__(replace(contest, conditions=conditions))


class DailyDeal:
    """One person's single try at a day's deal. Creating it blocks on the disk."""

    def __init__(self, profile: Profile, series: DailySeries, day: date | None = None) -> None:
        self._profile, self.series, self.day = profile, series, day or _day_in_play(profile)
        self._id = _game_id(profile.person, self.day)
        stored = profile.saver.load(self._id)
        if self.day > today() and not _is_begun(stored):
            raise HeartsError(f"the deal of {self.day} cannot be played before its day")
        if self.day < FIRST_DAY:
            raise HeartsError(f"the daily deals begin on {FIRST_DAY}")
        self._contest = stored or self._new_contest()
        self.level_games = series.level_games(self._contest.seed)
        self.level_games.load()
        self._calendar = Calendar(today(), {})
        self._members: Mapping[str, ResultRow] = {}
        self._read_results()

    def _new_contest(self) -> Contest:
        seed, rival = self.series.seed(self.day), Participant("", Opponent.current(DAILY_LEVEL))
        participants = Participant("", person=self._profile.person), rival, rival, rival
        deadline = _deadline(self.day, is_beginning=True)
        conditions = Conditions(
            GameKind.DAILY, hints=False, undo=False, day=self.day, deadline=deadline
        )
        game = Game(DAILY_RULES).with_next_hand(seed)
        return Contest(game, seed, participants, conditions, id=self._id)

    def _read_results(self) -> None:
        saver = self._profile.saver
        if self.has_results:
            calendar = saver.look_up(lambda: read_calendar(self._profile, self.series))
            self._calendar = calendar or self._calendar
            self._members = saver.look_up(lambda: self.series.read_members(self.day)) or {}

    @property
    def title(self) -> str:
        return words.title(self.day, today())

    @property
    def is_begun(self) -> bool:
        return _is_begun(self._contest)

    @property
    def is_finished(self) -> bool:
        return self._contest.game.is_over

    @property
    def has_results(self) -> bool:
        """Whether the day's results may be shown.

        Another member's points would give the cards away while a try could still be on time.
        """
        is_past = time.time() > max(self._contest.conditions.deadline, end_of(self.day))
        return self.is_finished or (self.series.is_shared and is_past)

    def sit(self) -> Seat:
        store = _SavedDeal(self._profile.saver, self._contest, self.day)
        return self._profile.daily.take_up(self._contest, store)

    def leave(self, seat: Seat) -> None:
        if self._profile.daily.seat is seat:
            self._profile.daily.close()

    async def finish(self, seat: Seat) -> None:
        """Read the result, once the last card has been played."""
        finished = await asyncio.to_thread(self._profile.saver.load, seat.id)
        self._contest = finished or self._contest
        await asyncio.to_thread(self._read_results)
        self.series.changed()

    async def play_levels(self, progress: Callable[[], object] = lambda: None) -> None:
        await self.level_games.play(self._profile.thinker, progress)

    @property
    def result(self) -> DayResult | None:
        if not self.is_finished:
            return None
        stored = self._calendar.results.get(self.day)
        is_late = stored.is_late if stored else time.time() > self._contest.conditions.deadline
        totals = {level: sum(hands) for level, hands in self.level_games.points.items()}
        return DayResult(self._contest.game.totals[DAILY_SEAT], is_late, totals)

    @property
    def line_to_paste(self) -> str:
        """The result as a line to share. It is empty until the levels' games have finished too."""
        if not (calendar := self._calendar_with_result):
            return ""
        return words.line_to_paste(self.day, calendar, is_clubs=self.series.is_shared)

    @property
    def summary(self) -> str:
        """The result in sentences. It is empty for as long as `line_to_paste` is."""
        calendar = self._calendar_with_result
        return words.summary(self.day, calendar) if calendar else ""

    @property
    def _calendar_with_result(self) -> Calendar | None:
        if not (result := self.result) or not result.has_levels:
            return None
        return self._calendar._replace(results={**self._calendar.results, self.day: result})

    def table(self) -> list[ResultRow]:
        """Return the day's results, the fewest points first. A person wins a tie with a level."""
        if not self.has_results:
            return []
        person, points = self._profile.person, self.level_games.points
        lines = [line for other, line in self._members.items() if other != person]
        if result := self.result:
            hands = points_by_hand(self._contest.game)
            lines.insert(0, ResultRow("You", hands, is_own=True, is_late=result.is_late))
        lines += [
            ResultRow(level, points.get(level, ()), True)
            for level in reversed(self.level_games.games)
        ]
        return sorted(lines, key=lambda line: (not line.hands, sum(line.hands)))

    def differences(self) -> dict[Place, str]:
        """Describe the first difference from the expert in each hand, the costliest hand first."""
        if not (self.is_finished and (experts := self.level_games.games["expert"]).is_over):
            return {}
        pairs = sorted(
            zip(self._contest.game.hands, experts.hands, strict=True),
            key=lambda pair: pair[1].scores[DAILY_SEAT] - pair[0].scores[DAILY_SEAT],
        )
        return {
            Place(own.number - 1, found.step): words.describe_difference(found, own, other)
            for own, other in pairs
            if (found := first_difference(own, other))
        }

    def review(self, level: str = "") -> Review:
        """Return a review of the person's own play, or of a level's once results may be shown."""
        if not level or not self.has_results:
            return Review(self._profile, self._contest.record, DAILY_SEAT, self._contest)
        names = level.capitalize(), "West", "North", "East"
        return Review(
            self._profile, Record(self.level_games.games[level], names, daily=self.day), None
        )
