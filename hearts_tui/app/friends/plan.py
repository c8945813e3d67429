"""What a host has set up, kept so that the same invitations lead back to the same game."""

import secrets
from typing import Any

import msgspec

from hearts_tui.formats.names import DEFAULT_NAMES, Names, clean_name
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.shelves import Shelf

DEFAULT_PORT = 2323
EVERY_ADDRESS = "0.0.0.0"
TIMERS = (0, 20, 45, 90)
"""Seconds for a move. 0 is no limit."""
_CODE_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_NAMES = ("Sam", *DEFAULT_NAMES[1:])


def new_code() -> str:
    """Sixty random bits, with no two letters that look alike."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))


class Person(msgspec.Struct, eq=False):
    """The host has no code. A guest's name is empty until they have given one."""

    code: str = ""
    name: str = ""


class Plan(msgspec.Struct):
    """A seat with no person has a computer player. `seed` is set only if the host chose it."""

    people: list[Person | None]
    rules: dict[str, Any]
    level: str
    seed: str | None = None
    port: int = DEFAULT_PORT
    listen: str = EVERY_ADDRESS
    timer: int = 0
    hints: bool = False
    game_id: str | None = None
    games_begun: int = 0

    @property
    def chosen_seed(self) -> int | None:
        """It deals the first game, and no rematch."""
        return int(self.seed) if self.seed is not None and self.games_begun <= 1 else None

    @property
    def names(self) -> Names:
        """Seats that have not been named take the usual names, less any that are taken."""
        given = [person.name if person else "" for person in self.people]
        spare = [name for name in _NAMES if name.casefold() not in map(str.casefold, given)]
        own = [name or _NAMES[seat] * (_NAMES[seat] in spare) for seat, name in enumerate(given)]
        rest = (name for name in spare if name not in own)
        return tuple(name or next(rest) for name in own)

    def free_name(self, text: str, person: Person) -> str:
        name, others = clean_name(text), (p.name for p in self.people if p and p is not person)
        if name.casefold() in ("you", *map(str.casefold, others)):
            raise HeartsError("choose another name, so that everyone can tell who is who")
        return name

    @property
    def guests(self) -> dict[int, Person]:
        return {seat: person for seat, person in enumerate(self.people) if person and person.code}

    @property
    def host_seat(self) -> int | None:
        return next((s for s, person in enumerate(self.people) if person and not person.code), None)


def seating(rules: Rules, guests: int | None, host: Person | None) -> list[Person | None]:
    """The host in seat 0 if they play, then the guests, then computer players."""
    room = rules.seats - (host is not None)
    if guests is not None and guests > room:
        raise HeartsError(f"this table has room for {room} guests, not {guests}")
    people = [host] * (host is not None) + [
        Person(new_code()) for _ in range(room if guests is None else guests)
    ]
    return [*people, *[None] * (rules.seats - len(people))]


def plan_shelf(games: GameStore) -> Shelf[Plan]:
    return Shelf(games.database, "hosting", Plan)


def unfinished_plan(games: GameStore) -> Plan | None:
    """The table last hosted, unless its game is over."""
    plan = plan_shelf(games).get("table")
    saved = games.load(plan.game_id) if plan and plan.game_id else None
    return None if saved and saved.game.is_over else plan
