"""The typed, versioned entries in the database. Each is sealed with a checksum to show damage."""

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
    """One seat's figures for a finished game.

    `points` is the sum of the seat's scores. It differs from the total if that was halved.
    """

    points: int = 0
    queens: int = 0
    moons_shot: int = 0
    moons_allowed: int = 0
    par: AgainstPar | None = None


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """What lists and statistics need to know of a game, without replaying it.

    `results` has an item for each seat once the game is over. `touched` only puts games in order,
    and never decreases even if the clock is put back. `dated` is the time of the last move.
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
        """The time of the last move. Formats 1 to 3 stored only `touched`."""
        return self.touched if self.dated is None else self.dated

    @property
    def is_late(self) -> bool:
        return self.played_at > self.conditions.deadline

    @property
    def people(self) -> set[str]:
        """The people whose lists of games include this one."""
        seated = {participant.person for participant in self.participants if participant.person}
        return seated | {OWNER} if self.conditions.is_hosted else seated


class GameEntry(Summary, frozen=True, kw_only=True):
    """A whole stored game.

    Each item of `moves` is one hand: every seat's pass and then the play, separated by slashes.
    """

    seed: str
    revision: int
    moves: tuple[str, ...]
    stand_ins: tuple[StandIn, ...] = ()


class ShelfEntry(msgspec.Struct, frozen=True):
    """Any stored value other than a game, such as an analysis. Its shelf knows its type."""

    shelf: str
    key: str
    version: int
    touched: float
    value: Any


_Entry = TypeVar("_Entry")


def seal(entry: GameEntry | ShelfEntry) -> bytes:
    """Encode an entry as `MARK`, a checksum, its JSON and a newline.

    That is enough to find the entry again in a damaged file.
    """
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
