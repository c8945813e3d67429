"""What an organiser can do, from anywhere in the club."""

import asyncio
from functools import partial

from hearts_tui.club import log
from hearts_tui.club.members import Member
from hearts_tui.club.seasons import Report
from hearts_tui.club.table import ClubTable
from hearts_tui.club.visit import Visit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.text.house_rules import rules_in_words
from hearts_tui.text.wording import listed


class Organiser:
    """Each method raises a `HeartsError` unless the visitor is an organiser at that moment."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._club = visit, visit.club

    def check(self, other: Member | None = None) -> None:
        self._visit.check_inside()
        if not self._visit.member.is_organiser:
            raise HeartsError("only an organiser can do that")
        if other and self._club.roster.everyone[other.id].is_organiser:
            raise HeartsError("only the club's owner can do that to an organiser")

    def _log(self, deed: str) -> None:
        log.info("%s %s", self._visit.name, deed)

    async def invite(self, name: str) -> Member:
        self.check()
        member = await self._club.change_roster(partial(self._club.roster.invite, name))
        self._log(f"invited {member.name}")
        return member

    def look_up(self, member: Member) -> Member:
        """Return a member with their present code, to show their invitation again."""
        self.check(None if member.id == self._visit.person else member)
        self._log(f"looked up the invitation of {member.name}")
        return self._club.roster.named(self._club.roster.everyone[member.id].name)

    async def renew(self, member: Member) -> Member:
        self.check(member)
        member = await self._club.change_roster(partial(self._club.roster.renew, member.id))
        self._log(f"renewed the invitation of {member.name}")
        return member

    async def remove(self, member: Member) -> None:
        self.check(member)
        await self._club.change_roster(partial(self._club.roster.remove, member.id))
        self._log(f"removed {member.name}")

    async def pin(self, notice: str) -> None:
        self.check()
        await self._club.change_board(partial(self._club.board.pin, notice))
        self._log("changed the notice")

    async def set_rules(self, rules: Rules) -> None:
        self.check()
        await self._club.change_board(partial(self._club.board.set_rules, rules))
        self._log(f"set the club's rules to {rules_in_words(rules)}")

    async def begin_season(self, name: str) -> Report:
        """End the season, begin the next, and return the one that has ended."""
        self.check()
        ended = await asyncio.to_thread(self._club.seasons.begin, name)
        self._log(f"ended {ended.name}")
        await self._club.scorer.score()
        return ended

    def close_table(self, table: ClubTable) -> None:
        """Close a table that nobody is at. Stand-ins finish any game there."""
        self.check()
        if table.is_closed:
            raise HeartsError(f"table {table.number} has closed already")
        if names := sorted(map(table.name_of, table.at_hand)):
            raise HeartsError(f"table {table.number} is in use, by {listed(names)}")
        self._log(f"closed table {table.number}")
        table.clear()
