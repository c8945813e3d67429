"""A table hosted for friends: setting it up, and what the host can do besides play."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from msgspec import structs

from hearts_tui.app.profile import Profile
from hearts_tui.club.club import Club
from hearts_tui.club.lookalikes import look_alike, why_misleading
from hearts_tui.club.members import Member
from hearts_tui.club.seating import TIMERS, Seating
from hearts_tui.club.table_state import Occupant
from hearts_tui.club.thinking import PoolThinker
from hearts_tui.club.visit import Visit
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.settings import Settings
from hearts_tui.table.contest import OWNER
from hearts_tui.text.wording import counted

HOSTS_RULES_ARE_FOR = "to your next game alone, or a new table"


@dataclass(frozen=True)
class HostOptions:
    """What the host has asked for. `None` keeps the stored value, or uses their settings."""

    settings: Settings
    takes_seat: bool = True
    is_new: bool = False
    guests: int | None = None
    rules: Rules | None = None
    lineup: Lineup | None = None
    seed: int | None = None
    timer: int | None = None
    hints: bool = False

    def fit(self, kept: Seating) -> bool:
        """Return whether the stored table suits these options.

        A restart repeats its command, so only an option that differs makes a new table.
        """
        return (
            not self.is_new
            and (self.seed is None or str(self.seed) in (kept.seed, kept.first_seed))
            and self.lineup in (None, Lineup.read(kept.level))
            and self.rules in (None, kept.house_rules)
            and self.guests in (None, len(kept.seated - {OWNER}))
            and (kept.game_id is not None or self.takes_seat == (OWNER in kept.people))
        )


def lay_table(asked: HostOptions, club: Club) -> None:
    """Store the table to host: the unfinished one, or else a new one for last time's people.

    This blocks on the disk.
    """
    roster, kept = club.roster, club.seatings.get("1")
    own_name = asked.settings.names[0]
    host = roster.put(Member(OWNER, "Host" if why_misleading(own_name) else own_name))
    for guest in roster.members if asked.takes_seat else ():
        if guest.code and look_alike(guest.name, host.name):  # they will be asked for another
            roster.put(structs.replace(guest, name=""))
    contest = club.saver.load(kept.game_id) if kept and kept.game_id else None
    if kept and asked.fit(kept) and not (contest and contest.game.is_over):
        seating = kept
    else:
        for guest in roster.members if asked.is_new else ():
            if guest.code:
                roster.remove(guest.id)
        rules = asked.rules or asked.settings.rules
        people: list[str | None] = [OWNER] if asked.takes_seat else []
        wanted = rules.seats - len(people) if asked.guests is None else asked.guests
        people += _remembered(club, kept.people if kept else [])[:wanted]
        people += [roster.invite(None).id for _ in range(wanted + asked.takes_seat - len(people))]
        people += [None] * (rules.seats - len(people))
        seed = None if asked.seed is None else str(asked.seed)
        level = str(asked.lineup or asked.settings.level)
        seating = Seating(1, people, rules.to_dict(), level, seed, first_seed=seed)
        club.attendance.forget_places()
    seating.timer = seating.timer if asked.timer is None else asked.timer
    seating.hints |= asked.hints and not seating.game_id
    club.seatings.put("1", seating)


def _remembered(club: Club, first: list[str | None]) -> list[str]:
    """Return the ids of all invited guests. Those in `first`, and those with names, come first."""
    guests = {guest.id: guest for guest in club.roster.members if guest.code}
    ordered = dict.fromkeys([*(person for person in first if person and person in guests), *guests])
    return sorted(ordered, key=lambda person: (person not in first, not guests[person].name))


class Invitation(NamedTuple):
    """One seat and who is invited to it. `guest` is `None` for the host and for a computer."""

    seat: int
    chair: Occupant
    guest: Member | None
    is_own: bool


class Hosting:
    def __init__(self, club: Club, visit: Visit) -> None:
        self.club, self.visit, self.table = club, visit, club.tables[1]
        self._warned = ""

    def check_link(self) -> None:
        """Warn the host, once, if the current links cannot work for everyone."""
        if (warning := self.club.link_warning()) and warning != self._warned:
            self.visit.profile.notices.append(warning)
        self._warned = warning

    @property
    def invitations(self) -> list[Invitation]:
        return invitations(self.club)

    @property
    def warning(self) -> str:
        """A warning of how many guests stopping would disconnect, or "" if there are none."""
        if not (guests := len(self.club.visits.keys() - {OWNER})):
            return ""
        kept = " The game is saved, and hosting again takes it up." if self.table.is_in_play else ""
        return f"This disconnects {counted(guests, 'guest')}.{kept}"

    def next_address(self) -> None:
        self.club.hosts.append(self.club.hosts.pop(0))
        self.check_link()

    def next_timer(self) -> None:
        timer = TIMERS[(TIMERS.index(self.table.seating.timer) + 1) % len(TIMERS)]
        self.table.choose(OWNER, timer=timer)

    def switch_hints(self) -> None:
        self.table.choose(OWNER, hints=not self.table.seating.hints)

    async def rename(self, name: str) -> None:
        await self.visit.give_name(name)
        profile = self.visit.profile
        profile.change(names=(self.visit.name, *profile.settings.names[1:]))

    async def invite_or_withdraw(self, seat: int) -> None:
        """Invite a guest to an empty seat, or withdraw the seat's invitation.

        Once the game has begun, an invitation that is withdrawn is replaced by a new one.
        """
        club, table, person = self.club, self.table, self.table.seating.people[seat]
        if person == OWNER:
            raise HeartsError("that seat is your own")
        if person:
            await club.change_roster(partial(club.roster.remove, person))
        if not person or table.game:
            spare = [p for p in _remembered(club, []) if p not in table.seating.people]
            is_known = spare and not person
            guest = (
                spare[0]
                if is_known
                else (await club.change_roster(partial(club.roster.invite, None))).id
            )
            if table.seating.people[seat] is None:
                table.reserve(seat, guest)


def invitations(club: Club) -> list[Invitation]:
    table, everyone = club.tables[1], club.roster.everyone
    return [
        Invitation(
            seat, chair, everyone[person] if person and person != OWNER else None, person == OWNER
        )
        for seat, (person, chair) in enumerate(zip(table.seating.people, table.chairs, strict=True))
    ]


@asynccontextmanager
async def attending(club: Club, profile: Profile) -> AsyncIterator[Hosting]:
    """Begin the host's own visit, with a profile that uses the club's workers and saver."""
    thinker, rules_are_for = PoolThinker(club.workers, OWNER), HOSTS_RULES_ARE_FOR
    at_table = Profile(
        OWNER, profile.preferences, club.saver, thinker, profile.notices, rules_are_for, profile
    )
    visit = Visit(club, club.roster.everyone[OWNER], at_table, lambda last_words: None)
    try:
        yield Hosting(club, visit)
    finally:
        club.stand_still()
        visit.end()


Serve = Callable[[], AbstractAsyncContextManager[Hosting]]
"""A function that listens for guests. The command supplies it, so no front end imports a server."""
