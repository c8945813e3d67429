"""A club with no sockets and a clock that the test winds, and members who come and go at random.

Every step is followed by a check of what must always hold. `python -m tests.benchmarks.evenings`
runs many more evenings than the tests do.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from msgspec import structs

from hearts_tui.app.review import Review
from hearts_tui.club import attendance, draw, limits, seating
from hearts_tui.club.attendance import State
from hearts_tui.club.club import Club
from hearts_tui.club.draw import Draw
from hearts_tui.club.hosting import HostOptions, lay_table
from hearts_tui.club.policy import CLUB, UNATTENDED
from hearts_tui.club.table import ClubTable
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.pages.busy import Busy
from hearts_tui.handheld.pages.club.chat import Chat
from hearts_tui.handheld.pages.club.results import MissedResult
from hearts_tui.handheld.pages.club.shared_table import SharedTable
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.pages.play.scores import HandOver
from hearts_tui.net.gate import Gate
from hearts_tui.net.web.messages import Hello, Hidden, Ping
from hearts_tui.net.web.screen import WebScreen
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.settings import Settings
from hearts_tui.table.timing import AWAY_SECONDS
from hearts_tui.terminal.remote import RemoteTerminal
from tests.pages import kept_analysis

NAMES = "Ada", "Bo", "Cy"
RULES, EASY = Rules("five", max_hands=2), Lineup(("easy",))
SETTINGS = {"speed": "instant", "analyse": False, "level": EASY}
AT_ANY_TIME = {"connect": 3, "drop": 5, "hide": 3, "quit": 0.4, "restart": 1, "wait": 4, "type": 1}
BY_STAGE = {
    "away": {"connect": 20},
    "room": {"open": 8, "join": 16, "watch": 3, "play": 3, "draw": 3},
    "waiting": {"start": 4, "join": 3, "leave": 1, "play": 1, "keep": 0.5},
    "in play": {
        "play": 25,
        "pick": 8,
        "pause": 5,
        "start": 3,
        "leave": 0.5,
        "give_up": 0.2,
        "nudge": 1,
    },
    "over": {"rematch": 10, "start": 3, "leave": 1, "play": 2, "draw": 2},
}
"""How often each step is tried."""


class WoundLoop(asyncio.SelectorEventLoop):
    now = 0.0

    def time(self):
        return self.now


class Person:
    """`hang_up` stands for their connection, while they have one."""

    def __init__(self, member):
        self.member, self.id = member, member.id
        self.screen = self.hang_up = None
        self.last_here = None


class Evening:
    def __init__(self, home, seed, is_hosted):
        self.home, self.random, self.is_hosted = home, Random(seed), is_hosted
        self.loop, self.crashes, self.log = asyncio.get_running_loop(), [], []
        self.people, self.counts = [], Counter()
        self.asked, self.games = set(), {}
        """Who has asked for a pause or a rematch in which game, and each game as last seen."""
        self.owed, self.shown, self._picks_before_restart = set(), set(), {}

    async def open_club(self):
        policy = UNATTENDED if self.is_hosted else CLUB
        self.club = Club(self.home, print, self.crashes.append, policy, SETTINGS)
        self._stack = AsyncExitStack()
        await self._stack.enter_async_context(self.club.running(self._prepare))
        self.gate = Gate(self.club)
        self._stack.callback(self.gate.close)

    def _prepare(self, club):
        if self.is_hosted:
            lay_table(HostOptions(Settings(), False, guests=3, rules=RULES, lineup=EASY), club)
            guests = zip(filter(None, club.seatings.get("1").people), NAMES, strict=True)
            self.people = self.people or [Person(club.roster.rename(*guest)) for guest in guests]
        self.people = self.people or [Person(club.roster.invite(name)) for name in NAMES]
        club.board.set_rules(RULES)

    async def settle(self):
        """Until the disk, the tables and every screen have nothing more to do."""
        rounds = 0
        while rounds < 2:
            self.loop.now += 0.002
            await self.club.saver.writer.until_done()
            await asyncio.sleep(0)
            is_reading = any(
                stay.handheld.is_awake and isinstance(stay.handheld.top, Busy)
                for stay in self.gate.stays.values()
            )
            is_stale = any(person.screen and person.screen._is_stale for person in self.people)
            is_storing = any(game._table._unannounced for game in self._games.values())
            is_busy = self.loop._ready or is_reading or is_stale or is_storing
            rounds = 0 if is_busy else rounds + 1
        assert not self.crashes, self.crashes

    @property
    def _games(self):
        return {number: table.game for number, table in self.club.tables.items() if table.game}

    def handheld(self, person):
        return (stay := self.gate.stays.get(person.id)) and stay.handheld

    def is_here(self, person):
        return bool(person.screen and self.handheld(person).is_awake)

    def is_overdue(self, person):
        return person.last_here is None or self.loop.now >= person.last_here + limits.KEPT_SECONDS

    # Coming and going

    async def connect(self, person):
        """On a new device, or by looking at the old one again."""
        if person.screen and not self.is_here(person) and self.random.random() < 0.7:
            person.screen.hear(Ping())
            return
        is_phone = self.random.random() < 0.6
        screen = (
            WebScreen(str, Hello("", 39, 42, touch=self.random.random() < 0.5))
            if is_phone
            else RemoteTerminal(lambda: True, str, Capabilities(), (80, 24))
        )

        def hang_up(words, why):
            if person.screen is screen:
                person.screen = None

        assert await self.gate.check(person.member.code, "") == person.member
        person.screen, person.hang_up = screen, hang_up
        self.gate.attach_screen(person.member, screen, hang_up)

    async def drop(self, person):
        if person.screen:
            self.gate.stays[person.id].drop(person.hang_up)

    async def hide(self, person):
        if isinstance(person.screen, WebScreen):
            person.screen.hear(Hidden())

    async def wait(self, person):
        seconds = self.random.choice([2, 2, 10, 10, AWAY_SECONDS + 1, AWAY_SECONDS + 1, 300, 2000])
        for share in (0.2, 0.8):
            self.loop.now += share * seconds
            await self.settle()
            self._note_who_is_here()

    async def restart(self, person):
        def stored():
            tables = [(t.seating, t.game and t.game.public.view) for t in self.club.tables.values()]
            places = (self.club.attendance.place(other.id) for other in self.people)
            return tables, [structs.replace(place, picks=None) for place in places]

        before, is_laid_anew = stored(), self.is_hosted and self.club.tables[1].stage == "over"
        picks = self._picks_before_restart | {
            other.id: self._choices(other) for other in self.people if self.handheld(other)
        }
        await self._stack.aclose()
        await self.open_club()
        await self.settle()
        assert is_laid_anew or stored() == before, "a restart"
        self._picks_before_restart = picks
        for other in filter(lambda other: other.last_here is not None, self.people):
            if self.club.attendance.presence(other.id).state is State.AWAY:
                other.last_here = self.loop.now

    # What someone who is here does

    def quit(self, visit, person):
        person.last_here = None
        self.handheld(person).quit()

    def open(self, visit, person):
        if not self.club.tables_of(person.id):
            visit.open_table(RULES, EASY, self.random.choice([0, 0, 20]))

    def join(self, visit, person):
        if not (visit.table and person.id in visit.table.seating.people):
            visit.join(self.random.choice([*self.club.tables] or [1]))

    def watch(self, visit, person):
        visit.watch(self.random.choice([*self.club.tables] or [1]))

    def leave(self, visit, person):
        visit.leave_table()

    def keep(self, visit, person):
        visit.keep_seats(self.random.choice([None, {self.random.choice(self.people).id}]))

    def nudge(self, visit, person):
        visit.nudge()

    async def draw(self, person):
        if self.is_here(person) and not self.is_hosted:
            with suppress(HeartsError):
                await Draw(self.club.visits[person.id]).make()
                self.counts["draws"] += 1

    def give_up(self, visit, person):
        visit.give_up()

    def start(self, visit, person):
        self._note_asking(visit, "rematch")
        visit.start()

    def pause(self, visit, person):
        self._note_asking(visit, "pause")
        visit.pause()

    def rematch(self, visit, person):
        self._note_asking(visit, "rematch")
        visit.rematch()

    def _note_asking(self, visit, wish):
        if (table := visit.table) and (wish == "pause" or not table.is_in_play):
            self.asked.add((visit.person, wish, table.seating.game_id))

    def pick(self, visit, person):
        """A card to pass, or one to play before its turn."""
        if isinstance(page := self.handheld(person).top, SharedTable):
            is_passing = page.pacer.shown.view.must_pass
            for key in ("right", "space") if is_passing or not page.open_turn else ():
                page.handheld.press(key, None)

    def type(self, visit, person):
        if not isinstance((handheld := self.handheld(person)).top, Chat):
            handheld.press("c", "c")
        handheld.press("x", "x")

    def play(self, visit, person):
        page = (handheld := self.handheld(person)).top
        if isinstance(page, Chat | MissedResult | HandOver):
            handheld.press("escape", None)
        elif turn := page.open_turn:
            page.chooser.submit(turn, turn.view.legal[: 3 if turn.view.must_pass else 1])

    # What must hold

    def _seats(self):
        return {
            (table.number, seat, person)
            for table in self.club.tables.values()
            for seat, person in enumerate(table.seating.people)
            if person
        }

    def _choices(self, person):
        """All that they have begun to choose or type, by the cards that they held.

        Picks from before a restart wait in their place until the table goes on.
        """
        choices, waiting = {}, dict(filter(None, [self.club.attendance.place(person.id).picks]))
        for page in self.handheld(person).pages if self.handheld(person) else ():
            if isinstance(page, SharedTable) and page.chooser.held == page.seat.view.hand:
                chooser = page.chooser
                picked = chooser.picked or parse_cards(waiting.get(write_cards(chooser.held), ""))
                choices[page.seat.id, chooser.held] = picked, chooser.early.chosen
            elif isinstance(page, Chat):
                choices["talk"] = page.field.text
        return choices

    def _note_who_is_here(self):
        for person in filter(self.is_here, self.people):
            person.last_here = self.loop.now

    async def step(self, name, person):
        seats, choices, handheld = self._seats(), self._choices(person), self.handheld(person)
        at_tables = {p.id: self.club.attendance.place(p.id).table for p in self.people}
        finished = {n for n, table in self.club.tables.items() if table.stage == "over"}
        at_results = {p.id for p in self.people if self.club.attendance.place(p.id).at_result}
        self.log.append(f"{person.member.name} {name}")
        if asyncio.iscoroutinefunction(act := getattr(self, name)):
            await act(person)
        elif self.is_here(person):
            person.screen.act(partial(self._try, act, person))
        await self.settle()
        self._note_who_is_here()
        for number, _, loser in seats - self._seats():
            (other,) = (other for other in self.people if other.id == loser)
            has_chosen = other is person and name in ("open", "join", "watch", "leave", "give_up")
            is_playing = number in self._games and loser in self.club.tables[number]._players
            is_free = number in finished or (loser in at_results and not is_playing)
            has_chosen |= name == "draw" and is_free
            assert has_chosen or self.is_overdue(other) or at_tables[loser] != number, "a seat"
        if name in ("connect", "drop", "hide"):
            assert handheld in (None, self.handheld(person)), "a handheld"
            self._check_choices(choices, self._choices(person))
        if name == "connect" and (earlier := self._picks_before_restart.pop(person.id, None)):
            earlier.pop("talk", None)
            if self.handheld(person).top.open_turn:
                self._check_choices(earlier, self._choices(person))
        self._check_games(name)
        for other in self.people:
            is_here = self.club.attendance.presence(other.id).state is State.HERE
            assert is_here == self.is_here(other), "a presence"

    def _try(self, act, person):
        try:
            act(self.club.visits[person.id], person)
        except HeartsError:
            self.counts["refusals"] += 1

    def _check_choices(self, before, after):
        """An early card is used up when its turn comes, even if it cannot be played."""
        assert before.get("talk") == after.get("talk"), "a remark"
        for key in before.keys() & after.keys() - {"talk"}:
            assert before[key][0] == after[key][0], "a pick"
            assert after[key][1] in (before[key][1], None), "an early card"
            self.counts["picks kept"] += bool(before[key][0])

    def _check_games(self, step):
        for number, game in self._games.items():
            table, game_id = self.club.tables[number], game.public.id
            players = {p.person for p in game.participants if p.person}
            last_id, was_paused, was_over = self.games.get(number, (None, False, False))
            if game_id != last_id:
                self.counts["rematches" if last_id else "games"] += 1
                asked = {who for who, *wish in self.asked if wish == ["rematch", last_id]}
                assert players <= asked if last_id else players >= table.sitting, "a start"
            elif game.is_paused and not was_paused:
                self.counts["pauses"] += 1
                just_now = self.loop.now - AWAY_SECONDS + 1
                lately = {p.id for p in self.people if (p.last_here or just_now) > just_now}
                needed = players & lately & table.sitting
                asked = {who for who, *wish in self.asked if wish == ["pause", game_id]}
                assert (step, needed - asked) == ("pause", set()), "a pause"
            elif was_paused and not game.is_paused:
                assert step in ("pause", "start", "give_up"), "the end of a pause"
            self.games[number] = game_id, game.is_paused, game.is_over
            self.counts["results"] += game.is_over and not (was_over and game_id == last_id)
        self.games = {number: self.games[number] for number in self._games}

    async def finish(self):
        """Everyone comes back. Then every game must end, and its players must see the result."""
        for _ in range(1000):
            for person in self.people:
                if not self.is_here(person):
                    await self.step("connect", person)
                await self._carry_on(person)
            if not any(table.is_in_play for table in self.club.tables.values()):
                break
        else:
            raise AssertionError("a table has stuck")
        for person in self.people:
            for name in ("leave", "drop", "connect", *["play"] * 6):
                await self.step(name, person)
            assert {game for who, game in self.owed - self.shown if who == person.id} == set()

    async def _carry_on(self, person):
        visit = self.club.visits[person.id]
        theirs = [t for t in self.club.tables_of(person.id) if person.id in t._players]
        if theirs and visit.table is not theirs[0]:
            person.screen.act(partial(visit.join, theirs[0].number))
            await self.settle()
        await self.step("start" if theirs and theirs[0].stands_still else "play", person)
        self.loop.now += 2

    def _stage(self, person):
        if not self.is_here(person):
            return "away"
        if (visit := self.club.visits[person.id]).seat:
            return "over" if visit.seat.finished.is_over else "in play"
        return "waiting" if visit.table else "room"

    async def run(self, steps):
        await self.open_club()
        try:
            for _ in range(steps):
                person = self.random.choice(self.people)
                odds = AT_ANY_TIME | BY_STAGE[self._stage(person)]
                (name,) = self.random.choices([*odds], [*odds.values()])
                for first in ("pick", "drop") if name == "pick" else ():
                    await self.step(first, person)
                name = "connect" if name == "pick" else name
                for _ in range(self.random.choice([1, 1, 15]) if name == "play" else 1):
                    await self.step(name, person)
                    person = self.random.choice(self.people)
            await self.finish()
        except AssertionError as error:
            raise AssertionError(f"{error}, after: {', '.join(self.log[-30:])}") from error
        finally:
            await self._stack.aclose()
        return self.counts


def evening(home, seed, steps, is_hosted=False):
    """Gives a count of what happened."""

    async def run():
        night, show = Evening(home, seed, is_hosted), GameOver.opened
        clock = SimpleNamespace(time=lambda: 1e9 + night.loop.now)

        def shown(page):
            assert page.handheld.is_awake
            night.shown.add((page.profile.person, page._seat.id))
            show(page)

        def ended(table, game, end=ClubTable._end):
            seated = {p.person for p in game.participants} & table.seating.seated
            night.owed |= {(person, game.public.id) for person in seated}
            end(table, game)

        with (
            patch.object(attendance, "time", clock),
            patch.object(draw, "Random", partial(Random, seed)),
            patch.object(seating, "new_seed", partial(Random(seed).getrandbits, 64)),
            patch.object(limits, "REMARK_SECONDS", 0),
            patch.object(Review, "_kept", kept_analysis),
            patch.object(GameOver, "opened", shown),
            patch.object(ClubTable, "_end", ended),
        ):
            return await night.run(steps)

    with asyncio.Runner(loop_factory=WoundLoop) as runner:
        return runner.run(run())
