"""What the database holds: typed, versioned entries, each sealed so that damage shows."""

import json
import zlib
from typing import Any, TypeVar

import msgspec

from hearts_tui.rules.errors import HeartsError

MARK = b"hearts-game:"


class DamagedError(HeartsError):
    """Stored data is not what was written."""


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """What lists and statistics need to know of a game, without replaying it."""

    id: str
    version: int = 1
    created: float
    touched: float
    seed: str
    level: str
    rules: dict[str, Any]
    seat: int = 0
    """-1 if the person hosted the game and took no seat."""
    friends: bool = False
    assisted: bool
    par: float | None = None
    over: bool
    hands: int
    totals: tuple[int, ...]
    points: int | None = None
    """The sum of the person's scores, where a halved total differs from it."""
    queens: int
    moons_shot: int
    moons_allowed: int


class GameEntry(Summary, frozen=True, kw_only=True):
    """Each of `moves` is a hand: every seat's pass and then the play, parted by slashes."""

    revision: int
    edition: str
    players: tuple[str, ...]
    moves: tuple[str, ...]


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


def unseal(sealed: object, kind: type[_Entry]) -> _Entry:
    start = len(MARK) + 8
    body = sealed[start:-1] if isinstance(sealed, bytes) else b""
    if not body or sealed != b"%s%08x%s\n" % (MARK, zlib.crc32(body), body):
        raise DamagedError("a game does not match its checksum")
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.DecodeError as error:
        raise DamagedError("an entry is not of its kind") from error
