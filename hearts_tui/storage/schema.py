"""The tables of the database, and the steps that bring an older file up to date."""

import json
from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Connection

import msgspec

from hearts_tui.storage.entries import DamagedError, GameEntry, ShelfEntry, seal, unseal

FORMAT = 2
_SHELVES = (
    "CREATE TABLE shelves (shelf TEXT, key TEXT, entry BLOB NOT NULL, PRIMARY KEY (shelf, key))"
)
TABLES = (
    "CREATE TABLE games "
    "(id TEXT PRIMARY KEY, touched REAL NOT NULL, over INTEGER NOT NULL, entry BLOB NOT NULL)",
    "CREATE INDEX games_by_time ON games (over, touched)",
    _SHELVES,
)


def put(connection: Connection, entry: GameEntry | ShelfEntry) -> None:
    if isinstance(entry, ShelfEntry):
        row = entry.shelf, entry.key, seal(entry)
        connection.execute("REPLACE INTO shelves VALUES (?, ?, ?)", row)
        return
    connection.execute(
        "INSERT INTO games VALUES (:id, :touched, :over, :sealed) "
        "ON CONFLICT (id) DO UPDATE SET touched = :touched, over = :over, entry = :sealed",
        msgspec.structs.asdict(entry) | {"sealed": seal(entry)},
    )


def entry_in(sealed: object) -> GameEntry | ShelfEntry | None:
    """Whatever a sealed text holds, from any table of any format; `None` if it is damaged."""
    try:
        fields = unseal(sealed, dict)
        if "analysis" in fields:  # of format 1
            return ShelfEntry("analyses", fields["key"], 1, 0, json.loads(fields["analysis"]))
        return unseal(sealed, GameEntry) if "moves" in fields else unseal(sealed, ShelfEntry)
    except (DamagedError, ValueError):
        return None


def _shelve_analyses(connection: Connection) -> None:
    for (sealed,) in connection.execute("SELECT analysis FROM analyses").fetchall():
        if entry := entry_in(sealed):
            put(connection, entry)


MIGRATIONS: Mapping[int, Sequence[str | Callable[[Connection], None]]] = {
    1: (_SHELVES, _shelve_analyses, "DROP TABLE analyses"),
}
"""For each older format, the statements and functions that bring it to the next."""
