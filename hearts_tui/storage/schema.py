"""The tables of the database, and the steps that bring an older file up to date."""

import json
from collections.abc import Callable, Mapping, Sequence
from sqlite3 import Connection

from hearts_tui.storage.entries import DamagedError, GameEntry, ShelfEntry, Summary, seal, unseal
from hearts_tui.storage.ledger import recount

FORMAT = 2
_GAMES = "id TEXT PRIMARY KEY, touched REAL NOT NULL, over INTEGER NOT NULL, entry BLOB NOT NULL"
_ADDED = "friends INTEGER", "created REAL", "seed TEXT"
_BESIDE_GAMES = (
    "CREATE INDEX games_by_time ON games (over, touched, friends)",
    "CREATE INDEX games_by_seed ON games (seed, created)",
    "CREATE TABLE shelves (shelf TEXT, key TEXT, entry BLOB NOT NULL, PRIMARY KEY (shelf, key))",
)
TABLES = (f"CREATE TABLE games ({_GAMES}, {', '.join(_ADDED)})", *_BESIDE_GAMES)
COLUMNS = {
    1: {"games": "id touched over entry", "analyses": "key analysis"},
    2: {"games": "id touched over entry friends created seed", "shelves": "shelf key entry"},
}
"""What a sound file of each format has."""


def put(connection: Connection, entry: GameEntry | ShelfEntry) -> None:
    if isinstance(entry, ShelfEntry):
        shelved = entry.shelf, entry.key, seal(entry)
        connection.execute("REPLACE INTO shelves VALUES (?, ?, ?)", shelved)
        return
    # SQLite has had a single statement for this only since 3.24.
    row = entry.touched, entry.over, seal(entry), entry.friends, entry.id
    update = "UPDATE games SET touched = ?, over = ?, entry = ?, friends = ? WHERE id = ?"
    if not connection.execute(update, row).rowcount:
        insert = "INSERT INTO games (touched, over, entry, friends, id, created, seed)"
        connection.execute(f"{insert} VALUES (?,?,?,?,?,?,?)", (*row, entry.created, entry.seed))


def entry_in(sealed: object) -> GameEntry | ShelfEntry | None:
    """Whatever a sealed text holds, from any table of any format; `None` if it is damaged."""
    try:
        fields = unseal(sealed, dict)
        if "analysis" in fields:  # of format 1
            return ShelfEntry("analyses", fields["key"], 1, 0, json.loads(fields["analysis"]))
        return unseal(sealed, GameEntry) if "moves" in fields else unseal(sealed, ShelfEntry)
    except (DamagedError, ValueError):
        return None


def _fill_added_columns(connection: Connection) -> None:
    for row, sealed in connection.execute("SELECT rowid, entry FROM games").fetchall():
        game = unseal(sealed, Summary)
        connection.execute(
            "UPDATE games SET friends = 0, created = ?, seed = ? WHERE rowid = ?",
            (game.created, game.seed, row),
        )


def _shelve_analyses(connection: Connection) -> None:
    for (sealed,) in connection.execute("SELECT analysis FROM analyses").fetchall():
        if entry := entry_in(sealed):
            put(connection, entry)


MIGRATIONS: Mapping[int, Sequence[str | Callable[[Connection], None]]] = {
    1: (
        *(f"ALTER TABLE games ADD {column}" for column in _ADDED),
        "DROP INDEX IF EXISTS games_by_time",
        _fill_added_columns,
        *_BESIDE_GAMES,
        _shelve_analyses,
        "DROP TABLE analyses",
        recount,
    ),
}
"""For each older format, the statements and functions that bring it to the next."""
