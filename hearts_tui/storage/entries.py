"""What the database holds: typed, versioned entries, each sealed so that damage shows."""

import json
import zlib
from typing import Any, TypeVar

import msgspec

from hearts_tui.formats.record import StandIn
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.contest import OWNER, Conditions, Participants

MARK = b"hearts-game:"


class DamagedError(HeartsError):
    """Stored data is not what was written."""


class AgainstPar(msgspec.Struct, frozen=True):
    """The points above par, over the hands that the person played without a stand-in."""

    points: float
    hands: int


class SeatResult(msgspec.Struct, frozen=True):
    """`points` is the sum of the seat's scores, from which a halved total differs."""

    points: int = 0
    queens: int = 0
    moons_shot: int = 0
    moons_allowed: int = 0
    par: AgainstPar | None = None


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """What lists and statistics need to know of a game, without replaying it.

    `results` are by seat, once the game is over. `touched` only puts games in order: it never
    goes back, whatever the clock does. `dated` is what the clock said at the last move.
    """

    id: str
    version: int = 2
    created: float
    touched: float
    rules: dict[str, Any]
    participants: Participants
    conditions: Conditions
    over: bool
    hands: int
    totals: tuple[int, ...]
    results: tuple[SeatResult, ...] = ()
    dated: float | None = None

    @property
    def played_at(self) -> float:
        """Formats 1 to 3 had one value for the order and the date."""
        return self.touched if self.dated is None else self.dated

    @property
    def is_late(self) -> bool:
        return self.played_at > self.conditions.deadline

    @property
    def people(self) -> set[str]:
        """Those in whose lists of games it stands."""
        seated = {participant.person for participant in self.participants if participant.person}
        return seated | {OWNER} if self.conditions.is_hosted else seated


class GameEntry(Summary, frozen=True, kw_only=True):
    """Each of `moves` is a hand: every seat's pass and then the play, parted by slashes."""

    seed: str
    revision: int
    moves: tuple[str, ...]
    stand_ins: tuple[StandIn, ...] = ()


class ShelfEntry(msgspec.Struct, frozen=True):
    """Anything else that is kept: an analysis, say. Its shelf knows the type of its value."""

    shelf: str
    key: str
    version: int
    touched: float
    value: Any


_Entry = TypeVar("_Entry")


def seal(entry: GameEntry | ShelfEntry) -> bytes:
    """The mark, a checksum, the JSON and a line end: enough to find it again in a wrecked file."""
    body = json.dumps(msgspec.to_builtins(entry), separators=(",", ":")).encode()
    return b"%s%08x%s\n" % (MARK, zlib.crc32(body), body)


def checked_body(sealed: object) -> bytes:
    start = len(MARK) + 8
    body = sealed[start:-1] if isinstance(sealed, bytes) else b""
    if not body or sealed != b"%s%08x%s\n" % (MARK, zlib.crc32(body), body):
        raise DamagedError("an entry does not match its checksum")
    return body


def unseal(sealed: object, kind: type[_Entry]) -> _Entry:
    try:
        return msgspec.json.decode(checked_body(sealed), type=kind)
    except msgspec.DecodeError as error:
        raise DamagedError("an entry is not of its kind") from error
