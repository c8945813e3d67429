"""What can be typed in a club's room and at its tables."""

import asyncio
import re

from hearts_tui.club.records import finished_record
from hearts_tui.club.standings import EVER, HEADINGS, THIS_MONTH, TONIGHT
from hearts_tui.club.visit import Visit
from hearts_tui.formats.house_rules import read_assignments
from hearts_tui.plain.commands import Command
from hearts_tui.plain.console import Console
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.switches import one_of, true_or_false
from hearts_tui.text.club import PROVISIONAL, RESULTS_STAY, back_again, free_seats
from hearts_tui.text.house_rules import rules_in_words
from hearts_tui.text.wording import listed

CLUB_HELP = (
    "tables: list them.  join NUMBER, watch NUMBER: go to one.  leave: back to the room.",
    "open [PRESET] [KEY=VALUE ...]: a table, as in open omnibus level=hard timer=45 hints=yes.",
    "seat NUMBER: move, before the start.  give up: a computer finishes your game.",
    "Organisers also have members, invite NAME and remove NAME.",
)
TABLE_HELP = (
    "say WORDS: talk.  say 1 to say 5: a quick remark.  talk: its history.  who: who is here.",
    "start: begin, or play on.  pause: ask for one.  nudge: hurry whoever is awaited.  rematch.",
    "standings [tonight|month|ever] [PRESET].  record [NAME]: head to head.",
    "name NAME: change yours.  export [NUMBER]: the record of a finished game of yours.",
)
_PERIODS = {"tonight": TONIGHT, "month": THIS_MONTH, "ever": EVER}


class ClubCommands:
    def __init__(self, visit: Visit, console: Console) -> None:
        self._visit, self._club, self._say = visit, visit.club, console.say
        self.commands: dict[str, Command] = {
            "say": visit.say,
            "talk": lambda _: self._say(*map(str, visit.talk.remarks)),
            "who": lambda _: self._say(
                *self.at_the_table() if visit.table else self._club.who_is_here()
            ),
            "start": lambda _: visit.start(),
            "pause": lambda _: visit.pause(),
            "nudge": lambda _: visit.nudge(),
            "rematch": lambda _: visit.rematch(),
            "standings": self._standings,
            "record": self._record,
            "name": self._rename,
            "export": self._export,
        }
        if self._club.policy.has_room:
            self.commands |= {
                "tables": lambda _: self._say(*self.tables()),
                "open": self._open,
                "join": visit.join,
                "watch": visit.watch,
                "leave": lambda _: visit.leave_table(),
                "seat": self._move_seat,
                "give": self._give_up,
                "members": lambda _: self._say(
                    *(member.name for member in self._club.roster.members)
                ),
                "invite": self._invite,
                "remove": self._remove,
            }

    def tables(self) -> list[str]:
        lines = []
        for table in self._club.tables.values():
            rules = rules_in_words(table.seating.house_rules)
            company = ", ".join(filter(None, (table.company, free_seats(len(table.free_seats)))))
            lines.append(f"Table {table.number}: {company}; {rules}; {table.stage}.")
        return lines or ["No table is open."]

    def at_the_table(self) -> list[str]:
        table = self._visit.own_table
        heading = [f"Table {table.number}."] if self._club.policy.has_room else []
        watching = [f"Watching: {listed(table.watchers)}."] if table.watchers else []
        waiting = [self.waiting()] if table.game and self.waiting() else []
        chairs = (f"{name}: {label}" for name, label in table.chairs)
        return [*heading, *chairs, *watching, *table.terms, *waiting]

    def waiting(self) -> str:
        table, person = self._visit.own_table, self._visit.person
        if not (line := table.waiting_line(person)):
            return ""
        can_start = (table.stands_still or not table.is_in_play) and table.may_start(person)
        return f"{line}. Type start to play on." if can_start else f"{line}."

    def _open(self, typed: str) -> None:
        """Open a table from typed options. A value may hold spaces, as in `passing=left right`."""
        name, *assignments = re.split(r"(?:^|\s+)(?=[a-z_-]{4,}\s*=)", typed, flags=re.IGNORECASE)
        pairs = {
            key.strip().lower(): value for key, _, value in (a.partition("=") for a in assignments)
        }
        switches = (
            a for a in assignments if not re.match(r"(level|timer|hints)\b", a, re.IGNORECASE)
        )
        settings = self._visit.profile.settings
        rules = settings.rules_named(name) if name else settings.rules
        rules = rules.with_switches(read_assignments(switches))
        try:
            lineup = Lineup.read(pairs[key]) if (key := "level") in pairs else None
            timer = one_of(("off", "20", "45", "90"), pairs.get(key := "timer", "off"))
            hints = true_or_false(pairs.get(key := "hints", False))
        except HeartsError as error:
            raise HeartsError(f"{key} {error}") from None
        self._visit.open_table(rules, lineup, 0 if timer == "off" else int(timer), hints)

    def _move_seat(self, number: str) -> None:
        self._visit.move_seat(int(number) - 1 if re.fullmatch("[0-9]", number) else -1)
        self._say(*self.at_the_table())

    def _give_up(self, rest: str) -> None:
        if rest.lower() != "up":
            raise HeartsError("type give up to have a computer finish your game")
        self._visit.give_up()

    async def _standings(self, typed: str) -> None:
        word, _, rest = typed.removeprefix("this ").partition(" ")
        usual = self._club.policy.usual_period
        period, name = (
            (_PERIODS[word.lower()], rest) if word.lower() in _PERIODS else (usual, typed)
        )
        rules = self._visit.profile.settings.rules_named(name) if name else None
        table = await asyncio.to_thread(self._club.standings.table, period, rules)
        self._say(f"Standings: {period}{f', {name}' if name else ''}.")
        for standing in table:
            figures = zip(HEADINGS, standing.cells[1:], strict=True)
            self._say(f"{standing.name}: {', '.join(f'{h} {f}' for h, f in figures if f)}")
        self._say(PROVISIONAL if table else "No game has been finished.")

    async def _record(self, name: str) -> None:
        member = self._club.roster.named(name) if name else self._visit.member
        records = await asyncio.to_thread(self._club.standings.head_to_head, member.id)
        for other, (ahead, behind, level) in records:
            self._say(
                f"{member.name} against {other.name}: {ahead} ahead, {behind} behind, {level} level"
            )
        if not records:
            self._say("No game with another member yet.")

    async def _rename(self, name: str) -> None:
        await self._visit.give_name(name)
        self._say(f"You are {self._visit.name}.")

    async def _export(self, number: str) -> None:
        self._say(await asyncio.to_thread(finished_record, self._visit.profile, number))

    async def _invite(self, name: str) -> None:
        known = self._club.roster.everyone
        if (member := await self._visit.invite(name)).id in known:
            self._say(back_again(member.name))
        self._say(f"Send {member.name} this invitation:", self._club.invitation_for(member))
        if link := self._club.link_of(member):
            self._say(
                "Or this link, for a browser:", link, *filter(None, [self._club.link_warning()])
            )

    async def _remove(self, name: str) -> None:
        await self._visit.remove(member := self._club.roster.named(name))
        self._say(f"{quoted(member.name)} is removed. {RESULTS_STAY}")
