"""The club as a whole: its members, its tables, and their visits."""

import asyncio
import secrets
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, Protocol, Self

from hearts_tui.app.daily import DailySeries, club_secret, today
from hearts_tui.app.preferences import Preferences
from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import SAVED_AGAIN, Saver
from hearts_tui.club import limits, log
from hearts_tui.club.address import Address
from hearts_tui.club.attendance import Attendance, Place, Presence, State
from hearts_tui.club.board import Board
from hearts_tui.club.lookalikes import load_lookalikes
from hearts_tui.club.members import Member, Roster
from hearts_tui.club.periods import PERIODS
from hearts_tui.club.policy import CLUB, Policy
from hearts_tui.club.scorer import Scorer
from hearts_tui.club.seasons import Report, Seasons
from hearts_tui.club.seating import Seating
from hearts_tui.club.standings import Standings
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
from hearts_tui.tasks import Tasks, Work
from hearts_tui.text import club as words
from hearts_tui.text.house_rules import rules_in_words

LOOK_SECONDS = 0.5
"""How often the club looks for members whom a command has added, renewed or removed."""
ROUND_SECONDS = 10.0
"""How often the club looks for members who have been away for too long."""


class Visiting(Protocol):
    """What the club needs to know of a visit."""

    code: str

    def notify(self) -> None: ...
    def beckon(self) -> None: ...
    def call(self, words: str) -> None: ...
    def dismiss(self, words: str) -> None: ...


class _StoredTable(NamedTuple):
    seating: Seating
    contest: Contest | None
    earlier: list[Contest]


class Club:
    """A club, or a hosted table, which is a club of one table with the host and guests as members.

    `tell` is called, on any thread, about trouble with the disk, and `crashed` with any unexpected
    error. `for_this_run` holds settings that everyone starts with.
    """

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], object],
        crashed: Callable[[Exception], object],
        policy: Policy = CLUB,
        for_this_run: Mapping[str, Any] | None = None,
    ) -> None:
        self.folder, self.crashed, self.policy = folder, crashed, policy
        self._tell, self._for_this_run = tell, for_this_run or {}
        self.games = GameStore(folder, self.report, stays_open=True)
        database = self.games.database
        self.roster = Roster(database, policy.members_shelf)
        self.standings = Standings(database, self.roster)
        self.board, self.seasons = Board(database), Seasons(database, self.roster)
        self.scorer = Scorer(self.seasons, self._season_changed)
        self.saver = Saver(self.games, self._report_to_everyone)
        self.workers, self.tasks = Workers(), Tasks(crashed)
        self.seatings = Shelf(database, policy.tables_shelf, Seating)
        places = Shelf(database, policy.places_shelf, Place)
        self.attendance = Attendance(places, self.saver, self._presence_changed)
        self._services = Services(
            policy, self.roster, self.board, self.attendance, self.standings, self.saver,
            self.seatings, self.workers, self.tasks, self._table_changed, self._beckon,
            self.scorer.note_news,
        )  # fmt: skip
        self.address, self.hosts, self.key_fingerprint = Address(), ["localhost"], ""
        """The server sets these three. The first of `hosts` goes in invitations."""
        self.open_web: Callable[[], Awaitable[None]] | None = None
        """A function, set by the server, that starts serving the web page."""
        self.link_warning: Callable[[], str] = str
        """A function, set by the server, that says who cannot use the current links, if anyone."""
        self.tables: dict[int, ClubTable] = {}
        self.visits: dict[str, Visiting] = {}
        """The visits by person. A visit lasts while its person is away, until they have gone."""
        self.talk = Talk(self.notify_room)
        self.daily = DailySeries(self.saver)
        """The daily deals. A club replaces this with its own series once it has read its secret."""
        self._old_hands: set[str] = set()
        self._preferences: dict[str, tuple[Preferences, list[str]]] = {}
        self._spoke: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=limits.REMARKS))
        self._for_everyone: deque[str] = deque()
        self._had_trouble = self._is_behind = False
        self._followed = self.roster.everyone
        self._posted = self.board.rules, self.board.notice

    @asynccontextmanager
    async def running(
        self, prepare: Callable[[Self], object] = lambda club: None
    ) -> AsyncIterator[Self]:
        """Run the club while the block lasts.

        `prepare` runs on a thread, after the members are read and before the tables are.
        """
        async with AsyncExitStack() as stack:
            for close in (self.games.database.close, self.saver.save_waiting, self.workers.close):
                stack.callback(close)
            await stack.enter_async_context(self.tasks.running())
            stack.callback(self.stand_still)
            for seating, contest, earlier in await asyncio.to_thread(self._load, prepare):
                self.tables[seating.number] = table = ClubTable(seating, self._services)
                table.take_up(contest, earlier)
            self._follow_roster()
            watch = partial(self.saver.watch, self._pass_on_news, self.crashed)
            thinker = PoolThinker(self.workers, self.scorer)
            levels = partial(self.scorer.keep_levels_playing, self.daily, thinker)
            chores: list[Work] = [self._keep_looking, self._keep_going_round, watch]
            if self.policy.has_room:
                chores += self.scorer.keep_scoring, levels
            for chore in chores:
                self.tasks.start(chore, until_done=True)
            yield self

    def stand_still(self) -> None:
        """Freeze every table and member as they are stored, before the connections are closed."""
        self.attendance.close()
        for table in self.tables.values():
            table.close()

    def _load(self, prepare: Callable[[Self], object]) -> list[_StoredTable]:
        try:
            self.games.database.check()
            self.roster.refresh()
            load_lookalikes()
            prepare(self)
            self.standings.load_ratings()
            if self.policy.has_room:
                self._load_daily()
                self.board.refresh()
                self._posted = self.board.rules, self.board.notice
                self.scorer.latest = self.seasons.current()
            for period in PERIODS:
                self.standings.table(period)
            seatings = {seating.number: seating for seating in self.seatings.latest().values()}
            named = {person for person, member in self.roster.everyone.items() if member.name}
            self.attendance.load(named, seatings)
            return [self._load_table(seatings[number]) for number in sorted(seatings)]
        except UnavailableError as error:
            raise HeartsError(f"the data folder {self.folder} cannot be used: {error}") from None

    def _load_table(self, seating: Seating) -> _StoredTable:
        seating.people = [p if p in self.roster.everyone else None for p in seating.people]
        places = map(self.attendance.place, self.attendance.at_table(seating.number))
        earlier = map(self.saver.load, {place.at_result for place in places if place.at_result})
        contest = self.saver.load(seating.game_id) if seating.game_id else None
        return _StoredTable(seating, contest, [*filter(None, earlier)])

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            await self.catch_up()

    async def _keep_going_round(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            self.attendance.expire_absences()
            for table in list(self.tables.values()):
                table.settle_if_overdue()

    def _load_daily(self) -> None:
        def names() -> dict[str, str]:
            return {person: member.name for person, member in self.roster.everyone.items()}

        def finished() -> None:
            self.scorer.note_news()
            self.notify_room()

        secret = club_secret(self.games.database, secrets.token_hex(16))
        self.daily = DailySeries(self.saver, secret, names, finished)
        self.daily.read_members(today())

    async def catch_up(self) -> None:
        """Apply any changes that `hearts club` commands have made."""

        def look() -> None:
            with suppress(HeartsError):
                self._is_behind |= self.games.database.has_changed_elsewhere()
                if self._is_behind:
                    self.roster.refresh()
                    self.board.refresh()
                    self._is_behind = False

        await self.saver.writer.run(look)
        if self.roster.everyone is not self._followed:
            self._follow_roster()
            self._follow_board()

    async def change_board(self, change: Callable[[], object]) -> None:
        await self.saver.writer.run(change)
        self._follow_board()

    def _follow_board(self) -> None:
        (rules, notice), board = self._posted, self.board
        self._posted = board.rules, board.notice
        if self.policy.has_room and board.rules != rules:
            self._announce(f"The club's rules are now {rules_in_words(board.rules)}.")
        if self.policy.has_room and board.notice not in (notice, ""):
            self._announce("A new notice is pinned in the room.")
        self.notify_room()

    def _season_changed(self, season: Report, ended: Report | None) -> None:
        if ended:
            self._announce(f"{ended.headline} {season.name} begins.")
        self.notify_all()

    def _announce(self, news: str) -> None:
        for talk in (self.talk, *(table.talk for table in self.tables.values())):
            talk.add(news)

    async def change_roster(self, change: Callable[[], Member]) -> Member:
        member = await self.saver.writer.run(change)
        self._follow_roster()
        for table in self.tables_of(member.id):
            table.renamed()
        return member

    def _follow_roster(self) -> None:
        self._followed = everyone = self.roster.everyone
        for person, visit in list(self.visits.items()):
            if person not in everyone or everyone[person].code != visit.code:
                visit.dismiss(words.WITHDRAWN)
        for table in list(self.tables.values()):
            for person in table.seating.seated:
                if everyone[person].is_removed:
                    table.vacate(person)
        for person in [person for person in self.attendance.places if everyone[person].is_removed]:
            self.attendance.mark(person, State.GONE)
        self.scorer.note_news()
        self.notify_room()

    def invited(self, code: str) -> Member | None:
        """Return the member with this code, or `None`. A host's guest must also have a seat."""
        member = self.roster.with_code(code)
        return member if member and (self.policy.has_room or self.tables_of(member.id)) else None

    def table_at(self, person: str) -> ClubTable | None:
        """Return the table that is the person's place, unless that is the room."""
        return self.tables.get(self.attendance.place(person).table or 0)

    def whereabouts(self, person: str) -> str:
        if person not in self.attendance.here:
            return "away"
        return f"at table {table.number}" if (table := self.table_at(person)) else "in the room"

    def invitation_for(self, member: Member) -> str:
        return words.invitation(member.code, self.hosts[0], self.address.port)

    def link_of(self, member: Member) -> str:
        return self.address.link(self.hosts[0], member.code)

    async def read_settings(self, person: str) -> None:
        """Read what `profile_of` needs: whether the person is new, and their settings.

        Those are read only once, since a change may still be waiting for the disk.
        """
        if person not in self._old_hands and await self.saver.has_finished_a_game(person):
            self._old_hands.add(person)
        if person not in self._preferences:
            notices, store = list[str](), SettingsShelf(self.games.database, person)
            settings = await asyncio.to_thread(store.load, notices.append)
            preferences = Preferences(store, self.saver, settings, self._for_this_run)
            self._preferences.setdefault(person, (preferences, notices))

    def profile_of(self, person: str) -> Profile:
        preferences, notices = self._preferences[person]
        thinker = PoolThinker(self.workers, person, partial(self.attendance.until_here, person))
        rules_are_for = self.policy.rules_are_for
        profile = Profile(person, preferences, self.saver, thinker, notices, rules_are_for)
        profile.is_newcomer = person not in self._old_hands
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
        """Open a table with the lowest free number."""
        if len(self.tables) >= limits.MOST_TABLES:
            raise HeartsError(f"a club has room for {limits.MOST_TABLES} tables")
        seating.number = next(number for number in count(1) if number not in self.tables)
        table = ClubTable(seating, self._services)
        self.tables = dict(sorted({**self.tables, table.number: table}.items()))
        return table

    def bring(self, person: str, table: ClubTable, arrive: Callable[[str], object]) -> None:
        """Have someone `arrive` at a table, and then leave the one that they were at."""
        before = self.table_at(person)
        arrive(person)
        if before and before is not table:
            before.depart(person)

    def _presence_changed(self, person: str, before: Presence) -> None:
        if self.attendance.presence(person).state is State.GONE and person in self.visits:
            self.visits[person].dismiss("")
        if table := self.table_at(person):
            table.follow_presence(person, before)
        else:
            self.notify_room()

    def _table_changed(self, number: int) -> None:
        if (table := self.tables.get(number)) and table.is_closed:
            del self.tables[number]
        self._notify(number)
        self.notify_room()

    def notify_room(self) -> None:
        self._notify(None)

    def notify_all(self) -> None:
        for visit in list(self.visits.values()):
            visit.notify()

    def _notify(self, table: int | None) -> None:
        for person in self.attendance.at_table(table) & self.visits.keys():
            if visit := self.visits.get(person):
                visit.notify()

    def _beckon(self, person: str) -> None:
        if visit := self.visits.get(person):
            visit.beckon()

    def report(self, notice: str) -> None:
        """Tell whoever runs the club, in its log or on their screen. Any thread may call this."""
        log.error("%s", notice)
        self._tell(notice)
        self.saver.writer.signal_news()

    def _report_to_everyone(self, notice: str) -> None:
        self._for_everyone.append(notice)
        self.report(notice)

    def _pass_on_news(self) -> None:
        notices = [self._for_everyone.popleft() for _ in range(len(self._for_everyone))]
        had_trouble, self._had_trouble = self._had_trouble, bool(self.saver.trouble)
        for person, visit in list(self.visits.items()):
            for notice in notices if person != OWNER else ():
                visit.call(notice)
            if had_trouble and not self._had_trouble:
                visit.call(SAVED_AGAIN)
            visit.notify()
