"""What can be typed in a club's room and at its tables."""

import asyncio
import re
from functools import partial

from hearts_tui.club.records import finished_record
from hearts_tui.club.visit import Visit
from hearts_tui.plain.club_figures import ClubFigures
from hearts_tui.plain.club_night import ClubNight
from hearts_tui.plain.commands import Command
from hearts_tui.plain.console import Console
from hearts_tui.plain.house_rules import typed_rules
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.switches import one_of, true_or_false
from hearts_tui.text.club_night import MUTING
from hearts_tui.text.house_rules import rules_in_words
from hearts_tui.text.wording import listed

CLUB_HELP = (
    "tables: list them.  join NUMBER, watch NUMBER: go to one.  leave: back to the room.",
    "open [PRESET] [KEY=VALUE ...]: a table, as in open omnibus level=hard timer=45 hints=yes.",
    "seat NUMBER: move, before the start.  give up: a computer finishes, and you are last.",
)
TABLE_HELP = (
    "say WORDS: talk.  say 1 to say 5: a quick remark.  talk: its history.  who: who is here.",
    "start: begin, or play on.  pause: ask for one.  nudge: hurry whoever is awaited.  rematch.",
    "mute NAME, unmute NAME: stop hearing someone, or hear them again.",
    "name NAME: change yours.  export [NUMBER]: the record of a finished game of yours.",
)


class ClubCommands:
    def __init__(self, visit: Visit, console: Console) -> None:
        self._visit, self._club, self._say = visit, visit.club, console.say
        self.commands: dict[str, Command] = {
            "say": visit.conversation.say,
            "talk": lambda _: self._say(*map(str, visit.conversation.remarks)),
            "mute": partial(self._mute, True),
            "unmute": partial(self._mute, False),
            "who": self._who,
            "start": lambda _: visit.start(),
            "pause": lambda _: visit.pause(),
            "nudge": lambda _: visit.nudge(),
            "rematch": lambda _: visit.rematch(),
            **ClubFigures(visit, console).commands,
            "name": self._rename,
            "export": self._export,
        }
        if self._club.policy.has_room:
            self.commands |= {
                "tables": lambda _: self._say(*self.tables()),
                "open": self._open,
                "join": self._join,
                "watch": visit.watch,
                "leave": lambda _: visit.leave_table(),
                "seat": self._move_seat,
                "give": self._give_up,
                **ClubNight(visit, console).commands,
            }

    def tables(self) -> list[str]:
        lines = []
        for table in self._club.tables.values():
            rules = rules_in_words(table.seating.house_rules)
            company = ", ".join(filter(None, (table.company, table.vacancies)))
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

    def _who(self, _: str) -> None:
        club, everyone = self._club, self._club.roster.everyone
        here = sorted(f"{everyone[p].name}: {club.whereabouts(p)}" for p in club.attendance.here)
        self._say(*self.at_the_table() if self._visit.table else here)

    def _join(self, number: str) -> None:
        table, person = self._visit.numbered(number), self._visit.person
        is_late = table.is_in_play and person not in table.seating.people
        means = [table.what_joining_means] if is_late and not table.why_no_seat(person) else []
        self._visit.join(number)
        self._say(*means)

    async def _open(self, typed: str) -> None:
        await self._club.catch_up()
        settings, keys = self._visit.profile.settings, ("level", "timer", "hints")
        rules, pairs = typed_rules(typed, settings, self._club.board.rules, keys)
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

    def _mute(self, is_muted: bool, name: str) -> None:
        self._visit.conversation.mute((member := self._club.roster.named(name)).id, is_muted)
        self._say(
            f"{member.name} is muted. {MUTING}" if is_muted else f"You hear {member.name} again."
        )

    async def _rename(self, name: str) -> None:
        await self._visit.give_name(name)
        self._say(f"You are {self._visit.name}.")

    async def _export(self, number: str) -> None:
        self._say(await asyncio.to_thread(finished_record, self._visit.profile, number))
