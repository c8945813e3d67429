"""What can be typed to arrange a club night: the draw, kept seats, and an organiser's work."""

import re

from hearts_tui.club.draw import Draw
from hearts_tui.club.members import Member
from hearts_tui.club.organiser import Organiser
from hearts_tui.club.visit import Visit
from hearts_tui.plain.commands import Command
from hearts_tui.plain.console import Console
from hearts_tui.plain.house_rules import typed_rules
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.text.club import RESULTS_STAY, back_again, club_rules
from hearts_tui.text.club_night import CLOSING
from hearts_tui.text.wording import sentence

HELP = (
    "draw: who is in it.  draw tables: seat them.  sit out, sit in: your own part in it.",
    "keep NAME, NAME: keep your table's seats for them.  keep nobody.  keep off: let anyone sit.",
    "notice, club-rules, members: read them.",
)
ORGANISERS_HELP = (
    "invite NAME.  link NAME: show their invitation.  renew NAME: replace it.  remove NAME.",
    "notice WORDS, notice off.  club-rules [PRESET] [KEY=VALUE ...].  new-season NAME.",
    "close NUMBER: close a table that nobody is at.",
)


class ClubNight:
    def __init__(self, visit: Visit, console: Console) -> None:
        self._visit, self._club, self._say = visit, visit.club, console.say
        self._organiser, self._draw = Organiser(visit), Draw(visit)
        self._named = visit.club.roster.named
        self.commands: dict[str, Command] = {
            "draw": self._make_draw,
            "sit": self._sit,
            "keep": self._keep,
            "notice": self._notice,
            "club-rules": self._rules,
            "members": lambda _: self._say(*(m.name for m in self._club.roster.members)),
            "invite": self._invite,
            "link": lambda name: self._give(self._organiser.look_up(self._named(name))),
            "renew": self._renew,
            "remove": self._remove,
            "new-season": self._organiser.begin_season,
            "close": self._close,
        }

    async def _make_draw(self, rest: str) -> None:
        draw, everyone = self._draw, self._club.roster.everyone
        if rest.lower() == "tables":
            await self._club.catch_up()
            await draw.make()
        else:
            self._say(*(f"{everyone[person].name}: {part}" for person, part in draw.parts.items()))
            how = sentence(draw.why_not) if draw.why_not else "Type draw tables to seat them."
            self._say(f"{draw.plan} {how}".strip())

    def _sit(self, rest: str) -> None:
        if rest.lower() not in ("in", "out"):
            raise HeartsError("type sit out to stay out of the draw, or sit in to be in it")
        self._draw.sit_out(rest.lower() == "out")
        self._say(f"You are {'out of' if rest.lower() == 'out' else 'in'} the draw.")

    def _keep(self, names: str) -> None:
        if not names:
            raise HeartsError(
                "type keep and some names with commas between, keep nobody or keep off"
            )
        words: dict[str, set[str] | None] = {"off": None, "nobody": set()}
        self._visit.keep_seats(
            words[names.lower()] if names.lower() in words else self._people(names)
        )
        self._say(self._visit.own_table.kept_note or "Anyone can take a free seat.")

    def _people(self, names: str) -> set[str]:
        try:
            return {self._named(names).id}
        except HeartsError:
            apart = re.split(r",|\band\b" if re.search(r",|\band\b", names) else " ", names)
            return {self._named(name).id for name in apart if name.strip()}

    async def _notice(self, text: str) -> None:
        if text:
            await self._organiser.pin("" if text.lower() == "off" else text)
        notice = self._club.board.notice
        self._say(f"Notice: {notice}" if notice else "No notice is pinned.")

    async def _rules(self, typed: str) -> None:
        await self._club.catch_up()
        if typed:
            settings = self._visit.profile.settings
            await self._organiser.set_rules(typed_rules(typed, settings, self._club.board.rules)[0])
        self._say(club_rules(self._club.board.rules))

    def _give(self, member: Member) -> None:
        self._say(f"Send {member.name} this invitation:", self._club.invitation_for(member))
        if link := self._club.link_of(member):
            self._say(
                "Or this link, for a browser:", link, *filter(None, [self._club.link_warning()])
            )

    async def _invite(self, name: str) -> None:
        known = self._club.roster.everyone
        if (member := await self._organiser.invite(name)).id in known:
            self._say(back_again(member.name))
        self._give(member)

    async def _renew(self, name: str) -> None:
        self._give(await self._organiser.renew(self._named(name)))

    async def _remove(self, name: str) -> None:
        await self._organiser.remove(member := self._named(name))
        self._say(f"{quoted(member.name)} is removed. {RESULTS_STAY}")

    def _close(self, number: str) -> None:
        self._organiser.close_table(table := self._visit.numbered(number))
        self._say(f"Table {table.number} is closed. {CLOSING if table.is_in_play else ''}".strip())
