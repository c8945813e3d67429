"""The club as a whole: its members, its tables, and who is connected."""

import asyncio
import secrets
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import ExitStack, asynccontextmanager, suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Any, Protocol, Self

from hearts_tui.app.daily import Series, today
from hearts_tui.app.preferences import Preferences
from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import GAMES
from hearts_tui.club import limits, log
from hearts_tui.club.address import Address
from hearts_tui.club.lookalikes import load_lookalikes
from hearts_tui.club.members import GUESTS, MEMBERS, Member, Roster
from hearts_tui.club.saving import ClubSaver
from hearts_tui.club.seating import Seating
from hearts_tui.club.standings import PERIODS, Standings
from hearts_tui.club.table import ClubTable
from hearts_tui.club.table_state import Services
from hearts_tui.club.talk import Talk
from hearts_tui.club.thinking import PoolThinker, Workers
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.settings_store import SettingsShelf
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import OWNER, Contest
from hearts_tui.text import club as words

LOOK_SECONDS = 0.5
"""How often the club looks for members whom a command has added, renewed or removed."""


class Connected(Protocol):
    """What the club needs to know of a visit."""

    code: str
    table: ClubTable | None

    def notify(self) -> None: ...
    def call(self, words: str) -> None: ...
    def dismiss(self, words: str) -> None: ...


class Club:
    """A hosted table is a club with that one table, whose members are the host and the guests.

    `tell` hears of trouble with the disk and `crashed` of any unexpected error, on any thread.
    `for_this_run` are settings that everyone starts with.
    """

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], object],
        crashed: Callable[[Exception], object],
        *,
        is_hosted: bool = False,
        is_unattended: bool = False,
        for_this_run: Mapping[str, Any] | None = None,
    ) -> None:
        self.folder, self.crashed, self.is_hosted = folder, crashed, is_hosted
        self._loop, self._tell, self._for_this_run = (
            asyncio.get_running_loop(),
            tell,
            for_this_run or {},
        )
        self.games = GameStore(folder, self.report, stays_open=True)
        self.roster = Roster(self.games.database, GUESTS if is_hosted else MEMBERS)
        self.standings = Standings(self.games.database, self.roster)
        self.saver = ClubSaver(self.games, self.standings, self._tell_everyone, crashed)
        self.workers = Workers()
        self.seatings = Shelf(
            self.games.database, "hosted table" if is_hosted else "tables", Seating
        )
        self._services = Services(
            self.roster, self.saver, self.workers, self.seatings,
            is_hosted, is_unattended, self._table_changed, crashed,
        )  # fmt: skip
        self.address, self.hosts, self.key_fingerprint = Address(), ["localhost"], ""
        """The server sets these. The first of `hosts` goes in the lines."""
        self.open_web: Callable[[], Awaitable[None]] | None = None
        """Set by the server: it begins to serve the page too."""
        self.link_warning: Callable[[], str] = str
        """Set by the server: it says who cannot use the links as they now are, if anyone."""
        self.tables: dict[int, ClubTable] = {}
        self.visits: dict[str, Connected] = {}
        self.days_left_open: dict[str, date] = {}
        """The daily deal that each person was playing when their connection ended."""
        self.talk = Talk(self.notify_room)
        self.daily = Series(self.saver)
        """A club's own, once it has read its secret."""
        self._preferences: dict[str, tuple[Preferences, list[str]]] = {}
        self._spoke: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=limits.REMARKS))

    @asynccontextmanager
    async def running(
        self, prepare: Callable[[Self], object] = lambda club: None
    ) -> AsyncIterator[Self]:
        """`prepare` runs on a thread, once the members are read and before the tables are."""
        with ExitStack() as stack:
            for close in (
                self.games.database.close,
                self.saver.close,
                self.workers.close,
                self.close_tables,
            ):
                stack.callback(close)
            for seating, contest in await asyncio.to_thread(self._load, prepare):
                self.tables[seating.number] = ClubTable(seating, self._services, contest)
            self._follow_roster()
            for chore in (self._keep_looking(), self.saver.keep_trying()):
                stack.callback(asyncio.create_task(chore).cancel)
            yield self

    def close_tables(self) -> None:
        for table in self.tables.values():
            table.close()

    def _load(self, prepare: Callable[[Self], object]) -> list[tuple[Seating, Contest | None]]:
        """A table whose game is over is gone."""
        tables = []
        try:
            self.games.database.check()
            self.roster.refresh()
            load_lookalikes()
            prepare(self)
            self.standings.load_ratings()
            if not self.is_hosted:
                self._load_daily()
            for period in PERIODS:
                self.standings.table(period)
            for key, seating in self.seatings.latest().items():
                contest = self.saver.load(seating.game_id) if seating.game_id else None
                if contest and contest.game.is_over:
                    self.saver.keep(GAMES, partial(self.seatings.remove, key))
                else:
                    seating.people = [
                        p if p in self.roster.everyone else None for p in seating.people
                    ]
                    tables.append((seating, contest))
        except UnavailableError as error:
            raise HeartsError(f"the data folder {self.folder} cannot be used: {error}") from None
        return sorted(tables, key=lambda table: table[0].number)

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            await self.catch_up()

    def _load_daily(self) -> None:
        def names() -> dict[str, str]:
            return {person: member.name for person, member in self.roster.everyone.items()}

        shelf, secret = Shelf(self.games.database, "daily", str), secrets.token_hex(16)
        shelf.add("secret", secret)
        self.daily = Series(self.saver, shelf.get("secret") or secret, names, self.notify_room)
        self.daily.read_members(today())

    async def catch_up(self) -> None:
        """With what commands have done to the members."""

        def look() -> None:
            with suppress(HeartsError):
                self.roster.follow()

        before = self.roster.everyone
        await asyncio.to_thread(look)
        if self.roster.everyone is not before:
            self._follow_roster()

    async def change_roster(self, change: Callable[[], Member]) -> Member:
        member = await asyncio.to_thread(change)
        self._follow_roster()
        for table in self.tables_of(member.id):
            table.renamed()
        return member

    def _follow_roster(self) -> None:
        everyone = self.roster.everyone
        for person, visit in list(self.visits.items()):
            if person not in everyone or everyone[person].code != visit.code:
                visit.dismiss(words.WITHDRAWN)
        for table in list(self.tables.values()):
            for person in table.seating.seated:
                if everyone[person].is_removed:
                    table.vacate(person)
        self.notify_room()

    def invited(self, code: str) -> Member | None:
        """A host's guests of other evenings are remembered, but only those with a seat get in."""
        member = self.roster.with_code(code)
        return member if member and (not self.is_hosted or self.tables_of(member.id)) else None

    def who_is_here(self) -> list[str]:
        places = (
            (
                self.roster.everyone[person].name,
                f"at table {v.table.number}" if v.table else "in the room",
            )
            for person, v in self.visits.items()
        )
        return [f"{name}: {place}" for name, place in sorted(places)]

    def line_of(self, member: Member) -> str:
        return words.invitation(member.code, self.hosts[0], self.address.port)

    def link_of(self, member: Member) -> str:
        return self.address.link(self.hosts[0], member.code)

    async def read_settings(self, person: str) -> None:
        """Before `profile_of`. They are kept, as a change may be waiting for the disk."""
        if person not in self._preferences:
            notices, store = list[str](), SettingsShelf(self.games.database, person)
            settings = await asyncio.to_thread(store.load, notices.append)
            preferences = Preferences(store, self.saver, settings, self._for_this_run)
            self._preferences.setdefault(person, (preferences, notices))

    def profile_of(self, person: str) -> Profile:
        preferences, notices = self._preferences[person]
        thinker = PoolThinker(self.workers, person)
        profile = Profile(person, preferences, self.saver, thinker, notices)
        profile.rules_are_for = "" if self.is_hosted else "to the next table that you open"
        return profile

    def let_speak(self, person: str) -> None:
        spoke = self._spoke[person]
        if len(spoke) == limits.REMARKS and monotonic() - spoke[0] < limits.REMARK_SECONDS:
            raise HeartsError(
                f"the limit is {limits.REMARKS} remarks in {limits.REMARK_SECONDS} seconds"
            )
        spoke.append(monotonic())

    def tables_of(self, person: str) -> list[ClubTable]:
        return [table for table in self.tables.values() if person in table.seating.people]

    def check_room_for(self, person: str) -> None:
        if len(tables := self.tables_of(person)) >= limits.TABLES_EACH:
            numbers = ", ".join(str(table.number) for table in tables)
            raise HeartsError(f"you have seats at tables {numbers}; finish or give up one first")

    def open_table(self, seating: Seating) -> ClubTable:
        """It gets the lowest number that is free."""
        if len(self.tables) >= limits.MOST_TABLES:
            raise HeartsError(f"a club has room for {limits.MOST_TABLES} tables")
        seating.number = next(number for number in count(1) if number not in self.tables)
        table = ClubTable(seating, self._services)
        self.tables = dict(sorted({**self.tables, table.number: table}.items()))
        return table

    def _table_changed(self, number: int) -> None:
        if (table := self.tables.get(number)) is None:
            return
        if table.is_closed:
            del self.tables[number]
        for visit in list(self.visits.values()):
            if visit.table in (table, None):
                visit.table = None if table.is_closed else visit.table
                visit.notify()

    def notify_room(self) -> None:
        for visit in list(self.visits.values()):
            if visit.table is None:
                visit.notify()

    def report(self, notice: str) -> None:
        """Tell whoever runs the club, in its log or on their screen. Any thread may call."""
        log.error("%s", notice)
        self._tell(notice)
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._notify_host)

    def _notify_host(self) -> None:
        if host := self.visits.get(OWNER):
            host.notify()

    def _tell_everyone(self, notice: str) -> None:
        def tell() -> None:
            for person, visit in list(self.visits.items()):
                if person != OWNER:
                    visit.call(notice)
                visit.notify()

        self.report(notice)
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(tell)
