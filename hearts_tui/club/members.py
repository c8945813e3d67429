"""Who may come in: the members of a club, or the guests of a host."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from threading import Lock

import msgspec
from msgspec import structs

from hearts_tui.club.limits import MOST_MEMBERS
from hearts_tui.club.lookalikes import look_alike
from hearts_tui.formats.names import clean_name
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import new_id

MEMBERS, GUESTS = "members", "guests"
_CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"


def new_code() -> str:
    """Sixty random bits, with no two letters that look alike."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))


class Member(msgspec.Struct, frozen=True):
    """A guest's name is empty until they have given one. The host has no code."""

    id: str
    name: str = ""
    code: str = ""
    is_organiser: bool = False
    is_removed: bool = False


Members = Mapping[str, Member]


def _digest(code: str) -> bytes:
    """Codes are looked up by this, so that the time of a lookup says nothing about any of them."""
    return sha256(code.strip().lower().encode(errors="replace")).digest()


class Roster:
    """`everyone` has the removed too, whose results stay. Every change waits for the disk."""

    def __init__(self, database: Database, shelf: str = MEMBERS) -> None:
        self._shelf, self._lock = Shelf(database, shelf, Member), Lock()
        self._database, self._is_stale = database, False
        self._adopt({})

    def _adopt(self, everyone: Members) -> None:
        self.everyone = everyone
        self._by_code = {_digest(m.code): m for m in everyone.values() if m.code}

    def refresh(self) -> None:
        with self._lock:
            self._adopt(self._shelf.latest())

    def follow(self) -> None:
        """Read them again if another process may have changed them."""
        with self._lock:
            if self._database.has_changed_elsewhere() or self._is_stale:
                self._is_stale = True
                self._adopt(self._shelf.latest())
                self._is_stale = False

    def _change(self, change: Callable[[Members], Member]) -> Member:
        changed = []

        def work(everyone: Members) -> Members:
            changed.append(member := change(everyone))
            return {member.id: member}

        with self._lock:
            try:
                self._adopt(self._shelf.update(work))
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
        wanted = clean_name(name)
        for is_match in (str.__eq__, look_alike):
            if found := [m for m in _current(self.everyone) if is_match(m.name, wanted)]:
                return found[0]
        raise HeartsError(f"no member is called {quoted(name)}")

    def invite(self, name: str | None, *, is_organiser: bool = False) -> Member:
        """With `None`, a guest who will give their own name."""

        def change(everyone: Members) -> Member:
            if len(_current(everyone)) >= MOST_MEMBERS:
                raise HeartsError(f"a club has room for {MOST_MEMBERS:,} members")
            free = "" if name is None else _free_name(name, _current(everyone))
            return Member(new_id(), free, new_code(), is_organiser)

        return self._change(change)

    def put(self, member: Member) -> Member:
        return self._change(lambda everyone: member)

    def _amend(self, person: str, changes: Callable[[list[Member]], dict[str, object]]) -> Member:
        def change(everyone: Members) -> Member:
            if (member := everyone[person]).is_removed:
                raise HeartsError(f"{member.name or 'that guest'} has been removed")
            others = [other for other in _current(everyone) if other is not member]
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


def _free_name(typed: str, others: Iterable[Member]) -> str:
    if look_alike(name := clean_name(typed), ""):
        raise HeartsError("a name cannot be empty")
    if look_alike(name, "You"):
        raise HeartsError("choose another name than You, so that everyone can tell who is who")
    for other in others:
        if look_alike(name, other.name):
            why = "" if other.name == name else f": it looks like {other.name}"
            raise HeartsError(f"the name {name} is taken{why}")
    return name
