"""Who may come in: the members of a club, or the guests of a host."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256

import msgspec
from msgspec import structs

from hearts_tui.club.limits import MOST_MEMBERS
from hearts_tui.club.lookalikes import look_alike, why_misleading
from hearts_tui.formats.names import clean_name, spelling
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import new_id

MEMBERS, GUESTS = "members", "guests"
_CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"


def new_code() -> str:
    """Return an invitation code of sixty random bits, from letters that do not look alike."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))


class Member(msgspec.Struct, frozen=True):
    """A member or a guest. A guest's name is empty until they give one. The host has no code."""

    id: str
    name: str = ""
    code: str = ""
    is_organiser: bool = False
    is_removed: bool = False

    @property
    def listed_name(self) -> str:
        return f"{self.name} (left)" if self.is_removed else self.name


Members = Mapping[str, Member]


def _digest(code: str) -> bytes:
    """Hash a code for lookup, so that the time a lookup takes reveals nothing about any code."""
    return sha256(code.strip().lower().encode(errors="replace")).digest()


class Roster:
    """The members of a club, or the guests of a host. Every change blocks on the disk.

    `everyone` includes removed members, whose results stay. A club reserves a removed member's name
    for them, but a host's guests give theirs afresh.
    """

    def __init__(self, database: Database, shelf: str = MEMBERS) -> None:
        self._shelf, self._writer = Shelf(database, shelf, Member), database.writer
        self._database = database
        self._keeps_names = shelf == MEMBERS
        self.everyone: Members = {}
        self._adopt({})

    def _adopt(self, everyone: Members) -> None:
        """Take these as the members. Anyone whom a repair has lost counts as removed."""
        lost = {
            p: Member(p, m.name, is_removed=True)
            for p, m in self.everyone.items()
            if p not in everyone
        }
        self.everyone = {**lost, **everyone}
        self._by_code = {_digest(m.code): m for m in everyone.values() if m.code}

    def refresh(self) -> None:
        self._writer.call(lambda: self._adopt(self._shelf.latest()))

    def _change(self, change: Callable[[Members], Member]) -> Member:
        changed = []

        def work(everyone: Members) -> Members:
            changed.append(member := change(everyone))
            return {member.id: member}

        try:
            self._writer.call(lambda: self._adopt(self._shelf.update(work)))
        except UnavailableError as error:
            raise UnavailableError(
                f"that cannot be saved, so nothing has changed: {error}"
            ) from None
        return changed[-1]

    @property
    def members(self) -> list[Member]:
        return sorted(_current(self.everyone), key=lambda member: member.name.casefold())

    def with_code(self, code: str) -> Member | None:
        return self._by_code.get(_digest(code))

    def named(self, name: str) -> Member:
        """Return the member with this name, ignoring case and spacing. Lookalikes do not match."""
        wanted, members = clean_name(name), _current(self.everyone)
        if found := _called(wanted, members):
            return found[0]
        if _called(wanted, self.everyone.values()):
            raise HeartsError(f"{wanted} has been removed; inviting them again brings them back")
        alike = "".join(f"; there is {m.name}" for m in members if look_alike(m.name, wanted))
        raise HeartsError(f"no member is called {quoted(name)}{alike}")

    def invite(self, name: str | None, *, is_organiser: bool = False) -> Member:
        """Add a member, or bring back a removed one. With `None`, add a guest with no name yet."""
        known = _called(clean_name(name), self.everyone.values()) if name else []
        last_games = {member.id: self._last_game(member.id) for member in known}

        def change(everyone: Members) -> Member:
            if len(_current(everyone)) >= MOST_MEMBERS:
                raise HeartsError(f"a club has room for {MOST_MEMBERS:,} members")
            if name is None:
                return Member(new_id(), "", new_code(), is_organiser)
            free = _free_name(name, _current(everyone))
            if before := _called(free, everyone.values()) if self._keeps_names else []:
                member = max(before, key=lambda member: last_games.get(member.id, 0))
                return Member(member.id, free, new_code(), is_organiser)
            return Member(
                new_id(), _free_name(name, self._named(everyone)), new_code(), is_organiser
            )

        return self._change(change)

    def _last_game(self, person: str) -> float:
        """Return the time of a person's last finished game, or 0.

        It tells apart removed members who share a name, which earlier releases allowed.
        """
        query = "SELECT max(finished) FROM results WHERE player = ?"
        return self._database.read(lambda db: db.execute(query, [person]).fetchone()[0]) or 0

    def _named(self, everyone: Members) -> list[Member]:
        """Return the members whose names nobody else may take."""
        return [*everyone.values()] if self._keeps_names else _current(everyone)

    def put(self, member: Member) -> Member:
        return self._change(lambda everyone: member)

    def _amend(self, person: str, changes: Callable[[list[Member]], dict[str, object]]) -> Member:
        def change(everyone: Members) -> Member:
            if (member := everyone.get(person) or self.everyone[person]).is_removed:
                raise HeartsError(f"{member.name or 'that guest'} has been removed")
            others = [other for other in self._named(everyone) if other is not member]
            return structs.replace(member, **changes(others))

        return self._change(change)

    def rename(self, person: str, name: str) -> Member:
        return self._amend(person, lambda others: {"name": _free_name(name, others)})

    def renew(self, person: str) -> Member:
        return self._amend(person, lambda others: {"code": new_code()})

    def remove(self, person: str) -> Member:
        return self._amend(person, lambda others: {"code": "", "is_removed": True})

    def set_organiser(self, person: str, is_organiser: bool) -> Member:
        return self._amend(person, lambda others: {"is_organiser": is_organiser})


def _current(everyone: Members) -> list[Member]:
    return [member for member in everyone.values() if not member.is_removed]


def _called(name: str, members: Iterable[Member]) -> list[Member]:
    return [member for member in members if spelling(member.name) == spelling(name)]


def _free_name(typed: str, others: Iterable[Member]) -> str:
    if look_alike(name := clean_name(typed), ""):
        raise HeartsError("a name cannot be empty")
    if why := why_misleading(name):
        raise HeartsError(why)
    for other in others:
        if look_alike(name, other.name):
            why = "" if other.name == name else f": it looks like {other.name}"
            gone = ", who has left" if why else " by a member who has left"
            raise HeartsError(f"the name {name} is taken{why}{gone if other.is_removed else ''}")
    return name
